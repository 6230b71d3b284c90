"""Keeps compiled kernels on disk.

Numba's own cache watches only the kernel's file, so it goes stale when an inlined method in
another file changes. Here the key covers every source file that the kernel can reach.
"""

import functools
import hashlib
import pickle
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, compiler, serialize
from numba.core.runtime import rtsys
from numba.core.types import containers

from explorer import cache
from explorer.compiled import compiled_here

IMPORT = re.compile(rb"^from (explorer[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


class MachineCodeCache(caching.NullCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        content = cache.fetch(self._name(signature, context.codegen()))
        if content is None:
            compiled_here.add(self._function.__name__)
            return None
        rtsys.initialize(context)
        return compiler.CompileResult._rebuild(context, *pickle.loads(content))

    def save_overload(self, signature: Any, result: Any) -> None:
        # Code that holds an address of this process would crash the next one.
        if not result.library.has_dynamic_globals:
            cache.keep(self._name(signature, result.codegen), serialize.dumps(result._reduce()))
            cache.prune("kernels")

    def _name(self, signature: Any, codegen: Any) -> str:
        function = self._function
        classes = list(_classes(signature))
        modules = {function.__module__, "explorer.compiled.jit", *(c.__module__ for c in classes)}
        versions = sys.version, numba.__version__, numba.config.BOUNDSCHECK, codegen.magic_tuple()
        key = hashlib.sha256(repr((function.__module__, signature, classes, versions)).encode())
        for module in sorted(_reachable(modules)):
            key.update(_source(module))
        return f"kernels/{function.__name__}-{key.hexdigest()[:24]}"


def _classes(kinds: Any) -> Iterator[type]:
    for kind in kinds:
        if isinstance(kind, containers.BaseNamedTuple):
            yield kind.instance_class
        if isinstance(kind, containers.BaseTuple):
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
