"""Costs and routes, in a problem's whole units."""

from typing import NamedTuple

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Int64s, Ints, Rows
from explorer.search.problem import INFINITY, MOVE, NO_STATE, Problem, Space
from explorer.search.settings import Settings
from explorer.search.structures.record import Record


class CostedRoute(NamedTuple):
    """A route, with the cost of reaching each of its states."""

    states: Int64s
    g: Int64s

    @property
    def cost(self) -> int:
        return int(self.g[-1])

    @property
    def left(self) -> Int64s:
        """On a best route, this is h*."""
        return self.cost - self.g

    def visits(self, record: Record) -> tuple[Ints, Ints]:
        """The record's nodes whose states lie on the route, and how far along each lies."""
        nodes = np.flatnonzero(np.isin(record.state, self.states))
        order = np.argsort(self.states, kind="stable")
        return nodes, order[self.states[order].searchsorted(record.state[nodes])]


def with_costs(problem: Problem, states: Int64s) -> CostedRoute:
    states, g = np.array(states, np.int64), np.zeros(len(states), np.int64)
    _add_up(problem.space(Settings()), states, np.empty(problem.branching, MOVE), g)
    return CostedRoute(states, g)


@kernel
def _add_up(space: Space, states: Int64s, moves: Rows, g: Int64s) -> None:
    for index in range(1, len(states)):
        cheapest = INFINITY
        for move in moves[: space.successors(states[index - 1], NO_STATE, moves)]:
            if move.state == states[index]:
                cheapest = min(cheapest, move.cost)
        g[index] = g[index - 1] + cheapest
