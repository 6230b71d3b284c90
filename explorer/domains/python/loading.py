"""Runs a user's file in this process, and sees what it defines. Only the user may ask for that."""

import inspect
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.python.faults import CodeError, Function
from explorer.domains.python.heuristic import PythonHeuristic
from explorer.domains.python.modules import execute, read_code
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.states import LiveStateTable
from explorer.domains.python.watch.functions import (
    SearchFunction,
    choose,
    search_functions,
    split_name,
    usual_function,
)
from explorer.domains.python.watch.search import PythonSearch
from explorer.errors import InputError
from explorer.search.problem import Problem
from explorer.text import Text

PARTS = ("start", "successors", "is_goal")
HEURISTIC = re.compile(r"h(\d+|_\w+)?")

Defined = PythonProblem | PythonHeuristic


def is_python(name: object) -> bool:
    return isinstance(name, str | Path) and str(name).lower().endswith(".py")


def load_problem(path: Path) -> PythonProblem:
    defined = run_file(path.absolute(), read_code(path))
    if isinstance(defined, PythonHeuristic):
        raise InputError(
            Text(
                "{file} defines a heuristic, not a problem. Give it as the heuristic.",
                file=path.name,
            )
        )
    return defined


def with_heuristic(problem: Problem, heuristic: Any) -> tuple[Problem, str]:
    """Add a function or a file to the problem's heuristics, and name it. A name passes through."""
    if callable(heuristic):
        name = getattr(heuristic, "__name__", "h")
        if isinstance(problem, PythonProblem):
            return replace(problem, functions={**problem.functions, "h": heuristic}), "h"
        # With brackets it cannot be mistaken for a built-in one, known to be admissible.
        own: Defined = PythonHeuristic(f"{name}()", heuristic)
    elif not is_python(heuristic):
        return problem, heuristic
    elif isinstance(problem, PythonProblem):
        raise InputError(Text("A Python problem takes its heuristics from its own file."))
    else:
        own = run_file(Path(heuristic).absolute(), read_code(Path(heuristic)))
    if isinstance(own, PythonProblem):
        raise InputError(Text("{file} defines a problem, not a heuristic.", file=str(heuristic)))
    others = (each for each in problem.own if each.name != own.name)
    return replace(problem, own=(*others, own)), own.name


def with_search(problem: Problem, algorithm: Any) -> tuple[Problem, str]:
    """Add a function or `FILE.py[:FUNCTION]` to the problem's algorithms, and name it.

    The name of one that it has already passes through.
    """
    if callable(algorithm):
        own = PythonSearch(f"{SearchFunction.of(algorithm).name}()", function=algorithm)
    elif not (named := split_name(algorithm)) or problem.own_search(algorithm):
        return problem, algorithm
    else:
        path, source = named[0].absolute(), read_code(named[0])
        name = named[1] or choose(path, execute(path, source)).name
        own = PythonSearch(f"{path}:{name}", source=source)
    others = (each for each in problem.own if each.name != own.name)
    return replace(problem, own=(*others, own)), own.name


def run_any_file(path: Path, source: bytes, as_search: str | None = None) -> Defined | list[str]:
    """For a file of search functions, their names, the usual one first.

    `as_search` says that it is such a file, and names the function, or is empty.
    """
    names = execute(path, source)
    offered = search_functions(names)
    if as_search is None:
        is_problem = "successors" in names and "is_goal" in names
        if is_problem or not offered or ("h" in names and "search" not in offered and _is_h(names)):
            return _defined(path, names)
    usual = as_search or usual_function(offered) or next(iter(offered), None)
    return list(dict.fromkeys([choose(path, names, usual).name, *offered]))


def _is_h(names: dict[str, Any]) -> bool:
    """Whether a file with a function h is a heuristic: no search in it takes a `problem`."""
    signatures = (inspect.signature(names[name]) for name in search_functions(names))
    return not any("prob" in next(iter(each.parameters)).lower() for each in signatures)


def run_file(path: Path, source: bytes) -> Defined:
    return _defined(path, execute(path, source))


def _defined(path: Path, names: dict[str, Any]) -> Defined:
    if not ("successors" in names or "is_goal" in names):
        if "h" not in names and search_functions(names):
            raise CodeError(
                Text("{file} defines a search. Give it as the algorithm.", file=path.name)
            )
        if "h" not in names:
            raise CodeError(
                Text(
                    "{file} defines neither a heuristic, h(state, goal), "
                    "nor a search, search(problem), "
                    "nor a problem: start, successors(state) and is_goal(state).",
                    file=path.name,
                )
            )
        return PythonHeuristic(str(path), checked_function(path, names, "h", "state", "goal"))
    for part in PARTS:
        if part not in names:
            raise CodeError(
                Text(
                    "{file} does not define {name}. "
                    "A problem needs start, successors(state) and is_goal(state).",
                    file=path.name,
                    name=part,
                )
            )
    offered = sorted(n for n in names if HEURISTIC.fullmatch(n) and callable(names[n]))
    heuristics = {name: checked_function(path, names, name, "state") for name in offered}
    successors, is_goal = (checked_function(path, names, name, "state") for name in PARTS[1:])
    return PythonProblem(LiveStateTable(names["start"], successors, is_goal), heuristics, str(path))


def checked_function(path: Path, names: dict[str, Any], name: str, *parameters: str) -> Function:
    function: Function = names[name]
    try:
        inspect.signature(function).bind(*parameters)
    except ValueError:
        pass  # Some built-in functions have no signature.
    except TypeError:
        form = f"{name}({', '.join(parameters)})"
        text = Text(
            "{file}: {name} must be a function {form}.", file=path.name, name=name, form=form
        )
        raise CodeError(text) from None
    return function
