"""The source files on which machine code depends."""

import contextlib
import functools
import hashlib
import os
import sys
import time
from pathlib import Path

PACKAGE = sys.modules["explorer"]
IMPORTED_AT = time.time()


def changed_since_import(file: Path) -> bool:
    return IMPORTED_AT < file.stat().st_mtime <= time.time()


@functools.cache
def package_files() -> list[Path]:
    # An editor's lock files begin with a dot, and lead nowhere.
    return sorted(file for folder in PACKAGE.__path__ for file in Path(folder).rglob("[!.]*.py"))


@functools.cache
def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def stamp() -> int:
    """Changes with any file of the package. It is quicker than their digests, and less sure."""
    return sum(map(_stamp, PACKAGE.__path__))


def _stamp(folder: str) -> int:
    total = 0
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".py") and not entry.name.startswith("."):
                total += entry.stat().st_mtime_ns
            elif entry.name != "__pycache__" and entry.is_dir():
                total += _stamp(entry.path)
    return total
