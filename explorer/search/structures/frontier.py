"""The frontier: the nodes that wait, in the order in which they will leave."""

from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Int32s
from explorer.compiled.machine import highest_bit
from explorer.search.problem import Space
from explorer.search.structures.heap import Heap, empty_heap
from explorer.search.structures.lists import LISTS, SortedLists, empty_lists
from explorer.search.structures.order import Order
from explorer.search.structures.radix import NO_KEY, RadixQueue, empty_radix_queue
from explorer.search.structures.record import NEVER, NO_NODE, Record
from explorer.search.structures.spare import MOST_BYTES, Spares

HALF_BITS = 11
HALF = LISTS // 2


@compilable
@unsigned_indices
class Frontier(NamedTuple):
    """The radix queue has the keys above its floor, and those at it if ties go by arrival.

    The others leave before any of those. They wait in the lists, or failing that in the heap.
    A floor of NO_KEY sends every node to the heap.
    """

    order: Order
    radix: RadixQueue
    lists: SortedLists
    heap: Heap

    def clear(self) -> None:
        self.radix.clear(NO_KEY if self.order.needs_heap() else 0)
        self.lists.clear()
        self.heap.at.length = 0

    def push(self, space: Space, record: Record, node: int, key: int) -> None:
        if key > self.radix.at.floor:
            self.radix.push(key, node)
        elif self.order.first_in_first_out() and key == self.radix.at.floor:
            self.radix.push_due(node)
        else:
            self._sort_in(space, record, node, key)

    def pop(self, space: Space, record: Record, table: Int32s) -> int:
        """Remove and return the next node that has not been superseded, or NO_NODE."""
        radix, lists, heap = self.radix, self.lists, self.heap
        while True:
            if not heap.is_empty() and (lists.is_empty() or heap.goes_before(lists.first())):
                node = heap.pop()
            elif not lists.is_empty():
                node = lists.pop()
            else:
                if not radix.count_due():
                    if not radix.at.levels:
                        return NO_NODE
                    if not radix.fetch(record.left):
                        continue
                    lists.reuse_entries()
                    if not self.order.first_in_first_out() and radix.count_due() > 1:
                        self._sort_due(space, record, table)
                        continue
                node = radix.pop()
            if record.left[node] == NEVER:
                return node

    def put_back(self, space: Space, record: Record, node: int) -> None:
        """Undo the last `pop`."""
        key = self.order.key(record.g[node], record.h[node], record.depth[node])
        secondary, tie = self.order.tie_breaks(space, record, node)
        self.heap.push(key, secondary, tie)

    def _sort_due(self, space: Space, record: Record, table: Int32s) -> None:
        while self.radix.count_due():
            node = self.radix.pop()
            record.prefetch(node)
            space.prefetch(record.state[node], table)
            self._sort_in(space, record, node, self.radix.at.floor)

    def _sort_in(self, space: Space, record: Record, node: int, key: int) -> None:
        secondary, tie = self.order.tie_breaks(space, record, node)
        place = self._place(key, secondary, tie)
        if self.radix.at.floor == NO_KEY or not self.lists.push(place, key, secondary, tie):
            self.heap.push(key, secondary, tie)

    def _place(self, key: int, secondary: int, tie: int) -> int:
        """Half of the lists share out the keys below the floor, and half the ties at it."""
        floor, order = self.radix.at.floor, self.order
        shift = max(highest_bit(floor | 1) + 1 - HALF_BITS, 0)
        if key < floor:
            return max(key >> shift, 0)
        if order.low_h_first:
            return HALF + min(max(secondary >> shift, 0), HALF - 1)
        if order.newest_first:
            return HALF
        return HALF + min(tie >> (63 - HALF_BITS if order.random_ties else 32), HALF - 1)

    def with_capacity(self, capacity: int) -> "Frontier":
        if capacity <= len(self.heap.entries):
            return self
        radix, lists = self.radix.with_capacity(capacity), self.lists.with_capacity(capacity)
        return Frontier(self.order, radix, lists, self.heap.with_capacity(capacity))

    def release(self) -> None:
        """Leave the arrays to a later search."""
        if self.heap.entries.nbytes <= MOST_BYTES:
            _spares.keep(self)


_spares = Spares[Frontier](2)


def frontier_for(order: Order) -> Frontier:
    """It may hold the nodes of an earlier search. It needs `with_capacity`, and then `clear`."""
    spare = _spares.take()
    if spare is None or spare.heap.unit != order.unit:
        return Frontier(order, empty_radix_queue(), empty_lists(), empty_heap(order.unit))
    return spare if spare.order is order else Frontier(order, spare.radix, spare.lists, spare.heap)
