"""What a condition of Run until is made of."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.errors import InputError
from explorer.text import Text


class Condition(NamedTuple):
    title: Text
    find: Callable[[Any, Any, int], int | None]
    """Given a run, what `read` gave and a step: the next step at which it comes true."""
    read: Callable[[Any, Any], Any] = lambda run, typed: None
    """Given a run and what the user typed. It is quick, and may raise InputError."""
    hint: Callable[[Any], Text] | None = None
    """What to type for a run. None if there is nothing to type."""


def of_number(title: Text, find: Callable[[Any, float, int], int | None]) -> Condition:
    return Condition(title, find, read_number, lambda run: Text("A number"))


def read_number(run: object, typed: Any) -> float:
    try:
        if math.isfinite(number := float(typed)):
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(Text("“{text}” is not a number.", text=str(typed or "")[:40]))


def is_blank(typed: Any) -> bool:
    return typed is None or (isinstance(typed, str) and not typed.strip())


def such_as(example: str) -> Text:
    return Text("Such as {state}", state=example)


def onsets(holds: Bools) -> Ints:
    return np.flatnonzero(holds & ~np.append(False, holds[:-1])[: len(holds)])


def first_after(steps: Ints, after: int) -> int | None:
    later = steps[steps > after]
    return int(later.min()) if len(later) else None
