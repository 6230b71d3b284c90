"""What every board of a grid shares: its place on the plane, and the cell under the pointer."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.session.selection import Pick
from ui.domains.grid import coordinates
from ui.domains.grid.painter import GridPainter
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.canvas import Canvas, ViewTransform
from ui.toolkit.theme import LIGHT, Theme


class GridCanvas(Canvas):
    @property
    def grid(self) -> Grid:
        raise NotImplementedError

    def bounds(self) -> QRectF:
        return QRectF(0, 0, self.grid.width, self.grid.height)

    def natural_size(self) -> QSizeF:
        cell = max(1, min(48, 2000 // max(self.grid.width, self.grid.height)))
        rect = QRectF(QPointF(), self.bounds().size() * cell + QSizeF(16, 16))
        return rect.marginsAdded(coordinates.margins(self.grid, rect, LIGHT)).size()

    def transform(self, rect: QRectF | None = None) -> ViewTransform:
        rect = QRectF(self.rect()) if rect is None else rect
        if self.camera is None:
            rect = rect.marginsRemoved(coordinates.margins(self.grid, rect, appearance().theme))
        return super().transform(rect)

    def begin_drawing(
        self, painter: QPainter, rect: QRectF, theme: Theme, grid: Grid, decimals: int
    ) -> GridPainter:
        """Draw the coordinates, and return a painter for what they leave of the rectangle."""
        margins = coordinates.margins(grid, rect, theme)
        inside = rect.marginsRemoved(margins)
        on = GridPainter(painter, inside, self.transform(rect), grid, theme, decimals)
        if not (margins.isNull() or on.area.isEmpty()):
            coordinates.draw_coordinates(on)
        return on

    def _keep_in_sight(self, state: int, scale: float) -> None:
        x, y = self.grid.xy(state)
        point, transform = QPointF(x + 0.5, y + 0.5), self.transform()
        seen = transform.seen(QRectF(self.rect()))
        comfortable = seen.adjusted(1.5, 1.5, -1.5, -1.5).contains(point)
        if scale != transform.scale or not (comfortable or seen.contains(self.bounds())):
            self.centre_on(point, scale)

    def _cell(self, point: QPointF) -> Cell:
        return math.floor(point.x()), math.floor(point.y())

    def _pick(self, point: QPointF | None) -> Pick | None:
        x, y = self._cell(point) if point is not None else (-1, -1)
        inside = 0 <= x < self.grid.width and 0 <= y < self.grid.height
        return Pick(self.grid.state(x, y)) if inside else None

    def _end_at(self, point: QPointF) -> str:
        return self._mark_at(point, {"start": [self.grid.start], "goal": self.grid.goals})[0]

    def _mark_at(self, point: QPointF, marks: Mapping[str, Sequence[Cell]]) -> tuple[str, Cell]:
        """The name and the cell of a mark, which can outgrow its cell, that is under the point."""
        reach = max(0.5, 7 / self.transform().scale)
        away = {
            (name, (x, y)): max(abs(x + 0.5 - point.x()), abs(y + 0.5 - point.y()))
            for name, cells in marks.items()
            for x, y in cells
        }
        near = (mark for mark in away if away[mark] <= reach)
        return min(near, key=away.__getitem__, default=("", self._cell(point)))
