"""Draws a domino."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import DASHED, SOLID, pen
from ui.toolkit.painting.sprites import draw_sprite
from ui.toolkit.theme import BLACK, BLUE, Theme, faded, mix

_DIAGONAL, _OTHER, _MIDDLE = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)], [(0, 0)]
PIPS: tuple[list[tuple[int, int]], ...] = (
    [],
    _MIDDLE,
    _DIAGONAL,
    _DIAGONAL + _MIDDLE,
    _DIAGONAL + _OTHER,
    _DIAGONAL + _OTHER + _MIDDLE,
    _DIAGONAL + _OTHER + [(-1, 0), (1, 0)],
)
"""For each number on an upright tile."""


def draw_tile(
    painter: QPainter, rect: QRectF, numbers: tuple[int, int] | None, theme: Theme
) -> None:
    """The first number is at the left or the top. With none, the tile lies face down."""
    unit, upright = min(rect.width(), rect.height()), rect.height() > rect.width()
    draw_sprite(painter, rect, unit * 0.03 + 1, _draw_blank, numbers is None, theme)
    if numbers is None:
        return
    drawing.set_fill(painter, theme.on_frontier)
    centre, radius = rect.center(), unit * 0.092
    left, top = centre.x() - radius, centre.y() - radius
    for number, half in zip(numbers, (-0.5, 0.5), strict=True):
        for x, y in PIPS[number]:
            across, along = x * 0.245 * unit, (half + y * 0.245) * unit
            right, down = (across, along) if upright else (along, across)
            painter.drawEllipse(QRectF(left + right, top + down, 2 * radius, 2 * radius))


def _draw_blank(painter: QPainter, rect: QRectF, face_down: bool, theme: Theme) -> None:
    """A tile with no pips."""
    unit, upright = min(rect.width(), rect.height()), rect.height() > rect.width()
    body, rounding, centre = _body(rect), unit * 0.14, rect.center()
    drawing.set_fill(painter, faded(BLACK, 0.28))
    painter.drawRoundedRect(body.translated(unit * 0.02, unit * 0.05), rounding, rounding)
    fill = theme.tint(mix(BLUE, BLACK, 0.5)) if face_down else theme.light_piece
    rim = theme.light_piece if face_down else BLACK
    painter.setPen(pen(theme.tint(mix(fill, rim, 0.35), rim), 0.8))
    painter.setBrush(fill)
    painter.drawRoundedRect(body, rounding, rounding)
    if face_down:
        gap = unit * 0.16
        painter.drawRoundedRect(body.adjusted(gap, gap, -gap, -gap), gap / 2, gap / 2)
        painter.drawEllipse(centre, unit * 0.1, unit * 0.1)
    else:
        across = QPointF(upright, not upright) * unit * 0.36
        painter.setPen(pen(theme.tint(mix(fill, BLACK, 0.45)), max(0.8, unit / 28)))
        painter.drawLine(centre - across, centre + across)


def draw_outline(painter: QPainter, rect: QRectF, colour: QColor, dashed: bool = False) -> None:
    unit = min(rect.width(), rect.height())
    drawing.set_outline(painter, pen(colour, max(2, unit / 11), DASHED if dashed else SOLID))
    painter.drawRoundedRect(rect, unit * 0.17, unit * 0.17)


def _body(rect: QRectF) -> QRectF:
    gap = min(rect.width(), rect.height()) * 0.025
    return rect.adjusted(gap, gap, -gap, -gap)
