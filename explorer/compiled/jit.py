"""Hands marked code to Numba."""

import inspect
import threading
from collections.abc import Callable
from typing import Any

from numba import njit
from numba.extending import overload

from explorer.compiled import internals, intrinsics
from explorer.compiled.marks import marked_code, methods_of

OPTIONS = {"error_model": "numpy", **internals.OPTIONS}
INLINED = {"jit_options": {"forceinline": True, **OPTIONS}, "strict": False}

intrinsics.register()
_lock = threading.Lock()
_added = 0


def _add_function(function: Callable[..., Any]) -> None:
    def choose(*args: Any, **kwargs: Any) -> Callable[..., Any]:
        return function

    vars(choose)["__signature__"] = inspect.signature(function)
    overload(function, **INLINED)(choose)


def _add_class(cls: Callable[..., Any]) -> None:
    for name, method in methods_of(cls).items():
        _add_function(method)
        internals.add_method(cls, method, name)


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
            (_add_class if inspect.isclass(marked) else _add_function)(marked)
            _added += 1
    return internals.compile_for(dispatcher, arguments)
