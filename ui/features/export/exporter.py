"""Takes an export through its turns while the window goes on painting."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from explorer.errors import InputError
from explorer.progress import Cancelled
from ui.features.export.export import Work, WorkSteps
from ui.toolkit.task import BackgroundTask


class Exporter(QObject):
    ended = Signal()
    """For any reason."""
    refused = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._background = BackgroundTask(self)
        self._tasks: WorkSteps | None = None
        self._done: Callable[[], object] | None = None
        self._cancelled = False
        self.share = 0.0

    @property
    def busy(self) -> bool:
        return self._tasks is not None

    def start(self, tasks: WorkSteps, done: Callable[[], object] | None = None) -> None:
        self.stop()
        self._tasks, self._done, self._cancelled, self.share = tasks, done, False, 0
        self._advance(None)

    def cancel(self) -> None:
        """End after the task in hand."""
        self._cancelled = True

    def stop(self) -> None:
        """End now, waiting for the task in hand."""
        self.cancel()
        self._background.stop()
        self._end()

    def _report(self, share: float) -> None:
        self.share = share
        if self._cancelled:
            raise Cancelled

    def _attempt(self, task: Work) -> Exception | None:
        try:
            task(self._report)
        except Exception as error:
            return error
        return None

    def _advance(self, failure: Exception | None) -> None:
        assert self._tasks
        try:
            if failure:
                raise failure
            task = next(self._tasks, None)
        except InputError as error:
            self._end()
            self.refused.emit(error)
        except Cancelled:
            self._end()
        except Exception:
            self._end()
            raise
        else:
            if task:
                self._background.start(lambda job: self._attempt(task), self._advance)
                return
            self._end()
            if self._done:
                self._done()

    def _end(self) -> None:
        if tasks := self._tasks:
            self._tasks = None
            tasks.close()
            self.ended.emit()
