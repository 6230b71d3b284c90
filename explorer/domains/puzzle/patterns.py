"""Additive pattern databases (Korf and Felner, 2002).

The tiles are split into groups. A group's database holds, for each placing of its tiles, the
fewest moves of those tiles that bring them home. No move counts twice, so the groups add up.
"""

from typing import NamedTuple

import numpy as np

from explorer import cache
from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bytes, Int64s
from explorer.domains.puzzle.databases import build
from explorer.domains.puzzle.heuristics import by_bytes, sum_over_tiles
from explorer.domains.puzzle.moves import UNIT
from explorer.parallel import on_all_cores
from explorer.progress import Progress

MOST_LOADED = 9
"""Databases kept in memory. Each goal has three, of up to 16 MB."""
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
    groups, shift = [], 0
    for squares, costs in zip(homes, _databases(width, height, homes, progress), strict=True):
        groups.append(Group(shift, len(costs) - 1, costs))
        shift += 4 * len(squares)
    views = []
    for image in symmetries(width, height, blank):
        terms = np.zeros((16, 16), np.int64)
        for slot, home in enumerate(square for squares in homes for square in squares):
            terms[: len(goal), goal[image[home]]] = image << 4 * slot
        views.append(by_bytes(terms))
    return Patterns(np.array(views), (groups[0], groups[1], groups[2]))


def symmetries(width: int, height: int, blank: int) -> list[Int64s]:
    """The identity, and a reflection in a diagonal if one leaves the goal's blank in place."""
    squares = np.arange(width * height, dtype=np.int64).reshape(height, width)
    mirrors = [squares.T, squares[::-1, ::-1].T] if width == height else []
    return [image.ravel() for image in (squares, *mirrors) if image.flat[blank] == blank][:2]


_loaded: dict[str, Bytes] = {}


def _databases(
    width: int, height: int, groups: list[tuple[int, ...]], progress: Progress
) -> list[Bytes]:
    """From memory, or else from disk, or else newly built."""
    prefix = f"patterns/1-{width}x{height}-"
    names = {homes: prefix + "".join(f"{square:x}" for square in homes) for homes in groups}
    known = dict(_loaded)
    shares = {homes: 0.0 for homes in names if names[homes] not in known}

    def load(homes: tuple[int, ...], check: Progress) -> None:
        def report(share: float) -> None:
            check(share)
            shares[homes] = share * 16 ** len(homes)

        content = cache.fetch(names[homes])
        if content is None or len(content) != 16 ** len(homes):
            content = build(width, height, homes, report).tobytes()
            cache.keep(names[homes], content)
        known[names[homes]] = np.frombuffer(content, np.uint8)

    if shares:
        total = sum(16 ** len(homes) for homes in shares)
        on_all_cores(load, list(shares), lambda _: progress(sum(shares.values()) / total))
        if len(_loaded) >= MOST_LOADED:
            _loaded.clear()
        _loaded.update({name: known[name] for name in names.values()})
    return [known[names[homes]] for homes in groups]
