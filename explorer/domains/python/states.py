"""The states of a Python problem, numbered as they are met, with the moves found between them."""

import itertools
import math
import struct
import threading
from typing import Any, NamedTuple

from explorer.domains.python.faults import BadAnswer, Function, check_process_memory, in_call, shown
from explorer.errors import InputError
from explorer.text import Digits, Text

MOST_MOVES = 1000
BASE_UNIT = 7 * 9 * 11 * 13
"""With a power of ten, a unit that keeps decimals and thirds exact, so that ties are ties."""
LEAST_COST, MOST_COST = 10**3, 10**17
"""The range of a move's cost, in units."""
ROW = struct.Struct("qq")


class NewStates(NamedTuple):
    """What has been found since the last call of `new_states`."""

    labels: list[str]
    goals: list[int]
    moves: list[tuple[int, bytes]]


class StateTable:
    """What is known of the states, as plain data. Reading it calls none of the user's code."""

    def __init__(self, unit: int = BASE_UNIT) -> None:
        self.unit = unit
        self.labels: list[str] = []
        self.goals: set[int] = set()
        self.expanded: list[int] = []
        """In order. To expand them again in this order is to give the states the same numbers."""
        self._moves: dict[int, bytes] = {}

    @property
    def count(self) -> int:
        return len(self.labels)

    def label(self, state: int) -> str:
        return self.labels[state]

    def value(self, state: int) -> Any:
        return self.labels[state]

    def moves(self, state: int) -> bytes:
        """Rows of MOVE."""
        if state not in self._moves:
            raise InputError(Text("No search has expanded {state} yet.", state=self.label(state)))
        return self._moves[state]

    def extend(self, update: NewStates) -> None:
        self.labels += update.labels
        self.goals.update(update.goals)
        self._moves.update(update.moves)
        self.expanded += [state for state, _ in update.moves]


class LiveStateTable(StateTable):
    """A table that fills itself in, by calling the user's functions once for each state."""

    def __init__(self, start: Any, successors: Function, is_goal: Function) -> None:
        super().__init__()
        self._successors, self._is_goal = successors, is_goal
        self.values: list[Any] = []
        self.numbers: dict[Any, int] = {}
        self._lock = threading.Lock()
        self._sent = 0, 0
        try:
            hash(start)
        except TypeError:
            raise InputError(_unhashable(start)) from None
        self._number(start)
        self.moves(0)

    @property
    def count(self) -> int:
        return len(self.values)

    def label(self, state: int) -> str:
        return shown(self.values[state], str)

    def value(self, state: int) -> Any:
        return self.values[state]

    def moves(self, state: int) -> bytes:
        with self._lock:
            if state not in self._moves:
                self._expand(state)
        return self._moves[state]

    def new_states(self) -> NewStates:
        with self._lock:  # A user's search expands states on a thread of its own.
            return self._new_states()

    def _new_states(self) -> NewStates:
        labelled, expanded = self._sent
        self._sent = len(self.values), len(self.expanded)
        fresh = range(labelled, len(self.values))
        return NewStates(
            list(map(self.label, fresh)),
            [state for state in fresh if state in self.goals],
            [(state, self._moves[state]) for state in self.expanded[expanded:]],
        )

    def _expand(self, state: int) -> None:
        if len(self.expanded) % 1024 == 1023:
            check_process_memory()
        value, count = self.values[state], len(self.values)
        try:
            found = _checked(self._successors(value))
            if state == 0:
                typical = max((cost for _, cost in found), default=0) or 1
                self.unit = BASE_UNIT * 10 ** min(30, max(0, 6 - math.floor(math.log10(typical))))
            rows = [ROW.pack(self._number(there), self._units(cost)) for there, cost in found]
        except BaseException as error:
            # Undo a failed expansion, so that a new process can number the states alike.
            for forgotten in self.values[count:]:
                self.goals.discard(self.numbers.pop(forgotten, -1))
            del self.values[count:]
            raise in_call(error, self._successors, (value,), value)  # noqa: B904
        self._moves[state] = b"".join(rows)
        self.expanded.append(state)

    def _number(self, value: Any) -> int:
        state = self.numbers.setdefault(value, len(self.values))
        if state == len(self.values):
            self.values.append(value)
            try:
                if self._is_goal(value):
                    self.goals.add(state)
            except BaseException as error:
                raise in_call(error, self._is_goal, (value,), value)  # noqa: B904
        return state

    def _units(self, cost: float) -> int:
        units = cost * self.unit
        if cost and not LEAST_COST <= units <= MOST_COST:
            raise BadAnswer(
                Text(
                    "A cost of {cost} is outside the range that can be added up exactly here: "
                    "from {least} to {most}.",
                    cost=Digits(f"{cost:g}"),
                    least=Digits(f"{LEAST_COST / self.unit:.2g}"),
                    most=Digits(f"{MOST_COST / self.unit:.2g}"),
                )
            )
        return int(cost) * self.unit if cost.is_integer() else round(units)


def _checked(answer: Any) -> list[tuple[Any, float]]:
    if answer is None:
        raise BadAnswer(Text("successors gave None. It must yield or return pairs: state, cost."))
    moves = answer.items() if isinstance(answer, dict) else answer
    found = []
    try:
        for move in itertools.islice(moves, MOST_MOVES + 1):
            found.append(_checked_move(move))
    except BadAnswer as error:
        # A generator is still paused at the line that yielded.
        vars(error)["line"] = getattr(getattr(moves, "gi_frame", None), "f_lineno", None)
        raise
    if len(found) > MOST_MOVES:
        raise BadAnswer(Text("A state may have at most {most:,} successors.", most=MOST_MOVES))
    return found


def _checked_move(move: Any) -> tuple[Any, float]:
    if not (isinstance(move, tuple | list) and len(move) == 2):
        raise BadAnswer(
            Text("successors gave {move}, which is not a pair: state, cost.", move=shown(move))
        )
    value, cost = move
    try:
        hash(value)
    except TypeError:
        raise BadAnswer(_unhashable(value)) from None
    try:
        if cost >= 0 and math.isfinite(cost):
            return value, float(cost)
    except (TypeError, ValueError, ArithmeticError):
        pass
    raise BadAnswer(
        Text(
            "The move to {state} costs {cost}, but a cost must be a finite number, 0 or more.",
            state=shown(value),
            cost=shown(cost),
        )
    )


def _unhashable(value: Any) -> Text:
    return Text(
        "{state} cannot be a state, since it is not hashable. "
        "Use a tuple for a list, and a frozenset for a set.",
        state=shown(value),
    )
