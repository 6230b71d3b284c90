"""Seeded boards that lie an exact number of moves from the goal."""

import random
from collections.abc import Iterator
from dataclasses import replace

from explorer.compiled.arrays import Int64s
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.search.choices import has_true_costs
from explorer.text import Text


def greatest_depth(puzzle: Puzzle) -> int:
    """How many moves from the puzzle's goal the farthest board lies."""
    return len(list(_layers(puzzle))) - 1


def board_at_depth(puzzle: Puzzle, depth: int, seed: int) -> Puzzle:
    """The puzzle with a start whose best route has exactly `depth` moves."""
    return boards_at_depth(puzzle, depth, 1, seed)[0]


def boards_at_depth(puzzle: Puzzle, depth: int, count: int, seed: int) -> list[Puzzle]:
    """A fair sample without repeats, or every such board if there are no more than `count`."""
    layer = next((each for at, each in enumerate(_layers(puzzle)) if at == depth), None)
    if layer is None:
        most = greatest_depth(puzzle)
        raise InputError(Text("The depth must be from 0 to {most} for this goal.", most=most))
    chosen = random.Random(f"{seed} {depth}").sample(range(len(layer)), min(count, len(layer)))
    return [replace(puzzle, start=board) for board in puzzle.values(layer[chosen])]


def _layers(puzzle: Puzzle) -> Iterator[Int64s]:
    if not has_true_costs(puzzle):
        raise InputError(Text("This puzzle has too many boards to sort them by depth."))
    return puzzle.layers()
