"""A user's function as the h of a compiled loop."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled import compilable
from explorer.compiled.callbacks import Callback, call_back, callback
from explorer.domains.python.faults import BadAnswer, Function, in_call, shown
from explorer.search.problem import INFINITY, Heuristic, Host, Problem
from explorer.text import Text

HUGE = INFINITY // 2


@compilable
class CallbackHeuristic(NamedTuple):
    function: Callback

    def estimate(self, state: int) -> int:
        return call_back(self.function, state, 0)


@dataclass(frozen=True, eq=False)
class PythonHeuristic:
    """h(state, goal) for a built-in domain. It is here as a function, or else in a host."""

    name: str
    """The path of its file, or the name of a function that a script gave."""
    function: Function | None = None
    host: Host | None = None

    @property
    def title(self) -> Text:
        return Text("{name}", name=Path(self.name).name)

    def build(self, problem: Problem, backward: bool) -> Heuristic:
        assert self.function is not None
        ends = [problem.start_state] if backward else problem.goal_states
        values = problem.values(np.array(ends, np.int64))
        return callback_heuristic(self.function, problem, values, backward)


def callback_heuristic(
    h: Function, problem: Problem, ends: Sequence[Any] = (), backward: bool = False
) -> CallbackHeuristic:
    """The least h(state, end) over the ends; backwards h(end, state); with no ends, h(state)."""
    value_of, unit = problem.value_reader(), problem.unit
    usual, only = len(ends) == 1 and not backward, next(iter(ends), None)
    most = HUGE // unit

    def checked_call(value: Any, *arguments: Any) -> int:
        try:
            return _in_units(h(*arguments), unit)
        except BaseException as error:
            raise in_call(error, h, arguments, value)  # noqa: B904

    def estimate(state: int, _: int) -> int:
        value = None
        try:
            value = value_of(state)
            if usual:
                # This runs for every node, so the commonest answers are settled on the spot.
                answer = h(value, only)
                if type(answer) is int and 0 <= answer < most:
                    return answer * unit
                return _in_units(answer, unit)
            if not ends:
                return checked_call(value, value)
            pairs = ((end, value) if backward else (value, end) for end in ends)
            return min(checked_call(value, *pair) for pair in pairs)
        except BaseException as error:
            raise in_call(error, h, (value, only), value)  # noqa: B904

    return CallbackHeuristic(callback(estimate))


def _in_units(answer: Any, unit: int) -> int:
    try:
        if answer >= 0:
            # Rounded down; but the quarter keeps what is exact on paper from falling a unit short.
            units = float(answer) * unit + 0.25
            return int(units) if units < HUGE else INFINITY if answer == math.inf else HUGE
    except OverflowError:
        return HUGE
    except (TypeError, ValueError, ArithmeticError):
        pass
    raise BadAnswer(Text("h is {answer}, but must be a number, 0 or more.", answer=shown(answer)))


def no_estimate(state: object) -> int:
    return 0
