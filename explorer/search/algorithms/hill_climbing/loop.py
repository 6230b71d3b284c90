"""Hill climbing: move to the neighbour with the lowest h, for as long as that lowers h.

A restart cannot jump to a random state, since the result must be a route. It walks there from the
start, at random, and each walk may be longer than the last.
"""

from typing import NamedTuple

from explorer.compiled import compilable, kernel, unsigned_indices
from explorer.compiled.arrays import Registers, Rows, struct
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.rules import EXHAUSTED, FULL, OVER_BUDGET, PAUSED, SOLVED, Rules
from explorer.search.structures.order import Order
from explorer.search.structures.reached import Reached
from explorer.search.structures.record import NEVER, NO_NODE, RANDOM, STUCK, Record

WALK = 4
"""The walk of restart n has up to n times this many moves."""
CLIMB = struct(
    next="i8",
    waiting="i8",
    since="i8",
    walk="i8",
    sideways="i8",
    most_sideways="i8",
    restarts="i8",
    most_restarts="i8",
)
"""The rows from `waiting` on wait. The walk or climb began at row `since`. `walk` moves remain."""


@compilable
@unsigned_indices
class Climber(NamedTuple):
    space: Space
    heuristic: Heuristic
    order: Order
    visited: Reached
    """The latest node that was taken for each state."""
    moves: Rows
    at: Registers

    def take(self, record: Record) -> int:
        """Begin a step with the chosen node, and drop those beside it."""
        node = int(self.at.next)
        record.take(node)
        record.tally.expanded += 1
        record.tally.held -= 1
        self.drop_waiting(record)
        self.visited.point(self.visited.slot(record.state, record.state[node]), node)
        if self.at.walk and record.parent[node] != NO_NODE:
            record.marks[node] |= RANDOM
            self.at.walk -= 1
            self.at.since = self.at.since if self.at.walk else node
        return node

    def drop_waiting(self, record: Record) -> None:
        for node in range(self.at.waiting, record.tally.nodes):
            if record.left[node] == NEVER:
                record.drop(node)
        self.at.waiting = record.tally.nodes

    def expand(self, rules: Rules, record: Record, node: int) -> int:
        """Add the neighbours to which this walk or climb has not been."""
        count = self.space.successors(record.state[node], record.parent_state(node), self.moves)
        moves = self.moves[: self.order.arrange(self.moves, count, record.tally.steps)]
        if self.at.walk and self._all_visited(record, moves):
            self.at.walk, self.at.since = 0, node
        for move in moves:
            record.tally.generated += 1
            if self.visited.find(record.state, move.state) >= self.at.since:
                continue
            g = record.g[node] + move.cost
            if record.tally.nodes >= rules.budget or g >= INFINITY:
                return OVER_BUDGET
            h = self.heuristic.estimate(move.state)
            self.at.next = record.add(move.state, node, g, h, record.depth[node] + 1, 0)
            record.tally.held += 1
            if rules.test_generated and self.space.is_goal(move.state):
                return SOLVED
        return PAUSED

    def _all_visited(self, record: Record, moves: Rows) -> bool:
        visited = 0
        for move in moves:
            visited += self.visited.find(record.state, move.state) >= self.at.since
        return visited == len(moves)

    def any_neighbour(self, record: Record) -> int:
        count = record.tally.nodes - self.at.waiting
        return int(self.at.waiting + self.order.random(record.tally.steps, 0) % count)

    def best_neighbour(self, record: Record, state: int) -> int:
        """The waiting node with the lowest h, or NO_NODE."""
        best, least = NO_NODE, (INFINITY + 1, 0)
        for node in range(self.at.waiting, record.tally.nodes):
            rank = record.h[node], self.order.tie(self.space, node, record.state[node], state)
            if rank < least:
                best, least = node, rank
        return best

    def restart(self, rules: Rules, record: Record) -> int:
        at = self.at
        if record.tally.nodes >= rules.budget:
            record.tally.generated += 1  # As wherever a node breaks the budget.
            return OVER_BUDGET
        at.restarts += 1
        at.next = at.since = record.add(record.state[0], NO_NODE, 0, record.h[0], 0, 0)
        at.walk, at.sideways = WALK * at.restarts, 0
        record.tally.held += 1
        return PAUSED


@kernel
@unsigned_indices
def climb(climber: Climber, rules: Rules, record: Record, steps: int) -> int:
    """Take up to `steps` steps. With SOLVED, `at.next` is the goal."""
    at = climber.at
    for _ in range(steps):
        if record.room() <= len(climber.moves):
            return FULL
        node = climber.take(record)
        status = SOLVED
        if not climber.space.is_goal(record.state[node]):
            status = climber.expand(rules, record, node)
        if status == PAUSED:
            best = climber.best_neighbour(record, record.state[node])
            fall = -1 if best == NO_NODE else record.h[node] - record.h[best]
            if at.walk:
                at.next = climber.any_neighbour(record)
            elif fall > 0:
                at.next, at.sideways = best, 0
            elif fall == 0 and at.sideways < at.most_sideways:
                at.next, at.sideways = best, at.sideways + 1
            else:
                record.marks[node] |= STUCK
                climber.drop_waiting(record)
                more = at.restarts < at.most_restarts
                status = climber.restart(rules, record) if more else EXHAUSTED
        record.finish_step()
        if status != PAUSED:
            return status
    return PAUSED
