"""Shares a round among threads, with the route and the counts that one thread would give.

What is left of the round is cut into pieces, which stay in depth-first order. The first piece is
the driver's own path. When it has tried its moves, it takes over the place and the counts of the
next. So nothing that a later piece finds has any effect before its turn.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import registers
from explorer.search.algorithms.deepening.path import CurrentPath
from explorer.search.rules import EXHAUSTED, PAUSED
from explorer.search.structures.record import TALLY, Record

THREADS = min(2, os.cpu_count() or 1)
TURN = 1 << 17
"""The moves that a thread tries before it chooses a piece again: about a millisecond's worth."""


@dataclass(eq=False)
class Piece:
    """The untried moves of a path's frames from its `floor` on. It counts only its own work."""

    path: CurrentPath
    record: Record
    status: int = PAUSED
    busy: bool = False

    def split(self, frame: int) -> "Piece":
        """Give up the moves of the frames before this one, to a new piece."""
        frames, slots, shift, at = self.path
        rest = at.copy()
        rest.top, rest.next, rest.made, rest.routes = frame, rest.end, 0, 0
        at.floor = frame
        path = CurrentPath(frames.copy(), slots.copy(), shift, rest)
        return Piece(path, self.record._replace(tally=registers(TALLY)))

    def take_over(self, other: "Piece") -> None:
        at, its = self.path.at, other.path.at
        its.made += at.made
        its.routes += at.routes
        its.next_bound = min(its.next_bound, at.next_bound)
        at.setfield(its, its.dtype)
        self.path.frames[:], self.path.slots[:] = other.path.frames, other.path.slots
        tally, more = self.record.tally, other.record.tally
        tally.generated += more.generated
        tally.expanded += more.expanded
        tally.peak = max(tally.peak, more.peak)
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
        self._work = 0

    def advance(self, work: int) -> int:
        """Try about `work` moves on each thread, and return how the first piece stands."""
        if THREADS == 1:
            return self._deepen(self._first.path, self._first.record, work)
        self._work = THREADS * work
        with ThreadPoolExecutor(THREADS) as pool:
            others = [pool.submit(self._serve) for _ in range(THREADS - 1)]
            self._serve()
        for other in others:
            other.result()
        if self._first.status != PAUSED:
            self._first.path.at.floor = 0  # It gets back the moves that it gave up.
        return self._first.status

    def _serve(self) -> None:
        try:
            while piece := self._take():
                made, tried = int(piece.path.at.made), piece.path.frames["next"].copy()
                status = self._deepen(piece.path, piece.record, TURN)
                with self._changed:
                    piece.status, piece.busy = status, False
                    if status == PAUSED:
                        self._split(piece, int(np.argmax(piece.path.frames["next"] != tried)))
                    else:
                        self._work += TURN - int(piece.path.at.made - made)
                    self._join()
                    self._changed.notify_all()
        finally:
            with self._changed:  # After an exception, no thread may wait for this one's piece.
                self._work = -THREADS * TURN
                self._changed.notify_all()

    def _take(self) -> Piece | None:
        """The earliest piece that is free, since work beyond the goal is wasted."""
        with self._changed:
            while self._work > 0:
                for piece in self._pieces:
                    if piece.status == PAUSED and not piece.busy:
                        piece.busy, self._work = True, self._work - TURN
                        return piece
                    if piece.status not in (PAUSED, EXHAUSTED):
                        break
                if not any(piece.busy for piece in self._pieces):
                    break
                self._changed.wait()
        return None

    def _split(self, piece: Piece, changed: int) -> None:
        """The subtree below the first frame that a turn changed is likely to last about a turn."""
        at = piece.path.at
        frame = min(changed + 1, int(at.top))
        if piece.path.frames[frame].back >= at.floor and piece in self._pieces:
            self._pieces.insert(self._pieces.index(piece) + 1, piece.split(frame))

    def _join(self) -> None:
        first, pieces = self._first, self._pieces
        while first.status == EXHAUSTED and len(pieces) > 1 and not pieces[1].busy:
            following = pieces.pop(1)
            if first.path.at.made + following.path.at.made <= self._budget:
                first.take_over(following)
            else:
                # The budget runs out in it, so the first piece must find where. It has the moves.
                first.path.at.floor, first.status = 0, PAUSED
                del pieces[1:]
