"""Seeded boards that lie an exact number of moves from the goal."""

import functools
import itertools
import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from explorer.compiled import compiled
from explorer.compiled.arrays import Int64s
from explorer.domains.puzzle.boards import Board
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.search.choices import has_true_costs
from explorer.search.queries import expansions
from explorer.search.settings import Settings
from explorer.text import Text

WIDE_LAYER = 2000
"""Only a large job, such as an experiment, goes deep enough to meet one."""


def layers(puzzle: Puzzle) -> Iterator[Int64s]:
    """The states at each depth in turn, from the goal to the farthest."""
    found = (_layer(puzzle.goal, puzzle.width, depth) for depth in itertools.count())
    return itertools.takewhile(len, found)


def greatest_depth(puzzle: Puzzle) -> int:
    """How many moves from the puzzle's goal the farthest board lies."""
    return len(list(layers(puzzle))) - 1


def board_at_depth(puzzle: Puzzle, depth: int, seed: int) -> Puzzle:
    """The puzzle with a start whose best route has exactly `depth` moves."""
    return boards_at_depth(puzzle, depth, 1, seed)[0]


def boards_at_depth(puzzle: Puzzle, depth: int, count: int, seed: int) -> list[Puzzle]:
    """A fair sample without repeats, or every such board if there are no more than `count`."""
    if depth < 0 or not any(each == depth for each, _ in enumerate(layers(puzzle))):
        most = greatest_depth(puzzle)
        raise InputError(Text("The depth must be from 0 to {most} for this goal.", most=most))
    layer = _layer(puzzle.goal, puzzle.width, depth)
    chosen = random.Random(f"{seed} {depth}").sample(range(len(layer)), min(count, len(layer)))
    return [replace(puzzle, start=board) for board in puzzle.values(layer[chosen])]


@functools.lru_cache(maxsize=256)
def _layer(goal: Board, width: int, depth: int) -> Int64s:
    """The sorted states at a depth. A shallow layer is quick, since it needs no deeper ones."""
    solved = Puzzle(goal, goal, width)
    if not has_true_costs(solved):
        raise InputError(Text("This puzzle has too many boards to sort them by depth."))
    if depth <= 0:
        return np.array([solved.start_state] if depth == 0 else [], np.int64)
    # Every slide changes the parity of the depth, so it leads one layer down or one layer up.
    before, last = _layer(goal, width, depth - 2), _layer(goal, width, depth - 1)
    with compiled(when=len(last) > WIDE_LAYER):
        moves = expansions(solved.space(Settings(successors="default")), solved.branching, last)[1]
    return np.setdiff1d(moves["state"], before)
