"""Starts a search: checks the settings, builds the heuristic, and asks the algorithm."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from typing import Protocol, cast

from explorer.compiled.arrays import Int64s
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve
from explorer.search.driver import MOST_WORK, Driver
from explorer.search.problem import Heuristic, Problem
from explorer.search.queries import Fetched, estimates
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.structures.record import empty_record
from explorer.search.true_costs import true_costs

SINGLE_STEPS = 100


class SearchHost(Protocol):
    """What a problem's Host does beyond single calls."""

    def snapshots(
        self, problem: Problem, settings: Settings, progress: Progress
    ) -> Iterator[Run]: ...


def search(problem: Problem, settings: Settings, progress: Progress = unwatched) -> Run:
    """Search to the end."""
    if problem.host(resolve(problem, settings).heuristic):
        return deque(snapshots(problem, settings, progress), maxlen=1)[0]
    started = _start(problem, settings, progress)
    return started if isinstance(started, Run) else started.finish(progress)


def snapshots(problem: Problem, settings: Settings, progress: Progress) -> Iterator[Run]:
    """Yield the run as it grows, and last the whole. `progress` follows the heuristic's build."""
    heuristic = resolve(problem, settings).heuristic
    if host := problem.host(heuristic):
        yield from cast("SearchHost", host).snapshots(problem, settings, progress)
        return
    started = _start(problem, settings, progress)
    if isinstance(started, Run):
        yield started
        return
    # A user's code may fail or hang at any call, and the steps before that should be seen.
    users = problem.usual_budget or problem.own_heuristic(heuristic)
    for most in chain([1] * SINGLE_STEPS if users else [], repeat(MOST_WORK)):
        if not started.advance(most):
            break
        yield started.snapshot()
    yield started.snapshot()


def build_heuristic(
    problem: Problem, name: str, backward: bool = False, progress: Progress = unwatched
) -> Heuristic:
    if host := problem.host(name):
        return Fetched(partial(host.call, _estimates, problem, name, backward, progress=progress))
    if own := problem.own_heuristic(name):
        return own.build(problem, backward)
    if name == "perfect":
        return true_costs(problem, backward, progress)
    return problem.heuristic(name, backward, progress)


def unstarted(problem: Problem, settings: Settings) -> Run:
    """A run with no nodes yet, for a view to show while the real one is on its way."""
    settings = resolve(problem, settings)
    return Run(problem, ALGORITHMS[settings.algorithm], settings, empty_record(), Outcome.RUNNING)


def _estimates(
    problem: Problem, name: str, backward: bool, states: Int64s, progress: Progress
) -> Int64s:
    return estimates(build_heuristic(problem, name, backward, progress), states)


def _start(problem: Problem, settings: Settings, progress: Progress) -> Driver | Run:
    idle = unstarted(problem, settings)
    if reason := problem.why_unsolvable():
        return replace(idle, outcome=Outcome.NO_PATH, reason=reason)
    build = partial(build_heuristic, problem, str(idle.settings.heuristic), progress=progress)
    return ALGORITHMS[settings.algorithm].start(problem, settings, build, progress)
