"""C*, the cost of the best route."""

import contextlib
import weakref
from collections.abc import Iterable
from typing import NamedTuple

from explorer.errors import InputError
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.base import Algorithm
from explorer.search.choices import has_true_costs
from explorer.search.problem import Problem
from explorer.search.rounding import costs_more
from explorer.search.run import Outcome, Route, Run
from explorer.search.solver import search

BRIEF_BUDGET = 200_000


class Optimum(NamedTuple):
    route: Route | None
    known: bool
    """If so, and there is no route here, then there is none at all."""


UNKNOWN = Optimum(None, False)
_searched: weakref.WeakKeyDictionary[Problem, Optimum] = weakref.WeakKeyDictionary()
_promised: weakref.WeakKeyDictionary[Problem, Optimum] = weakref.WeakKeyDictionary()


def promises_optimum(run: Run) -> bool:
    """Whether theory alone says that the run's route is the best."""
    settings = run.settings
    return (
        isinstance(run.algorithm, Algorithm)  # Any other source may have made mistakes.
        and run.algorithm.minds_cost
        and settings.weight <= 1
        and run.problem.never_overestimates(settings.heuristic)
        and settings.goal_test == "expansion"
        and bool(settings.reopen)
    )


def note_optima(runs: Iterable[Run]) -> None:
    """Let the runs that promise the optimum serve in judging any other of their problem."""
    for run in runs:
        if run.route is not None and promises_optimum(run):
            _promised[run.problem] = Optimum(run.route._replace(states=run.route_states), True)


def optimum(run: Run, progress: Progress = unwatched) -> Optimum:
    """A best route for the run's problem, or that there is none, as far as that can be learnt."""
    problem = run.problem
    note_optima([run])
    if run.route is not None and promises_optimum(run):
        return _promised[problem]
    exhausted = run.reason is None and isinstance(run.algorithm, Algorithm)
    if run.outcome is Outcome.NO_PATH and (exhausted or problem.why_unsolvable()):
        return Optimum(None, True)
    if run.outcome is Outcome.LIMIT and not has_true_costs(problem):
        found = _searched.get(problem) or _brief_search(problem, progress)
    else:
        found = _searched[problem] = _searched.get(problem) or _full_search(problem, progress)
    return found if found.known else _promised.get(problem, UNKNOWN)


def best_route(run: Run, progress: Progress = unwatched) -> Route | None:
    """None if there is no route, or the optimum is out of reach."""
    return optimum(run, progress).route


def is_optimal(run: Run, progress: Progress = unwatched) -> bool | None:
    """None where there is no route, or the optimum is out of reach."""
    if run.route is None:
        return None
    best = (_promised.get(run.problem) or optimum(run, progress)).route
    return None if best is None else not costs_more(run.problem, run.route.cost, best.cost)


def _full_search(problem: Problem, progress: Progress) -> Optimum:
    tries = (_learnt(search(problem, settings, progress)) for settings in problem.references())
    return next((found for found in tries if found.known), UNKNOWN)


def _brief_search(problem: Problem, progress: Progress) -> Optimum:
    """The budget may have been set because the problem is endless, or its code fails farther on."""
    with contextlib.suppress(InputError):
        brief = problem.references()[0].replace(max_nodes=BRIEF_BUDGET)
        return _learnt(search(problem, brief, progress))
    return UNKNOWN


def _learnt(reference: Run) -> Optimum:
    return Optimum(reference.route, reference.outcome is not Outcome.LIMIT)
