"""The states that a round of deepening has reached."""

from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s, Registers
from explorer.search.rounding import above
from explorer.search.structures.order import Order
from explorer.search.structures.reached import Reached


@compilable
@unsigned_indices
class SeenStates(NamedTuple):
    """Under duplicates `all`, the best route to each state in this round."""

    table: Reached
    states: Int64s
    costs: Int64s
    keys: Int64s

    def improve(self, at: Registers, order: Order, state: int, g: int, depth: int, f: int) -> bool:
        """Keep the route if it is the best to its state so far, and return whether it is."""
        slot, cost = self.table.slot(self.states, state), order.path_cost(g, depth)
        row = self.table.row(slot)
        if row < 0:
            row = at.seen
            at.seen += 1
            self.table.point(slot, row)
            self.states[row] = state
        elif not above(self.costs[row], cost, order.unit):
            return False
        self.costs[row], self.keys[row] = cost, f
        return True
