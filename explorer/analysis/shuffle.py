"""Seeded boards that lie an exact number of moves from the goal."""

import functools
import random
from dataclasses import replace

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.domains.puzzle.boards import Board
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.search.choices import has_true_costs
from explorer.search.queries import estimates
from explorer.search.true_costs import true_costs
from explorer.text import Text


def greatest_depth(puzzle: Puzzle) -> int:
    """How many moves from the puzzle's goal the farthest board lies."""
    return len(_layers(puzzle.goal, puzzle.width)) - 1


def board_at_depth(puzzle: Puzzle, depth: int, seed: int) -> Puzzle:
    """The puzzle with a start whose best route has exactly `depth` moves."""
    return boards_at_depth(puzzle, depth, 1, seed)[0]


def boards_at_depth(puzzle: Puzzle, depth: int, count: int, seed: int) -> list[Puzzle]:
    """A fair sample without repeats, or every such board if there are no more than `count`."""
    if not 0 <= depth <= (most := greatest_depth(puzzle)):
        raise InputError(Text("The depth must be from 0 to {most} for this goal.", most=most))
    layer = _layers(puzzle.goal, puzzle.width)[depth]
    chosen = random.Random(f"{seed} {depth}").sample(range(len(layer)), min(count, len(layer)))
    return [replace(puzzle, start=board) for board in puzzle.values(layer[chosen])]


@functools.lru_cache(maxsize=4)
def _layers(goal: Board, width: int) -> list[Int64s]:
    """The states at each depth, sorted so that a seed does not depend on the search's order."""
    solved = Puzzle(goal, goal, width)
    if not has_true_costs(solved):
        raise InputError(Text("This puzzle has too many boards to sort them by depth."))
    table = true_costs(solved)
    states = np.sort(table.states)
    depths = estimates(table, states) // solved.unit
    return [states[depths == depth] for depth in range(depths.max() + 1)]
