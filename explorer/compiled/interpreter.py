"""Runs a kernel's own source in Python, with the meaning that it has when compiled.

A call can be given a time. If it needs more, its writes are undone, and machine code can take over.
"""

import dis
import functools
import math
import threading
import time
from collections.abc import Callable
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from explorer.compiled import rewriting, views
from explorer.compiled.callbacks import call_back
from explorer.compiled.marks import marked_code, methods_of

PLAIN = frozenset((int, bool, float))


class OutOfTime(Exception):
    pass


class Call:
    def __init__(self, seconds: float, interrupt: Callable[[], object] = lambda: None) -> None:
        """The time is the thread's own, less what it spends in callbacks.

        `interrupt` is called now and then, for as long as the call can be undone.
        """
        self._allowed, self._began, self._interrupt = seconds, time.thread_time(), interrupt
        self._log: views.Log = []
        self.can_undo = seconds < math.inf
        """Until the first callback, whose effects are unknown. Then the call runs to its end."""

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        outer, _current.call = getattr(_current, "call", None), self
        try:
            with np.errstate(all="ignore"):
                return _function(function)(*[_value(each, self._log) for each in arguments])
        finally:
            _current.call = outer

    def seconds(self) -> float:
        return time.thread_time() - self._began

    def undo(self) -> None:
        views.undo(self._log)

    def check(self) -> None:
        if not self.can_undo:
            self._log.clear()
        elif self.seconds() > self._allowed:
            raise OutOfTime
        else:
            self._interrupt()

    def call_back(self, callback: Any, first: int, second: int) -> int:
        self.can_undo, began = False, time.thread_time()
        try:
            return call_back(callback, first, second)
        finally:
            self._began += time.thread_time() - began


_current = threading.local()


def _value(value: Any, log: views.Log) -> Any:
    """An argument or a constant, as rewritten code needs it."""
    if type(value) in PLAIN:
        return value
    if isinstance(value, np.ndarray):
        return views.view_of(value, log)
    if isinstance(value, tuple):
        return tuple.__new__(_class(type(value)), [_value(each, log) for each in value])
    if isinstance(value, np.void):
        return views.view_of_struct(value, log)
    if isinstance(value, np.generic) and not isinstance(value, np.uint64 | np.float32):
        return value.item()
    return value


def _global(value: Any, code: CodeType) -> Any:
    if isinstance(value, ModuleType):
        used = vars(value).keys() & code.co_names
        inner = {name: vars(value)[name] for name in used if vars(value)[name] is not value}
        return SimpleNamespace(**{name: _global(each, code) for name, each in inner.items()})
    if value is call_back:
        return lambda *arguments: _current.call.call_back(*arguments)
    if isinstance(value, FunctionType) and value in marked_code:
        return _function(value)
    if isinstance(value, type) and issubclass(value, tuple):
        return _class(value)
    if isinstance(value, type) and issubclass(value, np.integer):
        return lambda number: _value(np.array(number).astype(value)[()], [])
    return _value(value, [])


@functools.cache
def _function(function: Any) -> Callable[..., Any]:
    try:
        code, used = rewriting.rewritten(function.__code__)
    except OSError:
        if _current.call.can_undo:
            raise
        # Machine code cannot take over. Few functions depend on what the rewriting adds.
        code, used = function.__code__, _global_names(function.__code__)
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    known = function.__globals__ | {name: cell.cell_contents for name, cell in cells}
    used &= known.keys() - code.co_varnames
    names = {name: _global(known[name], code) for name in used}
    names |= rewriting.NAMES | {"_check_": lambda: _current.call.check()}
    closure = function.__closure__ if code.co_freevars else None
    return FunctionType(code, names, None, _value(function.__defaults__, []), closure)


def _global_names(code: CodeType) -> set[str]:
    return {each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL"}


@functools.cache
def _class(cls: type) -> Any:
    """A subclass whose methods are rewritten."""
    marked = [base for base in reversed(cls.__mro__) if base in marked_code]
    if not marked:
        return cls
    methods = {name: _Method(each) for base in marked for name, each in methods_of(base).items()}
    return type(cls.__name__, (cls,), {"__slots__": (), **methods})


class _Method:
    """Is rewritten at its first use, since a search calls few of the methods that it could."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        function: Any = _function(self._function)
        setattr(owner, self._name, function)
        return function.__get__(instance, owner)
