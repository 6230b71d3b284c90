"""Drives one round of deepening past each route that it finds."""

from bisect import bisect_left
from operator import not_
from typing import Any

from explorer.compiled.arrays import grown
from explorer.search.algorithms.deepening.driver import NOTHING_CUT, DeepeningDriver, route_along
from explorer.search.problem import INFINITY, Heuristic, Problem
from explorer.search.rounding import above
from explorer.search.rules import EXHAUSTED, OVER_BUDGET, PAUSED, SOLVED
from explorer.search.run import BetterRoute, Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.text import Text

SHALLOW = 100
WORK_A_ROUTE = 2000
"""Keeping a better route takes about as long as trying so many moves."""


def is_shallow_puzzle(problem: Problem, settings: Settings) -> bool:
    """Whether it is a puzzle whose starting bound keeps every path short."""
    return problem.domain == "puzzle" and 0 < settings.bound <= SHALLOW


class EveryRouteDriver(DeepeningDriver):
    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, heuristic: Heuristic
    ) -> None:
        super().__init__(problem, algorithm, settings, heuristic)
        self._best, self._best_length = self._path.frames.copy(), 0
        self._cut_off = False
        self._better: list[BetterRoute] = []

    def _first_bound(self) -> int:
        return NOTHING_CUT

    def _slice(self, work: int) -> int:
        """It goes on past better routes, which may be many, since a snapshot may follow it."""
        while True:
            routes, made = len(self._better), self._at["made"]
            status = super()._slice(work)
            work -= int(self._at["made"] - made) + WORK_A_ROUTE
            if work <= 0 or len(self._better) == routes:
                return status

    def _after(self, status: int) -> int:
        if status == SOLVED:
            self._keep_route()
            return PAUSED
        if status == EXHAUSTED and self._better:
            return SOLVED
        if status == EXHAUSTED and self._next_bound() < NOTHING_CUT:
            self._note_infinite_h()
        if status == OVER_BUDGET and self._better:
            self._reason = Text(
                "Budget reached: stopped at the node limit of {budget:,}. "
                "The best route so far costs {cost}, but a better one may exist.",
                budget=self.rules.budget,
                cost=self._better[-1].cost,
            )
        return status

    def _keep_route(self) -> None:
        """Only the end of the path is copied: the part that has changed since the last route."""
        frames = self._path.frames[1 : self._at["top"] + 1]
        if len(frames) > len(self._best):
            self._best = grown(self._best, 2 * len(frames), self._best_length)
        kept, self._best_length = frames["kept"], len(frames)
        same = bisect_left(kept, True, key=not_)
        self._best[same : len(frames)], kept[same:] = frames[same:], True
        self._at["best"] = cost = int(frames["g"][-1])
        step, goal = int(self.record.tally["expanded"]), int(frames["node"][-1])
        self._better.append(BetterRoute(step, cost / self.problem.unit, goal))

    def _route(self) -> Route:
        return route_along(self._best[: self._best_length])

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
        if status != EXHAUSTED or self._better or self._next_bound() >= INFINITY:
            return super()._after(status)
        self._cut_off = True
        self._reason = Text(
            "Cut off: no route was found under the bound of {bound:,}, but one may still exist.",
            bound=self.settings.bound,
        )
        return OVER_BUDGET

    def _keep_route(self) -> None:
        super()._keep_route()
        self._at["bound"] = self._bound_under(int(self._at["best"]))

    def _bound_under(self, cost: int) -> int:
        """The loop cuts what is over its bound, and here an f that ties must be cut as well."""
        least_tie = self._below(self.order.key(cost, 0, 0)) + 1
        return self._below(least_tie)

    def _below(self, key: int) -> int:
        """The greatest key that is less than this one on paper."""
        if not self.order.unit:
            return key - 1
        return bisect_left(range(key), True, key=lambda k: not above(key, k, self.order.unit)) - 1
