"""Runs searches: the one that was asked for, and those that find C*, the cost of the best route.

The two belong together, since every run can say whether it is optimal.
"""

import contextlib
import weakref
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple, Protocol, cast

from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import check, has_true_costs, resolve
from explorer.search.driver import MOST_WORK, Driver
from explorer.search.problem import Heuristic, Problem
from explorer.search.queries import RemoteHeuristic, estimates
from explorer.search.rounding import costs_more
from explorer.search.run import Outcome, Route, Run
from explorer.search.settings import Settings
from explorer.search.structures.record import empty_record
from explorer.search.true_costs import true_costs

SINGLE_STEPS = 100
BRIEF_BUDGET = 200_000


class SearchHost(Protocol):
    """What a problem's Host does beyond single calls."""

    def snapshots(
        self, problem: Problem, settings: Settings, progress: Progress
    ) -> Iterator[Run]: ...


def search(problem: Problem, settings: Settings, progress: Progress = unwatched) -> Run:
    """Search to the end."""
    check(problem, settings)
    heuristic = ALGORITHMS[settings.algorithm].heuristic_used(problem, settings)
    if (
        problem.host(heuristic)
        or problem.own_search(settings.algorithm)
        or problem.why_unsolvable()
    ):
        return deque(snapshots(problem, settings, progress), maxlen=1)[0]
    return _start(problem, settings, heuristic, progress).finish(progress, is_optimal)


def snapshots(problem: Problem, settings: Settings, progress: Progress) -> Iterator[Run]:
    """Yield the run as it grows, and last the whole. `progress` follows the heuristic's build."""
    heuristic = str(resolve(problem, settings).heuristic)
    if own := problem.own_search(settings.algorithm):
        yield from own.snapshots(problem, resolve(problem, settings), progress)
    elif host := problem.host(heuristic):
        yield from cast("SearchHost", host).snapshots(problem, settings, progress)
    elif reason := problem.why_unsolvable():
        yield replace(unstarted(problem, settings), outcome=Outcome.NO_PATH, reason=reason)
    else:
        driver = _start(problem, settings, heuristic, progress)
        # A user's code may fail or hang at any call, and the steps before that should be seen.
        users = problem.usual_budget or problem.own_heuristic(heuristic)
        for most in chain([1] * SINGLE_STEPS if users else [], repeat(MOST_WORK)):
            unfinished = driver.advance(most)
            yield driver.snapshot(is_optimal)
            if not unfinished:
                return


def build_heuristic(
    problem: Problem, name: str, backward: bool = False, progress: Progress = unwatched
) -> Heuristic:
    if host := problem.host(name):
        return RemoteHeuristic(
            partial(host.call, _estimates, problem, name, backward, progress=progress)
        )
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


def _start(problem: Problem, settings: Settings, heuristic: str, progress: Progress) -> Driver:
    build = partial(build_heuristic, problem, heuristic, progress=progress)
    return ALGORITHMS[settings.algorithm].start(problem, settings, build, progress)


class Optimum(NamedTuple):
    route: Route | None
    known: bool
    """If so, and there is no route here, then there is none at all."""


UNKNOWN = Optimum(None, False)
_searched: weakref.WeakKeyDictionary[Problem, Optimum] = weakref.WeakKeyDictionary()
_guaranteed: weakref.WeakKeyDictionary[Problem, Optimum] = weakref.WeakKeyDictionary()


def guarantees_optimum(run: Run) -> bool:
    """Whether theory alone says that the run's route is the best."""
    settings = run.settings
    return (
        run.algorithm.exhaustive
        and run.algorithm.uses_cost
        and settings.weight <= 1
        and run.problem.never_overestimates(settings.heuristic)
        and settings.goal_test == "expansion"
        and bool(settings.reopen)
    )


def note_optima(runs: Iterable[Run]) -> None:
    """Remember the routes that are sure to be optimal, to check other runs of their problem."""
    for run in runs:
        if run.route is not None and guarantees_optimum(run):
            _guaranteed[run.problem] = Optimum(run.route._replace(states=run.route_states), True)


def optimum(run: Run, progress: Progress = unwatched) -> Optimum:
    """A best route for the run's problem, or that there is none, as far as that can be learnt."""
    problem = run.problem
    note_optima([run])
    if run.route is not None and guarantees_optimum(run):
        return _guaranteed[problem]
    if run.proves_no_route:
        return Optimum(None, True)
    if run.outcome is Outcome.LIMIT and not has_true_costs(problem):
        found = _searched.get(problem) or _brief_search(problem, progress)
    else:
        found = _searched[problem] = _searched.get(problem) or _full_search(problem, progress)
    return found if found.known else _guaranteed.get(problem, UNKNOWN)


def best_route(problem: Problem, progress: Progress = unwatched) -> Route | None:
    """None if there is no route, or the optimum is out of reach."""
    return optimum(unstarted(problem, Settings()), progress).route


def is_optimal(run: Run, progress: Progress = unwatched) -> bool | None:
    """None where there is no route, or the optimum is out of reach."""
    if run.route is None:
        return None
    if run.algorithm.any_angle:
        return is_shortest(run, best_route(run.problem.by_length(), progress))
    best = (_guaranteed.get(run.problem) or optimum(run, progress)).route
    return None if best is None else not costs_more(run.problem, run.route.cost, best.cost)


def is_shortest(run: Run, by_moves: Route | None) -> bool | None:
    """For a route at any angle. The best route by moves can show that it is not, and no more."""
    assert run.route is not None
    problem, (states, cost, _) = run.problem, run.route
    lines = problem.lines_of_sight()
    straight = min(lines.cost(int(states[0]), goal) for goal in problem.goal_states)
    if not costs_more(problem, cost, straight):
        return True
    return False if by_moves and costs_more(problem, cost, by_moves.cost) else None


def _full_search(problem: Problem, progress: Progress) -> Optimum:
    tries = (_optimum_of(search(problem, settings, progress)) for settings in problem.references())
    return next((found for found in tries if found.known), UNKNOWN)


def _brief_search(problem: Problem, progress: Progress) -> Optimum:
    """The budget may have been set because the problem is endless, or its code fails farther on."""
    with contextlib.suppress(InputError):
        brief = problem.references()[0].replace(max_nodes=BRIEF_BUDGET)
        return _optimum_of(search(problem, brief, progress))
    return UNKNOWN


def _optimum_of(reference: Run) -> Optimum:
    return Optimum(reference.route, reference.outcome is not Outcome.LIMIT)
