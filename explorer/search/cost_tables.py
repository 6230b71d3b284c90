"""Tables of the true cost between every state of a map and a few chosen ones.

They depend on the map alone, so they are kept while the start and the goals move.
"""

import threading
import weakref
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.problem import INFINITY, Problem
from explorer.search.run import Outcome
from explorer.search.true_costs import expand_all

MEGABYTES = 512
"""The most that a table may take. Older tables are forgotten to keep all of them within it."""
MOST_KEPT = 16


class CostTable(NamedTuple):
    ends: tuple[int, ...]
    costs: Int64s
    """By [state, column]. First a column for each end, with the cost of going there.

    A second set of columns may follow, with minus the cost of coming from each.
    """


_kept: dict[tuple[Hashable, Hashable], CostTable] = {}
"""By map and name, the oldest first."""
_building = threading.Lock()


def most_columns(states: int) -> int:
    return (MEGABYTES << 20) // (8 * states)


def kept_table(problem: Problem, name: Hashable) -> CostTable | None:
    """It never waits, and so the window may ask."""
    return _kept.get(_key(problem, name))


def table_of(
    problem: Problem, name: Hashable, build: Callable[[], CostTable], progress: Progress
) -> CostTable:
    """The map's table of this name, which is built only if it is not kept."""
    if table := kept_table(problem, name):
        return table
    while not _building.acquire(timeout=0.05):
        progress(0.0)
    try:
        key = _key(problem, name)
        if not (table := _kept.get(key)):
            table = _kept[key] = build()
            weakref.finalize(problem.map_key[0], _kept.pop, key, None)
            _forget_old()
        return table
    finally:
        _building.release()


def table_for(
    problem: Problem, ends: Sequence[int], both_ways: bool, progress: Progress
) -> CostTable:
    def build() -> CostTable:
        costs = empty_costs(problem, len(ends) * (1 + both_ways))
        known = _known_columns(problem)
        for column in range(costs.shape[1]):
            leaving, end = column >= len(ends), ends[column % len(ends)]
            if (end, leaving) in known:
                costs[:, column] = known[end, leaving]
            else:
                found = costs_at(problem, end, leaving, part(progress, column, costs.shape[1]))
                costs[:, column] = -found if leaving else found
        return CostTable(tuple(ends), costs)

    return table_of(problem, (tuple(ends), both_ways), build, progress)


def empty_costs(problem: Problem, columns: int) -> Int64s:
    assert problem.state_bound
    return np.empty((problem.state_bound, columns), np.int64)


def costs_at(problem: Problem, end: int, leaving: bool, progress: Progress) -> Int64s:
    """By state, the cost of going to the end or, with `leaving`, of coming from it."""
    assert problem.state_bound
    run = expand_all(problem, "ucs", not leaving, 1 << 30, progress, end).snapshot()
    if run.outcome is Outcome.LIMIT:
        raise InputError(run.message_text)
    costs, nodes = np.full(problem.state_bound, INFINITY), run.record.taken[1:]
    costs[run.record.state[nodes]] = run.record.g[nodes]
    return costs


def part(progress: Progress, done: int, parts: int) -> Progress:
    return lambda share: progress((done + share) / parts)


def _key(problem: Problem, name: Hashable) -> tuple[Hashable, Hashable]:
    holder, rules = problem.map_key
    return (id(holder), rules), name


def _known_columns(problem: Problem) -> dict[tuple[int, bool], Int64s]:
    """So that one more end costs one more search."""
    here = _key(problem, None)[0]
    return {
        (ends[column % len(ends)], column >= len(ends)): costs[:, column]
        for key, (ends, costs) in _kept.copy().items()
        if key[0] == here
        for column in range(costs.shape[1])
    }


def _forget_old() -> None:
    total = 0
    for count, (key, table) in enumerate(reversed(_kept.copy().items()), 1):
        total += table.costs.nbytes
        if count > 1 and (total > MEGABYTES << 20 or count > MOST_KEPT):
            _kept.pop(key, None)
