"""Finds room for names and costs. A label that would overlap another or a node is left out."""

import cmath
import math
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from explorer.compiled.arrays import Int32s
from explorer.text import number
from ui.domains.graph.geometry import GraphGeometry, Stroke
from ui.toolkit.theme import LEGIBLE, sized_font

GRAIN = 2
"""The side, in pixels, of the squares by which room is counted."""
TAKEN, EDGE, NEARNESS = 100_000, 12, 3
"""The price of covering a square."""
ANGLES = (-90, 90, 0, 180, -45, -135, 45, 135, -20, -160, 20, 160, -68, -112, 68, 112)
WAYS = [cmath.rect(1, math.radians(angle)) for angle in ANGLES]
SHIFTS = np.clip([(0.75 * way.real, 0.75 * way.imag) for way in WAYS], -0.5, 0.5).tolist()
"""How far, by its own size, a box must go each way to be clear of a point."""
SPOTS = 0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74
CAREFUL, STREETS = 30, 70
"""The most nodes in sight whose labels are placed with care, and that a street map labels."""
COSTS, STREET_GAP = 34, 44
"""The least gaps between neighbours at which edges have costs, and street nodes names."""


class Tag(NamedTuple):
    """The room beside a node: for its name unless that is inside it, then for its numbers."""

    rect: QRectF
    name: str
    numbers: int
    """How many of f, g and h there is room for: 0, 1 or 3."""
    side: int
    """-1, 0 or 1, as the tag is to the left of its node, in line with it, or to the right."""
    above: bool
    stacked: bool
    """Whether g and h go under f, for want of room beside it."""


