"""The conditions at which a search for a route can be stopped."""

from typing import Any

import numpy as np

from explorer.analysis.breakpoints.condition import (
    Condition,
    first_after,
    is_blank,
    of_number,
    onsets,
    such_as,
)
from explorer.errors import InputError
from explorer.search.run import Run
from explorer.search.structures.record import REOPENED
from explorer.text import Text


def _state(run: Run, typed: Any) -> int:
    if is_blank(typed):
        raise InputError(Text("Name a state."))
    return run.problem.state_of(typed)


def _example(run: Run) -> Text:
    return such_as(run.label(0)) if len(run.record.state) else Text("Name a state.")


def _taken(run: Run, state: int, after: int) -> int | None:
    return first_after(np.flatnonzero(run.taken_states == state), after)


def _generated(run: Run, state: int, after: int) -> int | None:
    """A successor that is skipped has been generated too."""
    added = first_after(run.record.entered[run.record.state == state], after)
    steps = np.sort(run.algorithm.steps_that_may_skip(run, state))
    for step in steps[(steps > after) & (steps < (run.steps + 1 if added is None else added))]:
        if any(each.state == state for each in run.algorithm.successors(run, int(step))):
            return int(step)
    return added


def _reopened(run: Run, state: int | None, after: int) -> int | None:
    nodes = np.flatnonzero(run.record.marks & REOPENED)
    nodes = nodes if state is None else nodes[run.record.state[nodes] == state]
    return first_after(run.record.entered[nodes], after)


def _f_passes(run: Run, value: float, after: int) -> int | None:
    """A step takes a higher f, and the step before did not."""
    # Sums of floats that are equal on paper differ in their last digits.
    above = run.taken_f(1, run.steps + 1) > value + 1e-9 * abs(value)
    return first_after(onsets(above) + 1, after)


def _frontier(run: Run, size: float, after: int) -> int | None:
    record = run.record
    if run.algorithm.has_frontier:
        return first_after(onsets(record.held >= size), after)
    return first_after(onsets(record.depth[record.taken[1:]] + 1 >= size) + 1, after)


CONDITIONS = {
    "taken": Condition(Text("A state is taken"), _taken, _state, _example),
    "generated": Condition(Text("A state is generated"), _generated, _state, _example),
    "reopened": Condition(
        Text("A state is reopened"),
        _reopened,
        lambda run, typed: None if is_blank(typed) else _state(run, typed),
        lambda run: Text("Leave this empty for any state"),
    ),
    "f": of_number(Text("f passes a value"), _f_passes),
    "frontier": of_number(Text("The frontier reaches a size"), _frontier),
}
