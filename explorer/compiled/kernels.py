"""Decides whether a call of a kernel is interpreted, or runs as machine code.

Machine code is about a hundred times as fast, but has a price: Numba must be imported, and the
kernel read from disk or compiled. A kernel is interpreted until it has cost a part of that price.
"""

import contextlib
import enum
import functools
import hashlib
import inspect
import math
import os
import sys
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextvars import ContextVar
from typing import Any, ParamSpec, TypeVar

import numpy as np

from explorer import cache
from explorer.compiled import interpreter, sources

P = ParamSpec("P")
R = TypeVar("R")

BEFORE_LOADING, BEFORE_COMPILING = 0.3, 1.0
"""How many seconds a kernel is interpreted: with its machine code on disk, and without."""
LONG_ARRAY = 1 << 17
"""An argument that holds so many items foretells work that is not small."""
MANY = 20_000
"""Work on more nodes or cells than this is known to be too large for the interpreter."""


class Mode(enum.Enum):
    AUTOMATIC = enum.auto()
    COMPILED = enum.auto()
    INTERPRETED = enum.auto()


_FORCED = os.environ.get("SEARCH_EXPLORER_COMPILED") == "1"
_mode = ContextVar("mode", default=Mode.COMPILED if _FORCED else Mode.AUTOMATIC)


class _Thread(threading.local):
    waited = 0.0
    """Seconds spent in getting machine code, and on calls that were undone."""
    interpreted = 0.0
    interruption: Callable[[], object] | None = None


_thread = _Thread()
_lock = threading.Lock()
_window_threads = set[threading.Thread]()
_numba_is_ready = threading.Event()
"""Set once any machine code has been got. The import alone is only half of the wait."""


@contextlib.contextmanager
def _using(mode: Mode) -> Iterator[None]:
    token = _mode.set(mode)
    try:
        yield
    finally:
        _mode.reset(token)


@contextlib.contextmanager
def compiled(when: bool = True) -> Iterator[None]:
    """Run this thread's kernels as machine code, however small their work. `interpreted` wins."""
    with _using(Mode.COMPILED if when and _mode.get() is Mode.AUTOMATIC else _mode.get()):
        yield


def interpreted() -> contextlib.AbstractContextManager[None]:
    """Interpret this thread's kernels, however large their work."""
    return _using(Mode.INTERPRETED)


def load_in_background() -> None:
    """For the window's thread: it interprets short calls while another gets their machine code.

    So do its short jobs on other threads, or many small edits would end in a wait for the compiler.
    """
    _window_threads.add(threading.current_thread())


def interrupt_with(interruption: Callable[[], object]) -> None:
    """Have this thread's interpreted kernels call it about every millisecond.

    They hold the GIL, so it may block to let another thread work. If it raises, the kernel's call
    is undone, and it is asked once more: only an error that it raises again is passed on.
    """
    _thread.interruption = interruption


def _interrupt() -> None:
    if _thread.interruption:
        began = time.perf_counter()
        _thread.interruption()
        _thread.waited += time.perf_counter() - began


def clock() -> float:
    """Seconds for timing a search. They stand still while it waits for machine code or its turn."""
    return time.perf_counter() - _thread.waited


