"""A rectangle in a drawing. In a tree, it is measured in columns and levels."""

from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Floats


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, low: Floats, high: Floats) -> Bools:
        across = (high[:, 0] >= self.left) & (low[:, 0] <= self.right)
        return np.asarray(across & (high[:, 1] >= self.top) & (low[:, 1] <= self.bottom))
