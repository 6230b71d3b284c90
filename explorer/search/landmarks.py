"""Landmarks (Goldberg and Harrelson): an h from true costs and the triangle inequality.

For any landmark L, d(n, G) ≥ d(n, L) − d(G, L) and d(n, G) ≥ d(L, G) − d(L, n). In a CostTable
each is the difference between two rows of one column, and h is the greatest such difference.
"""

import itertools
import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from explorer.compiled import inline, unsigned_indices
from explorer.compiled.arrays import Int64s, Ints
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search import cost_tables
from explorer.search.cost_tables import CostTable, costs_at, part
from explorer.search.problem import INFINITY, Problem
from explorer.search.run import Run
from explorer.text import Text, number

MAX_LANDMARKS, MOST_PLACED = 32, 16
"""By hand, and by the program."""
PROBES, TRIAL_PAIRS = 8, 3000
FAR = INFINITY // 2
"""More than any route costs."""
NO_TABLE: Int64s = np.empty((0, 0), np.int64)
PLACED = "landmarks"
FORWARD, BACKWARD, BOTH = 1, -1, 0
"""The sign with which a difference counts. Where costs are the same both ways, either does."""


@inline
@unsigned_indices
def landmark_bound(costs: Int64s, targets: Int64s, sign: int, state: int) -> int:
    """The least, over the targets, of the best bound that any landmark gives."""
    least = INFINITY
    for target in targets:
        best = 0
        for column in range(costs.shape[1]):
            gap = costs[state, column] - costs[target, column]
            best = max(best, gap * sign if sign else abs(gap))
        least = min(least, best)
    return int(least) if least < FAR else INFINITY


def check_count(count: int) -> None:
    if count > MAX_LANDMARKS:
        raise InputError(Text("A map may have at most {most} landmarks.", most=MAX_LANDMARKS))


def landmark_costs(problem: Problem, backward: bool, progress: Progress) -> tuple[Int64s, int]:
    """The `costs` and the `sign` for `landmark_bound`."""
    both_ways, by_hand = not problem.symmetric, problem.landmark_states
    most = cost_tables.most_columns(problem.state_bound or 1) // (1 + both_ways)
    if max(1, len(by_hand)) > most:
        raise InputError(
            Text(
                "The tables of the landmarks may take {size} MB. On this map that allows {most}.",
                size=cost_tables.MEGABYTES,
                most=most,
            )
        )
    if by_hand:
        table = cost_tables.table_for(problem, by_hand, both_ways, progress)
    else:
        table = cost_tables.table_of(
            problem, PLACED, lambda: _place(problem, most, progress), progress
        )
    return table.costs, (BACKWARD if backward else FORWARD) if both_ways else BOTH


def kept_landmarks(problem: Problem) -> CostTable | None:
    """The table, if a search has built it."""
    by_hand = tuple(problem.landmark_states)
    return cost_tables.kept_table(problem, (by_hand, not problem.symmetric) if by_hand else PLACED)


def landmarks_of(run: Run) -> Sequence[int]:
    """The program's own are known only once their tables have been built."""
    if run.settings.heuristic != "landmarks":
        return ()
    table = kept_landmarks(run.problem)
    return table.ends if table else run.problem.landmark_states


