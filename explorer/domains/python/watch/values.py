"""One of the program's problems, with plain values for its states, as a user's search sees it."""

import contextlib
import copy
from collections.abc import Callable
from itertools import pairwise, repeat
from typing import Any, NamedTuple, cast

import numpy as np

from explorer.compiled import compiled
from explorer.compiled.arrays import Floats, Int64s
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.watch.recording import Move, Parts, PlainProblem
from explorer.errors import InputError
from explorer.search import queries
from explorer.search.problem import INFINITY, NO_STATE, Heuristic, Problem
from explorer.search.settings import Settings

BLOCK = 4096
NORTH_SOUTH, WEST_EAST = ("", "South", "North"), ("", "East", "West")
SUBCLASSES: dict[type, type] = {
    kind: type(kind.__name__, (kind,), {"__slots__": (), "__deepcopy__": lambda self, memo: self})
    for kind in (str, int, frozenset)
}
"""Python shares equal values of these types, but not those of a subclass."""


class Lazy(dict[Any, Any]):
    def __init__(self, learn: Callable[[Any], object]) -> None:
        self._learn = learn

    def __missing__(self, value: Any) -> Any:
        self._learn(value)
        if value not in self:
            raise KeyError(value)
        return self[value]


class _Block(NamedTuple):
    """Some states with their moves."""

    values: list[Any]
    ends: list[int]
    """Where the moves of each begin, and where the last end."""
    columns: tuple[list[Any], list[Any], list[Any]]
    """The parts of each Move."""


