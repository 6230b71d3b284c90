"""The heuristics of a grid: distances that ignore walls and terrain, and sums of true costs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s
from explorer.domains.grid.goals import spanning_trees
from explorer.domains.grid.moves import CELL, CELL_BITS, DIAGONAL, STRAIGHT
from explorer.progress import Progress
from explorer.search.cost_tables import part, table_for
from explorer.search.landmarks import NO_TABLE, landmark_bound, landmark_costs
from explorer.search.problem import INFINITY, Problem
from explorer.text import Text

TITLES = {
    "manhattan": Text("Manhattan"),
    "octile": Text("Octile"),
    "euclidean": Text("Euclidean"),
    "chebyshev": Text("Chebyshev"),
    "zero": Text("Zero"),
}
"""Each is nowhere less than the next."""

TO_VISIT_ALL = {
    "spanning-tree": Text("Spanning tree"),
    "farthest": Text("Farthest goal"),
    "sum": Text("Sum over the goals"),
}
"""They go by the true cost to each goal that is left."""

SINGLE, LANDMARKS, NEAREST, FARTHEST, SUM, TREE = range(6)
KINDS = {"spanning-tree": TREE, "farthest": FARTHEST, "sum": SUM}

PRECISION = 44
NONE: Int64s = np.empty(0, np.int64)

PRICES = {
    "manhattan": (STRAIGHT, 2 * STRAIGHT),
    "octile": (STRAIGHT, DIAGONAL),
    "chebyshev": (STRAIGHT, STRAIGHT),
}
"""What each charges for a straight move and for a diagonal one."""


@compilable
@unsigned_indices
class Distance(NamedTuple):
    """One type serves every kind, since each new type compiles every loop again."""

    stride: int
    reciprocal: int
    """Of the stride, since multiplying is several times quicker than dividing."""
    goal_row: int
    goal_column: int
    straight: int
    diagonal: int
    euclidean: bool
    kind: int = SINGLE
    goals: Int64s = NONE
    costs: Int64s = NO_TABLE
    """Those of a CostTable, for the landmarks or for the goals. Without them, distances serve."""
    sign: int = 0
    """See `landmark_bound`."""
    trees: Int64s = NONE
    """See `spanning_trees`."""

    def estimate(self, state: int) -> int:
        if self.kind == SINGLE:
            return self._distance(state & CELL, self.goal_row, self.goal_column)
        if self.kind == LANDMARKS:
            return landmark_bound(self.costs, self.goals, self.sign, state)
        return self._over_goals(state & CELL, state >> CELL_BITS)

    def _over_goals(self, cell: int, visited: int) -> int:
        nearest, farthest, total, bits = INFINITY, 0, 0, visited
        for index in range(len(self.goals)):
            if not bits & 1:
                if len(self.costs):
                    cost = int(self.costs[cell, index])
                else:
                    row = self.goals[index] * self.reciprocal >> PRECISION
                    cost = self._distance(cell, row, self.goals[index] - row * self.stride)
                nearest, farthest = min(nearest, cost), max(farthest, cost)
                total = min(total + cost, INFINITY)
            bits >>= 1
        if self.kind == TREE and total:
            return int(min(nearest + self.trees[len(self.trees) - 1 - visited], INFINITY))
        return nearest if self.kind == NEAREST else farthest if self.kind == FARTHEST else total

    def _distance(self, cell: int, goal_row: int, goal_column: int) -> int:
        row = cell * self.reciprocal >> PRECISION
        dy, dx = abs(row - goal_row), abs(cell - row * self.stride - goal_column)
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


def to_several(name: str, stride: int, goals: Sequence[int], visit_all: bool) -> Distance:
    """The distance to the nearest goal or, to visit all, to the farthest that is left."""
    first = distance(name, stride, goals[0])
    if len(goals) == 1 or name == "zero":
        return first
    return first._replace(kind=FARTHEST if visit_all else NEAREST, goals=np.array(goals, np.int64))


def to_visit_all(name: str, any_goal: Problem, progress: Progress) -> Distance:
    """One of TO_VISIT_ALL, from the same grid with a state for each cell."""
    goals, kind = any_goal.goal_states, KINDS[name]
    costs = table_for(any_goal, goals, False, part(progress, 0, 2)).costs
    trees = spanning_trees(costs[goals], part(progress, 1, 2)) if kind == TREE else NONE
    return ZERO._replace(kind=kind, goals=np.array(goals, np.int64), costs=costs, trees=trees)


def by_landmarks(
    grid: Problem, goals: Sequence[int], backward: bool, progress: Progress
) -> Distance:
    costs, sign = landmark_costs(grid, backward, progress)
    return ZERO._replace(kind=LANDMARKS, goals=np.array(goals, np.int64), costs=costs, sign=sign)


ZERO = distance("zero", 1, 0)
