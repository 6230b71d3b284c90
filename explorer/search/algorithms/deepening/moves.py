"""Numbered moves for a problem that has no table of them."""

from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Rows
from explorer.search.problem import NO_STATE, Heuristic, Space
from explorer.search.structures.order import Order


@compilable
@unsigned_indices
class ListedMoves(NamedTuple):
    """The successors of each node on the path, listed one node after another."""

    space: Space
    order: Order
    branching: int
    rows: Rows

    def after(self, move: int, state: int, parent: int, free: int, step: int) -> tuple[int, int]:
        rows = self.rows[free:]
        count = self.space.successors(state, parent if move else NO_STATE, rows)
        return free, free + self.order.arrange(rows, count, step)

    def make(self, move: int, state: int) -> tuple[int, int]:
        return self.rows[move].state, self.rows[move].cost

    def estimate(self, heuristic: Heuristic, move: int, parent: int, h: int, state: int) -> int:
        return heuristic.estimate(state)

    def is_goal(self, state: int) -> bool:
        return self.space.is_goal(state)

    def has_room(self, free: int) -> bool:
        return free + self.branching <= len(self.rows)
