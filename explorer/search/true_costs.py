"""h*, the true cost left, for every state: one uniform-cost search backwards from the goals."""

import weakref
from typing import NamedTuple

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


_known: weakref.WeakKeyDictionary[Problem, dict[bool, TrueCosts]] = weakref.WeakKeyDictionary()


def true_costs(
    problem: Problem, backward: bool = False, progress: Progress = unwatched
) -> TrueCosts:
    """The cost to a goal, or with `backward` the cost from the start. See `has_true_costs`."""
    if problem not in _known:
        _known.clear()  # Undo keeps old problems alive, and must not keep a table for each.
    known = _known.setdefault(problem, {})
    if backward not in known:
        driver = expand_all(problem, "ucs", not backward, 1 << 30, progress)
        run = driver.snapshot()
        if run.outcome is Outcome.LIMIT:
            raise InputError(run.message_text)
        known[backward] = TrueCosts(driver.sides[0].reached, run.record.state, run.record.g)
    return known[backward]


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
