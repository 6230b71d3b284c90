"""One of the program's problems, with plain values for its states, as a user's search sees it."""

import contextlib
import copy
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any

import numpy as np

from explorer.compiled.arrays import Floats, Int64s
from explorer.domains.python.problem import PythonProblem
from explorer.domains.python.watch.recording import Move, PlainProblem
from explorer.errors import InputError
from explorer.search import queries
from explorer.search.problem import INFINITY, NO_STATE, Heuristic, Problem
from explorer.search.settings import Settings

LARGE, BLOCK = 10_000, 4096
"""A problem that lists more states than LARGE has them looked up a BLOCK at a time."""
NORTH_SOUTH, WEST_EAST = ("", "South", "North"), ("", "East", "West")
SUBCLASSES: dict[type, type] = {
    kind: type(kind.__name__, (kind,), {"__slots__": (), "__deepcopy__": lambda self, memo: self})
    for kind in (str, int, frozenset)
}
"""Python shares equal values of these types, but not those of a subclass."""


class _Lazy(dict[Any, Any]):
    def __init__(self, learn: Callable[[Any], object]) -> None:
        self._learn = learn

    def __missing__(self, value: Any) -> Any:
        self._learn(value)
        if value not in self:
            raise KeyError(value)
        return self[value]


class StateValues:
    """Each successor in a list of moves is a new object, so the one that comes back tells which
    was taken. That is too slow for a large problem, whose states have a tuple of moves at first.
    """

    def __init__(self, problem: Problem, settings: Settings, heuristic: Heuristic) -> None:
        self.problem, self.space, self.heuristic = problem, problem.space(settings), heuristic
        self.h_is_users = bool(problem.usual_budget or problem.own_heuristic(settings.heuristic))
        self.numbers = _Lazy(self._learn_number)
        """The problem's number for each value."""
        self._read, is_large = problem.value_reader(), (problem.state_count or 0) > LARGE
        self._listed = problem.listed_states() if is_large else None
        self._h = _Lazy(self._learn_h)
        self._blocks: dict[int, list[tuple[Move, ...]]] = {}
        self._unused: dict[Any, tuple[Move, ...]] = {}
        """The moves that are ready to be handed out, and have not been."""
        self._actions: dict[int, str] = {}
        start = self._read(problem.start_state)
        self.start = _copy(start)
        self.numbers[start] = problem.start_state

    def plain(self) -> PlainProblem:
        problem, unused = self.problem, self._unused.pop

        def moves(value: Any) -> Sequence[Move]:
            return unused(value, None) or self._new_moves(value)

        def is_goal(value: Any) -> bool:
            return self._is_goal(self.numbers[value])

        if not problem.reversible:
            return PlainProblem(self.start, moves, is_goal, self._h.__getitem__)
        goals = list(map(self._read, problem.goal_states))
        return PlainProblem(self.start, moves, set(goals).__contains__, self._h.__getitem__, goals)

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

    def _moves(self, value: Any) -> tuple[Move, ...]:
        """In a large problem, this looks up the states that are listed near it too."""
        state = self.numbers[value]
        block, place, states = state, 0, np.array([state])
        if self._listed is not None:
            block, place = divmod(int(self._listed.searchsorted(state)), BLOCK)
            states = self._listed[block * BLOCK : (block + 1) * BLOCK]
            if state not in states[place : place + 1]:
                return ()  # A wall.
        if block not in self._blocks:
            values, moves = self._look_up(states)
            self._blocks[block] = list(moves)
            if self._listed is not None:
                self._unused.update(zip(values, self._blocks[block], strict=True))
                if not self.h_is_users:
                    self._note_h(states, values)
        return self._blocks[block][place]

    def _new_moves(self, value: Any) -> list[Move]:
        moves = self._moves(value)
        self._unused.pop(value, None)
        return [(_copy(there), action, cost) for there, action, cost in moves]

    def _look_up(self, states: Int64s) -> tuple[list[Any], Iterator[tuple[Move, ...]]]:
        """The value and the moves of each."""
        ends, moves, _ = queries.expansions(self.space, self.problem.branching, states)
        every, places = np.unique(np.append(states, moves["state"]), return_inverse=True)
        values = self.problem.values(every)
        self.numbers.update(zip(values, every.tolist(), strict=True))
        values = np.fromiter(values, object, len(values))[places].tolist()
        theres = values[len(states) :]
        actions = self._name_actions(states.repeat(np.diff(ends)), moves["state"]) or theres
        costs = _plain_numbers(moves["cost"] / self.problem.unit)
        flat, edges = tuple(zip(theres, actions, costs, strict=True)), ends.tolist()
        return values[: len(states)], map(flat.__getitem__, map(slice, edges, edges[1:]))

    def _is_goal(self, state: int) -> bool:
        if isinstance(self.problem, PythonProblem):  # A test must not call its successors.
            return state in self.problem.table.goals
        return bool(queries.expansions(self.space, self.problem.branching, np.array([state]))[2][0])

    def _learn_h(self, value: Any) -> None:
        if self._listed is not None:
            self._moves(value)
        if value not in self._h:
            self._note_h(np.array([self.numbers[value]]), [value])

    def _note_h(self, states: Int64s, values: list[Any]) -> None:
        costs = self.problem.as_costs(queries.estimates(self.heuristic, states))
        self._h.update(zip(values, _plain_numbers(costs), strict=True))

    def _name_actions(self, heres: Int64s, theres: Int64s) -> list[str] | None:
        """Pacman's names. None where moves have no directions."""
        changes = theres - heres
        kinds, which = np.unique(changes, return_inverse=True)
        for change in set(kinds.tolist()) - self._actions.keys():
            at = int((changes == change).argmax())
            if (way := self.problem.direction(int(heres[at]), int(theres[at]))) is None:
                return None
            self._actions[change] = NORTH_SOUTH[way[1]] + WEST_EAST[way[0]]
        names = np.array([self._actions[change] for change in kinds.tolist()], object)
        return list(names[which].tolist())


def _plain_numbers(costs: Floats) -> list[Any]:
    """Ints if all are whole, as they would be in the user's own problem."""
    whole = (costs == np.floor(costs)).all() and np.isfinite(costs).all()
    return list((costs.astype(np.int64) if whole else costs).tolist())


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
