"""The places where a graph's labels could go, each with a price for how ill it would read."""

import cmath
import itertools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Ints
from explorer.layout.labels import Obstacles, Points, depth
from ui.domains.graph.geometry import GraphGeometry

COVERING = 400
"""The price of lying over another edge. Lying over a node or the route is never allowed."""
CROSSING = 150
"""The price of a leader that crosses an edge."""
KEPT = 8
"""How many of the cheapest places are tried for each form of a label."""
_SIDES = -1j, 1j, 1, -1
_CORNERS = [cmath.rect(1, math.radians(a + b)) for b in (45, 20, 70) for a in (-90, 180, 0, 90)]
WAYS, SHIFTS = np.array(
    [(way, way) for way in _SIDES]
    + [(way, complex(np.sign(way.real), np.sign(way.imag))) for way in _CORNERS]
    + [(way, way * (1 + 1j * slide)) for slide in (-0.5, 0.5, -1, 1) for way in _SIDES]
).T
"""Where a box touches a ring around a node, and in its own halves where its centre then is."""
SHARES = np.array([0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.17, 0.83])
"""Places along an edge."""


class Places(NamedTuple):
    """A row for each box that is to be placed, and a column for each place."""

    centres: Points
    prices: Floats
    anchors: Points
    """The point of the node's rim or of the edge that the box belongs to."""
    touches: Points
    """Where a leader from there ends."""
    shifts: Points
    """Which way the box lies from there."""


