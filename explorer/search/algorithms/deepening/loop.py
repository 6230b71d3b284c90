"""A round of IDA*: depth-first search that cuts off each node whose f = g + h is over the bound.

With the depth for g and no h, it is depth-limited search, a round of iterative deepening.
Branch and bound lowers the bound at each route that it finds, and goes on.
"""

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.compiled.machine import copy_back, local_copy
from explorer.search.algorithms.deepening.path import CurrentPath
from explorer.search.algorithms.deepening.seen import SeenStates
from explorer.search.problem import INFINITY, Heuristic, Moves
from explorer.search.rounding import above
from explorer.search.rules import ALL, EXHAUSTED, FULL, OVER_BUDGET, PATH, PAUSED, SOLVED, Rules
from explorer.search.structures.order import AS_LISTED, Order
from explorer.search.structures.record import Record

PLAIN = Order(
    per_level=0,
    h_leads=False,
    numerator=1,
    denominator=1,
    low_h_first=False,
    newest_first=False,
    ranked=False,
    random_ties=False,
    successors=AS_LISTED,
    seed=0,
    unit=0.0,
)
"""The key is g + h. See `is_plain`."""


@inline
@unsigned_indices
def try_moves(
    moves: Moves,
    heuristic: Heuristic,
    order: Order,
    rules: Rules,
    path: CurrentPath,
    seen: SeenStates,
    record: Record,
    work: int,
) -> int:
    """Try up to `work` moves. EXHAUSTED ends the round. SOLVED: the path is a better route."""
    at, keeps_all, plain = path.at, rules.duplicates == ALL, is_plain(order, path.at.bound)
    for _ in range(work):
        if not path.back_up():
            return EXHAUSTED
        if path.is_full(moves) or (keeps_all and at.seen == len(seen.states)):
            return FULL
        if at.recording and not record.room():
            return FULL
        move, state, g, depth = path.next_move(moves)
        if path.forbids(rules.duplicates, state):
            continue
        h = moves.estimate(heuristic, move, at.state, at.h, state)
        f = g + h if plain else order.key(g, h, depth)
        over = above(f, at.bound, order.unit)
        # A depth limit is known beforehand, so what lies beyond it is noticed but never made.
        made = not (over and order.per_level)
        record.tally.generated += made and depth > 0
        if keeps_all and not seen.improve(at, order, state, g, depth, f):
            continue
        if over:
            at.next_bound = min(at.next_bound, f)
        if not made:
            continue
        if at.made == rules.budget or g >= INFINITY:
            return OVER_BUDGET
        early_goal = rules.test_generated and depth > 0 and moves.is_goal(state)
        cut = over and not early_goal
        node = path.add_node(record, state, g, h, cut)
        if cut:
            continue
        path.take(record, node, not early_goal)
        path.descend(moves, move, state, g, h, node, record.tally.expanded)
        if moves.is_goal(state) and path.end_route(record, order.unit):
            return SOLVED
    return PAUSED


@kernel
def deepen(
    moves: Moves,
    heuristic: Heuristic,
    order: Order,
    rules: Rules,
    path: CurrentPath,
    seen: SeenStates,
    record: Record,
    work: int,
) -> int:
    """Run `try_moves` in a way that lets the compiler make the most of it."""
    at, tally = local_copy(path.at), local_copy(record.tally)
    here, counts = CurrentPath(*path[:-1], at), Record(*record[:-1], tally)
    plain = is_plain(order, at.bound)
    if at.recording or rules.test_generated or rules.duplicates == ALL or not plain:
        status = try_moves(moves, heuristic, order, rules, here, seen, counts, work)
    else:
        # Most of a long search comes here. Given as constants, these settings cost no tests.
        at.recording, duplicates = False, max(rules.duplicates, PATH)
        usual = Rules(True, False, duplicates, rules.reopen, rules.budget, 0)
        status = try_moves(moves, heuristic, PLAIN, usual, here, seen, counts, work)
    copy_back(at, path.at)
    copy_back(tally, record.tally)
    return status


@inline
def is_plain(order: Order, bound: int) -> bool:
    """Whether g + h will do for the key, with no weight, no rounding and no tie at ∞."""
    unweighted = order.numerator == order.denominator
    return unweighted and not (order.per_level or order.unit) and bound < INFINITY
