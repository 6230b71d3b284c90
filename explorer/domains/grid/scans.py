"""A grid's rows or columns as bits, so that a straight jump looks at 64 cells at a time."""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bytes, Int64s
from explorer.compiled.machine import lowest_bit
from explorer.domains.grid.moves import WALL

STOPS, WALLS = range(2)
MIRRORED = np.array([int(f"{byte:08b}"[::-1], 2) for byte in range(256)], np.uint8)


@compilable
@unsigned_indices
class Lines(NamedTuple):
    """Each line is followed by its mirror image, so that a scan only ever goes up the bits."""

    words: Int64s
    """By [word of the line, line, STOPS or WALLS], so that the next line is near in memory.

    A stop is a wall, or a cell beside which a wall has just ended.
    """

    def is_free(self, line: int, place: int) -> bool:
        return not int(self.words[place >> 6, line, WALLS]) >> (place & 63) & 1

    def scan(self, line: int, place: int, sign: int) -> tuple[int, bool]:
        """How many free cells lead up to the next stop, and whether a route may turn there."""
        first = (place if sign > 0 else 64 * len(self.words) - 1 - place) + 1
        index = first >> 6
        stops = int(self.words[index, line, STOPS]) & -1 << (first & 63)
        while not stops:
            index += 1
            stops = int(self.words[index, line, STOPS])
        bit = lowest_bit(stops)
        turns = not int(self.words[index, line, WALLS]) >> bit & 1
        return 64 * index + bit - first + turns, turns


def rows_and_columns(cells: Bytes) -> tuple[Lines, Lines]:
    """For cells by [y, x], with a border of walls."""
    free = (cells != WALL).view(np.uint8)
    # Eight rows at a time, since np.packbits is very slow down the columns of a large map.
    columns = np.zeros_like(free[::8])
    for bit in range(8):
        rows = free[bit::8]
        columns[: len(rows)] |= rows << bit
    return _lines(np.packbits(free, axis=1, bitorder="little")), _lines(columns.T)


def _lines(packed: Bytes) -> Lines:
    """From a bit for each free cell, by [line, byte of the line]."""
    count, length = packed.shape
    both_ways = np.zeros((count, -(-length // 8) * 16), np.uint8)
    both_ways[:, :length] = packed
    both_ways[:, -length:] = MIRRORED.take(both_ways[:, length - 1 :: -1])
    free = np.ascontiguousarray(both_ways.view("<u8").T)
    behind = free << 1
    behind[1:] |= free[:-1] >> 63
    after_wall = free & ~behind
    words = np.empty((*free.shape, 2), np.uint64)
    words[..., STOPS] = words[..., WALLS] = ~free
    words[:, 1:-1, STOPS] |= after_wall[:, :-2] | after_wall[:, 2:]
    return Lines(words.view(np.int64))
