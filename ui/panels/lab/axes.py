"""Two axes with round ticks, drawn onto any QPainter."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from explorer.text import number
from ui.theme import BODY, SMALL, Theme
from ui.widgets.drawing import CENTRE, LEFT, RIGHT, pen


class Axis(NamedTuple):
    title: str
    most: float
    """It runs from 0, or from 1 if it is logarithmic."""
    logarithmic: bool = False
    marks: Sequence[float] = ()
    """Ticks to use in place of round numbers."""

    def share(self, values: Any) -> Any:
        if self.logarithmic:
            return np.log10(np.maximum(values, 1)) / math.log10(max(self.most, 10) * 1.5)
        return values / (1.05 * self.most or 1)

    def ticks(self, room: int) -> list[float]:
        if self.marks:
            return list(self.marks)
        room = max(room, 2)
        if self.logarithmic:
            powers = int(math.log10(max(self.most, 10) * 1.5)) + 1
            return [10.0**power for power in range(0, powers, math.ceil(powers / (room + 1)))]
        top = 1.05 * self.most or 1
        power = 10.0 ** math.floor(math.log10(top / room))
        step = next(power * times for times in (1, 2, 5, 10) if power * times * room >= top)
        return [index * step for index in range(int(top / step) + 1)]


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 1000 else number(value)


class Axes:
    def __init__(self, rect: QRectF, across: Axis, up: Axis, theme: Theme) -> None:
        self.rect, self.across, self.up, self.theme = rect, across, up, theme
        metrics = QFontMetricsF(theme.font(SMALL))
        self._line = line = metrics.height()
        self._ys = up.ticks(int((rect.height() - 3 * line) / (2 * line)))
        left = max(metrics.horizontalAdvance(_figure(tick)) for tick in self._ys) + 10
        self.area = rect.adjusted(left, line * 1.5, -10, -line * 2.3)
        widest = metrics.horizontalAdvance(_figure(round(across.most))) + 2 * line
        self._xs = across.ticks(int(self.area.width() / widest))

    def x(self, values: Any) -> Any:
        return self.area.left() + self.across.share(values) * self.area.width()

    def y(self, values: Any) -> Any:
        return self.area.bottom() - self.up.share(values) * self.area.height()

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.x(x), self.y(y))

    def draw(self, painter: QPainter) -> None:
        area, theme, line = self.area, self.theme, self._line
        painter.setFont(theme.font(SMALL))
        for tick in self._ys:
            y = round(self.y(tick)) + 0.5
            painter.setPen(pen(theme.line))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            painter.setPen(theme.muted)
            box = QRectF(self.rect.left(), y - line / 2, area.left() - self.rect.left() - 5, line)
            painter.drawText(box, RIGHT, _figure(tick))
        for tick in self._xs:
            box = QRectF(self.x(tick) - 60, area.bottom() + 3, 120, line)
            painter.drawText(box, CENTRE, _figure(tick))
        painter.setPen(pen(theme.edge))
        painter.drawPolyline([area.topLeft(), area.bottomLeft(), area.bottomRight()])
        painter.setPen(theme.ink)
        painter.setFont(theme.font(BODY - 1, bold=True))
        above = QRectF(self.rect.left() + 4, self.rect.top(), self.rect.width(), line * 1.2)
        painter.drawText(above, LEFT, self.up.title)
        below = QRectF(area.left(), area.bottom() + line * 1.1, area.width(), line * 1.2)
        painter.drawText(below, CENTRE, self.across.title)
