"""Best-first search. Its order makes it uniform cost, greedy, A*, breadth-first or depth-first."""

from typing import NamedTuple

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.compiled.arrays import Rows
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.rules import (
    ALL,
    EXHAUSTED,
    FULL,
    NONE,
    OVER_BUDGET,
    PARENT,
    PAUSED,
    SOLVED,
    Rules,
)
from explorer.search.structures.frontier import Frontier
from explorer.search.structures.reached import Reached
from explorer.search.structures.record import IMPROVED, NEVER, NO_NODE, REOPENED, Record


class Side(NamedTuple):
    """The parts of a search in one direction."""

    space: Space
    heuristic: Heuristic
    frontier: Frontier
    reached: Reached
    moves: Rows
    marks: int


@kernel
@unsigned_indices
def best_first(side: Side, rules: Rules, record: Record, steps: int) -> tuple[int, int]:
    """Take up to `steps` steps. Return how the slice ended, and the goal's node if there is one."""
    for _ in range(steps):
        if record.room() < len(side.moves):
            return FULL, NO_NODE
        node = side.frontier.pop(record)
        if node == NO_NODE:
            return EXHAUSTED, NO_NODE
        take(record, node)
        if side.space.is_goal(record.state[node]) and rules.test_taken:
            record.finish_step()
            return SOLVED, node
        status = expand(side, rules, record, node)
        record.finish_step()
        if status != PAUSED:
            return status, record.tally.nodes - 1 if status == SOLVED else NO_NODE
    return PAUSED, NO_NODE


@inline
def take(record: Record, node: int) -> None:
    record.take(node)
    record.tally.expanded = record.tally.steps
    record.tally.held -= 1


@inline
@unsigned_indices
def expand(side: Side, rules: Rules, record: Record, node: int) -> int:
    """Generate the node's successors, and add those that are new or better."""
    order, tally = side.frontier.order, record.tally
    base, depth, status, made = record.g[node], record.depth[node] + 1, PAUSED, 0
    count = side.space.successors(record.state[node], record.parent_state(node), side.moves)
    while made < count:
        state, g, marks = side.moves[made].state, base + side.moves[made].cost, side.marks
        made += 1
        slot = side.reached.slot(record.state, state) if rules.duplicates == ALL else 0
        rival = side.reached.row(slot)
        if rival != NO_NODE:
            if not order.prefers(g, depth, record, rival):
                continue
            marks |= IMPROVED if record.left[rival] == NEVER else REOPENED
            if marks & REOPENED and not rules.reopen:
                continue
        elif rules.duplicates != ALL and _repeats(rules, record, node, state):
            continue
        if tally.nodes >= rules.budget or g >= INFINITY:
            status = OVER_BUDGET
            break
        if rival != NO_NODE:
            if marks & IMPROVED:
                record.dismiss(rival)
                tally.held -= 1
            else:
                tally.reopened += 1
        child = insert(side, record, state, node, g, depth, marks)
        if rules.duplicates == ALL:
            side.reached.point(slot, child)
        if rules.test_generated and side.space.is_goal(state):
            status = SOLVED
            break
    tally.generated += made
    return status


@inline
def insert(
    side: Side, record: Record, state: int, parent: int, g: int, depth: int, marks: int
) -> int:
    h = side.heuristic.estimate(state)
    node = record.add(state, parent, g, h, depth, marks)
    side.frontier.push(side.space, record, node, side.frontier.order.key(g, h, depth))
    side.space.expect(state, side.reached.slots)
    record.tally.held += 1
    return node


@kernel
def plant(side: Side, rules: Rules, record: Record, state: int) -> None:
    """Add a root."""
    record.tally.generated += 1
    node = insert(side, record, state, NO_NODE, 0, 0, side.marks)
    if rules.duplicates == ALL:
        side.reached.point(side.reached.slot(record.state, state), node)
    record.finish_step()


@kernel
@unsigned_indices
def favour(side: Side, record: Record, node: int) -> None:
    """Let a node leave next, if it waits and only the tie rule stands in its way."""
    first, order = side.frontier.peek(record), side.frontier.order
    if first == NO_NODE or not 0 <= node < record.tally.nodes or record.left[node] != NEVER:
        return
    if order.tied(record, node, first):
        side.frontier.heap.push(-INFINITY, 0, node)


@inline
@unsigned_indices
def _repeats(rules: Rules, record: Record, node: int, state: int) -> bool:
    """Whether tree search refuses to go from the node to the state."""
    if rules.duplicates == NONE:
        return False
    if rules.duplicates == PARENT:
        return state == record.parent_state(node)
    while node != NO_NODE and record.state[node] != state:
        node = record.parent[node]
    return node != NO_NODE
