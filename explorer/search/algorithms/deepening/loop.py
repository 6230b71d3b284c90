"""A round of IDA*: depth-first search that cuts off each node whose f = g + h is over the bound.

With the depth for g and no h, it is depth-limited search, a round of iterative deepening.
Branch and bound lowers the bound at each route that it finds, and goes on.
"""

from explorer.compiled import kernel, unsigned_indices
from explorer.search.algorithms.deepening.path import CurrentPath, SeenStates
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.rounding import above
from explorer.search.rules import ALL, EXHAUSTED, FULL, OVER_BUDGET, PAUSED, SOLVED, Rules
from explorer.search.structures.order import Order
from explorer.search.structures.record import Record


@kernel
@unsigned_indices
def deepen(
    space: Space,
    heuristic: Heuristic,
    order: Order,
    rules: Rules,
    path: CurrentPath,
    seen: SeenStates,
    record: Record,
    work: int,
) -> int:
    """Try up to `work` moves. EXHAUSTED ends the round. SOLVED: the path is a better route."""
    at = path.at
    for _ in range(work):
        if not path.back_up():
            return EXHAUSTED
        if path.is_full() or at.seen == len(seen.states) or (at.recording and not record.room()):
            return FULL
        state, cost, depth = path.next_move()
        if seen.on_path(path, state) if at.indexed else path.forbids(rules.duplicates, state):
            continue
        estimate = heuristic.estimate(state)
        g, h = order.terms(cost, estimate, depth)  # For IDA*, these are the two unchanged.
        f = g + h
        over = above(f, at.bound, order.unit)
        # A depth limit is known beforehand, so what lies beyond it is noticed but never made.
        made = not (over and order.per_level)
        record.tally.generated += made and depth > 0
        if rules.duplicates == ALL and not seen.improve(at, order, state, cost, depth, f):
            continue
        if over:
            at.next_bound = min(at.next_bound, f)
        if not made:
            continue
        if at.made == rules.budget or cost >= INFINITY:
            return OVER_BUDGET
        early_goal = rules.test_generated and depth > 0 and space.is_goal(state)
        cut = over and not early_goal
        node = path.add_node(record, state, cost, estimate, cut)
        if cut:
            continue
        path.descend(space, order, record, state, cost, node, not early_goal)
        if space.is_goal(state) and path.end_route(record, order.unit):
            return SOLVED
    return PAUSED
