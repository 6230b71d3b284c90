"""The table of reached states."""

from typing import NamedTuple

import numpy as np

from explorer.compiled import compilable, kernel, unsigned_indices
from explorer.compiled.arrays import Int32s, Int64s, aligned
from explorer.search.structures.spare import Spares

MOST_BASE = 1 << 27
MOST_ROWS = (1 << 31) - MOST_BASE
"""So that their sum fits in a slot."""
MOST_SPARE_SLOTS = 1 << 15
"""Of a hashed table. A larger one would spread a short search over more memory than it needs."""
GOLDEN = -0x61C8864680B583EB


@compilable
@unsigned_indices
class Reached(NamedTuple):
    """Maps a state to a row of an array of states, such as the record's.

    Small states index the table directly. Others are hashed, and told apart by that array.
    """

    slots: Int32s
    """Each holds its row plus `base`, and anything less means that it is empty."""
    shift: int
    """How far a hash is shifted down to make an index; 0 where states are not hashed."""
    base: int = 1
    """Raising it empties the table at once, whatever its size."""

    def slot(self, states: Int64s, state: int) -> int:
        if self.shift == 0:
            return state
        mask = len(self.slots) - 1
        slot = ((state ^ state >> 29) * GOLDEN >> self.shift) & mask
        while self.slots[slot] >= self.base and states[self.slots[slot] - self.base] != state:
            slot = (slot + 1) & mask
        return slot

    def row(self, slot: int) -> int:
        """The row that a slot points to, or -1."""
        return max(int(self.slots[slot]) - self.base, -1)

    def point(self, slot: int, row: int) -> None:
        self.slots[slot] = row + self.base

    def find(self, states: Int64s, state: int) -> int:
        return self.row(self.slot(states, state))

    def with_capacity(self, capacity: int, states: Int64s, bound: int | None = None) -> "Reached":
        """Given a bound on the states, a hashed table that is too small becomes a direct one."""
        if self.shift == 0 or 2 * capacity <= len(self.slots):
            return self
        bits = (2 * capacity - 1).bit_length()
        larger = empty_table(bound) if bound else Reached(_slots(1 << bits), 64 - bits)
        _rehash(self, larger, states)
        return larger

    def release(self, rows: int) -> None:
        """Leave the table, which points to no more than so many rows, to a later search."""
        slots, shift, base = self
        if base + rows < MOST_BASE and (shift == 0 or len(slots) <= MOST_SPARE_SLOTS):
            (_hashed if shift else _direct).keep(Reached(slots, shift, base + rows))


_direct, _hashed = Spares[Reached](2), Spares[Reached](2)


def empty_table(state_bound: int | None) -> Reached:
    if state_bound is None:
        return _hashed.take() or Reached(_slots(2), 63)
    spare = _direct.take()
    if spare is not None and state_bound <= len(spare.slots) <= 4 * state_bound:
        return spare
    return Reached(_slots(state_bound), 0)


def _slots(count: int) -> Int32s:
    return aligned(np.zeros, 4 * count).view(np.int32)


@kernel
@unsigned_indices
def _rehash(old: Reached, new: Reached, states: Int64s) -> None:
    for slot in range(len(old.slots)):
        row = old.row(slot)
        if row >= 0:
            new.point(new.slot(states, states[row]), row)
