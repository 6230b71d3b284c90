"""Every slide of a puzzle in one table, with what it does to h, for the depth-first searches."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s, Rows, struct
from explorer.domains.puzzle.heuristics import TileSum
from explorer.domains.puzzle.moves import NOWHERE, UNIT
from explorer.search.problem import Heuristic

SLIDE = struct(cost="i8", both="i8", source="u4", target="u4", first="u4", end="u4")
"""A tile moves from bit `source` of the state to bit `target`; `both` has those two bits set.

Rows `first:end` may follow it.
"""
NO_LINE = -1


@compilable
@unsigned_indices
class SlideTable(NamedTuple):
    """For any heuristic. The subclasses work out a `TileSum` from the parent's h."""

    slides: Rows
    goal: int
    changes: NDArray[np.int8] = np.empty(0, np.int8)
    """At 16 × slide + tile: what that adds to the tile's own cost."""
    lines: NDArray[np.int8] = np.empty(0, np.int8)
    """Likewise: the tile's own row or column, if it enters or leaves that; or NO_LINE."""

    def after(self, move: int, state: int, parent: int, free: int, step: int) -> tuple[int, int]:
        return int(self.slides[move].first), int(self.slides[move].end)

    def tile(self, move: int, state: int) -> int:
        return state >> int(self.slides[move].source) & 15

    def make(self, move: int, state: int) -> tuple[int, int]:
        slide = self.slides[move]
        return state ^ self.tile(move, state) * slide.both, slide.cost

    def estimate(self, heuristic: Heuristic, move: int, parent: int, h: int, state: int) -> int:
        return heuristic.estimate(state)

    def is_goal(self, state: int) -> bool:
        return state == self.goal

    def has_room(self, free: int) -> bool:
        return True


@compilable
@unsigned_indices
class SlidesWithCosts(SlideTable):
    def estimate(self, heuristic: Heuristic, move: int, parent: int, h: int, state: int) -> int:
        return h + int(self.changes[16 * move + self.tile(move, parent)]) * UNIT


@compilable
@unsigned_indices
class SlidesWithConflicts(SlideTable):
    def estimate(self, heuristic: TileSum, move: int, parent: int, h: int, state: int) -> int:  # type: ignore[override]
        index = 16 * move + self.tile(move, parent)
        change, line = int(self.changes[index]), int(self.lines[index])
        if line != NO_LINE:
            change += 2 * (heuristic.conflicts(state, line) - heuristic.conflicts(parent, line))
        return h + change * UNIT


def slide_table(
    neighbours: Int64s, blank: int, goal: int, returns: bool, heuristic: Heuristic
) -> SlideTable:
    """Unless `returns`, no slide is followed by the one that undoes it."""
    slides = _slides(tuple(map(tuple, neighbours.tolist())), blank, returns)
    if not isinstance(heuristic, TileSum):
        return SlideTable(slides, goal)
    sources, targets = slides["source"] // 4, slides["target"] // 4
    changes = (heuristic.costs[targets] - heuristic.costs[sources]).astype(np.int8).ravel()
    if not len(heuristic.lines):
        return SlidesWithCosts(slides, goal, changes)
    lines = np.full((len(slides), 16), NO_LINE, np.int8)
    for line, (first, stride, length) in enumerate(heuristic.lines.tolist()):
        inside = np.zeros(16, np.bool_)
        inside[first::stride][:length] = True
        lines[np.outer(inside[sources] != inside[targets], heuristic.places[line] > 0)] = line
    return SlidesWithConflicts(slides, goal, changes, lines.ravel())


@functools.lru_cache(maxsize=32)
def _slides(neighbours: tuple[tuple[int, ...], ...], blank: int, returns: bool) -> Rows:
    # Here a slide is the square to which the blank goes, and the one that it leaves.
    beside = [[square for square in row if square != NOWHERE] for row in neighbours]
    arrivals = [(blank, blank)] + [(to, left) for left, row in enumerate(beside) for to in row]
    slides, spans = arrivals[:1], {}
    for square, left in arrivals:
        onward = [(to, square) for to in beside[square] if returns or to != left]
        spans[square, left] = len(slides), len(slides) + len(onward)
        slides += onward
    rows = [
        (UNIT * (to != left), 16**to ^ 16**left, 4 * to, 4 * left, *spans[to, left])
        for to, left in slides
    ]
    return np.array(rows, SLIDE)
