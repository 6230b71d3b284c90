"""Runs functions in another process, which has its own GIL and, unlike a thread, can be killed.

A function is called there as `work(parent, *arguments)`, so it must be importable. The child keeps
its state from one call to the next, and ends when its parent does.
"""

import contextlib
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
import weakref
from collections.abc import Callable, Generator
from enum import Enum, auto
from typing import Any, Self

import numpy as np

from explorer.errors import InputError
from explorer.progress import Cancelled, Progress

INTERVAL = 0.03
"""Seconds between reports of progress, on either side."""
PIECE = 1 << 20
"""Arrays of more bytes than this travel in pieces, so that receiving never holds the GIL long."""

Work = Callable[..., Any]


class _Message(Enum):
    SHARE = auto()
    ITEM = auto()
    NOTICE = auto()
    RETURNED = auto()
    RAISED = auto()


_FINAL = _Message.RETURNED, _Message.RAISED


class ChildDied(Exception):
    def __init__(self, exit_code: int | None) -> None:
        self.exit_code = exit_code
        """None if it was ended by `kill`."""


class ChildProcess:
    """It serves one call at a time. Calls block, so the window makes them from a task."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self.pid = self._process.pid
        self.seconds_to_stop = 0.0
        """How long cancelled work may take to stop by itself, before the child is killed."""
        self.kill = weakref.finalize(self, self._process.kill)
        """Any thread may call this. A call that is under way raises ChildDied."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()

    def call(self, work: Work, *arguments: Any, **options: Any) -> Any:
        """As `stream`, but return the result and drop any items."""
        items = self.stream(work, *arguments, **options)
        try:
            while True:
                next(items)
        except StopIteration as end:
            return end.value

    def stream(
        self,
        work: Work,
        *arguments: Any,
        progress: Progress,
        notice: Callable[[Any], object] = lambda content: None,
    ) -> Generator[Any, None, Any]:
        """Yield what the work sends, and return its result or raise its InputError.

        `progress` is called often even if the child hangs, and any exception from it stops the
        work: that is the place for limits of time and memory. Closing the stream stops it too.
        """
        content: Any
        kind, share = None, 0.0
        try:
            self._send((work, arguments))
            while kind not in _FINAL:
                progress(share)
                kind, content = self._receive(notice)
                if kind is _Message.SHARE:
                    share = content
                elif kind is _Message.ITEM:
                    yield content
        finally:
            if kind not in _FINAL:
                self._stop(notice)
        if kind is _Message.RAISED:
            raise content
        return content

    def run_and_exit(self, work: Work) -> None:
        """Leave the child to do one piece of work, and do not wait. It must send nothing."""
        self._send((work, ()))
        self.kill.detach()
        self._pipe.close()

    def _send(self, request: object) -> None:
        with contextlib.suppress(OSError):  # Receiving will say what became of the child.
            self._pipe.send(request)

    def _receive(self, notice: Callable[[Any], object]) -> tuple[_Message | None, Any]:
        try:
            if not self._pipe.poll(INTERVAL):
                return None, None
            pickled, sizes = self._pipe.recv()
            buffers = [np.empty(size, np.uint8) for size in sizes]
            for buffer in buffers:
                for first in range(0, len(buffer), PIECE):
                    self._pipe.recv_bytes_into(buffer, first)
        except (EOFError, OSError):
            crashed = self.kill.alive
            self._process.join(0.5)
            self.kill()
            raise ChildDied(self._process.exitcode if crashed else None) from None
        kind, content = pickle.loads(pickled, buffers=buffers)
        if kind is _Message.NOTICE:
            notice(content)
        return kind, content

    def _stop(self, notice: Callable[[Any], object]) -> None:
        deadline = time.monotonic() + self.seconds_to_stop
        self._send(None)
        with contextlib.suppress(ChildDied):
            while self.kill.alive and time.monotonic() < deadline:
                if self._receive(notice)[0] in _FINAL:
                    return
        self.kill()


class Parent:
    """The work's connection to the parent process. It is also the work's Progress."""

    def __init__(self, pipe: Any) -> None:
        self._pipe, self._sending, self._reported = pipe, threading.Lock(), 0.0

    def __call__(self, share: float) -> None:
        if self.is_due():
            self._post(_Message.SHARE, share)

    def is_due(self) -> bool:
        """Whether it is time to tell the parent more. Raises Cancelled if it wants no more."""
        if time.monotonic() - self._reported < INTERVAL:
            return False
        if self._pipe.poll():
            raise Cancelled
        self._reported = time.monotonic()
        return True

    def send(self, item: object) -> None:
        """Have the parent's stream yield this."""
        self._post(_Message.ITEM, item)

    def notify(self, content: object) -> None:
        """Pass this to the parent's `notice`, even after it has cancelled. Any thread may."""
        self._post(_Message.NOTICE, content)

    def _post(self, kind: _Message, content: object) -> None:
        large: list[memoryview] = []

        def is_small(buffer: pickle.PickleBuffer) -> bool:
            if buffer.raw().nbytes <= PIECE:
                return True
            large.append(buffer.raw())
            return False

        pickled = pickle.dumps((kind, content), 5, buffer_callback=is_small)
        with self._sending:
            self._pipe.send((pickled, [len(raw) for raw in large]))
            for raw in large:
                for first in range(0, len(raw), PIECE):
                    self._pipe.send_bytes(raw[first : first + PIECE])


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _end_with_parent()
    parent = Parent(pipe)
    with contextlib.suppress(EOFError, OSError):
        while True:
            # None asks the work to stop, and may come after it has.
            if request := pipe.recv():
                parent._post(*_outcome(parent, *request))
    os._exit(0)


def _outcome(parent: Parent, work: Work, arguments: tuple[Any, ...]) -> tuple[_Message, Any]:
    try:
        return _Message.RETURNED, work(parent, *arguments)
    except (InputError, Cancelled) as error:
        return _Message.RAISED, error
    except Exception:
        return _Message.RAISED, RuntimeError(f"In a child process:\n{traceback.format_exc()}")


def _end_with_parent() -> None:
    process = multiprocessing.parent_process()
    assert process is not None
    if sys.platform == "linux":
        import fcntl

        # A signal ends even code that never lets another thread run, such as 9**9**9**9.
        fcntl.fcntl(process.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(process.sentinel, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        process.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
