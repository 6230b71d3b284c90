"""A search as it was recorded. Every picture, number and sentence is a function of (run, step)."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int32s, Int64s, Ints, Rows
from explorer.display import Displayable
from explorer.search import queries
from explorer.search.decimals import SAMPLE, decimals_needed
from explorer.search.problem import NO_STATE, Problem, Space
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.steps import Effect, Successor
from explorer.search.structures.record import (
    CUT,
    IMPROVED,
    NO_NODE,
    REOPENED,
    REVISION,
    Record,
    latest_revisions,
)
from explorer.text import Text

BLOCK = 1 << 14
NO_REVISIONS = np.empty(0, REVISION)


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


class DeepeningRound(NamedTuple):
    """One round of deepening, with the counts that stood when it began."""

    bound: float
    next_bound: float | None
    steps_before: int
    generated_before: int


class BetterRoute(NamedTuple):
    """A route that was the best so far, in a search that goes on after finding one."""

    step: int
    cost: float
    node: int
    """Its goal, or NO_NODE if the record stops short."""


@dataclass(frozen=True, eq=False, repr=False)
class Run(Displayable):
    problem: Problem
    algorithm: RunSource["Run"]
    settings: Settings
    """Resolved: as they acted."""
    record: Record
    outcome: Outcome
    route: Route | None = None
    reason: Text | None = None
    """Why it ended, where the outcome alone does not say."""
    seconds: float = 0.0
    rounds: tuple[DeepeningRound, ...] = ()
    truncated: bool = False
    """Whether the search went on counting after its record was full."""
    cut_off: bool = False
    """Whether the outcome `limit` is due to a depth limit or a bound, and not to the budget."""
    better_routes: tuple[BetterRoute, ...] = ()
    routes_found: int = 0
    """By a search that goes on after its first, whether they were better or not."""
    meeting: tuple[int, int] | None = None
    """The forward and backward nodes of the best meeting of a bidirectional search."""
    revisions: Rows = field(default_factory=lambda: NO_REVISIONS)
    """In the order of their steps. A source may add fields to those of REVISION."""
    hidden_after: int | None = None
    """In a quiz, the step whose waiting nodes have NaN for the numbers that are asked for."""
    check_optimal: Callable[["Run"], bool | None] | None = None
    """Works out `optimal`. That takes further searches, so the solver supplies it."""

    def __repr__(self) -> str:
        return f"<Run of {self.settings.algorithm}, {self.expanded} expanded. {self.message}>"

    @cached_property
    def optimal(self) -> bool | None:
        """None where there is no route or the optimum is out of reach. It may take a search."""
        if self.route is None:
            return None
        assert self.check_optimal, "whoever makes a run passes solver.is_optimal"
        return self.check_optimal(self)

    @property
    def cost(self) -> float | None:
        return None if self.route is None else self.route.cost / self.problem.unit

    @cached_property
    def decimals(self) -> int:
        """How many decimals its costs need. Views take `Moment.decimals`."""
        nodes = np.arange(min(len(self.record.state), SAMPLE))
        others = np.array([self.settings.weight]), np.array([self.cost or 0.0])
        return decimals_needed([self.g(nodes), self.h(nodes), self.f(nodes), *others])

    @cached_property
    def route_states(self) -> Int64s:
        """Every state on the route, with none jumped over."""
        if self.route is None:
            return np.empty(0, np.int64)
        states = self.route.states
        return self.problem.fill_jumps(states) if self.algorithm.jumps else states

    @cached_property
    def path(self) -> list[Any]:
        return self.problem.path_values(self.route_states)

    @property
    def moves(self) -> int | None:
        return None if self.route is None else len(self.route_states) - 1

    @property
    def steps(self) -> int:
        """The last step on record: `taken`, unless the run is truncated or still running."""
        return len(self.record.taken) - 1

    @property
    def taken(self) -> int:
        """How many nodes it took, on record or not."""
        return int(self.record.tally.expanded)

    @property
    def goal_uncounted(self) -> bool:
        """Whether its last step took the goal, and by its settings that is no expansion."""
        if self.settings.count_goal or self.route is None or self.algorithm.two_sided:
            return False
        return self.taken > 0 and (self.settings.goal_test == "expansion" or not self.moves)

    @property
    def expanded(self) -> int:
        return self.taken - self.goal_uncounted

    def expanded_by(self, step: int) -> int:
        """How many expansions there have been after a step."""
        return min(step, self.expanded) if self.goal_uncounted else step

    def expanded_counts(self) -> Int32s:
        """The same, for every step."""
        return np.arange(self.steps + 1, dtype=np.int32).clip(0, self.expanded_by(self.steps))

    @property
    def generated(self) -> int:
        return int(self.record.tally.generated)

    @property
    def reopened(self) -> int:
        return int(self.record.tally.reopened)

    @property
    def peak_frontier(self) -> int:
        return int(self.record.tally.peak)

    @property
    def proves_no_route(self) -> bool:
        if self.outcome is not Outcome.NO_PATH:
            return False
        tried_all = self.algorithm.exhaustive and self.reason is None
        return tried_all or self.problem.why_unsolvable() is not None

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
            case Outcome.NO_PATH if not self.proves_no_route:
                return Text("No path found: not every route was tried, so one may still exist.")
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

    def g(self, nodes: Ints | int) -> Floats:
        return self.problem.as_costs(self.record.g[nodes])

    def h(self, nodes: Ints | int) -> Floats:
        return self.problem.as_costs(self.record.h[nodes])

    def f(self, nodes: Ints | int, step: int | None = None) -> Floats:
        """What the algorithm goes by: g + w·h, g, h or depth; with a step, as revised by then."""
        weight = self.settings.weight
        if self.algorithm.uses_cost:
            values = self.g(nodes) + weight * self.h(nodes) if weight else self.g(nodes)
        elif self.algorithm.informed:
            values = self.h(nodes)
        else:
            values = np.asarray(self.record.depth[nodes], np.float64)
        return values if step is None else np.asarray(self.revised("f", nodes, step, values))

    def taken_f(self, first: int, end: int) -> Floats:
        """For the steps from `first` (1 or more) up to `end`: the f with which each took a node."""
        taken, steps = self.record.taken, self.revisions["step"]
        rows = self.revisions[(first <= steps) & (steps < end)]
        rows = rows[(rows["node"] == taken[rows["step"]]) & ~rows["waits"]]
        values = self.f(taken[first:end])
        values[rows["step"] - first] = rows["f"]
        return values

    def revised(self, name: str, nodes: Ints | int | slice, step: int, otherwise: Any) -> Any:
        """A field of each node's last revision up to a step, or `otherwise` where it has none."""
        if not len(self.revisions):
            return otherwise
        latest = self._latest_revisions(int(step))[nodes]
        return np.where(latest < 0, otherwise, self.revisions[name][latest])

    @cached_property
    def _latest_revisions(self) -> Callable[[int], Int32s]:
        return lru_cache(4)(partial(latest_revisions, self.revisions, len(self.record.state)))

    def label(self, node: int) -> str:
        return self.problem.label(int(self.record.state[node]))

    def node_count(self, step: int) -> int:
        """How many nodes exist after a step. They are the first rows of the record."""
        return int(self.record.entered.searchsorted(np.int32(step), "right"))

    def node_counts(self) -> Ints:
        """The same, for every step."""
        return np.bincount(self.record.entered, minlength=self.steps + 1).cumsum()

    def round_index(self, step: int) -> int:
        return max(0, bisect_left(self.rounds, step, key=lambda r: r.steps_before) - 1)

    def best_by(self, step: int) -> BetterRoute | None:
        """The last of `better_routes` up to a step."""
        count = bisect_right(self.better_routes, step, key=lambda route: route.step)
        return self.better_routes[count - 1] if count else None

    def first_step(self, step: int) -> int:
        """The first step of this step's round; 1 for a search without rounds."""
        return self.rounds[self.round_index(step)].steps_before + 1 if self.rounds else 1

    @cached_property
    def taken_states(self) -> Int64s:
        """The state taken at each step, with NO_STATE for step 0."""
        states = np.full(self.steps + 1, NO_STATE)
        self.record.state.take(self.record.taken[1:], out=states[1:], mode="clip")
        return states

    def waits(self, nodes: Ints | int | slice, step: int) -> Bools:
        """For nodes that exist after a step, whether each is then in the frontier."""
        return np.asarray(self.revised("waits", nodes, step, self.record.left[nodes] > step))

    def frontier(self, step: int) -> Ints:
        """The nodes that wait after a step, in order of insertion."""
        first = self.gone_by(step)
        return first + np.flatnonzero(self.waits(slice(first, self.node_count(step)), step))

    def gone_by(self, step: int) -> int:
        """So many of the first nodes are sure to have left the frontier after a step."""
        if len(self.revisions) or len(self.record.left) <= BLOCK:
            return 0
        return BLOCK * int(self._last_to_leave.searchsorted(step, "right"))

    @cached_property
    def _last_to_leave(self) -> Ints:
        """For each whole BLOCK of nodes, the last step at which one of it or before it leaves."""
        left = self.record.left
        blocks = left[: len(left) - len(left) % BLOCK].reshape(-1, BLOCK)
        return np.asarray(np.maximum.accumulate(blocks.max(axis=1)))

    def in_order(self, nodes: Ints, step: int) -> Ints:
        """Nodes that wait after a step, in the order in which they will leave."""
        return self.algorithm.in_order(self, nodes, step) if len(nodes) else nodes

    def tied_at(self, step: int) -> Ints:
        """The node that a step took, and those that only the tie rule kept from being taken."""
        waiting, taken = self.frontier(step - 1), int(self.record.taken[step])
        return np.asarray(waiting[self.algorithm.tied_with(self, waiting, taken, step - 1)])

    def as_successor(self, node: int, earlier: int = NO_NODE) -> Successor:
        effects = {IMPROVED: Effect.IMPROVED, REOPENED: Effect.REOPENED, CUT: Effect.CUT}
        effect = effects.get(int(self.record.marks[node]) & sum(effects), Effect.ADDED)
        return Successor(int(self.record.state[node]), float(self.g(node)), effect, node, earlier)

    def path_to(self, node: int) -> Int32s:
        """The nodes from the root down to this one."""
        return queries.ancestry(self.record, node)

    @cached_property
    def spaces(self) -> tuple[Space, ...]:
        """For the source: the moves forwards, and backwards too if the search went that way."""
        return tuple(self.problem.space(self.settings, way) for way in self.algorithm.directions)
