"""Drives best-first search from both ends."""

from typing import Any

import numpy as np

from explorer.compiled.arrays import registers
from explorer.search.algorithms.best_first.driver import BestFirstDriver
from explorer.search.algorithms.bidirectional.loop import MEETING, NEXT, bidirectional
from explorer.search.algorithms.bidirectional.waiting import none_waiting
from explorer.search.problem import INFINITY, Heuristic, Problem
from explorer.search.queries import ancestry
from explorer.search.run import Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.record import NO_NODE


class BidirectionalDriver(BestFirstDriver):
    def __init__(
        self,
        problem: Problem,
        algorithm: RunSource[Run],
        settings: Settings,
        forward: Heuristic,
        backward: Heuristic,
    ) -> None:
        super().__init__(problem, algorithm, settings, forward, backward)
        self._meeting = meeting = registers(MEETING)
        meeting.cost, meeting.stop_at_first = INFINITY, self.rules.test_generated
        meeting.blind = settings.heuristic == "zero" or settings.weight == 0
        self._upcoming = registers(NEXT)
        self._upcoming["forward"] = self._upcoming["backward"] = NO_NODE
        self._waiting = none_waiting(problem.state_bound, self.rules.reopen and not self.order.unit)
        self.rules = self.rules._replace(test_generated=False)

    def _slice(self, work: int) -> int:
        forward, backward = self.sides
        parts = self._meeting, self._upcoming, self._waiting
        return bidirectional((forward, backward), self.rules, self.record, *parts, work)

    def _route(self) -> Route:
        out = ancestry(self.record, int(self._meeting.forward))
        back = ancestry(self.record, int(self._meeting.backward))[::-1]
        states = self.record.state[np.concatenate([out, back[1:]])]
        return Route(states, int(self._meeting.cost), np.concatenate([out, back]))

    def _details(self) -> dict[str, Any]:
        met = self._meeting.cost < INFINITY
        return {"meeting": (int(self._meeting.forward), int(self._meeting.backward))} if met else {}
