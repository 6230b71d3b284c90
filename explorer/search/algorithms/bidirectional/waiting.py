"""Spares a bidirectional search most of its looks into the other side's table.

A new node can make a better route only if its state waits on the other side. If that side has
expanded the state, it has reached the node's parent too, and the sides met there at no more cost.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bytes

FEWEST_BITS, MOST_BITS = 16, 18
"""Of a place among the counts, which should stay in the processor's cache."""
MOST = 255


@compilable
@unsigned_indices
class Waiting(NamedTuple):
    counts: Bytes
    """Of each side's waiting states, by their low bits. One that reaches MOST stays there."""
    exact: bool
    """Whether each better route is kept, and costs are not rounded. If not, no state is removed."""

    def add(self, state: int, backward: bool) -> None:
        place = self._place(state, backward)
        self.counts[place] += self.counts[place] < MOST

    def remove(self, state: int, backward: bool) -> None:
        place = self._place(state, backward)
        self.counts[place] -= self.exact & (self.counts[place] < MOST)

    def may_hold(self, state: int, backward: bool) -> bool:
        return bool(self.counts[self._place(state, backward)])

    def _place(self, state: int, backward: bool) -> int:
        return (2 * state + backward) & (len(self.counts) - 1)


def none_waiting(state_bound: int | None, exact: bool) -> Waiting:
    bits = min(max((state_bound or 0).bit_length() - 2, FEWEST_BITS), MOST_BITS)
    return Waiting(np.zeros(1 << bits, np.uint8), exact)
