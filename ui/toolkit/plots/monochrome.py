"""Tells the series of a chart apart with no colour: by dashes, markers and hatching."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from explorer.compiled.arrays import Floats
from ui.toolkit.painting import drawing
from ui.toolkit.painting.hatching import Pattern, hatch
from ui.toolkit.plots.chart import Chart, Series, distinct_spots
from ui.toolkit.theme import BLACK, WHITE

SAMPLE = 30
"""The length of a line in the legend, which must show its dashes."""
DASHES: list[list[float]] = [[], [5, 2], [1, 1.5], [6, 1.5, 1, 1.5], [2.5, 2.5], [5, 1, 1, 1, 1, 1]]
MARKERS = [(16, BLACK), (3, WHITE), (4, BLACK), (16, WHITE), (3, BLACK), (4, WHITE)]
"""The number of corners, and the fill."""
PATTERNS: list[Pattern] = ["rising", "dots", "level", "falling", "upright"]


def number_of(series: Series, chart: Chart) -> int:
    """Series that look alike in colour have the same number."""
    looks = list(dict.fromkeys((each.colour, each.kind == "dashes") for each in chart.series))
    return looks.index((series.colour, series.kind == "dashes"))


def draw_curve(painter: QPainter, series: Series, x: Floats, y: Floats, number: int) -> None:
    if series.kind != "points":
        line = drawing.pen(BLACK, 1 if series.kind == "thin" else 1.8)
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
        if dashes := DASHES[number % len(DASHES)]:
            line.setDashPattern(dashes)
        painter.setPen(line)
        painter.drawPolyline(drawing.polygon(x, y))
    if series.kind in ("points", "joined") or len(x) == 1:
        spots = distinct_spots(x, y, 1 if len(x) < 2000 else 3)
        for across, down in zip(x[spots].tolist(), y[spots].tolist(), strict=True):
            _draw_marker(painter, QPointF(across, down), 4 if len(spots) < 100 else 2.8, number)


def _draw_marker(painter: QPainter, centre: QPointF, radius: float, number: int) -> None:
    count, fill = MARKERS[number % len(MARKERS)]
    corners = -1j * (radius + 2 / count**0.5) * np.exp(2j * np.pi * np.arange(count) / count)
    painter.setPen(drawing.pen(BLACK))
    painter.setBrush(fill)
    painter.drawPolygon(drawing.polygon(centre.x() + corners.real, centre.y() + corners.imag))


def draw_bar(painter: QPainter, box: QRectF, number: int) -> None:
    drawing.draw_box(painter, box, 0, WHITE if number else BLACK, drawing.pen(BLACK))
    if number:
        hatch(painter, box, 0, PATTERNS[(number - 1) % len(PATTERNS)], 5)


def draw_sample(painter: QPainter, series: Series, place: QRectF, number: int) -> None:
    left, middle = place.left(), place.center().y()
    if series.kind == "bars":
        draw_bar(painter, QRectF(left + SAMPLE - 20, middle - 5, 20, 10), number)
        return
    x = left + SAMPLE * np.array([0.8] if series.kind == "points" else [0, 1])
    draw_curve(painter, series, x, np.full(len(x), middle), number)
