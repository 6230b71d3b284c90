"""Builds an ordinary Run from plain events, mistakes and all."""

import math
from dataclasses import replace

import numpy as np

from explorer.search.problem import INFINITY, Problem
from explorer.search.reported import GENERATED, Reported, record_of
from explorer.search.run import Outcome, Route, Run
from explorer.search.settings import Settings
from explorer.search.solver import is_optimal
from explorer.search.steps import Effect
from explorer.search.structures.record import NEVER, NO_NODE, REVISION
from explorer.text import Text

STATE, G, H, STEP, PARENT, DEPTH, NODE, EARLIER, LEFT, EFFECT = range(10)


class RunBuilder:
    """Tell it the events in order: `add` the start, then `take` a node to begin each step.

    States are the problem's numbers for them. Costs are plain numbers, not units.
    """

    def __init__(self, problem: Problem, source: Reported) -> None:
        self.problem, self._source = problem, source
        self._unit = problem.unit
        self._generated: list[list[int]] = []
        self._nodes: list[list[int]] = []
        self._taken = [NO_NODE]
        self._latest: dict[int, int] = {}
        self._others: dict[int, int] = {}
        self._revisions: list[tuple[int, int, float, bool, bool]] = []
        self._revised: dict[int, tuple[float, bool]] = {}

    @property
    def current(self) -> int:
        """The node taken last, or NO_NODE."""
        return self._taken[-1]

    @property
    def step(self) -> int:
        return len(self._taken) - 1

    def node_of(self, state: int) -> int:
        """The latest node for a state, or NO_NODE."""
        return self._latest.get(state, NO_NODE)

    def change_side(self) -> None:
        """In a search from both ends, a state has a latest node on each side."""
        self._latest, self._others = self._others, self._latest

    def waits(self, node: int) -> bool:
        return self._revised[node][1] if node in self._revised else self._nodes[node][LEFT] == NEVER

    def g(self, node: int) -> float:
        return self._nodes[node][G] / self.problem.unit

    def f(self, node: int) -> float:
        if node in self._revised:
            return self._revised[node][0]
        row, key = self._nodes[node], self._source.key
        if not (key.uses_g or key.uses_h):
            return row[DEPTH]
        return float(self.problem.as_costs(key.uses_g * row[G] + key.uses_h * row[H]))

    def add(
        self,
        state: int,
        g: float,
        h: float = 0,
        f: float | None = None,
        parent: int | None = None,
        effect: Effect | None = None,
    ) -> int:
        """Put a new node in the frontier, under the current one unless `parent` is given.

        If it is cheaper than the state's latest node, it replaces that one or reopens the state,
        unless `effect` says what it did. Otherwise both stay. Give `f` where it may not be what
        the source's key makes of g and h.
        """
        row = self._generate(state, g, h, self.current if parent is None else parent, Effect.ADDED)
        node = row[NODE] = self._latest[state] = len(self._nodes)
        self._nodes.append(row)
        earlier = row[EARLIER]
        if effect is None and earlier != NO_NODE and row[G] < self._nodes[earlier][G]:
            effect = Effect.IMPROVED if self.waits(earlier) else Effect.REOPENED
        if effect is not None:
            row[EFFECT] = effect.value
            if effect is Effect.CUT:
                self.discard(node)
            elif effect is not Effect.ADDED and earlier != NO_NODE:
                self.discard(earlier)
        if f is not None and not math.isclose(f, self.f(node), rel_tol=1e-6, abs_tol=1e-9):
            self.revise(node, f, self.waits(node))
        return node

    def skip(self, state: int, g: float, effect: Effect = Effect.SKIPPED) -> None:
        """The current step generated this successor, and did not add it."""
        self._generate(state, g, 0, self.current, effect)

    def take(self, node: int) -> None:
        """Begin a step. The node need not be waiting."""
        self._taken.append(node)
        if not self.waits(node):
            self.revise(node, self.f(node), waits=False)
        self.discard(node)

    def discard(self, node: int) -> None:
        """The node leaves the frontier, if it is there."""
        if self.waits(node):
            row = self._nodes[node]
            row[LEFT] = min(row[LEFT], self.step)
            if node in self._revised:
                self.revise(node, self.f(node), waits=False)

    def revise(self, node: int, f: float, waits: bool = True) -> None:
        """Give a node a new f, and by default put it back in the frontier."""
        self._revised[node] = f, waits
        self._revisions.append((self.step, node, f, waits, False))

    def route_to(self, node: int, cost: float | None = None) -> Route:
        """Through the node's parents. The cost is the node's own g, unless one is given."""
        nodes = [node]
        while self._nodes[nodes[-1]][PARENT] != NO_NODE:
            nodes.append(self._nodes[nodes[-1]][PARENT])
        states = [self._nodes[each][STATE] for each in reversed(nodes)]
        units = self._nodes[node][G] if cost is None else self._units(cost)
        return Route(np.array(states, np.int64), units, np.array(nodes[::-1], np.int32))

    def run(
        self,
        outcome: Outcome,
        route: Route | None = None,
        reason: Text | None = None,
        settings: Settings | None = None,
    ) -> Run:
        """The run so far. `settings` must be resolved, with no None left."""
        generated = np.fromiter(map(tuple, self._generated), GENERATED, len(self._generated))
        revisions = np.array(self._revisions, REVISION)
        budget = max(1, len(generated))
        usual = Settings(heuristic="zero", duplicates="all", reopen=True, max_nodes=budget)
        return Run(
            self.problem,
            replace(self._source, generated=generated),
            settings or usual,
            record_of(generated, np.array(self._taken, np.int32), revisions),
            outcome,
            route,
            reason,
            revisions=revisions,
            check_optimal=is_optimal,
        )

    def _generate(self, state: int, g: float, h: float, parent: int, effect: Effect) -> list[int]:
        depth = 0 if parent == NO_NODE else self._nodes[parent][DEPTH] + 1
        units, earlier = (self._units(g), self._units(h)), self.node_of(state)
        row = [state, *units, self.step, parent, depth, NO_NODE, earlier, NEVER, effect.value]
        self._generated.append(row)
        return row

    def _units(self, cost: float) -> int:
        units = cost * self._unit
        return round(units) if abs(units) < INFINITY else -INFINITY if units < 0 else INFINITY
