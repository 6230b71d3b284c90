"""Moves on a grid. A state is an index into the cells inside a border of walls."""

from typing import NamedTuple

from explorer.compiled import compilable, inline
from explorer.compiled.arrays import Bytes, Rows, struct
from explorer.search.problem import add_move

WALL, FREE, MAX_COST, WATER = 0, 1, 254, 255
"""A cell is the cost of entering it, or a wall, or water, which is entered only from water."""

# Their ratio is √2 to 16 digits, so no two routes are put in the wrong order.
STRAIGHT, DIAGONAL = 93_222_358, 131_836_323

DIRECTION = struct(across="i8", down="i8", cost="i8")
"""`across` and `down` are what the two parts of a move add to a state."""


@inline
def _can_enter(cell: int, origin: int) -> bool:
    return cell != WALL and (cell != WATER or origin == WATER)


@compilable
class GridMoves(NamedTuple):
    cells: Bytes
    stride: int
    directions: Rows
    free_sides: int
    """How many of the two cells beside a diagonal must be free."""
    goal: int
    backward: bool
    lowest_first: bool

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        cells, here, count = self.cells, self.cells[state], 0
        for direction in self.directions:
            across, down = direction.across, direction.down
            there = cells[state + across + down]
            if there == WALL:
                continue
            origin, entered = (there, here) if self.backward else (here, there)
            if not _can_enter(entered, origin):
                continue
            if across and down:
                free = _can_enter(cells[state + across], origin)
                if free + _can_enter(cells[state + down], origin) < self.free_sides:
                    continue
            cost = direction.cost * (FREE if entered == WATER else entered)
            count = add_move(moves, count, state + across + down, cost)
        return count

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def tie_rank(self, state: int, parent: int) -> int:
        row, column = divmod(state, self.stride)
        if self.lowest_first:
            return len(self.cells) - row
        return int(row != parent // self.stride and column != parent % self.stride)
