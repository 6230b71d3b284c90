"""Finds the next step of a run at which a condition comes true."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.errors import InputError
from explorer.search.choices import check_choice
from explorer.search.run import Outcome, Run
from explorer.search.structures.record import REOPENED
from explorer.text import Text

CONDITIONS = {
    "taken": Text("A state is taken"),
    "generated": Text("A state is generated"),
    "reopened": Text("A state is reopened"),
    "f": Text("f passes a value"),
    "frontier": Text("The frontier reaches a size"),
}
OF_NUMBERS = "f", "frontier"


class Stop(NamedTuple):
    step: int | None
    """None if the condition does not come true after the step asked about."""
    text: Text


def run_until(run: Run, condition: str, value: Any = None, after: int = -1) -> Stop:
    """`value` is a number, or a state as a user types it. For `reopened`, None means any state.

    f passes a value when a step takes a higher f, and the step before did not.
    """
    check_choice("condition", condition, CONDITIONS)
    find = _finder(run, condition, value)
    if (step := find(after)) is not None:
        return Stop(step, Text("That happens at step {step:,}.", step=step))
    if (first := find(-1)) is not None:
        text = Text("That happens at step {step:,}, but not after this step.", step=first)
    elif run.outcome is Outcome.RUNNING:
        text = Text("That has not happened so far. The search is not over.")
    elif run.truncated:
        text = Text("That does not happen in the {steps:,} steps on record.", steps=run.steps)
    else:
        text = Text("That never happens in this run.")
    return Stop(None, text)


def read_value(run: Run, condition: str, value: Any) -> float | None:
    """The number, or the state's number. Raises InputError if it is neither."""
    if condition not in OF_NUMBERS:
        blank = value is None or (isinstance(value, str) and not value.strip())
        if blank and condition != "reopened":
            raise InputError(Text("Name a state."))
        return None if blank else run.problem.state_of(value)
    try:
        if math.isfinite(number := float(value)):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(Text("“{text}” is not a number.", text=str(value or "")[:40]))


def _finder(run: Run, condition: str, typed: Any) -> Callable[[int], int | None]:
    record, value = run.record, read_value(run, condition, typed)
    if value is None or condition == "reopened":
        nodes = np.flatnonzero(record.marks & REOPENED)
        steps = record.entered[nodes if value is None else nodes[record.state[nodes] == value]]
    elif condition == "generated":
        return lambda after: _generated(run, int(value), after)
    elif condition == "taken":
        steps = np.flatnonzero(run.taken_states == value)
    elif condition == "f":
        # Sums of floats that are equal on paper differ in their last digits.
        steps = _onsets(run.taken_f(1, run.steps + 1) > value + 1e-9 * abs(value)) + 1
    elif run.algorithm.has_frontier:
        steps = _onsets(record.held >= value)
    else:  # It holds only its path.
        steps = _onsets(record.depth[record.taken[1:]] + 1 >= value) + 1
    return lambda after: _next(steps, after)


def _generated(run: Run, state: int, after: int) -> int | None:
    """A successor that is skipped has been generated too."""
    added = _next(run.record.entered[run.record.state == state], after)
    steps = np.sort(run.algorithm.steps_that_may_skip(run, state))
    for step in steps[(steps > after) & (steps < (run.steps + 1 if added is None else added))]:
        if any(each.state == state for each in run.algorithm.successors(run, int(step))):
            return int(step)
    return added


def _onsets(holds: Bools) -> Ints:
    return np.flatnonzero(holds & ~np.append(False, holds[:-1])[: len(holds)])


def _next(steps: Ints, after: int) -> int | None:
    later = steps[steps > after]
    return int(later[0]) if len(later) else None
