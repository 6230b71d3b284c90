"""A plot of many games, which shows its progress and can be cancelled."""

from typing import Any

from PySide6.QtCore import Slot
from PySide6.QtGui import QShowEvent

from ui.domains.hidden.workspace import HiddenWorkspace
from ui.toolkit.plots.plot import Plot
from ui.toolkit.task import BackgroundTask


class Trials(Plot):
    def __init__(self, name: str, workspace: HiddenWorkspace[Any, Any]) -> None:
        super().__init__(name)
        self._task = BackgroundTask(self)
        workspace.transport.watch(self._task)
        workspace.transport.cancelled.connect(self._task.cancel)
        workspace.loaded.connect(self._follow)

    def _run(self) -> None:
        """Play what the scene asks for, unless it has been asked for already."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self._run()

    @Slot()
    def _follow(self) -> None:
        if self.isVisible():
            self._run()
