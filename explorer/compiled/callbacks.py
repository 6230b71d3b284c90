"""Python functions that compiled code calls, and the exceptions that cannot pass through it.

A callback hands its exception to `fail`. From then on callbacks do nothing, so the kernel soon
comes to the end of its slice, and the exception is raised as it returns.
"""

import functools
import sys
from collections.abc import Callable
from threading import get_ident
from typing import Any

import numpy as np

from explorer.compiled import failures
from explorer.compiled.arrays import Int64s
from explorer.compiled.machine import CALLBACK


def pointer_to(function: Callable[[int, int], int]) -> Int64s:
    """An array whose one item is an address for `call_back`. It keeps the function alive."""
    _catch_interrupts()
    callback: Any = CALLBACK(function)
    return np.frombuffer(callback, np.int64)


def fail(error: BaseException) -> int:
    failures.setdefault(get_ident(), error)
    return 0


@functools.cache
def _catch_interrupts() -> None:
    """Ctrl+C can arrive as a callback is entered, before its `try`, and ctypes would drop it."""
    report = sys.unraisablehook

    def catch(dropped: Any) -> None:
        if dropped.exc_type is KeyboardInterrupt and "ctypes callback" in str(dropped.err_msg):
            fail(KeyboardInterrupt())
        else:
            report(dropped)

    sys.unraisablehook = catch
