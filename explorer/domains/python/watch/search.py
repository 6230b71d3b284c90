"""A user's search function as one of a problem's algorithms."""

import ctypes
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol, cast

from explorer.compiled import clock
from explorer.domains.grid.problem import Grid
from explorer.domains.python.faults import CodeError, Function, check_process_memory
from explorer.domains.python.modules import execute
from explorer.domains.python.watch.answers import Answer
from explorer.domains.python.watch.attempt import attempt
from explorer.domains.python.watch.cells import CellValues
from explorer.domains.python.watch.functions import SearchFunction, choose
from explorer.domains.python.watch.recording import CallLog, OverBudget
from explorer.domains.python.watch.runs import watched_run
from explorer.domains.python.watch.values import StateValues
from explorer.garbage import without_collection
from explorer.progress import Progress
from explorer.search.problem import OwnSearch, Problem
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import build_heuristic

LARGE = 10_000
"""With more states, it is too slow to ask the problem about one at a time."""
POLL = 0.05
FIRST_SNAPSHOT = 0.5
"""Seconds. Each snapshot reads the whole log, so they come at ever longer intervals."""


class WatchHost(Protocol):
    def chosen_source(self) -> bytes: ...

    def snapshots(
        self, problem: Problem, settings: Settings, progress: Progress, own: OwnSearch | None
    ) -> Iterator[Run]: ...


@dataclass(frozen=True, eq=False)
class PythonSearch(OwnSearch):
    """It is here as a function or as its file's code, or else in a host."""

    function: Function | None = None
    source: bytes = b""
    """The file is run afresh for each search, so that its globals start clean."""

    @property
    def function_name(self) -> str:
        return self.name.rpartition(":")[2]

    def snapshots(self, problem: Problem, settings: Settings, progress: Progress) -> Iterator[Run]:
        """With resolved settings. A fault is raised after the steps that led to it."""
        here = self
        if self.host:
            here = replace(self, host=None, source=cast("WatchHost", self.host).chosen_source())
        # The problem's own code, if it has any, cannot leave its process.
        if host := problem.host(settings.heuristic) or self.host:
            return cast("WatchHost", host).snapshots(problem, settings, progress, here)
        if self.function:
            return _watch(SearchFunction.of(self.function), problem, settings, progress)
        file, _, name = self.name.rpartition(":")
        search = choose(Path(file), execute(Path(file), self.source), name)
        return _watch(search, problem, settings, progress)


def _watch(
    search: SearchFunction, problem: Problem, settings: Settings, progress: Progress
) -> Iterator[Run]:
    """The code runs on a thread of its own, so that its steps can be shown even while it hangs."""
    heuristic = build_heuristic(problem, str(settings.heuristic), False, progress)
    is_large = (problem.state_count or 0) > LARGE
    values = (
        CellValues(problem, settings, heuristic)
        if is_large and type(problem) is Grid
        else StateValues(problem, settings, heuristic, is_large)
    )
    log = CallLog(2 * (settings.max_nodes or 0), every_estimate=False)
    plain, ended = values.plain(), list[tuple[Answer, float]]()
    if is_large:
        values.load_kernels()

    def work() -> None:
        started = clock()  # A small problem's kernels may get their machine code on the way.
        answer = attempt(search, plain, log)
        ended.append((answer, clock() - started))

    began, due, shown = time.perf_counter(), FIRST_SNAPSHOT, -1
    thread = threading.Thread(target=work, daemon=True)
    with without_collection():
        thread.start()
        try:
            while thread.join(POLL) or thread.is_alive():  # type: ignore[func-returns-value]
                progress(0.0)
                check_process_memory()
                if (seconds := time.perf_counter() - began) > due and len(log.items) != shown:
                    items = log.items[:]
                    yield watched_run(search, values, settings, items, None, seconds)
                    shown, due = len(items), 2 * (time.perf_counter() - began)
        except BaseException as error:
            _stop(thread, log, wait=not isinstance(error, KeyboardInterrupt))
            raise
        if not ended:
            raise KeyboardInterrupt
        answer, seconds = ended[0]
        run = watched_run(search, values, settings, log.items, answer, seconds)
        log.items.clear()
    yield run
    if answer.fault and answer.fault.kind == "crash":
        raise CodeError(answer.fault.text) from answer.fault.error


def _stop(thread: threading.Thread, log: CallLog, wait: bool) -> None:
    """Code that outlasts both ways of ending it is killed with its process, if it has one."""
    log.stop()
    thread.join(2 * POLL)
    if thread.is_alive():
        error = ctypes.py_object(OverBudget)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), error)
    if wait:
        thread.join()
