"""Where the nodes and edges in sight go, in pixels. Nothing here depends on the step."""

import cmath
import math
import unicodedata
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from explorer.compiled.arrays import Floats, Ints
from explorer.domains.graph.spatial_index import SpatialIndex
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.theme import LEGIBLE, SMALL, Theme

MOST_LINKS = 700
MOST_NODES = 260
NEAR = 22
"""A street map is drawn as a diagram once neighbours are this many pixels apart."""
ALONG = np.linspace(0, 1, 17)


def point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


@dataclass(eq=False)
class Stroke:
    """An edge, from the rim of one node to the rim of the other."""

    edge: int
    tail: int
    head: int
    cost: float
    two_way: bool
    points: Floats
    """As complex numbers. A straight edge has two."""

    def distance(self, pixel: complex) -> float:
        spans = np.diff(self.points)
        shares = ((pixel - self.points[:-1]) / np.where(spans == 0, 1, spans)).real.clip(0, 1)
        return float(abs(self.points[:-1] + shares * spans - pixel).min())


class GraphGeometry:
    def __init__(
        self,
        spatial_index: SpatialIndex,
        transform: ViewTransform,
        rect: QRectF,
        theme: Theme,
        states: Ints,
        links: Ints,
    ) -> None:
        self.spatial_index, self.transform, self.rect, self.states = (
            spatial_index,
            transform,
            rect,
            states,
        )
        self.gap = spatial_index.spacing * transform.scale
        room = max(0.8, min(rect.width() / 730, rect.height() / 430)) ** 0.7 * theme.scale**0.7
        self.type = max(LEGIBLE + 1, min(14 * room, 6 + self.gap * 0.125 * theme.scale**0.5))
        self.least_number = theme.px(SMALL)
        """The least size of f, g and h."""
        network = spatial_index.network
        self.names = {s: network.names[int(network.nodes[s])] for s in states.tolist()}
        self.radius = max(3.0, min(21 * room, self.gap * 0.24))
        short = all(_is_short(name) for name in self.names.values())
        self.named_inside = short and spatial_index.is_diagram and self.radius >= 7
        if not self.named_inside:
            self.radius = max(3.0, min(12 * room, self.gap * 0.17))
        self.width = max(1.2, min(2.2 * room, self.gap / 32))
        ends = np.unique(
            np.concatenate([states, spatial_index.tails[links], spatial_index.heads[links]])
        )
        places = transform.x(spatial_index.points[ends, 0]) + 1j * transform.y(
            spatial_index.points[ends, 1]
        )
        self.places: dict[int, complex] = dict(zip(ends.tolist(), places.tolist(), strict=True))
        self.shown = np.zeros(len(spatial_index.points), np.bool_)
        """By state: whether it is in sight, or at the far end of an edge that is."""
        self.shown[ends] = True
        self.between: dict[tuple[int, int], list[Stroke]] = defaultdict(list)
        self.strokes = self._make_strokes(links)

    def stroke(self, tail: int, head: int, cost: float | None = None) -> Stroke | None:
        """The edge that a move took: the one of that cost, or else the cheapest."""
        strokes = self.between.get((min(tail, head), max(tail, head)), ())
        usable = [stroke for stroke in strokes if stroke.two_way or stroke.tail == tail]
        return min(usable, key=lambda stroke: abs(stroke.cost - (cost or 0)), default=None)

    def barb(self, weight: float) -> float:
        """The length of the head of an arrow that is `weight` times as wide as a plain one."""
        return max(6.0, min(self.gap / 7, 5.5 * self.width)) + 1.1 * (self.width * weight or 1)

    def badge(self, state: int) -> tuple[complex, float]:
        """The centre and radius of a start's or goal's mark: on the rim, or over a small node."""
        place, radius = self.places[state], self.radius
        if self.named_inside:
            strokes = [s for s in self.strokes if state in (s.tail, s.head)]
            tips = np.array([s.points[end] for s in strokes for end in (0, -1)])
            spots = place + radius * 0.8 * np.array([-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j])
            room = abs(spots[:, None] - tips).min(axis=1, initial=0.75 * radius)
            return complex(spots[room.argmax()]), max(4.0, radius * 0.38)
        return place, max(5.0, radius * 0.72)

    def points_along(self, shares: Floats) -> tuple[Floats, Floats]:
        """For each stroke, the points at these shares of its length, and its direction at each."""
        counts = np.array([len(stroke.points) for stroke in self.strokes])
        points = np.concatenate([stroke.points for stroke in self.strokes])
        places = (counts.cumsum() - counts)[:, None] + np.outer(counts - 1, shares)
        pieces = places.astype(np.int64)
        spans = points[pieces + 1] - points[pieces]
        return points[pieces] + spans * (places - pieces), spans / np.maximum(abs(spans), 1e-9)

    def _make_strokes(self, links: Ints) -> list[Stroke]:
        spatial_index, edges = self.spatial_index, self.spatial_index.edges[links]
        columns = edges, spatial_index.tails[links], spatial_index.heads[links]
        values = spatial_index.network.costs[edges], spatial_index.network.two_way[edges]
        rows = zip(*(column.tolist() for column in (*columns, *values)), strict=True)
        strokes = [Stroke(e, tail, head, cost, both, ALONG) for e, tail, head, cost, both in rows]
        for stroke in strokes:
            self.between[min(stroke.tail, stroke.head), max(stroke.tail, stroke.head)].append(
                stroke
            )
        if not spatial_index.is_diagram:
            strokes = [stroke for group in self.between.values() for stroke in _paired(group)]
        for (first, second), group in self.between.items():
            for index, stroke in enumerate(group):
                if abs(self.places[first] - self.places[second]) < 1e-6:
                    stroke.points = self._loop(first, index)
                else:
                    stroke.points = self._curve(first, second, index - (len(group) - 1) / 2)
                if stroke.tail != first:
                    stroke.points = stroke.points[::-1]
        return strokes

    def _curve(self, first: int, second: int, lane: float) -> Floats:
        begin, end = self.places[first], self.places[second]
        length = abs(end - begin)
        way, rim = (end - begin) / length, min(self.radius, length * 0.45)
        bow = lane * min(2.1 * self.type, 0.4 * length) or self._detour(begin, way, length)
        if not bow:
            return np.array([begin + way * rim, end - way * rim])
        bend = (begin + end) / 2 + 2j * way * bow
        begin, end = (p + (bend - p) / abs(bend - p) * rim for p in (begin, end))
        return np.asarray(
            (1 - ALONG) ** 2 * begin + 2 * ALONG * (1 - ALONG) * bend + ALONG**2 * end
        )

    def _detour(self, begin: complex, way: complex, length: float) -> float:
        """How far to bow an edge that would run through a node, and seem to stop there."""
        if not self.spatial_index.is_diagram or len(self.places) > 60:
            return 0
        for place in self.places.values():
            seen = (place - begin) / way
            if (
                abs(seen.imag) < self.radius + 2
                and 2 < seen.real / self.radius < length / self.radius - 2
            ):
                share = seen.real / length
                clear = (1.8 * self.radius - abs(seen.imag)) / max(0.5, 4 * share * (1 - share))
                return -math.copysign(clear, seen.imag + 1e-6)
        return 0

    def _loop(self, state: int, index: int) -> Floats:
        """A loop stands in the widest gap between the node's other edges."""
        centre = self.places[state]
        others = (a + b - state for a, b in self.between if state in (a, b) and a != b)
        angles = sorted(cmath.phase(self.places[other] - centre) for other in others)
        angles = angles or [math.pi / 2]
        gaps = np.diff([*angles, angles[0] + math.tau])
        way = cmath.rect(1, angles[gaps.argmax()] + gaps.max() / 2)
        reach = self.radius + max(3 * self.radius, 3.6 * self.type) + index * 2.6 * self.type
        sides = way * cmath.rect(1, -0.6), way * cmath.rect(1, 0.6)
        corners = sides[0] * self.radius, sides[0] * reach, sides[1] * reach, sides[1] * self.radius
        weights = (math.comb(3, n) * ALONG**n * (1 - ALONG) ** (3 - n) for n in range(4))
        return np.asarray(centre + sum(w * c for w, c in zip(weights, corners, strict=True)))


def _is_short(name: str) -> bool:
    """Whether it fits inside a node. A Chinese character is as wide as two letters."""
    return sum(1 + (unicodedata.east_asian_width(each) == "W") for each in name) <= 2


def _paired(group: list[Stroke]) -> list[Stroke]:
    """Street files give a two-way street as two arcs. Draw it as one street."""
    opposed = len(group) == 2 and group[0].tail != group[1].tail
    if opposed and math.isclose(group[0].cost, group[1].cost):
        group.pop()
        group[0].two_way = True
    return group
