"""Findings in words, each with a tick or a cross, set as large as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPolygonF

from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import PARAGRAPH, pen
from ui.toolkit.theme import BODY, LARGE, LEGIBLE, Theme, sized_font
from ui.views.laboratory.bars import ROW, QuantityBar, draw_bars

MARKS = {True: "good", False: "bad", None: "muted"}
"""The mark, and its colour, for what holds, fails or is unknown."""
STROKES: dict[str, list[list[tuple[float, float]]]] = {
    "good": [[(-0.45, 0.05), (-0.12, 0.38), (0.45, -0.32)]],
    "bad": [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]],
    "muted": [[(-0.4, 0), (0.4, 0)]],
}
INDENT = 1.65


class ProseLine(NamedTuple):
    text: str
    mark: str = ""
    """A line with a mark begins a paragraph."""
    colour: str = "ink"
    bold: bool = False


def plain(lines: Sequence[ProseLine]) -> str:
    """For a screen reader."""
    return " ".join(line.text for line in lines)


def draw_mark(painter: QPainter, centre: QPointF, radius: float, mark: str, theme: Theme) -> None:
    drawing.draw_circle(painter, centre, radius, fill=getattr(theme, mark))
    painter.setPen(pen(theme.surface, radius / 4))
    for stroke in STROKES[mark]:
        painter.drawPolyline(QPolygonF([centre + QPointF(*point) * radius for point in stroke]))


def height_of(lines: Sequence[ProseLine], width: float, pixels: int) -> float:
    return max((box.bottom() for box in _boxes(lines, width, pixels)), default=0)


def draw_lines(
    painter: QPainter, rect: QRectF, lines: Sequence[ProseLine], theme: Theme, most: float = LARGE
) -> float:
    """Return the height used."""
    sizes = range(theme.px(most), LEGIBLE, -1)
    pixels = next((s for s in sizes if height_of(lines, rect.width(), s) <= rect.height()), LEGIBLE)
    for line, box in zip(lines, _boxes(lines, rect.width(), pixels), strict=True):
        box.translate(rect.topLeft())
        painter.setFont(sized_font(pixels, line.bold))
        if line.mark:
            middle = box.top() + QFontMetricsF(painter.font()).height() / 2
            radius = pixels * 0.58
            draw_mark(painter, QPointF(rect.left() + radius, middle), radius, line.mark, theme)
        drawing.draw_text(painter, box, line.text, getattr(theme, line.colour), PARAGRAPH)
    return height_of(lines, rect.width(), pixels)


def draw_with_bars(
    painter: QPainter,
    rect: QRectF,
    lines: Sequence[ProseLine],
    bars: Sequence[QuantityBar],
    theme: Theme,
) -> None:
    """Fill a panel with bars above words. Where there is not room for both, the words stay."""
    rect, height, gap = rect.adjusted(10, 4, -10, -4), len(bars) * theme.px(ROW), theme.px(6)
    if bars and height + gap + height_of(lines, rect.width(), theme.px(BODY - 1)) <= rect.height():
        draw_bars(painter, QRectF(rect.left(), rect.top(), rect.width(), height), bars, theme)
        rect.setTop(rect.top() + height + gap)
    draw_lines(painter, rect, lines, theme, LARGE - 1)


def _boxes(lines: Sequence[ProseLine], width: float, pixels: int) -> list[QRectF]:
    left = INDENT * pixels if any(line.mark for line in lines) else 0
    boxes: list[QRectF] = []
    top = 0.0
    for line in lines:
        if boxes:
            top += pixels * (0.45 if line.mark else 0.2)
        metrics = QFontMetricsF(sized_font(pixels, line.bold))
        height = metrics.boundingRect(QRectF(0, 0, width - left, 0), PARAGRAPH, line.text).height()
        boxes.append(QRectF(left, top, width - left, height))
        top += height
    return boxes
