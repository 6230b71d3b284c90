"""Runs a user's file as a module, with the helper modules that lie beside it."""

import importlib
import itertools
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from explorer.domains.python.faults import in_file
from explorer.errors import InputError
from explorer.text import Text

MOST_BYTES = 20_000_000

_serials = itertools.count()
_folders: list[str] = []
"""Those that were put on the path for a user's file, the latest first."""


def read_code(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(Text("{file}: {cause}", file=str(path), cause=error.strerror)) from None
    if len(source) > MOST_BYTES:
        raise InputError(
            Text(
                "{file} is larger than the limit of {most:,} bytes.",
                file=path.name,
                most=MOST_BYTES,
            )
        )
    return source


def execute(path: Path, source: bytes) -> dict[str, Any]:
    """Run the file, and return its names. Its helper modules are read afresh."""
    for name in helper_modules():
        del sys.modules[name]
    in_package = (path.parent / "__init__.py").exists()
    _search_in([path.parent, path.parent.parent] if in_package else [path.parent])
    # Dataclasses look their module up by name.
    module = ModuleType(f"own_code_{next(_serials)}")
    module.__file__, sys.modules[module.__name__] = str(path), module
    # Python would miss a change made within a second of the cached bytecode.
    was, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise in_file(error, str(path)) from error
    finally:
        sys.dont_write_bytecode = was
    return vars(module)


def helper_modules() -> dict[str, str]:
    """The file of each module that was imported from beside a user's file, by its name."""
    found = {}
    for name, module in list(sys.modules.items()) if _folders else []:
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and file.startswith(tuple(_folders)):
            depth = name.count(".") + file.endswith("__init__.py")
            folders = Path(file).parents
            if (
                not name.startswith("own_code_")
                and str(folders[min(depth, len(folders) - 1)]) in _folders
            ):
                found[name] = file
    return found


def helper_files() -> list[str]:
    return list(helper_modules().values())


def library_path() -> list[str]:
    """`sys.path` without the folders of users' files."""
    return [each for each in sys.path if each not in _folders]


def _search_in(folders: list[Path]) -> None:
    """They go after the libraries, so that a neighbour cannot hide one, but before older ones."""
    sys.path[:] = library_path()
    theirs = {Path(each).absolute() for each in sys.path} | {Path(__file__).parents[3]}
    new = [str(folder) for folder in folders if folder not in theirs]
    _folders[:] = dict.fromkeys([*new, *_folders])
    sys.path += _folders
    importlib.invalidate_caches()
