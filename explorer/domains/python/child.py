"""What runs in the child process: the user's code, and the loops that call it.

The parent sends a Request, and gets messages back until one that is final. While it waits it may
send STOP.
"""

import builtins
import contextlib
import io
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from enum import Enum, auto
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from explorer.domains.python.faults import BadAnswer, CodeError
from explorer.domains.python.heuristic import PythonHeuristic
from explorer.domains.python.loading import Defined, run_file
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.slices import Sender
from explorer.domains.python.states import Surveyor
from explorer.errors import InputError
from explorer.progress import Cancelled
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import snapshots
from explorer.text import Text

STOP = "stop"
KEPT_OUTPUT = 4000
"""Of what the code prints, the last so many characters are kept."""
INTERVAL = 0.04
EARLY_STEPS = 1 << 12
"""Up to here every slice is sent, so that the steps before a hang or a crash are not lost."""


class Kind(Enum):
    PRINTED = auto()
    LINE = auto()
    """Of the user's file, the line that is running."""
    SHARE = auto()
    STATES = auto()
    SLICE = auto()
    # The final ones.
    DONE = auto()
    REFUSED = auto()
    STOPPED = auto()
    BROKEN = auto()


class Request(NamedTuple):
    method: str
    """Of Server."""
    arguments: tuple[Any, ...]


class Summary(NamedTuple):
    """What a file defines, if that is a problem."""

    unit: int
    heuristics: list[str]


class Output(io.TextIOBase):
    """Stands for standard output, and keeps the end of what is written until it is collected."""

    def __init__(self) -> None:
        self._text, self._lock = "", threading.Lock()

    def write(self, text: str) -> int:
        with self._lock:
            self._text = (self._text + text)[-KEPT_OUTPUT:]
        return len(text)

    def collect(self) -> str:
        with self._lock:
            text, self._text = self._text, ""
        return text


class Server:
    def __init__(self, connection: Any, path: Path) -> None:
        self._connection, self._path = connection, path
        self._sending, self._busy = threading.RLock(), False
        self._defined: Defined | None = None
        self._problem: Any = None
        self._reported = 0.0
        self.output = Output()

    def serve(self) -> None:
        while True:
            request = self._connection.recv()
            if request == STOP:
                continue
            self._busy = True
            try:
                answer = Kind.DONE, getattr(self, request.method)(*request.arguments)
            except InputError as error:
                answer = Kind.REFUSED, error.text
            except Cancelled:
                answer = Kind.STOPPED, None
            except Exception:
                answer = Kind.BROKEN, traceback.format_exc()
            self._send_states()
            with self._sending:
                self._send_output()
                self._send(*answer)
                self._busy = False

    def load(self, source: bytes, expanded: list[int], count: int) -> Summary | None:
        """Run the file. After a restart, meet the states again in the order that numbered them."""
        self._defined = defined = run_file(self._path, source)
        if isinstance(defined, PythonHeuristic):
            return None
        self._problem, atlas = defined, defined.atlas
        assert isinstance(atlas, Surveyor)
        if expanded:
            for state in expanded:
                if state < atlas.count:
                    atlas.moves(state)
            atlas.news()
            if atlas.count != count:
                text = Text(
                    "{file} gave other successors than before. Run the file again.",
                    file=self._path.name,
                )
                raise CodeError(text)
        return Summary(atlas.unit, list(defined.functions))

    def use(self, problem: Problem) -> None:
        """Set the built-in problem to which the heuristic is applied."""
        assert isinstance(self._defined, PythonHeuristic)
        self._problem = replace(problem, own=(self._defined,))

    def search(self, settings: Settings) -> None:
        sender = Sender()
        unsent: Run | None = None
        try:
            for run in snapshots(self._problem, settings, self._progress):
                unsent = run
                if self._is_due() or (run.steps < EARLY_STEPS and run.expanded < EARLY_STEPS):
                    self._send_states()
                    self._send(Kind.SLICE, sender.slice_of(run))
                    unsent = None
        finally:
            if unsent:
                self._send_states()
                self._send(Kind.SLICE, sender.slice_of(unsent))

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        result = work(self._problem, *arguments, self._progress)
        return with_problem(result, None)

    def report(self) -> None:
        """Called from another thread, so that even an endless loop is heard from."""
        frame = sys._current_frames().get(threading.main_thread().ident or 0)
        places = ((f.f_code.co_filename, line) for f, line in traceback.walk_stack(frame))
        line = next((line for file, line in places if file == str(self._path)), None)
        with self._sending:
            if self._busy:
                self._send_output()
                self._send(Kind.LINE, line)

    def _progress(self, share: float) -> None:
        if self._is_due():
            self._send(Kind.SHARE, share)

    def _is_due(self) -> bool:
        """Whether it is time to tell the parent more. Raises Cancelled if it has had enough."""
        if time.monotonic() - self._reported < INTERVAL:
            return False
        if self._connection.poll():
            raise Cancelled
        self._reported = time.monotonic()
        return True

    def _send_states(self) -> None:
        if isinstance(self._defined, PythonProblem) and isinstance(self._defined.atlas, Surveyor):
            self._send(Kind.STATES, self._defined.atlas.news())

    def _send_output(self) -> None:
        if text := self.output.collect():
            self._send(Kind.PRINTED, text)

    def _send(self, kind: Kind, content: object) -> None:
        with self._sending:
            self._connection.send((kind, content))


def with_problem(result: Any, problem: Problem | None) -> Any:
    """A problem does not travel with a result: each side puts in its own."""
    if is_dataclass(result) and hasattr(result, "problem") and not isinstance(result, type):
        return replace(result, problem=problem)
    return result


def main(connection: Any, path: Path) -> None:
    server = Server(connection, path)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr = server.output
    sys.dont_write_bytecode = True
    vars(builtins)["input"] = _no_input
    parent = multiprocessing.parent_process()
    assert parent is not None
    if sys.platform == "linux":
        import fcntl

        # A signal ends even code that never lets this thread run, such as 9**9**9**9.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    threading.Thread(target=_watch, args=(parent, server), daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        server.serve()
    os._exit(0)


def _no_input(prompt: object = "") -> NoReturn:
    raise BadAnswer(Text("input() cannot be answered here. Put the value in the file."))


def _watch(parent: BaseProcess, server: Server) -> None:
    with contextlib.suppress(OSError):
        while parent.is_alive():
            server.report()
            parent.join(0.2)
    os._exit(0)
