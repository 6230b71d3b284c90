"""Where the tiles lie on a table of a given width. The unit is the side of half a tile."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from explorer.games.hidden.dominoes.view import Laid

Point = tuple[float, float]
NARROWEST = 8


class Spot(NamedTuple):
    """The centres of the halves that show `laid.left` and `laid.right`. y grows downwards."""

    laid: Laid
    left: Point
    right: Point


def lay_out(line: Sequence[Laid], width: float) -> list[Spot]:
    """Lay the line out from left to right, within `width` (at least NARROWEST) about x = 0.

    The opening tile is at the origin. The right arm winds down and the left arm up, so no tile
    moves as the line grows. Doubles lie crosswise, except in a turn.
    """
    if not line:
        return []
    middle, reach = -line[0].place, max(width, NARROWEST) / 2
    opener = line[middle]
    if opener.left == opener.right:
        start, centre = 0.5, Spot(opener, (0, -0.5), (0, 0.5))
    else:
        start, centre = 1.0, Spot(opener, (-0.5, 0), (0.5, 0))
    right = [Spot(*spot) for spot in _wind(line[middle + 1 :], start, reach)]
    left = [
        Spot(laid, (-far[0], -far[1]), (-near[0], -near[1]))
        for laid, near, far in _wind(line[:middle][::-1], start, reach)
    ]
    return [*reversed(left), centre, *right]


def _wind(arm: Sequence[Laid], x: float, reach: float) -> Iterator[tuple[Laid, Point, Point]]:
    """Each tile of an arm that sets off rightwards from x, with its near half and its far."""
    y, heading, turning = 0.0, 1, False
    for laid in arm:
        near = x + heading / 2
        length = 1 if laid.left == laid.right else 2
        if turning:
            # A turn takes two tiles, which leaves room between the rows for crosswise doubles.
            yield laid, (near, y + 2), (near, y + 3)
            y, heading, turning = y + 3, -heading, False
        elif x * heading + length + 1 > reach:
            yield laid, (near, y), (near, y + 1)
            turning = True
        else:
            if length == 1:
                yield laid, (near, y - 0.5), (near, y + 0.5)
            else:
                yield laid, (near, y), (near + heading, y)
            x += heading * length
