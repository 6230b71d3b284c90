"""Drives one round of deepening past each route that it finds."""

from bisect import bisect_left
from typing import Any

from explorer.search.algorithms.deepening.driver import NOTHING_CUT, DeepeningDriver
from explorer.search.problem import INFINITY, Heuristic, Problem
from explorer.search.rounding import above
from explorer.search.rules import EXHAUSTED, OVER_BUDGET, PAUSED, SOLVED
from explorer.search.run import BetterRoute, Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.text import Text

SHALLOW = 100


def is_shallow_puzzle(problem: Problem, settings: Settings) -> bool:
    """Whether it is a puzzle whose starting bound keeps every path short."""
    return problem.domain == "puzzle" and 0 < settings.bound <= SHALLOW


class EveryRouteDriver(DeepeningDriver):
    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, heuristic: Heuristic
    ) -> None:
        super().__init__(problem, algorithm, settings, heuristic)
        self._best: Route | None = None
        self._cut_off = False
        self._better: list[BetterRoute] = []

    def _first_bound(self) -> int:
        return NOTHING_CUT

    def _after(self, status: int) -> int:
        if status == SOLVED:
            self._keep_route()
            return PAUSED
        if status == EXHAUSTED and self._best:
            return SOLVED
        if status == EXHAUSTED and self._next_bound() < NOTHING_CUT:
            self._note_infinite_h()
        if status == OVER_BUDGET and self._best:
            self._reason = Text(
                "Budget reached: stopped at the node limit of {budget:,}. "
                "The best route so far costs {cost}, but a better one may exist.",
                budget=self.rules.budget,
                cost=self._better[-1].cost,
            )
        return status

    def _keep_route(self) -> None:
        self._best = best = super()._route()
        self._at.best, goal = best.cost, int(self._path.frames[self._at.top].node)
        step = int(self.record.tally.expanded)
        self._better.append(BetterRoute(step, best.cost / self.problem.unit, goal))

    def _route(self) -> Route:
        assert self._best
        return self._best

    def _details(self) -> dict[str, Any]:
        return {
            "truncated": not self._at.recording,
            "cut_off": self._cut_off,
            "better_routes": tuple(self._better),
            "routes_found": int(self._at.routes),
        }


class BranchAndBoundDriver(EveryRouteDriver):
    def _first_bound(self) -> int:
        cost = self.settings.bound * self.problem.unit
        return self._bound_under(cost) if 0 < cost < INFINITY else INFINITY - 1

    def _after(self, status: int) -> int:
        if status != EXHAUSTED or self._best or self._next_bound() >= INFINITY:
            return super()._after(status)
        self._cut_off = True
        self._reason = Text(
            "Cut off: no route was found under the bound of {bound:,}, but one may still exist.",
            bound=self.settings.bound,
        )
        return OVER_BUDGET

    def _keep_route(self) -> None:
        super()._keep_route()
        self._at.bound = self._bound_under(int(self._at.best))

    def _bound_under(self, cost: int) -> int:
        """The loop cuts what is over its bound, and here an f that ties must be cut as well."""
        least_tie = self._below(self.order.key(cost, 0, 0)) + 1
        return self._below(least_tie)

    def _below(self, key: int) -> int:
        """The greatest key that is less than this one on paper."""
        if not self.order.unit:
            return key - 1
        return bisect_left(range(key), True, key=lambda k: not above(key, k, self.order.unit)) - 1
