"""The Export menu. What it opens is imported at first use."""

import functools
from collections.abc import Callable

from PySide6.QtCore import QObject, Slot

from explorer.scene import Document
from ui.features.export.kinds import KINDS, kinds_for
from ui.features.export.request import WINDOW, PictureStyle, Request
from ui.text import say, tr
from ui.toolkit.stepped_task import SteppedTask
from ui.toolkit.widgets.commands import Command, submenu
from ui.workspace.window.main_window import MainWindow


class ExportMenu(QObject):
    def __init__(self, window: MainWindow, lesson: Callable[[], Document]) -> None:
        super().__init__(window)
        self._window, self._lesson = window, lesson
        self.commands = {
            name: Command(
                self,
                say(kind.title) + "…",
                functools.partial(self.open, name),
                icon=kind.icon,
                keys=["Ctrl+E"] * (name == "picture"),
            )
            for name, kind in KINDS.items()
        }
        board = Command(
            self,
            tr("Copy the board"),
            functools.partial(self.copy, PictureStyle(legend=True)),
            icon="content-copy",
            keys=["Ctrl+Shift+C"],
        )
        whole = functools.partial(self.copy, PictureStyle(WINDOW, background="theme"))
        entries = [
            *self.commands.values(),
            None,
            board,
            Command(self, tr("Copy the window"), whole, icon="application-outline"),
        ]
        menu = submenu(window, tr("Export"), entries, icon="export-variant")
        window.menus.add("file", menu)
        window.header.add(menu)
        window.workspace_changed.connect(self._enable)
        self._copier = SteppedTask(self)

    def open(self, kind: str) -> None:
        from ui.features.export.dialog import ExportDialog

        dialog = ExportDialog(self._window.workspace, kind, self._lesson())
        self._window.closed.connect(dialog.abandon)
        dialog.open()

    def copy(self, style: PictureStyle) -> None:
        from ui.features.export.export import copy

        workspace = self._window.workspace
        self._copier.run(copy(workspace, Request(style=style, steps=[workspace.timeline.step])))

    @Slot()
    def _enable(self) -> None:
        for name, command in self.commands.items():
            command.setEnabled(name in kinds_for(self._window.workspace))
