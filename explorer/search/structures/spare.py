"""Memory that one search leaves for the next, since the system is slow to supply fresh pages."""

import weakref
from collections import deque
from typing import Generic, TypeVar

import numpy as np

from explorer.compiled.arrays import HUGE_PAGE, Bytes, aligned

Part = TypeVar("Part")

MOST_BYTES = 1 << 27
"""A larger block goes back to the system."""


class Spares(Generic[Part]):
    """The last few parts that were given up. Each is handed out once, whatever the threads do."""

    def __init__(self, most: int) -> None:
        self._parts = deque[Part](maxlen=most)
        self.keep = self._parts.append

    def take(self) -> Part | None:
        try:
            return self._parts.pop()
        except IndexError:
            return None


_blocks = Spares[Bytes](1)


def lent_block(size: int) -> Bytes:
    """At least `size` bytes. A large block is lent again once no array that is made of it lives."""
    if size < HUGE_PAGE:
        return np.empty(size, np.uint8)
    if size > MOST_BYTES:
        return aligned(np.empty, size)
    block = _blocks.take()
    if block is None or not size <= len(block) <= 2 * size:
        block = aligned(np.empty, size)
    # A view keeps alive the first array in its chain whose base is no array, and that is this one.
    loan = np.frombuffer(block.data, np.uint8)
    weakref.finalize(loan, _blocks.keep, block)
    return loan
