"""Best-first search. Its order makes it uniform cost, greedy, A*, breadth-first or depth-first."""

from typing import NamedTuple

from explorer.compiled import inline, kernel
from explorer.compiled.arrays import Rows
from explorer.search.frontier import Frontier
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.reached import Reached
from explorer.search.record import IMPROVED, NEVER, NO_NODE, REOPENED, Record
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


class Side(NamedTuple):
    """The parts of a search in one direction."""

    space: Space
    heuristic: Heuristic
    frontier: Frontier
    reached: Reached
    moves: Rows
    marks: int


@kernel
def best_first(side: Side, rules: Rules, record: Record, steps: int) -> tuple[int, int]:
    """Take up to `steps` steps. Return how the slice ended, and the goal's node if there is one."""
    for _ in range(steps):
        if record.room() < len(side.moves):
            return FULL, NO_NODE
        node = side.frontier.pop(record)
        if node == NO_NODE:
            return EXHAUSTED, NO_NODE
        take(record, node)
        if rules.test_taken and side.space.is_goal(record.state[node]):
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
    record.tally.expanded += 1
    record.tally.held -= 1


@inline
def expand(side: Side, rules: Rules, record: Record, node: int) -> int:
    """Generate the node's successors, and add those that are new or better."""
    order, depth = side.frontier.order, record.depth[node] + 1
    count = side.space.successors(record.state[node], record.parent_state(node), side.moves)
    for move in side.moves[:count]:
        record.tally.generated += 1
        state, g, marks, rival = move.state, record.g[node] + move.cost, side.marks, NO_NODE
        if rules.duplicates == ALL:
            rival = side.reached.find(record.state, state)
        elif _repeats(rules, record, node, state):
            continue
        if rival != NO_NODE:
            if order.merit(g, depth) >= order.merit(record.g[rival], record.depth[rival]):
                continue
            marks |= IMPROVED if record.left[rival] == NEVER else REOPENED
            if marks & REOPENED and not rules.reopen:
                continue
        if record.tally.nodes >= rules.budget or g >= INFINITY:
            return OVER_BUDGET
        if marks & IMPROVED:
            record.dismiss(rival)
            record.tally.held -= 1
        elif marks & REOPENED:
            record.tally.reopened += 1
        insert(side, rules, record, state, node, g, depth, marks)
        if rules.test_generated and side.space.is_goal(state):
            return SOLVED
    return PAUSED


@inline
def insert(
    side: Side,
    rules: Rules,
    record: Record,
    state: int,
    parent: int,
    g: int,
    depth: int,
    marks: int,
) -> None:
    node = record.add(state, parent, g, side.heuristic.estimate(state), depth, marks)
    if rules.duplicates == ALL:
        side.reached.point(side.reached.slot(record.state, state), node)
    side.frontier.push(side.space, record, node)
    record.tally.held += 1


@kernel
def plant(side: Side, rules: Rules, record: Record, state: int) -> None:
    """Add a root."""
    record.tally.generated += 1
    insert(side, rules, record, state, NO_NODE, 0, 0, side.marks)
    record.finish_step()


@inline
def _repeats(rules: Rules, record: Record, node: int, state: int) -> bool:
    """Whether tree search refuses to go from the node to the state."""
    if rules.duplicates == NONE:
        return False
    if rules.duplicates == PARENT:
        return state == record.parent_state(node)
    while node != NO_NODE and record.state[node] != state:
        node = record.parent[node]
    return node != NO_NODE
