"""Moves of a sliding puzzle. A state holds the tile of each square in four bits."""

import functools
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.arrays import Int32s, Int64s, Rows
from explorer.compiled.machine import lowest_bit
from explorer.domains.directions import directions
from explorer.search.problem import add_move

States = TypeVar("States", int, Int64s)

ONES, EIGHTS = 0x1111111111111111, -0x7777777777777778
NOWHERE = -1
UNIT = 1 << 32
"""The cost of a slide: large, so that a weighted key loses nothing when it is rounded."""


def pack(tiles: Sequence[int]) -> int:
    word = sum(tile << 4 * square for square, tile in enumerate(tiles))
    return word - (word >> 63 << 64)


def unpack(state: int, squares: int) -> tuple[int, ...]:
    word = int(state)
    return tuple([word >> shift & 15 for shift in range(0, 4 * squares, 4)])


@inline
def tile_at(state: States, square: int) -> States:
    return state >> 4 * square & 15


@inline
def slid(state: States, square: int, blank: int) -> States:
    """With the tile on a square moved to the blank."""
    tile = tile_at(state, square)
    return state ^ tile << 4 * square ^ tile << 4 * blank


@compilable
@unsigned_indices
class Slides(NamedTuple):
    neighbours: Int64s
    """For each square, the squares to which a blank there can move, in order, then NOWHERE."""
    goal: int

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        # Subtracting 1 from each square borrows first at the blank.
        blank, count = lowest_bit((state - ONES) & ~state & EIGHTS) >> 2, 0
        for square in self.neighbours[blank]:
            if square == NOWHERE:
                break
            count = add_move(moves, count, slid(state, square, blank), UNIT)
        return count

    def prefetch(self, state: int, table: Int32s) -> None:
        pass

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def tie_rank(self, state: int, parent: int) -> int:
        return 0


@functools.lru_cache(maxsize=32)
def neighbours(width: int, height: int, order: str) -> Int64s:
    table = np.full((width * height, 4), NOWHERE, np.int64)
    for square in range(width * height):
        y, x = divmod(square, width)
        inside = [
            square + dy * width + dx
            for dx, dy in directions(order, diagonals=False)
            if 0 <= x + dx < width and 0 <= y + dy < height
        ]
        table[square, : len(inside)] = inside
    return table
