"""What a plot shows, and how it is cut down to what a screen can hold."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from explorer.compiled.arrays import Floats, Ints

Range = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Series:
    title: str
    """For the legend, which leaves out a series with none."""
    x: Any
    """Rising, except for points. None stands for 0, 1, 2…"""
    y: Any
    """Values that are not finite are left out."""
    colour: str | int = "accent"
    """The name of one of the theme's, or the number of a lane."""
    kind: Literal["line", "thin", "dashes", "points", "joined", "bars"] = "line"
    """`joined` is points on a line."""
    _outlines: dict[int, tuple[Floats, Floats]] = field(default_factory=dict, init=False)

    @cached_property
    def xs(self) -> Floats:
        return np.arange(len(self.y), dtype=float) if self.x is None else np.asarray(self.x, float)

    def outline(self, columns: int) -> tuple[Floats, Floats]:
        """The curve with only the lowest and highest value in each of so many columns."""
        if columns not in self._outlines:
            self._outlines.clear()
            self._outlines[columns] = self._outline(max(2, columns))
        return self._outlines[columns]

    def _outline(self, columns: int) -> tuple[Floats, Floats]:
        y = np.asarray(self.y)
        if len(y) <= 2 * columns:
            return self.xs, y.astype(float)
        if self.x is None:
            firsts = np.linspace(0, len(y) - 1, columns).astype(np.int64)
            x = firsts.astype(float)
        else:
            edges = np.linspace(self.xs[0], self.xs[-1], columns)
            firsts = np.unique(self.xs.searchsorted(edges))
            x = self.xs[firsts]
        low, high = np.fmin.reduceat(y, firsts), np.fmax.reduceat(y, firsts)
        rising = y[firsts] <= y[np.append(firsts[1:], len(y)) - 1]
        pairs = np.where(rising, low, high), np.where(rising, high, low)
        return np.repeat(x, 2), np.column_stack(pairs).ravel().astype(float)


@dataclass(frozen=True, eq=False)
class Chart:
    series: Sequence[Series] = ()
    x_title: str = ""
    y_title: str = ""
    title: str = ""
    log_y: bool = False
    from_zero: bool = True
    """Whether a linear y axis includes 0."""
    x_labels: Sequence[str] = ()
    """Names for x = 0, 1, 2…, in place of numbers."""
    dividers: Sequence[float] = ()
    """The x of each faint vertical line."""
    empty: str = ""
    """What to say when there is nothing to draw."""


def distinct_spots(x: Floats, y: Floats, grain: float) -> Ints:
    """The index of one point in each square of side `grain` that holds any."""
    if not len(x):
        return np.empty(0, np.int64)
    across, down = (((v - v.min()) / grain).astype(np.int64) for v in (x, y))
    owners = np.full((across.max() + 1, down.max() + 1), -1)
    owners[across, down] = np.arange(len(x))
    return np.sort(owners[owners >= 0])


def span(arrays: Sequence[Floats], margin: float, with_zero: bool = False) -> Range:
    """A range that holds every value, with a share of its length as a margin."""
    low = min((float(a.min()) for a in arrays if len(a)), default=0.0)
    high = max((float(a.max()) for a in arrays if len(a)), default=1.0)
    if with_zero:
        low, high = min(low, 0.0), max(high, 0.0)
    extra = (high - low) * margin if high > low else max(1.0, abs(high) * 1e-6)
    return low if with_zero and low == 0 else low - extra, high + extra
