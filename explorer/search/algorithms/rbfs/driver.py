"""Drives RBFS."""

from bisect import bisect_right
from typing import Any

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import grown, registers
from explorer.search.algorithms.path_table import path_table
from explorer.search.algorithms.rbfs.loop import rbfs
from explorer.search.algorithms.rbfs.stack import (
    CALL,
    COUNTS,
    NODE,
    ROUTE,
    ROUTES,
    TRACED_REVISION,
    BestRoutes,
    Stack,
)
from explorer.search.driver import FIRST_CAPACITY, Driver, check_memory
from explorer.search.problem import INFINITY, MOVE, NO_STATE, Heuristic, Problem
from explorer.search.queries import estimates
from explorer.search.rules import ALL, EXHAUSTED
from explorer.search.run import Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.reached import empty_table
from explorer.search.structures.record import NO_NODE

RECORDED_NODES = 1 << 18
"""After this many nodes the search is counted and no longer recorded."""
REVISIONS_A_NODE = 4


class RbfsDriver(Driver):
    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, heuristic: Heuristic
    ) -> None:
        size = FIRST_CAPACITY + problem.branching
        super().__init__(problem, algorithm, settings, size)
        self._space, self._heuristic = problem.space(settings), heuristic
        at = registers(COUNTS)
        at.unit, at.weight, at.recording = problem.unit, settings.weight, True
        calls = np.empty(64, CALL)
        calls[0] = (NO_NODE, INFINITY, 0, 0, NO_STATE, -1)
        self._stack = stack = Stack(
            calls=calls,
            table=path_table(calls, 0, self.rules.duplicates),
            nodes=np.empty(size, NODE),
            moves=np.empty(problem.branching, MOVE),
            record=self.record,
            revisions=np.empty(REVISIONS_A_NODE * size, TRACED_REVISION),
            at=at,
        )
        table = empty_table(problem.state_bound if self.rules.duplicates == ALL else 1)
        self._routes = BestRoutes(
            table, np.empty(0, np.int64), np.empty(0, ROUTE), registers(ROUTES)
        )
        self._grow_routes(size)
        start = problem.start_state
        if self.rules.duplicates == ALL:
            _keep_start(self._routes, start)
        h = int(estimates(heuristic, np.array([start], np.int64))[0])
        stack.add(start, 0, h, self.order.key(0, h, 0))
        self.record.tally.generated = 1
        stack.finish_step()

    def _slice(self, work: int) -> int:
        parts = self._space, self._heuristic, self.order, self.rules, self._stack, self._routes
        status = rbfs(*parts, work)
        if status == EXHAUSTED and self._stack.at.met_infinite_h:
            self._note_infinite_h()
        return status

    def _grow(self) -> None:
        stack, at, branching = self._stack, self._stack.at, self.problem.branching
        if self._routes.is_full(branching):
            self._grow_routes(2 * len(self._routes.states))
            return
        held = int(stack.calls[at.top].end)
        check_memory(2 * held)
        calls = grown(stack.calls, 2 * at.top + 64, at.top + 1)
        stack = stack._replace(
            calls=calls,
            table=path_table(calls, at.top, self.rules.duplicates),
            nodes=grown(stack.nodes, 2 * (held + branching) + 64, held),
        )
        if stack.is_full() and len(self.record.state) < RECORDED_NODES:
            self.record = self.record.with_capacity(RECORDED_NODES)
            revisions = grown(stack.revisions, REVISIONS_A_NODE * RECORDED_NODES, at.revised)
            stack = stack._replace(record=self.record, revisions=revisions)
        at.recording &= not stack.is_full()
        self._stack = stack

    def _grow_routes(self, capacity: int) -> None:
        check_memory(capacity)
        table, states, routes, at = self._routes
        states, routes = grown(states, capacity, at.count), grown(routes, capacity, at.count)
        self._routes = BestRoutes(table.with_capacity(capacity, states), states, routes, at)

    def _route(self) -> Route:
        stack = self._stack
        path = stack.nodes[stack.calls["node"][1 : stack.at.top + 1]]
        rows = path["row"][: len(path) if stack.at.recording else 0].astype(np.int32)
        return Route(path["state"].copy(), int(path["g"][-1]), rows)

    def _details(self) -> dict[str, Any]:
        revisions = self._stack.revisions[: self._stack.at.revised]
        finished = bisect_right(revisions["step"], self.record.tally.finished_steps)
        return {"revisions": revisions[:finished], "truncated": not self._stack.at.recording}


@kernel
def _keep_start(routes: BestRoutes, start: int) -> None:
    routes.allow(start, 0, NO_STATE, 0, 0.0)
