"""Seeded asteroids. Each drifts in a straight line, over any wall, and wraps round the edges.

Where they are depends on the tick alone, so every character meets the same ones.
"""

import math
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Floats
from explorer.domains.grid.problem import Grid

RADII = 0.5, 1.15
"""In cells. They grow with the map, once its shorter side is over SCALED."""
SCALED = 64
SPEEDS = 0.15, 0.5
"""In cells a tick, so that the character can outrun any asteroid."""
CLEARANCE = 0.4
"""An asteroid covers the cells whose centres are at most this far from its edge."""
ARROW_TICKS = 5
"""In a figure, an asteroid's arrow is its drift in so many ticks."""


class Asteroids(NamedTuple):
    origins: Floats
    """A row of x and y for each. The centre of the top left cell is (0, 0)."""
    velocities: Floats
    radii: Floats
    size: tuple[int, int]
    """The map's width and height."""

    def centres(self, tick: float) -> Floats:
        margin = self.radii[:, None] + 1  # An asteroid is out of sight before it wraps.
        places = self.origins + self.velocities * tick + margin
        return np.asarray(places % (np.array(self.size) - 1 + 2 * margin) - margin)

    def covered(self, tick: int) -> Bools:
        """By [y, x]."""
        (width, height), centres = self.size, self.centres(tick)
        reach = math.ceil(self.radii.max(initial=0) + CLEARANCE)
        near = np.rint(centres).astype(np.int64)[:, :, None] + np.arange(-reach, reach + 1)
        squares = (near - centres[:, :, None]) ** 2
        squares[(near < 0) | (near >= np.array(self.size)[:, None])] = math.inf
        limits = (self.radii[:, None, None] + CLEARANCE) ** 2
        which, row, column = np.nonzero(squares[:, 1, :, None] + squares[:, 0, None, :] <= limits)
        found = np.zeros((height, width), np.bool_)
        found[near[which, 1, row], near[which, 0, column]] = True
        return found


def scatter(grid: Grid, count: int, seed: int) -> Asteroids:
    """None is on the start at first. A greater count adds asteroids, and moves none."""
    size, random = (grid.width, grid.height), np.random.default_rng(seed)
    kept = np.empty((0, 5))
    while len(kept) < count:
        draws = random.random((64, 6))
        radii = np.interp(draws[:, 0], (0, 1), RADII) * max(1, min(size) / SCALED)
        origins = draws[:, 1:3] * (np.array(size) + 1 + 2 * radii[:, None]) - radii[:, None] - 1
        # No sine or cosine, whose last digit differs from one system to another.
        ways = draws[:, 3:5] - 0.5
        speeds = np.interp(draws[:, 5], (0, 1), SPEEDS) / np.sqrt((ways**2).sum(axis=1))
        drawn = Asteroids(origins, ways * speeds[:, None], radii, size)
        away = [((drawn.centres(tick) - grid.start) ** 2).sum(axis=1) for tick in (0, 1)]
        clear = np.minimum(*away) > (radii + CLEARANCE) ** 2
        kept = np.vstack([kept, np.column_stack(drawn[:3])[clear]])
    return Asteroids(kept[:count, :2], kept[:count, 2:4], kept[:count, 4], size)
