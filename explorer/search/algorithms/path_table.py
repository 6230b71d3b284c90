"""The rule `path` without a walk along the path."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled import compilable, kernel, unsigned_indices
from explorer.compiled.arrays import Rows
from explorer.search.rules import PATH
from explorer.search.structures.reached import GOLDEN

FEWEST_SLOTS = 1 << 13


@compilable
@unsigned_indices
class PathTable(NamedTuple):
    """A hash table of frames 1 to `top`, which have the fields `state` and `slot`.

    A slot is in use only while such a frame names it, so backing up needs no work. Frames leave in
    the reverse of their order, so no gap ever breaks a probe. Frame 0 must name no slot.
    """

    slots: NDArray[np.uint32]
    shift: int

    def find(self, frames: Rows, top: int, state: int) -> tuple[bool, int]:
        """Whether the state is on the path, and the slot that it has or would get."""
        mask = len(self.slots) - 1
        slot = int(state) * GOLDEN >> self.shift & mask
        while frames[self.slots[slot]].slot == slot and self.slots[slot] <= top:
            if frames[self.slots[slot]].state == state:
                return True, slot
            slot = (slot + 1) & mask
        return False, slot

    def enter(self, frames: Rows, top: int, slot: int) -> None:
        frames[top].slot, self.slots[slot] = slot, top


def path_table(frames: Rows, top: int, duplicates: int) -> PathTable:
    """With room for every frame. Under any other rule than `path`, it has a single slot."""
    if duplicates != PATH:
        return PathTable(np.zeros(1, np.uint32), 63)
    bits = (max(4 * len(frames), FEWEST_SLOTS) - 1).bit_length()
    table = PathTable(np.zeros(1 << bits, np.uint32), 64 - bits)
    if top:
        _fill(table, frames, int(top))
    return table


@kernel
@unsigned_indices
def _fill(table: PathTable, frames: Rows, top: int) -> None:
    for index in range(top):
        _, slot = table.find(frames, index, frames[index + 1].state)
        table.enter(frames, index + 1, slot)
