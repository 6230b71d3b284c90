"""Hands marked code to Numba."""

import inspect
from collections.abc import Callable
from typing import Any

from numba import njit
from numba.extending import overload

from explorer.compiled import internals, intrinsics, methods_of

OPTIONS = {"error_model": "numpy", **internals.OPTIONS}
INLINED = {"jit_options": {"forceinline": True, **OPTIONS}, "strict": False}

intrinsics.register()


def add_function(function: Callable[..., Any]) -> None:
    def choose(*args: Any, **kwargs: Any) -> Callable[..., Any]:
        return function

    vars(choose)["__signature__"] = inspect.signature(function)
    overload(function, **INLINED)(choose)


def add_class(cls: Callable[..., Any]) -> None:
    for name, method in methods_of(cls).items():
        add_function(method)
        internals.add_method(cls, method, name)


def dispatcher(function: Callable[..., Any]) -> Any:
    compiled = njit(nogil=True, **OPTIONS)(function)
    internals.keep_on_disk(compiled)
    return compiled
