"""Turns whatever a user's search returns into a route, or says why it is none."""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping, Set
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from explorer.domains.python.faults import shown
from explorer.domains.python.watch.recording import PlainProblem, cheapest
from explorer.text import Text

LONGEST_ROUTE = 5_000_000
NO_ROUTE = ("failure", "fail", "no path", "no solution")
CUTOFF = "cutoff"
ROUTE_NAMES = "path", "route", "actions"
"""Where a dictionary or an object of results may hold the route."""


class Fault(NamedTuple):
    kind: str
    """`crash` or `never-ends`; or, of what was returned: `not-a-route`, `backwards`, `wrong-start`,
    `illegal-move` or `wrong-end`."""
    text: Text
    error: BaseException | None = None
    """What the code raised."""


class Answer(NamedTuple):
    """With neither a route nor a fault, the code says that it found no route."""

    route: list[Any] | None = None
    """A legal route to a goal, as states, with the start."""
    cost: float | None = None
    """What the route really costs."""
    fault: Fault | None = None
    claimed_cost: float | None = None
    """What the code says that it costs."""
    cut_off: bool = False


def read_answer(answer: Any, problem: PlainProblem) -> Answer:
    """This may run the user's code, such as a generator's."""
    if isinstance(answer, Mapping):
        return _read_mapping(answer, problem)
    if _is_node(answer):
        if isinstance(answer.state, str) and answer.state in (*NO_ROUTE, CUTOFF):
            found = read_answer(answer.state, problem)
            if answer.parent is None and answer.state != problem.start:
                return found
        claimed = getattr(answer, "path_cost", None)
        return _read_nodes(answer, problem)._replace(claimed_cost=_number(claimed))
    if name := next((each for each in ROUTE_NAMES if hasattr(answer, each)), None):
        route = getattr(answer, name)
        return read_answer(route() if callable(route) else route, problem)
    if answer is None or answer is False or _number(answer) in (math.inf, -1):
        return Answer()
    if isinstance(answer, str) and answer.lower() in (*NO_ROUTE, CUTOFF):
        return Answer(cut_off=answer.lower() == CUTOFF)
    if isinstance(answer, str | Set) or not isinstance(answer, Iterable):
        return _not_a_route(answer)
    # A row of a NumPy array cannot be compared with a state.
    some = itertools.islice(answer, LONGEST_ROUTE)
    items = [each.tolist() if isinstance(each, np.ndarray) else each for each in some]
    found = _read_list(items, problem)
    if not found.fault:
        return found
    others = (_read_list(each, problem) for each in _other_readings(items) if each)
    if legal := next((each for each in others if each.route), None):
        return legal
    has_parts = isinstance(answer, tuple) or any(_number(each) is not None for each in items)
    return (has_parts and _read_parts(items, problem)) or found


def _other_readings(items: list[Any]) -> Iterator[list[Any]]:
    """States that have become lists; a route that was yielded; steps such as (state, action)."""
    if all(isinstance(item, list | tuple) for item in items):
        yield list(map(tuple, items))
        yield list(items[0])
        yield from map(list, zip(*items, strict=False))


def _read_mapping(answer: Mapping[Any, Any], problem: PlainProblem) -> Answer:
    if _is_node(answer):
        return _read_nodes(answer, problem)
    name = next((each for each in ROUTE_NAMES if each in answer), None)
    return read_answer(answer[name], problem) if name else _not_a_route(answer)


def _read_parts(parts: list[Any], problem: PlainProblem) -> Answer | None:
    """A route with its cost or other things beside it, such as (path, cost)."""
    numbers = [number for number in map(_number, parts) if number is not None]
    lists = [
        part
        for part in parts
        if part is None
        or _is_node(part)
        or isinstance(part, list)
        or (numbers and isinstance(part, Iterable) and not isinstance(part, str | Mapping | Set))
    ]
    if not lists:
        return None
    found = read_answer(lists[0], problem)
    return found._replace(claimed_cost=numbers[0]) if len(parts) == 2 and numbers else found


def _read_nodes(node: Any, problem: PlainProblem) -> Answer:
    states, seen = [], set()
    while _is_node(node):
        if id(node) in seen:
            text = Text("The parents of the node that it returned go round in a circle.")
            return Answer(fault=Fault("not-a-route", text))
        seen.add(id(node))
        states.append(_field(node, "state"))
        node = _field(node, "parent")
    return _read_list(states[::-1], problem)


def _read_list(items: list[Any], problem: PlainProblem) -> Answer:
    if not items and not problem.is_goal(problem.start):
        return Answer()
    if items and _is_node(items[0]):
        items = [_field(item, "state") if _is_node(item) else item for item in items]
    has_start = bool(items) and _same(items[0], problem.start)
    readings = [(items[1:], 0)] if has_start else [(items, 0), (items, 1)]
    walks = [(*_walk(rest, part, problem), rest, part) for rest, part in readings]
    route, cost, rest, part = max(walks, key=lambda walk: len(walk[0]))
    if len(route) > len(rest) and problem.is_goal(route[-1]):
        return Answer(route, cost)
    for part_ in 0, 1:
        turned = items[::-1][_same(items[-1], problem.start) :]
        back = _walk(turned, part_, problem)[0]
        if len(back) > len(turned) and problem.is_goal(back[-1]):
            text = Text("The route that it returned runs backwards, from the goal to the start.")
            return Answer(fault=Fault("backwards", text))
    here = shown(route[-1], str)
    if len(route) > len(rest):
        text = Text("The route that it returned ends at {state}, which is no goal.", state=here)
        return Answer(fault=Fault("wrong-end", text))
    values = {"state": here, "item": shown(rest[len(route) - 1], str)}
    if len(route) == 1 and not has_start:
        text = Text(
            "The route that it returned begins with {item}, "
            "which is neither the start, {state}, nor a move from there.",
            **values,
        )
        return Answer(fault=Fault("wrong-start", text))
    if part:
        text = Text(
            "The route that it returned is not legal: {state} has no action {item}.", **values
        )
    else:
        text = Text(
            "The route that it returned is not legal: no move leads from {state} to {item}.",
            **values,
        )
    return Answer(fault=Fault("illegal-move", text))


def _walk(items: list[Any], part: int, problem: PlainProblem) -> tuple[list[Any], float]:
    """Follow states (part 0) or actions (part 1) from the start, as far as they are legal."""
    route, cost, moves = [problem.start], 0.0, problem.moves
    for item in items:
        if not (move := cheapest(moves(route[-1]), part, item)):
            break
        route.append(move[0])
        cost += move[2]
    return route, cost


def _is_node(value: object) -> bool:
    if isinstance(value, Mapping):
        return "state" in value and "parent" in value
    return hasattr(value, "state") and hasattr(value, "parent")


def _field(node: Any, name: str) -> Any:
    return node[name] if isinstance(node, Mapping) else getattr(node, name)


def _same(first: object, second: object) -> bool:
    return (first == second) is True


def _number(value: object) -> float | None:
    return float(value) if isinstance(value, Real) and not isinstance(value, bool) else None


def _not_a_route(answer: object) -> Answer:
    text = Text(
        "It returned {answer}, which is not a route. Return a list of states or of actions, "
        "a node with state and parent, or None.",
        answer=shown(answer),
    )
    return Answer(fault=Fault("not-a-route", text))
