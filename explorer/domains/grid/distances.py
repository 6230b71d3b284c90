"""The heuristics of a grid: distances that ignore walls and terrain."""

import math
from typing import NamedTuple

from explorer.compiled import compilable
from explorer.domains.grid.moves import DIAGONAL, STRAIGHT
from explorer.text import Text

TITLES = {
    "manhattan": Text("Manhattan"),
    "octile": Text("Octile"),
    "euclidean": Text("Euclidean"),
    "chebyshev": Text("Chebyshev"),
    "zero": Text("Zero"),
}
"""Each is nowhere less than the next."""

PRECISION = 44

PRICES = {
    "manhattan": (STRAIGHT, 2 * STRAIGHT),
    "octile": (STRAIGHT, DIAGONAL),
    "chebyshev": (STRAIGHT, STRAIGHT),
}
"""What each charges for a straight move and for a diagonal one."""


@compilable
class Distance(NamedTuple):
    stride: int
    reciprocal: int
    """Of the stride, since multiplying is several times quicker than dividing."""
    goal_row: int
    goal_column: int
    straight: int
    diagonal: int
    euclidean: bool

    def estimate(self, state: int) -> int:
        row = state * self.reciprocal >> PRECISION
        dy, dx = abs(row - self.goal_row), abs(state - row * self.stride - self.goal_column)
        if self.euclidean:
            # The quarter keeps an exact diagonal from rounding down to less than its cost.
            return int(math.sqrt(dx * dx + dy * dy) * STRAIGHT + 0.25)
        return abs(dx - dy) * self.straight + min(dx, dy) * self.diagonal


def distance(name: str, stride: int, goal: int) -> Distance:
    row, column = divmod(goal, stride)
    straight, diagonal = PRICES.get(name, (0, 0))
    return Distance(
        stride, (1 << PRECISION) // stride + 1, row, column, straight, diagonal, name == "euclidean"
    )
