"""The kinds of storage that Python and compiled code share."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Int64s = NDArray[np.int64]
Int32s = NDArray[np.int32]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Ints = NDArray[np.integer[Any]]
Rows = NDArray[Any]
"""An array of a `struct`. Its items are references: assigning to a field writes to the array."""
Registers = Any
"""One item of a `struct`: the named variables of a loop, which outlive a slice of its work."""

CACHE_LINE, HUGE_PAGE = 64, 1 << 21

Array = TypeVar("Array", bound=NDArray[Any])


def struct(**fields: str) -> np.dtype[Any]:
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)))


def registers(kind: np.dtype[Any]) -> Registers:
    return np.zeros(1, kind)[0]


def grown(array: Array, capacity: int, used: int) -> Array:
    """A longer array that starts with the same `used` items."""
    longer: Array = np.empty_like(array, shape=capacity)
    longer[:used] = array[:used]
    return longer


def aligned(allocate: Callable[..., Bytes], size: int) -> Bytes:
    """Bytes from `np.empty` or `np.zeros`, placed so that the system can use huge pages."""
    page = HUGE_PAGE if size > HUGE_PAGE else CACHE_LINE
    block = allocate(size + 2 * page, np.uint8)
    first = -block.ctypes.data % page
    return block[first : first + size]
