"""The table of domains. Nothing else in the window knows one by name."""

import pkgutil
from dataclasses import dataclass

from explorer.games.catalogue import GAMES as BOARD_GAMES
from explorer.games.catalogue import missing_package
from explorer.text import Text
from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.workspace import Workspace

GAMES = Text("Games")


@dataclass(frozen=True)
class Domain:
    title: Text
    factory: str
    """`module:callable`, imported on first use. It is given the domain's name."""
    example: str | None = None
    """What the workspace opens on; without one, its blank scene."""
    group: Text | None = None
    """Domains of one group share a tab with a menu."""
    listed: bool = True
    """Whether it has a tab before it has been opened."""

    def make(self, name: str) -> Workspace:
        workspace: Workspace = pkgutil.resolve_name(self.factory)(name)
        return workspace


DOMAINS = {
    "grid": Domain(Text("Grid"), "ui.domains.grid.editor:workspace", "serpentine"),
    "puzzle": Domain(Text("Puzzle"), "ui.domains.puzzle.editor:workspace", "textbook-puzzle"),
    "graph": Domain(Text("Graph"), "ui.domains.graph.editor:GraphWorkspace", "romania"),
    **{
        name: Domain(title, "ui.domains.games.workspace:GameWorkspace", name, GAMES)
        for name, title in BOARD_GAMES.items()
    },
    "tree": Domain(Text("Exercise tree"), "ui.domains.games.exercise:TreeWorkspace", "tree", GAMES),
    "battleship": Domain(
        Text("Battleship"), "ui.domains.battleship.workspace:workspace", "battleship", GAMES
    ),
    "dominoes": Domain(
        Text("Dominoes"), "ui.domains.dominoes.workspace:workspace", "dominoes", GAMES
    ),
    "python": Domain(Text("Python"), "ui.domains.python.editor:workspace", listed=False),
}


def greyed_if_missing(name: str, command: Command) -> Command:
    """Disable the command for a domain or example that this computer cannot have, and say why."""
    if package := missing_package(name):
        title = command.text()
        command.setText(tr("{game} (needs the package “{package}”)", game=title, package=package))
        command.setEnabled(False)
    return command
