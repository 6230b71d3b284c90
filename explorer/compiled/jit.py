"""Hands marked code to Numba."""

import threading
from collections.abc import Callable
from typing import Any

from numba import njit

from explorer.compiled import internals, intrinsics
from explorer.compiled.marks import functions_of, marked_code
from explorer.garbage import without_collection

OPTIONS = {"error_model": "numpy", **internals.OPTIONS}

intrinsics.register()
_lock = threading.Lock()
_added = 0


def dispatcher(function: Callable[..., Any]) -> Any:
    """It holds the machine code that `load` makes."""
    compiled = njit(nogil=True, **OPTIONS)(function)
    internals.keep_on_disk(compiled)
    return compiled


def load(dispatcher: Any, arguments: tuple[Any, ...]) -> Any:
    """Compile for the types of these arguments, or read the result from disk, and return it."""
    global _added
    with _lock:
        for marked in marked_code[_added:]:
            for function in functions_of(marked):
                internals.add_function(function, OPTIONS)
            _added += 1
    with without_collection():
        return internals.compile_for(dispatcher, arguments)
