"""Starts a search: checks the settings, builds the heuristic, and picks the loop."""

import contextlib
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat

from explorer.compiled.arrays import Int64s
from explorer.errors import InputError
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.best_first.driver import BestFirstDriver, BidirectionalDriver
from explorer.search.algorithms.catalogue import ALGORITHMS, Loop
from explorer.search.algorithms.deepening.driver import DeepeningDriver
from explorer.search.choices import may_have_too_many_paths, resolve
from explorer.search.driver import MOST_WORK, Driver
from explorer.search.own import Fetched
from explorer.search.problem import Heuristic, Problem
from explorer.search.queries import estimates
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.structures.record import empty_record
from explorer.search.true_costs import true_costs

SINGLE_STEPS = 100
TRIAL_NODES = 1_000_000
"""Deepening that needs more to try every path skips all repeated states instead."""
SMALL_NODES = 10_000
"""A Python problem is small if breadth-first search solves it with this many."""
ROOM_FOR_ROUNDS = 20
"""What multiplies deepening's budget there, since real costs call for hundreds of rounds."""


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
        yield from host.snapshots(problem, settings, progress)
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
    return Run(problem, resolve(problem, settings), empty_record(), Outcome.RUNNING)


def _estimates(
    problem: Problem, name: str, backward: bool, states: Int64s, progress: Progress
) -> Int64s:
    return estimates(build_heuristic(problem, name, backward, progress), states)


def _start(problem: Problem, settings: Settings, progress: Progress) -> Driver | Run:
    chosen, settings = settings, resolve(problem, settings)
    if reason := problem.why_unsolvable():
        return Run(problem, settings, empty_record(), Outcome.NO_PATH, reason=reason)
    name = str(settings.heuristic)
    heuristic = build_heuristic(problem, name, False, progress)
    match ALGORITHMS[settings.algorithm].loop:
        case Loop.BEST_FIRST:
            return BestFirstDriver(problem, settings, heuristic)
        case Loop.DEEPENING:
            on_trial = may_have_too_many_paths(problem, chosen)
            if on_trial and _overruns_trial(problem, settings, heuristic, progress):
                settings = resolve(problem, chosen.replace(duplicates="all"))
                if problem.usual_budget and not chosen.max_nodes and _is_small(problem, progress):
                    settings = settings.replace(max_nodes=problem.usual_budget * ROOM_FOR_ROUNDS)
            return DeepeningDriver(problem, settings, heuristic)
        case Loop.BIDIRECTIONAL:
            backward = build_heuristic(problem, name, True, progress)
            return BidirectionalDriver(problem, settings, heuristic, backward)


def _is_small(problem: Problem, progress: Progress) -> bool:
    with contextlib.suppress(InputError):
        brief = Settings(algorithm="bfs", max_nodes=SMALL_NODES)
        return search(problem, brief, lambda _: progress(0)).route is not None
    return False


def _overruns_trial(
    problem: Problem, settings: Settings, heuristic: Heuristic, progress: Progress
) -> bool:
    most = problem.usual_budget // 10 if problem.usual_budget else TRIAL_NODES
    if (settings.max_nodes or 0) > most:
        # The search itself will meet a fault in the user's code, and show the steps before it.
        with contextlib.suppress(InputError):
            trial = DeepeningDriver(problem, settings.replace(max_nodes=most), heuristic)
            return trial.finish(lambda _: progress(0)).outcome is Outcome.LIMIT
    return False
