"""Builds a pattern database: the fewest moves of a group's tiles, from each placing of them.

A placing has the square of each tile in four bits.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable, kernel, unsigned_indices
from explorer.compiled.arrays import Bytes, Int64s, aligned
from explorer.compiled.machine import lowest_bit
from explorer.progress import Progress

UNKNOWN = 255
CHUNK = 1 << 14
"""The words of a layer that are searched between two reports of progress."""


@compilable
class Squares(NamedTuple):
    """The shape of the board. A set of squares has a bit for each."""

    width: int
    whole: int
    not_first_column: int
    not_last_column: int

    def region(self, squares: int, free: int) -> int:
        """The free squares that can be reached from these."""
        while True:
            left, right = squares & self.not_first_column, squares & self.not_last_column
            beside = left >> 1 | right << 1 | squares << self.width | squares >> self.width
            wider = squares | beside & free
            if wider == squares:
                return squares
            squares = wider

    def slides(self, tiles: int, blanks: int) -> int:
        """The tiles that can go up, left, right and down to a blank, in 16 bits for each."""
        up, down = tiles & blanks << self.width, tiles & blanks >> self.width
        left = tiles & self.not_first_column & blanks << 1
        right = tiles & self.not_last_column & blanks >> 1
        return up | left << 16 | right << 32 | down << 48


class Search(NamedTuple):
    tiles: int
    steps: Int64s
    """What each direction of `Squares.slides` adds to a square."""
    costs: Bytes
    blanks: NDArray[np.uint16]
    """For each placing, the squares where the blank has been found."""


def build(width: int, height: int, homes: tuple[int, ...], progress: Progress) -> Bytes:
    """Search breadth-first from home. The blank moves freely among the other tiles."""
    whole, size = (1 << width * height) - 1, 16 ** len(homes)
    first_column = sum(1 << row * width for row in range(height))
    squares = Squares(width, whole, whole & ~first_column, whole & ~(first_column << width - 1))
    costs, blanks = np.full(size, UNKNOWN, np.uint8), aligned(np.zeros, 2 * size).view(np.uint16)
    search = Search(len(homes), np.array([-width, -1, 1, width], np.int64), costs, blanks)
    # A layer has a bit for each placing in which the blank has been found somewhere new.
    layer, following = np.zeros((2, size // 64 + 1), np.int64)
    home = sum(square << 4 * slot for slot, square in enumerate(homes))
    blanks[home] = whole & ~sum(1 << square for square in homes)
    layer.view(np.uint64)[home // 64] = 1 << home % 64
    cost, found, total = 0, 0, math.perm(width * height, len(homes))
    while layer.any():
        for first in range(0, len(layer), CHUNK):
            found += _widen(squares, search, layer, following, cost, first)
            progress(found / total)
        layer, following, cost = following, layer, cost + 1
    return costs


@kernel
@unsigned_indices
def _widen(
    squares: Squares, search: Search, layer: Int64s, following: Int64s, cost: int, first: int
) -> int:
    """Empty a chunk of the layer into the following one. Return how many placings are new.

    A slide changes the parity of a placing, so none leads to another of the same layer.
    """
    costs, blanks, new = search.costs, search.blanks, 0
    for word in range(first, min(first + CHUNK, len(layer))):
        waiting, layer[word] = layer[word], 0
        while waiting:
            placing = 64 * word + lowest_bit(waiting)
            waiting &= waiting - 1
            new += costs[placing] == UNKNOWN
            costs[placing] = min(costs[placing], cost)
            tiles = slots = 0
            for slot in range(search.tiles):
                square = placing >> 4 * slot & 15
                tiles, slots = tiles | 1 << square, slots | slot << 4 * square
            region = squares.region(blanks[placing] & squares.whole, squares.whole & ~tiles)
            blanks[placing], slides = region, squares.slides(tiles, region)
            while slides:
                bit = lowest_bit(slides)
                slides &= slides - 1
                square = bit & 15
                moved = placing + (search.steps[bit >> 4] << 4 * (slots >> 4 * square & 15))
                # No test of whether it is new, since the processor could not foresee the answer.
                known = blanks[moved] & squares.whole
                blanks[moved] = known | 1 << square
                following[moved >> 6] |= (~known >> square & 1) << (moved & 63)
    return new
