"""Drives best-first search."""

from collections.abc import Sequence

import numpy as np

from explorer.search.algorithms.best_first.loop import best_first
from explorer.search.algorithms.best_first.side import Side, promote
from explorer.search.driver import FIRST_CAPACITY, Driver, check_memory
from explorer.search.problem import MOVE, Heuristic, Problem
from explorer.search.rules import ALL
from explorer.search.run import Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.frontier import frontier_for
from explorer.search.structures.reached import empty_table
from explorer.search.structures.record import BACKWARD, NO_NODE


class BestFirstDriver(Driver):
    most_growth = 16

    def __init__(
        self,
        problem: Problem,
        algorithm: RunSource[Run],
        settings: Settings,
        forward: Heuristic | None,
        backward: Heuristic | None = None,
        root: int | None = None,
    ) -> None:
        """Search in each direction for which there is a heuristic: from `root`, if it is given."""
        goals: Sequence[int] = ()
        if backward is not None:
            goals = problem.goal_states if root is None else [root]
        capacity = FIRST_CAPACITY + problem.branching + len(goals) + 1
        super().__init__(problem, algorithm, settings, capacity)
        self.sides: list[Side] = []
        self._goal = NO_NODE
        if forward is not None:
            self._add_side(forward, False, [problem.start_state if root is None else root])
        if backward is not None:
            self._add_side(backward, True, goals)

    def _add_side(self, heuristic: Heuristic, backward: bool, roots: Sequence[int]) -> None:
        problem, states = self.problem, self.record.state
        # Jump points are few and far apart, so each would miss the cache in a direct table.
        bound = None if self.algorithm.jumps else problem.state_bound
        reached = empty_table(bound if self.rules.duplicates == ALL else 1)
        side = Side(
            space=problem.space(self.settings, backward),
            heuristic=heuristic,
            frontier=frontier_for(self.order).with_capacity(len(states)),
            reached=reached.with_capacity(len(states), states),
            moves=np.empty(problem.branching, MOVE),
            roots=np.array(roots, np.int64),
            marks=BACKWARD * backward,
        )
        self.sides.append(side)

    def _slice(self, work: int) -> int:
        picks = self.settings.picks
        if picks and (step := self.record.tally.steps) < len(picks):
            promote(self.sides[0], self.record, picks[step])
            work = 1
        status, self._goal = self._loop(work)
        return status

    def _loop(self, work: int) -> tuple[int, int]:
        return best_first(self.sides[0], self.rules, self.record, work)

    def _grow(self) -> None:
        size, problem, bound = len(self.record.state), self.problem, self.problem.state_bound
        # Untouched memory is free and copying is not, so a map gets room for all of it at once.
        whole_map = min((problem.state_count or 0) * 3 // 2, 1 << 23) if bound else 0
        wanted = max(size * (4 if size < 1 << 20 else 2), whole_map * len(self.sides))
        capacity = min(wanted, self.rules.budget) + problem.branching
        check_memory(capacity)
        self.record = self.record.with_capacity(capacity)
        self.sides = [
            side._replace(
                frontier=side.frontier.with_capacity(capacity),
                reached=side.reached.with_capacity(capacity, self.record.state, bound),
            )
            for side in self.sides
        ]

    def _release(self) -> None:
        while self.sides:
            side = self.sides.pop()
            side.frontier.release()
            side.reached.release(self.record.counts()[0])

    def _route(self) -> Route:
        return self._route_to(self._goal)
