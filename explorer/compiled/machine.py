"""Single machine instructions that Python has no word for. `intrinsics` compiles them."""

import ctypes
from typing import Any

from numpy.typing import NDArray

WORD = (1 << 64) - 1

CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_int64)
"""Wraps a Python function of two integers for `call_back`. It must catch its own exceptions."""


def lowest_bit(word: int) -> int:
    """The place of the lowest 1 in a word that is not 0."""
    return (int(word) & -int(word)).bit_length() - 1


def highest_bit(word: int) -> int:
    """The place of the highest 1 in a word that is not 0."""
    return (int(word) & WORD).bit_length() - 1


def count_bits(word: int) -> int:
    return (int(word) & WORD).bit_count()


def prefetch(array: NDArray[Any], index: int) -> None:
    """Hint that an item will soon be read. Any index is safe."""


def address_of(callback: Any) -> int:
    """The address of a CALLBACK, good for as long as the caller keeps the CALLBACK."""
    return ctypes.cast(callback, ctypes.c_void_p).value or 0


def call_back(address: int, first: int, second: int) -> int:
    """Call a CALLBACK. An address is a value, so new callbacks need no new compilation."""
    return int(CALLBACK(address)(first, second))
