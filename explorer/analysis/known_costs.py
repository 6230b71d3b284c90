"""The states that an audit looks at, each with h*, the true cost left."""

import random
import weakref
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from explorer.analysis.costs import with_costs
from explorer.compiled import kernel
from explorer.compiled.arrays import Bools, Int64s, Ints, Rows
from explorer.progress import Progress, unwatched
from explorer.search import queries
from explorer.search.choices import has_true_costs
from explorer.search.problem import INFINITY, MOVE, NO_STATE, Problem, Space, add_move
from explorer.search.run import Outcome
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.search.true_costs import SortedCosts, expand_all, true_costs
from explorer.text import Text

EXPLORED = 500_000
"""The most states explored where moves run forwards only."""
NEAR_GOAL = 200_000
WALKS, WALK_LENGTH, WALK_BUDGET = 40, 40, 100_000
MOVES_A_SLICE = 1 << 14


class Scope(Enum):
    ALL = auto()
    REACHABLE = auto()
    """Every state that the start leads to."""
    AROUND_GOAL = auto()
    """A sample, with exact costs."""
    AROUND_START = auto()
    """A sample. A cost is that of the best route inside it, which h* cannot exceed."""


@dataclass(frozen=True, eq=False)
class KnownCosts:
    states: Int64s
    """In rising order."""
    costs: Int64s
    scope: Scope

    @property
    def exhaustive(self) -> bool:
        return self.scope in (Scope.ALL, Scope.REACHABLE)

    @property
    def description(self) -> Text:
        count = len(self.states)
        return {
            Scope.ALL: Text("Checked every state: {count:,}.", count=count),
            Scope.REACHABLE: Text(
                "Checked every state that the start leads to: {count:,}.", count=count
            ),
            Scope.AROUND_GOAL: Text(
                "A sample only, of {count:,} states: those nearest the goal, "
                "and those on the best routes from random states farther out.",
                count=count,
            ),
            Scope.AROUND_START: Text(
                "A sample only, of the {count:,} states nearest the start. "
                "In place of h* stands the cost of the best route inside the sample.",
                count=count,
            ),
        }[self.scope]


_known: weakref.WeakKeyDictionary[Problem, KnownCosts] = weakref.WeakKeyDictionary()


def known_costs(problem: Problem, progress: Progress = unwatched) -> KnownCosts:
    """Only the latest is remembered, since undo keeps old problems alive."""
    if (found := _known.get(problem)) is None:
        _known.clear()
        work = _whole if has_true_costs(problem) else _sampled if problem.reversible else _forwards
        found = _known[problem] = work(problem, progress)
    return found


def places(ordered: Int64s, states: Int64s) -> Ints:
    """Where each state stands in a rising array, or -1."""
    found = np.minimum(ordered.searchsorted(states), len(ordered) - 1)
    return np.where(ordered[found] == states, found, -1)


def _whole(problem: Problem, progress: Progress) -> KnownCosts:
    table = true_costs(problem, False, progress)
    if isinstance(table, SortedCosts):
        return KnownCosts(table.states, table.costs, Scope.ALL)
    states = problem.listed_states()
    if states is None:
        states = np.sort(table.states)
        states = states[np.append(True, states[1:] != states[:-1])]
    return KnownCosts(states, queries.estimates(table, states), Scope.ALL)


def _forwards(problem: Problem, progress: Progress) -> KnownCosts:
    states, _, whole = _nearest_states(problem, False, EXPLORED, lambda share: progress(share / 2))
    states = np.sort(states)
    costs = _costs_within(problem, states, lambda share: progress((1 + share) / 2))
    return KnownCosts(states, costs, Scope.REACHABLE if whole else Scope.AROUND_START)


def _sampled(problem: Problem, progress: Progress) -> KnownCosts:
    near, left, _ = _nearest_states(problem, True, NEAR_GOAL, lambda share: progress(share / 4))
    states, costs, rng = [near], [left], random.Random(0)
    quick = problem.references()[0].replace(max_nodes=WALK_BUDGET)
    for walk in range(WALKS if "start" in problem.option_names else 0):
        progress((1 + 3 * walk / WALKS) / 4)
        start = _random_walk(problem, int(near[-1]), rng)
        run = search(problem.starting_at(start), quick)
        if run.route is not None:
            states.append(run.route_states)
            costs.append(with_costs(problem, run.route_states).left)
    distinct, first = np.unique(np.concatenate(states), return_index=True)
    return KnownCosts(distinct, np.concatenate(costs)[first], Scope.AROUND_GOAL)


def _random_walk(problem: Problem, state: int, rng: random.Random) -> int:
    """Walk backwards at random, so that a goal stays within reach."""
    space, seen = problem.space(Settings(), backward=True), {state}
    for _ in range(WALK_LENGTH):
        before = queries.successors(space, problem.branching, state)["state"].tolist()
        state = rng.choice([other for other in before if other not in seen] or [state])
        seen.add(state)
    return state


def _nearest_states(
    problem: Problem, backward: bool, most: int, progress: Progress
) -> tuple[Int64s, Int64s, bool]:
    """The `most` or so states nearest to one end, their distances, and whether that is all."""
    # Forwards only the states matter, and breadth-first meets each of them once.
    run = expand_all(problem, "ucs" if backward else "bfs", backward, most, progress).snapshot()
    nodes = run.record.taken[1:]
    return run.record.state[nodes], run.record.g[nodes], run.outcome is not Outcome.LIMIT


def _costs_within(problem: Problem, states: Int64s, progress: Progress) -> Int64s:
    """For each of these states, in rising order, the cheapest way to a goal that stays in them."""
    from scipy.sparse import csgraph, csr_array

    space, size = problem.space(Settings()), max(1, MOVES_A_SLICE // problem.branching)
    moves, found = np.empty(problem.branching, MOVE), []
    counts, goals = np.empty(len(states), np.int64), np.empty(len(states), np.bool_)
    for first in range(0, len(states), size):
        progress(first / len(states))
        part, rows = slice(first, first + size), np.empty(size * problem.branching, MOVE)
        used = _list_moves(space, states[part], moves, rows, counts[part], goals[part])
        found.append(rows[:used].copy())
    arcs = np.concatenate(found)
    # Moves that leave the states all lead to one more node, which has no moves of its own.
    count = len(states)
    heads = (places(states, arcs["state"]) % (count + 1)).astype(np.int32)
    firsts = np.cumsum([0, *counts.tolist(), 0], dtype=np.int32)
    graph = csr_array((arcs["cost"].astype(np.float64), heads, firsts), (count + 1, count + 1))
    costs = csgraph.dijkstra(graph.T, indices=np.flatnonzero(goals), min_only=True)
    return np.asarray(np.minimum(costs[:count], INFINITY), np.int64)


@kernel
def _list_moves(
    space: Space, states: Int64s, moves: Rows, rows: Rows, counts: Int64s, goals: Bools
) -> int:
    used = 0
    for index in range(len(states)):
        goals[index] = space.is_goal(states[index])
        counts[index] = space.successors(states[index], NO_STATE, moves)
        for move in moves[: counts[index]]:
            used = add_move(rows, used, move.state, move.cost)
    return used
