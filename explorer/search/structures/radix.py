"""A radix queue: near constant time for keys that do not fall, with ties in order of insertion.

A key waits in the bucket of its highest base-64 digit that differs from the floor's. When the
lowest bucket holds unequal keys, the floor rises to their least and they spread to finer buckets.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int32s, Int64s, Registers, Rows, grown, registers, struct
from explorer.compiled.machine import highest_bit, lowest_bit
from explorer.search.structures.record import NEVER

DIGIT, LEVELS = 6, 11
BASE = 1 << DIGIT
BUCKETS = LEVELS * BASE
CHUNK = 32
END = -1
NO_KEY = (1 << 63) - 1
ITEM = struct(key="i8", node="i8")
BUCKET = struct(least="i8", end="i8")
COUNTS = struct(floor="i8", levels="i8", used="i8", free="i8", head="i8", tail="i8")


@compilable
@unsigned_indices
class RadixQueue(NamedTuple):
    due: Int64s
    """From `at.head` to `at.tail`, the nodes whose key is the floor."""
    items: Rows
    """In chunks. Bucket n begins in chunk n, and a chunk's last `node` says where it goes on.

    Freed chunks are used again, so the queue stays in the processor's cache.
    """
    buckets: Rows
    occupied: Int64s
    """For each level, a bit for each bucket in use. `at.levels` has a bit for each such level."""
    at: Registers

    def push(self, key: int, node: int) -> None:
        """The key must be above the floor."""
        level = highest_bit(key ^ self.at.floor) * 43 >> 8  # Divided by DIGIT.
        digit = (key >> DIGIT * level) & (BASE - 1)
        bucket = self.buckets[level * BASE + digit]
        place = bucket.end
        bucket.least, bucket.end = min(bucket.least, key), place + 1
        self.items[place].key, self.items[place].node = key, node
        self.occupied[level] |= 1 << digit
        self.at.levels |= 1 << level
        if (place + 2) % CHUNK == 0:
            self.items[place + 1].node = bucket.end = self._new_chunk()

    def push_due(self, node: int) -> None:
        """For a key that is the floor."""
        tail = self.at.tail
        self.due[tail], self.at.tail = node, tail + 1

    def count_due(self) -> int:
        return int(self.at.tail - self.at.head)

    def pop(self) -> int:
        """The first of the nodes that are due."""
        head = self.at.head
        self.at.head = head + 1
        return int(self.due[head])

    def ahead(self, places: int) -> int:
        """The node that is due after so many others."""
        return int(self.due[self.at.head + places])

    def fetch(self, left: Int32s) -> int:
        """When none is due, make due the nodes with the least key. Return how many there are.

        There must be a key. Nodes that have `left`, for a better one, are dropped on the way.
        """
        at, due = self.at, 0
        floor, place, end = self._empty_lowest_bucket()
        at.floor = floor
        while place != end:
            item = self.items[place]
            waits = left[item.node] == NEVER
            if item.key == floor:
                self.due[due] = item.node
                due += waits
            elif waits:
                self.push(item.key, item.node)
            place += 1
            if (place + 1) % CHUNK == 0:
                link, place = place, self.items[place].node
                self._free_chunk(link)
        self._free_chunk(end | CHUNK - 1)
        at.head, at.tail = 0, due
        return due

    def clear(self, floor: int) -> None:
        at = self.at
        while at.levels:
            self._empty_lowest_bucket()
        at.floor, at.used, at.free, at.head, at.tail = floor, BUCKETS * CHUNK, END, 0, 0

    def _empty_lowest_bucket(self) -> tuple[int, int, int]:
        """Return its least key, and where its items begin and end."""
        level = lowest_bit(self.at.levels)
        index = level * BASE + lowest_bit(self.occupied[level])
        self.occupied[level] &= self.occupied[level] - 1
        self.at.levels &= self.at.levels - (self.occupied[level] == 0)
        bucket = self.buckets[index]
        least, end = bucket.least, bucket.end
        bucket.least, bucket.end = NO_KEY, index * CHUNK
        return least, index * CHUNK, end

    def _new_chunk(self) -> int:
        link = int(self.at.free)
        if link == END:
            self.at.used += CHUNK
            return int(self.at.used - CHUNK)
        self.at.free = self.items[link].node
        return link + 1 - CHUNK

    def _free_chunk(self, link: int) -> None:
        """Given the place of its last item."""
        if link >= BUCKETS * CHUNK:
            self.items[link].node, self.at.free = self.at.free, link

    def with_capacity(self, capacity: int) -> "RadixQueue":
        chunks = BUCKETS + capacity // (CHUNK - 1) + 2
        items = grown(self.items, chunks * CHUNK, self.at.used)
        return self._replace(due=grown(self.due, capacity, self.at.tail), items=items)


def empty_radix_queue() -> RadixQueue:
    """It needs `with_capacity`, and then `clear`."""
    buckets, occupied = np.empty(BUCKETS, BUCKET), np.zeros(LEVELS, np.int64)
    buckets["least"], buckets["end"] = NO_KEY, np.arange(BUCKETS) * CHUNK
    due, items = np.empty(0, np.int64), np.empty(0, ITEM)
    return RadixQueue(due, items, buckets, occupied, registers(COUNTS))
