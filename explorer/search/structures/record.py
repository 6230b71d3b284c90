"""The record of a search: a row for each node, and a row for each step.

Step 0 is the start, before anything is taken. A node waits in the frontier after every step s
with entered ≤ s < left, unless a REVISION says otherwise. Nothing that is true of a finished
step is ever overwritten.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import getitem, itemgetter
from struct import Struct
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import (
    CACHE_LINE,
    Bytes,
    Int32s,
    Int64s,
    Registers,
    Rows,
    registers,
    struct,
)
from explorer.compiled.machine import prefetch
from explorer.search.problem import NO_STATE
from explorer.search.structures.spare import lent_block

NO_NODE = -1
NEVER = (1 << 31) - 1

# A node's marks, as bits.
IMPROVED = 1
"""It replaced a waiting node of the same state."""
REOPENED = 2
"""Its state had been expanded before."""
BACKWARD = 4
"""It belongs to the search from the goal."""
CUT = 8
"""It was over the round's bound, and never waited."""
DROPPED = 16
"""It waited, and was given up without being taken."""
GOAL = 32
"""A depth-first search found it to be a goal."""
STUCK = 64
"""A climb ended at it."""
RANDOM = 128
"""A random walk took it."""
ON_LEAVING = DROPPED | GOAL | STUCK | RANDOM
"""These are set at the step at which the node leaves the frontier, and mean nothing before it."""

REVISION = struct(step="i4", node="i4", f="f8", waits="?", forgotten="?")
"""From this step on, a node has this f and these flags, whatever the columns say.

Once a node has a revision, each later change to it needs one, its being taken included.
"""

WIDTHS = 8, 8, 8, 4, 4, 4, 4, 1, 4, 4, 4
"""The bytes of an item in each of the record's columns."""
_by_column = itemgetter(*WIDTHS)
_cut: Callable[[Any, slice], Rows] = getitem

TALLY = struct(
    nodes="i8",
    steps="i8",
    finished_steps="i8",
    expanded="i8",
    generated="i8",
    reopened="i8",
    held="i8",
    peak="i8",
)
_COUNTS = Struct(f"{TALLY.itemsize // 8}q")


@compilable
@unsigned_indices
class Record(NamedTuple):
    # By node.
    state: Int64s
    g: Int64s
    h: Int64s
    parent: Int32s
    depth: Int32s
    entered: Int32s
    left: Int32s
    marks: Bytes
    # By step.
    taken: Int32s
    generated: Int32s
    held: Int32s
    """The size of the frontier; in deepening, of the path, which is all that it keeps."""
    tally: Registers

    def add(self, state: int, parent: int, g: int, h: int, depth: int, marks: int) -> int:
        node = int(self.tally.nodes)
        self.tally.nodes = node + 1
        self.state[node], self.g[node], self.h[node] = state, g, h
        self.parent[node], self.depth[node], self.marks[node] = parent, depth, marks
        self.entered[node], self.left[node] = self.tally.steps, NEVER
        return node

    def take(self, node: int) -> None:
        """Begin a step."""
        step = self.tally.steps + 1
        self.tally.steps = self.left[node] = step
        self.taken[step] = node

    def discard(self, node: int) -> None:
        """The node leaves without being taken."""
        self.left[node] = self.tally.steps

    def drop(self, node: int) -> None:
        """The search gives up a waiting node."""
        self.discard(node)
        self.marks[node] |= DROPPED
        self.tally.held -= 1

    def finish_step(self) -> None:
        tally = self.tally
        step = tally.finished_steps = tally.steps
        self.generated[step], self.held[step] = min(tally.generated, NEVER), tally.held
        tally.peak = max(tally.peak, tally.held)

    def parent_state(self, node: int) -> int:
        parent = self.parent[node]
        return NO_STATE if parent == NO_NODE else int(self.state[parent])

    def prefetch(self, node: int) -> None:
        prefetch(self.state, node)
        prefetch(self.g, node)
        prefetch(self.depth, node)
        prefetch(self.left, node)

    def room(self) -> int:
        return int(len(self.state) - self.tally.nodes)

    def counts(self) -> tuple[int, ...]:
        """The fields of the tally, for Python. NumPy is slow to copy a struct, or read a field."""
        return _COUNTS.unpack(self.tally)

    def with_capacity(self, capacity: int) -> "Record":
        larger, used = [*_columns(capacity)], int(self.tally["nodes"]) + 1
        columns: tuple[Rows, ...] = self[:-1]
        for old, new in zip(columns, larger, strict=True):
            new[: min(used, len(old))] = old[:used]
        return Record._make((*larger, self.tally))

    def snapshot(self) -> "Record":
        """The finished steps alone. It shares the columns, and is safe to read on any thread."""
        nodes, _, steps = self.counts()[:3]
        if nodes and self.entered.item(nodes - 1) > steps:
            nodes = int(self.entered[:nodes].searchsorted(np.int32(steps), "right"))
        return self.prefix(nodes, steps)

    def prefix(self, nodes: int, steps: int) -> "Record":
        """The first nodes and steps, with a copy of the counts."""
        counts = self.counts()
        tally = np.frombuffer(bytearray(_COUNTS.pack(counts[0], steps, steps, *counts[3:])), TALLY)
        spans = (slice(nodes),) * 8 + (slice(steps + 1),) * 3
        return Record._make((*map(_cut, self, spans), tally[0]))


def latest_revisions(revisions: Rows, nodes: int, step: int) -> Int32s:
    """For each node, the index of its last revision up to a step, or -1."""
    count = revisions["step"].searchsorted(np.int32(step), "right")
    found = np.full(nodes, -1, np.int32)
    found[revisions["node"][:count]] = np.arange(count, dtype=np.int32)
    return found


def empty_record(capacity: int = 0) -> Record:
    record = Record._make((*_columns(capacity), registers(TALLY)))
    record.taken[0], record.generated[0], record.held[0] = NO_NODE, 0, 0
    return record


def _columns(capacity: int) -> Iterable[Rows]:
    """They share one block."""
    spans, size = _layout(capacity)
    block = lent_block(size)
    views = {1: block, 4: block.view(np.int32), 8: block.view(np.int64)}
    return map(_cut, _by_column(views), spans)


@lru_cache(16)
def _layout(capacity: int) -> tuple[list[slice], int]:
    """Where each column is among the block's items of its width, and the bytes of all."""
    spans, size = [], 0
    for index, width in enumerate(WIDTHS):
        spans.append(slice(size // width, size // width + capacity + (index >= 8)))
        # An odd number of cache lines apart, so that no two columns fight for the same ones.
        size += ((capacity * width // CACHE_LINE + 17) | 1) * CACHE_LINE
    return spans, size
