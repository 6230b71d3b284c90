"""Reversi's board a word at a time: bit 0 is a1, bit 7 is h1 and bit 63 is h8."""

from itertools import product

import numpy as np

from explorer.compiled import inline, unsigned_indices
from explorer.compiled.machine import highest_bit
from explorer.games.boards.placing import signed

CORNERS = signed(0x8100000000000081)
# A disc on the rim cannot be flipped along a line that leaves the board there. Masking the rim
# also removes what a shift wraps round, or fills with the sign.
INNER_COLUMNS, INNER_ROWS = 0x7E7E7E7E7E7E7E7E, 0x00FFFFFFFFFFFF00
INNER = INNER_COLUMNS & INNER_ROWS
DIRECTIONS = (1, 0), (-1, 1), (0, 1), (1, 1)
QUARTER = 0x0F0F0F0F  # From a1 to d4.


def _ray(square: int, across: int, down: int) -> int:
    column, row = square % 8 + across, square // 8 + down
    if not (0 <= column < 8 and 0 <= row < 8):
        return 0
    return signed(1 << 8 * row + column) | _ray(8 * row + column, across, down)


RAYS = np.array(
    [
        [_ray(square, way * x, way * y) for way, (x, y) in product((1, -1), DIRECTIONS)]
        for square in range(64)
    ]
)
"""From each square, four rays towards higher bits and then four towards lower ones."""


@inline
def bit(square: int) -> int:
    return int(np.int64(1) << square)  # Wraps round alike whether compiled or not.


@inline
def _runs(start: int, discs: int, shift: int) -> tuple[int, int]:
    """The unbroken runs of discs that lead away from `start`, each way along one line."""
    up, down = discs & start << shift, discs & start >> shift
    up, down = up | discs & up << shift, down | discs & down >> shift
    pairs = discs & discs << shift
    for _ in range(2):
        up |= pairs & up << 2 * shift
        down |= pairs >> shift & down >> 2 * shift
    return up, down


@inline
def _beyond(mine: int, discs: int, shift: int) -> int:
    up, down = _runs(mine, discs, shift)
    return up << shift | down >> shift


@inline
def options(mine: int, theirs: int) -> int:
    """The squares where the owner of `mine` may play."""
    across = _beyond(mine, theirs & INNER_COLUMNS, 1) | _beyond(mine, theirs & INNER_ROWS, 8)
    aslant = _beyond(mine, theirs & INNER, 7) | _beyond(mine, theirs & INNER, 9)
    return _word(across | aslant) & ~(mine | theirs)


@inline
def _word(bits: int) -> int:
    """With bit 63 as the sign, as compiled code has it already."""
    return bits & 0x7FFFFFFFFFFFFFFF | -(bits >> 63 & 1) << 63


@inline
@unsigned_indices
def flips(square: int, mine: int, theirs: int) -> int:
    """Each ray is flipped up to its first square that is not theirs, if that square is mine."""
    flipped = 0
    for line in range(4):
        ray = int(RAYS[square, line])
        stops = ray & ~theirs
        end = stops & -stops & mine
        flipped |= ray & end - 1 if end else 0
        ray = int(RAYS[square, line + 4])
        end = 1 << highest_bit(ray & ~theirs | 1) & ray & mine
        flipped |= ray & -2 * end
    return flipped


@inline
def odd_quarters(empty: int) -> int:
    """The quarters of the board that hold an odd number of these squares."""
    for shift in 1, 2, 8, 16:
        empty ^= empty >> shift
    return (empty & 0x0000001100000011) * QUARTER


@inline
def _reach(start: int, discs: int, shift: int) -> int:
    up, down = _runs(start, discs, shift)
    return up | down


@inline
def anchored(discs: int) -> int:
    """One side's corners, and its runs along the rim from them. A quick part of `stable`."""
    corners, rim = discs & CORNERS, discs & ~INNER
    return corners | _reach(corners, rim & INNER_COLUMNS, 1) | _reach(corners, rim & INNER_ROWS, 8)


@inline
def stable(discs: int, empty: int) -> int:
    """Those of one side's discs that plainly can never be flipped.

    Along each of its four lines, such a disc is at an end, or beside another, or the line is full.
    """
    rows, columns = _reach(empty, ~empty & INNER_COLUMNS, 1), _reach(empty, ~empty & INNER_ROWS, 8)
    rising, falling = _reach(empty, ~empty & INNER, 7), _reach(empty, ~empty & INNER, 9)
    found, before = 0, -1
    while found != before:
        loose = rows & ~(found << 1 | found >> 1) | columns & ~(found << 8 | found >> 8)
        loose |= rising & ~(found << 7 | found >> 7) | falling & ~(found << 9 | found >> 9)
        found, before = discs & ~loose, found
    return found
