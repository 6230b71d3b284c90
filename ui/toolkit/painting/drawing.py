"""Marks that mean the same in every view, and quick ways to draw many things."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import shiboken6
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPaintEngine,
    QPainter,
    QPen,
    QPolygonF,
)

from explorer.compiled.arrays import Bytes, Floats
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.pdf_file import PdfFile
from ui.toolkit.painting.svg import SvgFile
from ui.toolkit.theme import LEGIBLE, WHITE, Theme, faded

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
WRAP = Qt.TextFlag.TextWordWrap.value
PARAGRAPH = Qt.AlignmentFlag.AlignTop.value | WRAP
NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush
SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
ROUND_CAP, ROUND_JOIN = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
Fill = QColor | QBrush | Qt.BrushStyle
Line = QColor | QPen | Qt.PenStyle
VECTOR_LIMIT = 200_000
"""In SVG or PDF, cells that need more rectangles than this are drawn as an image."""
MANY_PIXELS = 200_000
"""Qt would hold up the window while it compressed more than these."""


def pen(colour: QColor, width: float = 1, style: Qt.PenStyle = SOLID) -> QPen:
    return QPen(colour, width, style, ROUND_CAP, ROUND_JOIN)


def set_fill(painter: QPainter, fill: Fill) -> None:
    """Have the next shapes filled, with no outline."""
    painter.setPen(NO_PEN)
    painter.setBrush(fill)


def set_outline(painter: QPainter, line: Line) -> None:
    """Have the next shapes outlined, with no fill."""
    painter.setPen(line)
    painter.setBrush(NO_BRUSH)


def draw_box(
    painter: QPainter, rect: QRectF, radius: float, fill: Fill = NO_BRUSH, line: Line = NO_PEN
) -> None:
    """Draw a rectangle with round corners."""
    painter.setPen(line)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, radius, radius)


def draw_circle(
    painter: QPainter, centre: QPointF, radius: float, fill: Fill = NO_BRUSH, line: Line = NO_PEN
) -> None:
    painter.setPen(line)
    painter.setBrush(fill)
    painter.drawEllipse(centre, radius, radius)


def draw_text(painter: QPainter, rect: QRectF, text: str, ink: QColor, align: int = CENTRE) -> None:
    painter.setPen(ink)
    painter.drawText(rect, align, text)


def is_vector(painter: QPainter) -> bool:
    return painter.paintEngine().type() != QPaintEngine.Type.Raster


def polygon(xs: Any, ys: Any) -> QPolygonF:
    """Many points, copied into Qt's memory with no Python object for each."""
    points = QPolygonF()
    if count := len(xs):
        points.resize(count)
        pointer: Any = shiboken6.VoidPtr
        memory = pointer(points.data(), 16 * count, True)
        places = np.frombuffer(memory, np.float64)
        places[0::2], places[1::2] = xs, ys
    return points


def draw_path(
    painter: QPainter, xs: Any, ys: Any, colour: QColor, width: float, style: Qt.PenStyle = SOLID
) -> None:
    """Draw a line through the points. Qt is slow on one long, wide line, so it gets short ones."""
    painter.setPen(pen(colour, width, style))
    for first in range(0, len(xs) - 1, 64):
        painter.drawPolyline(polygon(xs[first : first + 65], ys[first : first + 65]))


