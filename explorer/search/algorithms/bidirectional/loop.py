"""Two best-first searches, from the start and from the goal, that take turns."""

from explorer.compiled import inline, kernel
from explorer.compiled.arrays import Registers, struct
from explorer.search.algorithms.best_first.loop import expand
from explorer.search.algorithms.best_first.side import Side
from explorer.search.problem import INFINITY
from explorer.search.rounding import above
from explorer.search.rules import EXHAUSTED, FULL, PAUSED, SOLVED, Rules
from explorer.search.structures.record import BACKWARD, NO_NODE, Record

MEETING = struct(cost="i8", forward="i8", backward="i8", checked="i8", blind="?", stop_at_first="?")
"""The best route so far. A goal test at generation stops at the first."""


@kernel
def bidirectional(
    sides: tuple[Side, Side], rules: Rules, record: Record, meeting: Registers, steps: int
) -> int:
    for _ in range(steps):
        _look_for_meetings(sides, record, meeting)
        if _nothing_better_remains(sides, record, meeting):
            return SOLVED if meeting.cost < INFINITY else EXHAUSTED
        side = sides[record.tally.steps & 1]
        if record.room() < len(side.moves):
            return FULL
        node = side.frontier.pop(record)
        side.take(record, node)
        status = expand(side, rules, record, node)
        record.finish_step()
        if status != PAUSED:
            return status
    return PAUSED


@inline
def _look_for_meetings(sides: tuple[Side, Side], record: Record, meeting: Registers) -> None:
    unit = sides[0].frontier.order.unit
    for node in range(meeting.checked, record.tally.nodes):
        backward = record.marks[node] & BACKWARD != 0
        other = (sides[0].reached if backward else sides[1].reached).find(
            record.state, record.state[node]
        )
        if other != NO_NODE and above(meeting.cost, record.g[node] + record.g[other], unit):
            meeting.cost = record.g[node] + record.g[other]
            meeting.forward, meeting.backward = (other, node) if backward else (node, other)
    meeting.checked = record.tally.nodes


@inline
def _nothing_better_remains(sides: tuple[Side, Side], record: Record, meeting: Registers) -> bool:
    """A better route would pass through both frontiers, so each one's least f bounds its cost."""
    ahead, behind = sides[0].frontier.peek(record), sides[1].frontier.peek(record)
    if ahead == NO_NODE or behind == NO_NODE:
        return True
    if meeting.cost == INFINITY:
        return False
    order = sides[0].frontier.order
    forward = order.key(record.g[ahead], record.h[ahead], 0)
    backward = order.key(record.g[behind], record.h[behind], 0)
    # With no heuristic the keys are the two halves of that route, and so add up.
    bound = forward + backward if meeting.blind else max(forward, backward)
    return bool(
        meeting.stop_at_first or not above(order.key(meeting.cost, 0, 0), bound, order.unit)
    )
