"""What is drawn around a tree's nodes: rims, the signs of hidden nodes, a map, a caption."""

import re
from itertools import product

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from explorer.compiled.arrays import Ints
from ui.text import tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import SMALL, Theme, faded
from ui.views.tree.visible_nodes import TreeTransform, VisibleNodes

CAPTION = 18


def draw_rims(painter: QPainter, visible: VisibleNodes, colour: QColor, width: float) -> None:
    drawing.set_outline(painter, drawing.pen(colour, min(width, max(2, visible.size.width() / 12))))
    for box in visible.boxes:
        reach = 5 if visible.size.isEmpty() else 1.5
        rounding = reach + 5 * visible.transform.scale
        painter.drawRoundedRect(box.adjusted(-reach, -reach, reach, reach), rounding, rounding)


def draw_current(painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
    if not theme.monochrome:
        draw_rims(painter, visible, theme.current, 3 * theme.scale)
        return
    for box, reach in product(visible.boxes, (2, 4.5)):
        rim = box.adjusted(-reach, -reach, reach, reach)
        drawing.draw_box(painter, rim, reach + 4, line=drawing.pen(theme.current))


def draw_pluses(painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
    radius = max(5.0, 7 * visible.transform.scale)
    for box in visible.boxes:
        centre = QPointF(box.center().x(), box.bottom() + radius * 0.8)
        painter.setPen(drawing.pen(theme.surface, 1.5))
        painter.setBrush(theme.muted)
        painter.drawEllipse(centre, radius, radius)
        for arm in QPointF(radius / 2, 0), QPointF(0, radius / 2):
            painter.drawLine(QLineF(centre - arm, centre + arm))


def draw_caption(painter: QPainter, rect: QRectF, text: str, theme: Theme) -> None:
    """As many of its sentences as fit."""
    height = theme.px(CAPTION)
    strip = QRectF(rect.left() + 8, rect.bottom() - height, rect.width() - 16, height)
    painter.setFont(theme.font(SMALL))
    painter.setPen(theme.muted)
    sentences = re.split(r"(?<=[.。]) ", text)
    width = cached_font(theme.px(SMALL)).width
    while sentences and width(" ".join(sentences)) > strip.width():
        sentences.pop()
    painter.drawText(strip, drawing.LEFT, " ".join(sentences))


def draw_folds(painter: QPainter, visible: VisibleNodes, route: Ints, theme: Theme) -> None:
    """A folded chain is a lozenge with the number of its nodes."""
    if not len(visible.spots):
        return
    bold = drawing.pen(theme.route, max(2, 3.2 * visible.transform.scale))
    for group, line in (visible, drawing.pen(theme.faint)), (visible.among(route), bold):
        painter.setPen(line)
        for x, box in zip(np.floor(group.x + 0.01) + 0.5, group.boxes, strict=True):
            painter.drawLine(QLineF(x, box.top(), x, box.bottom()))
    letters = cached_font(theme.px(SMALL))
    painter.setFont(letters.font)
    height = min(visible.size.height(), theme.px(SMALL + 6))
    rows = zip(visible.boxes, visible.folded.tolist(), visible.uncut, strict=True)
    for box, count, uncut in rows:
        choices = tr("{count:,} nodes", count=count), f"+{count}"
        text = next((each for each in choices if letters.width(each) + 2 <= box.width()), "+")
        lozenge = QRectF(box.left(), round(box.center().y() - height / 2), box.width(), height)
        line = drawing.pen(theme.faint)
        drawing.draw_box(painter, lozenge.adjusted(0.5, 0.5, -0.5, -0.5), 8, theme.window, line)
        if uncut:
            drawing.draw_text(painter, lozenge, text, theme.muted)


def map_transform(inset: QRectF, bounds: QRectF) -> TreeTransform:
    across, down = (inset.width() - 8) / bounds.width(), (inset.height() - 8) / bounds.height()
    return TreeTransform.about(bounds.center(), inset, 0, max(across, 1e-9), max(down, 1e-9))


def draw_map(painter: QPainter, inset: QRectF, bounds: QRectF, theme: Theme) -> TreeTransform:
    drawing.draw_box(painter, inset, 4, fill=theme.surface, line=drawing.pen(theme.edge))
    return map_transform(inset, bounds)


def draw_window(
    painter: QPainter, inset: QRectF, transform: TreeTransform, seen: QRectF, theme: Theme
) -> None:
    """Show on the map what part of the tree is in sight."""
    window = QRectF(
        transform.point(seen.left(), seen.top()), transform.point(seen.right(), seen.bottom())
    )
    window = window.united(drawing.square(window.center(), 3))
    painter.setPen(drawing.pen(faded(theme.accent, 0.7)))
    painter.setBrush(faded(theme.accent, 0.1))
    painter.drawRect(window.intersected(inset.adjusted(1, 1, -1, -1)))
