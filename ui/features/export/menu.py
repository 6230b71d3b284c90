"""The Export menu. What it opens is imported at first use."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QDialog

from ui.features.export.kinds import KINDS, kinds_for
from ui.features.export.request import WINDOW, Request, Style
from ui.text import say, tr
from ui.toolkit.widgets.commands import Command, submenu
from ui.workspace.window.main_window import MainWindow

if TYPE_CHECKING:
    from ui.features.export.exporter import Exporter


class ExportMenu(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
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
            functools.partial(self.copy, Style(legend=True)),
            icon="content-copy",
            keys=["Ctrl+Shift+C"],
        )
        whole = functools.partial(self.copy, Style(WINDOW, background="theme"))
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
        window.closed.connect(self._stop)
        self._dialog: QDialog | None = None
        self._copier: Exporter | None = None

    def open(self, kind: str) -> None:
        from ui.features.export.dialog import ExportDialog

        self._dialog = ExportDialog(self._window.workspace, kind)
        self._dialog.finished.connect(self._forget_dialog)
        self._window.closed.connect(self._dialog.abandon)
        self._dialog.open()

    def copy(self, style: Style) -> None:
        from ui.features.export.export import copy
        from ui.features.export.exporter import Exporter

        workspace = self._window.workspace
        self._copier = self._copier or Exporter(self)
        self._copier.start(copy(workspace, Request(style=style, steps=[workspace.timeline.step])))

    @Slot()
    def _forget_dialog(self) -> None:
        self._dialog = None

    @Slot()
    def _enable(self) -> None:
        for name, command in self.commands.items():
            command.setEnabled(name in kinds_for(self._window.workspace))

    @Slot()
    def _stop(self) -> None:
        if self._dialog:
            self._dialog.done(QDialog.DialogCode.Rejected)
        if self._copier:
            self._copier.stop()
