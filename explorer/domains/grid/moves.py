"""Moves on a grid. A state is an index into the cells inside a border of walls."""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bools, Bytes, Int32s, Rows, struct
from explorer.compiled.machine import lowest_bit, prefetch
from explorer.search.problem import add_move

WALL, FREE, MAX_COST, WATER = 0, 1, 254, 255
"""A cell is the cost of entering it, or a wall, or water. No move joins water and land."""

# Their ratio is √2 to 16 digits, so no two routes are put in the wrong order.
STRAIGHT, DIAGONAL = 93_222_358, 131_836_323

DIRECTION = struct(across="i8", down="i8", offset="i8", cost="i8")
"""What a move adds to a state: each of its two parts, and their sum."""


def exits(cells: Bytes, directions: Rows, free_sides: int, backward: bool) -> Bytes:
    """For each cell, a bit for each direction in which it has a move.

    A diagonal needs `free_sides` of the two cells beside it to be free, and like it in being
    water or land.
    """
    margin = int(abs(directions["offset"]).max())
    free, water = cells != WALL, cells == WATER if cells.max() == WATER else None

    def shifted(array: Bytes | Bools, offset: int) -> Bytes | Bools:
        return array[margin + offset : len(cells) - margin + offset]

    def can_enter(offset: int, origin: int) -> Bools:
        allowed = shifted(free, offset)
        if water is not None:
            allowed = allowed & (shifted(water, offset) == shifted(water, origin))
        return np.asarray(allowed)

    found = np.zeros(len(cells), np.uint8)
    for bit, (across, down, offset, _) in enumerate(directions.tolist()):
        origin, entered = (offset, 0) if backward else (0, offset)
        allowed = shifted(free, origin) & can_enter(entered, origin)
        if across and down and free_sides:
            both = np.logical_and if free_sides == 2 else np.logical_or
            allowed &= both(can_enter(across, origin), can_enter(down, origin))
        found[margin:-margin] += allowed.view(np.uint8) * np.uint8(1 << bit)
    return found


@compilable
@unsigned_indices
class GridMoves(NamedTuple):
    cells: Bytes
    exits: Bytes
    stride: int
    directions: Rows
    goal: int
    has_terrain: bool
    backward: bool
    lowest_first: bool

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        left, count = self.exits[state] & 0xFF, 0
        while left:
            direction = self.directions[lowest_bit(left)]
            left &= left - 1
            there, cost = state + direction.offset, direction.cost
            if self.has_terrain:
                entered = self.cells[state if self.backward else there]
                cost *= FREE if entered == WATER else entered
            count = add_move(moves, count, there, cost)
        return count

    def prefetch(self, state: int, table: Int32s) -> None:
        prefetch(self.exits, state)
        prefetch(table, state - self.stride)
        prefetch(table, state + self.stride)

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def tie_rank(self, state: int, parent: int) -> int:
        row, column = divmod(state, self.stride)
        if self.lowest_first:
            return len(self.cells) - row
        return int(row != parent // self.stride and column != parent % self.stride)
