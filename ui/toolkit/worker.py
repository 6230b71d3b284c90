"""Runs work off the window's thread. The latest job wins, and the one before is cancelled."""

import threading
from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from explorer.errors import InputError
from explorer.progress import Cancelled

Result = TypeVar("Result")

may_begin = threading.Event()
"""Cleared at start-up until the window has been painted, since loading Numba would hold that up."""
may_begin.set()


class Job:
    """What a piece of work and the window both see. Calling it is the work's Progress."""

    def __init__(self, work: Callable[["Job"], Any], done: Callable[[Any], None]) -> None:
        self.work, self.done = work, done
        self.share = 0.0
        self.cancelled = False
        self.result: Any = None
        self.error: BaseException | None = None
        self.over = threading.Event()

    def __call__(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise Cancelled


class Worker(QObject):
    """Its owner's window calls `stop` on it when closing. Work must not touch any widget."""

    busy_changed = Signal()
    refused = Signal(object)
    """The work raised this InputError. Any other exception is raised again on this thread."""
    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = None
        self._thread: threading.Thread | None = None
        self._running: Job | None = None
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self.job is not None

    def start(self, work: Callable[[Job], Result], done: Callable[[Result], None]) -> None:
        """Call `work` on a thread, then `done` on this one, unless it is cancelled first."""
        if self.job:
            self.job.cancelled = True
        self.job = Job(work, done)
        self._collect()
        self.busy_changed.emit()

    def cancel(self) -> None:
        if self.job:
            self.job.cancelled, self.job = True, None
            self.busy_changed.emit()

    def wait(self, seconds: float | None = None) -> None:
        """Block until the job is done and delivered, or the time is up."""
        while self.job and self._running and self._running.over.wait(seconds):
            self._collect()

    def stop(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.join()

    def _run(self, job: Job) -> None:
        may_begin.wait(1)
        try:
            job.result = job.work(job)
        except BaseException as error:
            job.error = error
        job.over.set()
        self._finished.emit()

    @Slot()
    def _collect(self) -> None:
        finished = self._running
        if finished and self._thread:
            if not finished.over.is_set():
                return
            self._thread.join()
            self._running = self._thread = None
        if self.job is None:
            return
        if self.job is finished:
            self._deliver(self.job)
        else:
            self._running = self.job
            self._thread = threading.Thread(target=self._run, args=(self.job,), name="worker")
            self._thread.start()

    def _deliver(self, job: Job) -> None:
        self.job = None
        self.busy_changed.emit()
        if job.error is None:
            job.done(job.result)
        elif isinstance(job.error, InputError):
            self.refused.emit(job.error)
        elif not isinstance(job.error, Cancelled):
            raise job.error


def workers_of(owner: QObject) -> list[Worker]:
    return list(owner.findChildren(Worker))
