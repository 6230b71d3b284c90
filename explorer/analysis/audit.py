"""Is a heuristic admissible? Is it consistent? Does it dominate another?"""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple, cast

import numpy as np

from explorer.analysis.known_costs import KnownCosts, known_costs, places
from explorer.compiled import MANY, compiled, inline, kernel
from explorer.compiled.arrays import Bools, Floats, Int32s, Int64s, Ints, Rows
from explorer.progress import Progress, unwatched
from explorer.search import queries
from explorer.search.choices import heuristics, resolve
from explorer.search.problem import INFINITY, MOVE, NO_STATE, Heuristic, Problem, Space
from explorer.search.rounding import exceeds
from explorer.search.settings import Settings
from explorer.search.solver import build_heuristic
from explorer.text import DECIMALS, Text, decimals_apart, number

SLICE = 1 << 14
LISTED = 200


class Violation(NamedTuple):
    state: int
    successor: int | None
    """The far end of an inconsistent move; None for an overestimate."""
    where: str
    fault: str

    def __str__(self) -> str:
        return f"{self.where}: {self.fault}"


@dataclass(frozen=True, eq=False)
class Audit:
    """Arrays run beside `known.states`."""

    problem: Problem
    heuristic: str
    weight: float
    known: KnownCosts
    estimates: Int64s
    """Unweighted, in the problem's units."""
    over: Bools
    broken: Int32s
    """How many of the state's moves are inconsistent."""
    listed_moves: tuple[Violation, ...]
    decimals: int = DECIMALS
    """The fewest with which a violation is written."""

    @property
    def states(self) -> int:
        return len(self.known.states)

    @property
    def exhaustive(self) -> bool:
        return self.known.exhaustive

    @cached_property
    def overestimates(self) -> int:
        return int(np.count_nonzero(self.over))

    @cached_property
    def inconsistent_moves(self) -> int:
        return int(self.broken.sum())

    @property
    def violations(self) -> int:
        return self.overestimates + self.inconsistent_moves

    @property
    def admissible(self) -> bool | None:
        """None where a sample shows no fault, which proves nothing."""
        return False if self.overestimates else self.exhaustive or None

    @property
    def consistent(self) -> bool | None:
        return False if self.inconsistent_moves else self.admissible

    @cached_property
    def h(self) -> Floats:
        """With the weight."""
        return self.problem.as_costs(self.estimates, self.weight)

    @cached_property
    def h_star(self) -> Floats:
        return self.problem.as_costs(self.known.costs)

    @cached_property
    def slack(self) -> Floats:
        """h* − h: below 0 only at an overestimate, and infinite where no goal can be reached."""
        gap = self.h_star - np.where(np.isinf(self.h_star), 0, self.h)
        return np.where(self.over, gap, np.maximum(gap, 0))

    def places(self, states: Int64s) -> Ints:
        """Where states stand in the arrays, or -1."""
        return places(self.known.states, states)

    @property
    def title(self) -> Text:
        name = heuristics(self.problem)[self.heuristic]
        return name if self.weight == 1 else Text("{w} × {name}", w=self.weight, name=name)

    @cached_property
    def listed_overestimates(self) -> tuple[Violation, ...]:
        """The worst few, the worst first."""
        found = np.flatnonzero(self.over)
        worst = found[np.argsort(self.slack[found], kind="stable")[:LISTED]]
        return tuple(self._overestimate(place) for place in worst)

    def _overestimate(self, place: int) -> Violation:
        state = int(self.known.states[place])
        h, left = self.h[place], self.h_star[place]
        decimals = decimals_apart([h, left], self.decimals)
        fault = f"h = {number(h, decimals)} > h* = {number(left, decimals)}"
        return Violation(state, None, self.problem.label(state), fault)

    @property
    def admissibility(self) -> Text:
        if self.overestimates:
            return Text(
                "Not admissible: h > h* in {count:,} of {states:,} states.",
                count=self.overestimates,
                states=self.states,
            )
        if self.exhaustive:
            return Text("Admissible: h ≤ h* in every state.")
        return Text("No overestimate in the sample.")

    @property
    def consistency(self) -> Text:
        if self.inconsistent_moves:
            return Text(
                "Not consistent. Moves where h falls too far: {count:,}.",
                count=self.inconsistent_moves,
            )
        if self.overestimates:
            return Text("Not consistent: h is above 0 at a goal.")
        if self.exhaustive:
            return Text("Consistent: h(n) ≤ c + h(n′) on every move.")
        return Text("No inconsistent move in the sample.")


