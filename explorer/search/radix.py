"""A radix queue: near constant time for keys that do not fall, with ties in order of insertion.

A key waits in the bucket of its highest base-64 digit that differs from the floor's. When the
lowest bucket holds unequal keys, the floor rises to their least and they spread to finer buckets.
"""

from typing import Any, NamedTuple

import numpy as np

from explorer.compiled import compilable
from explorer.compiled.arrays import Int64s, Registers, Rows, grown, registers, struct
from explorer.compiled.machine import highest_bit, lowest_bit

DIGIT, LEVELS = 6, 11
BASE = 1 << DIGIT
END = -1
LINK = struct(key="i8", node="i4", next="i4")
BUCKET = struct(least="i8", most="i8", first="i8", last="i8")
COUNTS = struct(floor="i8", levels="i8", used="i8", free="i8")


@compilable
class RadixQueue(NamedTuple):
    links: Rows
    """Freed links are used again, so the queue stays in the processor's cache."""
    buckets: Rows
    occupied: Int64s
    """For each level, a bit for each bucket in use. `at.levels` has a bit for each such level."""
    at: Registers

    def is_empty(self) -> bool:
        return bool(self.at.levels == 0)

    def accepts(self, key: int) -> bool:
        return bool(key >= self.at.floor)

    def push(self, key: int, node: int) -> None:
        at = self.at
        link = at.free
        if link == END:
            link = at.used
            at.used += 1
        else:
            at.free = self.links[link].next
        self.links[link].key, self.links[link].node = key, node
        self._file(link, key)

    def peek(self) -> int:
        return int(self.links[self.buckets[self._lowest()].first].node)

    def pop(self) -> int:
        index = self._lowest()
        link = self.buckets[index].first
        entry: Any = self.links[link]
        self.buckets[index].first = entry.next
        if entry.next == END:
            self._vacate(index)
        entry.next, self.at.free = self.at.free, link
        return int(entry.node)

    def _file(self, link: int, key: int) -> None:
        level = highest_bit((key ^ self.at.floor) | 1) // DIGIT
        digit = (key >> DIGIT * level) & (BASE - 1)
        bucket = self.buckets[level * BASE + digit]
        self.links[link].next = END
        if self.occupied[level] >> digit & 1:
            self.links[bucket.last].next = link
            bucket.least, bucket.most = min(bucket.least, key), max(bucket.most, key)
        else:
            self.occupied[level] |= 1 << digit
            self.at.levels |= 1 << level
            bucket.first, bucket.least, bucket.most = link, key, key
        bucket.last = link

    def _vacate(self, index: int) -> None:
        level = index >> DIGIT
        self.occupied[level] ^= 1 << (index & (BASE - 1))
        if self.occupied[level] == 0:
            self.at.levels ^= 1 << level

    def _lowest(self) -> int:
        """The bucket that holds the least key and no other."""
        while True:
            level = lowest_bit(self.at.levels)
            index = level * BASE + lowest_bit(self.occupied[level])
            bucket = self.buckets[index]
            if bucket.least == bucket.most:
                return index
            self._vacate(index)
            self.at.floor, link = bucket.least, bucket.first
            while link != END:
                following = self.links[link].next
                self._file(link, self.links[link].key)
                link = following

    def with_capacity(self, capacity: int) -> "RadixQueue":
        return self._replace(links=grown(self.links, capacity, self.at.used))


def empty_radix_queue() -> RadixQueue:
    at = registers(COUNTS)
    at.free = END
    buckets = np.empty(LEVELS * BASE, BUCKET)
    return RadixQueue(np.empty(0, LINK), buckets, np.zeros(LEVELS, np.int64), at)
