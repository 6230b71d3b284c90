"""Finds the search functions in a user's file, and calls one with the arguments that it wants."""

import inspect
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from explorer.domains.python.faults import CodeError, Function
from explorer.domains.python.modules import execute, read_code
from explorer.text import Text

USUAL_NAMES = {
    "astar": r"^a_?star|_a_?star|^a_?search",
    "ucs": r"uniform|ucs|dijkstra",
    "greedy": r"greedy|gbfs",
    "bfs": r"breadth|^bfs",
    "dfs": r"depth_?first|^dfs",
}
"""What people call each algorithm, in lower case."""
SEARCH_NAME = re.compile("|".join(["search$", "^solve$", *USUAL_NAMES.values()]))
VARIANT = re.compile(r"tree|weighted|recursive|iterative|bidirectional|(?<=first)_bfs")
HEURISTIC_PARAMETER = re.compile(r"(h|heur|heuristic)_?(fn|fun|func|function)?", re.IGNORECASE)
NAMED = re.compile(r"(.+\.py)(?::(\w+))?", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class SearchFunction:
    function: Function
    name: str
    file: str
    heuristic_parameters: tuple[str, ...]

    @classmethod
    def of(cls, function: Function, name: str | None = None, file: str | None = None) -> Self:
        """Raises CodeError unless it can be called with a problem."""
        code = getattr(inspect.unwrap(getattr(function, "func", function)), "__code__", None)
        name = name or str(getattr(function, "__name__", "search"))
        file = file or (code.co_filename if code else name)
        wanted = _heuristic_parameters(function)
        if wanted is None:
            text = Text(
                "{file}: {name} must be a function {form}.",
                file=Path(file).name,
                name=name,
                form=f"{name}(problem)",
            )
            raise CodeError(text)
        return cls(function, name, file, wanted)

    def __call__(self, problem: Any) -> Any:
        return self.function(problem, **dict.fromkeys(self.heuristic_parameters, problem.h))


def split_name(name: object) -> tuple[Path, str | None] | None:
    """The two parts of `mine.py[:FUNCTION]`. None if it names no Python file."""
    found = NAMED.fullmatch(str(name)) if isinstance(name, str | Path) else None
    return (Path(found[1]), found[2]) if found else None


def load_search(path: Path, name: str | None = None, algorithm: str = "astar") -> SearchFunction:
    """Run the file in this process, and choose its function as `choose` does."""
    path = path.absolute()
    return choose(path, execute(path, read_code(path)), name, algorithm)


def choose(
    path: Path, names: Mapping[str, Any], name: str | None = None, algorithm: str = "astar"
) -> SearchFunction:
    """The one that is named; else `search`, the only one, or the one called after `algorithm`."""
    offered = search_functions(names)
    name = name or usual_function(offered, algorithm)
    if name and name in names:
        return SearchFunction.of(names[name], name, str(path))
    values = {"file": path.name, "name": name or "search", "choices": ", ".join(offered)}
    if not offered:
        raise CodeError(Text("{file} defines no function {name}(problem).", **values))
    raise CodeError(
        Text(
            "{file} defines no function {name}(problem). "
            "Write {file}:NAME, with one of: {choices}.",
            **values,
        )
    )


def search_functions(names: Mapping[str, Any]) -> list[str]:
    """The names of a file's functions that look like searches, in order, each function once."""
    found: dict[Any, str] = {}
    for name, value in names.items():
        if name == "search" and callable(value):
            found[value] = name
        elif inspect.isfunction(value) and _is_search(name, value):
            found.setdefault(value, name)
    own = [
        name for f, name in found.items() if name == "search" or f.__module__ == names["__name__"]
    ]
    return own or list(found.values())


def usual_function(offered: list[str], algorithm: str = "astar") -> str | None:
    """Which of `search_functions` to take if the user names none. None if that is not clear."""
    if "search" in offered or len(offered) == 1:
        return "search" if "search" in offered else offered[0]
    fitting = [name for name in offered if re.search(USUAL_NAMES[algorithm], name.lower())]
    return min(fitting, key=lambda name: bool(VARIANT.search(name.lower())), default=None)


def _is_search(name: str, function: Function) -> bool:
    if name.startswith("_") or _heuristic_parameters(function) is None:
        return False
    first = next(iter(inspect.signature(function).parameters))
    return "prob" in first.lower() or bool(SEARCH_NAME.search(name.lower()))


def _heuristic_parameters(function: Function) -> tuple[str, ...] | None:
    """Those that get the problem's h. None if a problem and these are not enough for a call."""
    try:
        signature = inspect.signature(function)
        later = list(signature.parameters)[1:]
        wanted = tuple(name for name in later if HEURISTIC_PARAMETER.fullmatch(name))
        signature.bind(None, **dict.fromkeys(wanted))
    except (TypeError, ValueError):
        return None
    return wanted
