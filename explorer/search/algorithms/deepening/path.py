"""The path that deepening holds, and its bookkeeping."""

from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Registers, Rows, struct
from explorer.search.algorithms.path_table import PathTable
from explorer.search.problem import Moves
from explorer.search.rounding import above
from explorer.search.rules import PARENT, PATH
from explorer.search.structures.record import CUT, GOAL, NO_NODE, Record

FRAME = struct(
    state="i8", g="i8", h="i8", next="i8", end="i8", back="i8", slot="i8", node="i4", kept="?"
)
"""Moves `next:end` are untried. `back` is the nearest frame before it that has an untried move.

`kept` says that the frame has been copied to the best route so far.
"""
ROUND = struct(
    top="i8",
    # The top frame's fields, which are quicker to reach here. Its `next` is current only here.
    state="i8",
    g="i8",
    h="i8",
    next="i8",
    end="i8",
    slot="i8",  # The free slot that `forbids` found for the latest successor.
    floor="i8",  # The moves of the frames before this one are left to another thread.
    bound="i8",
    next_bound="i8",
    made="i8",
    seen="i8",
    routes="i8",
    best="i8",  # The cost of the best route so far.
    recording="?",
)


@compilable
@unsigned_indices
class CurrentPath(NamedTuple):
    """A frame for each node from the root down.

    Frame 0 stands above the root, which is its only move; so frame d's children have depth d.
    """

    frames: Rows
    table: PathTable
    at: Registers

    def back_up(self) -> bool:
        """Return to the deepest node that has an untried move, if there is one."""
        at = self.at
        if at.next == at.end:
            back = self.frames[at.top].back
            if back < at.floor:
                return False
            frame = self.frames[back]
            at.top, at.next, at.end = back, frame.next, frame.end
            at.state, at.g, at.h = frame.state, frame.g, frame.h
        return True

    def next_move(self, moves: Moves) -> tuple[int, int, int, int]:
        """The next move, and the state, the g and the depth to which it leads."""
        at = self.at
        move = at.next
        state, cost = moves.make(move, at.state)
        at.next = move + 1
        return move, state, at.g + cost, at.top

    def add_node(self, record: Record, state: int, g: int, h: int, cut: bool) -> int:
        """Count a successor. Return its row, or NO_NODE once the record is full."""
        at = self.at
        at.made += 1
        if not at.recording:
            return NO_NODE
        node = record.add(state, self.frames[at.top].node, g, h, at.top, CUT * cut)
        if cut:
            record.discard(node)
        return node

    def is_full(self, moves: Moves) -> bool:
        return bool(self.at.top + 1 == len(self.frames) or not moves.has_room(self.at.end))

    def forbids(self, duplicates: int, state: int) -> bool:
        top = self.at.top
        if duplicates == PATH:
            on_path, self.at.slot = self.table.find(self.frames, top, state)
            return on_path
        return bool(duplicates == PARENT and top > 1 and self.frames[top - 1].state == state)

    def take(self, record: Record, node: int, taken: bool) -> None:
        """If the successor is `taken`, a step begins, and lasts until the next is."""
        tally = record.tally
        tally.held = self.at.top + 1
        tally.peak = max(tally.peak, tally.held)
        tally.expanded += taken
        if taken and node != NO_NODE:
            record.finish_step()
            record.take(node)

    def descend(
        self, moves: Moves, move: int, state: int, g: int, h: int, node: int, step: int
    ) -> None:
        """Go down to the successor that the move made."""
        at = self.at
        upper, frame = self.frames[at.top], self.frames[at.top + 1]
        back = upper.back
        upper.next, frame.back = at.next, back if at.next == at.end else at.top
        at.next, at.end = moves.after(move, state, at.state, at.end, step)
        at.state, at.g, at.h = state, g, h
        frame.state, frame.g, frame.h, frame.node, frame.end = state, g, h, node, at.end
        frame.kept = False
        at.top += 1
        self.table.enter(self.frames, at.top, at.slot)

    def end_route(self, record: Record, unit: float) -> bool:
        """The path has reached a goal, and goes no further. Return whether it is the best yet."""
        at, frame = self.at, self.frames[self.at.top]
        at.next = at.end
        at.routes += 1
        if frame.node != NO_NODE:
            record.marks[frame.node] |= GOAL
        return above(at.best, frame.g, unit)


def begin(path: CurrentPath, start: int, h: int) -> None:
    """Leave frame 0 alone on the path, with its move untried."""
    at = path.at
    at.top, at.state, at.g, at.h, at.next, at.end = 0, start, 0, h, 0, 1
    path.frames[0] = (start, 0, h, 0, 1, -1, -1, NO_NODE, False)
