"""The frontier: the nodes that wait, in the order in which they will leave."""

from typing import NamedTuple

from explorer.compiled import compilable, unsigned_indices
from explorer.search.problem import Space
from explorer.search.structures.heap import Heap, empty_heap
from explorer.search.structures.order import Order
from explorer.search.structures.radix import RadixQueue, empty_radix_queue
from explorer.search.structures.record import NEVER, NO_NODE, Record
from explorer.search.structures.spare import MOST_BYTES, Spares


@compilable
@unsigned_indices
class Frontier(NamedTuple):
    """The radix queue takes what it can. The heap has only lower keys, so it empties first."""

    order: Order
    radix: RadixQueue
    heap: Heap

    def push(self, space: Space, record: Record, node: int, key: int) -> None:
        order = self.order
        if order.first_in_first_out() and not order.unit and self.radix.accepts(key):
            self.radix.push(key, node)
        else:
            tie = order.tie(space, node, record.state[node], record.parent_state(node))
            self.heap.push(key, order.secondary(record, node), tie)

    def pop(self, record: Record) -> int:
        """Remove and return the next node that has not been superseded, or NO_NODE."""
        while not self._is_empty():
            node = self._pop_any()
            if record.left[node] == NEVER:
                return node
        return NO_NODE

    def peek(self, record: Record) -> int:
        while not self._is_empty():
            node = self.radix.peek() if self.heap.is_empty() else self.heap.peek()
            if record.left[node] == NEVER:
                return node
            self._pop_any()
        return NO_NODE

    def _is_empty(self) -> bool:
        return self.radix.is_empty() and self.heap.is_empty()

    def _pop_any(self) -> int:
        return self.radix.pop() if self.heap.is_empty() else self.heap.pop()

    def with_capacity(self, capacity: int) -> "Frontier":
        if capacity <= len(self.heap.entries):
            return self
        radix, heap = self.radix.with_capacity(capacity), self.heap.with_capacity(capacity)
        return Frontier(self.order, radix, heap)

    def release(self) -> None:
        """Leave the arrays to a later search."""
        if self.heap.entries.nbytes <= MOST_BYTES:
            _spares.keep(self)


_spares = Spares[Frontier](2)


def empty_frontier(order: Order) -> Frontier:
    spare = _spares.take()
    if spare is None:
        return Frontier(order, empty_radix_queue(), empty_heap(order.unit))
    return Frontier(order, spare.radix.emptied(), spare.heap.emptied(order.unit))
