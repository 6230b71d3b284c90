"""The one rule for how many decimals a run's costs are written with."""

from collections.abc import Iterable

import numpy as np

from explorer.compiled.arrays import Floats

FEWEST, MOST_ROUNDED, MOST_EXACT = 2, 3, 6
SAMPLE = 2000
"""So many of a run's first nodes decide, so that the rule holds still while the run grows."""


def decimals_needed(columns: Iterable[Floats]) -> int:
    """Enough for each column, such as all the values of g.

    Short decimals, as people type them, are written in full. Others, such as √2, get two
    decimals, or three if two different values would then look alike.
    """
    return max(_needed(np.unique(column[np.isfinite(column)])) for column in columns)


def _needed(ordered: Floats) -> int:
    for decimals in range(FEWEST, MOST_EXACT + 1):
        if np.allclose(ordered.round(decimals), ordered, rtol=1e-14, atol=1e-12):
            return decimals
    different = np.diff(ordered) > 1e-7  # Less than that is the engine's own rounding.
    alike = np.diff(ordered.round(FEWEST)) == 0
    return MOST_ROUNDED if (different & alike).any() else FEWEST
