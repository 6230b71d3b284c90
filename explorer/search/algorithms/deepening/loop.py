"""A round of depth-first search under a bound: on depth in iterative deepening, on f in IDA*."""

from typing import NamedTuple

from explorer.compiled import compilable, inline, kernel, unsigned_indices
from explorer.compiled.arrays import Int64s, Registers, Rows, struct
from explorer.search.problem import INFINITY, Heuristic, Space
from explorer.search.rounding import above
from explorer.search.rules import (
    ALL,
    EXHAUSTED,
    FULL,
    OVER_BUDGET,
    PARENT,
    PATH,
    PAUSED,
    SOLVED,
    Rules,
)
from explorer.search.structures.order import Order
from explorer.search.structures.reached import Reached
from explorer.search.structures.record import CUT, NO_NODE, Record

FRAME = struct(state="i8", g="i8", node="i8", next="i8", end="i8")
ROUND = struct(
    top="i8", bound="i8", next_bound="i8", made="i8", seen="i8", branching="i8", recording="?"
)


@compilable
@unsigned_indices
class Path(NamedTuple):
    """A frame for each node from the root down, with its untried moves.

    Frame 0 stands above the root, which is its only move; so frame d's children have depth d.
    """

    frames: Rows
    moves: Rows
    at: Registers

    def is_full(self) -> bool:
        at = self.at
        deepest = at.top + 1 == len(self.frames)
        return bool(deepest or self.frames[at.top].end + at.branching > len(self.moves))

    def forbids(self, duplicates: int, state: int) -> bool:
        top = self.at.top
        if duplicates == PARENT:
            return bool(top > 1 and self.frames[top - 1].state == state)
        if duplicates == PATH:
            for index in range(top, 0, -1):
                if self.frames[index].state == state:
                    return True
        return False

    def descend(self, space: Space, state: int, g: int, node: int) -> None:
        upper, frame = self.frames[self.at.top], self.frames[self.at.top + 1]
        frame.state, frame.g, frame.node, frame.next = state, g, node, upper.end
        frame.end = upper.end + space.successors(state, upper.state, self.moves[upper.end :])
        self.at.top += 1


@compilable
@unsigned_indices
class Seen(NamedTuple):
    """Under duplicates `all`, the best route to each state in this round."""

    table: Reached
    states: Int64s
    merits: Int64s
    keys: Int64s

    def improve(self, at: Registers, state: int, merit: int, key: int, unit: float) -> bool:
        slot = self.table.slot(self.states, state)
        row = self.table.row(slot)
        if row < 0:
            row = at.seen
            at.seen += 1
            self.table.point(slot, row)
        elif not above(self.merits[row], merit, unit):
            return False
        self.states[row], self.merits[row], self.keys[row] = state, merit, key
        return True


@kernel
@unsigned_indices
def deepen(
    space: Space,
    heuristic: Heuristic,
    order: Order,
    rules: Rules,
    path: Path,
    seen: Seen,
    record: Record,
    work: int,
) -> int:
    """Try up to `work` moves. EXHAUSTED ends the round; with SOLVED, the path is the route."""
    at, tally = path.at, record.tally
    for _ in range(work):
        frame = path.frames[at.top]
        while frame.next == frame.end:
            if at.top == 0:
                return EXHAUSTED
            at.top -= 1
            frame = path.frames[at.top]
        if path.is_full() or at.seen == len(seen.states) or (at.recording and not record.room()):
            return FULL
        move = path.moves[frame.next]
        frame.next += 1
        state, g, depth = move.state, frame.g + move.cost, at.top
        if path.forbids(rules.duplicates, state):
            continue
        h = heuristic.estimate(state)
        key = order.key(g, h, depth)
        over = above(key, at.bound, order.unit)
        # A depth limit is known beforehand, so what lies beyond it is noticed but never made.
        made = not (over and order.per_level)
        tally.generated += made and depth > 0
        merit = order.merit(g, depth)
        if rules.duplicates == ALL and not seen.improve(at, state, merit, key, order.unit):
            continue
        if over:
            at.next_bound = min(at.next_bound, key)
        if not made:
            continue
        if at.made == rules.budget or g >= INFINITY:
            return OVER_BUDGET
        at.made += 1
        early_goal = rules.test_generated and depth > 0 and space.is_goal(state)
        cut = over and not early_goal
        node = record.add(state, frame.node, g, h, depth, CUT * cut) if at.recording else NO_NODE
        if cut:
            if at.recording:
                record.dismiss(node)
            continue
        tally.held = depth + 1
        tally.peak = max(tally.peak, depth + 1)
        if not early_goal:
            _take(record, node)
        path.descend(space, state, g, node)
        if space.is_goal(state):
            return SOLVED
    return PAUSED


@inline
def _take(record: Record, node: int) -> None:
    """A step lasts until the next node within the bound has been made."""
    record.tally.expanded += 1
    if node != NO_NODE:
        record.finish_step()
        record.take(node)
