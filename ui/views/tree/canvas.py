"""Draws any forest as it is revealed. A subclass says how its nodes and edges look."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from explorer.compiled.arrays import Ints
from explorer.layout import tree as tree_layout
from explorer.layout.tree import ancestry
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme, faded
from ui.toolkit.widgets.keys import ARROWS, ENTER
from ui.views.tree import marks
from ui.views.tree.camera import EDGE
from ui.views.tree.laid_out import NO_NODE, LaidOutTree, Tree
from ui.views.tree.visible_nodes import SMOOTH, TreeTransform, VisibleNodes

__all__ = ["NO_NODE", "Tree", "TreeCanvas"]

DOTS = 13
"""Nodes narrower than this many pixels are dots."""
ON_SCREEN, ON_PAPER, IN_MAP = 12_000, 60_000, 600
"""The most nodes that are drawn. More would fall on the same pixels."""
LARGEST = 8000


class TreeCanvas(LaidOutTree):
    """Draw from `self.tree`, which lags behind `show_tree` while a forest is being laid out."""

    node_hovered = Signal(int)
    node_clicked = Signal(int)
    """A node, or NO_NODE."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._under_mouse, self._walked = NO_NODE, (NO_NODE, NO_NODE)
        self.make_opaque()
        self.addActions([self.follow, self.whole, self.route_only])

    # For a subclass.

    def draw_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        """Draw `visible.nodes` in `visible.boxes`, with as much detail as their size allows."""
        raise NotImplementedError

    def draw_cut_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        """Draw those that the view's edge cuts. They get no text, since half a number misleads."""
        for box in visible.boxes:
            drawing.draw_box(painter, box, 4, theme.window, drawing.pen(theme.edge))

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        """Draw what goes over the nodes and their rims."""

    def draw_edges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        visible.draw_edges(painter, QPen(theme.faint, 1))

    def draw_far_edges(
        self, painter: QPainter, visible: VisibleNodes, pen: QPen, theme: Theme
    ) -> None:
        """Draw the edges between nodes that are dots."""
        visible.draw_edges(painter, pen)

    def dots(self, visible: VisibleNodes, theme: Theme) -> Sequence[tuple[VisibleNodes, QColor]]:
        """The nodes by colour, as seen from afar. The last group is drawn on top."""
        return [(visible, theme.expanded)]

    def lit_node(self) -> int:
        """The node to outline, with its path."""
        return self._under_mouse

    def size_of_nodes(self, transform: TreeTransform, theme: Theme) -> QSizeF:
        """In pixels. An empty size makes them dots."""
        size = self.node_size * transform.scale
        return size if size.width() >= DOTS else QSizeF(0, 0)

    def stem(self, transform: TreeTransform, size: QSizeF) -> float:
        """See VisibleNodes.stem."""
        return 0

    def caption_for(self, size: QSizeF, theme: Theme) -> str:
        """The caption that is drawn under nodes of this size."""
        return self.caption()

    def caption(self) -> str:
        """A line under the tree."""
        if self.tree.count <= tree_layout.LIMIT or self.route_only.isChecked():
            return ""
        return tr("Only the first {count:,} nodes are drawn.", count=tree_layout.LIMIT)

    def notice(self) -> str:
        """What to say when there is no node to draw."""
        return tr("Drawing the tree…") if self.task.busy else ""

    # For anyone.

    def go_to(self, node: int) -> None:
        """Bring a node into sight, near enough to read."""
        if not 0 <= node < self.tree.count or self.placing is None:
            return
        if hiding := self.collapsed & set(ancestry(self.tree.parent, node)[:-1].tolist()):
            self.show_tree(self._wanted, self.collapsed - hiding)
            self.task.wait()
        self.unfold(node)
        self._bring_near(node)

    def _bring_near(self, node: int) -> None:
        transform, box, usual = self.transform(), self.box_of(node), appearance().theme.scale
        near = transform.scale >= self.readable * usual
        if box and not (near and self._area(QRectF(self.rect())).contains(box)):
            self.centre_on(transform.back(box.center()), max(usual, transform.scale))

    def box_of(self, node: int) -> QRectF | None:
        """Where a node is on the widget, if it is revealed and not folded away."""
        if self.placing is None or (spot := self.placing.spot(node)) < 0:
            return None
        transform, rect = self.transform(), QRectF(self.rect())
        size = self.size_of_nodes(transform, appearance().theme)
        return VisibleNodes(self.placing, np.array([spot]), transform, rect, size).boxes[0]

    def node_at(self, pixel: QPointF) -> int:
        if self.placing is None or not self._area(QRectF(self.rect())).contains(pixel):
            return NO_NODE
        transform = self.transform()
        size = self.size_of_nodes(transform, appearance().theme).expandedTo(QSizeF(8, 8))
        near = VisibleNodes.of(
            self.placing, transform, drawing.square(pixel, 4), size, ON_SCREEN
        ).inside
        if not len(near.nodes):
            return NO_NODE
        return int(near.nodes[np.hypot(near.x - pixel.x(), near.y - pixel.y()).argmin()])

    # Drawing.

    def full_area(self, rect: QRectF) -> QRectF:
        strip = appearance().theme.px(marks.CAPTION) if self.caption() else 0
        return super().full_area(rect).adjusted(0, 0, 0, -strip)

    def natural_size(self) -> QSizeF:
        self.finish()
        bounds, pitch = self.bounds(), self.pitch * appearance().theme.scale
        size = QSizeF(bounds.width() * pitch.width(), bounds.height() * pitch.height())
        size += QSizeF(
            2 * EDGE, 2 * EDGE + appearance().theme.px(marks.CAPTION) * bool(self.caption())
        )
        return size.boundedTo(QSizeF(LARGEST, LARGEST)).expandedTo(QSizeF(360, 200))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        if not self.isVisible():
            self.finish()
        transform = self.transform(rect)
        self._draw(painter, rect, area := self._area(rect), transform, theme, ON_SCREEN)
        if self.placing and not (inset := self._map(rect)).isEmpty():
            shrunk = marks.draw_map(painter, inset, self.bounds(), theme)
            mapped = VisibleNodes.of(self.placing, shrunk, inset, QSizeF(0, 0), IN_MAP)
            self._draw_dots(painter, mapped, theme, roomy=False)
            marks.draw_window(painter, inset, shrunk, transform.seen(area), theme)
        by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self.hasFocus() and by_keys:
            drawing.draw_focus(painter, rect, theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.finish()
        area = self.full_area(rect)
        transform = self._fitted_into(area)
        self._draw(painter, rect, area.adjusted(-EDGE, 0, EDGE, 0), transform, theme, ON_PAPER)

    def _area(self, rect: QRectF) -> QRectF:
        """The part of a rectangle in which nodes are drawn."""
        area = self.full_area(rect) if self.shows_whole(rect) else self.tree_area(rect)
        return area.adjusted(-EDGE, 0, EDGE, 0)

    def _draw(
        self,
        painter: QPainter,
        rect: QRectF,
        area: QRectF,
        transform: TreeTransform,
        theme: Theme,
        most: int,
    ) -> None:
        if self.placing is None:
            drawing.draw_notice(painter, rect, self.notice(), theme)
            return
        painter.save()
        size, lit = self.size_of_nodes(transform, theme), self.lit_node()
        marks.draw_caption(painter, rect, self.caption_for(size, theme), theme)
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        visible = VisibleNodes.of(self.placing, transform, area, size, most)
        lit = lit if 0 <= lit < self.tree.count else NO_NODE
        path, whole = ancestry(self.tree.parent, lit), visible.none
        if size.isEmpty():
            self._draw_dots(painter, visible, theme)
            self._draw_path(painter, visible, path, drawing.pen(theme.selection, 1.5))
        else:
            inside = visible.inside
            whole = inside.only(inside.uncut & (inside.folded == 0))
            visible = visible.with_stem(self.stem(transform, size))
            self.draw_edges(painter, visible, theme)
            width = max(2, 3.2 * transform.scale)
            visible.among(self.tree.route).draw_edges(painter, drawing.pen(theme.route, width))
            visible.among(path).draw_edges(painter, drawing.pen(theme.selection, width * 0.55))
            self.draw_cut_nodes(painter, inside.only(~inside.uncut & (inside.folded == 0)), theme)
            self.draw_nodes(painter, whole, theme)
            marks.draw_folds(painter, inside.only(inside.folded > 0), self.tree.route, theme)
            if not self.behind:
                current = inside.among([self.tree.current])
                marks.draw_current(painter, current, theme)
        if len(path):  # A node in a folded chain lights up the chain.
            shown = self.placing.spots(path if self.folding else path[-1:])[-1:]
            marks.draw_rims(painter, visible.at(shown).inside, theme.selection, 2 * theme.scale)
        if not size.isEmpty():
            self.draw_badges(painter, whole, theme)
        if self.collapsed and not self.route_only.isChecked():
            closed = self.placing.spots(np.array(sorted(self.collapsed)))
            marks.draw_pluses(painter, visible.at(closed).inside, theme)
        painter.restore()

    def _draw_dots(
        self, painter: QPainter, visible: VisibleNodes, theme: Theme, roomy: bool = True
    ) -> None:
        transform = visible.transform
        few = len(visible.spots) < (SMOOTH if roomy else SMOOTH / 10)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, few)
        pen = QPen(faded(theme.faint, 0.7) if few else theme.edge, 1)
        self.draw_far_edges(painter, visible, pen, theme)
        width = min(9 if roomy else 3, 0.8 * min(transform.across, transform.down))
        for group, colour in self.dots(visible, theme):
            if theme.monochrome and colour is theme.frontier:  # A ring among the dots.
                group.draw_dots(painter, theme.ink, max(2, width) + 2)
            elif theme.monochrome:
                colour = theme.ink
            group.draw_dots(painter, colour, max(2 if roomy else 1, width))
        route = drawing.pen(theme.route, 2 if roomy else 1)
        self._draw_path(painter, visible, self.tree.route, route)
        if self.focus >= 0 and self.tree.current >= 0 and not self.behind:
            current = visible.at(np.array([self.focus]))
            centre = QPointF(current.x[0], current.y[0])
            drawing.draw_ring(painter, centre, 6 if roomy else 2, theme.current, theme)

    def _draw_path(self, painter: QPainter, visible: VisibleNodes, nodes: Ints, pen: QPen) -> None:
        """Join nodes to their ancestors, passing over levels that are finer than a pixel."""
        if not len(nodes):
            return
        stride = max(1, int(2 / visible.transform.down))
        if stride == 1:
            path = visible.at(visible.placing.spots(nodes))
            top, bottom = visible.rect.top(), visible.rect.bottom() + visible.transform.down
            path.only((top <= path.y) & (path.y <= bottom)).draw_edges(painter, pen)
        else:
            last = np.array([nodes[-1]])
            path = visible.at(visible.placing.spots(np.append(nodes[::stride], last)))
            drawing.draw_path(painter, path.x, path.y, pen.color(), pen.widthF())

    # The mouse and the keys.

    def _node_under(self, point: QPointF) -> int:
        return self.node_at(self.transform().point(point.x(), point.y()))

    def hover(self, point: QPointF | None) -> None:
        node = NO_NODE if point is None else self._node_under(point)
        if node != self._under_mouse:
            self._under_mouse = node
            self.node_hovered.emit(node)
            self.update()

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        inset = self._map(QRectF(self.rect()))
        if inset.contains(event.position()):
            self.centre_on(marks.map_transform(inset, self.bounds()).back(event.position()))
        elif event.button() == Qt.MouseButton.LeftButton:
            self.node_clicked.emit(self._node_under(point))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (node := self.node_at(event.position())) != NO_NODE:
            self.toggle(node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / 1.4 if key == Qt.Key.Key_Minus else 1.4)
        elif key in ENTER and self.lit_node() >= 0:
            self.toggle(self.lit_node())
        elif key in ARROWS and self.placing:
            spot = self.placing.spot(self._walked_from())
            spot = (
                max(0, self.focus) if spot < 0 else self.placing.beside(spot, *ARROWS[Qt.Key(key)])
            )
            node = int(self.placing.layout.nodes[spot])
            self.hover(None)
            self.node_clicked.emit(node)
            self._bring_near(node)
            self._walked = node, self.lit_node()
        else:
            super().keyPressEvent(event)

    def _walked_from(self) -> int:
        """The lit node, or the one that the keys reached last if that lit up another."""
        reached, lit = self._walked
        return reached if lit == self.lit_node() != NO_NODE else self.lit_node()
