"""Says what the colours and shapes mean."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing, hatching
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, Theme


class Meaning(NamedTuple):
    text: str
    colour: str
    """The name of one of the theme's."""
    shape: str = "fill"
    """fill, heat, boxed, outline, dashed, disc, dot, up, down, ring, line, dashes or dots.

    Or trail: a line that is dotted in black and white. Or start, goal, visited or landmark.
    Or node: a sample with f, g and h in their places, whose text has two lines.
    """


NODE, ROW = 38, 20
"""The side of the sample node, and the height of a row of the other entries."""


class Legend(View):
    def __init__(self) -> None:
        super().__init__(tr("Legend"))
        self.meanings: Sequence[Meaning] = ()
        self.least_rows = 0
        """The room that it keeps on screen, so that a further entry does not move the board."""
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
        theme = appearance().theme
        least = self.least_rows * theme.px(ROW)
        self.setFixedHeight(max(least, round(self.height_for(self.width(), theme))))

    def resizeEvent(self, event: object) -> None:
        self._fit_height()

    def _places(self, width: float, theme: Theme) -> list[QRectF]:
        """A sample node at the left, and beside it rows of entries. The whole is centred."""
        metrics, gap, height = QFontMetricsF(theme.font(BODY - 1)), theme.px(14), theme.px(ROW)
        lengths = {
            each: _indent(each, theme) + metrics.size(0, each.text).width() + 1
            for each in self.meanings
        }
        node = next((each for each in self.meanings if each.shape == "node"), None)
        others = [each for each in self.meanings if each is not node]
        left = lengths[node] + 1.5 * gap if node else 0
        rows = _rows(others, lengths, width - left, gap)
        if node and len(rows) > 2:  # The sample drops its words before the board loses height.
            lengths[node] = theme.px(NODE)
            rows = _rows(others, lengths, width - (left := lengths[node] + gap), gap)
        widths = [sum(lengths[each] + gap for each in row) - gap for row in rows]
        whole = max(len(rows) * height, 2 * height * bool(node))
        start, places = (width - left - max(widths)) / 2, {}
        if node:
            places[node] = QRectF(start, 0, lengths[node], whole)
        for index, (row, used) in enumerate(zip(rows, widths, strict=True)):
            x = start + left if node else (width - used) / 2
            y = (whole - len(rows) * height) / 2 + index * height
            for each in row:
                places[each] = QRectF(x, y, lengths[each], height)
                x += lengths[each] + gap
        return [places[each] for each in self.meanings]

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        for meaning, place in zip(self.meanings, self._places(rect.width(), theme), strict=True):
            place = place.translated(rect.topLeft())
            if meaning.shape == "node":
                centre = QPointF(place.left() + theme.px(NODE) / 2, place.center().y())
                _draw_node(painter, drawing.square(centre, theme.px(NODE) / 2 - 1), theme)
            else:
                centre = QPointF(place.left() + theme.px(8), place.center().y())
                _draw_sample(painter, meaning, centre, theme.px(6), theme)
            if (words := place.adjusted(_indent(meaning, theme), 0, 0, 0)).width() > 0:
                painter.setFont(theme.font(BODY - 1))
                drawing.draw_text(painter, words, meaning.text, theme.muted, drawing.LEFT)


def _indent(meaning: Meaning, theme: Theme) -> int:
    return theme.px(NODE + 6 if meaning.shape == "node" else 20)


def _rows(
    meanings: Sequence[Meaning], lengths: Mapping[Meaning, float], width: float, gap: float
) -> list[list[Meaning]]:
    """As few rows as will hold them, of about the same length."""

    def wrap(room: float) -> list[list[Meaning]]:
        rows: list[list[Meaning]] = [[]]
        for meaning in meanings:
            if rows[-1] and sum(lengths[each] + gap for each in rows[-1]) + lengths[meaning] > room:
                rows.append([])
            rows[-1].append(meaning)
        return rows

    rows = wrap(width)
    while len(rows) > 1 and width > gap and len(even := wrap(width := width - gap)) == len(rows):
        rows = even
    return rows


def _draw_node(painter: QPainter, box: QRectF, theme: Theme) -> None:
    ink, side = theme.on_frontier, box.height()
    drawing.draw_box(painter, box, 2, theme.frontier, hatching.frontier_pen(theme))
    painter.setFont(theme.font(BODY + 2, bold=True))
    drawing.draw_text(painter, box.adjusted(0, 0, 0, -0.36 * side), "f", ink)
    painter.setFont(theme.font(BODY - 1))
    below = box.adjusted(0.1 * side, 0.48 * side, -0.1 * side, 0)
    drawing.draw_text(painter, below, "g", ink, drawing.LEFT)
    drawing.draw_text(painter, below, "h", ink, drawing.RIGHT)


def _draw_sample(
    painter: QPainter, meaning: Meaning, centre: QPointF, radius: float, theme: Theme
) -> None:
    colour = getattr(theme, meaning.colour)
    if meaning.shape not in ("fill", "boxed", "up", "down"):
        colour = theme.tint(colour, theme.chosen if meaning.shape == "heat" else theme.ink)
    styles = {"line": drawing.SOLID, "dashes": drawing.DASHED, "dots": drawing.DOTTED}
    styles["trail"] = styles["dots" if theme.monochrome else "line"]
    if meaning.shape == "start":
        drawing.draw_start(painter, centre, radius, theme)
    elif meaning.shape in ("goal", "visited"):
        drawing.draw_goal(painter, centre, radius, theme, visited=meaning.shape == "visited")
    elif meaning.shape == "landmark":
        drawing.draw_landmark(painter, centre, radius, theme)
    elif meaning.shape == "ring":
        drawing.draw_ring(painter, centre, radius - 1, colour, theme)
    elif theme.monochrome and meaning[1:] == ("current", "outline"):
        for reach in radius + 1, radius - 2:
            drawing.draw_box(painter, drawing.square(centre, reach), 2, line=drawing.pen(colour))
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
        if theme.monochrome:
            painter.setPen(drawing.pen(theme.ink, 1.2))
        painter.drawPolygon([centre + QPointF(*corner) for corner in corners])
    elif meaning.shape in styles:
        line = drawing.pen(colour, radius / 2, styles[meaning.shape])
        if meaning.shape == "dashes":
            line.setCapStyle(Qt.PenCapStyle.FlatCap)
            line.setDashPattern([1.8, 1])
        painter.setPen(line)
        painter.drawLine(centre - QPointF(radius + 1, 0), centre + QPointF(radius + 1, 0))
    elif theme.monochrome and meaning.shape != "heat":
        box = drawing.square(centre, radius + 1)
        hatching.draw_swatch(painter, box, meaning.colour, theme)
        if meaning.colour == "frontier":
            drawing.draw_box(painter, box, 0, line=hatching.frontier_pen(theme))
    else:
        painter.setPen(
            drawing.pen(theme.on_frontier) if meaning.shape == "boxed" else drawing.NO_PEN
        )
        painter.setBrush(colour)
        painter.drawRoundedRect(drawing.square(centre, radius), 2, 2)
