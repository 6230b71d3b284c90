"""Arrays too large for anyone to read, as blocks of compressed bytes."""

import zlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.errors import InputError
from explorer.text import Text

Blocks = list[bytes]
BLOCK = 1 << 17
"""Items in a block. Its bytes are grouped by significance, which compresses far better."""


def pack(array: NDArray[Any], kind: str) -> Blocks:
    items = np.ascontiguousarray(array, kind).ravel()
    digits = items.view(np.uint8).reshape(-1, items.itemsize)
    starts = range(0, len(items), BLOCK)
    return [zlib.compress(digits[first : first + BLOCK].T.tobytes(), 1) for first in starts]


def unpack(blocks: Blocks, kind: str, count: int) -> NDArray[Any]:
    """No block is inflated beyond its share of `count`, which the caller has held to a limit."""
    damaged = InputError(Text("The document's packed data is damaged."))
    starts = range(0, count, BLOCK)
    if count < 0 or len(blocks) != len(starts):
        raise damaged
    items = np.empty(count, kind)
    digits = items.view(np.uint8).reshape(-1, items.itemsize)
    for first, block in zip(starts, blocks, strict=True):
        share, inflater = digits[first : first + BLOCK].T, zlib.decompressobj()
        try:
            data = inflater.decompress(block, share.size + 1)
        except zlib.error:
            raise damaged from None
        if len(data) != share.size or not inflater.eof:
            raise damaged
        share[:] = np.frombuffer(data, np.uint8).reshape(share.shape)
    return items
