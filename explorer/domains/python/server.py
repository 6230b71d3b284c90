"""What runs in a ChildHost's process: the user's code, and the loops that call it."""

import builtins
import contextlib
import functools
import io
import sys
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from explorer.child_process import Parent
from explorer.domains.python.faults import BadAnswer, CodeError
from explorer.domains.python.heuristic import PythonHeuristic
from explorer.domains.python.loading import run_any_file
from explorer.domains.python.modules import helper_files
from explorer.domains.python.slices import Sender
from explorer.domains.python.states import LiveStateTable
from explorer.search.problem import OwnSearch, Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import snapshots
from explorer.text import Text

KEPT_OUTPUT = 4000
"""Of what the code prints, the last so many characters are kept."""
EARLY_STEPS = 1 << 12
"""Up to here every slice is sent, so that the steps before a hang or a crash are not lost."""


class CodeStatus(NamedTuple):
    printed: str
    """Since the last status."""
    line: int | None
    """Of the user's file, the line that is running."""
    helpers: list[str]
    """The files beside it that it has imported."""


class ProblemSummary(NamedTuple):
    """What a file defines, if that is a problem."""

    unit: int
    heuristics: list[str]


class CapturedOutput(io.TextIOBase):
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
    """It takes over the process's standard streams, so there is one in a process."""

    def __init__(self, parent: Parent, path: Path) -> None:
        self._parent, self._path = parent, path
        self._reporting, self._busy = threading.Lock(), False
        self._heuristic: PythonHeuristic | None = None
        self._table: LiveStateTable | None = None
        self._problem: Any = None
        self._output = sys.stdout = sys.stderr = CapturedOutput()
        sys.dont_write_bytecode = True
        vars(builtins)["input"] = _no_input
        threading.Thread(target=self._watch, daemon=True).start()

    def serve(self, method: Callable[..., Any], *arguments: Any) -> Any:
        self._busy = True
        try:
            return method(self, *arguments)
        finally:
            self._send_states()
            self._report(last=True)

    def load(
        self, source: bytes, as_search: str | None, expanded: list[int], count: int
    ) -> ProblemSummary | list[str] | None:
        """Run the file. After a restart, meet the states again in the order that numbered them."""
        defined = run_any_file(self._path, source, as_search)
        if isinstance(defined, list):
            return defined
        if isinstance(defined, PythonHeuristic):
            self._heuristic = defined
            return None
        table = defined.table
        assert isinstance(table, LiveStateTable)
        self._problem, self._table = defined, table
        if expanded:
            for state in expanded:
                if state < table.count:
                    table.moves(state)
            table.new_states()
            if table.count != count:
                text = Text(
                    "{file} gave other successors than before. Run the file again.",
                    file=self._path.name,
                )
                raise CodeError(text)
        return ProblemSummary(table.unit, list(defined.functions))

    def use(self, problem: Problem) -> None:
        """Set the built-in problem to which the heuristic or the search is applied."""
        self._problem = replace(problem, own=(self._heuristic,) if self._heuristic else ())

    def search(self, settings: Settings, own: OwnSearch | None) -> None:
        sender, problem = Sender(), self._problem
        unsent: Run | None = None
        try:
            for run in (own.snapshots if own else snapshots)(problem, settings, self._parent):
                unsent = run
                if own or self._parent.is_due() or max(run.steps, run.taken) < EARLY_STEPS:
                    self._send_states()
                    self._parent.send(sender.update_for(run))
                    unsent = None
        finally:
            if unsent:
                self._send_states()
                self._parent.send(sender.update_for(unsent))

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        result = work(self._problem, *arguments, self._parent)
        return with_problem(result, None)

    def _watch(self) -> None:
        """On another thread, so that it reports even during an endless loop."""
        with contextlib.suppress(OSError):
            while True:
                time.sleep(0.2)
                self._report()

    def _report(self, last: bool = False) -> None:
        stacks = (traceback.walk_stack(frame) for frame in sys._current_frames().values())
        places = ((f.f_code.co_filename, line) for stack in stacks for f, line in stack)
        line = next((line for file, line in places if file == str(self._path)), None)
        with self._reporting:
            if self._busy:
                self._busy = not last
                self._parent.notify(
                    CodeStatus(self._output.collect(), line, helper_files() if last else [])
                )

    def _send_states(self) -> None:
        if self._table is not None:
            self._parent.notify(self._table.new_states())


_server = functools.cache(Server)


def serve(parent: Parent, path: Path, method: Callable[..., Any], *arguments: Any) -> Any:
    """Call a method of this process's Server."""
    return _server(parent, path).serve(method, *arguments)


def with_problem(result: Any, problem: Problem | None) -> Any:
    """Replace a result's problem, which is not sent: each process has its own."""
    if is_dataclass(result) and hasattr(result, "problem") and not isinstance(result, type):
        return replace(result, problem=problem)
    return result


def _no_input(prompt: object = "") -> NoReturn:
    raise BadAnswer(Text("input() cannot be answered here. Put the value in the file."))
