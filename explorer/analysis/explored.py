"""True costs for a problem that runs forwards only: explore it, then reverse the moves found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from explorer.analysis.costs import places
from explorer.compiled import compilable, kernel
from explorer.compiled.arrays import Bools, Int32s, Int64s, Rows
from explorer.progress import Progress
from explorer.search.problem import INFINITY, MOVE, NO_STATE, Heuristic, Problem, Space, add_move
from explorer.search.queries import estimates
from explorer.search.run import Outcome
from explorer.search.settings import Settings
from explorer.search.true_costs import expand_all, true_costs
from explorer.text import Text

MOVES_A_SLICE = 1 << 14


def nearest_states(
    problem: Problem, backward: bool, most: int, progress: Progress
) -> tuple[Int64s, Int64s, bool]:
    """The `most` or so states nearest to one end, their distances, and whether that is all."""
    # Forwards only the states matter, and breadth-first meets each of them once.
    run = expand_all(problem, "ucs" if backward else "bfs", backward, most, progress).snapshot()
    nodes = run.record.taken[1:]
    return run.record.state[nodes], run.record.g[nodes], run.outcome is not Outcome.LIMIT


def costs_within(problem: Problem, states: Int64s, progress: Progress) -> Int64s:
    """For each of these states, in rising order, the cheapest way to a goal that stays in them."""
    space, size = problem.space(Settings()), max(1, MOVES_A_SLICE // problem.branching)
    moves, found = np.empty(problem.branching, MOVE), []
    counts, goals = np.empty(len(states), np.int64), np.empty(len(states), np.bool_)
    for first in range(0, len(states), size):
        progress(first / len(states))
        part, rows = slice(first, first + size), np.empty(size * problem.branching, MOVE)
        used = _list_moves(space, states[part], moves, rows, counts[part], goals[part])
        found.append(rows[:used].copy())
    if not goals.any():
        return np.full(len(states), INFINITY, np.int64)
    arcs = np.concatenate(found)
    tails, heads = np.repeat(np.arange(len(states)), counts), places(states, arcs["state"])
    order = np.argsort(heads, kind="stable")
    first_arcs = heads[order].searchsorted(np.arange(len(states) + 1))
    reverse = _Reversed(_Arcs(first_arcs, tails[order], arcs["cost"][order]), goals, problem.unit)
    return estimates(true_costs(reverse), np.arange(len(states)))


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


@compilable
class _Arcs(NamedTuple):
    """The moves into each state, with no estimate."""

    first: Int64s
    tails: Int64s
    costs: Int64s

    def successors(self, state: int, parent: int, moves: Rows) -> int:
        count = 0
        for arc in range(self.first[state], self.first[state + 1]):
            count = add_move(moves, count, self.tails[arc], self.costs[arc])
        return count

    def prefetch(self, state: int, table: Int32s) -> None:
        pass

    def is_goal(self, state: int) -> bool:
        return False

    def tie_rank(self, state: int, parent: int) -> int:
        return 0

    def estimate(self, state: int) -> int:
        return 0


@dataclass(frozen=True, eq=False)
class _Reversed(Problem):
    """The explored states, numbered from 0, as a problem that is only ever searched backwards."""

    arcs: _Arcs
    goals: Bools
    cost_of_one: int

    domain = "explored"
    option_names = ()

    @property
    def unit(self) -> int:
        return self.cost_of_one

    @property
    def branching(self) -> int:
        return int(np.diff(self.arcs.first).max(initial=1))

    @property
    def state_count(self) -> int:
        return len(self.goals)

    @property
    def state_bound(self) -> int:
        return len(self.goals)

    @property
    def start_state(self) -> int:
        return 0

    @property
    def goal_states(self) -> Sequence[int]:
        return list(np.flatnonzero(self.goals).tolist())

    @property
    def heuristics(self) -> Mapping[str, Text]:
        return {"zero": Text("Zero")}

    @property
    def admissible(self) -> Sequence[str]:
        return ("zero",)

    def space(self, settings: Settings, backward: bool = False) -> Space:
        return self.arcs

    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        return self.arcs

    def values(self, states: Int64s) -> list[Any]:
        return list(states.tolist())

    def label(self, state: int) -> str:
        return str(state)

    def state_of(self, value: Any) -> int:
        return int(value)

    def with_options(self, **options: Any) -> Self:
        return self
