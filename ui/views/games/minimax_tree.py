"""How a minimax tree looks: MAX points up, MIN points down, and chance is round."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QFontMetricsF, QHelpEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QToolTip

from explorer.compiled.arrays import Ints
from ui.text import tip
from ui.toolkit.painting import drawing
from ui.toolkit.theme import LEGIBLE, SMALL, Theme, faded, mix, sized_font
from ui.views.games.nodes import NodeStyle, NodeText
from ui.views.tree.canvas import NO_NODE, TreeCanvas
from ui.views.tree.visible_nodes import VisibleNodes


class MinimaxTree(TreeCanvas):
    detailed = False
    """Whether a finished node keeps its α and β even where they have to stand under it."""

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

    def dots(self, visible: VisibleNodes, theme: Theme) -> Sequence[tuple[VisibleNodes, QColor]]:
        styles = self.styles(visible.nodes)
        colours: tuple[QColor, ...] = theme.edge, theme.faint, theme.muted, theme.frontier
        colours += theme.expanded, theme.goal, theme.good
        return [(visible.only(styles == style), colour) for style, colour in enumerate(colours)]

    def draw_edges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        self._draw_levels(painter, visible, theme)
        styles = self.styles(visible.nodes)
        cut, searched = visible.only(styles == NodeStyle.CUT), styles > NodeStyle.UNSEEN
        colour = theme.muted if self.detailed else theme.faint
        cut.draw_edges(painter, QPen(theme.faint, 1, drawing.DASHED))
        visible.only(styles == NodeStyle.UNSEEN).draw_edges(painter, QPen(theme.faint, 1))
        visible.only(searched).draw_edges(painter, QPen(colour, 1.1))
        cut = cut.inside.children
        cut = cut.only(self.styles(self.tree.parent[cut.nodes]) != NodeStyle.CUT)
        painter.setPen(drawing.pen(theme.bad, max(1.5, 2.2 * visible.transform.scale)))
        for xs, ys in zip(*cut.edges(), strict=True) if len(cut.nodes) else ():
            if abs(xs[1] - xs[0]) > 4 * abs(ys[1] - ys[0]):
                continue  # The mark would cross its neighbours too.
            way = QLineF(xs[1], ys[1], xs[0], ys[0]).unitVector()
            along, reach = QPointF(way.dx(), way.dy()), 6 * visible.transform.scale
            for away in 2.2, 3:
                middle, arm = way.p1() + along * reach * away, QPointF(way.dy(), -way.dx()) * reach
                painter.drawLine(middle - arm, middle + arm)

    def draw_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        scale, nodes = visible.transform.scale, visible.nodes
        rows = zip(
            nodes.tolist(), visible.boxes, self.styles(nodes), self.shapes(nodes), strict=True
        )
        for node, box, style, shape in rows:
            way = {NodeStyle.MAX: 1, NodeStyle.MIN: -1}.get(shape, 0)
            fill, outline, ink = _style(NodeStyle(style), theme)
            painter.setBrush(fill)
            painter.setPen(outline)
            if shape == NodeStyle.CHANCE:
                painter.drawEllipse(box)
            else:
                _draw_shape(painter, box, way, scale)
            if 20 * scale >= LEGIBLE:
                inside = box.adjusted(2, 5 * scale * (way > 0), -2, -5 * scale * (way < 0))
                self._write(painter, node, inside, ink, scale, theme)

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        scale = visible.transform.scale
        if 15 * scale < LEGIBLE:
            return
        painter.setFont(
            sized_font(max(10 * theme.scale, (13 if self.detailed else 12) * scale), bold=True)
        )
        taken, marked = list(visible.boxes), {self.tree.current, self.lit_node(), *self.tree.route}
        for node, box in zip(visible.nodes.tolist(), visible.boxes, strict=True):
            if (written := self.text_at(node)).window or written.notes:
                needed = self.detailed or not written.done or node in marked
                taken.append(
                    _draw_beside(painter, written, box, taken, visible.rect, needed, theme)
                )
        current = visible.among([self.tree.current]).children
        if len(current.nodes) and (value := self.returned_value()):
            (xs,), (ys,) = current.edges()
            edge = QLineF(xs[1], ys[1], xs[0], ys[0])
            _draw_returned_value(
                painter, edge.pointAt(min(0.5, 60 / (edge.length() or 1))), value, theme
            )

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
        written = self.text_at(node)
        if self.draw_picture(painter, node, box, theme):
            box.setTop(box.bottom() - 18 * scale)
        elif written.name:
            painter.setPen(ink)
            head = QRectF(box.left(), box.top() + scale, box.width(), 14 * scale)
            if drawing.fit_font(painter, [written.name], box.width(), 11 * scale):
                painter.drawText(head, drawing.CENTRE, written.name)
                box.setTop(head.bottom() - 2 * scale)
        painter.setPen(theme.colour(written.ink) if written.ink else ink)
        largest = (17 if self.detailed else 14) * max(scale, 0.7)
        pixels, text = min(20 * scale, box.height() * 0.8, largest), written.value
        if not drawing.fit_font(painter, [text], box.width(), pixels, True):
            painter.setFont(sized_font(LEGIBLE))
            text = drawing.elided(painter, text, box.width())
        painter.drawText(box, drawing.CENTRE, text)

    def _draw_levels(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        rect, transform = visible.rect, visible.transform
        boxes = visible.only(
            visible.x < rect.left() + theme.px(36) + visible.size.width()
        ).inside.boxes
        seen, deepest = transform.seen(rect), int(self.bounds().bottom())
        painter.setFont(theme.font(SMALL - 1, bold=True))
        names = self.level_names()
        for level in range(max(0, int(seen.top())), min(deepest, int(seen.bottom()) + 1) + 1):
            band = QRectF(rect.left(), transform.y(level - 0.5), rect.width(), transform.down)
            if level % 2:
                painter.fillRect(band, faded(theme.faint, 0.09))
            place = QRectF(band.left(), band.top(), theme.px(36), theme.px(SMALL + 3))
            if (level < deepest or not level) and not any(map(place.intersects, boxes)):
                painter.setPen(theme.muted)
                corner = band.topLeft() + QPointF(5, theme.px(SMALL + 1))
                painter.drawText(corner, "".join(names[level : level + 1]))


def _style(style: NodeStyle, theme: Theme) -> tuple[QColor, QPen, QColor]:
    """The fill, the outline and the ink."""
    if style is NodeStyle.CUT:
        ink = mix(theme.faint, theme.muted, 0.5)
        return theme.window, QPen(theme.faint, 1, drawing.DASHED), ink
    if style is NodeStyle.UNSEEN:
        return theme.surface, QPen(theme.faint, 1), theme.muted
    colours = {
        NodeStyle.MAX: theme.expanded,
        NodeStyle.MIN: theme.frontier,
        NodeStyle.TABLE_HIT: theme.backward,
        NodeStyle.CHANCE: theme.good,
    }
    colour = colours.get(style, theme.faint)
    share = 0.2 if style is NodeStyle.LEAF else 0.4 if theme.dark else 0.5
    return mix(theme.surface, colour, share), QPen(mix(colour, theme.ink, 0.25), 1.2), theme.ink


def _draw_shape(painter: QPainter, box: QRectF, way: int, scale: float) -> None:
    if not way:
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4 * scale, 4 * scale)
        return
    point, base = (box.top(), box.bottom())[::way]
    shoulder, left, right = point + 10 * scale * way, box.left(), box.right()
    apex = box.center().x(), point
    corners = apex, (right, shoulder), (right, base), (left, base), (left, shoulder)
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def _draw_beside(
    painter: QPainter,
    written: NodeText,
    box: QRectF,
    taken: list[QRectF],
    rect: QRectF,
    needed: bool,
    theme: Theme,
) -> QRectF:
    """Beside the node where there is room, and otherwise, if it is needed, under it."""
    lines = [f"{letter} {bound}" for letter, bound in zip("αβ", written.window, strict=False)]
    inks = [*written.inks[: len(lines)], *["muted"] * len(written.notes)]
    lines += written.notes
    metrics = QFontMetricsF(painter.font())
    height = metrics.height() - 1
    size = QSizeF(max(map(metrics.horizontalAdvance, lines)) + 4, len(lines) * height)
    top = box.center().y() - size.height() / 2
    beside = QPointF(box.right() + 4, top), QPointF(box.left() - 4 - size.width(), top)
    places = (QRectF(corner, size) for corner in beside)
    free = (p for p in places if rect.contains(p) and not any(map(p.intersects, taken)))
    under = QRectF(QPointF(box.center().x() - size.width() / 2, box.bottom() + 1), size)
    place = next(free, under)
    if place is under:
        if not needed:
            return QRectF()
        painter.fillRect(place, faded(theme.surface, 0.85))
    for index, (line, ink) in enumerate(zip(lines, inks, strict=True)):
        painter.setPen(theme.colour(ink))
        strip = QRectF(place.left() + 2, place.top() + index * height, size.width(), height)
        painter.drawText(strip, drawing.LEFT, line)
    return place


def _draw_returned_value(painter: QPainter, centre: QPointF, value: str, theme: Theme) -> None:
    metrics, text = QFontMetricsF(painter.font()), f"↑ {value}"
    badge = QRectF(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2)
    badge.moveCenter(centre)
    drawing.draw_box(painter, badge, badge.height() / 2, fill=theme.current)
    drawing.draw_text(painter, badge, text, theme.on_accent)
