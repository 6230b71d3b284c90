"""Where a board's h comes from, read from the tables that the search itself uses."""

import functools
import itertools
from typing import NamedTuple

from explorer.domains.puzzle.boards import Board
from explorer.domains.puzzle.heuristics import sum_over_tiles, tile_costs, tile_sum
from explorer.domains.puzzle.moves import pack
from explorer.domains.puzzle.patterns import group_squares, patterns, symmetries
from explorer.progress import unwatched


class JointCost(NamedTuple):
    """A part of h that belongs to several tiles together, and to none of them alone."""

    tiles: tuple[int, ...]
    cost: int


class Shares(NamedTuple):
    tiles: dict[int, int]
    conflicts: tuple[JointCost, ...] = ()
    """For each row or column, the tiles that are in one another's way."""
    groups: tuple[JointCost, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.tiles.values()) + sum(part.cost for part in self.conflicts + self.groups)


@functools.lru_cache(maxsize=256)
def shares(heuristic: str, board: Board, goal: Board, width: int) -> Shares | None:
    """None if the heuristic has no parts. Pattern databases are built if they are missing."""
    if heuristic == "patterns":
        return Shares({}, groups=_groups(board, goal, width))
    if heuristic not in ("misplaced", "manhattan", "linear-conflict"):
        return None
    costs = tile_costs(heuristic, goal, width)
    own = {tile: int(costs[square, tile]) for square, tile in enumerate(board) if tile}
    return Shares(own, _conflicts(heuristic, board, goal, width))


def _conflicts(heuristic: str, board: Board, goal: Board, width: int) -> tuple[JointCost, ...]:
    table, found = tile_sum(heuristic, goal, width), []
    for line, (first, stride, length) in enumerate(table.lines.tolist()):
        if leaving := int(table.conflicts(pack(board), line)):
            places = table.places[line]
            at_home = [tile for tile in board[first::stride][:length] if places[tile]]
            pairs = [(a, b) for a, b in itertools.combinations(at_home, 2) if places[a] > places[b]]
            crossed = tuple(tile for tile in at_home if any(tile in pair for pair in pairs))
            found.append(JointCost(crossed, 2 * leaving))
    return tuple(found)


def _groups(board: Board, goal: Board, width: int) -> tuple[JointCost, ...]:
    """The groups of the board or of its mirror image, whichever gives more."""
    shape = width, len(goal) // width, goal.index(0)
    tables, views = patterns(goal, width, unwatched), []
    for terms, image in zip(tables.views, symmetries(*shape), strict=True):
        squares = sum_over_tiles(terms, pack(board))
        views.append(
            tuple(
                JointCost(
                    tuple(sorted(goal[image[home]] for home in homes)),
                    int(group.costs[squares >> group.shift & group.mask]),
                )
                for homes, group in zip(group_squares(*shape), tables.groups, strict=True)
                if homes
            )
        )
    return max(views, key=lambda groups: sum(group.cost for group in groups))
