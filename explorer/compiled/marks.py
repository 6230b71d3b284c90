"""Marks for the code that kernels call."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

Marked = TypeVar("Marked", bound=Callable[..., Any])

marked_code: list[Callable[..., Any]] = []
"""Every `inline` function and `compilable` class."""

unsigned_functions: set[Callable[..., Any]] = set()


def inline(function: Marked) -> Marked:
    """Let compiled code call a plain function. Python can still call it, interpreted."""
    marked_code.append(function)
    return function


def compilable(cls: Marked) -> Marked:
    """Let compiled code call a NamedTuple's methods, inlined. A subclass inherits them."""
    marked_code.append(cls)
    return cls


def unsigned_indices(marked: Marked) -> Marked:
    """Promise that a function, or each method of a class, never indexes by a negative variable.

    Compiled code then drops its test of each index's sign, which counts in the innermost loops.
    A constant such as `row[-1]` still counts from the end. NUMBA_BOUNDSCHECK=1 catches any other.
    """
    unsigned_functions.update(map(inspect.unwrap, functions_of(marked)))
    return marked


def functions_of(code: Callable[..., Any]) -> list[Callable[..., Any]]:
    """A class's methods, or else the function itself."""
    return list(methods_of(code).values()) if inspect.isclass(code) else [code]


def methods_of(cls: Callable[..., Any]) -> dict[str, Callable[..., Any]]:
    """Those written in the class, without the ones that NamedTuple adds."""
    return {
        name: method
        for name, method in vars(cls).items()
        if inspect.isfunction(method) and method.__module__ == cls.__module__
    }
