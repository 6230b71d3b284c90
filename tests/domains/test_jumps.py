"""Jumps, which read words of bits and a table, against a walk from cell to cell."""

import numpy as np
import pytest

from explorer import Grid
from explorer.compiled import interpreted
from explorer.domains.directions import directions
from explorer.domains.grid.moves import DIAGONAL, STRAIGHT
from explorer.search import queries
from explorer.search.problem import NO_STATE
from explorer.search.settings import Settings


class Walker:
    def __init__(self, grid):
        self.free = {(int(x), int(y)) for y, x in np.argwhere(grid.cells)}
        self.goals = set(grid.goals)

    def turns(self, x, y, dx, dy):
        """The sides on which a wall has just ended, for a straight move into (x, y)."""
        return [
            (across, down)
            for across, down in [(dy, dx), (-dy, -dx)]
            if (x + across, y + down) in self.free
            and (x + across - dx, y + down - dy) not in self.free
        ]

    def jump(self, x, y, dx, dy):
        while {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= self.free:
            x, y = x + dx, y + dy
            if dx and dy:
                stops = self.jump(x, y, dx, 0) or self.jump(x, y, 0, dy)
            else:
                stops = self.turns(x, y, dx, dy)
            if stops or (x, y) in self.goals:
                return x, y
        return None

    def successors(self, x, y, came, order):
        moves = directions(order, diagonals=True)
        if came:
            dx, dy = came
            sides = [] if dx and dy else self.turns(x, y, dx, dy)
            kept = {came, (dx, 0), (0, dy), *sides, *((dx + a, dy + b) for a, b in sides)}
            moves = [move for move in moves if move in kept]
        return [(end, move) for move in moves if (end := self.jump(x, y, *move))]


def scattered(random, width, height, walls, goals):
    cells = (random.random((height, width)) >= walls).astype(np.uint8) * 3
    ends = list(dict.fromkeys(map(tuple, random.integers(0, (width, height), (9, 2)).tolist())))
    for x, y in ends:
        cells[y, x] = 3
    return Grid(cells, ends[0], ends[1], moves=8, more_goals=tuple(ends[2 : goals + 1])), ends


def check(grid, order, most):
    walker, space = Walker(grid), grid.space(Settings(algorithm="jps", successors=order))
    waiting = [(grid.start, NO_STATE, None)]
    for (x, y), parent, came in waiting:
        found = walker.successors(x, y, came, order)
        expected = [
            (grid.state(*end), 3 * max(abs(end[0] - x), abs(end[1] - y)) * cost)
            for end, move in found
            for cost in [DIAGONAL if all(move) else STRAIGHT]
        ]
        assert queries.successors(space, 8, grid.state(x, y), parent).tolist() == expected
        if len(waiting) < most:
            waiting += [(end, grid.state(x, y), move) for end, move in found]


@pytest.mark.parametrize("size", [(9, 9), (62, 7), (7, 63), (200, 5), (4, 200), (30, 30)])
@pytest.mark.parametrize("walls", [0, 0.01, 0.2])
def test_a_jump_ends_where_a_walk_does_whatever_was_searched_before(size, walls):
    random = np.random.default_rng(size)
    for goals, order in (1, "default"), (5, "clockwise"):
        grid, ends = scattered(random, *size, walls, goals)
        check(grid, order, 40)
        for start, goal in zip(ends[::2], ends[::-1], strict=False):
            check(grid.with_options(start=start, goal=goal), order, 15)


def test_jumps_mean_the_same_to_the_interpreter():
    with interpreted():
        check(scattered(np.random.default_rng(1), 130, 66, 0.02, 3)[0], "default", 60)


@pytest.mark.parametrize("shape", [(1, 32_768), (32_768, 1)])
def test_a_jump_may_cross_the_longest_map(shape):
    last = shape[1] - 1, shape[0] - 1
    grid = Grid(np.full(shape, 3, np.uint8), (0, 0), last, moves=8)
    check(grid, "default", 2)
    check(grid.with_options(start=last, goal=(0, 0)), "default", 2)
