"""Finds the next step of a run, a game search or a walk at which a condition comes true."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from explorer.analysis.breakpoints import games, routes, walks
from explorer.analysis.breakpoints.condition import Condition
from explorer.domains.world.walk import Ending, Walk
from explorer.games.record import GameRecord
from explorer.search.choices import check_choice
from explorer.search.run import Outcome, Run
from explorer.text import Text

AnyRun = Run | GameRecord | Walk


class Stop(NamedTuple):
    step: int | None
    """None if the condition does not come true after the step asked about."""
    text: Text


def conditions_of(run: AnyRun) -> Mapping[str, Condition]:
    if isinstance(run, GameRecord):
        return games.CONDITIONS
    return walks.CONDITIONS if isinstance(run, Walk) else routes.CONDITIONS


def run_until(run: AnyRun, condition: str, value: Any = None, after: int = -1) -> Stop:
    """`value` is a number, or a state or a node as a user types it, or None for any."""
    check_choice("condition", condition, conditions := conditions_of(run))
    asked = conditions[condition]
    value = asked.read(run, value)
    if (step := asked.find(run, value, after)) is not None:
        return Stop(step, Text("That happens at step {step:,}.", step=step))
    if (first := asked.find(run, value, -1)) is not None:
        text = Text("That happens at step {step:,}, but not after this step.", step=first)
    elif not isinstance(run, GameRecord) and run.outcome in (Outcome.RUNNING, Ending.RUNNING):
        text = Text("That has not happened so far. The search is not over.")
    elif not isinstance(run, Walk) and run.truncated:
        text = Text("That does not happen in the {steps:,} steps on record.", steps=run.steps)
    else:
        text = Text("That never happens in this run.")
    return Stop(None, text)


def run_until_typed(run: AnyRun, typed: str) -> Stop:
    """For `CONDITION` or `CONDITION=VALUE`."""
    condition, _, value = typed.partition("=")
    return run_until(run, condition.strip(), value)
