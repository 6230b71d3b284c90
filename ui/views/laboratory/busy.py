"""How far a task has got."""

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QProgressBar

from ui.text import tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import timer


class BusyBar(QProgressBar):
    """It shows itself only for work that is not over at once."""

    def __init__(self, task: BackgroundTask) -> None:
        super().__init__()
        self.setTextVisible(False)
        self._task = task
        self.setAccessibleName(tr("Progress"))
        self.hide()
        self._timer = timer(self, self._poll)
        task.busy_changed.connect(self._follow)

    @Slot()
    def _follow(self) -> None:
        if self._task.busy:
            self._timer.start(100)
        else:
            self._timer.stop()
            self.hide()

    def _poll(self) -> None:
        if job := self._task.job:
            self.setValue(round(100 * job.share))
            self.show()
