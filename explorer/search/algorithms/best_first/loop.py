"""Best-first search: take the node with the lowest f = g + h, test it, and expand it.

That is A*. With other terms for g and h it is uniform cost, greedy, breadth-first or depth-first.
A beam goes level by level, and keeps only the first few nodes of each.
"""

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.search.algorithms.best_first.side import SKIP, Side
from explorer.search.problem import INFINITY
from explorer.search.rules import EXHAUSTED, FULL, OVER_BUDGET, PAUSED, SOLVED, Rules
from explorer.search.structures.record import NO_NODE, Record


@kernel
@unsigned_indices
def best_first(side: Side, rules: Rules, record: Record, steps: int) -> tuple[int, int]:
    """Take up to `steps` steps. Return how the slice ended, and the goal's node if there is one."""
    if record.tally.nodes == 0:
        begin(side, rules, record)
    for _ in range(steps):
        if record.room() < len(side.moves):
            return FULL, NO_NODE
        node = side.pop(record)
        if node == NO_NODE:
            return EXHAUSTED, NO_NODE
        side.take(record, node)
        if rules.width:
            side.narrow(record, node, rules.width)
        if side.space.is_goal(record.state[node]) and rules.test_taken:
            record.finish_step()
            return SOLVED, node
        status = expand(side, rules, record, node)
        record.finish_step()
        if status != PAUSED:
            return status, record.tally.nodes - 1 if status == SOLVED else NO_NODE
    return PAUSED, NO_NODE


@inline
@unsigned_indices
def expand(side: Side, rules: Rules, record: Record, node: int) -> int:
    """Generate the node's successors, and add those that are new or better."""
    cost_so_far, depth = record.g[node], record.depth[node] + 1
    generated = record.tally.generated
    for index in range(side.list_moves(record, node)):
        record.tally.generated = generated + index + 1
        state, g = side.moves[index].state, cost_so_far + side.moves[index].cost
        slot, marks = side.check_duplicate(rules, record, node, state, g, depth)
        if marks == SKIP:
            continue
        if record.tally.nodes >= rules.budget or g >= INFINITY:
            return OVER_BUDGET
        side.mark_reached(rules, record, slot, marks)
        add(side, record, state, node, g, depth, marks)
        if rules.test_generated and side.space.is_goal(state):
            return SOLVED
    return PAUSED


@inline
def add(
    side: Side, record: Record, state: int, parent: int, g: int, depth: int, marks: int
) -> None:
    h = side.heuristic.estimate(state)
    node = record.add(state, parent, g, h, depth, marks)
    g, h = side.frontier.order.terms(g, h, depth)  # For A*, these are g and h unchanged.
    side.push(record, node, state, g + h)


@inline
def begin(side: Side, rules: Rules, record: Record) -> None:
    """Step 0. It is part of the first slice, since each call from Python is costly."""
    side.frontier.clear()
    for state in side.roots:
        record.tally.generated += 1
        side.mark_reached(rules, record, side.slot(rules, record, state), side.marks)
        add(side, record, state, NO_NODE, 0, 0, side.marks)
    record.finish_step()
