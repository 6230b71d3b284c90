"""Draws one node of a minimax tree, the words beside it, and the marks on its edge."""

import functools
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import Theme, mix
from ui.views.games.nodes import NodeStyle

POINT = 7
"""How far the point of MAX or MIN reaches, in pixels at scale 1."""
SPACE = 5
"""Between a node and the words beside it."""
UNCLIPPED = drawing.CENTRE.value | Qt.TextFlag.TextDontClip.value


def text_width(text: str, pixels: int, bold: bool = False) -> float:
    """At scale 1, measured in a large font so that it holds at any scale."""
    return cached_font(100, bold).width(text) * pixels / 100


def draw_card(
    painter: QPainter, box: QRectF, style: int, shape: int, scale: float, theme: Theme
) -> tuple[QRectF, QColor]:
    """MAX points up, MIN points down, and chance is round. Returns the text's place and ink."""
    fill, outline, ink = _colours(NodeStyle(style), theme)
    painter.setBrush(fill)
    painter.setPen(outline)
    way = 1 if shape == NodeStyle.MAX else -1 if shape == NodeStyle.MIN else 0
    if way:
        point, base = (box.top(), box.bottom())[::way]
        shoulder, left, right = point + POINT * scale * way, box.left(), box.right()
        apex = box.center().x(), point
        corners = apex, (right, shoulder), (right, base), (left, base), (left, shoulder)
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    elif shape == NodeStyle.CHANCE:
        painter.drawEllipse(box.adjusted(-2 * scale, 0, 2 * scale, 0))  # Round a wide number.
        side = box.width() * 0.08  # The ellipse is narrower where the value stands.
        return box.adjusted(side, 3.5 * scale, -side, -6 * scale), ink
    else:
        rounding = (12 if shape == NodeStyle.OTHERS else 4) * scale
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding)
    return box.adjusted(2, (2.5 + 2 * way) * scale, -2, (2 * way - 2.5) * scale), ink


@functools.lru_cache(64)
def _colours(style: NodeStyle, theme: Theme) -> tuple[QColor, QPen, QColor]:
    """The fill, the outline and the ink."""
    if theme.monochrome:  # The shape tells who moves. What has been visited is bold.
        width = 1 if style in (NodeStyle.CUT, NodeStyle.UNSEEN, NodeStyle.OTHERS) else 2
        dashes = {NodeStyle.CUT: drawing.DASHED, NodeStyle.TABLE_HIT: drawing.DOTTED}
        return theme.surface, QPen(theme.ink, width, dashes.get(style, drawing.SOLID)), theme.ink
    if style is NodeStyle.CUT:
        ink = mix(theme.faint, theme.muted, 0.5)
        return theme.window, QPen(theme.faint, 1, drawing.DASHED), ink
    if style is NodeStyle.UNSEEN:
        return theme.surface, QPen(theme.faint, 1), theme.muted
    if style is NodeStyle.OTHERS:
        return theme.surface, QPen(theme.accent, 1), theme.accent
    colours = {
        NodeStyle.MAX: theme.expanded,
        NodeStyle.MIN: theme.frontier,
        NodeStyle.TABLE_HIT: theme.backward,
        NodeStyle.CHANCE: theme.good,
    }
    colour = colours.get(style, theme.faint)
    share = 0.2 if style is NodeStyle.LEAF else 0.4 if theme.dark else 0.5
    return mix(theme.surface, colour, share), QPen(mix(colour, theme.ink, 0.25), 1.2), theme.ink


def draw_beside(
    painter: QPainter,
    lines: Sequence[tuple[str, str]],
    box: QRectF,
    taken: Sequence[QRectF],
    rect: QRectF,
    theme: Theme,
) -> QRectF:
    """Write to the right or the left of a node, where no edge runs. Returns the place, if any."""
    metrics = QFontMetricsF(painter.font())
    height = metrics.height()
    size = QSizeF(max(metrics.horizontalAdvance(text) for text, _ in lines), len(lines) * height)
    top = box.center().y() - size.height() / 2
    lefts = box.right() + SPACE, box.left() - SPACE - size.width()
    # On the left it needs more room, or it would seem to belong to the node before.
    for left, clearance in zip(lefts, (0, size.width()), strict=True):
        place = QRectF(QPointF(left, top), size)
        needed = place.adjusted(-clearance, 0, 0, 0)
        if rect.contains(place) and not any(map(needed.intersects, taken)):
            for index, (text, ink) in enumerate(lines):
                strip = QRectF(place.left(), top + index * height, size.width() + 2, height)
                drawing.draw_text(painter, strip, text, theme.colour(ink), drawing.LEFT)
            return place
    return QRectF()


def draw_cut_mark(painter: QPainter, edge: QLineF, scale: float) -> None:
    """Two strokes across an edge near its start, or one if the edge is short."""
    way = edge.unitVector()
    along, arm = QPointF(way.dx(), way.dy()), QPointF(way.dy(), -way.dx()) * 6 * scale
    for away in (13 * scale, 18 * scale) if edge.length() > 24 * scale else (edge.length() / 2,):
        middle = edge.p1() + along * away
        painter.drawLine(middle - arm, middle + arm)


def draw_returned_value(
    painter: QPainter, edge: QLineF, value: str, rect: QRectF, theme: Theme
) -> None:
    """On the edge that runs up from a node, clear of the node's level."""
    metrics, text = QFontMetricsF(painter.font()), f"↑ {value}"
    badge = QRectF(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2)
    share = max(60 / (edge.length() or 1), (badge.height() / 2 + 3) / (abs(edge.dy()) or 1))
    badge.moveCenter(edge.pointAt(min(0.5, share)))
    badge.moveLeft(max(rect.left(), min(badge.left(), rect.right() - badge.width())))
    if badge.top() >= rect.top():
        drawing.draw_box(painter, badge, badge.height() / 2, fill=theme.current)
        drawing.draw_text(painter, badge, text, theme.on_accent)
