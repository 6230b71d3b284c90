"""Keeps compiled kernels on disk.

Numba's own cache watches only the kernel's file, so it goes stale when an inlined function or a
constant in another file changes. Here the key covers every source file of the package. If the
kernel or a part comes from outside the package, it covers all marked code outside it too.
"""

import hashlib
import inspect
import pickle
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any

import numba
import numpy as np
from numba import types

from explorer import cache
from explorer.compiled.marks import functions_of, marked_code
from explorer.compiled.sources import PACKAGE, changed_since_import, digest, package_files

CONSTANT = int, float, complex, str, bytes, tuple, np.ndarray, np.generic


def fetch(kernel: Callable[..., Any], signature: Any, processor: object) -> bytes | None:
    name = _name(kernel, signature, processor)
    return cache.fetch(name) if name else None


def keep(kernel: Callable[..., Any], signature: Any, processor: object, content: bytes) -> None:
    if name := _name(kernel, signature, processor):
        cache.keep(name, content)
        cache.prune("kernels")


def _name(kernel: Callable[..., Any], signature: Any, processor: object) -> str | None:
    """None where the files on disk may not be the code that is running."""
    classes = list(_classes(signature))
    used: list[Callable[..., Any]] = [kernel, *classes]
    outside = []
    if any(map(_is_outside, used)):
        outside = [code for code in used + marked_code if _is_outside(code)]
    try:
        files = [*package_files(), *sorted({Path(inspect.getfile(code)) for code in outside})]
        if any(map(changed_since_import, files)):
            return None
        sources = [digest(file) for file in files]
        constants = pickle.dumps([list(_constants(code)) for code in outside])
    except (OSError, TypeError, AttributeError, pickle.PicklingError):
        return None
    versions = sys.version, numba.__version__, processor
    key = hashlib.sha256(repr((signature, classes, versions, sources)).encode() + constants)
    bounds = "checked" if numba.config.BOUNDSCHECK else "unchecked"
    return f"kernels/{kernel.__module__}.{kernel.__name__}-{bounds}-{key.hexdigest()[:24]}"


def _classes(kinds: Any) -> Iterator[type]:
    for kind in kinds:
        if isinstance(kind, types.BaseNamedTuple):
            yield kind.instance_class
        if isinstance(kind, types.BaseTuple):
            yield from _classes(kind.types)


def _is_outside(code: Callable[..., Any]) -> bool:
    return code.__module__.partition(".")[0] != PACKAGE.__name__


def _constants(code: Callable[..., Any]) -> Iterator[object]:
    """The values that Numba builds into the code. They can come from any file."""
    for function in functions_of(code):
        names = sorted(set(_global_names(function.__code__)))
        values = [function.__globals__.get(name) for name in names]
        values += [cell.cell_contents for cell in function.__closure__ or ()]
        modules = set()
        for value in values:
            if isinstance(value, CONSTANT):
                yield value
            elif inspect.ismodule(value) and value not in modules:
                modules.add(value)
                values += [vars(value).get(name) for name in names]


def _global_names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in filter(inspect.iscode, code.co_consts):
        yield from _global_names(inner)
