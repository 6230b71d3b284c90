"""Two best-first searches, from the start and from the goal, that take turns."""

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.compiled.arrays import Registers, struct
from explorer.search.algorithms.best_first.loop import begin, expand
from explorer.search.algorithms.best_first.side import Side
from explorer.search.algorithms.bidirectional.waiting import Waiting
from explorer.search.problem import INFINITY
from explorer.search.rounding import above
from explorer.search.rules import EXHAUSTED, FULL, PAUSED, SOLVED, Rules
from explorer.search.structures.order import Order
from explorer.search.structures.record import BACKWARD, IMPROVED, NO_NODE, Record

MEETING = struct(cost="i8", forward="i8", backward="i8", checked="i8", blind="?", stop_at_first="?")
"""The best route so far. A goal test at generation stops at the first."""
NEXT = struct(forward="i8", backward="i8")
"""The node that each side will take next, which is already out of its queue; or NO_NODE."""


@kernel
def bidirectional(
    sides: tuple[Side, Side],
    rules: Rules,
    record: Record,
    meeting: Registers,
    upcoming: Registers,
    waiting: Waiting,
    steps: int,
) -> int:
    forward, backward = sides
    if record.tally.nodes == 0:
        for side in sides:
            begin(side, rules, record)
    for _ in range(steps):
        _look_for_meetings(sides, record, meeting, waiting)
        if upcoming.forward == NO_NODE:
            upcoming.forward = _pop(forward, record)
        if upcoming.backward == NO_NODE:
            upcoming.backward = _pop(backward, record)
        if _nothing_better_remains(forward.frontier.order, record, meeting, upcoming):
            return SOLVED if meeting.cost < INFINITY else EXHAUSTED
        if record.room() < len(forward.moves):
            return FULL
        if record.tally.steps & 1:
            status = _step(backward, rules, record, waiting, upcoming.backward)
            upcoming.backward = NO_NODE
        else:
            status = _step(forward, rules, record, waiting, upcoming.forward)
            upcoming.forward = NO_NODE
        if status != PAUSED:
            return status
    return PAUSED


@inline
@unsigned_indices
def _pop(side: Side, record: Record) -> int:
    node = side.pop(record)
    if node != NO_NODE:  # The other side's turn gives the memory time to answer.
        side.space.prefetch(record.state[node], side.reached.slots)
    return node


@inline
@unsigned_indices
def _step(side: Side, rules: Rules, record: Record, waiting: Waiting, node: int) -> int:
    side.take(record, node)
    waiting.remove(record.state[node], side.marks != 0)
    status = expand(side, rules, record, node)
    record.finish_step()
    return status


@inline
@unsigned_indices
def _look_for_meetings(
    sides: tuple[Side, Side], record: Record, meeting: Registers, waiting: Waiting
) -> None:
    unit = sides[0].frontier.order.unit
    for node in range(meeting.checked, record.tally.nodes):
        state, backward = record.state[node], record.marks[node] & BACKWARD != 0
        if not record.marks[node] & IMPROVED:
            waiting.add(state, backward)
        if not waiting.may_hold(state, not backward):
            continue
        other = (sides[0].reached if backward else sides[1].reached).find(record.state, state)
        if other != NO_NODE and above(meeting.cost, record.g[node] + record.g[other], unit):
            meeting.cost = record.g[node] + record.g[other]
            meeting.forward, meeting.backward = (other, node) if backward else (node, other)
    meeting.checked = record.tally.nodes


@inline
def _nothing_better_remains(
    order: Order, record: Record, meeting: Registers, upcoming: Registers
) -> bool:
    """A better route would pass through both frontiers, so each one's least f bounds its cost."""
    ahead, behind = upcoming.forward, upcoming.backward
    if ahead == NO_NODE or behind == NO_NODE:
        return True
    if meeting.cost == INFINITY:
        return False
    forward = order.key(record.g[ahead], record.h[ahead], 0)
    backward = order.key(record.g[behind], record.h[behind], 0)
    # With no heuristic the keys are the two halves of that route, and so add up.
    bound = forward + backward if meeting.blind else max(forward, backward)
    return bool(
        meeting.stop_at_first or not above(order.key(meeting.cost, 0, 0), bound, order.unit)
    )
