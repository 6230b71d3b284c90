"""Skipped successors have no row in the record, so a family finds them again in the domain."""

from collections.abc import Iterator

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.search import queries
from explorer.search.run import Outcome, Run
from explorer.search.settings import COMMON_ORDERS
from explorer.search.structures.order import order_for
from explorer.search.structures.record import BACKWARD, NO_NODE


def moves_made(run: Run, step: int, occasion: int) -> list[tuple[int, int]]:
    """The state and the g of each successor. `occasion` is what the loop gave `Order.arrange`."""
    record, node = run.record, run.record.taken[step]
    count = int(record.generated[step] - record.generated[step - 1])
    if not count:
        return []
    if run.outcome is Outcome.LIMIT and step == run.steps and run.reason is None:
        count -= 1  # The last one broke the budget.
    space = run.spaces[bool(record.marks[node] & BACKWARD)]
    ends = record.state[node], record.parent_state(node)
    moves = queries.successors(space, run.problem.branching, *ends)
    if run.settings.successors in COMMON_ORDERS:
        queries.arrange(
            order_for(run.problem, run.settings, run.algorithm.key), moves, int(occasion)
        )
    return [(state, int(record.g[node]) + cost) for state, cost in moves[:count].tolist()]


def replay(run: Run, step: int, moves: list[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """The state, the g and the row of each of a step's moves. One that was skipped has NO_NODE."""
    record, row, end = run.record, run.node_count(step - 1), run.node_count(step)
    for state, g in moves:
        is_child = row < end and record.parent[row] != NO_NODE
        added = is_child and (record.state[row], record.g[row]) == (state, g)
        yield state, g, row if added else NO_NODE
        row += added


def steps_beside(run: Run, state: int) -> Ints:
    """The steps that took a neighbour of the state, if its neighbours can be listed."""
    problem = run.problem
    if run.algorithm.jumps or not (problem.reversible and run.steps):
        return np.empty(0, np.int64)
    spaces = problem.space(run.settings, backward=True), run.spaces[0]
    near = [queries.successors(space, problem.branching, state)["state"] for space in spaces]
    return np.flatnonzero(np.isin(run.taken_states, np.concatenate(near)))