def draw_segments(painter: QPainter, xs: Any, ys: Any) -> None:
    """Draw a line between each pair of points, with the painter's pen."""
    if len(xs):
        points = polygon(xs, ys)
        lines = shiboken6.wrapInstance(shiboken6.getCppPointer(points.data())[0], QLineF)
        painter.drawLines(lines, len(xs) // 2)  # type: ignore[call-overload]


def draw_rects(painter: QPainter, places: Floats) -> None:
    """Draw a rectangle for each row, which has its left, top, width and height."""
    if len(places):
        points = polygon(*places.reshape(-1, 2).T)
        rects = shiboken6.wrapInstance(shiboken6.getCppPointer(points.data())[0], QRectF)
        painter.drawRects(rects, len(places))  # type: ignore[call-overload]


def draw_cells(painter: QPainter, rect: QRectF, cells: Bytes, palette: Sequence[int]) -> None:
    """Stretch an array of indices into ARGB colours over a rectangle, with sharp edges."""
    height, width = cells.shape
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    if not (is_vector(painter) and _draw_runs(painter, rect, cells, palette)):
        cells = np.ascontiguousarray(cells)
        image = QImage(cells.data, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable(list(palette))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, rect.width() < width)
        draw_indexed(painter, rect, image)
    painter.restore()


def draw_indexed(painter: QPainter, rect: QRectF, image: QImage) -> None:
    device = painter.device()
    if isinstance(device, SvgFile | PdfFile) and image.sizeInBytes() > MANY_PIXELS:
        painter.drawImage(rect, device.stand_in(image))
    else:
        kinds = QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32_Premultiplied
        painter.drawImage(rect, image.convertToFormat(kinds[image.hasAlphaChannel()]))


def _draw_runs(painter: QPainter, rect: QRectF, cells: Bytes, palette: Sequence[int]) -> bool:
    height, width = cells.shape
    begins, count = np.empty(cells.shape, np.bool_), 0
    for top in range(0, height, 64):  # The first rows of a large maze are enough to rule it out.
        band, marks = cells[top : top + 64], begins[top : top + 64]
        marks[:, 0], marks[:, 1:] = True, band[:, 1:] != band[:, :-1]
        if (count := count + int(np.count_nonzero(marks))) > VECTOR_LIMIT:
            return False
    firsts = np.flatnonzero(begins)
    lengths, indices = np.diff(firsts, append=cells.size), cells.ravel()[firsts]
    across, down = rect.width() / width, rect.height() / height
    ys, xs = np.divmod(firsts, width)
    corners = rect.left() + xs * across, rect.top() + ys * down
    places = np.column_stack([*corners, lengths * across, np.full(len(xs), down)])
    for index in np.unique(indices).tolist():
        colour = QColor.fromRgba(palette[index])
        if not colour.alpha():
            continue
        # The outline hides the seams that viewers leave between rectangles.
        painter.setPen(QPen(colour, min(0.5, across / 8)) if colour.alpha() == 255 else NO_PEN)
        painter.setBrush(colour)
        draw_rects(painter, places[indices == index])
    return True


def fit_font(
    painter: QPainter, texts: Sequence[str], width: float, pixels: float, bold: bool = False
) -> bool:
    """Set the largest font up to `pixels` in which every text fits. False if none is legible."""
    longest = max(texts, key=len, default="")
    needed = cached_font(100, bold).width(longest) / 100
    pixels = int(min(pixels, width / (needed or 1)))
    painter.setFont(cached_font(pixels, bold).font)
    return pixels >= LEGIBLE


def fit_paragraph(painter: QPainter, text: str, box: QRectF, fonts: Iterable[QFont]) -> bool:
    """Set the first font in which the wrapped text fits. False leaves the last one set."""
    for font in fonts:
        painter.setFont(font)
        if painter.boundingRect(box, PARAGRAPH, text).height() <= box.height():
            return True
    return False


def elided(painter: QPainter, text: str, width: float) -> str:
    return QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, width)


def square(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def draw_start(painter: QPainter, centre: QPointF, radius: float, theme: Theme) -> None:
    """The start is a green disc."""
    draw_circle(painter, centre, radius, fill=theme.start, line=pen(WHITE, max(1, radius / 7)))
    _initial(painter, centre, radius, "S")


def draw_goal(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    theme: Theme,
    letter: str = "G",
    visited: bool = False,
) -> None:
    """A goal is a purple diamond, which is hollow once it has been visited."""
    reach = radius * 1.22
    corners = (0, -reach), (reach, 0), (0, reach), (-reach, 0)
    fill, ink = (theme.surface, theme.goal) if visited else (theme.goal, WHITE)
    painter.setPen(pen(ink, max(1, radius / 7)))
    painter.setBrush(fill)
    painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    _initial(painter, centre, radius, letter)


def draw_landmark(
    painter: QPainter, centre: QPointF, radius: float, theme: Theme, name: str = "L"
) -> None:
    """A landmark is a blue square, wider if its name is long."""
    box, line = square(centre, radius), pen(theme.surface, max(1, radius / 7))
    extra = 0.3 * radius * max(0, len(name) - 2)
    box.adjust(-extra, 0, extra, 0)
    draw_box(painter, box, radius / 3, theme.accent, line)
    if fit_font(painter, [name], box.width() - 2, radius * 1.15, bold=True):
        painter.drawText(box, CENTRE, name)


def _initial(painter: QPainter, centre: QPointF, radius: float, letter: str) -> None:
    if fit_font(painter, [letter], 2 * radius, radius * 1.15, bold=True):
        painter.drawText(square(centre, radius), CENTRE, letter)


def draw_ring(
    painter: QPainter, centre: QPointF, radius: float, colour: QColor, theme: Theme
) -> None:
    """A ring with a pale rim, which shows on any fill. The current node has a vermilion one."""
    width = max(2.0, radius / 5)
    painter.setBrush(NO_BRUSH)
    lines = [pen(faded(theme.surface, 0.85), width + 2.5), pen(colour, width)]
    if theme.monochrome:  # It is double, since a heavy outline means the frontier.
        lines[1:] = pen(colour, 4), pen(theme.surface, 1.8)
    for line in lines:
        painter.setPen(line)
        painter.drawEllipse(centre, radius, radius)


def draw_focus(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """The ring just inside a view that has the keyboard's focus."""
    draw_box(painter, rect.adjusted(1, 1, -1, -1), 4, line=pen(theme.accent, 2))


def draw_notice(painter: QPainter, rect: QRectF, text: str, theme: Theme) -> None:
    """Say why a view has nothing to show."""
    painter.setFont(theme.font())
    draw_text(painter, rect.adjusted(12, 0, -12, 0), text, theme.muted, CENTRE.value | WRAP)
