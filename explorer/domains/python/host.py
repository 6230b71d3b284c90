"""A user's file as the window holds it: in a child process, which unlike a thread can be killed."""

import contextlib
import multiprocessing
import os
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.python import child
from explorer.domains.python.child import KEPT_OUTPUT, STOP, Kind, Request
from explorer.domains.python.faults import CodeError, check_appetite
from explorer.domains.python.heuristic import PythonHeuristic
from explorer.domains.python.loading import Defined, is_python, read_code
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.slices import Receiver
from explorer.domains.python.states import Atlas
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.problem import Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.text import Text

POLL = 0.03
GRACE = 0.5
"""How long a child may take to stop of its own accord, which saves starting another."""
FINAL = Kind.DONE, Kind.REFUSED, Kind.STOPPED, Kind.BROKEN


class ChildHost:
    """One version of a file. Its methods wait for the child, so call them on a worker's thread.

    It runs nothing until it is chosen. A child that has been killed is replaced when needed.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.chosen = False
        self.source = b""
        self.stamp: object = None
        """The file's `stamp` when it was chosen."""
        self.printed = ""
        self.line: int | None = None
        """Where the code was last seen running."""
        self._atlas = Atlas()
        self._turn = threading.Lock()
        self._process: Any = None
        self._connection: Any = None
        self._loaded = False
        self._problem: Problem | None = None
        self._reap: Callable[[], object] = lambda: None

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave to run the file does not travel."""
        return ChildHost, (self.path,)

    @property
    def busy(self) -> bool:
        return self._turn.locked()

    def choose(self) -> None:
        """Give leave to run the file, as it stands now."""
        self.chosen, self.stamp = True, stamp(self.path)

    def start(self, progress: Progress) -> Defined:
        """Run the file, and return a stand-in for what it defines."""
        self._check_chosen()
        self.source = read_code(self.path)
        with self._my_turn(progress):
            summary = self._load(progress)
        if summary is None:
            return PythonHeuristic(str(self.path), host=self)
        self._atlas.unit = summary.unit
        return PythonProblem(self._atlas, dict.fromkeys(summary.heuristics), str(self.path), self)

    def kill(self) -> None:
        """Any thread may call this. Work that is under way is refused."""
        self._loaded = False
        self._reap()

    @property
    def pid(self) -> int | None:
        return int(self._process.pid) if self._process else None

    def snapshots(self, problem: Problem, settings: Settings, progress: Progress) -> Iterator[Run]:
        receiver = Receiver(problem)
        with self._my_turn(progress):
            self._prepare(problem, progress)
            with contextlib.closing(self._ask(Request("search", (settings,)), progress)) as answers:
                for news in answers:
                    if news is not None:
                        yield receiver.run_with(news)

    def call(
        self, work: Callable[..., Any], problem: Problem, *arguments: Any, progress: Progress
    ) -> Any:
        with self._my_turn(progress):
            self._prepare(problem, progress)
            return child.with_problem(self._result("call", (work, arguments), progress), problem)

    @contextlib.contextmanager
    def _my_turn(self, progress: Progress) -> Iterator[None]:
        while not self._turn.acquire(timeout=POLL):
            progress(0.0)
        try:
            yield
        finally:
            self._turn.release()

    def _check_chosen(self) -> None:
        if not self.path.name:
            raise InputError(Text("No Python file is open."))
        if not self.chosen:
            raise InputError(
                Text(
                    "This needs the Python file {file}, which has not been run. "
                    "Code runs only when you choose it yourself.",
                    file=self.path.name,
                )
            )

    def _prepare(self, problem: Problem, progress: Progress) -> None:
        self._check_chosen()
        if not self._loaded:
            self._load(progress)
        if not isinstance(problem, PythonProblem) and problem is not self._problem:
            self._problem = None
            self._result("use", (replace(problem, own=()),), progress)
            self._problem = problem

    def _load(self, progress: Progress) -> Any:
        self.kill()
        # Sets of strings then come out in the same order in every child.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=child.main, args=(theirs, self.path), daemon=True)
        self._process.start()
        theirs.close()
        self._reap, self._problem = weakref.finalize(self, _end, self._process), None
        try:
            known = self._atlas.expanded, self._atlas.count
            summary = self._result("load", (self.source, *known), progress)
        except BaseException:
            self.kill()
            raise
        self._loaded = True
        return summary

    def _result(self, method: str, arguments: tuple[Any, ...], progress: Progress) -> Any:
        return deque(self._ask(Request(method, arguments), progress), maxlen=1)[0]

    def _ask(self, request: Request, progress: Progress) -> Generator[Any, None, None]:
        """Yield the slices, if any, and last the result."""
        content: Any
        kind, share, self.line = None, 0.0, None
        try:
            self._connection.send(request)
            while kind not in FINAL:
                progress(share)
                kind, content = self._receive()
                if kind in (None, Kind.LINE):
                    check_appetite(self.pid)
                if kind is Kind.SHARE:
                    share = content
                elif kind in (Kind.SLICE, Kind.DONE):
                    yield content
        except (EOFError, OSError):
            raise self._death() from None
        finally:
            if kind not in FINAL:
                self._stop()
        if kind is Kind.REFUSED:
            raise CodeError(content)
        if kind is Kind.BROKEN:
            raise RuntimeError(f"In the process that runs {self.path.name}:\n{content}")

    def _receive(self) -> tuple[Kind | None, Any]:
        if not self._connection.poll(POLL):
            return None, None
        kind, content = self._connection.recv()
        if kind is Kind.STATES:
            self._atlas.learn(content)
        elif kind is Kind.PRINTED:
            self.printed = (self.printed + content)[-KEPT_OUTPUT:]
        elif kind is Kind.LINE:
            self.line = content
        return kind, content

    def _stop(self) -> None:
        deadline = time.monotonic() + GRACE
        with contextlib.suppress(EOFError, OSError):
            self._connection.send(STOP)
            while self._loaded and time.monotonic() < deadline:
                if self._receive()[0] in FINAL:
                    return
        self.kill()

    def _death(self) -> CodeError:
        killed = not getattr(self._reap, "alive", False)
        self._process.join(GRACE)
        self.kill()
        if killed:
            return CodeError(Text("{file} was stopped.", file=self.path.name))
        return CodeError(
            Text(
                "{file} crashed Python, or made it quit (exit code {code}).",
                file=self.path.name,
                code=self._process.exitcode,
            )
        )


def stamp(path: Path) -> object:
    """Changes whenever the file is saved, in place or by renaming. None while there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _end(process: Any) -> None:
    process.kill()


def not_yet_run(file: str, heuristics: list[str]) -> PythonProblem:
    """The problem that a document names. It can be shown and saved, but searches nothing."""
    return PythonProblem(Atlas(), dict.fromkeys(heuristics), file, ChildHost(Path(file)))


def with_named_heuristics(problem: Problem, searches: Iterable[Settings]) -> Problem:
    """Offer the heuristic files that a document names, without running them."""
    names = [str(each.heuristic) for each in searches if is_python(each.heuristic)]
    if not names or isinstance(problem, PythonProblem):
        return problem
    named = [PythonHeuristic(name, host=ChildHost(Path(name))) for name in dict.fromkeys(names)]
    return replace(problem, own=tuple(named))