def _place(problem: Problem, most: int, progress: Progress) -> CostTable:
    """Spread out twice as many candidates as are wanted, and keep those that help the most."""
    count = min(most, MOST_PLACED, max(2, math.isqrt(problem.state_count or 0) // 3))
    wanted, ways = min(most, 2 * count), range(1 if problem.symmetric else 2)
    searches = wanted * len(ways) + 1
    apart = _large_regions(problem, count, part(progress, 0, searches))
    pairs = np.random.default_rng(0).choice(np.flatnonzero(apart >= 0), (2, TRIAL_PAIRS))
    columns: dict[int, list[Int64s]] = {}
    while len(columns) < wanted and apart.max() > 0:
        end, before = int(apart.argmax()), 1 + len(columns) * len(ways)
        columns[end] = []
        for way in ways:
            found = costs_at(problem, end, bool(way), part(progress, before + way, searches))
            np.minimum(apart, found, out=apart)
            columns[end].append(-found if way else found)
    ends = _most_helpful(columns, pairs, count)
    costs = cost_tables.empty_costs(problem, len(ends) * len(ways))
    for index, (way, end) in enumerate(itertools.product(ways, ends)):
        progress(1.0)
        costs[:, index] = columns[end][way]
    return CostTable(ends, costs)


def _most_helpful(columns: dict[int, list[Int64s]], pairs: Ints, count: int) -> tuple[int, ...]:
    """One at a time, the candidate that most raises h between the trial pairs of states."""
    bounds, chosen, h = {}, list[int](), np.zeros(pairs.shape[1])
    for end, own in columns.items():
        gaps = np.array([column[pairs[0]] - column[pairs[1]] for column in own], float)
        bound = abs(gaps[0]) if len(own) == 1 else gaps.max(axis=0)
        bounds[end] = np.where(bound < FAR, bound, 0)
    while bounds and len(chosen) < count:
        chosen.append(max(bounds, key=lambda end: np.maximum(bounds[end], h).sum()))
        h = np.maximum(bounds.pop(chosen[-1]), h)
    return tuple(chosen)


def _large_regions(problem: Problem, count: int, progress: Progress) -> Int64s:
    """By state: in a region that deserves a landmark, FAR and its cost from a probe there.

    Islands and one-way dead ends get less: they are the farthest, and the least use.
    """
    unseen, rng = problem.listed_states(), random.Random(0)
    assert unseen is not None and problem.state_bound
    apart, least = np.full(problem.state_bound, -1), len(unseen) / (2 * count)
    for probe in range(PROBES):
        if len(unseen) < least:
            break
        state, done = int(unseen[rng.randrange(len(unseen))]), part(progress, probe, PROBES)
        costs = costs_at(problem, state, True, done)[unseen]
        if not problem.symmetric:
            costs = np.maximum(costs, costs_at(problem, state, False, done)[unseen])
        joined = costs < INFINITY
        if np.count_nonzero(joined) >= least:
            apart[unseen[joined]] = FAR + costs[joined]
        unseen = unseen[~joined]
    if apart.max() < 0:  # There are only small regions, as in a graph with no cycle.
        apart[problem.listed_states()] = FAR
    return apart


class Triangle(NamedTuple):
    """The inequality that gives a state its h. Costs are in ordinary numbers."""

    state: int
    target: int
    landmark: int
    name: str
    """Of the landmark."""
    state_side: float
    target_side: float
    h: float
    inequality: str

    def lines(self, decimals: int) -> list[str]:
        sides = self.state_side, self.target_side
        longer, shorter = (number(side, decimals) for side in (max(sides), min(sides)))
        return [self.inequality, f"h = {longer} − {shorter} = {number(self.h, decimals)}"]


def landmark_name(index: int) -> str:
    return f"L{index + 1}"


def triangle(problem: Problem, table: CostTable, state: int, backward: bool) -> Triangle | None:
    """None where no landmark gives a bound, as on an island that has none."""
    costs, count = table.costs, len(table.ends)
    targets = np.array([problem.start_state] if backward else problem.goal_states)
    gaps = (costs[state] - costs[targets]) * (BACKWARD if backward else FORWARD)
    bounds = abs(gaps) if costs.shape[1] == count else gaps
    nearest = int(bounds.max(axis=1).clip(0).argmin())
    target, column = int(targets[nearest]), int(bounds[nearest].argmax())
    sides = problem.as_costs(abs(costs[[state, target], column])).tolist()
    if bounds[nearest, column] < 0 or min(sides) == np.inf:
        return None
    h, name = abs(sides[0] - sides[1]), landmark_name(column % count)
    a, b = ("S", "n") if backward else ("n", "G")
    towards = column < count and gaps[nearest, column] >= 0
    bound = f"d({a}, {name}) − d({b}, {name})" if towards else f"d({name}, {b}) − d({name}, {a})"
    landmark = table.ends[column % count]
    return Triangle(state, target, landmark, name, sides[0], sides[1], h, f"d({a}, {b}) ≥ {bound}")
