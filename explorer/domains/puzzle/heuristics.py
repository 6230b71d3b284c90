"""The heuristics of a sliding puzzle. None counts the blank."""

import functools
from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.arrays import Bytes, Int64s
from explorer.compiled.machine import count_bits
from explorer.domains.puzzle.moves import UNIT, tile_at
from explorer.text import Text

TITLES = {
    "manhattan": Text("Manhattan (h₂)"),
    "misplaced": Text("Misplaced tiles (h₁)"),
    "linear-conflict": Text("Linear conflict"),
    "patterns": Text("Pattern databases"),
    "zero": Text("Zero"),
}


def tile_costs(name: str, goal: tuple[int, ...], width: int) -> Int64s:
    """By [square, tile]: what the tile adds to h when it stands on the square."""
    costs = np.zeros((16, 16), np.int64)
    rows, columns = np.divmod(np.arange(len(goal)), width)
    for home, tile in enumerate(goal):
        if tile and name != "zero":
            distances = abs(rows - rows[home]) + abs(columns - columns[home])
            costs[: len(goal), tile] = distances > 0 if name == "misplaced" else distances
    return costs


def by_bytes(terms: Int64s) -> Int64s:
    """Join a [square, tile] table's squares in pairs, so that a sum takes eight look-ups."""
    return np.ascontiguousarray((terms[1::2, :, None] + terms[0::2, None, :]).reshape(8, 256))


@inline
@unsigned_indices
def sum_over_tiles(terms: Int64s, state: int) -> int:
    total = 0
    for byte in range(8):
        total += terms[byte, state >> 8 * byte & 255]
    return total


@compilable
@unsigned_indices
class TileSum(NamedTuple):
    costs: Int64s
    """By [square, tile]."""
    terms: Int64s
    """The same, `by_bytes`."""
    lines: Int64s
    """For linear conflict: the first square, stride and length of each row and column."""
    places: Bytes
    """By [line, tile]: if the tile belongs in the line, a bit for its place there."""

    def estimate(self, state: int) -> int:
        total = sum_over_tiles(self.terms, state)
        for line in range(len(self.lines)):
            total += 2 * self.conflicts(state, line)
        return total * UNIT

    def conflicts(self, state: int, line: int) -> int:
        """How many tiles must leave their own line to let the others pass.

        Those that stay are a longest increasing run, found by patience sorting on bits.
        """
        first, stride, length = self.lines[line, 0], self.lines[line, 1], self.lines[line, 2]
        present = piles = 0
        for index in range(length):
            place = np.int64(self.places[line, tile_at(state, first + index * stride)])
            higher = piles & -place
            piles = piles ^ (higher & -higher) | place  # type: ignore[assignment]
            present |= place  # type: ignore[assignment]
        return count_bits(present) - count_bits(piles)


@functools.lru_cache(maxsize=32)
def tile_sum(name: str, goal: tuple[int, ...], width: int) -> TileSum:
    height = len(goal) // width
    lines = [(row * width, 1, width) for row in range(height)]
    lines += [(column, width, height) for column in range(width)]
    lines = lines if name == "linear-conflict" else []
    places = np.zeros((len(lines), 16), np.uint8)
    for line, (first, stride, length) in enumerate(lines):
        for place, tile in enumerate(goal[first::stride][:length]):
            places[line, tile] = 1 << place if tile else 0
    costs = tile_costs(name, goal, width)
    return TileSum(costs, by_bytes(costs), np.array(lines, np.int64).reshape(-1, 3), places)
