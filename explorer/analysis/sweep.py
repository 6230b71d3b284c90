"""What each weight w costs in the route and saves in work, on one problem."""

from collections.abc import Sequence
from typing import NamedTuple

from explorer.analysis.causes import with_comparison_budget
from explorer.errors import InputError
from explorer.parallel import on_all_cores
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve
from explorer.search.problem import Problem
from explorer.search.rounding import costs_more
from explorer.search.settings import Settings
from explorer.search.solver import best_route, build_heuristic, search
from explorer.text import Text

WEIGHTS = (0.0, 0.5, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0)


class SweepPoint(NamedTuple):
    weight: float
    outcome: str
    expanded: int
    cost: float | None
    optimum: float | None
    ratio: float | None
    """The cost over the optimum."""


def sweep_settings(settings: Settings) -> Settings:
    """What the searches of a sweep share. A* replaces an algorithm that has no weight or no C*."""
    algorithm = ALGORITHMS[settings.algorithm]
    weighted = algorithm.weighted and not algorithm.any_angle
    return settings.replace(algorithm=settings.algorithm if weighted else "astar", weight=1.0)


def sweep(
    problem: Problem,
    settings: Settings | None = None,
    weights: Sequence[float] = WEIGHTS,
    progress: Progress = unwatched,
) -> list[SweepPoint]:
    """Search once for each weight."""
    settings = settings or Settings()
    resolve(problem, settings)
    if not weights:
        raise InputError(Text("A sweep needs at least one weight."))
    settings = sweep_settings(settings)
    if settings.max_nodes is None:
        settings = with_comparison_budget(problem, settings)
    searches = [resolve(problem, settings.replace(weight=w)) for w in sorted(set(weights))]
    # Built here, a table is not built by every thread at once.
    build_heuristic(problem, str(searches[0].heuristic), False, lambda _: progress(0))
    best = best_route(problem, lambda _: progress(0))

    def measure(each: Settings, check: Progress) -> SweepPoint:
        run = search(problem, each, check)
        optimum = ratio = None
        if best is not None:
            optimum = best.cost / problem.unit
            if run.route is not None and best.cost:
                worse = costs_more(problem, run.route.cost, best.cost)
                ratio = run.route.cost / best.cost if worse else 1.0
        return SweepPoint(each.weight, str(run.outcome), run.expanded, run.cost, optimum, ratio)

    # A problem that runs forwards only is a user's Python, which may not expect threads.
    return on_all_cores(measure, searches, progress, workers=None if problem.reversible else 1)
