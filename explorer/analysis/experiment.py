"""How much work A* does with each heuristic, on seeded 8-puzzles of known depth."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from explorer.analysis.shuffle import boards_at_depth
from explorer.compiled import MANY, compiled
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.parallel import on_all_cores
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import resolve
from explorer.search.run import Outcome
from explorer.search.settings import Settings
from explorer.search.solver import build_heuristic
from explorer.text import Text

EIGHT_PUZZLE = Puzzle.parse("123/456/780")
DEPTHS = (4, 8, 12, 16, 20, 24, 28)
HEURISTICS = ("misplaced", "manhattan")
BOARDS = 120


class ExperimentRow(NamedTuple):
    depth: int
    heuristic: str
    boards: int
    mean_expanded: float
    standard_error: float
    ratio: float
    """The first heuristic's mean over this one's."""
    branching_factor: float


def experiment(
    heuristics: Sequence[str] = HEURISTICS,
    depths: Sequence[int] = DEPTHS,
    boards: int = BOARDS,
    seed: int = 0,
    progress: Progress = unwatched,
    *,
    puzzle: Puzzle = EIGHT_PUZZLE,
    settings: Settings | None = None,
) -> list[ExperimentRow]:
    """A row for each depth and heuristic. Every heuristic meets the same boards."""
    heuristics, depths = list(dict.fromkeys(heuristics)), sorted(set(depths))
    settings = settings or Settings()
    if not (heuristics and depths and boards >= 1 and depths[0] >= 1):
        raise InputError(Text("An experiment needs a heuristic, a board, and depths of 1 or more."))
    if settings.algorithm != "astar":
        raise InputError(Text("The experiment compares heuristics under A*."))
    resolved = {name: resolve(puzzle, settings.replace(heuristic=name)) for name in heuristics}
    samples = {}
    for depth in depths:
        progress(0)
        samples[depth] = boards_at_depth(puzzle, depth, boards, seed)
    # The boards share a goal, so they can share each heuristic.
    built = {name: build_heuristic(puzzle, name, False, lambda _: progress(0)) for name in resolved}
    tasks = [(d, name, board) for d in depths for board in samples[d] for name in heuristics]
    is_large = sum(map(_effort, tasks)) > 5 * MANY

    def expansions(task: tuple[int, str, Puzzle], check: Progress) -> int:
        _, name, board = task
        algorithm = ALGORITHMS[settings.algorithm]
        with compiled(when=is_large):
            run = algorithm.start(board, resolved[name], lambda _: built[name], check).finish(check)
        if run.outcome is not Outcome.SOLVED:
            raise InputError(run.message_text)
        return run.expanded

    counts = iter(on_all_cores(expansions, tasks, progress, _effort))
    rows = []
    for depth, sample in samples.items():
        table = np.array([[next(counts) for _ in heuristics] for _ in sample])
        for name, column in zip(heuristics, table.T, strict=True):
            mean = float(column.mean())
            error = float(column.std()) / math.sqrt(max(1, len(column) - 1))
            ratio, factor = float(table[:, 0].mean()) / mean, branching_factor(mean, depth)
            rows.append(ExperimentRow(depth, name, len(sample), mean, error, ratio, factor))
    return rows


def _effort(task: tuple[int, str, Puzzle]) -> float:
    """Roughly, in expansions."""
    return 100 + 1.42 ** task[0]


def branching_factor(expanded: float, depth: int) -> float:
    """b*, which solves 1 + b + … + b^d = N + 1."""
    from scipy.optimize import brentq

    coefficients, most = [1] * depth + [-expanded], 1 + expanded ** (1 / depth)
    return float(brentq(partial(np.polyval, coefficients), 0, most))
