"""Draws a graph from afar, as a street map: lines without labels, or pixels if they are many."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from explorer.compiled.arrays import Floats, Int32s, Int64s, Ints
from explorer.domains.graph.spatial_index import EMPTY, SpatialIndex
from explorer.layout.box import Box
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.structures.record import BACKWARD
from explorer.session.selection import Overlay
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.painting.hatching import PITCH, Pattern, hatch_cells
from ui.toolkit.theme import Theme, faded, mix

SHADES = 8
UNTAKEN = EMPTY - 1
MOST_DOTS = 20_000


def box_of(rect: QRectF) -> Box:
    return Box(rect.left(), rect.top(), rect.right(), rect.bottom())


class StateShades:
    """A number for each state, by which the streets are coloured, whatever the step."""

    def __init__(self, source: object, values: Int32s) -> None:
        self.source, self.values = source, values

    @classmethod
    def of_round(cls, run: Run, first: int, count: int) -> "StateShades":
        """Twice the steps from the round's first to the one that took it; odd if from the goal."""
        later = [r.steps_before for r in run.rounds if r.steps_before >= first]
        nodes = run.record.taken[first : min(later, default=run.steps) + 1]
        ages = np.arange(0, 2 * len(nodes), 2, dtype=np.int32)
        if len(nodes) and run.algorithm.two_sided:
            ages += run.record.marks[nodes] & BACKWARD != 0
        values = np.full(count, UNTAKEN, np.int32)
        values[run.record.state[nodes][::-1]] = ages[::-1]
        return cls((run, first), values)

    @classmethod
    def of_heat(cls, overlay: Overlay, count: int) -> "StateShades":
        """From 0 for the highest value up, so that an edge shows the lower of its ends."""
        finite, values = np.isfinite(overlay.values), np.full(count, UNTAKEN, np.int32)
        shares = overlay.values[finite] / (abs(overlay.values[finite]).max(initial=0) or 1)
        values[overlay.states[finite]] = SHADES - np.sign(shares) * np.ceil(abs(shares) * SHADES)
        return cls(overlay, values)


