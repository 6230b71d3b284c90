"""The plot widget. It caches the picture that pyqtgraph draws, and draws the cursor on top."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap

from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.plots.chart import Chart, Series
from ui.toolkit.plots.figure import Figure
from ui.toolkit.theme import Theme, faded

__all__ = ["Chart", "Plot", "Series"]

REACH = 10
"""A click within this many pixels of a point picks it."""


@dataclass(frozen=True)
class _Picture:
    key: tuple[Any, ...]
    figure: Figure
    pixmap: QPixmap


class Plot(View):
    clicked = Signal(float, float)
    """The x and y of a press, and of each move while the button is held."""
    point_clicked = Signal(int, int)
    """A press near a point: the index of its series, and its index there."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.chart = Chart()
        self.cursor_x: float | None = None
        self.hides_beyond = False
        self._picture: _Picture | None = None
        self.make_opaque()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def sizeHint(self) -> QSize:
        return QSize(360, 200)

    def minimumSizeHint(self) -> QSize:
        return QSize(140, 90)

    def show_chart(self, chart: Chart) -> None:
        self.chart = chart
        self.setAccessibleDescription(", ".join(s.title for s in chart.series if s.title))
        self.update()

    def show_cursor(self, x: float | None, hide_beyond: bool = False) -> None:
        """Draw a vertical line at x, and fade or hide what lies beyond it."""
        if (x, hide_beyond) != (self.cursor_x, self.hides_beyond):
            self.cursor_x, self.hides_beyond = x, hide_beyond
            self.update()

    def pixel_of(self, x: float, y: float) -> QPointF:
        figure = self._painted().figure
        return QPointF(figure.across(x), figure.down(y))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        figure = Figure(self.chart, rect, theme)
        figure.draw(painter)
        self._draw_cursor(painter, figure)

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = self._painted()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, picture.pixmap)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_cursor(painter, picture.figure)

    def _painted(self) -> _Picture:
        self.prepare()
        theme, ratio = appearance().theme, self.devicePixelRatioF()
        key = self.chart, self.size(), theme, ratio
        if self._picture is None or self._picture.key != key:
            pixmap = QPixmap(self.size().expandedTo(QSize(1, 1)) * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(theme.surface)
            figure = Figure(self.chart, QRectF(self.rect()), theme)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                figure.draw(painter)
            self._picture = _Picture(key, figure, pixmap)
        return self._picture

    def _draw_cursor(self, painter: QPainter, figure: Figure) -> None:
        if self.cursor_x is None or figure.is_empty:
            return
        area, theme = figure.area, figure.theme
        x = min(max(figure.across(self.cursor_x), area.left()), area.right())
        beyond = QRectF(QPointF(x, area.top() - 2), area.bottomRight() + QPointF(3, -1))
        if theme.monochrome:  # Paper has no playhead.
            painter.fillRect(beyond, faded(theme.surface, self.hides_beyond))
            return
        painter.fillRect(beyond, faded(theme.surface, 1 if self.hides_beyond else 0.5))
        painter.setPen(drawing.pen(theme.current, 1.5 * theme.scale))
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
        painter.setPen(drawing.pen(theme.surface, 1.5))
        for series in self.chart.series:
            index = _index_at(series, self.cursor_x)
            if index is not None and math.isfinite(y := figure.down(series.y[index])):
                painter.setBrush(theme.colour(series.colour))
                painter.drawEllipse(QPointF(x, y), 4 * theme.scale, 4 * theme.scale)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        figure, pixel = self._painted().figure, event.position()
        if event.button() != Qt.MouseButton.LeftButton or figure.is_empty:
            return
        self.clicked.emit(*figure.value_at(pixel))
        nearest = [(REACH * 1.0, -1, -1)]
        for number, series in enumerate(self.chart.series):
            if series.kind in ("points", "joined") and len(series.y):
                across, down = figure.across(series.xs), figure.down(np.asarray(series.y, float))
                far = np.nan_to_num(np.hypot(across - pixel.x(), down - pixel.y()), nan=np.inf)
                nearest.append((float(far.min()), -number, int(far.argmin())))
        _, number, index = min(nearest)
        if index >= 0:
            self.point_clicked.emit(-number, index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        figure = self._painted().figure
        if event.buttons() & Qt.MouseButton.LeftButton and not figure.is_empty:
            self.clicked.emit(*figure.value_at(event.position()))


def _index_at(series: Series, x: float) -> int | None:
    """Which value of a line lies exactly at x."""
    if series.kind not in ("line", "joined"):
        return None
    if series.x is None:
        return int(x) if x == int(x) and 0 <= x < len(series.y) else None
    index = int(series.xs.searchsorted(x))
    return index if index < len(series.xs) and series.xs[index] == x else None
