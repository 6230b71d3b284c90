"""A puzzle's boards by their number of moves from one board, found with no compiling."""

import functools
import itertools
from collections.abc import Iterator

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.domains.puzzle.boards import Board
from explorer.domains.puzzle.moves import NOWHERE, neighbours, pack, slid, tile_at


def layers_around(board: Board, width: int) -> Iterator[Int64s]:
    """The sorted states at each depth in turn. A shallow layer needs no deeper ones."""
    return itertools.takewhile(len, (layer(board, width, depth) for depth in itertools.count()))


@functools.lru_cache(maxsize=256)
def layer(board: Board, width: int, depth: int) -> Int64s:
    if depth <= 0:
        return np.array([pack(board)] if depth == 0 else [], np.int64)
    # Every slide changes the parity of the depth, so it leads one layer down or one layer up.
    before, last = layer(board, width, depth - 2), layer(board, width, depth - 1)
    found = []
    for blank, squares in enumerate(neighbours(width, len(board) // width, "default")):
        states = last[tile_at(last, blank) == 0]
        found += [slid(states, square, blank) for square in squares if square != NOWHERE]
    states = np.sort(np.concatenate(found))
    return np.setdiff1d(states[np.diff(states, prepend=~states[:1]) != 0], before, True)
