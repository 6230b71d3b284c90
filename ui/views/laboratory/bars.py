"""A few quantities as bars on one scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from ui.toolkit.painting.drawing import LEFT, NO_PEN, RIGHT
from ui.toolkit.painting.hatching import draw_swatch
from ui.toolkit.theme import BODY, Theme

ROW = 19


class QuantityBar(NamedTuple):
    title: str
    parts: Sequence[tuple[float, str]]
    """Lengths laid end to end, each with the name of its colour."""
    figure: str


def draw_bars(painter: QPainter, rect: QRectF, bars: Sequence[QuantityBar], theme: Theme) -> None:
    """The bars share the rectangle's height. An infinite one runs to the end."""
    if not bars:
        return
    metrics, gap = QFontMetricsF(theme.font(BODY - 1, bold=True)), theme.px(7)
    titles = max(metrics.horizontalAdvance(bar.title) for bar in bars)
    figures = max(metrics.horizontalAdvance(bar.figure) for bar in bars)
    room, height = max(1, rect.width() - titles - figures - 2 * gap), rect.height() / len(bars)
    totals = [sum(length for length, _ in bar.parts) for bar in bars]
    most = max((total for total in totals if total < math.inf), default=0) or 1
    most *= 1.25 if math.inf in totals else 1
    for index, bar in enumerate(bars):
        top, x = rect.top() + index * height, rect.left() + titles + gap
        end = x + room
        painter.setPen(NO_PEN)
        for length, colour in bar.parts:
            width = min(end - x, room * length / most)
            box = QRectF(x, top + height * 0.17, width, height * 0.66)
            if theme.monochrome:
                draw_swatch(painter, box, colour, theme)
            else:
                painter.setBrush(theme.colour(colour))
                painter.drawRoundedRect(box, 2, 2)
            x += width
        painter.setPen(theme.muted)
        painter.setFont(theme.font(BODY - 1))
        painter.drawText(QRectF(rect.left(), top, titles, height), RIGHT, bar.title)
        painter.setPen(theme.ink)
        painter.setFont(theme.font(BODY - 1, bold=True))
        painter.drawText(QRectF(x + gap, top, figures + 2, height), LEFT, bar.figure)
