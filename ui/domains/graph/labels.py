"""Finds room for names, numbers and costs, clear of one another, of nodes and of the route.

Where room is short a label says less or stands off on a leader. Its numbers never shrink.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QRectF

from explorer.layout.labels import NOWHERE, choose
from ui.domains.graph.geometry import GraphGeometry, Stroke, point
from ui.domains.graph.label_places import LabelPlaces, Places
from ui.text import number
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import LEGIBLE

CAREFUL, STREETS = 30, 70
"""The most nodes in sight whose labels are placed with care, and that a street map labels."""
CAREFUL_EDGES = 120
COSTS, STREET_GAP = 34, 44
"""The least gaps between neighbours at which a large graph has costs, and street nodes names."""
NO_NUMBERS, F_ONLY, F_OR_H, F_G_AND_H = range(4)
"""What a tag has room for. A node shows its h until it is reached, and then its f."""
Leaders = list[tuple[float, float]]
"""Lengths, in the size of the text, each with its drawback."""
TAG_LEADERS: dict[int, Leaders] = {
    NO_NUMBERS: [(0.7, 25), (2.2, 70)],
    F_ONLY: [(0.7, 25), (1.6, 45), (3.2, 80)],
    F_OR_H: [],
    F_G_AND_H: [(1.6, 45)],
}
COST_LEADERS: Leaders = [(0.55, 55), (1.4, 90)]
FAR_LEADERS: Leaders = [(2.6, 130), (4, 170), (5.5, 220)]
"""Tried only if a label would otherwise be left out."""


class Needs(NamedTuple):
    """What a whole run will write and draw, so that no label moves from step to step."""

    ends: frozenset[int]
    reached: frozenset[int] | None
    """None if any state may be."""
    routes: frozenset[tuple[int, int]]
    """The pairs of states, the lower first, that a route ever joins."""
    widest: str
    """As long as any f."""
    working: str
    """As long as what stands beside f."""
    only_h: bool = False
    """Whether each node has its h and nothing else, as in a question."""


class TagForm(NamedTuple):
    name: tuple[str, ...]
    """Its lines; none if it is inside the node."""
    numbers: int
    stacked: bool
    """Whether g and h go under f, for want of room beside it."""


class Tag(NamedTuple):
    """The room beside a node: for its name, and then for its numbers."""

    rect: QRectF
    name: tuple[str, ...]
    numbers: int
    stacked: bool
    side: int
    """-1, 0 or 1, as the tag is to the left of its node, in line with it, or to the right."""
    level: int
    """-1, 0 or 1, as it is above, level or below."""
    leader: QLineF | None


class Cost(NamedTuple):
    rect: QRectF
    text: str
    leader: QLineF | None


class _Option(NamedTuple):
    """One form of one label."""

    label: int
    half: complex
    drawback: float
    leader: float
    side: int = 0
    form: TagForm | None = None


class Labels:
    def __init__(self, geometry: GraphGeometry, needs: Needs) -> None:
        self.geometry, self._needs, pixels = geometry, needs, geometry.type
        number_size = max(geometry.least_number, round(pixels))
        self._cost_size = max(LEGIBLE + 1, round(pixels * (1 if geometry.named_inside else 0.9)))
        self.font, self.bold = cached_font(round(pixels)), cached_font(number_size, True)
        self.small = cached_font(max(geometry.least_number, round(pixels * 0.8)))
        self.edge_font = cached_font(self._cost_size)
        self.name_line, self.line = round(pixels) * 1.15, number_size * 1.12
        self.pad = number_size * 0.2
        """The margin on each side of f."""
        self.tags: dict[int, Tag] = {}
        self.costs: dict[Stroke, Cost] = {}
        diagram, count = geometry.spatial_index.is_diagram, len(geometry.names)
        # Many labels are placed in haste, so that panning stays smooth.
        self._careful = diagram and count <= CAREFUL and len(geometry.strokes) <= CAREFUL_EDGES
        if count and (diagram or (geometry.gap >= STREET_GAP and count <= STREETS)):
            self._far = False
            self._place()
            if self._careful and self._left_out():
                self._far = True
                self._place()

    def _left_out(self) -> bool:
        geometry, whole = self.geometry, self.geometry.rect.contains
        inside = {state for state in geometry.names if whole(point(geometry.places[state]))}
        strokes = {s for s in geometry.strokes if s.tail in inside and s.head in inside}
        return bool(inside - self.tags.keys() or strokes - self.costs.keys())

    def _place(self) -> None:
        geometry, states = self.geometry, list(self.geometry.names)
        strokes = geometry.strokes if self._careful or geometry.gap >= COSTS else []
        texts = [number(s.cost, 3 if geometry.spatial_index.is_diagram else 1) for s in strokes]
        self.tags, self.costs = {}, {}
        finder = LabelPlaces(geometry, self._needs.ends, self._needs.routes, self._careful)
        options = [each for pair in enumerate(states) for each in self._tag_options(*pair)]
        labels, halves, _, leaders, _ = _columns(options)
        groups = [(options, finder.around(np.array(states)[labels], halves, leaders))]
        if strokes:
            options = [
                o for pair in enumerate(texts, len(states)) for o in self._cost_options(*pair)
            ]
            labels, halves, _, leaders, sides = _columns(options)
            groups.append((options, finder.along(labels - len(states), halves, sides, leaders)))
        # A small graph shows every cost. On a large one that is short of room, names come first.
        costs_first = self._careful or geometry.named_inside or geometry.gap >= 1.5 * COSTS
        omissions = [self._omission(state) for state in states]
        omissions += [(3000 if self._careful else 1200) if costs_first else 300] * len(strokes)
        for option, places, spot in self._choose(groups, omissions):
            centre, half = complex(places.centres[spot]), option.half
            rect = QRectF(point(centre - half), point(centre + half))
            ends = point(places.anchors[spot]), point(places.touches[spot])
            leader = QLineF(*ends) if option.leader else None
            if option.form:
                shift = complex(places.shifts[spot])
                side, level = int(shift.real), int(shift.imag)
                self.tags[states[option.label]] = Tag(rect, *option.form, side, level, leader)
            else:
                index = option.label - len(states)
                self.costs[strokes[index]] = Cost(rect, texts[index], leader)

    def _choose(
        self, groups: list[tuple[list[_Option], Places]], omissions: list[int]
    ) -> Iterator[tuple[_Option, Places, tuple[int, int]]]:
        """For each label that is shown: its form, and the row and column of its place."""
        parts, margin = [], self.geometry.type * 0.18 + 0.5j
        for group, (options, places) in enumerate(groups):
            labels, halves, drawbacks, leaders, _ = _columns(options)
            rows, _ = spots = np.nonzero(places.prices < np.inf)
            middles, sizes = [places.centres[spots]], [halves[rows] + margin]
            if self._careful:
                span = (places.touches - places.anchors)[spots]
                middles.append(np.where(leaders[rows], places.anchors[spots] + span / 2, NOWHERE))
                sizes.append(0.35 * (abs(span.real) + 1j * abs(span.imag)))
            boxes = labels[rows], np.column_stack(middles), np.column_stack(sizes)
            prices = places.prices[spots] + drawbacks[rows]
            parts.append((*boxes, prices, np.full(len(rows), group), *spots))
        labels, centres, halves, prices, *sources = map(np.concatenate, zip(*parts, strict=True))
        passes = 4 if self._careful else 0
        for box in choose(labels, centres, halves, prices, np.array(omissions), passes):
            if box is not None:
                group, row, column = (int(each[box]) for each in sources)
                yield groups[group][0][row], groups[group][1], (row, column)

    def _is_reached(self, state: int) -> bool:
        return self._needs.reached is None or state in self._needs.reached

    def _omission(self, state: int) -> int:
        if self.geometry.named_inside:
            return 700 if self._is_reached(state) else 300
        return (2000 if self._careful else 1000) + 100 * self._is_reached(state)

    def _cost_options(self, label: int, text: str) -> Iterator[_Option]:
        em = self._cost_size
        half = complex(self.edge_font.width(text) + 2, 0.8 * em + 2) / 2
        yield _Option(label, half, 30, 0)
        for leader, drawback in [(0, 0), *self._leaders(COST_LEADERS)]:
            yield from (_Option(label, half, drawback, leader * em, side) for side in (1, -1))

    def _tag_options(self, label: int, state: int) -> Iterator[_Option]:
        forms = self._number_forms[self._is_reached(state)]
        for name, name_drawback in self._names(state):
            name_width = max((self.font.width(line) + 2 for line in name), default=0)
            for numbers, stacked, width, lines, drawback in forms:
                if not (name or numbers):
                    continue
                height = self.name_line * len(name) + self.line * lines
                half, form = (
                    complex(max(name_width, width), height) / 2,
                    TagForm(name, numbers, stacked),
                )
                yield _Option(label, half, name_drawback + drawback, 0, form=form)
                like = min(numbers, F_ONLY) if self._needs.only_h else numbers
                for leader, more in self._leaders(TAG_LEADERS[like], like <= F_ONLY):
                    price = name_drawback + drawback + more
                    yield _Option(label, half, price, leader * self.geometry.type, form=form)

    def _leaders(self, near: Leaders, may_go_far: bool = True) -> Leaders:
        return near + FAR_LEADERS * (self._far and may_go_far) if self._careful else []

    def _names(self, state: int) -> Iterator[tuple[tuple[str, ...], float]]:
        """The ways to write a node's name, each with its drawback."""
        if self.geometry.named_inside:
            yield (), 0
            return
        words = self.geometry.names[state].split()
        whole = " ".join(words)
        short = self._shortened(whole)
        yield (short,), 200 * (short != whole and len(words) > 1)
        if len(words) > 1 and self._careful:
            splits = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words)))
            yield tuple(map(self._shortened, min(splits, key=lambda s: max(map(len, s))))), 8
        if not self._careful:
            yield (), 500

    def _shortened(self, line: str) -> str:
        return self.font.fitted(line, 14 * self.geometry.type)

    @functools.cached_property
    def _number_forms(self) -> dict[bool, list[tuple[int, bool, float, int, float]]]:
        """By whether a node is ever reached: numbers, stacking, width, lines and drawback."""
        needs, roomy = self._needs, self._careful or self.geometry.gap >= 46
        f = self.bold.width(needs.widest) + 2 * self.pad
        h = max(f, self.small.width(f"h={needs.widest}") + 2)
        if needs.only_h:
            return {True: [(F_OR_H, False, h, 1, 0), (NO_NUMBERS, False, 0, 0, 650)]}
        working = self.small.width(needs.working) + 2
        reached = [
            (F_G_AND_H, False, max(h, f + working + self.pad), 1, 0),
            (F_G_AND_H, True, max(h, working), 2, 5),
            (F_OR_H, False, h, 1, 45.0),
            (F_ONLY, False, f, 1, 60),
            (NO_NUMBERS, False, 0, 0, 330),
        ][(0 if needs.working else 2) if roomy else 3 :]
        others = [
            (F_OR_H, False, h, 1, 0.0),
            (F_ONLY, False, f, 1, 25),
            (NO_NUMBERS, False, 0, 0, 35),
        ]
        return {True: reached, False: others[0 if roomy else 1 :]}


def _columns(options: list[_Option]) -> list[np.ndarray]:
    return [np.array(column) for column in list(zip(*options, strict=True))[:5]]
