"""Several searches of one problem, side by side."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from explorer.progress import Progress, unwatched
from explorer.search.rounding import costs_more
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import is_optimal, note_optima
from explorer.search.trace import lacks_map
from explorer.text import DECIMALS, decimals_apart

MOST = 4


def classic_four(heuristic: str | None = None) -> list[Settings]:
    """Uniform cost, greedy, A*, and A* with a weight of 3."""
    astar = Settings(heuristic=heuristic)
    others = [astar.replace(algorithm=name) for name in ("ucs", "greedy")]
    return [*others, astar, astar.replace(weight=3.0)]


def another(searches: Sequence[Settings]) -> Settings:
    """A search to set beside fewer than four others, unlike any of them."""
    taken = {(s.algorithm, s.weight if s.algorithm == "astar" else 1) for s in searches}
    ucs, greedy, astar, weighted = classic_four(searches[0].heuristic)
    return next(s for s in (astar, ucs, greedy, weighted) if (s.algorithm, s.weight) not in taken)


def first_difference(runs: Sequence[Run]) -> int | None:
    """The first step at which they do not all take the same state. None if none is on record."""
    shortest = min(runs, key=lambda run: run.steps)
    states = shortest.taken_states
    differs = np.any([run.taken_states[: len(states)] != states for run in runs], axis=0)
    if differs.any():
        return int(differs.argmax())
    one_ends_first = not shortest.truncated and any(run.steps > shortest.steps for run in runs)
    return len(states) if one_ends_first else None


def share_of_states(run: Run) -> float | None:
    """The share of all states that it expanded, each counted once, if that can be known."""
    count = run.problem.state_count
    if not count or run.truncated:
        return None
    states = np.sort(run.taken_states[: run.expanded_by(run.steps) + 1])  # Step 0 has no state.
    return int(np.count_nonzero(np.diff(states))) / count


def which_are_optimal(runs: Sequence[Run], progress: Progress = unwatched) -> list[bool | None]:
    """None where there is no route, or the optimum is unknown and no other run is cheaper."""
    note_optima(runs)

    def is_beaten(run: Run) -> bool:
        """A route at any angle plays by other rules than one made of moves."""
        any_angle = run.algorithm.any_angle
        rivals = [each.route for each in runs if each.algorithm.any_angle == any_angle]
        least = min((route.cost for route in rivals if route), default=0)
        return bool(run.route and costs_more(run.problem, run.route.cost, least))

    return [
        False if is_beaten(run) else None if lacks_map(run) else is_optimal(run, progress)
        for run in runs
    ]


def decimals_for(runs: Sequence[Run], least: int = DECIMALS) -> int:
    """Enough to tell apart the costs that differ, and no more."""
    costs = sorted(run.route.cost for run in runs if run.route)
    problem = runs[0].problem
    steps = [(low, high) for low, high in pairwise(costs) if costs_more(problem, high, low)]
    pairs = ([low / problem.unit, high / problem.unit] for low, high in steps)
    return max((decimals_apart(pair, least) for pair in pairs), default=least)
