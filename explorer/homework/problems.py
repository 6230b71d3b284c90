"""Grids and puzzles with enough variety for a whole class."""

from collections.abc import Iterator
from functools import cache
from itertools import zip_longest

import numpy as np
from numpy.random import Generator

from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.search.problem import Problem

Board = tuple[int, ...]
MOST_MOVES = 10


def varied_grid(random: Generator) -> Problem:
    cells = (random.random((5, 6)) > 0.27).astype(np.uint8)
    while True:
        (x, y), (far_x, far_y) = start, goal = random.integers((6, 5), size=(2, 2)).tolist()
        if 2 <= abs(x - far_x) + abs(y - far_y) <= 6:
            cells[y, x] = cells[far_y, far_x] = 1
            return Grid(cells, tuple(start), tuple(goal))


def every_puzzle(random: Generator) -> Iterator[Problem]:
    """Each short puzzle once, apart from the numbers on its tiles. Their lengths take turns."""
    shuffled = [[each[at] for at in random.permutation(len(each))] for each in _by_length()]
    for row in zip_longest(*shuffled):
        yield from (Puzzle(start, goal, 3) for start, goal in filter(None, row))


def renumbered(puzzle: Puzzle, random: Generator) -> Puzzle:
    """A search on it takes the same moves."""
    numbers = [0, *(1 + random.permutation(8)).tolist()]
    start, goal = (tuple(numbers[tile] for tile in each) for each in (puzzle.start, puzzle.goal))
    return Puzzle(start, goal, 3)


@cache
def _by_length() -> list[list[tuple[Board, Board]]]:
    """The starts and goals that are 2, 3, … moves apart. The goal's blank may be anywhere."""
    goals = [(*range(1, blank + 1), 0, *range(blank + 1, 9)) for blank in range(9)]
    layers = [[], [(goal, goal) for goal in goals]]
    for _ in range(MOST_MOVES):
        further = {(near, goal) for board, goal in layers[-1] for near in _one_move_from(board)}
        layers.append(sorted(further.difference(layers[-2])))
    return layers[3:]


def _one_move_from(board: Board) -> Iterator[Board]:
    blank = board.index(0)
    for place in range(9):
        if abs(place // 3 - blank // 3) + abs(place % 3 - blank % 3) == 1:
            moved = list(board)
            moved[blank], moved[place] = board[place], 0
            yield tuple(moved)