class StreetMap:
    """One view of a map. It keeps the pixels that it has traced, so that a step only tints them."""

    def __init__(
        self,
        spatial_index: SpatialIndex,
        transform: ViewTransform,
        rect: QRectF,
        links: Ints | None,
    ) -> None:
        self.spatial_index, self.transform, self.rect, self.links = (
            spatial_index,
            transform,
            rect,
            links,
        )
        self.gap = spatial_index.spacing * transform.scale
        self.radius = max(1.3, min(4.0, self.gap / 4))
        self._traced: tuple[StateShades, Int32s] | None = None

    def pixels(self, states: Any) -> tuple[Floats, Floats]:
        points = self.spatial_index.points[states]
        return self.transform.x(points[..., 0]), self.transform.y(points[..., 1])

    def centre(self, state: int) -> QPointF:
        return self.transform.point(*self.spatial_index.points[state].tolist())

    def visible(self, states: Ints) -> Ints:
        points = self.spatial_index.points[states]
        return np.asarray(states[box_of(self.transform.seen(self.rect)).meets(points, points)])

    def draw_search(
        self, painter: QPainter, ages: StateShades, moment: Moment, theme: Theme
    ) -> None:
        taken = len(moment.expanded)
        self._draw(painter, ages, taken, _palette(theme, heat=False))
        if theme.monochrome:
            backward = moment.run.record.marks[moment.expanded] & BACKWARD != 0
            self._hatch(painter, moment.expanded_states[~backward], "rising")
            self._hatch(painter, moment.expanded_states[backward], "falling")
        waiting = moment.run.record.state[moment.frontier]
        self.dots(painter, waiting, theme.frontier, self.radius + 0.5, theme)

    def _hatch(self, painter: QPainter, states: Ints, pattern: Pattern) -> None:
        """Streets are too fine for a pattern, so the ground about these crossings gets it."""
        side, rect = 2 * PITCH * max(1, round(1.5 * self.gap / PITCH)), self.rect
        ground = np.zeros((int(rect.height() / side) + 1, int(rect.width() / side) + 1), np.bool_)
        xs, ys = self.pixels(self.visible(states))
        ground[((ys - rect.top()) / side).astype(int), ((xs - rect.left()) / side).astype(int)] = 1
        around = np.pad(ground, 1)
        # The middle of a long block has no crossing.
        ground |= around[:-2, 1:-1] & around[2:, 1:-1] | around[1:-1, :-2] & around[1:-1, 2:]
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(2, 2)  # A pattern as fine as the streets would be lost among them.
        rows, columns = ground.shape
        hatch_cells(painter, QRectF(0, 0, columns * side / 2, rows * side / 2), ground, pattern)
        painter.restore()

    def draw_heat(self, painter: QPainter, ages: StateShades, theme: Theme) -> None:
        self._draw(painter, ages, None, _palette(theme, heat=True))

    def _draw(
        self, painter: QPainter, ages: StateShades, taken: int | None, palette: Sequence[QColor]
    ) -> None:
        if self.links is None:
            self._draw_pixels(painter, ages, taken, palette)
            return
        tails, heads = self.spatial_index.tails[self.links], self.spatial_index.heads[self.links]
        tones = _tones(np.maximum(ages.values[tails], ages.values[heads]), taken)
        for tone in np.unique(tones)[::-1]:
            ends = np.column_stack([tails[tones == tone], heads[tones == tone]]).ravel()
            xs, ys = self.pixels(ends)
            painter.setPen(QPen(palette[tone], 1))
            # Qt draws three hairlines far sooner than one wide line.
            is_plain = palette[tone] == palette[-2]
            for dx, dy in ((0, 0), (0.8, 0), (0, 0.8))[: 1 if is_plain else 3]:
                drawing.draw_segments(painter, xs + dx, ys + dy)

    def _draw_pixels(
        self, painter: QPainter, ages: StateShades, taken: int | None, palette: Sequence[QColor]
    ) -> None:
        width, height = max(1, int(self.rect.width())), max(1, int(self.rect.height()))
        if self._traced is None or self._traced[0] is not ages:
            box = box_of(self.transform.seen(self.rect))
            self._traced = (
                ages,
                self.spatial_index.trace(box, self.transform.scale, (width, height), ages.values),
            )
        tones = _tones(self._traced[1], taken)
        image = QImage(tones.data, width, height, width, QImage.Format.Format_Indexed8)
        # Streets so dense that they merge would make a heavy slab.
        plain = faded(palette[-2], min(1, 0.4 + self.gap / 6))
        image.setColorTable([colour.rgba() for colour in (*palette[:-2], plain, palette[-1])])
        drawing.draw_indexed(painter, QRectF(self.rect.topLeft(), image.size()), image)

    def dots(
        self, painter: QPainter, states: Ints, colour: QColor, radius: float, theme: Theme
    ) -> None:
        states = self.visible(states[:: 1 + len(states) // (5 * MOST_DOTS)])
        points = drawing.polygon(*self.pixels(states[:: 1 + len(states) // MOST_DOTS]))
        painter.save()
        if len(states) <= 300:
            painter.setPen(drawing.pen(faded(theme.on_frontier, 0.7), 2 * radius + 1.5))
            painter.drawPoints(points)
            painter.setPen(drawing.pen(colour, 2 * radius))
        else:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setPen(QPen(theme.tint(colour), 1.6 * radius, c=Qt.PenCapStyle.SquareCap))
        painter.drawPoints(points)
        painter.restore()

    def path(
        self,
        painter: QPainter,
        states: Int64s,
        colour: QColor,
        width: float,
        style: Qt.PenStyle = drawing.SOLID,
    ) -> None:
        if len(states) < 2:
            return
        # Bends much finer than the line is wide are left out.
        stride = max(1, int(min(2.5 / self.gap, len(states) / 100)))
        xs, ys = self.pixels(np.append(states[:-1:stride], states[-1]))
        inside = np.flatnonzero(
            box_of(self.rect).meets(
                *(np.column_stack([f(xs[1:], xs[:-1]), f(ys[1:], ys[:-1])]) for f in ENDS)
            )
        )
        if len(inside) > 2_000:
            painter.setPen(QPen(colour, 1))
            painter.drawPolyline(drawing.polygon(xs, ys))
        elif len(inside):
            for piece in np.split(inside, np.flatnonzero(np.diff(inside) > 1) + 1):
                part = slice(piece[0], piece[-1] + 2)
                drawing.draw_path(painter, xs[part], ys[part], colour, width, style)


ENDS = np.minimum, np.maximum


def _tones(ages: Int32s, taken: int | None) -> Any:
    """Indices into the palette. `taken` is how many steps of the round are done; None for heat."""
    plain = 2 * SHADES + 1
    if taken is None:
        tones = np.minimum(ages, plain).astype(np.uint8)
    else:
        # A table of bands is looked up far sooner than every pixel's age is divided.
        shift = max(0, taken.bit_length() - 7)
        bands = np.arange((2 * taken >> shift) + 1) << shift
        shades = np.minimum(bands * SHADES // max(1, 2 * taken), SHADES - 1).astype(np.uint8)
        tones = shades.take(ages >> shift, mode="clip") + (ages.astype(np.uint8) & 1) * SHADES
        tones = np.maximum(tones, (ages >= 2 * taken).view(np.uint8) * plain)
    return tones + (ages == EMPTY)


@functools.lru_cache(maxsize=8)
def _palette(theme: Theme, heat: bool) -> list[QColor]:
    """Seventeen tones, then that of a street which has none, then nothing."""
    if theme.monochrome:  # A search is hatched. Heat is darker the further it is from zero.
        shares = [abs(tone) / SHADES * heat for tone in range(SHADES, -SHADES - 1, -1)]
        tones = [mix(theme.surface, theme.ink, 0.3 + 0.7 * share) for share in shares]
    elif heat:
        tones = [theme.heat(tone / SHADES) for tone in range(SHADES, -SHADES - 1, -1)]
        tones = [mix(tone, theme.muted, 0.2) for tone in tones]
    else:
        # Lines need stronger colours than cells do.
        ages = np.linspace(0.55, 1.2, SHADES).tolist()
        tones = [theme.shade(age, backward) for backward in (False, True) for age in ages]
        tones.append(tones[-1])
    return [
        *tones,
        tones[SHADES] if theme.monochrome else mix(theme.surface, theme.faint, 0.8),
        faded(theme.surface, 0),
    ]
