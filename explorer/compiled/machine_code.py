"""Keeps compiled kernels on disk.

Numba's own cache watches only the kernel's file, so it goes stale when an inlined method in
another file changes. Here the key covers every source file that the kernel can reach.
"""

import functools
import hashlib
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
from numba import types

from explorer import cache
from explorer.compiled import compiled_here

IMPORT = re.compile(rb"^from (explorer[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def fetch(kernel: Callable[..., Any], signature: Any, processor: object) -> bytes | None:
    content = cache.fetch(_name(kernel, signature, processor))
    if content is None:
        compiled_here.add(kernel.__name__)
    return content


def keep(kernel: Callable[..., Any], signature: Any, processor: object, content: bytes) -> None:
    cache.keep(_name(kernel, signature, processor), content)
    cache.prune("kernels")


def _name(kernel: Callable[..., Any], signature: Any, processor: object) -> str:
    classes = list(_classes(signature))
    modules = {kernel.__module__, "explorer.compiled.jit", *(c.__module__ for c in classes)}
    versions = sys.version, numba.__version__, processor
    key = hashlib.sha256(repr((signature, classes, versions)).encode())
    for module in sorted(_reachable(modules)):
        key.update(_source(module))
    bounds = "checked" if numba.config.BOUNDSCHECK else "unchecked"
    return f"kernels/{kernel.__module__}.{kernel.__name__}-{bounds}-{key.hexdigest()[:24]}"


def _classes(kinds: Any) -> Iterator[type]:
    for kind in kinds:
        if isinstance(kind, types.BaseNamedTuple):
            yield kind.instance_class
        if isinstance(kind, types.BaseTuple):
            yield from _classes(kind.types)


def _reachable(modules: set[str]) -> set[str]:
    found: set[str] = set()
    while modules := modules - found:
        found |= modules
        modules = {name for module in modules for name in _imports(module)}
    return found


@functools.cache
def _imports(module: str) -> list[str]:
    names = []
    for package, members in IMPORT.findall(_source(module)):
        names.append(package.decode())
        names += [f"{package.decode()}.{m}" for m in re.findall(r"\w+", members.decode())]
    return [name for name in names if name in sys.modules and name != "explorer"]


@functools.cache
def _source(module: str) -> bytes:
    return Path(sys.modules[module].__file__ or "").read_bytes()
