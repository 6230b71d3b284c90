"""C*, the cost of the best route."""

import weakref

from explorer.progress import Progress, unwatched
from explorer.search.algorithms import ALGORITHMS
from explorer.search.problem import Problem
from explorer.search.run import Outcome, Route, Run
from explorer.search.solver import search

_known: weakref.WeakKeyDictionary[Problem, Route | None] = weakref.WeakKeyDictionary()


def promises_optimum(run: Run) -> bool:
    """Whether theory alone says that the run's route is the best."""
    settings = run.settings
    return (
        ALGORITHMS[settings.algorithm].minds_cost
        and settings.weight <= 1
        and settings.heuristic in (*run.problem.admissible, "perfect")
        and settings.goal_test == "expansion"
        and bool(settings.reopen)
    )


def best_route(run: Run, progress: Progress = unwatched) -> Route | None:
    """A best route for the run's problem; None if there is none, or it is out of reach."""
    problem = run.problem
    if run.route is not None and promises_optimum(run):
        return run.route
    if problem not in _known:
        tries = (search(problem, settings, progress) for settings in problem.references())
        _known[problem] = next((t.route for t in tries if t.outcome is not Outcome.LIMIT), None)
    return _known[problem]
