"""Draws what lies over a grid's fills: lines, arrows, routes and marks."""

import contextlib
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.compiled.arrays import Bools, Int64s, Ints
from explorer.domains.grid.lanes import lanes
from explorer.domains.grid.problem import Grid
from explorer.search.moment import Moment
from explorer.search.structures.record import NO_NODE
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.painting.drawing import pen
from ui.toolkit.theme import Theme, faded

# The least size of a cell, in pixels, at which each thing is drawn.
LINES, ARROWS = 7, 11
CARD_INSET = 0.06
"""Of a cell's side. A line shows in this gap, between two cells that have numbers."""


def among(states: Int64s, others: Int64s) -> Bools:
    """As `np.isin`, which takes several times as long on the few hundred cells of a board."""
    if not len(others):
        return np.zeros(len(states), np.bool_)
    others = np.sort(others)
    return np.asarray(others.take(others.searchsorted(states), mode="clip") == states)


class GridPainter:
    def __init__(
        self,
        painter: QPainter,
        rect: QRectF,
        transform: ViewTransform,
        grid: Grid,
        theme: Theme,
        decimals: int,
    ) -> None:
        self.painter, self.transform, self.grid, self.theme = painter, transform, grid, theme
        self.cell, self.decimals = transform.scale, decimals
        self.rect, seen = rect, transform.seen(rect)
        self.end_states = np.array([grid.state(*grid.start), *grid.goal_cells])
        self.badge_width = 2 * max(theme.px(7), self.cell * 0.15) + 1
        """What the small mark of the start or the goal takes from a cell that has numbers."""
        self.left, self.top = max(0, math.floor(seen.left())), max(0, math.floor(seen.top()))
        self.right = max(self.left, min(grid.width, math.ceil(seen.right())))
        self.bottom = max(self.top, min(grid.height, math.ceil(seen.bottom())))
        self.window = slice(self.top, self.bottom), slice(self.left, self.right)
        self.area = QRectF(
            transform.point(self.left, self.top), transform.point(self.right, self.bottom)
        )

    @contextlib.contextmanager
    def clipped(self, rect: QRectF) -> Iterator[None]:
        self.painter.save()
        self.painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        yield
        self.painter.restore()

    def in_sight(self, states: Int64s) -> Ints:
        """The indices of the states whose cells can be seen."""
        first, end = self.grid.state(0, self.top), self.grid.state(0, self.bottom)
        states = self.grid.on_cells(states)
        in_rows = np.flatnonzero((states >= first) & (states < end))
        x = self.grid.xy(states[in_rows])[0]
        return np.asarray(in_rows[(x >= self.left) & (x < self.right)])

    def cells(self, moment: Moment, nodes: Ints) -> Int64s:
        """The state of each node's cell."""
        return np.asarray(self.grid.on_cells(moment.run.record.state[nodes]))

    def wholly_visible(self, states: Int64s) -> Bools:
        (x, y), reach = self.centres(states), self.cell / 2 - 1
        room = self.rect.adjusted(reach, reach, -reach, -reach)
        across = (x >= room.left()) & (x <= room.right())
        return np.asarray(across & (y >= room.top()) & (y <= room.bottom()))

    def crossed(self, states: Int64s) -> Int64s:
        """The cells that a line through these states passes over without stopping in them."""
        x, y = self.grid.xy(states)
        lengths = np.maximum(abs(np.diff(x)), abs(np.diff(y)))
        found = [states[:0]]
        for leg in np.flatnonzero(lengths > 1):
            xs, ys = (np.linspace(each[leg], each[leg + 1], 8 * lengths[leg]) for each in (x, y))
            for dx, dy in (0.4, 0.4), (0.4, 0.6), (0.6, 0.4), (0.6, 0.6):
                found.append(self.grid.state((xs + dx).astype(int), (ys + dy).astype(int)))
        return np.setdiff1d(np.concatenate(found), states) if len(found) > 1 else found[0]

    def centres(self, states: Any) -> tuple[Any, Any]:
        x, y = self.grid.xy(states)
        return self.transform.x(x + 0.5), self.transform.y(y + 0.5)

    def centre(self, state: int) -> QPointF:
        return QPointF(*self.centres(state))

    def boxes(self, states: Int64s, inset: float = 0) -> list[QRectF]:
        xs, ys = (axis.tolist() for axis in self.centres(states))
        half = self.cell / 2 - inset
        return [QRectF(x - half, y - half, 2 * half, 2 * half) for x, y in zip(xs, ys, strict=True)]

    def lines(self) -> None:
        painter, area, transform = self.painter, self.area, self.transform
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if self.cell >= LINES:
            xs = transform.x(np.arange(self.left + 1, self.right)).repeat(2)
            ys = transform.y(np.arange(self.top + 1, self.bottom)).repeat(2)
            painter.setPen(QPen(self.theme.tint(faded(self.theme.faint, 0.28)), 1))
            drawing.draw_segments(painter, xs, [area.top(), area.bottom()] * (len(xs) // 2))
            drawing.draw_segments(painter, [area.left(), area.right()] * (len(ys) // 2), ys)
        drawing.set_outline(painter, pen(self.theme.edge))
        painter.drawRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def parents(self, moment: Moment, jumps: bool, numbered: Int64s) -> None:
        """An arrow from each node towards its parent; for jump points, the whole jump."""
        if self.cell < ARROWS and not jumps:
            return
        record = moment.run.record
        nodes = np.append(moment.expanded, moment.frontier)
        nodes = nodes[record.parent[nodes] != NO_NODE]
        if not jumps:
            nodes = nodes[self.in_sight(record.state[nodes])][::-1]
            nodes = nodes[np.unique(self.cells(moment, nodes), return_index=True)[1]]
        nodes = nodes[-10_000:]
        here, there = (
            np.dot([1, 1j], self.centres(record.state[ends]))
            for ends in (nodes, record.parent[nodes])
        )
        if jumps:
            stops = (among(record.state[ends], numbered) for ends in (nodes, record.parent[nodes]))
            segments = [self._shortened(here, there, *stops)]
        else:
            # Between cells that have numbers an arrow has only the margins.
            size = np.where(among(self.cells(moment, nodes), numbered), 0.55, 1) * self.cell
            way = (there - here) / np.maximum(abs(there - here), 1e-9) * size
            reach = np.maximum(abs((there - here).real), abs((there - here).imag))
            middle = here + (there - here) * self.cell / 2 / reach.clip(1e-9)  # At the cell's edge.
            tip = middle + 0.2 * way
            segments = [(middle - 0.2 * way, tip)]
            segments += [(tip, tip - 0.17 * way * barb) for barb in (0.8 + 0.6j, 0.8 - 0.6j)]
        points = np.concatenate([np.column_stack(pair).ravel() for pair in segments])
        self.painter.setPen(pen(faded(self.theme.ink, 0.55), max(1, self.cell / 22)))
        drawing.draw_segments(self.painter, points.real, points.imag)

    def path(
        self, states: Int64s, colour: QColor, share: float = 0.2, style: Qt.PenStyle = drawing.SOLID
    ) -> None:
        if len(states) < 2:
            return
        # Keep the corners only; and of corners much finer than a pixel, only some.
        turns = np.flatnonzero(np.diff(states, 2)) + 1
        every = max(1, int(1 / self.cell)) if len(states) > 2000 else 1
        corners = states[np.concatenate([[0], turns[::every], [-1]])]
        width = max(2.0, self.cell * share) if len(corners) < 2000 or self.cell > 4 else 1.0
        if self.theme.monochrome:  # A white rim parts it from the walls and the hatching.
            width = max(width, 30 * share)
            drawing.draw_path(self.painter, *self.centres(corners), self.theme.surface, 1.7 * width)
        drawing.draw_path(self.painter, *self.centres(corners), colour, width, style)

    def lanes(self, states: Int64s, colour: QColor, share: float, style: Qt.PenStyle) -> None:
        """A line that passes some cell twice, with arrows to show which way it goes."""
        moves = lanes(*self.grid.xy(states)) * self.cell + complex(
            self.transform.x(0.5), self.transform.y(0.5)
        )
        width, points = max(1.5, self.cell * min(share, 0.11)), moves.ravel()
        if self.theme.monochrome:
            drawing.draw_path(self.painter, points.real, points.imag, self.theme.surface, 2 * width)
        drawing.draw_path(self.painter, points.real, points.imag, colour, width, style)
        if self.cell >= ARROWS and style == drawing.SOLID:
            tails, tips = moves[::2].T
            back = (tails - tips) / abs(tails - tips) * self.cell * 0.15
            tips = (tails + tips - back) / 2
            barbs = np.column_stack(
                [tips + back * (1 + 0.8j), tips, tips, tips + back * (1 - 0.8j)]
            )
            self.painter.setPen(pen(colour, width * 0.7))
            drawing.draw_segments(self.painter, barbs.real.ravel(), barbs.imag.ravel())

    def links(self, states: Int64s, stops: Int64s, stroke: QPen) -> None:
        """A line through the states that is broken at the cards of the `stops`."""
        points = np.dot([1, 1j], self.centres(states))
        stop = among(states, stops)
        ends = np.column_stack(self._shortened(points[:-1], points[1:], stop[:-1], stop[1:]))
        rect = self.rect
        across = (ends.real.max(1) >= rect.left()) & (ends.real.min(1) <= rect.right())
        down = (ends.imag.max(1) >= rect.top()) & (ends.imag.min(1) <= rect.bottom())
        ends = ends[across & down]
        self.painter.setPen(stroke)
        joints = points[~stop & self.wholly_visible(states)]
        self.painter.drawPoints(drawing.polygon(joints.real, joints.imag))
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
        way = ends[:, 1] - ends[:, 0]
        slanted = np.minimum(abs(way.real), abs(way.imag)) > 1e-6
        # A wide diagonal would reach the numbers in the corners of the cells beside it.
        for chosen, width in (~slanted, stroke.widthF()), (slanted, self.cell * 0.13):
            stroke.setWidthF(min(width, stroke.widthF()))
            self.painter.setPen(stroke)
            drawing.draw_segments(
                self.painter, ends[chosen].real.ravel(), ends[chosen].imag.ravel()
            )

    def _shortened(self, here: Any, there: Any, at_here: Bools, at_there: Bools) -> tuple[Any, Any]:
        """Move the chosen ends of segments, as complex numbers, to the edges of their cards."""
        way = there - here
        way *= self.cell * (0.5 - CARD_INSET) / np.maximum(abs(way.real), abs(way.imag)).clip(1e-9)
        return here + way * at_here, there - way * at_there

    def cards(self, states: Int64s, line: QPen) -> None:
        for box in self.boxes(states, self.cell * CARD_INSET):
            drawing.draw_box(self.painter, box, self.cell / 9, line=line)

    def ring(self, state: int, colour: QColor) -> None:
        radius = max(6.0, self.cell * 0.5)
        drawing.draw_ring(self.painter, self.centre(state), radius, colour, self.theme)

    def outline(self, state: int, colour: QColor) -> None:
        """A frame around a cell, with a pale rim that shows on a wall."""
        box = drawing.square(self.centre(state), max(4.0, self.cell / 2 - 0.5))
        width = max(2, self.cell / 14)
        for line in pen(self.theme.surface, width + 4), pen(colour, width):
            drawing.draw_box(self.painter, box, min(4, self.cell / 9), line=line)

    def ends(self, numbered: Int64s, visited: int = 0) -> None:
        """The start and the goals: small, at the top left, in a cell that has numbers.

        `visited` has a bit for each goal that is to be shown as visited.
        """
        for index in self.in_sight(self.end_states)[::-1].tolist():
            state = int(self.end_states[index])
            centre, radius = self.centre(state), max(6.0, self.cell * 0.38)
            if self.theme.monochrome:  # Among black walls, only its size makes it stand out.
                radius = max(radius, max(self.area.width(), self.area.height()) / 60)
            if state in numbered:
                radius = (self.badge_width - 1) / 2
                centre -= QPointF(1, 1) * (self.cell / 2 - radius + 1)
            if not self.rect.contains(centre):
                continue
            if index:
                letter, seen = self.grid.goal_letter(index - 1), bool(visited >> index - 1 & 1)
                drawing.draw_goal(self.painter, centre, radius, self.theme, letter, seen)
            else:
                drawing.draw_start(self.painter, centre, radius, self.theme)
