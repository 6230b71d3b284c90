"""The grid to which nodes snap while a graph is drawn."""

import math

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from explorer.compiled.arrays import Floats
from explorer.domains.graph.editing import Point
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.theme import Theme

UNIT = 25
"""In the plane's units. The pitch is this, doubled or halved, so each grid holds the coarser."""
LEAST = 22
"""The least pitch, in pixels."""


def pitch_at(scale: float) -> float:
    return UNIT * 2.0 ** math.ceil(math.log2(LEAST / scale / UNIT))


def snapped(point: Point, scale: float, others: Floats) -> Point:
    """The nearest point of the grid, unless one of the `others` is there already."""
    pitch = pitch_at(scale)
    x, y = (round(value / pitch) * pitch for value in point)
    return point if (np.hypot(*(others - (x, y)).T) < pitch / 2).any() else (x, y)


def draw_grid(painter: QPainter, rect: QRectF, transform: ViewTransform, theme: Theme) -> None:
    pitch, seen = pitch_at(transform.scale), transform.seen(rect)
    across, down = (
        np.arange(math.ceil(low / pitch), high / pitch) * pitch
        for low, high in ((seen.left(), seen.right()), (seen.top(), seen.bottom()))
    )
    xs, ys = np.meshgrid(transform.x(across), transform.y(down))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(theme.edge, 2))
    painter.drawPoints(drawing.polygon(xs.ravel(), ys.ravel()))
    painter.restore()
