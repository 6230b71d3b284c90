"""A plot of many games, which shows its progress and can be cancelled."""

from PySide6.QtGui import QShowEvent

from explorer.session.hidden_games import AnyHiddenSession
from ui.toolkit.plots.plot import Plot
from ui.toolkit.task import BackgroundTask
from ui.workspace.transport import Transport


class ManyGamesPlot(Plot):
    def __init__(self, name: str, session: AnyHiddenSession, transport: Transport) -> None:
        super().__init__(name)
        self._task = BackgroundTask(self)
        transport.watch(self._task)
        transport.cancelled.connect(self._task.cancel)
        session.subject_changed.connect(self._follow)

    def _run(self) -> None:
        """Play what the scene asks for, unless it has been asked for already."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self._run()

    def _follow(self) -> None:
        if self.isVisible():
            self._run()
