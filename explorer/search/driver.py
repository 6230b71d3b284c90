"""What runs between the slices of a compiled loop: timing, room to grow, and the result."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from explorer.compiled import clock
from explorer.progress import Progress, unwatched
from explorer.search.problem import Problem
from explorer.search.queries import ancestry
from explorer.search.rules import FULL, OVER_BUDGET, PAUSED, SOLVED, rules_for
from explorer.search.run import Outcome, Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.order import order_for
from explorer.search.structures.reached import MOST_ROWS
from explorer.search.structures.record import empty_record
from explorer.text import Text

SLICE_SECONDS = 0.01
MOST_WORK = 1 << 20
"""A short round of deepening ends its slice early, and must not double the work for ever."""
FIRST_CAPACITY = 1 << 13
BYTES_A_NODE = 128
"""The record with its queue and its table."""
UNCHECKED_BYTES = 200_000_000
INFINITE_H_CUT_OFF = Text(
    "No path found: nodes with h = ∞ were cut off, so a route may still exist."
)
OUT_OF_MEMORY = Text("Stopped: there is not enough memory to go on, so a route may still exist.")
OUTCOMES = {PAUSED: Outcome.RUNNING, SOLVED: Outcome.SOLVED, OVER_BUDGET: Outcome.LIMIT}

Check = Callable[[Run], bool | None]
"""See `Run.check_optimal`."""


class Driver(ABC):
    """A search in progress, with resolved settings. One thread drives it."""

    most_growth = 2
    """Of the work from one slice to the next. It may be more if a slice never ends early."""

    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, capacity: int = 0
    ) -> None:
        self.problem, self.algorithm, self.settings = problem, algorithm, settings
        self.order, self.rules = order_for(problem, settings, algorithm.key), rules_for(settings)
        self.record = empty_record(capacity)
        self._status = PAUSED
        self._work = 1 << 12
        self._seconds = 0.0
        self._reason: Text | None = None

    @abstractmethod
    def _slice(self, work: int) -> int:
        """Run the loop for a while, and return how that ended."""

    @abstractmethod
    def _grow(self) -> None:
        """Make room for the loop to go on, or raise MemoryError."""

    @abstractmethod
    def _route(self) -> Route: ...

    def _route_to(self, goal: int) -> Route:
        nodes = ancestry(self.record, goal)
        return Route(self.record.state.take(nodes), self.record.g.item(goal), nodes)

    def _details(self) -> dict[str, Any]:
        """The fields of Run that only this loop knows."""
        return {}

    def _release(self) -> None:  # noqa: B027
        """The search is over. Leave to later ones the memory that its run does not refer to."""

    def _note_infinite_h(self) -> None:
        """The search has failed without expanding some nodes, since their h is ∞."""
        if not self.problem.never_overestimates(self.settings.heuristic):
            self._reason = INFINITE_H_CUT_OFF

    def advance(self, most: int = MOST_WORK) -> bool:
        """Search for about a hundredth of a second. Return whether there is more to do."""
        began, self._work = clock(), min(self._work, most)
        status = self._slice(self._work)
        if status == PAUSED:
            factor = SLICE_SECONDS / max(clock() - began, 1e-9)
            growth = min(max(factor, 2), self.most_growth) if factor > 1 else 0.5
            self._work = max(1, min(int(self._work * growth), MOST_WORK))
        elif status == FULL:
            try:
                self._grow()
                status = PAUSED
            except MemoryError:
                self._reason, status = OUT_OF_MEMORY, OVER_BUDGET
        self._status = status
        self._seconds += clock() - began
        return status == PAUSED

    def finish(self, progress: Progress = unwatched, check_optimal: Check | None = None) -> Run:
        while self.advance():
            progress(min(1.0, self.record.tally["expanded"] / self.rules.budget))
        self._release()
        return self.snapshot(check_optimal)

    def snapshot(self, check_optimal: Check | None = None) -> Run:
        """The run so far. Any thread may read it while the search goes on."""
        return Run(
            self.problem,
            self.algorithm,
            self.settings,
            self.record.snapshot(),
            OUTCOMES.get(self._status, Outcome.NO_PATH),
            route=self._route() if self._status == SOLVED else None,
            reason=self._reason,
            seconds=self._seconds,
            check_optimal=check_optimal,
            **self._details(),
        )


def check_memory(nodes: int) -> None:
    """Raise MemoryError early: a system may grant too much memory, and end the program later."""
    if nodes * BYTES_A_NODE > UNCHECKED_BYTES:
        import psutil

        if nodes >= MOST_ROWS or nodes * BYTES_A_NODE > psutil.virtual_memory().available:
            raise MemoryError
