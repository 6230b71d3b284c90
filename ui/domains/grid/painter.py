"""Draws what lies over a grid's fills: lines, numbers, arrows, routes and marks."""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.compiled.arrays import Bools, Floats, Int64s, Ints
from explorer.domains.grid.moves import FREE, WATER
from explorer.domains.grid.problem import Grid
from explorer.search.moment import Moment
from explorer.search.structures.record import CUT, NO_NODE
from explorer.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.painting.drawing import CENTRE, LEFT, RIGHT, pen
from ui.toolkit.theme import Theme, faded

# The least size of a cell, in pixels, at which each thing is drawn.
LINES, ARROWS, NUMBER, ALL_THREE = 7, 11, 15, 30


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
        seen = transform.seen(rect)
        self.left, self.top = max(0, math.floor(seen.left())), max(0, math.floor(seen.top()))
        self.right = max(self.left, min(grid.width, math.ceil(seen.right())))
        self.bottom = max(self.top, min(grid.height, math.ceil(seen.bottom())))
        self.window = slice(self.top, self.bottom), slice(self.left, self.right)
        self.area = QRectF(
            transform.point(self.left, self.top), transform.point(self.right, self.bottom)
        )

    def visible(self, states: Int64s) -> Bools:
        x, y = self.grid.xy(states)
        return np.asarray((x >= self.left) & (x < self.right) & (y >= self.top) & (y < self.bottom))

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
            xs, ys = range(self.left + 1, self.right), range(self.top + 1, self.bottom)
            painter.setPen(QPen(faded(self.theme.faint, 0.28), 1))
            painter.drawLines(
                [QLineF(transform.x(x), area.top(), transform.x(x), area.bottom()) for x in xs]
            )
            painter.drawLines(
                [QLineF(area.left(), transform.y(y), area.right(), transform.y(y)) for y in ys]
            )
        drawing.set_outline(painter, pen(self.theme.edge))
        painter.drawRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def terrain_costs(self) -> None:
        if self.cell >= NUMBER + 5:
            cells = self.grid.cells[self.window]
            y, x = np.nonzero((cells > FREE) & (cells != WATER))
            states, ink = self.grid.state(x + self.left, y + self.top), faded(self.theme.ink, 0.6)
            self.numbers(states, cells[y, x].astype(np.float64), ink, share=0.38)

    def numbers(self, states: Int64s, values: Floats, colour: QColor, share: float = 0.45) -> None:
        """One number in the middle of each cell."""
        if self.cell >= NUMBER:
            shown = self.visible(states)
            boxes = self.boxes(states[shown])
            self._write(boxes, values[shown], colour, self.cell * 0.88, self.cell * share)

    def _write(
        self,
        boxes: list[QRectF],
        values: Floats,
        colour: QColor,
        width: float,
        pixels: float,
        align: Qt.AlignmentFlag = CENTRE,
        bold: bool = False,
    ) -> None:
        """Write them all in one size, or none if they do not fit."""
        painter, texts = self.painter, [number(value, self.decimals) for value in values.tolist()]
        if drawing.fit_font(painter, texts, width, pixels, bold):
            painter.setPen(colour)
            for box, text in zip(boxes, texts, strict=True):
                painter.drawText(box, align, text)

    def frontier(self, moment: Moment) -> None:
        run, painter, theme = moment.run, self.painter, self.theme
        nodes = moment.frontier[self.visible(run.record.state[moment.frontier])]
        if self.cell < 2:
            if len(nodes) < 20_000:
                painter.setPen(pen(theme.frontier, 2.5))
                painter.drawPoints(drawing.polygon(*self.centres(run.record.state[nodes])))
            return
        if self.cell < LINES:
            return
        nodes = self._best_in_each_cell(moment, nodes)
        boxes = self.boxes(run.record.state[nodes], inset=0.5)
        painter.setPen(pen(faded(theme.on_frontier, 0.6), max(1, self.cell / 40)))
        painter.setBrush(theme.frontier)
        painter.drawRects(boxes)
        self._costs(moment, nodes, boxes, theme.on_frontier)

    def _best_in_each_cell(self, moment: Moment, nodes: Ints) -> Ints:
        """Tree search can have many nodes waiting on a cell, where only one can be read."""
        nodes = nodes[np.argsort(moment.run.f(nodes, moment.step), kind="stable")]
        return nodes[np.unique(moment.run.record.state[nodes], return_index=True)[1]]

    def _costs(self, moment: Moment, nodes: Ints, boxes: list[QRectF], ink: QColor) -> None:
        """f is large, above g at the left and h at the right. Small cells have f alone."""
        cell, run = self.cell, moment.run
        if cell >= ALL_THREE:
            above = [box.adjusted(0, 0, 0, -cell * 0.36) for box in boxes]
            below = [box.adjusted(cell * 0.09, cell * 0.6, -cell * 0.09, 0) for box in boxes]
            self._write(above, run.f(nodes, moment.step), ink, cell * 0.86, cell * 0.44, bold=True)
            self._write(below, run.g(nodes), ink, cell * 0.38, cell * 0.27, LEFT)
            if run.algorithm.informed:
                self._write(below, run.h(nodes), ink, cell * 0.38, cell * 0.27, RIGHT)
        elif cell >= NUMBER:
            self._write(
                boxes, run.f(nodes, moment.step), ink, cell * 0.86, cell * 0.54, bold=cell > 20
            )

    def cut_off(self, moment: Moment) -> None:
        """The cells at which this round of deepening has met its bound, dashed."""
        run, record = moment.run, moment.run.record
        if not (run.rounds and moment.step and self.cell >= LINES):
            return
        first = record.taken[run.first_step(moment.step)]
        nodes = first + np.flatnonzero(record.marks[first : moment.node_count] & CUT)
        nodes = nodes[self.visible(record.state[nodes])]
        taken = np.append(moment.expanded_states, record.state[moment.frontier])
        nodes = self._best_in_each_cell(moment, nodes[~np.isin(record.state[nodes], taken)])
        boxes = self.boxes(record.state[nodes], inset=1.5)
        self.painter.setPen(pen(self.theme.muted, 1, drawing.DASHED))
        self.painter.setBrush(self.theme.floor)
        self.painter.drawRects(boxes)
        self._costs(moment, nodes, boxes, self.theme.muted)

    def parents(self, moment: Moment, jumps: bool) -> None:
        """An arrow from each node towards its parent; for jump points, the whole jump."""
        if self.cell < ARROWS and not jumps:
            return
        record = moment.run.record
        nodes = np.append(moment.expanded, moment.frontier)
        nodes = nodes[record.parent[nodes] != NO_NODE]
        if not jumps:
            nodes = nodes[self.visible(record.state[nodes])][::-1]
            nodes = nodes[np.unique(record.state[nodes], return_index=True)[1]]
        nodes = nodes[-10_000:]
        here, there = (
            np.dot([1, 1j], self.centres(record.state[ends]))
            for ends in (nodes, record.parent[nodes])
        )
        segments = [(here, there)]
        if not jumps:
            way = (there - here) / np.maximum(abs(there - here), 1e-9) * self.cell
            middle = (here + there) / 2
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
        corners = states[np.concatenate([[0], turns[:: max(1, int(1 / self.cell))], [-1]])]
        width = max(2.0, self.cell * share) if len(corners) < 2000 or self.cell > 4 else 1.0
        drawing.draw_path(self.painter, *self.centres(corners), colour, width, style)

    def ring(self, state: int, colour: QColor) -> None:
        radius = max(6.0, self.cell * 0.5)
        drawing.draw_ring(self.painter, self.centre(state), radius, colour, self.theme)

    def outline(self, state: int, colour: QColor) -> None:
        self.painter.setPen(pen(colour, max(2, self.cell / 14)))
        self.painter.setBrush(drawing.NO_BRUSH)
        self.painter.drawRect(drawing.square(self.centre(state), max(4.0, self.cell / 2)))

    def ends(self) -> None:
        radius = max(6.0, self.cell * 0.38)
        drawing.draw_goal(self.painter, self.centre(self.grid.goal_states[0]), radius, self.theme)
        drawing.draw_start(self.painter, self.centre(self.grid.start_state), radius, self.theme)
