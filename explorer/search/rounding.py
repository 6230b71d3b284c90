"""The one rule by which two costs are compared."""

from typing import Any

import numpy as np

from explorer.compiled import inline
from explorer.search.problem import INFINITY, Problem


@inline
def exceeds(weight: float, h: Any, cost: Any, unit: float) -> Any:
    """Whether w·h > cost on paper, for numbers or arrays, in a problem's units.

    Costs such as √2 were rounded to a unit at each move, so a few units and a billionth of the
    cost are ignored; but never so much as would show in a written cost.
    """
    unseen = np.minimum(cost * 1e-4, unit * 4e-4)
    rounding = np.minimum(16 + cost * 1e-9, unseen) + cost * 4e-16
    return (cost < INFINITY) & (weight * h - cost > rounding)


@inline
def above(cost: int, other: int, unit: float) -> bool:
    """Whether cost > other, for the loops. A unit of 0 says that nothing was rounded."""
    if not unit or cost <= other or other < 0 or cost >= INFINITY:
        return cost > other
    return bool(exceeds(1.0, cost, other, unit))


def costs_more(problem: Problem, cost: Any, other: Any) -> Any:
    """Whether cost > other on paper. It is a bool for two ints, and else an array."""
    found = exceeds(1, cost, other, float(problem.unit))
    return found if np.ndim(found) else bool(found)