def audit(
    problem: Problem,
    heuristic: str | None = None,
    weight: float = 1.0,
    progress: Progress = unwatched,
    decimals: int = DECIMALS,
) -> Audit:
    """Check w·h in every state, or in a sample where there are too many."""
    settings = resolve(problem, Settings(heuristic=heuristic, weight=weight))
    name, weight, unit = str(settings.heuristic), settings.weight, float(problem.unit)
    if host := problem.host(name):
        return cast(
            "Audit",
            host.call(partial(audit, decimals=decimals), problem, name, weight, progress=progress),
        )
    estimator = build_heuristic(problem, name, False, lambda share: progress(share / 4))
    known = known_costs(problem, lambda share: progress(1 / 4 + share / 2))
    states, space = known.states, problem.space(settings)
    h, broken = np.empty(len(states), np.int64), np.zeros(len(states), np.int32)
    moves = np.empty(problem.branching, MOVE)
    for first in range(0, len(states), SLICE):
        progress((3 + first / len(states)) / 4)
        part = slice(first, first + SLICE)
        with compiled(when=len(states) > MANY):
            _check_moves(space, estimator, weight, unit, states[part], moves, h[part], broken[part])
    listed = [
        violation
        for place in np.flatnonzero(broken)[:LISTED]
        for violation in _broken_moves(
            problem, space, estimator, weight, int(states[place]), decimals
        )
    ]
    over = exceeds(weight, h, known.costs, unit)
    return Audit(problem, name, weight, known, h, over, broken, tuple(listed[:LISTED]), decimals)


@inline
def _falls_too_far(weight: float, h: int, next_h: int, cost: int, unit: float) -> bool:
    return next_h < INFINITY and bool(exceeds(weight, h - next_h, cost, unit))


@kernel
def _check_moves(
    space: Space,
    heuristic: Heuristic,
    weight: float,
    unit: float,
    states: Int64s,
    moves: Rows,
    h: Int64s,
    broken: Int32s,
) -> None:
    for index in range(len(states)):
        h[index] = here = heuristic.estimate(states[index])
        for move in moves[: space.successors(states[index], NO_STATE, moves)]:
            there = heuristic.estimate(move.state)
            broken[index] += _falls_too_far(weight, here, there, move.cost, unit)


def _broken_moves(
    problem: Problem, space: Space, heuristic: Heuristic, weight: float, state: int, least: int
) -> list[Violation]:
    moves = queries.successors(space, problem.branching, state)
    h, *next_hs = queries.estimates(heuristic, np.append(state, moves["state"])).tolist()

    def fault(cost: int, next_h: int) -> str:
        here, there = problem.as_costs(np.array([h, next_h]), weight).tolist()
        move = cost / problem.unit
        # Each of the three terms is rounded, so the gap must be wide enough for three more steps.
        decimals = (
            decimals_apart(np.linspace(move + there, here, 4), least) if here < np.inf else least
        )
        return "h = {} > {} + {}".format(*(number(each, decimals) for each in (here, move, there)))

    return [
        Violation(
            state,
            successor,
            f"{problem.label(state)} → {problem.label(successor)}",
            fault(cost, next_h),
        )
        for (successor, cost), next_h in zip(moves.tolist(), next_hs, strict=True)
        if _falls_too_far(weight, h, next_h, cost, float(problem.unit))
    ]
