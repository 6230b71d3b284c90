"""What the window knows of a domain before its workspace is made."""

import pkgutil
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from explorer.formats.sources import open_source
from explorer.games.catalogue import missing_package
from explorer.scene import Scene
from explorer.text import Text
from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.workspace import Workspace


@dataclass(frozen=True)
class Domain:
    title: Text
    factory: str
    """`module:callable`, imported on first use. It is given a parent and the domain's name."""
    example: str | None = None
    """What the workspace opens on; without one, its blank scene."""
    group: Text | None = None
    """Domains of one group share a tab with a menu."""
    listed: bool = True
    """Whether it has a tab before it has been opened."""

    def load(self) -> Callable[[QWidget, str], Workspace]:
        factory: Callable[[QWidget, str], Workspace] = pkgutil.resolve_name(self.factory)
        return factory

    def first_scene(self) -> Scene | None:
        return open_source(self.example).scenes[0] if self.example else None


def greyed_if_missing(name: str, command: Command) -> Command:
    """Disable the command for a domain or example that this computer cannot have, and say why."""
    if package := missing_package(name):
        title = command.text()
        command.setText(tr("{game} (needs the package “{package}”)", game=title, package=package))
        command.setEnabled(False)
    return command
