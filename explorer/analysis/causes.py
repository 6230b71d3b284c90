"""What made a run miss the best route, found by searching again without each possible cause."""

from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from explorer.analysis.costs import CostedRoute, with_costs
from explorer.progress import Progress
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve
from explorer.search.problem import Problem
from explorer.search.rounding import costs_more
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.text import Text

COMPARISON_BUDGET = 2_000_000
"""The most nodes that a search made only for comparison may keep, in an unbounded space."""
ALLOW_CYCLES = "parent", "none"


class Cause(StrEnum):
    OVERESTIMATE = "overestimate"
    GOAL_TEST = "goal-test"
    NO_REOPENING = "no-reopening"
    IGNORES_COST = "ignores-cost"
    BUDGET = "budget"
    REPEATED_STATES = "repeated-states"
    DEPTH_LIMIT = "depth-limit"
    BOUND = "bound"
    BEAM_WIDTH = "beam-width"
    LOCAL_MINIMUM = "local-minimum"
    PLATEAU = "plateau"


class Blame(NamedTuple):
    cause: Cause
    state: int
    """NO_STATE where a setting is to blame, and no node shows it."""
    node: int
    """Its row in the record, or NO_NODE."""
    best: CostedRoute
    """The best route that the text refers to."""
    text: Text
    also: tuple[Cause, ...] = ()
    """The other causes, where removing this one alone is not enough."""
    plateau: tuple[int, ...] = ()
    """The other states to mark."""


class Fix(NamedTuple):
    causes: tuple[Cause, ...]
    """Without all of these the search succeeds. The one to explain comes first."""
    best: CostedRoute
    """The best route that it then finds."""


def with_comparison_budget(problem: Problem, settings: Settings) -> Settings:
    """Settings for a search made only for comparison, which must not fill the memory."""
    if problem.state_bound:
        return settings
    algorithm = ALGORITHMS[settings.algorithm]
    most = COMPARISON_BUDGET * (25 if algorithm.forgets and algorithm.informed else 1)
    return settings.replace(max_nodes=min(settings.max_nodes or most, most))


def smallest_fix(
    run: Run, best: CostedRoute, overestimates: bool, progress: Progress
) -> Fix | None:
    """For a search that uses cost: the fewest settings to change, with h as the last resort."""
    settings, candidates = run.settings, []
    if settings.goal_test == "generation":
        candidates.append(Cause.GOAL_TEST)
    remembers = settings.duplicates == "all" and not run.algorithm.forgets
    if remembers and not settings.reopen:
        candidates.append(Cause.NO_REOPENING)
    tries = [some for size in range(3) for some in combinations(candidates, size)]
    tries += [(Cause.OVERESTIMATE, *some) for some in tries] * overestimates
    for causes in tries[1:]:
        again = search(run.problem, _without(run, causes), progress)
        if _matches(again, best):
            return Fix(causes, with_costs(run.problem, again.route_states))
        # The search that found `best` had none of these causes, and replaces a long rerun.
        # Its h is consistent, so reopening played no part in it.
        removed = {*causes, Cause.NO_REOPENING} if Cause.OVERESTIMATE in causes else {*causes}
        every = {*candidates, *[Cause.OVERESTIMATE] * overestimates}
        if again.outcome is Outcome.LIMIT and removed >= every:
            return _past_cycles(run, causes, best, progress) or Fix(causes, best)
    return None


def _matches(run: Run, best: CostedRoute) -> bool:
    return run.route is not None and not costs_more(run.problem, run.route.cost, best.cost)


def _past_cycles(
    run: Run, causes: tuple[Cause, ...], best: CostedRoute, progress: Progress
) -> Fix | None:
    """Without its causes, a search that allows cycles may go round one for ever."""
    if run.settings.duplicates not in ALLOW_CYCLES:
        return None
    causes = (*causes, Cause.REPEATED_STATES)
    again = search(run.problem, _without(run, causes), progress)
    if not _matches(again, best):
        return None
    return Fix(causes, with_costs(run.problem, again.route_states))


def _without(run: Run, causes: tuple[Cause, ...]) -> Settings:
    changes: dict[Cause, dict[str, object]] = {
        Cause.GOAL_TEST: {"goal_test": "expansion"},
        Cause.NO_REOPENING: {"reopen": True},
        Cause.REPEATED_STATES: {"duplicates": "all", "reopen": True},
        Cause.OVERESTIMATE: {
            "weight": min(run.settings.weight, 1.0),
            "heuristic": run.problem.references()[0].heuristic,
        },
    }
    settings = run.settings.replace(max_nodes=100_000 + 4 * run.generated)
    for cause in causes:
        settings = settings.replace(**changes[cause])
    return settings


def finished_rerun(run: Run, progress: Progress) -> tuple[Cause, Run] | None:
    """For a run that met its budget: the one change with which it finds a route, and that run."""
    problem, settings = run.problem, run.settings
    usual = resolve(problem, settings.replace(max_nodes=None))
    larger = with_comparison_budget(problem, usual)
    if problem.is_map and settings.duplicates in ALLOW_CYCLES:
        # Round a cycle of cost 0, the path itself grows until it fills the memory.
        larger = larger.replace(max_nodes=min(usual.max_nodes or 0, COMPARISON_BUDGET))
    tries = []
    if (larger.max_nodes or 0) > (settings.max_nodes or 0):
        tries.append((Cause.BUDGET, larger))
    if resolve(problem, settings.replace(duplicates="all")).duplicates != settings.duplicates:
        remembering = with_comparison_budget(problem, settings)
        tries.append((Cause.REPEATED_STATES, remembering.replace(duplicates="all")))
    reruns = ((cause, search(problem, changed, progress)) for cause, changed in tries)
    return next(((cause, again) for cause, again in reruns if again.route is not None), None)
