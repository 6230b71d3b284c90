"""Moves on a grid. A state is an index into the cells inside a border of walls.

Where all goals must be visited, a bit for each goal visited stands above that index.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bools, Bytes, Int32s, Rows, struct
from explorer.compiled.machine import prefetch
from explorer.search.problem import MOVE, add_move

WALL, FREE, MAX_COST, WATER = 0, 1, 254, 255
"""A cell is the cost of entering it, or a wall, or water. No move joins water and land."""

# Their ratio is √2 to 16 digits, so no two routes are put in the wrong order.
STRAIGHT, DIAGONAL = 93_222_358, 131_836_323

CELL_BITS = 25
CELL = (1 << CELL_BITS) - 1
ONE, ANY, ALL = range(3)
"""Which goals a route must reach."""

DIRECTION = struct(across="i8", down="i8", offset="i8", cost="i8")
"""What a move adds to a state: each of its two parts, and their sum."""
ROW = 9


def steps_by_exits(directions: Rows) -> Rows:
    """A ROW for each value in `exits`: its moves from state 0, and as the last cost their count."""
    allowed = np.arange(1 << len(directions))[:, None] >> np.arange(len(directions)) & 1
    chosen = directions[np.argsort(-allowed, kind="stable")]
    rows = np.zeros((len(allowed), ROW), MOVE)
    rows["state"][:, : len(directions)] = chosen["offset"]
    rows["cost"][:, : len(directions)] = chosen["cost"]
    rows["cost"][:, -1] = counts = allowed.sum(axis=1)
    rows["state"][np.arange(ROW) >= counts[:, None]] = 0  # A spare move must not leave the map.
    return rows.ravel()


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
    steps: Rows
    """See `steps_by_exits`."""
    wanted: int
    goal: int
    """With ALL, the least state that has visited them all."""
    goals: Bytes
    """Unless ONE is wanted, each cell's number as a goal, from 1; or else 0."""
    has_terrain: bool
    backward: bool
    lowest_first: bool

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        cell = state & CELL
        first = int(self.exits[cell]) * ROW
        count = int(self.steps[first + ROW - 1].cost)
        self._add_four(cell, first, moves, 0)
        if count > 4:
            self._add_four(cell, first, moves, 4)
        return self._with_visits(state, moves, count) if self.wanted == ALL else count

    def _add_four(self, cell: int, first: int, moves: Rows, count: int) -> None:
        """Whether or not the cell has so many, since a loop of fixed length is quicker."""
        for index in range(count, count + 4):
            step = self.steps[first + index]
            add_move(moves, index, cell + step.state, step.cost)
        if self.has_terrain:
            for index in range(count, count + 4):
                entered = self.cells[cell if self.backward else moves[index].state]
                moves[index].cost *= FREE if entered == WATER else entered

    def _with_visits(self, state: int, moves: Rows, count: int) -> int:
        """Turn moves between cells into moves between states."""
        visited = state & ~CELL
        if not self.backward:
            for index in range(count):
                moves[index].state |= visited | self._bit(moves[index].state)
            return 0 if visited == self.goal else count
        # A route that stands on a goal may have been there before, or not.
        own, kept = self._bit(state & CELL), 0
        for index in range(count):
            add_move(moves, count + index, moves[index].state | visited ^ own, moves[index].cost)
            moves[index].state |= visited
        for index in range(2 * count if own else count):
            before = moves[index].state
            if before < self.goal and not self._bit(before & CELL) & ~before:
                kept = add_move(moves, kept, before, moves[index].cost)
        return kept

    def _bit(self, cell: int) -> int:
        return (1 << int(self.goals[cell]) >> 1) << CELL_BITS

    def prefetch(self, state: int, table: Int32s) -> None:
        prefetch(self.exits, state)
        prefetch(table, state - self.stride)
        prefetch(table, state)
        prefetch(table, state + self.stride)
        if self.has_terrain:
            prefetch(self.cells, state - self.stride)
            prefetch(self.cells, state)
            prefetch(self.cells, state + self.stride)

    def is_goal(self, state: int) -> bool:
        if self.wanted == ONE:
            return state == self.goal
        return state >= self.goal if self.wanted == ALL else bool(self.goals[state])

    def tie_rank(self, state: int, parent: int) -> int:
        row, column = divmod(state & CELL, self.stride)
        if self.lowest_first:
            return len(self.cells) // self.stride - row
        parent &= CELL
        return int(row != parent // self.stride and column != parent % self.stride)
