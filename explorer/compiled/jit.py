"""Hands marked code to Numba."""

import inspect
from collections.abc import Callable
from typing import Any

from numba import njit, types
from numba.core.typing.templates import infer_getattr, make_overload_method_template
from numba.extending import overload

from explorer.compiled import intrinsics
from explorer.compiled.machine_code import MachineCodeCache
from explorer.compiled.pipeline import Pipeline

# Compiled code never allocates, so it can drop the reference counting of the arrays it touches.
OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "pipeline_class": Pipeline,
}
INLINED = {"jit_options": {"forceinline": True, **OPTIONS}, "strict": False}

intrinsics.register()


def add_function(function: Callable[..., Any]) -> None:
    def choose(*args: Any, **kwargs: Any) -> Callable[..., Any]:
        return function

    vars(choose)["__signature__"] = inspect.signature(function)
    overload(function, **INLINED)(choose)


def add_class(cls: Callable[..., Any]) -> None:
    for name, method in vars(cls).items():
        if inspect.isfunction(method) and method.__module__ == cls.__module__:
            _add_method(cls, name, method)


def _add_method(cls: Callable[..., Any], name: str, method: Callable[..., Any]) -> None:
    # Numba's overload_method would claim the name on every NamedTuple, not on this class alone.
    key = f"{cls.__module__}.{method.__qualname__}"
    template: Any = make_overload_method_template(types.BaseNamedTuple, key, method, "never")

    class OwnMethod(template):  # type: ignore[misc]
        def _resolve(self, kind: Any, attribute: str) -> Any:
            if kind.instance_class is cls and attribute == name:
                return super()._resolve(kind, key)
            return None

    add_function(method)
    infer_getattr(OwnMethod)


def dispatcher(function: Callable[..., Any]) -> Any:
    compiled = njit(nogil=True, **OPTIONS)(function)
    compiled._cache = MachineCodeCache(function)
    return compiled
