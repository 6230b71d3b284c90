"""Marks for the code that Numba compiles.

Numba is slow to import, so marking costs nothing: it is loaded by the first call of a kernel.
Compiled code checks no bounds and cannot allocate; callers hand it arrays that are large enough.
Numba miscompiles the := operator.
"""

import contextlib
import functools
import inspect
import threading
import time
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")
Marked = TypeVar("Marked", bound=Callable[..., Any])

IMPORTED_AT = time.time()

marked_code: list[Callable[..., Any]] = []
"""Every `inline` function and `compilable` class."""

_unregistered: list[Callable[..., Any]] = []
_lock = threading.Lock()
_interpreting = ContextVar("interpreting", default=False)

compiled_here: set[str] = set()
"""The kernels that this process did not find on disk."""

unsigned_functions: set[Callable[..., Any]] = set()


def inline(function: Marked) -> Marked:
    """Let compiled code call a plain function. Python can still call it, interpreted."""
    marked_code.append(function)
    _unregistered.append(function)
    return function


def compilable(cls: Marked) -> Marked:
    """Let compiled code call a NamedTuple's methods, inlined. A subclass inherits them."""
    marked_code.append(cls)
    _unregistered.append(cls)
    return cls


def unsigned_indices(marked: Marked) -> Marked:
    """Promise that a function, or each method of a class, never indexes by a negative variable.

    Compiled code then drops its test of each index's sign, which counts in the innermost loops.
    A constant such as `row[-1]` still counts from the end. NUMBA_BOUNDSCHECK=1 catches any other.
    """
    functions = methods_of(marked).values() if inspect.isclass(marked) else [marked]
    unsigned_functions.update(map(inspect.unwrap, functions))
    return marked


def methods_of(cls: Callable[..., Any]) -> dict[str, Callable[..., Any]]:
    """Those written in the class, without the ones that NamedTuple adds."""
    return {
        name: method
        for name, method in vars(cls).items()
        if inspect.isfunction(method) and method.__module__ == cls.__module__
    }


@contextlib.contextmanager
def interpreted() -> Iterator[None]:
    """Run this thread's kernels as plain Python, so that a tiny problem need not wait for Numba."""
    token = _interpreting.set(True)
    try:
        yield
    finally:
        _interpreting.reset(token)


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Make a way from Python into compiled code, which runs without the GIL.

    A kernel is compiled once for each set of argument types, and kept on disk.
    It calls `inline` functions and `compilable` methods, never another kernel.
    """
    dispatcher: Callable[P, R] | None = None

    @functools.wraps(function)
    def call(*args: P.args, **kwargs: P.kwargs) -> R:
        nonlocal dispatcher
        if _interpreting.get():
            return function(*args, **kwargs)
        if dispatcher is None or _unregistered:
            from explorer.compiled import jit

            with _lock:
                # Popped only once registered, so that no other thread compiles too early.
                while _unregistered:
                    marked = _unregistered[0]
                    (jit.add_class if inspect.isclass(marked) else jit.add_function)(marked)
                    _unregistered.pop(0)
                dispatcher = dispatcher or cast("Callable[P, R]", jit.dispatcher(function))
        return dispatcher(*args, **kwargs)

    return call
