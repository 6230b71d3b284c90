"""Reads or writes in the background while the window goes on painting, but takes no input."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer, Slot
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QWidget

from explorer.errors import InputError
from explorer.progress import Cancelled, Progress
from ui.toolkit.appearance import appearance
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import ElidedLabel, column

Result = TypeVar("Result")
PATIENCE = 300
"""The milliseconds after which work is worth a dialog."""


class Waiting(QDialog):
    def __init__(self, parent: QWidget, message: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Search Explorer")
        self.setMinimumWidth(appearance().theme.px(380))
        self.task = BackgroundTask(self)
        self.bar = QProgressBar()
        self.bar.setAccessibleName(message)
        self.bar.setTextVisible(False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        parts = ElidedLabel(message), self.bar, buttons
        self.setLayout(column(*parts, spacing=12, margins=(18, 16, 18, 14)))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._follow)
        self._timer.start(50)

    @Slot()
    def _follow(self) -> None:
        share = self.task.job.share if self.task.job else 1
        self.bar.setMaximum(1000 if share else 0)
        self.bar.setValue(round(1000 * share))

    def reject(self) -> None:
        """The dialog stays until the work has stopped, so that what it did is known."""
        if self.task.job:
            self.task.job.cancelled = True
        else:
            super().reject()


def wait_for(parent: QWidget, message: str, work: Callable[[Progress], Result]) -> Result:
    """Return the work's result, or raise its InputError, or Cancelled."""
    dialog, results, errors = Waiting(parent, message), list[Result](), list[InputError]()
    task, loop = dialog.task, QEventLoop(dialog)
    task.refused.connect(errors.append)
    task.start(work, results.append)
    task.busy_changed.connect(loop.quit)
    task.busy_changed.connect(dialog.accept)
    QTimer.singleShot(PATIENCE, loop, loop.quit)
    if task.busy:
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if task.busy:
        dialog.exec()
    task.stop()
    dialog.deleteLater()
    if not results:
        raise errors[0] if errors else Cancelled
    return results[0]
