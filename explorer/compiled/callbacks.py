"""Lets compiled code call a Python function of two integers, which returns an integer.

An exception in the function, even Ctrl+C, ends the kernel at once and reaches the kernel's caller.
The kernel's arrays are then left in the middle of a step.
"""

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np

from explorer.compiled.arrays import Int64s

Callback = Int64s
"""Holds a function's address and keeps it alive. Another function needs no new compilation."""


def callback(function: Callable[[int, int], int]) -> Callback:
    reference: Any = ctypes.py_object(function)
    return np.frombuffer(reference, np.int64)


def call_back(callback: Callback, first: int, second: int) -> int:
    """The answer is cut to 64 bits. `intrinsics` has the compiled form, which takes the GIL."""
    function = ctypes.cast(int(callback[0]), ctypes.py_object).value
    return ctypes.c_int64(function(int(first), int(second))).value
