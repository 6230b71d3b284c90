"""Drives iterative deepening and IDA*: one round after another, each under the next bound."""

from typing import Any

import numpy as np

from explorer.compiled.arrays import Rows, grown, registers
from explorer.search.algorithms.deepening.loop import deepen
from explorer.search.algorithms.deepening.moves import ListedMoves
from explorer.search.algorithms.deepening.path import (
    FRAME,
    ROUND,
    CurrentPath,
    begin,
)
from explorer.search.algorithms.deepening.seen import SeenStates
from explorer.search.algorithms.deepening.threads import SharedRound
from explorer.search.algorithms.path_table import path_table
from explorer.search.driver import FIRST_CAPACITY, Driver, check_memory
from explorer.search.problem import INFINITY, MOVE, Heuristic, Moves, Problem
from explorer.search.queries import estimates
from explorer.search.rules import ALL, EXHAUSTED, FULL, PAUSED
from explorer.search.run import DeepeningRound, Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.reached import empty_table
from explorer.search.structures.record import NO_NODE, Record

RECORDED_NODES = 1 << 20
"""After this many nodes the search is counted and no longer recorded."""
FIRST_FRAMES = 128
NOTHING_CUT = (1 << 63) - 1


class DeepeningDriver(Driver):
    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, heuristic: Heuristic
    ) -> None:
        super().__init__(problem, algorithm, settings, FIRST_CAPACITY)
        self._moves = problem.move_table(settings, heuristic) or self._listed()
        self._heuristic = heuristic
        self.record.tally.generated = 1  # The root counts once, however many rounds there are.
        self._at = at = registers(ROUND)
        at.recording, at.best = True, INFINITY
        self._path = self._path_of(np.empty(FIRST_FRAMES, FRAME))
        table = empty_table(problem.state_bound if self.rules.duplicates == ALL else 1)
        self._seen = SeenStates(table, *np.empty((3, 0), np.int64))
        self._grow_seen(FIRST_CAPACITY)
        self._shared: SharedRound | None = None
        self._rounds: list[DeepeningRound] = []
        self._first_h = int(estimates(heuristic, np.array([problem.start_state], np.int64))[0])
        self._begin_round(self._first_bound())

    def _path_of(self, frames: Rows) -> CurrentPath:
        table = path_table(frames, self._at.top, self.rules.duplicates)
        return CurrentPath(frames, table, self._at)

    def _listed(self) -> Moves:
        problem = self.problem
        rows = np.empty(4 * problem.branching + 256, MOVE)
        rows[0] = (problem.start_state, 0)
        return ListedMoves(problem.space(self.settings), self.order, problem.branching, rows)

    def _first_bound(self) -> int:
        return self.order.key(0, self._first_h, 0)

    def _slice(self, work: int) -> int:
        status = self._after(self._deepen_on_all_threads(work))
        if status not in (PAUSED, FULL) and self._at.recording:
            self.record.finish_step()
        return status

    def _deepen_on_all_threads(self, work: int) -> int:
        if not self._can_share():
            return self._deepen(self._path, self.record, work)
        shared = self._shared or SharedRound(
            self._deepen, self._path, self.record, self.rules.budget
        )
        status = shared.advance(work)
        self._shared = shared if status == PAUSED else None
        return status

    def _can_share(self) -> bool:
        """Whether subtrees do not depend on one another, and the path is quick to copy."""
        return not (
            self._at["recording"]
            or self.rules.duplicates == ALL
            or isinstance(self._moves, ListedMoves)
            or self.problem.own_heuristic(self.settings.heuristic)
            or len(self._path.frames) > FIRST_FRAMES
        )

    def _deepen(self, path: CurrentPath, record: Record, work: int) -> int:
        parts = self._moves, self._heuristic, self.order, self.rules
        return deepen(*parts, path, self._seen, record, work)

    def _after(self, status: int) -> int:
        """Act on how the loop's slice ended, and return how the search stands."""
        bound = self._next_bound() if status == EXHAUSTED else NOTHING_CUT
        if bound < INFINITY:
            self._rounds[-1] = self._rounds[-1]._replace(next_bound=self._as_shown(bound))
            self._begin_round(bound)
            return PAUSED
        if bound < NOTHING_CUT:
            self._note_infinite_h()
        return status

    def _next_bound(self) -> int:
        if self.rules.duplicates != ALL:
            return int(self._at.next_bound)
        # A state that was cut off, but later reached within the bound, calls for no new round.
        keys = self._seen.keys[: self._at.seen]
        return int(keys.min(initial=NOTHING_CUT, where=keys >= self._at.next_bound))

    def _begin_round(self, bound: int) -> None:
        at, table, tally = self._at, self._seen.table, self.record.tally
        table.slots[slice(None) if table.shift else self._seen.states[: at.seen]] = 0
        at.seen, at.bound, at.next_bound = 0, bound, NOTHING_CUT
        begin(self._path, self.problem.start_state, self._first_h)
        before = int(tally.expanded), int(tally.generated)
        self._rounds.append(DeepeningRound(self._as_shown(bound), None, *before))

    def _as_shown(self, key: int) -> float:
        if self.order.per_level:
            return float(key)
        if key >= INFINITY:
            return np.inf
        return key * max(1.0, self.settings.weight) / self.problem.unit

    def _grow(self) -> None:
        at, path, moves = self._at, self._path, self._moves
        if at.top + 1 == len(path.frames):
            check_memory(2 * len(path.frames))
            self._path = self._path_of(grown(path.frames, 2 * len(path.frames), len(path.frames)))
        used = int(at.end)
        if isinstance(moves, ListedMoves) and not moves.has_room(used):
            check_memory(len(moves.rows))
            self._moves = moves._replace(rows=grown(moves.rows, 2 * (used + moves.branching), used))
        if at.seen == len(self._seen.states):
            self._grow_seen(2 * int(at.seen))
        if at.recording and not self.record.room():
            size = len(self.record.state)
            if size < RECORDED_NODES:
                self.record = self.record.with_capacity(RECORDED_NODES)
            else:
                at.recording = False

    def _grow_seen(self, capacity: int) -> None:
        check_memory(capacity)
        table, *columns = self._seen
        larger = [grown(np.asarray(column), capacity, self._at.seen) for column in columns]
        self._seen = SeenStates(table.with_capacity(capacity, larger[0]), *larger)

    def _route(self) -> Route:
        return route_along(self._path.frames[1 : self._at.top + 1])

    def _details(self) -> dict[str, Any]:
        return {"rounds": tuple(self._rounds), "truncated": not self._at.recording}


def route_along(frames: Rows) -> Route:
    nodes = frames["node"][: 0 if frames["node"][-1] == NO_NODE else len(frames)]
    return Route(frames["state"].copy(), int(frames["g"][-1]), nodes.copy())
