"""Chooses a place for each label of a drawing, so that no two overlap.

Points are complex numbers. A box is its centre and its `half`, the step from there to a corner.
"""

import functools
import operator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.compiled.arrays import Floats, Ints

Points = NDArray[Any]
NOWHERE = complex(np.nan, np.nan)
GOOD_ENOUGH = 6
"""A label that is this near to its lowest price looks no further."""
MOST_MOVED = 2
"""How many labels may be moved to make room for another."""


class Obstacles(NamedTuple):
    """Line segments with a thickness. One of no length is a disc."""

    begins: Points
    ends: Points
    radii: Floats
    owners: Ints

    def only(self, chosen: NDArray[np.bool_]) -> "Obstacles":
        return Obstacles._make(column[chosen] for column in self)

    def gaps(
        self, centres: Points, halves: Points, reach: float, own: Ints | None = None
    ) -> Floats:
        """How far each box is from the nearest obstacle, up to `reach`; 0 or less if it touches.

        A row of `centres` has one of `halves`, and passes over the obstacles of one of `own`.
        A gap to the end of a slanting segment may be too low, but is never too high.
        """
        middles, spans = (self.begins + self.ends) / 2, (self.ends - self.begins) / 2
        normals = 1j * spans / np.maximum(abs(spans), 1e-9)
        xs, ys, widths, heights = _parts(centres, halves)
        x, y, across, down, normal_x, normal_y = _parts(middles, spans, normals)
        across, down, radii = abs(across), abs(down), self.radii.astype(np.float32)
        near = np.ones((1, 1), np.bool_) if own is None else own[:, None] != self.owners
        for places, size, middle, extent in (xs, widths, x, across), (ys, heights, y, down):
            low, high = places.min(axis=1) - size - reach, places.max(axis=1) + size + reach
            near = near & (low[:, None] < middle + extent + radii)
            near &= high[:, None] > middle - extent - radii
        rows, columns = np.nonzero(near)
        gaps = np.full(centres.shape, float(reach))
        if len(rows):
            box, line = rows[:, None], columns[:, None]
            dx, dy, width, height = (
                xs[rows] - x[line],
                ys[rows] - y[line],
                widths[box],
                heights[box],
            )
            aside = abs(dx * normal_x[line] + dy * normal_y[line])
            aside -= width * abs(normal_x[line]) + height * abs(normal_y[line])
            dx = np.maximum(abs(dx) - (width + across[line]), 0)
            dy = np.maximum(abs(dy) - (height + down[line]), 0)
            each = np.maximum(np.sqrt(dx * dx + dy * dy), aside) - radii[line]
            firsts = np.flatnonzero(np.diff(rows, prepend=-1))
            gaps[rows[firsts]] = np.minimum(np.minimum.reduceat(each, firsts), reach)
        return gaps


def _parts(*arrays: Points) -> list[Any]:
    return [part.astype(np.float32) for points in arrays for part in (points.real, points.imag)]


def depth(half: Points, way: Points) -> Any:
    """How far a box reaches from its centre in a direction of length 1."""
    return half.real * abs(way.real) + half.imag * abs(way.imag)


def choose(
    labels: Ints, centres: Points, halves: Points, prices: Floats, omissions: Floats, passes: int
) -> list[int | None]:
    """For each label, the index of its place, or None to leave it out at its price in `omissions`.

    `labels` says whose each place is. A place is a row of boxes, which may end in NOWHERE.
    The labels that are dearest to leave out choose first. Then, in each pass, a label takes a
    cheaper place if moving those in its way lowers the total price.
    """
    count = len(omissions)
    nowhere = np.full((count, centres.shape[1]), NOWHERE)
    labels, prices = np.append(labels, np.arange(count)), np.append(prices, omissions)
    order = np.lexsort((prices.round(2), labels))
    centres, halves = (np.concatenate([points, nowhere])[order] for points in (centres, halves))
    placement = _Placement(labels[order], centres, halves, prices[order])
    placement.fill(np.argsort(-omissions, kind="stable").tolist())
    for _ in range(passes):
        if not sum(map(placement.improve, range(count))):
            break
    places = order[placement.chosen].tolist()
    return [place if place < len(order) - count else None for place in places]


class _Placement:
    """Places are sorted by label and then by price. A set of places is the bits of an integer."""

    def __init__(self, labels: Ints, centres: Points, halves: Points, prices: Floats) -> None:
        low, high = (centres - halves).T, (centres + halves).T
        self._sides = np.array([low.real, low.imag, -high.real, -high.imag], np.float32, order="C")
        self._limits = -self._sides[[2, 3, 0, 1]].T[..., None, None]
        self._counts: list[int] = np.isfinite(centres).sum(axis=1).tolist()
        self._prices: list[float] = prices.tolist()
        self._firsts: list[int] = np.unique(labels, return_index=True)[1].tolist()
        self._overlaps: dict[int, int] = {}
        self.chosen = list(self._firsts)

    def fill(self, labels: list[int]) -> None:
        blocked = 0
        for label in labels:
            self.chosen[label] = self._cheapest(label, blocked)
            blocked |= self._overlapping(self.chosen[label])

    def improve(self, label: int) -> bool:
        prices, chosen = self._prices, self.chosen
        if prices[chosen[label]] - prices[self._firsts[label]] < GOOD_ENOUGH:
            return False
        others = {o: self._overlapping(place) for o, place in enumerate(chosen) if o != label}
        for place in range(self._firsts[label], chosen[label]):
            in_way = [other for other, places in others.items() if places >> place & 1]
            if len(in_way) > MOST_MOVED:
                continue
            staying = (places for other, places in others.items() if other not in in_way)
            blocked = functools.reduce(operator.or_, staying, self._overlapping(place))
            gain, moves = prices[chosen[label]] - prices[place], {label: place}
            for other in in_way:
                moves[other] = self._cheapest(other, blocked)
                gain += prices[chosen[other]] - prices[moves[other]]
                blocked |= self._overlapping(moves[other])
            if gain > 0.01:
                for each, place in moves.items():
                    chosen[each] = place
                return True
        return False

    def _cheapest(self, label: int, blocked: int) -> int:
        free = ~blocked >> self._firsts[label]
        return self._firsts[label] + (free & -free).bit_length() - 1

    def _overlapping(self, place: int) -> int:
        if place not in self._overlaps:
            meets = (self._sides < self._limits[place, : self._counts[place]]).all(axis=1)
            bits = np.packbits(np.any(meets, axis=(0, 1)), bitorder="little")
            self._overlaps[place] = int.from_bytes(bits.tobytes(), "little")
        return self._overlaps[place]
