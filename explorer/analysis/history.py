"""All that happened to one state in a run, and the next step at which something notable does."""

from typing import NamedTuple

import numpy as np

from explorer.search.run import Run
from explorer.search.structures.record import CUT, DROPPED, IMPROVED, NO_NODE, REOPENED
from explorer.text import Text

MOST = 200
"""The most nodes of one state, and the most visits to its neighbours, that are looked into."""
CHUNK = 1 << 16
KINDS = {
    "generated": Text("Generated"),
    "improved": Text("Improved"),
    "reopened": Text("Reopened"),
    "cut": Text("Cut off"),
    "dropped": Text("Dropped"),
    "skipped": Text("Skipped"),
    "taken": Text("Taken"),
    "returned": Text("Waits again"),
    "forgotten": Text("Forgotten"),
}
FIRST_IN_A_STEP = "taken", "forgotten"


class StateEvent(NamedTuple):
    step: int
    kind: str
    g: float
    node: int
    """NO_NODE where it was skipped."""
    parent: int


def history(run: Run, state: int) -> list[StateEvent]:
    record, events = run.record, _skips(run, state)
    revisions = run.revisions[record.state[run.revisions["node"]] == state]
    for node in np.flatnonzero(record.state == state)[:MOST].tolist():
        kinds = {IMPROVED: "improved", REOPENED: "reopened", CUT: "cut"}
        kind = kinds.get(int(record.marks[node]) & sum(kinds), "generated")
        facts = float(run.g(node)), node, int(record.parent[node])
        events.append(StateEvent(int(record.entered[node]), kind, *facts))
        left = int(record.left[node])
        if left <= run.steps and record.taken[left] == node:
            events.append(StateEvent(left, "taken", *facts))
        elif left <= run.steps and record.marks[node] & DROPPED:
            events.append(StateEvent(left, "dropped", *facts))
        for row in revisions[revisions["node"] == node][:MOST]:
            kind = "forgotten" if row["forgotten"] else "returned" if row["waits"] else "taken"
            if row["step"] > left or row["forgotten"]:
                events.append(StateEvent(int(row["step"]), kind, *facts))
    return sorted(events, key=lambda event: (event.step, event.kind not in FIRST_IN_A_STEP))


def _skips(run: Run, state: int) -> list[StateEvent]:
    return [
        StateEvent(step, "skipped", successor.g, NO_NODE, int(run.record.taken[step]))
        for step in run.algorithm.steps_that_may_skip(run, state)[:MOST].tolist()
        for successor in run.algorithm.successors(run, step)
        if successor.skipped and successor.state == state
    ]


def next_reopening(run: Run, step: int) -> int | None:
    first = run.node_count(step)
    later = np.flatnonzero(run.record.marks[first:] & REOPENED)
    return int(run.record.entered[first + later[0]]) if len(later) else None


def next_rise(run: Run, step: int) -> int | None:
    """The next step whose node has a higher f than the node before it."""
    for first in range(max(1, step), run.steps, CHUNK):
        f = run.taken_f(first, first + CHUNK + 1)
        # Sums of floats that are equal on paper differ in their last digits.
        rises = np.flatnonzero(f[1:] > f[:-1] * (1 + 1e-13))
        if len(rises):
            return first + int(rises[0]) + 1
    return None