class LabelPlaces:
    def __init__(
        self,
        geometry: GraphGeometry,
        ends: Collection[int],
        routes: Collection[tuple[int, int]],
        careful: bool,
    ) -> None:
        """`routes` are the pairs of states, the lower first, that a route ever joins."""
        self._geometry, self._careful, strokes = geometry, careful, geometry.strokes
        self._rim, self._side = geometry.radius * 1.2 + 2, geometry.width * 1.5
        discs = [(geometry.places[state], self._rim - 1, state) for state in geometry.names]
        badges = (geometry.badge(state) for state in ends if state in geometry.names)
        discs += [(centre, 1.2 * size, -1) for centre, size in badges if geometry.named_inside]
        self._nodes = _obstacles([(centre, centre, *rest) for centre, *rest in discs])
        lines = []
        for index, stroke in enumerate(strokes):
            points = stroke.points[:: 2 if len(stroke.points) > 2 else 1].tolist()
            lines += [(a, b, self._side, index) for a, b in itertools.pairwise(points)]
            if careful and not stroke.two_way:
                barb, back = geometry.barb(3), points[-2] - points[-1]
                base = points[-1] + back / (abs(back) or 1) * barb * 0.75
                lines.append((base, base, 0.4 * barb, index))
        self._edges = _obstacles(lines)
        pairs = ((min(s.tail, s.head), max(s.tail, s.head)) for s in strokes)
        on_route = np.array([pair in routes for pair in pairs], np.bool_)
        self._routes = self._edges.only(on_route[self._edges.owners])

    def around(self, states: Ints, halves: Points, leaders: Floats) -> Places:
        """Places for boxes around nodes, each at the end of a line as long as its leader."""
        geometry, count = self._geometry, len(WAYS) if self._careful else 8
        ways, shifts, em = WAYS[:count], SHIFTS[:count], geometry.type
        nodes = np.array([geometry.places[state] for state in states.tolist()], complex)[:, None]
        touches = nodes + ways * (self._rim + leaders[:, None])
        centres = touches + np.outer(halves.real, shifts.real)
        centres += 1j * np.outer(halves.imag, shifts.imag)
        to_edge = self._edges.gaps(centres, halves, 0.3 * em)
        to_node = self._nodes.gaps(centres, halves, em, states)
        prices = np.arange(count) * 0.15 + _crowding(to_edge, 0.3 * em) * 4
        prices += (to_edge <= 0) * (COVERING if self._careful else 30)
        # A label that came close to another's node would seem to be that one's.
        prices += _crowding(to_node, em) ** 2 * np.where(leaders > em, 70, 110)[:, None]
        prices[(to_node <= 0) | self._forbidden(centres, halves)] = np.inf
        shifts = np.broadcast_to(shifts, prices.shape)
        places = Places(centres, prices, nodes + ways * geometry.radius, touches, shifts)
        return self._cheapest(places, leaders > 0, 0.45)

    def along(self, strokes: Ints, halves: Points, sides: Floats, leaders: Floats) -> Places:
        """Places for boxes on edges (side 0), or to their left or right (-1 or 1)."""
        geometry, em = self._geometry, self._geometry.type
        shares = SHARES if self._careful else SHARES[:1]
        anchors, ways = (each[strokes] for each in geometry.points_along(shares))
        normals = 1j * ways * sides[:, None]
        away = depth(halves[:, None], normals) + self._side + 0.5 + leaders[:, None]
        centres = anchors + normals * away
        to_other = self._edges.gaps(centres, halves, 0.7 * em, strokes)
        to_node = self._nodes.gaps(centres, halves, 0.4 * em)
        prices = abs(shares - 0.5) * 40 + 0.3 * (normals.imag > 0.01)
        prices += _crowding(to_node, 0.4 * em) * 4 + (to_other <= 0) * COVERING
        beside = ((sides != 0) & (leaders == 0))[:, None]
        prices += _crowding(to_other, 0.7 * em) * np.where(leaders[:, None], 6, 30)
        # With no leader, a cost between two edges could be either's.
        doubtful = beside & (to_other < max(3, 0.3 * em))
        prices[doubtful | (to_node <= 0) | self._forbidden(centres, halves)] = np.inf
        back, half = anchors - centres, halves[:, None]
        touches = centres + back.real.clip(-half.real, half.real)
        touches += 1j * back.imag.clip(-half.imag, half.imag)
        places = Places(centres, prices, anchors, touches, normals)
        return self._cheapest(places, leaders > 0, 0, strokes)

    def _cheapest(self, places: Places, led: Bools, free: float, own: Ints | None = None) -> Places:
        """The best few of each row. Leaders pay for what they cross beyond a `free` share."""
        best = np.argsort(places.prices.round(2), axis=1, kind="stable")
        spots = np.arange(len(best))[:, None], best[:, : KEPT if self._careful else 4]
        places = Places(*(column[spots] for column in places))
        if led.any():
            begins, spans = places.anchors[led], (places.touches - places.anchors)[led]
            shares = free + (1 - free) * np.array([1, 3, 5]) / 6
            points = np.hstack([begins + spans * share for share in shares])
            sizes = abs(spans[:, 0]) * (0.1 + 0.1j)
            to_edge = self._edges.gaps(points, sizes, 1, None if own is None else own[led])
            prices = CROSSING * (to_edge <= 0) + COVERING * (
                self._nodes.gaps(points, sizes, 1) <= 0
            )
            places.prices[led] += prices.reshape(len(begins), len(shares), -1).max(axis=1)
        return places

    def _forbidden(self, centres: Points, halves: Points) -> Bools:
        rect = self._geometry.rect
        away = centres - complex(*rect.center().toTuple())  # type: ignore[misc]
        outside = abs(away.real) + halves.real[:, None] > rect.width() / 2
        outside |= abs(away.imag) + halves.imag[:, None] > rect.height() / 2
        return np.asarray(outside | (self._routes.gaps(centres, halves, 1) <= 0))


def _crowding(gaps: Floats, enough: float) -> Floats:
    return np.asarray(1 - np.maximum(gaps, 0) / enough)


def _obstacles(rows: Sequence[tuple[complex, ...]]) -> Obstacles:
    begins, ends, radii, owners = np.array(rows, complex).reshape(-1, 4).T
    return Obstacles(begins, ends, radii.real, owners.real.astype(np.int64))
