"""Chooses the whole units in which a graph's costs are added."""

import math

import numpy as np

from explorer.compiled.arrays import Floats, Int64s
from explorer.errors import InputError
from explorer.text import Digits, Text

MOST_UNITS = 2.0**59
"""The most that a route may cost, in units."""
WANTED_UNITS = 1e11
"""The units wanted in the costliest edge, so that estimates and weights round harmlessly."""
MAX_COST = 1e15


def to_units(values: Floats, longest_route: int) -> tuple[Int64s, int]:
    """Return the values as whole numbers, and the unit. Decimals stay exact: 0.1 + 0.2 = 0.3."""
    positive = values[values > 0]
    if not len(positive):
        return np.zeros(len(values), np.int64), int(WANTED_UNITS)
    largest = float(positive.max())
    total = min(float(positive.sum()), largest * max(1, longest_route))
    most = min(math.floor(math.log10(MOST_UNITS) - math.log10(total)), 300)
    wanted = min(most, max(0, math.ceil(math.log10(WANTED_UNITS) - math.log10(largest))))
    for decimals in range(min(most, wanted + 4) + 1):
        # A sample turns most candidates down without a pass over millions of edges.
        if _exact(positive[:64], decimals) and _exact(positive, decimals):
            extra = max(0, wanted - decimals)
            whole = np.rint(values * 10.0**decimals).astype(np.int64)
            return whole * 10**extra, 10 ** (decimals + extra)
    smallest = float(positive.min())
    decimals = min(most, max(wanted, math.ceil(9 - math.log10(smallest))))
    if decimals < 0 or not _rounds_harmlessly(positive * 10.0**decimals):
        raise InputError(
            Text(
                "The costs run from {least} to {most}, too wide a range to add up exactly.",
                least=Digits(f"{smallest:g}"),
                most=Digits(f"{largest:g}"),
            )
        )
    return np.rint(values * 10.0**decimals).astype(np.int64), 10**decimals


def are_short(values: Floats) -> bool:
    """Whether the finite values have at most nine decimals."""
    return _exact(values[np.isfinite(values)], 9)


def _exact(values: Floats, decimals: int) -> bool:
    scaled = values * 10.0**decimals
    return bool((abs(scaled - np.rint(scaled)) <= scaled * 1e-15).all())


def _rounds_harmlessly(scaled: Floats) -> bool:
    """Among millions of measured costs a few are always tiny. Those alone may lose their digits."""
    lost = np.count_nonzero(abs(scaled - np.rint(scaled)) > scaled * 1e-6)
    return not lost or bool(lost * 1000 < len(scaled) and np.median(scaled) >= 1e6)
