"""Spares a bidirectional search most of its looks into the other side's table.

A new node can make a better route only if its state waits on the other side. If that side has
expanded the state, it has reached the node's parent too, and the sides met there at no more cost.
"""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import Bytes

PLACES = 1 << 17
"""Few enough to stay in the processor's cache."""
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
        return 2 * (state & PLACES - 1) + backward


def none_waiting(exact: bool) -> Waiting:
    return Waiting(np.zeros(2 * PLACES, np.uint8), exact)
