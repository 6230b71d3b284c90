"""A binary heap: the queue for any keys and any tie rule."""

from typing import Any, NamedTuple

import numpy as np

from explorer.compiled import compilable, inline, unsigned_indices
from explorer.compiled.arrays import Registers, Rows, grown, registers, struct
from explorer.search.rounding import above

ENTRY = struct(key="i8", secondary="i8", tie="i8")
COUNTS = struct(length="i8")
NODE_BITS = (1 << 32) - 1


@inline
def precedes(key: int, secondary: int, tie: int, entry: Any) -> bool:
    """For exact keys. It has no branch for the processor to guess wrongly."""
    wins_tie = (secondary < entry.secondary) | (secondary == entry.secondary) & (tie < entry.tie)
    return bool((key < entry.key) | (key == entry.key) & wins_tie)


@inline
def _precedes(key: int, secondary: int, tie: int, entry: Any, unit: float) -> bool:
    if unit and not above(max(key, entry.key), min(key, entry.key), unit):
        key = entry.key
    return precedes(key, secondary, tie, entry)


@compilable
@unsigned_indices
class Heap(NamedTuple):
    entries: Rows
    at: Registers
    unit: float
    """As in Order."""

    def is_empty(self) -> bool:
        return bool(self.at.length == 0)

    def goes_before(self, entry: Any) -> bool:
        first = self.entries[0]
        return precedes(first.key, first.secondary, first.tie, entry)

    def peek(self) -> int:
        return self.node_at(0)

    def node_at(self, place: int) -> int:
        return int(self.entries[place].tie & NODE_BITS)

    def push(self, key: int, secondary: int, tie: int) -> None:
        self.at.length += 1
        self._rise(self.at.length - 1, key, secondary, tie)

    def pop(self) -> int:
        node, entries = self.peek(), self.entries
        self.at.length -= 1
        size, hole = self.at.length, 0
        # The last entry belongs near the bottom, so sink the hole all the way and rise from there.
        while 2 * hole + 1 < size:
            child = 2 * hole + 1
            if child + 1 < size:
                right = entries[child + 1]
                child += _precedes(right.key, right.secondary, right.tie, entries[child], self.unit)
            entries[hole] = entries[child]
            hole = child
        self._rise(hole, entries[size].key, entries[size].secondary, entries[size].tie)
        return node

    def keep_first(self, count: int) -> None:
        """Keep so many, of at least as many. The others stand after them, outside the heap."""
        entries, size = self.entries, self.at.length
        for _ in range(count):
            key, secondary, tie = entries[0].key, entries[0].secondary, entries[0].tie
            self.pop()
            self._put(self.at.length, key, secondary, tie)
        # The kept ones are now at the end, backwards. In rising order they make a heap.
        for low in range(size // 2):
            key, secondary, tie = entries[low].key, entries[low].secondary, entries[low].tie
            entries[low] = entries[size - 1 - low]
            self._put(size - 1 - low, key, secondary, tie)
        self.at.length = count

    def _rise(self, hole: int, key: int, secondary: int, tie: int) -> None:
        entries = self.entries
        while hole and _precedes(key, secondary, tie, entries[(hole - 1) >> 1], self.unit):
            entries[hole] = entries[(hole - 1) >> 1]
            hole = (hole - 1) >> 1
        self._put(hole, key, secondary, tie)

    def _put(self, place: int, key: int, secondary: int, tie: int) -> None:
        entry = self.entries[place]
        entry.key, entry.secondary, entry.tie = key, secondary, tie

    def with_capacity(self, capacity: int) -> "Heap":
        return Heap(grown(self.entries, capacity, self.at.length), self.at, self.unit)


def empty_heap(unit: float) -> Heap:
    return Heap(np.empty(0, ENTRY), registers(COUNTS), unit)
