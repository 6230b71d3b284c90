"""Moves and heuristics on a graph, over the arrays of its Network."""

import math
from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bools, Floats, Int32s, Int64s, Rows
from explorer.compiled.machine import prefetch
from explorer.search.landmarks import NO_TABLE, landmark_bound
from explorer.search.problem import INFINITY, add_move


@compilable
@unsigned_indices
class Arcs(NamedTuple):
    first: Int32s
    """A state's arcs run from first[state] to first[state + 1]."""
    heads: Int32s
    costs: Int64s
    goals: Bools
    name_ranks: Int32s

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        count = 0
        for arc in range(self.first[state], self.first[state + 1]):
            count = add_move(moves, count, self.heads[arc], self.costs[arc])
        return count

    def prefetch(self, state: int, table: Int32s) -> None:
        prefetch(self.heads, self.first[state])
        prefetch(self.costs, self.first[state])
        prefetch(self.goals, state)

    def is_goal(self, state: int) -> bool:
        return bool(self.goals[state])

    def tie_rank(self, state: int, parent: int) -> int:
        return int(self.name_ranks[state])


@compilable
@unsigned_indices
class GraphEstimate(NamedTuple):
    """A table, landmarks, or the straight line to the nearest target; with none, zero."""

    table: Int64s
    points: Floats
    targets: Int64s
    scale: float
    """Units of cost for a unit of distance."""
    landmarks: Int64s = NO_TABLE
    sign: int = 0
    """See `landmark_bound`."""

    def estimate(self, state: int) -> int:
        if len(self.table):
            return int(self.table[state])
        if not len(self.targets):
            return 0
        if len(self.landmarks):
            return landmark_bound(self.landmarks, self.targets, self.sign, state)
        points, nearest = self.points, math.inf
        for target in self.targets:
            dx, dy = points[state, 0] - points[target, 0], points[state, 1] - points[target, 1]
            nearest = min(nearest, dx * dx + dy * dy)
        return int(min(math.sqrt(nearest) * self.scale + 0.25, INFINITY // 2))
