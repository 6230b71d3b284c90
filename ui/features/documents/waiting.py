"""Reads or writes in the background while the window goes on painting, but takes no input."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

from explorer.errors import InputError
from explorer.progress import Cancelled, Progress
from ui.toolkit.appearance import appearance
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.controls import ElidedLabel, progress_bar, timer
from ui.toolkit.widgets.dialogs import Dialog

Result = TypeVar("Result")
DIALOG_DELAY = 300
"""The milliseconds of work after which the dialog is shown."""


class ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, message: str) -> None:
        super().__init__(parent)
        self.setMinimumWidth(appearance().theme.px(380))
        self.task, self.bar = BackgroundTask(self), progress_bar(message)
        self.lay_out(ElidedLabel(message), self.bar)
        timer(self, self._follow, every=50)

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
    dialog, results, errors = ProgressDialog(parent, message), list[Result](), list[InputError]()
    task, loop = dialog.task, QEventLoop(dialog)
    task.refused.connect(errors.append)
    task.start(work, results.append)
    task.busy_changed.connect(loop.quit)
    task.busy_changed.connect(dialog.accept)
    QTimer.singleShot(DIALOG_DELAY, loop, loop.quit)
    if task.busy:
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    if task.busy:
        dialog.exec()
    task.stop()
    dialog.deleteLater()
    if not results:
        raise errors[0] if errors else Cancelled
    return results[0]
