"""Theta* (Nash, Daniel, Koenig and Felner, 2007): A* whose routes run at any angle.

A successor that the node's parent can see becomes that parent's child, by a straight line.
"""

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.search.algorithms.best_first.loop import add, begin
from explorer.search.algorithms.best_first.side import SKIP, Side
from explorer.search.problem import LinesOfSight
from explorer.search.rules import EXHAUSTED, FULL, OVER_BUDGET, PAUSED, SOLVED, Rules
from explorer.search.structures.record import NEVER, NO_NODE, Record


@kernel
@unsigned_indices
def theta(
    side: Side, lines: LinesOfSight, rules: Rules, record: Record, steps: int
) -> tuple[int, int]:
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
        is_goal = side.space.is_goal(record.state[node])
        status = SOLVED if is_goal else _expand(side, lines, rules, record, node)
        record.finish_step()
        if status != PAUSED:
            return status, node if is_goal else record.tally.nodes - 1
    return PAUSED, NO_NODE


@inline
@unsigned_indices
def _expand(side: Side, lines: LinesOfSight, rules: Rules, record: Record, node: int) -> int:
    for index in range(side.list_moves(record, node)):
        record.tally.generated += 1
        state = side.moves[index].state
        earlier = side.reached.find(record.state, state)
        if earlier != NO_NODE and record.left[earlier] != NEVER:
            continue
        parent, g = _link(lines, record, node, state)
        depth = record.depth[parent] + 1
        slot, marks = side.check_duplicate(rules, record, parent, state, g, depth)
        if marks == SKIP:
            continue
        if record.tally.nodes >= rules.budget:
            return OVER_BUDGET
        side.mark_reached(rules, record, slot, marks)
        add(side, record, state, parent, g, depth, marks)
        if rules.test_generated and side.space.is_goal(state):
            return SOLVED
    return PAUSED


@inline
@unsigned_indices
def _link(lines: LinesOfSight, record: Record, node: int, state: int) -> tuple[int, int]:
    parent = record.parent[node]
    if parent == NO_NODE or not lines.is_clear(record.state[parent], state):
        parent = node
    return parent, record.g[parent] + lines.cost(record.state[parent], state)


@kernel
def link(lines: LinesOfSight, record: Record, node: int, state: int) -> tuple[int, int]:
    """For a successor of the node: the parent that it gets, and its g."""
    return _link(lines, record, node, state)
