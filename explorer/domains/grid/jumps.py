"""Jump points (Harabor and Grastien): successors that skip the cells where nothing can change."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.arrays import Bytes, Int32s, Int64s, Rows, aligned
from explorer.compiled.machine import lowest_bit, prefetch
from explorer.domains.directions import directions
from explorer.domains.grid.moves import WALL, GridMoves
from explorer.domains.grid.scans import Lines, rows_and_columns
from explorer.search.problem import NO_STATE, add_move

CELLS_A_SLOT, MOST_SLOTS = 16, 1 << 16
LENGTH_BITS = 16


@inline
def _sign(number: int) -> int:
    return int(number > 0) - int(number < 0)


@compilable
@unsigned_indices
class JumpTable(NamedTuple):
    """How far a map's walls let each jump go. It knows no goal, so all searches share it.

    A jump is worked out when it is first wanted, so an edit of a large map costs little.
    """

    rows: Lines
    columns: Lines
    known: Int64s
    """A slot has a word for each direction: a cell, its jump's length and whether that turns.

    Cells share slots, and the last one stays. A word is written whole, so threads need no lock.
    """

    def slot(self, state: int) -> int:
        return (state * 0x9E3779B1 >> 12) & (len(self.known) - 8)

    def jump(self, state: int, x: int, y: int, dx: int, dy: int) -> tuple[int, bool]:
        """How many cells the jump covers, and whether it ends at a jump point or else at a wall."""
        way = 3 * dy + dx + 4
        index = self.slot(state) + way - (way > 4)
        entry = int(self.known[index])
        if entry >> LENGTH_BITS + 1 != state:
            length, turns = (
                self.diagonal(x, y, dx, dy) if dx and dy else self.straight(x, y, dx, dy)
            )
            entry = self.known[index] = (state << LENGTH_BITS | length) << 1 | turns
        return entry >> 1 & (1 << LENGTH_BITS) - 1, bool(entry & 1)

    def straight(self, x: int, y: int, dx: int, dy: int) -> tuple[int, bool]:
        return self.rows.scan(y, x, dx) if dx else self.columns.scan(x, y, dy)

    def diagonal(self, x: int, y: int, dx: int, dy: int) -> tuple[int, bool]:
        """It ends where a straight jump along either of its two parts finds a jump point."""
        length = 0
        while True:
            across, turns_across = self.rows.scan(y, x, dx)
            down, turns_down = self.columns.scan(x, y, dy)
            if length and (turns_across or turns_down):
                return length, True
            if not (across and down and self.rows.is_free(y + dy, x + dx)):
                return length, False
            x, y, length = x + dx, y + dy, length + 1


def jump_table(cells: Bytes) -> JumpTable:
    """For cells by [y, x], with a border of walls."""
    slots = min(1 << (cells.size // CELLS_A_SLOT).bit_length(), MOST_SLOTS)
    return JumpTable(*rows_and_columns(cells), aligned(np.zeros, 64 * slots).view(np.int64))


@lru_cache(32)
def directions_to_try(order: str) -> Bytes:
    """A bit for each direction of the order, by [dx + 1, dy + 1, forced sides] of the arrival."""
    tried = np.zeros((3, 3, 4), np.uint8)
    for x, y, forced in np.ndindex(tried.shape):
        for bit, move in enumerate(directions(order, diagonals=True)):
            tried[x, y, forced] |= _worth_trying(x - 1, y - 1, forced, *move) << bit
    return tried


def _worth_trying(came_x: int, came_y: int, forced: int, dx: int, dy: int) -> bool:
    if not (came_x or came_y):
        return True
    if came_x and came_y:
        return dx in (0, came_x) and dy in (0, came_y)
    onward, side = (dx * came_x, dy) if came_x else (dy * came_y, dx)
    return onward >= 0 and (side == 0 or bool(forced >> (side > 0) & 1))


@compilable
@unsigned_indices
class Jumps(NamedTuple):
    """For even terrain and eight moves that cut no corner."""

    grid: GridMoves
    table: JumpTable
    to_try: Bytes
    """See `directions_to_try`."""
    goals: Int64s
    """The column and the row of each."""

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        y, x = divmod(state, self.grid.stride)
        left, count = self._directions(state, x, y, parent), 0
        while left:
            direction = self.grid.directions[lowest_bit(left)]
            left &= left - 1
            length = self._jump(state, x, y, int(direction.across), _sign(direction.down))
            cost = length * direction.cost * int(self.grid.cells[state])
            add_move(moves, count, state + length * direction.offset, cost)
            count += length > 0
        return count

    def prefetch(self, state: int, table: Int32s) -> None:
        prefetch(self.table.known, self.table.slot(state))
        for row in -self.grid.stride, 0, self.grid.stride:
            prefetch(self.grid.cells, state + row)

    def is_goal(self, state: int) -> bool:
        return self.grid.is_goal(state)

    def tie_rank(self, state: int, parent: int) -> int:
        return self.grid.tie_rank(state, parent)

    def _directions(self, state: int, x: int, y: int, parent: int) -> int:
        stride = self.grid.stride
        from_y, from_x = divmod(state if parent == NO_STATE else parent, stride)
        dx, dy = _sign(x - from_x), _sign(y - from_y)
        ahead, side = (dx, stride) if dx else (dy * stride, 1)
        forced = self._forced(state - side, ahead) + 2 * self._forced(state + side, ahead)
        return int(self.to_try[dx + 1, dy + 1, forced])

    def _forced(self, beside: int, ahead: int) -> int:
        """Whether a wall has just ended beside the route, so that a best route may turn here."""
        return int((self.grid.cells[beside] != WALL) & (self.grid.cells[beside - ahead] == WALL))

    def _jump(self, state: int, x: int, y: int, dx: int, dy: int) -> int:
        """How many cells lie between here and the next jump point, or 0 if there is none."""
        length, found = self.table.jump(state, x, y, dx, dy)
        for index in range(len(self.goals)):
            # A goal is met from the first cell of the jump that shares its row or its column.
            to_x, to_y = int(self.goals[index, 0]) - x, int(self.goals[index, 1]) - y
            steps = min(to_x * dx, to_y * dy) if dx and dy else to_x * dx + to_y * dy
            if 0 < steps <= length:
                to_x, to_y = to_x - steps * dx, to_y - steps * dy
                if not (to_x or to_y) or (
                    dx and dy and self._sees(x + steps * dx, y + steps * dy, to_x, to_y)
                ):
                    length, found = steps, True
        return length * found

    def _sees(self, x: int, y: int, to_x: int, to_y: int) -> bool:
        """Whether a straight jump from a cell goes at least so far."""
        return self.table.straight(x, y, _sign(to_x), _sign(to_y))[0] >= abs(to_x + to_y)
