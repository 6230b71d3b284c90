"""What an exercise tree draws besides its nodes: probabilities, and the crosses of a quiz."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from explorer.games.tree_game import TreeGame
from ui.text import local
from ui.toolkit.painting import drawing
from ui.toolkit.theme import LEGIBLE, Theme, sized_font
from ui.views.games.cards import UNCLIPPED
from ui.views.games.minimax_tree import last_stretches
from ui.views.tree.visible_nodes import VisibleNodes

SIZE = 12
"""Of a probability, in pixels at scale 1."""


def draw_probabilities(
    painter: QPainter, children: VisibleNodes, game: TreeGame, stem: float, theme: Theme
) -> dict[int, QRectF]:
    """Write each on its edge, just above the node, unless it would touch another. Returns where."""
    scale = children.transform.scale
    if 20 * scale < LEGIBLE:
        return {}
    painter.setFont(sized_font(max(10 * theme.scale, SIZE * scale), bold=True))
    metrics, places = QFontMetricsF(painter.font()), dict[int, QRectF]()
    edges = last_stretches(replace(children, stem=stem))
    for node, edge in zip(children.nodes.tolist(), edges, strict=True):
        text = local(game.probability(node))
        place = QRectF(0, 0, metrics.horizontalAdvance(text) + 4, metrics.height())
        place.moveCenter(edge.pointAt(min(0.5, (place.height() / 2 + 4) / (abs(edge.dy()) or 1))))
        if children.rect.contains(place) and not any(map(place.intersects, places.values())):
            drawing.draw_box(painter, place, 4, fill=theme.surface)
            drawing.draw_text(painter, place, text, theme.ink, UNCLIPPED)
            places[node] = place
    return places


def draw_mistake(painter: QPainter, box: QRectF, scale: float, theme: Theme) -> None:
    """A cross at a node's corner."""
    centre, radius = box.topLeft() + QPointF(1, 1), max(5, 7 * scale)
    painter.setPen(drawing.pen(theme.surface, 1.6))
    painter.setBrush(theme.bad)
    painter.drawEllipse(centre, radius, radius)
    for arm in QPointF(radius, radius) * 0.35, QPointF(radius, -radius) * 0.35:
        painter.drawLine(QLineF(centre - arm, centre + arm))
