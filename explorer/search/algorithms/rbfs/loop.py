"""Recursive best-first search (Korf, 1993), with its calls on a stack so that it can pause.

A call goes on with its best successor until that one's f is over the call's limit, which is the
best f that waits elsewhere. It then returns that f, and forgets its successors.
"""

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.search.algorithms.rbfs.stack import BestRoutes, Stack
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.rounding import above
from explorer.search.rules import ALL, EXHAUSTED, FULL, OVER_BUDGET, PATH, PAUSED, SOLVED, Rules
from explorer.search.structures.order import Order


@kernel
@unsigned_indices
def rbfs(
    space: Space,
    heuristic: Heuristic,
    order: Order,
    rules: Rules,
    stack: Stack,
    routes: BestRoutes,
    work: int,
) -> int:
    """Make or end up to `work` calls. With SOLVED, the calls on the stack are the route."""
    for _ in range(work):
        if stack.is_full() or routes.is_full(len(stack.moves)):
            return FULL
        best, f, alternative = stack.best_two(order.unit)
        limit = stack.calls[stack.at.top].limit
        if f >= INFINITY or above(f, limit, order.unit):
            if stack.at.top == 0:
                return EXHAUSTED
            stack.back_up(best, f)
            continue
        stack.take(best, min(limit, alternative))
        status = SOLVED
        if not space.is_goal(stack.nodes[best].state):
            status = expand(space, heuristic, order, rules, stack, routes, best)
        stack.finish_step()
        if status != PAUSED:
            return status
    return PAUSED


@inline
@unsigned_indices
def expand(
    space: Space,
    heuristic: Heuristic,
    order: Order,
    rules: Rules,
    stack: Stack,
    routes: BestRoutes,
    taken: int,
) -> int:
    node = stack.nodes[taken]
    if rules.duplicates == PATH:
        stack.mark_path()
    count = space.successors(node.state, stack.parent_state(), stack.moves)
    # A state keeps its random order, since `routes` knows a move by its place.
    for index in range(order.arrange(stack.moves, count, node.state)):
        state, cost = stack.moves[index].state, node.g + stack.moves[index].cost
        stack.record.tally.generated += 1
        if stack.forbids(rules.duplicates, state):
            continue
        if rules.duplicates == ALL and not routes.allow(state, cost, node.state, index, order.unit):
            continue
        if stack.at.made == rules.budget or cost >= INFINITY:
            return OVER_BUDGET
        estimate = heuristic.estimate(state)
        g, h = order.terms(cost, estimate, 0)  # With w = 1, these are the two unchanged.
        child = stack.add(state, cost, estimate, g + h)
        if above(node.f, g + h, order.unit):
            stack.inherit(child, taken)
        if rules.test_generated and space.is_goal(state):
            stack.call(child, INFINITY)
            return SOLVED
    return PAUSED