class Labels:
    def __init__(
        self,
        geometry: GraphGeometry,
        ends: Collection[int],
        reached: Collection[int],
        widest: str,
        working: str,
    ) -> None:
        """`widest` is as long as any f of the search, and `working` as what stands beside it."""
        self.geometry, self.line = geometry, geometry.type * 1.22
        self.font, self.bold = sized_font(geometry.type), sized_font(geometry.type, bold=True)
        self.small = sized_font(max(LEGIBLE, geometry.type * 0.8))
        self.edge_font = sized_font(
            max(LEGIBLE + 1, geometry.type * (1 if geometry.named_inside else 0.86))
        )
        self.tags: dict[int, Tag] = {}
        self.costs: dict[Stroke, tuple[QRectF, str]] = {}
        if not geometry.spatial_index.is_diagram and (
            geometry.gap < STREET_GAP or len(geometry.names) > STREETS
        ):
            return
        # Many labels are placed in haste, so that panning stays smooth.
        self._hasty = len(geometry.names) > CAREFUL or not geometry.spatial_index.is_diagram
        # The squares move with the drawing, so that panning does not stir the labels.
        rect, transform = geometry.rect, geometry.transform
        self._left = rect.left() + (transform.left - rect.left()) % GRAIN
        self._top = rect.top() + (transform.top - rect.top()) % GRAIN
        shape = int(rect.height() / GRAIN) - 1, int(rect.width() / GRAIN) - 1
        self._used: Int32s = np.zeros(np.maximum(1, shape), np.int32)
        self._mark_drawing(ends)
        # Where room is short, the nodes' labels have it first.
        costs_first = geometry.named_inside or geometry.gap >= 1.5 * COSTS
        if costs_first:
            self._place_costs()
        self._place_tags(reached, widest, working)
        if not costs_first and geometry.gap >= COSTS:
            self._place_costs()

    def _mark_drawing(self, ends: Collection[int]) -> None:
        geometry, (height, width) = self.geometry, self._used.shape
        pieces = [stroke.points for stroke in geometry.strokes] or [np.zeros(1, complex)]
        begins = np.concatenate([points[:-1] for points in pieces])
        spans = np.concatenate([points[1:] for points in pieces]) - begins
        counts = np.minimum(abs(spans) / GRAIN + 1, 400).astype(int)
        piece = np.repeat(np.arange(len(counts)), counts)
        shares = (np.arange(len(piece)) - (counts.cumsum() - counts)[piece]) / counts[piece]
        dots = (begins[piece] + spans[piece] * shares - complex(self._left, self._top)) / GRAIN
        dots = dots[
            (dots.real >= 0) & (dots.real < width) & (dots.imag >= 0) & (dots.imag < height)
        ]
        self._used[dots.imag.astype(int), dots.real.astype(int)] = EDGE
        for state in geometry.names:
            self._squares(self._surroundings(state))[:] += NEARNESS
        for state in geometry.names:
            place, radius = geometry.places[state], geometry.radius
            self._take(_box(place, 2 * radius, 1.3 * radius))
            self._take(_box(place, 1.3 * radius, 2 * radius))
            if state in ends:
                centre, size = badge(geometry, state)
                self._take(_box(centre, 2.2 * size, 2.2 * size))

    def _cells(self, box: QRectF) -> tuple[int, int, int, int]:
        left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
        return (
            math.floor((top - self._top) / GRAIN),
            math.ceil((bottom - self._top) / GRAIN),
            math.floor((left - self._left) / GRAIN),
            math.ceil((right - self._left) / GRAIN),
        )

    def _squares(self, box: QRectF) -> Int32s:
        top, bottom, left, right = (max(0, side) for side in self._cells(box))
        return self._used[top:bottom, left:right]

    def _take(self, box: QRectF) -> None:
        self._squares(box)[:] = TAKEN

    def _price(self, box: QRectF) -> int:
        """How much of the edges a box would hide, or at least TAKEN if it cannot go there."""
        (top, bottom, left, right), (height, width) = self._cells(box), self._used.shape
        if top < 0 or left < 0 or bottom > height or right > width:
            return TAKEN
        return int(self._used[top:bottom, left:right].sum(dtype=np.int64))

    def _place_costs(self) -> None:
        metrics = QFontMetricsF(self.edge_font)
        for stroke in sorted(self.geometry.strokes, key=lambda s: abs(s.points[-1] - s.points[0])):
            text = number(stroke.cost, 3 if self.geometry.spatial_index.is_diagram else 1)
            size = metrics.horizontalAdvance(text) + 4, self.edge_font.pixelSize() + 2
            best, least = None, TAKEN
            for index, spot in enumerate(self._spots(stroke, *size)):
                if index == len(SPOTS) and best is not None:
                    break
                box = _box(spot, *size)
                if (price := self._price(box) + 2 * EDGE * index) < least:
                    best, least = box, price
                if least <= EDGE * (max(size) / GRAIN + 3):
                    break
            if best is not None:
                self._take(best)
                self.costs[stroke] = best, text

    def _spots(self, stroke: Stroke, width: float, height: float) -> Iterator[complex]:
        """On the edge, from its middle outwards, and then beside it."""
        yield from map(stroke.at, SPOTS[:1] if self._hasty else SPOTS)
        across = cmath.rect(1, cmath.phase(stroke.at(0.6) - stroke.at(0.4))) * 1j
        aside = complex(across.real * width, across.imag * height)
        for share in () if self._hasty else (0.35, -0.35, 0.65, -0.65):
            yield stroke.at(0.5) + aside * share

    def _place_tags(self, reached: Collection[int], widest: str, working: str) -> None:
        geometry, metrics = self.geometry, QFontMetricsF(self.font)
        f_width = QFontMetricsF(self.bold).horizontalAdvance(widest) + geometry.type * 0.6
        sum_width = QFontMetricsF(self.small).horizontalAdvance(working) + 2
        # The numbers shown, whether they are stacked, their width and lines, and their drawback.
        forms = [
            (3, False, f_width + sum_width, 1, 0),
            (3, True, max(f_width, sum_width), 2, 3 * EDGE),
            (1, False, f_width, 1, 75 * EDGE),
        ][0 if working and geometry.gap >= 46 else 2 :]
        # Nodes that will have an f choose first, and of those the busy, which have least choice.
        busy = Counter(state for pair in geometry.between for state in pair)
        for state in sorted(geometry.names, key=lambda state: (state not in reached, -busy[state])):
            name = "" if geometry.named_inside else " ".join(geometry.names[state].split())
            name = metrics.elidedText(name, Qt.TextElideMode.ElideRight, 12 * geometry.type)
            options = [(name, *form) for form in forms]
            if name:
                options += [(name, 0, False, 0, 0, 300 * EDGE), ("", *forms[-1][:-1], 400 * EDGE)]
            best, least = None, TAKEN
            own = self._squares(self._surroundings(state))
            own -= NEARNESS
            for text, numbers, stacked, width, lines, drawback in options:
                if drawback >= least or (best and self._hasty):
                    break
                width = max(metrics.horizontalAdvance(text) + 2, width)
                places = self._around(state, width, self.line * (bool(text) + lines))
                for index, (box, way) in enumerate(places):
                    if drawback + 2 * index + (20 * EDGE if self._hasty else 0) >= least:
                        break
                    if (price := self._price(box) + drawback + 2 * index) < min(least, TAKEN // 2):
                        side, above = round(way.real * 0.75), way.imag < -0.5
                        best, least = Tag(box, text, numbers, side, above, stacked), price
            own += NEARNESS
            if best:
                self.tags[state] = best
                self._take(best.rect)

    def _surroundings(self, state: int) -> QRectF:
        """A label that came this close to another's node would seem to be that one's."""
        side = 2 * (self.geometry.radius + self.geometry.type)
        return _box(self.geometry.places[state], side, side)

    def _around(self, state: int, width: float, height: float) -> Iterator[tuple[QRectF, complex]]:
        place, reach = self.geometry.places[state], self.geometry.radius * 1.1 + 2 * GRAIN
        for way, (x, y) in zip(WAYS[:8] if self._hasty else WAYS, SHIFTS, strict=False):
            centre = place + way * reach + complex(x * width, y * height)
            yield _box(centre, width, height), way


def badge(geometry: GraphGeometry, state: int) -> tuple[complex, float]:
    """The centre and radius of the mark of a start or goal: on the rim, or over a small node."""
    place, radius = geometry.places[state], geometry.radius
    if geometry.named_inside:
        strokes = [s for s in geometry.strokes if state in (s.tail, s.head)]
        tips = np.array([s.points[end] for s in strokes for end in (0, -1)])
        spots = place + radius * 0.8 * np.array([-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j])
        room = abs(spots[:, None] - tips).min(axis=1, initial=0.75 * radius)
        return complex(spots[room.argmax()]), max(4.0, radius * 0.38)
    return place, max(5.0, radius * 0.72)


def _box(centre: complex, width: float, height: float) -> QRectF:
    return QRectF(centre.real - width / 2, centre.imag - height / 2, width, height)
