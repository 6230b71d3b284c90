"""Patterns that stand for fills in black and white. They are lines, so they stay sharp in print."""

import math
from collections.abc import Callable, Iterable
from typing import Literal

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from explorer.compiled.arrays import Bools
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import CachedFont
from ui.toolkit.theme import BLACK, Theme, faded

Pattern = Literal["rising", "falling", "level", "upright", "dots", "crossed"]
PATTERNS: dict[str | int, Pattern] = {
    "expanded": "rising",
    "backward": "falling",
    "water": "level",
    "terrain": "dots",
    "edge": "upright",
    "line": "upright",
    "faint": "crossed",
}
"""By the name of the colour that each stands for."""
PITCH, WEIGHT = 7, 0.7
"""The distance between two lines and their width, in pixels."""
STROKES = {
    "rising": (0, 1, 1, 0),
    "falling": (0, 0, 1, 1),
    "level": (0, 0.5, 1, 0.5),
    "upright": (0.5, 0, 0.5, 1),
    "dots": (0.5, 0.5, 0.51, 0.5),
}
"""The line that each pattern draws across a square of side 1."""


def frontier_pen(theme: Theme, width: float = 1) -> QPen:
    """The outline of a node that waits. In black and white it is heavy."""
    if theme.monochrome:
        return drawing.pen(theme.ink, 2.8 * width)
    return drawing.pen(faded(theme.on_frontier, 0.6), width)


def hatch_cells(
    painter: QPainter, rect: QRectF, cells: Bools, pattern: Pattern, weight: float = WEIGHT
) -> None:
    """Stretch an array over a rectangle, and draw a pattern on the cells that are true."""
    if pattern == "crossed":
        hatch_cells(painter, rect, cells, "falling", weight)
        pattern = "rising"
    side = rect.width() / cells.shape[1]
    parts = max(1, round(side / PITCH))
    y, x = np.nonzero(cells.repeat(parts, 0).repeat(parts, 1))
    # Where cells are finer than the pattern, only some of them carry a line.
    period = max(1, round(PITCH / side))
    places = {"rising": x + y, "falling": x - y, "level": y, "upright": x}
    kept = places.get(pattern, x % period + y % period) % period == 0
    left, top, right, bottom = STROKES[pattern]
    xs = rect.left() + np.add.outer(x[kept], (left, right)).ravel() * side / parts
    ys = rect.top() + np.add.outer(y[kept], (top, bottom)).ravel() * side / parts
    painter.setPen(drawing.pen(BLACK, weight) if pattern == "dots" else QPen(BLACK, weight))
    drawing.draw_segments(painter, xs, ys)


def hatch(
    painter: QPainter, rect: QRectF, radius: float, pattern: Pattern, pitch: float = PITCH
) -> None:
    """Draw a pattern within a rectangle with round corners."""
    outline, scale = QPainterPath(), pitch / PITCH
    outline.addRoundedRect(rect, radius, radius)
    rows, columns = (max(1, math.ceil(side / pitch)) for side in (rect.height(), rect.width()))
    painter.save()
    painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.topLeft())
    painter.scale(scale, scale)
    weight = WEIGHT / scale * (2 if pattern == "dots" else 1)
    area = QRectF(0, 0, columns * PITCH, rows * PITCH)
    hatch_cells(painter, area, np.ones((rows, columns), np.bool_), pattern, weight)
    painter.restore()


def draw_swatch(painter: QPainter, box: QRectF, colour: str | int, theme: Theme) -> None:
    """In black and white, an outlined box with the pattern that stands for a colour."""
    pattern = PATTERNS.get(colour)
    fill = theme.surface if pattern else theme.colour(colour)
    drawing.draw_box(painter, box, 0, fill, drawing.pen(theme.ink))
    if pattern:
        hatch(painter, box, 0, pattern, 4.5)


def write_over(
    painter: QPainter,
    font: CachedFont,
    texts: Iterable[tuple[float, float, str]],
    theme: Theme,
    margin: Callable[[str], float] = lambda text: 1.5,
) -> None:
    """As `CachedFont.write`. In black and white, the pattern under each text is cleared first."""
    if not theme.monochrome:
        font.write(painter, texts)
        return
    painter.setFont(font.font)
    for x, y, text in texts:
        if text:
            ink, reach = QRectF(painter.fontMetrics().tightBoundingRect(text)), margin(text)
            painter.fillRect(
                ink.translated(x, y).adjusted(-reach, -reach, reach, reach), theme.surface
            )
            font.write(painter, [(x, y, text)])
