"""h*, the true cost left, for every state: as a rule, by uniform cost back from the goals."""

import weakref
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from explorer.compiled import MANY, compilable, compiled
from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.best_first.driver import BestFirstDriver
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve
from explorer.search.problem import INFINITY, Problem
from explorer.search.run import Outcome
from explorer.search.settings import Settings
from explorer.search.structures.reached import Reached


@compilable
class TrueCosts(NamedTuple):
    """The perfect heuristic. A state that cannot reach a goal gets INFINITY."""

    table: Reached
    states: Int64s
    """Every state that can reach a goal; some stand twice, the later with the true cost."""
    costs: Int64s

    def estimate(self, state: int) -> int:
        row = self.table.find(self.states, state)
        return INFINITY if row < 0 else int(self.costs[row])


@compilable
class SortedCosts(NamedTuple):
    """The same, for states that stand once each and in rising order."""

    states: Int64s
    costs: Int64s

    def estimate(self, state: int) -> int:
        low, high = 0, len(self.states) - 1
        while low < high:
            middle = (low + high) >> 1
            if self.states[middle] < state:
                low = middle + 1
            else:
                high = middle
        return int(self.costs[low]) if self.states[low] == state else INFINITY


Costs = TrueCosts | SortedCosts
_known: weakref.WeakKeyDictionary[Problem, dict[bool, Costs]] = weakref.WeakKeyDictionary()


def true_costs(problem: Problem, backward: bool = False, progress: Progress = unwatched) -> Costs:
    """The cost to a goal, or with `backward` the cost from the start. See `has_true_costs`."""
    if problem not in _known:
        _known.clear()  # Undo keeps old problems alive, and must not keep a table for each.
    known = _known.setdefault(problem, {})
    if backward not in known:
        if layers := problem.layers(backward):
            known[backward] = _from_layers(problem, layers, progress)
        else:
            known[backward] = _by_search(problem, backward, progress)
    return known[backward]


def _from_layers(problem: Problem, layers: Iterator[Int64s], progress: Progress) -> SortedCosts:
    found = []
    for layer in layers:
        found.append(layer)
        progress(sum(map(len, found)) / (problem.state_count or 1))
    states = np.concatenate(found)
    costs = np.repeat(np.arange(len(found)) * problem.unit, list(map(len, found)))
    order = np.argsort(states, kind="stable")
    return SortedCosts(states[order], costs[order])


def _by_search(problem: Problem, backward: bool, progress: Progress) -> TrueCosts:
    driver = expand_all(problem, "ucs", not backward, 1 << 30, progress)
    run = driver.snapshot()
    if run.outcome is Outcome.LIMIT:
        raise InputError(run.message_text)
    return TrueCosts(driver.sides[0].reached, run.record.state, run.record.g)


def expand_all(
    problem: Problem,
    algorithm: str,
    backward: bool,
    most: int,
    progress: Progress,
    root: int | None = None,
) -> BestFirstDriver:
    """Run a blind best-first search with no goal test, until it ends or has `most` nodes.

    It begins at `root`, or else at the start or the goals.
    """
    zero = problem.heuristic("zero", backward, progress)
    settings = resolve(problem, Settings(algorithm=algorithm, max_nodes=most))
    ahead, behind = (None, zero) if backward else (zero, None)
    driver = BestFirstDriver(problem, ALGORITHMS[algorithm], settings, ahead, behind, root)
    driver.rules = driver.rules._replace(test_taken=False)
    with compiled(when=min(most, problem.state_count or 0) > MANY):
        while driver.advance():
            progress(min(1.0, driver.record.tally.nodes / min(most, problem.state_count or most)))
    return driver
