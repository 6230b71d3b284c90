"""Short sorted lists, for the nodes that leave soonest: near constant time under any tie rule.

The caller chooses each entry's list, so that a lower list holds only entries that go earlier.
"""

from typing import Any, NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int64s, Registers, Rows, grown, registers, struct
from explorer.compiled.machine import lowest_bit
from explorer.search.structures.heap import NODE_BITS, precedes

LISTS = 64 * 64
LONGEST_WALK = 12
END, CROWDED = -1, -2
"""The last entry's `next`. CROWDED: a walk failed, so none is tried until another is last."""
ENTRY = struct(key="i8", secondary="i8", tie="i8", next="i8")
ENDS = struct(first="i4", last="i4")
COUNTS = struct(words="i8", used="i8")


@compilable
@unsigned_indices
class SortedLists(NamedTuple):
    entries: Rows
    ends: Rows
    occupied: Int64s
    """A bit for each list in use. `at.words` has a bit for each of these words that is not 0."""
    at: Registers

    def is_empty(self) -> bool:
        return bool(self.at.words == 0)

    def push(self, place: int, key: int, secondary: int, tie: int) -> bool:
        """Return False, and leave the entry out, if it belongs deep inside a long list."""
        entries, ends, word, bit = self.entries, self.ends[place], place >> 6, 1 << (place & 63)
        new = self.at.used
        entry = entries[new]
        entry.key, entry.secondary, entry.tie, entry.next = key, secondary, tie, END
        if not self.occupied[word] & bit:
            self.occupied[word] |= bit
            self.at.words |= 1 << word
            ends.first = ends.last = new
        elif precedes(key, secondary, tie, entries[ends.first]):
            entry.next, ends.first = ends.first, new
        elif not precedes(key, secondary, tie, entries[ends.last]):
            entries[ends.last].next = ends.last = new
        elif entries[ends.last].next == CROWDED:
            return False
        else:
            before, walked = entries[ends.first], 0
            while not precedes(key, secondary, tie, entries[before.next]):
                before, walked = entries[before.next], walked + 1
                if walked == LONGEST_WALK:
                    entries[ends.last].next = CROWDED
                    return False
            entry.next, before.next = before.next, new
        self.at.used = new + 1
        return True

    def first(self) -> Any:
        word = lowest_bit(self.at.words)
        return self.entries[self.ends[word * 64 + lowest_bit(self.occupied[word])].first]

    def pop(self) -> int:
        word = lowest_bit(self.at.words)
        bits = self.occupied[word]
        ends = self.ends[word * 64 + lowest_bit(bits)]
        entry = self.entries[ends.first]
        ends.first = entry.next
        self.occupied[word] = bits = bits & bits - (entry.next < 0)
        self.at.words &= self.at.words - (bits == 0)
        return int(entry.tie & NODE_BITS)

    def reuse_entries(self) -> None:
        """Only while it is empty. The same few entries then stay in the processor's cache."""
        self.at.used = 0

    def clear(self) -> None:
        while self.at.words:
            self.occupied[lowest_bit(self.at.words)] = 0
            self.at.words &= self.at.words - 1
        self.at.used = 0

    def with_capacity(self, capacity: int) -> "SortedLists":
        return self._replace(entries=grown(self.entries, capacity, self.at.used))


def empty_lists() -> SortedLists:
    entries, ends = np.empty(0, ENTRY), np.empty(LISTS, ENDS)
    return SortedLists(entries, ends, np.zeros(LISTS // 64, np.int64), registers(COUNTS))
