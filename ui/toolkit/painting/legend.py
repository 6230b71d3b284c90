"""Says what the colours and shapes mean."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, Theme


class Meaning(NamedTuple):
    text: str
    colour: str
    """The name of one of the theme's."""
    shape: str = "fill"
    """fill, boxed, outline, dashed, disc, dot, up, down, ring, line, dashes, dots, start, goal."""


class Legend(View):
    def __init__(self) -> None:
        super().__init__(tr("Legend"))
        self.meanings: Sequence[Meaning] = ()
        appearance().changed.connect(self._fit_height)

    def show_meanings(self, meanings: Sequence[Meaning]) -> None:
        if meanings != self.meanings:
            self.meanings = meanings
            self.setAccessibleDescription(", ".join(meaning.text for meaning in meanings))
            self._fit_height()
            self.update()

    def height_for(self, width: float, theme: Theme) -> float:
        return max((place.bottom() for place in self._places(width, theme)), default=0)

    def _fit_height(self) -> None:
        self.setFixedHeight(round(self.height_for(self.width(), appearance().theme)))

    def resizeEvent(self, event: object) -> None:
        self._fit_height()

    def _places(self, width: float, theme: Theme) -> list[QRectF]:
        """Rows of entries, each row centred."""
        metrics, gap = QFontMetricsF(theme.font(BODY - 1)), theme.px(14)
        rows: list[list[float]] = [[]]
        for meaning in self.meanings:
            length = theme.px(20) + metrics.horizontalAdvance(meaning.text) + 1
            if rows[-1] and sum(rows[-1]) + gap * len(rows[-1]) + length > width:
                rows.append([])
            rows[-1].append(length)
        places, height = [], theme.px(22)
        for index, lengths in enumerate(rows):
            x = (width - sum(lengths) - gap * (len(lengths) - 1)) / 2
            for length in lengths:
                places.append(QRectF(QPointF(x, index * height), QSizeF(length, height)))
                x += length + gap
        return places

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        for meaning, place in zip(self.meanings, self._places(rect.width(), theme), strict=True):
            place.translate(rect.topLeft())
            centre = QPointF(place.left() + theme.px(8), place.center().y())
            _draw_sample(painter, meaning, centre, theme.px(6), theme)
            painter.setFont(theme.font(BODY - 1))
            painter.setPen(theme.muted)
            painter.drawText(place.adjusted(theme.px(20), 0, 0, 0), drawing.LEFT, meaning.text)


def _draw_sample(
    painter: QPainter, meaning: Meaning, centre: QPointF, radius: float, theme: Theme
) -> None:
    colour = getattr(theme, meaning.colour)
    styles = {"line": drawing.SOLID, "dashes": drawing.DASHED, "dots": drawing.DOTTED}
    if meaning.shape == "start":
        drawing.draw_start(painter, centre, radius, theme)
    elif meaning.shape == "goal":
        drawing.draw_goal(painter, centre, radius, theme)
    elif meaning.shape == "ring":
        drawing.draw_ring(painter, centre, radius - 1, colour, theme)
    elif meaning.shape == "outline":
        drawing.set_outline(painter, drawing.pen(colour, radius / 3))
        painter.drawRoundedRect(drawing.square(centre, radius - 1), 2, 2)
    elif meaning.shape == "dashed":
        drawing.set_outline(painter, drawing.pen(colour, 1, drawing.DASHED))
        painter.drawRect(drawing.square(centre, radius))
    elif meaning.shape in ("disc", "dot"):
        drawing.set_fill(painter, colour)
        painter.drawEllipse(
            drawing.square(centre, radius if meaning.shape == "disc" else radius / 2)
        )
    elif meaning.shape in ("up", "down"):
        tip = -radius if meaning.shape == "up" else radius
        corners = (0, tip), (radius, 0), (radius, -tip), (-radius, -tip), (-radius, 0)
        drawing.set_fill(painter, colour)
        painter.drawPolygon([centre + QPointF(*corner) for corner in corners])
    elif meaning.shape in styles:
        line = drawing.pen(colour, radius / 2, styles[meaning.shape])
        if meaning.shape == "dashes":
            line.setCapStyle(Qt.PenCapStyle.FlatCap)
            line.setDashPattern([1.8, 1])
        painter.setPen(line)
        painter.drawLine(centre - QPointF(radius + 1, 0), centre + QPointF(radius + 1, 0))
    else:
        painter.setPen(
            drawing.pen(theme.on_frontier) if meaning.shape == "boxed" else drawing.NO_PEN
        )
        painter.setBrush(colour)
        painter.drawRoundedRect(drawing.square(centre, radius), 2, 2)
