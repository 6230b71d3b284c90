"""What is written beside the edges of a search tree: the move, its cost, or both."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from explorer.layout.skipped import RecordForest
from explorer.search.moment import Moment
from explorer.search.structures.record import BACKWARD
from ui.text import number
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import SMALL, Theme
from ui.views.tree.visible_nodes import VisibleNodes

ROOM = 17
"""The height that labels add to the gap between two levels."""
ARROWS = "↖↑↗", "← →", "↙↓↘"
"""By the sign of a move's dy, and then of its dx."""


def edge_label(moment: Moment, forest: RecordForest, node: int, moves: bool, costs: bool) -> str:
    """Of the edge above a node. Where moves have no direction, the cost stands for the move."""
    run, record, above = moment.run, moment.run.record, forest.row(int(forest.parent[node]))
    if leaf := forest.leaf(node):
        state, g = leaf.successor.state, leaf.successor.g
    else:
        state, g = int(record.state[forest.row(node)]), float(run.g(forest.row(node)))
    ends = int(record.state[above]), state
    way = run.problem.direction(*ends[:: -1 if record.marks[above] & BACKWARD else 1])
    parts = [ARROWS[way[1] + 1][way[0] + 1]] if moves and way else []
    cost = g - float(run.g(above))
    if (costs or not parts) and not math.isnan(cost):
        parts.append(number(cost, moment.decimals))
    return " ".join(parts)


def draw_edge_labels(
    painter: QPainter, visible: VisibleNodes, labels: list[str], theme: Theme
) -> None:
    """Each stands above its node and to the right of its edge, where no other edge runs."""
    transform = visible.transform
    scale = max(theme.scale, transform.scale)
    letters = cached_font(round((SMALL + 2) * scale))
    painter.setFont(letters.font)
    painter.setPen(theme.muted)
    for box, label in zip(visible.boxes, labels, strict=True):
        start = QPointF(box.center().x() + 5 * scale, box.top() - 6 * scale)
        end = start + QPointF(letters.width(label), -12 * scale)
        if end.x() < box.center().x() + transform.across - 3 and visible.rect.contains(end):
            painter.drawText(start, label)
