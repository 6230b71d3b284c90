"""What RBFS holds, and its bookkeeping."""

import math
from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s, Registers, Rows, struct
from explorer.search.algorithms.path_table import PathTable
from explorer.search.problem import INFINITY, NO_STATE
from explorer.search.rounding import above
from explorer.search.rules import PARENT, PATH
from explorer.search.structures.reached import Reached
from explorer.search.structures.record import NEVER, NO_NODE, REVISION, Record

NODE = struct(state="i8", g="i8", f="i8", row="i8", origin="i8")
"""`origin` is the row of the node whose own g + h is this f, or NO_NODE at a dead end."""
CALL = struct(node="i8", limit="i8", first="i8", end="i8", state="i8", slot="i8")
"""Its successors are `nodes[first:end]`."""
TRACED_REVISION = struct(**{name: REVISION[name].str for name in REVISION.names or ()}, origin="i4")
COUNTS = struct(
    top="i8", made="i8", revised="i8", unit="f8", weight="f8", recording="?", met_infinite_h="?"
)
ROUTE = struct(g="i8", parent="i8", move="i8")
ROUTES = struct(count="i8")


@compilable
@unsigned_indices
class Stack(NamedTuple):
    """A call for each node on the path. Call 0 stands above the root, its only successor."""

    calls: Rows
    table: PathTable
    nodes: Rows
    moves: Rows
    record: Record
    revisions: Rows
    at: Registers

    def is_full(self) -> bool:
        at, most = self.at, len(self.moves) + 1
        if at.top + 2 >= len(self.calls) or self.calls[at.top].end + most > len(self.nodes):
            return True
        room = min(self.record.room(), len(self.revisions) - at.revised)
        return bool(at.recording and room < most)

    def best_two(self, unit: float) -> tuple[int, int, int]:
        """The first successor with the lowest f, that f, and the lowest f of the others."""
        call, best, f, alternative = self.calls[self.at.top], NO_NODE, INFINITY, INFINITY
        for index in range(call.first, call.end):
            if above(f, self.nodes[index].f, unit):
                best, f, alternative = index, self.nodes[index].f, min(f, alternative)
            else:
                alternative = min(alternative, self.nodes[index].f)
        return best, f, alternative

    def parent_state(self) -> int:
        top = self.at.top
        return int(self.calls[top - 1].state) if top > 1 else NO_STATE

    def forbids(self, duplicates: int, state: int) -> bool:
        if duplicates == PATH:
            return self.table.find(self.calls, self.at.top, state)[0]
        return duplicates == PARENT and state == self.parent_state()

    def add(self, state: int, g: int, h: int, f: int) -> int:
        """Give the latest call a successor, and return its index."""
        at, call = self.at, self.calls[self.at.top]
        node, row = self.nodes[call.end], NO_NODE
        if at.recording:
            parent = self.nodes[call.node].row if at.top else NO_NODE
            row = self.record.add(state, parent, g, h, at.top, 0)
        node.state, node.g, node.f, node.row, node.origin = state, g, f, row, row
        at.made += 1
        at.met_infinite_h |= f >= INFINITY
        call.end += 1
        self.record.tally.held += 1
        return int(call.end - 1)

    def inherit(self, child: int, parent: int) -> None:
        """A successor's f is never below its parent's."""
        node = self.nodes[child]
        node.f, node.origin = self.nodes[parent].f, self.nodes[parent].origin
        self._revise(child, self.record.tally.steps, True, False)

    def call(self, node: int, limit: int) -> None:
        end, call = self.calls[self.at.top].end, self.calls[self.at.top + 1]
        call.node, call.limit, call.first, call.end = node, limit, end, end
        call.state = self.nodes[node].state
        self.at.top += 1

    def mark_path(self) -> None:
        """Under the rule `path`, forbid the latest call's state until the call ends."""
        top = self.at.top
        _, slot = self.table.find(self.calls, top - 1, self.calls[top].state)
        self.table.enter(self.calls, top, slot)

    def take(self, node: int, limit: int) -> None:
        """Begin a step, with a call."""
        tally = self.record.tally
        self.call(node, limit)
        tally.expanded += 1
        tally.held -= 1
        if self.at.recording:
            tally.steps += 1
            self.record.taken[tally.steps] = self.nodes[node].row
            self._revise(node, tally.steps, False, False)

    def finish_step(self) -> None:
        tally = self.record.tally
        tally.peak = max(tally.peak, self.calls[self.at.top].end)
        if self.at.recording:
            self.record.finish_step()

    def back_up(self, best: int, f: int) -> None:
        """End the latest call, and give its node the f of its best successor.

        In the record this opens the next step, so that each step ends with successors on show.
        """
        call, step = self.calls[self.at.top], self.record.tally.steps + 1
        for index in range(call.first, call.end):
            self._revise(index, step, False, True)
        node = self.nodes[call.node]
        node.f, node.origin = f, NO_NODE if best == NO_NODE else self.nodes[best].origin
        self._revise(call.node, step, True, False)
        self.record.tally.held += 1 - (call.end - call.first)
        self.at.top -= 1

    def _revise(self, index: int, step: int, waits: bool, forgotten: bool) -> None:
        at, record, node = self.at, self.record, self.nodes[index]
        if not at.recording:
            return
        if not waits and record.left[node.row] == NEVER:
            record.left[node.row] = step
        revision = self.revisions[at.revised]
        revision.step, revision.node, revision.origin = step, node.row, node.origin
        revision.waits, revision.forgotten, revision.f = waits, forgotten, math.inf
        if node.f < INFINITY:
            # The sum that `Run.f` makes, so that an f which was handed on is equal to the digit.
            g, h = record.g[node.origin] / at.unit, record.h[node.origin] / at.unit
            revision.f = g + at.weight * h
        at.revised += 1


@compilable
@unsigned_indices
class BestRoutes(NamedTuple):
    """Under duplicates `all`, the last move of the first cheapest route found to each state."""

    table: Reached
    states: Int64s
    routes: Rows
    at: Registers

    def is_full(self, branching: int) -> bool:
        return bool(self.at.count + branching > len(self.states))

    def allow(self, state: int, g: int, parent: int, move: int, unit: float) -> bool:
        """Keep a route that is new or cheaper. Return whether this is the one that is kept."""
        slot = self.table.slot(self.states, state)
        row = self.table.row(slot)
        if row < 0:
            row = self.at.count
            self.at.count += 1
            self.table.point(slot, row)
        elif not above(self.routes[row].g, g, unit):
            kept = self.routes[row]
            return bool(kept.parent == parent and kept.move == move and not above(g, kept.g, unit))
        route = self.routes[row]
        self.states[row], route.g, route.parent, route.move = state, g, parent, move
        return True
