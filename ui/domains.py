"""The table of domains. Nothing else in the window knows one by name."""

import pkgutil
from dataclasses import dataclass

from explorer.games.catalogue import GAMES as BOARD_GAMES
from explorer.games.catalogue import missing_package
from explorer.text import Text
from ui.text import tr
from ui.widgets.commands import Command
from ui.workspace import Workspace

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
    "grid": Domain(Text("Grid"), "ui.boards.grid.editor:workspace", "serpentine"),
    "puzzle": Domain(Text("Puzzle"), "ui.boards.puzzle.editor:workspace", "textbook-puzzle"),
    "graph": Domain(Text("Graph"), "ui.boards.graph.editor:GraphWorkspace", "romania"),
    **{
        name: Domain(title, "ui.boards.games.workspace:GameWorkspace", name, GAMES)
        for name, title in BOARD_GAMES.items()
    },
    "tree": Domain(Text("Exercise tree"), "ui.boards.games.exercise:TreeWorkspace", "tree", GAMES),
    "battleship": Domain(
        Text("Battleship"), "ui.boards.battleship.workspace:workspace", "battleship", GAMES
    ),
    "dominoes": Domain(
        Text("Dominoes"), "ui.boards.dominoes.workspace:workspace", "dominoes", GAMES
    ),
    "python": Domain(Text("Python"), "ui.boards.python.editor:workspace", listed=False),
}


def greyed_if_missing(name: str, command: Command) -> Command:
    """Disable the command for a domain or example that this computer cannot have, and say why."""
    if package := missing_package(name):
        title = command.text()
        command.setText(tr("{game} (needs the package “{package}”)", game=title, package=package))
        command.setEnabled(False)
    return command
