"""What the window knows of a domain before its workspace is made."""

import pkgutil
from dataclasses import dataclass

from explorer.games.catalogue import missing_package
from explorer.text import Text
from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.workspace import Workspace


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


def greyed_if_missing(name: str, command: Command) -> Command:
    """Disable the command for a domain or example that this computer cannot have, and say why."""
    if package := missing_package(name):
        title = command.text()
        command.setText(tr("{game} (needs the package “{package}”)", game=title, package=package))
        command.setEnabled(False)
    return command