class StateValues:
    """Each successor in a list of moves is a new object, so the one that comes back tells which
    was taken. That is too slow for a large problem, whose states share their values at first.
    """

    def __init__(
        self, problem: Problem, settings: Settings, heuristic: Heuristic, listed: bool
    ) -> None:
        """`listed`: whether to look up the problem's listed states a BLOCK at a time."""
        self.problem, self.space, self.heuristic = problem, problem.space(settings), heuristic
        self.h_is_users = bool(problem.usual_budget or problem.own_heuristic(settings.heuristic))
        self.numbers = Lazy(self._learn_number)
        """The problem's number for each value."""
        self._read = problem.value_reader()
        self._listed = problem.listed_states() if listed else None
        self._h = Lazy(self._learn_h)
        self._blocks: dict[int, _Block] = {}
        self._actions: dict[int, str] = {}
        start = self._read(problem.start_state)
        self.start = _copy(start)
        self.numbers[start] = problem.start_state

    def plain(self) -> PlainProblem:
        def is_goal(value: Any) -> bool:
            return self._is_goal(self.numbers[value])

        plain = PlainProblem(self.start, self._new_moves, is_goal, self._h.__getitem__)
        if self._listed is not None:
            plain = plain._replace(first_moves=self._first_moves)
        if not self.problem.reversible:
            return plain
        goals = list(map(self._read, self.problem.goal_states))
        return plain._replace(is_goal=set(goals).__contains__, goals=goals)

    @compiled()
    def load_kernels(self) -> None:
        """Compiling is no part of the search's time, and must not be interrupted with it."""
        none = np.empty(0, np.int64)
        queries.expansions(self.space, self.problem.branching, none)
        queries.estimates(self.heuristic, none)

    def states_of(self, values: list[Any]) -> Int64s:
        """With NO_STATE for what is none."""
        states = np.fromiter(map(self.numbers.get, values, repeat(NO_STATE)), np.int64, len(values))
        for at in np.flatnonzero(states == NO_STATE).tolist():
            with contextlib.suppress(KeyError):
                states[at] = self.numbers[values[at]]
        return states

    def known_h(self, states: Int64s) -> Int64s:
        """In units, as far as the search has asked for them, and else 0."""
        known = [self._h.get(value, 0) for value in map(self._read, states.tolist())]
        units = np.rint(np.array(known, float) * self.problem.unit).clip(0, INFINITY)
        return np.asarray(units, np.int64)

    def _learn_number(self, value: Any) -> None:
        with contextlib.suppress(InputError, TypeError, ValueError):
            state = self.problem.state_of(value)
            self.numbers[self._read(state)] = state

    def _find(self, value: Any) -> tuple[int, int | None]:
        """Its block, looked up by now, and its place there. A wall has no place."""
        block = state = self.numbers[value]
        place: int | None = 0
        if (listed := self._listed) is not None:
            at = min(int(listed.searchsorted(state)), len(listed) - 1)
            block, place = at // BLOCK, at % BLOCK if listed[at] == state else None
        if block not in self._blocks:
            states = np.array([state]) if listed is None else listed[block * BLOCK :][:BLOCK]
            self._blocks[block] = found = self._look_up(states)
            if listed is not None and not self.h_is_users:
                self._note_h(states, found.values)
        return block, place

    def _first_moves(self, parts: Parts) -> Callable[[Any], list[Any] | None]:
        ready, blocks = dict[Any, list[Any]](), set[int]()

        def first_moves(value: Any) -> list[Any] | None:
            if value not in ready and (block := self._find(value)[0]) not in blocks:
                blocks.add(block)
                values, ends, columns = self._blocks[block]
                flat = list(zip(*(columns[part] for part in parts), strict=True))
                ready.update(zip(values, (flat[a:b] for a, b in pairwise(ends)), strict=True))
            return ready.pop(value, None)

        return first_moves

    def _new_moves(self, value: Any) -> list[Move]:
        block, place = self._find(value)
        if place is None:
            return []
        _, ends, (theres, actions, costs) = self._blocks[block]
        return [
            (_copy(theres[at]), actions[at], costs[at]) for at in range(*ends[place : place + 2])
        ]

    def _look_up(self, states: Int64s) -> _Block:
        ends, moves, _ = queries.expansions(self.space, self.problem.branching, states)
        every, places = renumbered(np.append(states, moves["state"]))
        values = self.problem.values(every)
        self.numbers.update(zip(values, every.tolist(), strict=True))
        objects = np.fromiter(values, object, len(values))
        heres, theres = (objects[each].tolist() for each in np.split(places, [len(states)]))
        actions = self._name_actions(states.repeat(np.diff(ends)), moves["state"]) or theres
        costs = plain_numbers(moves["cost"] / self.problem.unit)
        return _Block(heres, ends.tolist(), (theres, actions, costs))

    def _is_goal(self, state: int) -> bool:
        if isinstance(self.problem, PythonProblem):  # A test must not call its successors.
            return state in self.problem.table.goals
        return bool(queries.expansions(self.space, self.problem.branching, np.array([state]))[2][0])

    def _learn_h(self, value: Any) -> None:
        if self._listed is not None:
            self._find(value)
        if value not in self._h:
            self._note_h(np.array([self.numbers[value]]), [value])

    def _note_h(self, states: Int64s, values: list[Any]) -> None:
        costs = self.problem.as_costs(queries.estimates(self.heuristic, states))
        self._h.update(zip(values, plain_numbers(costs), strict=True))

    def _name_actions(self, heres: Int64s, theres: Int64s) -> list[str] | None:
        """Pacman's names. None where moves have no directions."""
        changes = theres - heres
        kinds, which = renumbered(changes)
        for change in set(kinds.tolist()) - self._actions.keys():
            at = int((changes == change).argmax())
            if (way := self.problem.direction(int(heres[at]), int(theres[at]))) is None:
                return None
            self._actions[change] = NORTH_SOUTH[way[1]] + WEST_EAST[way[0]]
        names = np.array([self._actions[change] for change in kinds.tolist()], object)
        return cast("list[str]", names[which].tolist())


def renumbered(numbers: Int64s) -> tuple[Int64s, Int64s]:
    """The distinct ones in order, and the place of each there. Close ones need no sorting."""
    if not len(numbers) or int(numbers.max()) - int(least := numbers.min()) > 8 * len(numbers):
        return np.unique(numbers, return_inverse=True)
    used = np.bincount(numbers - least) > 0
    return np.flatnonzero(used) + least, (used.cumsum() - 1)[numbers - least]


def plain_numbers(costs: Floats) -> list[Any]:
    """Ints if all are whole, as they would be in the user's own problem."""
    whole = (costs == np.floor(costs)).all() and np.isfinite(costs).all()
    return cast("list[Any]", (costs.astype(np.int64) if whole else costs).tolist())


def _copy(value: Any) -> Any:
    """An equal object that is not the same one, if that can be made."""
    if type(value) is tuple:
        return (*value,)
    if type(value) in SUBCLASSES:
        return SUBCLASSES[type(value)](value)
    with contextlib.suppress(Exception):
        if (other := copy.copy(value)) == value:
            return other
    return value
