"""What deepening holds, and its bookkeeping."""

from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s, Registers, Rows, struct
from explorer.search.problem import Space
from explorer.search.rounding import above
from explorer.search.rules import PARENT, PATH
from explorer.search.structures.order import Order
from explorer.search.structures.reached import Reached
from explorer.search.structures.record import CUT, GOAL, NO_NODE, Record

FRAME = struct(state="i8", g="i8", node="i8", next="i8", end="i8")
ROUND = struct(
    top="i8",
    bound="i8",
    next_bound="i8",
    made="i8",
    seen="i8",
    branching="i8",
    routes="i8",
    best="i8",
    recording="?",
    indexed="?",
)
"""`best` is the cost of the best route so far. If `indexed`, SeenStates knows the path."""


@compilable
@unsigned_indices
class CurrentPath(NamedTuple):
    """A frame for each node from the root down, with its untried moves.

    Frame 0 stands above the root, which is its only move; so frame d's children have depth d.
    """

    frames: Rows
    moves: Rows
    at: Registers

    def back_up(self) -> bool:
        """Return to the deepest node that has an untried move, if there is one."""
        at = self.at
        while self.frames[at.top].next == self.frames[at.top].end:
            if at.top == 0:
                return False
            at.top -= 1
        return True

    def next_move(self) -> tuple[int, int, int]:
        """The state, the g and the depth of the next successor."""
        frame = self.frames[self.at.top]
        move = self.moves[frame.next]
        frame.next += 1
        return move.state, frame.g + move.cost, self.at.top

    def add_node(self, record: Record, state: int, g: int, h: int, cut: bool) -> int:
        """Count a successor. Return its row, or NO_NODE once the record is full."""
        at = self.at
        at.made += 1
        if not at.recording:
            return NO_NODE
        node = record.add(state, self.frames[at.top].node, g, h, at.top, CUT * cut)
        if cut:
            record.discard(node)
        return node

    def is_full(self) -> bool:
        at = self.at
        deepest = at.top + 1 == len(self.frames)
        return bool(deepest or self.frames[at.top].end + at.branching > len(self.moves))

    def forbids(self, duplicates: int, state: int) -> bool:
        top = self.at.top
        if duplicates == PARENT:
            return bool(top > 1 and self.frames[top - 1].state == state)
        if duplicates == PATH:
            for index in range(top, 0, -1):
                if self.frames[index].state == state:
                    return True
        return False

    def descend(
        self, space: Space, order: Order, record: Record, state: int, g: int, node: int, taken: bool
    ) -> None:
        """Go down to a successor. If it is `taken`, a step begins, and lasts until the next is."""
        tally = record.tally
        tally.held = self.at.top + 1
        tally.peak = max(tally.peak, tally.held)
        tally.expanded += taken
        if taken and node != NO_NODE:
            record.finish_step()
            record.take(node)
        upper, frame = self.frames[self.at.top], self.frames[self.at.top + 1]
        frame.state, frame.g, frame.node, frame.next = state, g, node, upper.end
        moves = self.moves[upper.end :]
        count = space.successors(state, upper.state, moves)
        frame.end = upper.end + order.arrange(moves, count, tally.expanded)
        self.at.top += 1

    def end_route(self, record: Record, unit: float) -> bool:
        """The path has reached a goal, and goes no further. Return whether it is the best yet."""
        at, frame = self.at, self.frames[self.at.top]
        frame.next = frame.end
        at.routes += 1
        if frame.node != NO_NODE:
            record.marks[frame.node] |= GOAL
        return above(at.best, frame.g, unit)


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
        (row, is_new), cost = self._row(at, state), order.path_cost(g, depth)
        if not (is_new or above(self.costs[row], cost, order.unit)):
            return False
        self.costs[row], self.keys[row] = cost, f
        return True

    def on_path(self, path: CurrentPath, state: int) -> bool:
        """The rule `path` without a walk along it, for a path that no bound keeps short.

        In place of its cost, a state has the frame that it would get now.
        """
        (row, is_new), top = self._row(path.at, state), path.at.top
        if not is_new and self.costs[row] <= top and path.frames[self.costs[row]].state == state:
            return True
        self.costs[row] = top + 1
        return False

    def _row(self, at: Registers, state: int) -> tuple[int, bool]:
        """The state's row, and whether it is new."""
        slot = self.table.slot(self.states, state)
        row = self.table.row(slot)
        if row >= 0:
            return row, False
        row = at.seen
        at.seen += 1
        self.table.point(slot, row)
        self.states[row] = state
        return row, True
