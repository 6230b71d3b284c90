"""The parts of a best-first search, and its bookkeeping: duplicates, marks and counters."""

from typing import NamedTuple

from explorer.compiled import compilable, kernel, unsigned_indices
from explorer.compiled.arrays import Int64s, Rows
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.rules import ALL, NONE, PARENT, Rules
from explorer.search.structures.frontier import Frontier
from explorer.search.structures.reached import Reached
from explorer.search.structures.record import DROPPED, IMPROVED, NEVER, NO_NODE, REOPENED, Record

SKIP = -1
AHEAD = 3
"""How many steps early the memory for an expansion is asked for, where the next nodes are known."""


@compilable
@unsigned_indices
class Side(NamedTuple):
    """A search in one direction."""

    space: Space
    heuristic: Heuristic
    frontier: Frontier
    reached: Reached
    moves: Rows
    roots: Int64s
    marks: int

    def pop(self, record: Record) -> int:
        """Remove the next node from the frontier and return it, or NO_NODE."""
        radix = self.frontier.radix
        if radix.count_due() > 2 * AHEAD:
            record.prefetch(radix.ahead(2 * AHEAD))
            self.space.prefetch(record.state[radix.ahead(AHEAD)], self.reached.slots)
        return self.frontier.pop(self.space, record, self.reached.slots)

    def take(self, record: Record, node: int) -> None:
        record.take(node)
        record.tally.expanded = record.tally.steps
        record.tally.held -= 1

    def list_moves(self, record: Record, node: int) -> int:
        """Write the node's moves to `moves`, and return how many there are."""
        count = self.space.successors(record.state[node], record.parent_state(node), self.moves)
        return self.frontier.order.arrange(self.moves, count, record.tally.steps)

    def narrow(self, record: Record, node: int, width: int) -> None:
        """If the node just taken begins a level, drop all of that level but the best `width`."""
        heap, step = self.frontier.heap, record.tally.steps
        waiting = heap.at.length
        if waiting >= width and record.depth[record.taken[step - 1]] < record.depth[node]:
            heap.keep_first(width - 1)
            for place in range(width - 1, waiting):
                record.drop(heap.node_at(place))

    def slot(self, rules: Rules, record: Record, state: int) -> int:
        """The state's place in the reached table. In tree search, that is always empty."""
        return self.reached.slot(record.state, state) if rules.duplicates == ALL else 0

    def check_duplicate(
        self, rules: Rules, record: Record, parent: int, state: int, g: int, depth: int
    ) -> tuple[int, int]:
        """Return a successor's slot, and the marks for its node or else SKIP."""
        slot = self.slot(rules, record, state)
        earlier = self.reached.row(slot)
        if earlier == NO_NODE:
            repeats = rules.duplicates != ALL and self._repeats(rules, record, parent, state)
            return slot, SKIP if repeats else self.marks
        if not self.frontier.order.prefers(g, depth, record, earlier):
            forgotten = rules.width and record.marks[earlier] & DROPPED
            return slot, self.marks if forgotten else SKIP
        if record.left[earlier] == NEVER:
            return slot, self.marks | IMPROVED
        return slot, self.marks | REOPENED if rules.reopen else SKIP

    def mark_reached(self, rules: Rules, record: Record, slot: int, marks: int) -> None:
        """Give the slot to the node that is added next, in place of any earlier one."""
        if marks & IMPROVED:
            record.discard(self.reached.row(slot))
            record.tally.held -= 1
        elif marks & REOPENED:
            record.tally.reopened += 1
        if rules.duplicates == ALL:
            self.reached.point(slot, record.tally.nodes)

    def push(self, record: Record, node: int, state: int, f: int) -> None:
        self.frontier.push(self.space, record, node, f)
        if self.frontier.radix.count_due() <= 2 * AHEAD:  # Otherwise `pop` sees to it.
            self.space.prefetch(state, self.reached.slots)
        record.tally.held += 1

    def _repeats(self, rules: Rules, record: Record, node: int, state: int) -> bool:
        """Whether tree search refuses to go from the node to the state."""
        if rules.duplicates == NONE:
            return False
        if rules.duplicates == PARENT:
            return state == record.parent_state(node)
        while node != NO_NODE and record.state[node] != state:
            node = record.parent[node]
        return node != NO_NODE


@kernel
@unsigned_indices
def promote(side: Side, record: Record, node: int) -> None:
    """Make a waiting node the next to leave, if it is tied with the first."""
    if not 0 <= node < record.tally.nodes or record.left[node] != NEVER:
        return
    first = side.pop(record)
    side.frontier.put_back(side.space, record, first)
    if side.frontier.order.tied(record, node, first):
        side.frontier.heap.push(-INFINITY, 0, node)
