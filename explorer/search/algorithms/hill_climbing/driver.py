"""Drives hill climbing."""

import numpy as np

from explorer.compiled.arrays import registers
from explorer.search.algorithms.hill_climbing.loop import CLIMB, Climber, climb
from explorer.search.driver import FIRST_CAPACITY, Driver, check_memory
from explorer.search.problem import MOVE, Heuristic, Problem
from explorer.search.queries import estimates
from explorer.search.rules import EXHAUSTED
from explorer.search.run import Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.reached import empty_table
from explorer.search.structures.record import NO_NODE
from explorer.text import Text


class ClimbDriver(Driver):
    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, heuristic: Heuristic
    ) -> None:
        super().__init__(problem, algorithm, settings)
        at, moves = registers(CLIMB), np.empty(problem.branching, MOVE)
        at.most_sideways, at.most_restarts = settings.sideways, settings.restarts
        space, visited = problem.space(settings), empty_table(problem.state_bound)
        self._climber = Climber(space, heuristic, self.order, visited, moves, at)
        self._grow()
        h = estimates(heuristic, np.array([problem.start_state], np.int64))[0]
        self.record.add(problem.start_state, NO_NODE, 0, int(h), 0, 0)
        self.record.tally.generated = self.record.tally.held = 1
        self.record.finish_step()

    def _slice(self, work: int) -> int:
        status = climb(self._climber, self.rules, self.record, work)
        if status == EXHAUSTED:
            self._reason = Text("No path found: the climb is stuck, so a route may still exist.")
        return status

    def _grow(self) -> None:
        capacity = max(FIRST_CAPACITY, 2 * len(self.record.state)) + self.problem.branching
        check_memory(capacity)
        self.record = self.record.with_capacity(capacity)
        visited = self._climber.visited.with_capacity(capacity, self.record.state)
        self._climber = self._climber._replace(visited=visited)

    def _route(self) -> Route:
        return self._route_to(int(self._climber.at.next))
