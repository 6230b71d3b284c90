"""A route that passes a cell twice keeps to the right, so that its two ways can be told apart."""

from collections import Counter
from typing import Any

import numpy as np

from explorer.compiled.arrays import Ints

LANE, CORNER = 0.17, 0.26
"""In cells: from the middle to the first lane, and from a cell's centre to where a turn begins."""


def passes_twice(cells: Ints) -> bool:
    return len(np.unique(cells)) < len(cells)


def lanes(x: Ints, y: Ints) -> Any:
    """A row for each move, with its two ends as complex numbers. Joined up, they are the route."""
    points = x + 1j * y
    here, there, made = points[:-1], points[1:], Counter[tuple[complex, complex]]()
    earlier = []
    for move in zip(here.tolist(), there.tolist(), strict=True):
        earlier.append(made[move])
        made[move] += 1
    way = (there - here) / abs(there - here)
    aside = 1j * way * LANE * (1 + 1.2 * np.minimum(earlier, 1))
    return np.column_stack([here + aside + CORNER * way, there + aside - CORNER * way])
