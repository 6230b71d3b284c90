"""Shares a round among threads, with the route and the counts that one thread would give.

What is left of the round is cut into pieces, which stay in depth-first order. The first piece is
the driver's own path. When it has tried its moves, it takes over the place and the counts of the
next. So nothing that a later piece finds has any effect before its turn.
"""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import registers
from explorer.parallel import on_new_thread
from explorer.search.algorithms.deepening.path import CurrentPath
from explorer.search.rules import EXHAUSTED, PAUSED
from explorer.search.structures.record import TALLY, Record

THREADS = min(2, os.cpu_count() or 1)
TURN = 1 << 18
"""The most moves that a thread tries before it chooses a piece again: about 2 ms of work."""


@dataclass(eq=False)
class Piece:
    """The untried moves of a path's frames from its `floor` on. It counts only its own work."""

    path: CurrentPath
    record: Record
    status: int = PAUSED
    busy: bool = False

    def split(self, changed: int) -> "Piece | None":
        """Give up the moves of the frames up to `changed`, or else of the first that has any.

        If a turn changed no earlier frame, what is kept is likely to last about another turn.
        """
        frames, table, at = self.path
        backs = frames["back"][: at["top"] + 1]
        floor = max(changed + 1, backs.searchsorted(at["floor"]))
        if floor >= len(backs):
            return None
        rest = at.copy()
        rest["top"], rest["next"], rest["made"], rest["routes"] = floor, at["end"], 0, 0
        at["floor"] = floor
        path = CurrentPath(frames.copy(), table._replace(slots=table.slots.copy()), rest)
        return Piece(path, self.record._replace(tally=registers(TALLY)))

    def take_over(self, other: "Piece") -> None:
        at, its = self.path.at, other.path.at
        its["made"] += at["made"]
        its["routes"] += at["routes"]
        its["next_bound"] = min(its["next_bound"], at["next_bound"])
        at.setfield(its, its.dtype)
        self.path.frames[:], self.path.table.slots[:] = other.path.frames, other.path.table.slots
        tally, more = self.record.tally, other.record.tally
        tally["generated"] += more["generated"]
        tally["expanded"] += more["expanded"]
        tally["peak"] = max(tally["peak"], more["peak"])
        self.status = other.status


class SharedRound:
    """It serves until `advance` gives anything but PAUSED."""

    def __init__(
        self,
        deepen: Callable[[CurrentPath, Record, int], int],
        path: CurrentPath,
        record: Record,
        budget: int,
    ) -> None:
        self._deepen, self._budget = deepen, budget
        self._first = Piece(path, record)
        self._pieces = [self._first]
        self._changed = threading.Condition()
        self._work, self._open = 0, False

    def advance(self, work: int) -> int:
        """Try about `work` moves on each thread, and return how the first piece stands."""
        if THREADS == 1:
            return self._deepen(self._first.path, self._first.record, work)
        self._work, self._open = THREADS * work, True
        # They end with the slice, so a search that is cancelled leaves none behind.
        others = [on_new_thread(self._serve) for _ in range(THREADS - 1)]
        self._serve()
        for other in others:
            other.result()
        if self._first.status != PAUSED:
            self._first.path.at.floor = 0  # It gets back the moves that it gave up.
        return self._first.status

    def _serve(self) -> None:
        try:
            while self._take_turn():
                pass
        finally:
            with self._changed:  # After an exception, no thread may wait for this one's piece.
                self._open = False
                self._changed.notify_all()

    def _take_turn(self) -> bool:
        with self._changed:
            piece = self._choose()
            if piece is None:
                return False
            # A turn is short if another thread waits for a piece, or the slice is nearly over.
            share = self._work // THREADS if len(self._pieces) > 1 else 0
            turn = min(TURN, max(share, TURN // 8))
            piece.busy, self._work = True, self._work - turn
        at, nexts = piece.path.at, piece.path.frames["next"]
        made, before = at["made"], nexts.copy()
        status = self._deepen(piece.path, piece.record, turn)
        with self._changed:
            piece.status, piece.busy = status, False
            if status != PAUSED:
                self._work += turn - int(at["made"] - made)
            elif piece in self._pieces and (rest := piece.split(int(np.argmax(nexts != before)))):
                self._pieces.insert(self._pieces.index(piece) + 1, rest)
            self._join()
            self._changed.notify_all()
        return True

    def _choose(self) -> Piece | None:
        """The earliest piece that is free, since work beyond the goal is wasted."""
        while self._open and self._work > 0:
            for piece in self._pieces:
                if piece.status == PAUSED and not piece.busy:
                    return piece
                if piece.status not in (PAUSED, EXHAUSTED):
                    break
            if not any(piece.busy for piece in self._pieces):
                break
            self._changed.wait()
        return None

    def _join(self) -> None:
        first, pieces = self._first, self._pieces
        while first.status == EXHAUSTED and len(pieces) > 1 and not pieces[1].busy:
            if first.path.at["made"] + pieces[1].path.at["made"] <= self._budget:
                first.take_over(pieces.pop(1))
            else:
                # The budget runs out in the next piece, so the first must find the very place.
                first.path.at.floor, first.status = 0, PAUSED
                del pieces[1:]
