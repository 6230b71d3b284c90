"""The task that works off the window's thread."""

import contextlib
import os
import sys
import threading
import time
import weakref
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from explorer.compiled import interrupt_with
from explorer.errors import InputError
from explorer.task import Answer, Job, Task

NICENESS = 5
"""How far a task's thread stands behind the window's, when there are more threads than cores."""
LONGEST_PAUSE = 0.1
"""Seconds. After that an interpreted kernel goes on, whatever the window's thread is doing."""


class _Kernels:
    paused_until = 0.0
    """From when a job starts or ends until the window has drawn what follows from that.

    It is no Event, since after a fault in painting PySide can make a call fail with the lock held.
    """


class BackgroundTask(QObject, Task[Answer]):
    """Its work must not touch any widget. The window stops it on closing, through its parent."""

    busy_changed = Signal()
    changed = Signal()
    """The question, the result or the refusal has changed."""
    refused = Signal(object)
    """Work given to `start` raised this InputError. Other errors are raised on this thread."""
    _finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        _living.add(self)
        self._thread: threading.Thread | None = None
        self._running: Job | None = None
        """The job on the thread. A cancelled one stays here until it notices."""
        self.idle = threading.Event()
        """Set while no job is on the thread. Any thread may wait for it."""
        self.idle.set()
        self._partial: Callable[[Any], object] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._pull)
        # Qt takes no input between queued calls, so a timer parts one result from the next.
        self._collector = QTimer(self)
        self._collector.setSingleShot(True)
        self._collector.timeout.connect(self._collect)
        self._finished.connect(self._collector.start, Qt.ConnectionType.QueuedConnection)
        self._drawn = QTimer(self)
        self._drawn.setSingleShot(True)
        self._drawn.timeout.connect(self._let_kernels_run)

    def wait(self, seconds: float | None = None) -> None:
        # A cancelled job may have to end first, and the time is for both.
        end = None if seconds is None else time.monotonic() + seconds
        while self.job and self._running:
            self._let_kernels_run()
            ended = self.idle.wait(end and end - time.monotonic())
            self._pause_kernels()
            if not ended:
                return
            self._collect()

    def stop(self) -> None:
        """Cancel, and block until the thread has ended."""
        self.cancel()
        if self._thread:
            self._let_kernels_run()
            self._thread.join()

    def _launch(self, job: Job, partial: Callable[[Any], object] | None) -> None:
        self._pause_kernels()
        self._partial = partial
        if partial:
            self._timer.start(80)
        self._collect()
        self.busy_changed.emit()

    def _run(self, job: Job) -> None:
        _give_way()
        interrupt_with(lambda: _take_turn(job))
        job.run()
        self.idle.set()
        self._finished.emit()

    @Slot()
    def _collect(self) -> None:
        """If the thread is free, deliver the latest job or begin it."""
        if not self.idle.is_set():
            return
        if self._thread:
            self._thread.join()
        finished, self._running, self._thread = self._running, None, None
        if self.job and self.job is finished:
            self._pause_kernels()
            self._deliver(self.job)
        elif self.job:
            self.idle.clear()
            self._running = self.job
            self._thread = threading.Thread(target=self._run, args=(self.job,), name="task")
            self._thread.start()

    def _pause_kernels(self) -> None:
        """Painting gives up the GIL hundreds of times, and an interpreted kernel would take it."""
        _Kernels.paused_until = time.monotonic() + LONGEST_PAUSE
        self._drawn.start()  # Qt paints before it fires a timer.

    @Slot()
    def _let_kernels_run(self) -> None:
        _Kernels.paused_until = 0.0

    @Slot()
    def _pull(self) -> None:
        # A signal for each partial result would flood the event loop.
        if not (self.job and self._partial):
            self._timer.stop()
            self._partial = None
        elif self.job.partial is not None:
            self._partial(self.job.partial)

    def _on_refused(self, error: InputError) -> None:
        self.refused.emit(error)

    def _on_busy_changed(self) -> None:
        self.busy_changed.emit()

    def _on_answer_changed(self) -> None:
        self.changed.emit()


_living = weakref.WeakSet[BackgroundTask]()


def _give_way() -> None:
    """Only Linux keeps a niceness for each thread. The others favour the window's unasked."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.nice(NICENESS)


def _take_turn(job: Job) -> None:
    """Wait for the window. Raises Cancelled, so that a stale search does not delay the next."""
    while time.monotonic() < _Kernels.paused_until:
        time.sleep(0.002)
    job(job.share)


def _tasks(owner: QObject) -> list[BackgroundTask]:
    return list(owner.findChildren(BackgroundTask))


def busy_tasks(owner: QObject) -> list[BackgroundTask]:
    """Exports ask at every frame, so a window's many children are searched only if need be."""
    if not any(task.busy for task in _living):
        return []
    return [task for task in _tasks(owner) if task.busy]


def stop_tasks(owner: QObject) -> None:
    """Cancel every task below the owner, and then wait for their threads."""
    for task in _tasks(owner):
        task.cancel()
    for task in _tasks(owner):
        task.stop()


def delete_when_idle(owner: QObject) -> None:
    """As `deleteLater`, once its tasks' threads have ended. One that is compiling takes seconds."""
    tasks = _tasks(owner)
    for task in tasks:
        task.cancel()
    if all(task.idle.is_set() for task in tasks):
        stop_tasks(owner)
        owner.deleteLater()
    else:
        QTimer.singleShot(50, owner, lambda: delete_when_idle(owner))