def budget_clock() -> float:
    """The same for a time limit. Slow, interpreted work does not use it up."""
    return clock() - _thread.interpreted


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Make a way from Python into code that can be compiled, and then runs without the GIL.

    A kernel is compiled once for each set of argument types, and kept on disk.
    It calls `inline` functions and `compilable` methods, never another kernel.
    """
    state = _Kernel(function)

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if kwargs:
            args = inspect.signature(function).bind(*args, **kwargs).args
        if _mode.get() is Mode.INTERPRETED:
            return interpreter.Call(math.inf).run(function, args)
        return state.run(args)

    return call


class _Kernel:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._dispatcher: Any = None
        self._variants: dict[tuple[type, ...], _Variant] = {}
        self._loaded: dict[Hashable, Callable[..., Any]] = {}
        self._signature: Callable[[tuple[Any, ...]], Hashable]

    def run(self, arguments: tuple[Any, ...]) -> Any:
        if self._loaded and (machine_code := self._loaded.get(self._signature(arguments))):
            return machine_code(*arguments)
        return self._without_machine_code(arguments)

    def _without_machine_code(self, arguments: tuple[Any, ...]) -> Any:
        classes: list[type] = []
        longest = _survey(arguments, classes)
        variant = self._variants.get(key := tuple(classes))
        large = longest >= LONG_ARRAY
        if variant is None:
            variant = self._variants.setdefault(key, _Variant(self._function, key, large))
        seconds = self._allowance(variant, arguments, large)
        began = clock()
        if seconds > 0:
            call = interpreter.Call(seconds, _interrupt)
            try:
                result = call.run(self._function, arguments)
            except Exception:  # Out of time, or Python refuses what machine code allows, as 1 / 0.
                if not call.can_undo:
                    raise
                call.undo()
                _interrupt()
            else:
                _thread.interpreted += call.seconds()
                return result
            finally:
                variant.spent += call.seconds()
        machine_code = self._load(variant, arguments)
        _thread.waited += clock() - began
        return machine_code(*arguments)

    def _allowance(self, variant: "_Variant", arguments: tuple[Any, ...], large: bool) -> float:
        """The seconds for which this call may be interpreted."""
        if _mode.get() is Mode.COMPILED or (large and variant.is_on_disk()):
            return 0.0
        seconds = variant.seconds_left()
        loading = variant.loader is not None and variant.loader.is_alive()
        if threading.current_thread() in _window_threads:
            least = BEFORE_LOADING
        elif threading.main_thread() in _window_threads and (loading or not variant.loads_soon()):
            least = BEFORE_LOADING - _thread.interpreted  # Each job has a new thread.
        else:
            return seconds
        if seconds <= 0 and not loading:
            variant.loader = threading.Thread(target=self._load, args=(variant, arguments))
            variant.loader.start()
        return max(seconds, least)

    def _load(self, variant: "_Variant", arguments: tuple[Any, ...]) -> Any:
        from explorer.compiled import jit, signatures

        with _lock:
            if self._dispatcher is None:
                self._dispatcher = jit.dispatcher(self._function)
        machine_code = jit.load(self._dispatcher, arguments)
        self._signature = signatures.signature
        self._loaded[self._signature(arguments)] = machine_code
        variant.note_on_disk()
        _numba_is_ready.set()
        return machine_code


class _Variant:
    """A kernel with the classes of its parts, such as best-first search on a grid."""

    def __init__(self, function: Callable[..., Any], classes: tuple[type, ...], large: bool):
        self._function, self._classes, self._began_large = function, classes, large
        self._on_disk = False
        self._next_look = 0.0
        self.spent = 0.0
        self.loader: threading.Thread | None = None

    def seconds_left(self) -> float:
        """For the interpreter. Starting Numba is most of the price of loading, and adds to that of
        compiling. So work that began small gets longer, until Numba has started.
        """
        if not self.is_on_disk():
            patient = not (self._began_large or _numba_is_ready.is_set())
            return BEFORE_COMPILING * (2 if patient else 1) - self.spent
        return 0.0 if self.loads_soon() else BEFORE_LOADING - self.spent

    def loads_soon(self) -> bool:
        return _numba_is_ready.is_set() and self.is_on_disk()

    def note_on_disk(self) -> None:
        if not self._on_disk:
            self._on_disk = True
            cache.keep(self._note, b"")

    def is_on_disk(self) -> bool:
        # Another process may compile it meanwhile.
        if not self._on_disk and self.spent >= self._next_look:
            self._next_look = self.spent + BEFORE_LOADING / 4
            self._on_disk = cache.fetch(self._note) is not None
        return self._on_disk

    @functools.cached_property
    def _note(self) -> str:
        """The name of a file that tells of the machine code, whose own name only Numba can give."""
        function, key = self._function, repr((self._classes, sys.version, sources.stamp()))
        digest = hashlib.sha256(key.encode()).hexdigest()[:24]
        return f"kernels/{function.__module__}.{function.__name__}-note-{digest}"


def _survey(values: tuple[Any, ...], classes: list[type]) -> int:
    """List the classes of the parts, and return the length of the longest array."""
    longest = 0
    for value in values:
        if isinstance(value, tuple):
            classes.append(type(value))
            longest = max(longest, _survey(value, classes))
        elif isinstance(value, np.ndarray):
            longest = max(longest, value.size)
    return longest
