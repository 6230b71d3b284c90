"""Drives iterative deepening and IDA*: one round after another, each under the next bound."""

from typing import Any

import numpy as np

from explorer.compiled.arrays import grown, registers
from explorer.search.algorithms.deepening.loop import deepen
from explorer.search.algorithms.deepening.path import FRAME, ROUND, CurrentPath, SeenStates
from explorer.search.driver import FIRST_CAPACITY, Driver, check_memory
from explorer.search.problem import INFINITY, MOVE, NO_STATE, Heuristic, Problem
from explorer.search.queries import estimates
from explorer.search.rules import ALL, EXHAUSTED, FULL, PATH, PAUSED
from explorer.search.run import DeepeningRound, Route, Run
from explorer.search.settings import Settings
from explorer.search.source import RunSource
from explorer.search.structures.reached import empty_table
from explorer.search.structures.record import NO_NODE

RECORDED_NODES = 1 << 20
"""After this many nodes the search is counted and no longer recorded."""
NOTHING_CUT = (1 << 63) - 1


class DeepeningDriver(Driver):
    def __init__(
        self, problem: Problem, algorithm: RunSource[Run], settings: Settings, heuristic: Heuristic
    ) -> None:
        super().__init__(problem, algorithm, settings)
        self._space, self._heuristic = problem.space(settings), heuristic
        self.record = self.record.with_capacity(FIRST_CAPACITY)
        self.record.tally.generated = 1  # The root counts once, however many rounds there are.
        self._at = at = registers(ROUND)
        at.branching, at.recording, at.best = problem.branching, True, INFINITY
        at.indexed = self._has_long_paths() and self.rules.duplicates == PATH
        self._path = CurrentPath(
            np.empty(64, FRAME), np.empty(4 * problem.branching + 256, MOVE), at
        )
        table = empty_table(
            problem.state_bound if self.rules.duplicates == ALL or at.indexed else 1
        )
        self._seen = SeenStates(table, *np.empty((3, 0), np.int64))
        self._grow_seen(FIRST_CAPACITY)
        self._rounds: list[DeepeningRound] = []
        self._begin_round(self._first_bound())

    def _has_long_paths(self) -> bool:
        """Whether the path may grow too long to look through at every move."""
        return False

    def _first_bound(self) -> int:
        h = estimates(self._heuristic, np.array([self.problem.start_state], np.int64))[0]
        return self.order.key(0, int(h), 0)

    def _slice(self, work: int) -> int:
        parts = self._space, self._heuristic, self.order, self.rules, self._path, self._seen
        status = self._after(deepen(*parts, self.record, work))
        if status not in (PAUSED, FULL) and self._at.recording:
            self.record.finish_step()
        return status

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
        at.top, at.seen, at.bound, at.next_bound = 0, 0, bound, NOTHING_CUT
        self._path.frames[0] = (NO_STATE, 0, NO_NODE, 0, 1)
        self._path.moves[0] = (self.problem.start_state, 0)
        before = int(tally.expanded), int(tally.generated)
        self._rounds.append(DeepeningRound(self._as_shown(bound), None, *before))

    def _as_shown(self, key: int) -> float:
        if self.order.per_level:
            return float(key)
        if key >= INFINITY:
            return np.inf
        return key * max(1.0, self.settings.weight) / self.problem.unit

    def _grow(self) -> None:
        at, path = self._at, self._path
        if path.is_full():
            check_memory(len(path.moves))
            frames = grown(path.frames, 2 * at.top + 64, at.top + 1)
            used = path.frames[at.top].end
            self._path = CurrentPath(frames, grown(path.moves, 2 * (used + at.branching), used), at)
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
        longer = [grown(np.asarray(column), capacity, self._at.seen) for column in columns]
        self._seen = SeenStates(table.with_capacity(capacity, longer[0]), *longer)

    def _route(self) -> Route:
        frames = self._path.frames[1 : self._at.top + 1]
        nodes = frames["node"][: len(frames) if self._at.recording else 0].astype(np.int32)
        return Route(frames["state"].copy(), int(frames["g"][-1]), nodes)

    def _details(self) -> dict[str, Any]:
        return {"rounds": tuple(self._rounds), "truncated": not self._at.recording}
