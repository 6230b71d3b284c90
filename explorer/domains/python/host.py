"""A user's file as the window holds it: in a child process, which unlike a thread can be killed."""

import contextlib
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.child_process import INTERVAL, ChildDied, ChildProcess
from explorer.domains.python.faults import CodeError, check_process_memory
from explorer.domains.python.heuristic import PythonHeuristic
from explorer.domains.python.loading import Defined, is_python
from explorer.domains.python.modules import read_code
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.server import KEPT_OUTPUT, CodeStatus, Server, serve, with_problem
from explorer.domains.python.slices import Receiver
from explorer.domains.python.states import NewStates, StateTable
from explorer.domains.python.watch.functions import split_name
from explorer.domains.python.watch.search import PythonSearch
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.problem import OwnSearch, Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.text import Text

SECONDS_TO_STOP = 0.5
"""How long a cancelled search may take to stop by itself, which saves starting another child."""
MEMORY_INTERVAL = 0.1


class ChildHost:
    """One version of a file. Its methods wait for the child, so call them from a task.

    It runs nothing until it is chosen. A child that has been killed is replaced when needed.
    """

    def __init__(self, path: Path, as_search: str | None = None) -> None:
        self.path, self.as_search = path, as_search
        """If the file is known to hold searches: the function that is wanted, or empty."""
        self.chosen = False
        self.source = b""
        self.stamps: dict[Path, object] = {}
        """The `stamp` of the file when it was chosen, and of each helper module once imported."""
        self.printed = ""
        self.line: int | None = None
        """Where the code was last seen running."""
        self._states = StateTable()
        self._lock = threading.Lock()
        self._child: ChildProcess | None = None
        self._problem: Problem | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy has no permission to run the file."""
        return type(self), (self.path, self.as_search)

    @property
    def busy(self) -> bool:
        return self._lock.locked()

    def choose(self) -> None:
        """Allow the file to be run, as it stands now."""
        self.chosen, self.stamps = True, {self.path: stamp(self.path)}

    def start(self, progress: Progress) -> Defined | list[PythonSearch]:
        """Run the file, and return a stand-in for what it defines. The usual search is first."""
        self._check_chosen()
        self.source = read_code(self.path)
        with self._exclusive(progress):
            summary = self._load(progress)
        if summary is None:
            return PythonHeuristic(str(self.path), host=self)
        if isinstance(summary, list):
            self.as_search = self.as_search or ""
            return [PythonSearch(f"{self.path}:{name}", self) for name in summary]
        self._states.unit = summary.unit
        return PythonProblem(self._states, dict.fromkeys(summary.heuristics), str(self.path), self)

    def chosen_source(self) -> bytes:
        self._check_chosen()
        return self.source

    def kill(self) -> None:
        """Any thread may call this. Work that is under way is refused."""
        if self._child:
            self._child.kill()

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def snapshots(
        self, problem: Problem, settings: Settings, progress: Progress, own: OwnSearch | None = None
    ) -> Iterator[Run]:
        receiver = Receiver(problem)
        with self._exclusive(progress):
            self._prepare(problem, progress)
            with self._request(progress) as (child, options):
                slices = child.stream(serve, self.path, Server.search, settings, own, **options)
                with contextlib.closing(slices):
                    yield from map(receiver.run_with, slices)

    def call(
        self, work: Callable[..., Any], problem: Problem, *arguments: Any, progress: Progress
    ) -> Any:
        with self._exclusive(progress):
            self._prepare(problem, progress)
            return with_problem(self._call(progress, Server.call, work, arguments), problem)

    @contextlib.contextmanager
    def _exclusive(self, progress: Progress) -> Iterator[None]:
        while not self._lock.acquire(timeout=INTERVAL):
            progress(0.0)
        try:
            yield
        finally:
            self._lock.release()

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
        if not (self._child and self._child.kill.alive):
            self._load(progress)
        if not isinstance(problem, PythonProblem) and problem is not self._problem:
            self._problem = None
            self._call(progress, Server.use, replace(problem, own=()))
            self._problem = problem

    def _load(self, progress: Progress) -> Any:
        self.kill()
        # Sets of strings then come out in the same order in every child.
        os.environ.setdefault("PYTHONHASHSEED", "0")
        self._child, self._problem = ChildProcess(), None
        try:
            summary = self._run_source(progress)
        except BaseException:
            self.kill()
            raise
        self._child.seconds_to_stop = SECONDS_TO_STOP
        return summary

    def _run_source(self, progress: Progress) -> Any:
        known = self._states.expanded, self._states.count
        return self._call(progress, Server.load, self.source, self.as_search, *known)

    def _call(self, progress: Progress, method: Callable[..., Any], *arguments: Any) -> Any:
        with self._request(progress) as (child, options):
            return child.call(serve, self.path, method, *arguments, **options)

    @contextlib.contextmanager
    def _request(self, progress: Progress) -> Iterator[tuple[ChildProcess, dict[str, Any]]]:
        """Give the child and the options for one call of it, and explain its death."""
        assert self._child is not None
        self.line, checked = None, time.monotonic()

        def within_memory(share: float) -> None:
            nonlocal checked
            progress(share)
            if time.monotonic() - checked > MEMORY_INTERVAL:
                checked = time.monotonic()
                check_process_memory(self.pid)

        try:
            yield self._child, {"progress": within_memory, "notice": self._notice}
        except ChildDied as death:
            file, code = self.path.name, death.exit_code
            if code is None:
                raise CodeError(Text("{file} was stopped.", file=file)) from None
            text = Text(
                "{file} crashed Python, or made it quit (exit code {code}).", file=file, code=code
            )
            raise CodeError(text) from None

    def _notice(self, content: NewStates | CodeStatus) -> None:
        if isinstance(content, NewStates):
            self._states.extend(content)
        else:
            self.printed = (self.printed + content.printed)[-KEPT_OUTPUT:]
            self.line = content.line
            self.stamps = {Path(file): stamp(Path(file)) for file in content.helpers} | self.stamps


def stamp(path: Path) -> object:
    """Changes whenever the file is saved, in place or by renaming. None while there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def not_yet_run(file: str, heuristics: list[str]) -> PythonProblem:
    """The problem that a document names. It can be shown and saved, but searches nothing."""
    return PythonProblem(StateTable(), dict.fromkeys(heuristics), file, ChildHost(Path(file)))


def with_named_code(problem: Problem, searches: Sequence[Settings]) -> Problem:
    """Offer the heuristics and the searches that a document names, without running their files."""
    own: list[PythonHeuristic | PythonSearch] = []
    hosts: dict[Path, ChildHost] = {}
    if not isinstance(problem, PythonProblem):
        names = dict.fromkeys(str(each.heuristic) for each in searches if is_python(each.heuristic))
        own += [PythonHeuristic(name, host=ChildHost(Path(name))) for name in names]
    for name in dict.fromkeys(each.algorithm for each in searches):
        if named := split_name(name):
            own.append(PythonSearch(name, hosts.setdefault(named[0], ChildHost(named[0], ""))))
    return replace(problem, own=tuple(own)) if own else problem
