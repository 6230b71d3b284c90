"""A search as it was recorded. Every picture, number and sentence is a function of (run, step)."""

from bisect import bisect_left
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int32s, Int64s, Ints
from explorer.search import queries
from explorer.search.algorithms.catalogue import ALGORITHMS, Algorithm, Key, Loop
from explorer.search.problem import INFINITY, NO_STATE, Problem, Space
from explorer.search.settings import Settings
from explorer.search.structures.order import Order, order_for
from explorer.search.structures.record import Record
from explorer.text import Text


class Outcome(StrEnum):
    RUNNING = "running"
    SOLVED = "solved"
    NO_PATH = "no-path"
    LIMIT = "limit"
    CANCELLED = "cancelled"


class Route(NamedTuple):
    states: Int64s
    cost: int
    """In the problem's units."""
    nodes: Int32s
    """Empty if the record stops short. A bidirectional route has two where its halves meet."""


class Round(NamedTuple):
    """One round of deepening, with the counts that stood when it began."""

    bound: float
    next_bound: float | None
    steps_before: int
    generated_before: int


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    problem: Problem
    settings: Settings
    """Resolved: as they acted."""
    record: Record
    outcome: Outcome
    route: Route | None = None
    reason: Text | None = None
    """Why it ended, where the outcome alone does not say."""
    seconds: float = 0.0
    rounds: tuple[Round, ...] = ()
    truncated: bool = False
    """Whether the search went on counting after its record was full."""
    meeting: tuple[int, int] | None = None
    """The forward and backward nodes of the best meeting of a bidirectional search."""
    secret_after: int | None = None
    """In a quiz, the step after which a waiting node's g, h and f are given as NaN."""

    def __repr__(self) -> str:
        return f"<Run of {self.settings.algorithm}, {self.expanded} expanded. {self.message}>"

    @property
    def algorithm(self) -> Algorithm:
        return ALGORITHMS[self.settings.algorithm]

    @cached_property
    def order(self) -> Order:
        return order_for(self.problem, self.settings)

    @property
    def cost(self) -> float | None:
        return None if self.route is None else self.route.cost / self.problem.unit

    @cached_property
    def route_states(self) -> Int64s:
        """Every state on the route, with none jumped over."""
        if self.route is None:
            return np.empty(0, np.int64)
        states = self.route.states
        return self.problem.fill_jumps(states) if self.algorithm.jumps else states

    @cached_property
    def path(self) -> list[Any]:
        return self.problem.values(self.route_states)

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route_states) - 1

    @property
    def steps(self) -> int:
        """The last step on record: `expanded`, unless the run is truncated or still running."""
        return len(self.record.taken) - 1

    @property
    def expanded(self) -> int:
        return int(self.record.tally.expanded)

    @property
    def generated(self) -> int:
        return int(self.record.tally.generated)

    @property
    def reopened(self) -> int:
        return int(self.record.tally.reopened)

    @property
    def peak_frontier(self) -> int:
        return int(self.record.tally.peak)

    @cached_property
    def optimal(self) -> bool | None:
        """None where there is no route or the optimum is out of reach. It may take a search."""
        from explorer.search.optimum import is_optimal

        return is_optimal(self)

    @property
    def message(self) -> str:
        return str(self.message_text)

    @property
    def message_text(self) -> Text:
        if self.reason:
            return self.reason
        match self.outcome:
            case Outcome.SOLVED:
                return Text("Solved: cost {cost}, moves {moves}.", cost=self.cost, moves=self.moves)
            case Outcome.NO_PATH:
                return Text("No path: the goal cannot be reached from the start.")
            case Outcome.LIMIT:
                return Text(
                    "Budget reached: stopped at the node limit of {budget:,}, "
                    "so a route may still exist.",
                    budget=self.settings.max_nodes,
                )
            case Outcome.CANCELLED:
                return Text("Cancelled before the search had finished.")
            case Outcome.RUNNING:
                return Text("Searching…")

    def as_costs(self, units: Any) -> Floats:
        """Turn the record's whole units into the problem's costs."""
        return np.where(units >= INFINITY, np.inf, units / self.problem.unit)

    def g(self, nodes: Ints | int) -> Floats:
        return self._told(nodes, self.as_costs(self.record.g[nodes]))

    def h(self, nodes: Ints | int) -> Floats:
        values = self.as_costs(self.record.h[nodes])
        return (
            self._told(nodes, values) if self.settings.heuristic in self.problem.by_hand else values
        )

    def f(self, nodes: Ints | int) -> Floats:
        """What the algorithm goes by: g + w·h, g, h or, where it ignores cost, the depth."""
        key, weight = self.algorithm.key, self.settings.weight
        if key is Key.H or self.algorithm.guided:
            return self._told(nodes, self.h(nodes))
        if self.algorithm.by_depth:
            return self._told(nodes, np.asarray(self.record.depth[nodes], np.float64))
        return self.g(nodes) + weight * self.h(nodes) if weight else self.g(nodes)

    def _told(self, nodes: Ints | int, values: Floats) -> Floats:
        if self.secret_after is None:
            return values
        return np.where(self.record.left[nodes] > self.secret_after, np.nan, values)

    def label(self, node: int) -> str:
        return self.problem.label(int(self.record.state[node]))

    def node_count(self, step: int) -> int:
        """How many nodes exist after a step. They are the first rows of the record."""
        return int(self.record.entered.searchsorted(np.int32(step), "right"))

    def round_index(self, step: int) -> int:
        return max(0, bisect_left(self.rounds, step, key=lambda r: r.steps_before) - 1)

    def first_step(self, step: int) -> int:
        """The first step of this step's round; 1 for a search without rounds."""
        return self.rounds[self.round_index(step)].steps_before + 1 if self.rounds else 1

    @cached_property
    def taken_states(self) -> Int64s:
        """The state taken at each step, with NO_STATE for step 0."""
        states = np.full(self.steps + 1, NO_STATE)
        self.record.state.take(self.record.taken[1:], out=states[1:], mode="clip")
        return states

    def frontier(self, step: int) -> Ints:
        """The nodes that wait after a step, in order of insertion."""
        return np.flatnonzero(self.record.left[: self.node_count(step)] > step)

    def ranks(self, nodes: Ints) -> Int64s:
        """The rows key, lean and tie, by which nodes leave the frontier."""
        if not len(nodes):
            return np.empty((3, 0), np.int64)
        return queries.ranks(self.order, self.spaces[0], self.record, nodes)

    def tied_with(self, nodes: Ints, other: int) -> Bools:
        """For each node, whether only the tie rule decides between it and the other."""
        return queries.tied_with(self.order, self.record, nodes, other)

    def path_to(self, node: int) -> Int32s:
        """The nodes from the root down to this one."""
        return queries.ancestry(self.record, node)

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        """The moves forwards, and backwards too if the search went that way."""
        directions = (False, True) if self.algorithm.loop is Loop.BIDIRECTIONAL else (False,)
        return tuple(self.problem.space(self.settings, backward) for backward in directions)
