"""A radix queue: near constant time for keys that do not fall, with ties in order of insertion.

A key waits in the bucket of its highest base-64 digit that differs from the floor's. When the
lowest bucket holds unequal keys, the floor rises to their least and they spread to finer buckets.
Nodes are filed and fetched in batches, so that the processor can overlap one step with the next.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int32s, Int64s, Registers, Rows, grown, registers, struct
from explorer.compiled.machine import highest_bit, lowest_bit

DIGIT, LEVELS = 6, 11
BASE = 1 << DIGIT
END = -1
LINK = struct(key="i8", node="i4", next="i4")
BUCKET = struct(least="i8", most="i8", first="i8", last="i8")
COUNTS = struct(floor="i8", levels="i8", used="i8", free="i8", arrived="i8", head="i8", tail="i8")


@compilable
@unsigned_indices
class RadixQueue(NamedTuple):
    arrivals: Rows
    """Pushed, and not yet filed."""
    due: Int32s
    """From `at.head` to `at.tail`, the nodes whose key is the floor."""
    links: Rows
    """Freed links are used again, so the queue stays in the processor's cache."""
    buckets: Rows
    occupied: Int64s
    """For each level, a bit for each bucket in use. `at.levels` has a bit for each such level."""
    at: Registers

    def is_empty(self) -> bool:
        at = self.at
        return bool(at.head == at.tail and at.arrived == 0 and at.levels == 0)

    def accepts(self, key: int) -> bool:
        return bool(key >= self.at.floor)

    def push(self, key: int, node: int) -> None:
        arrival = self.arrivals[self.at.arrived]
        arrival.key, arrival.node = key, node
        self.at.arrived += 1

    def peek(self) -> int:
        if self.at.head == self.at.tail:
            self.at.head, self.at.tail = 0, self._file_arrivals()
            if self.at.tail == 0:
                self.at.tail = self._raise_floor()
        return int(self.due[self.at.head])

    def pop(self) -> int:
        node = self.peek()
        self.at.head += 1
        return node

    def _file_arrivals(self) -> int:
        """Return how many of them are due."""
        at, arrivals, floor, due, later = self.at, self.arrivals, self.at.floor, 0, 0
        for index in range(at.arrived):
            key, node = arrivals[index].key, arrivals[index].node
            self.due[due] = arrivals[later].node = node
            arrivals[later].key = key
            due += key == floor
            later += key != floor
        at.arrived = 0
        for index in range(later):
            link = at.free
            if link == END:
                link = at.used
                at.used += 1
            else:
                at.free = self.links[link].next
            self.links[link].key, self.links[link].node = arrivals[index].key, arrivals[index].node
            self._file(link, arrivals[index].key)
        return due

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

    def _raise_floor(self) -> int:
        """Empty the lowest bucket. Return how many nodes are now due."""
        at, due = self.at, 0
        level = lowest_bit(at.levels)
        bucket = self.buckets[level * BASE + lowest_bit(self.occupied[level])]
        self.occupied[level] &= self.occupied[level] - 1
        at.levels ^= (self.occupied[level] == 0) << level
        at.floor, link = bucket.least, bucket.first
        while link != END:
            entry = self.links[link]
            following = entry.next
            if entry.key == at.floor:
                self.due[due], entry.next, at.free = entry.node, at.free, link
                due += 1
            else:
                self._file(link, entry.key)
            link = following
        return due

    def with_capacity(self, capacity: int) -> "RadixQueue":
        return self._replace(
            arrivals=grown(self.arrivals, capacity, self.at.arrived),
            due=grown(self.due, capacity, self.at.tail),
            links=grown(self.links, capacity, self.at.used),
        )

    def emptied(self) -> "RadixQueue":
        at = registers(COUNTS)
        at["free"] = END
        self.occupied.fill(0)
        return RadixQueue(*self[:-1], at)


def empty_radix_queue() -> RadixQueue:
    buckets, occupied = np.empty(LEVELS * BASE, BUCKET), np.empty(LEVELS, np.int64)
    arrivals, due, links = np.empty(0, LINK), np.empty(0, np.int32), np.empty(0, LINK)
    return RadixQueue(arrivals, due, links, buckets, occupied, None).emptied()
