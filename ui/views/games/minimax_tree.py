"""How a minimax tree looks: MAX points up, MIN points down, and chance is round."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from explorer.compiled.arrays import Ints
from ui.text import tip, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import LEGIBLE, SMALL, Theme, faded, sized_font
from ui.views.games import cards
from ui.views.games.nodes import NodeStyle, NodeText
from ui.views.tree.canvas import NO_NODE, TreeCanvas
from ui.views.tree.visible_nodes import TreeTransform, VisibleNodes

GUTTER = 42
"""The width kept at the left for MAX and MIN."""
FOOT = 13
"""The height of a node's line for its visits."""
APART = 3
"""The edges to a level are left out where each would have fewer pixels than this."""


class MinimaxTree(TreeCanvas):
    name_size, value_size = 11, 13
    """In pixels, at scale 1."""

    def styles(self, nodes: Ints) -> Ints:
        raise NotImplementedError

    def text_at(self, node: int) -> NodeText:
        raise NotImplementedError

    def explain(self, node: int) -> str:
        """For the tooltip."""
        raise NotImplementedError

    def shapes(self, nodes: Ints) -> Ints:
        """For each node, the style whose shape it has."""
        return self.styles(nodes)

    def level_names(self) -> Sequence[str]:
        raise NotImplementedError

    def returned_value(self) -> str:
        """The value that the current node is handing up at this step, if any."""
        raise NotImplementedError

    def draw_picture(self, painter: QPainter, node: int, box: QRectF, theme: Theme) -> bool:
        """Draw something in place of the node's name."""
        return False

    def level_counts(self) -> Sequence[int]:
        """How many nodes the search has visited at each level, if that is known."""
        return ()

    def has_side_text(self, node: int) -> bool:
        """Whether α and β are written beside a node, if there is room."""
        return True

    def full_area(self, rect: QRectF) -> QRectF:
        return super().full_area(rect).adjusted(appearance().theme.px(GUTTER), 0, 0, 0)

    def stem(self, transform: TreeTransform, size: QSizeF) -> float:
        return (transform.down - size.height()) * 0.4

    def dots(self, visible: VisibleNodes, theme: Theme) -> Sequence[tuple[VisibleNodes, QColor]]:
        styles = self.styles(visible.nodes)
        colours: tuple[QColor, ...] = theme.edge, theme.faint, theme.muted, theme.frontier
        colours += theme.expanded, theme.goal, theme.good, theme.muted
        return [(visible.only(styles == style), colour) for style, colour in enumerate(colours)]

    def draw_edges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        self._draw_levels(painter, visible, theme)
        styles = self.styles(visible.nodes)
        cut, searched = visible.only(styles == NodeStyle.CUT), styles > NodeStyle.UNSEEN
        cut.draw_edges(painter, QPen(theme.faint, 1, drawing.DASHED))
        visible.only(styles == NodeStyle.UNSEEN).draw_edges(painter, QPen(theme.faint, 1))
        visible.only(searched).draw_edges(painter, QPen(theme.muted, 1))
        cut = cut.inside.children
        cut = cut.only(self.styles(self.tree.parent[cut.nodes]) != NodeStyle.CUT)
        scale = visible.transform.scale
        painter.setPen(drawing.pen(theme.bad, max(1.5, 2 * scale)))
        for edge in last_stretches(cut):
            cards.draw_cut_mark(painter, edge, scale)

    def draw_far_edges(
        self, painter: QPainter, visible: VisibleNodes, pen: QPen, theme: Theme
    ) -> None:
        """A level whose edges would merge into a grey fan gets a count of its nodes instead."""
        transform, rect = visible.transform, visible.rect
        depths, counts = visible.placing.layout.depth[visible.spots], self.level_counts()
        width = self.bounds().width() * transform.across
        crowded = np.bincount(depths, minlength=1) * APART > min(width, rect.width())
        visible.only(~crowded[depths]).draw_edges(painter, pen)
        painter.setFont(theme.font(SMALL))
        for level in np.flatnonzero(crowded[: len(counts)]).tolist():
            strip = QRectF(rect.left(), transform.y(level - 1), rect.width(), transform.down)
            if transform.down > theme.px(SMALL + 4) and rect.contains(strip):
                words = tr("Nodes {n:,}", n=counts[level])
                drawing.draw_text(painter, strip, words, theme.muted, drawing.LEFT)

    def draw_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        scale, nodes = visible.transform.scale, visible.nodes
        styles, shapes = self.styles(nodes).tolist(), self.shapes(nodes).tolist()
        for node, box, style, shape in zip(
            nodes.tolist(), visible.boxes, styles, shapes, strict=True
        ):
            inside, ink = cards.draw_card(painter, box, style, shape, scale, theme)
            if 20 * scale >= LEGIBLE:
                self._write(painter, node, inside, ink, scale, theme)

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        scale = visible.transform.scale
        if 15 * scale < LEGIBLE:
            return
        painter.setFont(sized_font(max(9 * theme.scale, self.name_size * scale), bold=True))
        taken = list(visible.boxes)
        for node, box in zip(visible.nodes.tolist(), visible.boxes, strict=True):
            if self.has_side_text(node) and (lines := self.text_at(node).beside):
                taken.append(cards.draw_beside(painter, lines, box, taken, visible.rect, theme))
        current = visible.among([self.tree.current]).children
        if len(current.nodes) and (value := self.returned_value()):
            stem = self.stem(visible.transform, visible.size)
            (edge,) = last_stretches(replace(current, stem=stem))
            edge.setP2(edge.p2() - QPointF(0, stem))
            cards.draw_returned_value(painter, edge, value, visible.rect, theme)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            node = self.node_at(event.pos().toPointF())
            text = self.caption() if node == NO_NODE else self.explain(node)
            QToolTip.showText(event.globalPos(), tip(text), self)
            return True
        return super().event(event)

    def _write(
        self, painter: QPainter, node: int, box: QRectF, ink: QColor, scale: float, theme: Theme
    ) -> None:
        """The name goes above the value. A text that does not fit is left out, and never cut."""
        written = self.text_at(node)
        if written.visits:
            foot = QRectF(box.left(), box.bottom() - FOOT * scale, box.width(), FOOT * scale)
            box.setBottom(foot.top())
            if drawing.fit_font(painter, [written.visits], box.width(), self.name_size * scale):
                drawing.draw_text(painter, foot, written.visits, ink, cards.UNCLIPPED)
        if self.draw_picture(painter, node, box, theme):
            box.setTop(box.bottom() - 16 * scale)
        elif len(lines := written.name.splitlines()) > 1:
            if drawing.fit_font(painter, lines, box.width(), self.name_size * scale, True):
                drawing.draw_text(painter, box, written.name, ink, cards.UNCLIPPED)
        elif written.name:
            head = QRectF(box.left(), box.top(), box.width(), box.height() * 0.47)
            pixels = min(head.height() + 1, max(10 * theme.scale, self.name_size * scale))
            for name in written.name, written.short_name:
                if name and drawing.fit_font(painter, [name], box.width(), pixels):
                    drawing.draw_text(painter, head, name, ink, cards.UNCLIPPED)
                    box.setTop(head.bottom())
                    break
        pixels = min(box.height(), self.value_size * max(scale, 0.7))
        if drawing.fit_font(painter, [written.value], box.width(), pixels, True):
            ink = theme.colour(written.ink) if written.ink else ink
            drawing.draw_text(painter, box, written.value, ink, cards.UNCLIPPED)

    def _draw_levels(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        """Shade every other level, and name its mover in the gutter, where no node or edge goes."""
        rect, transform = visible.rect.adjusted(-theme.px(GUTTER), 0, 0, 0), visible.transform
        seen, deepest = transform.seen(rect), int(self.bounds().bottom())
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.ReplaceClip)
        painter.setFont(theme.font(SMALL - 1, bold=True))
        names, height = self.level_names(), theme.px(SMALL + 3)
        for level in range(max(0, int(seen.top())), min(deepest, int(seen.bottom()) + 1) + 1):
            band = QRectF(rect.left(), transform.y(level - 0.5), rect.width(), transform.down)
            if level % 2 and not theme.monochrome:
                painter.fillRect(band, faded(theme.faint, 0.09))
            place = QRectF(band.left(), band.center().y() - height / 2, theme.px(GUTTER), height)
            if (level < deepest or not level) and rect.contains(place) and band.height() > height:
                name = "".join(names[level : level + 1])
                if drawing.fit_font(painter, [name], place.width(), theme.px(SMALL - 1), True):
                    drawing.draw_text(painter, place, name, theme.muted, drawing.RIGHT)
        painter.restore()


def last_stretches(visible: VisibleNodes) -> list[QLineF]:
    """For each node, the straight part of its edge that runs up from its head."""
    if not len(visible.nodes):
        return []
    xs, ys = visible.edges()
    if visible.stem:
        head = visible.y - visible.size.height() / 2
        rise = visible.transform.down - visible.size.height() - visible.stem
        return [QLineF(x, y, x, y - rise) for x, y in zip(visible.x, head, strict=True)]
    return [QLineF(x[1], y[1], x[0], y[0]) for x, y in zip(xs, ys, strict=True)]
