"""Additive pattern databases (Korf and Felner, 2002).

The tiles are split into groups. A group's database holds, for each placing of its tiles, the
fewest moves of those tiles that bring them home. No move counts twice, so the groups add up.
"""

import functools
import math
from typing import NamedTuple

import numpy as np

from explorer import cache
from explorer.compiled import compilable, inline, kernel, unsigned_indices
from explorer.compiled.arrays import Bytes, Int64s, Rows
from explorer.compiled.machine import lowest_bit
from explorer.domains.puzzle.heuristics import by_bytes, sum_over_tiles
from explorer.domains.puzzle.moves import UNIT
from explorer.progress import Progress

UNKNOWN = 255
MOST_LOADED = 9
"""Databases kept in memory. Each goal has three, of up to 16 MB."""
CHUNK = 1 << 18
# The groups of the 15-puzzle, by goal square, with the blank in the top left quarter.
FIFTEEN = ((0, 1, 2, 3), (4, 5, 8, 9, 12, 13), (6, 7, 10, 11, 14, 15))


class Group(NamedTuple):
    shift: int
    mask: int
    costs: Bytes


@compilable
@unsigned_indices
class Patterns(NamedTuple):
    views: Int64s
    """For the board, and for its mirror image if the goal has one: terms that add up to a word
    with each tile's square in four bits, group after group."""
    groups: tuple[Group, Group, Group]

    def estimate(self, state: int) -> int:
        best = 0
        for view in range(len(self.views)):
            squares, total = sum_over_tiles(self.views[view], state), 0
            for group in self.groups:
                total += group.costs[squares >> group.shift & group.mask]
            best = max(best, total)
        return best * UNIT


def group_squares(width: int, height: int, blank: int) -> list[tuple[int, ...]]:
    """Three groups of goal squares, each of at most six; some may be empty."""
    if (width, height) == (4, 4):
        flip = (3 if blank % 4 > 1 else 0) | (12 if blank // 4 > 1 else 0)
        return [tuple(s ^ flip for s in group if s ^ flip != blank) for group in FIFTEEN]
    # Neighbours hinder each other most, so cut across the longer side.
    squares = np.arange(width * height).reshape(height, width)
    order = [int(s) for s in (squares.T if width > height else squares).flat if s != blank]
    size = 4 if len(order) <= 8 else 6
    return [tuple(order[first : first + size]) for first in range(0, 3 * size, size)]


def patterns(goal: tuple[int, ...], width: int, progress: Progress) -> Patterns:
    height, blank = len(goal) // width, goal.index(0)
    homes = group_squares(width, height, blank)
    weights = np.cumsum([0, *(16 ** len(squares) for squares in homes)])
    groups, shift = [], 0
    for index, squares in enumerate(homes):
        before, own = weights[index] / weights[-1], 16 ** len(squares) / weights[-1]
        report = functools.partial(_report, progress, before, own)
        costs = _database(width, height, squares, report)
        groups.append(Group(shift, len(costs) - 1, costs))
        shift += 4 * len(squares)
    views = []
    for image in symmetries(width, height, blank):
        terms = np.zeros((16, 16), np.int64)
        for slot, home in enumerate(square for squares in homes for square in squares):
            terms[: len(goal), goal[image[home]]] = image << 4 * slot
        views.append(by_bytes(terms))
    return Patterns(np.array(views), (groups[0], groups[1], groups[2]))


def _report(progress: Progress, before: float, own: float, share: float) -> None:
    progress(before + own * share)


def symmetries(width: int, height: int, blank: int) -> list[Int64s]:
    """The identity, and a reflection in a diagonal if one leaves the goal's blank in place."""
    squares = np.arange(width * height, dtype=np.int64).reshape(height, width)
    mirrors = [squares.T, squares[::-1, ::-1].T] if width == height else []
    return [image.ravel() for image in (squares, *mirrors) if image.flat[blank] == blank][:2]


class SquareMasks(NamedTuple):
    """Sets of squares, as bits."""

    width: int
    whole: int
    not_first_column: int
    not_last_column: int


_loaded: dict[str, Bytes] = {}


def _database(width: int, height: int, homes: tuple[int, ...], progress: Progress) -> Bytes:
    name = f"patterns/1-{width}x{height}-" + "".join(f"{square:x}" for square in homes)
    costs = _loaded.get(name)
    if costs is None:
        content = cache.fetch(name)
        if content is None or len(content) != 16 ** len(homes):
            content = _build(width, height, homes, progress).tobytes()
            cache.keep(name, content)
        if len(_loaded) >= MOST_LOADED:
            _loaded.clear()
        costs = _loaded[name] = np.frombuffer(content, np.uint8)
    return costs


def _build(width: int, height: int, homes: tuple[int, ...], progress: Progress) -> Bytes:
    """Search breadth-first from home. The blank moves freely among the other tiles."""
    whole = (1 << width * height) - 1
    first_column = sum(1 << row * width for row in range(height))
    masks = SquareMasks(width, whole, whole & ~first_column, whole & ~(first_column << width - 1))
    costs = np.full(16 ** len(homes), UNKNOWN, np.uint8)
    # For each placing, the squares where the blank has been found: ever, last and now.
    seen, layer, following = np.zeros((3, len(costs)), np.uint16)
    home = sum(square << 4 * slot for slot, square in enumerate(homes))
    costs[home] = 0
    seen[home] = layer[home] = whole & ~sum(1 << square for square in homes)
    cost, found, total = 0, 0, math.perm(width * height, len(homes))
    while layer.any():
        cost += 1
        for first in range(0, len(costs), CHUNK):
            found += _widen(masks, len(homes), costs, seen, layer, following, cost, first)
            progress(found / total)
        layer, following = following, layer
    return costs


@inline
def _beside(masks: SquareMasks, squares: int) -> int:
    sideways = (squares & masks.not_last_column) << 1 | (squares & masks.not_first_column) >> 1
    return (sideways | squares << masks.width | squares >> masks.width) & masks.whole


@kernel
@unsigned_indices
def _widen(
    masks: SquareMasks,
    tiles: int,
    costs: Bytes,
    seen: Rows,
    layer: Rows,
    following: Rows,
    cost: int,
    first: int,
) -> int:
    """Empty a chunk of the layer into the following one. Return how many placings are new."""
    new = 0
    for placing in range(first, min(first + CHUNK, len(costs))):
        if not layer[placing]:
            continue
        blanks, occupied = layer[placing] & masks.whole, 0
        layer[placing] = 0
        for slot in range(tiles):
            occupied |= 1 << (placing >> 4 * slot & 15)
        while _beside(masks, blanks) & ~occupied & ~blanks:
            blanks |= _beside(masks, blanks) & ~occupied
        seen[placing] |= blanks
        for slot in range(tiles):
            square = placing >> 4 * slot & 15
            targets = _beside(masks, 1 << square) & blanks
            while targets:
                moved = placing ^ (square ^ lowest_bit(targets)) << 4 * slot
                targets &= targets - 1
                if not seen[moved] >> square & 1:
                    if not seen[moved]:
                        costs[moved], new = cost, new + 1
                    seen[moved] |= 1 << square
                    following[moved] |= 1 << square
    return new
