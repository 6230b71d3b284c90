"""Lays out and reveals any forest. A subclass says how its nodes and edges look."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from explorer.compiled.arrays import Int32s, Ints
from explorer.search import tree_layout
from explorer.search.tree_layout import Layout, Placing, ancestry
from ui.look import look
from ui.panels.tree import marks
from ui.panels.tree.camera import EDGE, READABLE, TreeCamera
from ui.panels.tree.sight import SMOOTH, Sight, TreeLens
from ui.text import tr
from ui.theme import Theme, faded
from ui.widgets import drawing
from ui.widgets.commands import Command
from ui.worker import Job, Worker

NO_NODE = -1
DOTS = 13
"""Nodes narrower than this many pixels are dots."""
ON_SCREEN, ON_PAPER, IN_MAP = 12_000, 60_000, 1200
"""The most nodes that are drawn. More would fall on the same pixels."""
LARGEST = 8000
INSTANT = 0.004
WAYS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


@dataclass(frozen=True, eq=False)
class Tree:
    """A forest at one moment."""

    parent: Int32s
    """Of every node that there will be, parents first, with -1 for a root. It is laid out anew
    only when this is another array."""
    count: int
    """The first so many nodes are revealed."""
    current: int = NO_NODE
    route: Ints = field(default_factory=lambda: np.empty(0, np.int32))
    """The nodes to join with a bold line, in rising order, with all their ancestors."""
    subject: Any = None
    """Whatever the subclass draws from."""


class TreeCanvas(TreeCamera):
    """Draw from `self.tree`, which lags behind `show_tree` while a forest is being laid out."""

    node_hovered = Signal(int)
    node_clicked = Signal(int)
    """A node, or NO_NODE."""
    in_stages = True
    """Whether the first nodes of a large tree may stand closer together than they finally will."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.tree = self._wanted = Tree(np.empty(0, np.int32), 0)
        self.collapsed: frozenset[int] = frozenset()
        self.worker = Worker(self)
        self._layout: Layout | None = None
        self._laid_out: tuple[Int32s, frozenset[int]] = self.tree.parent, self.collapsed
        self._under_mouse = self._anchor = NO_NODE
        self.route_only = Command(
            self, tr("Only the route and its siblings"), self._place, icon="sitemap", checked=False
        )
        self.route_only.describe(tr("To collapse or open one branch, double-click its node."))
        self.make_opaque()
        self.addActions([self.follow, self.whole, self.route_only])

    # For a subclass.

    def draw_nodes(self, painter: QPainter, sight: Sight, theme: Theme) -> None:
        """Draw `sight.nodes` in `sight.boxes`, with as much detail as `sight.size` allows."""
        raise NotImplementedError

    def draw_badges(self, painter: QPainter, sight: Sight, theme: Theme) -> None:
        """Draw what goes over the nodes and their rims."""

    def adopted(self) -> None:
        """`self.tree` has changed."""

    def draw_edges(self, painter: QPainter, sight: Sight, theme: Theme) -> None:
        sight.draw_edges(painter, QPen(theme.faint, 1))

    def dots(self, sight: Sight, theme: Theme) -> Sequence[tuple[Sight, QColor]]:
        """The nodes by colour, as seen from afar. The last group is drawn on top."""
        return [(sight, theme.expanded)]

    def lit_node(self) -> int:
        """The node to outline, with its path."""
        return self._under_mouse

    def caption(self) -> str:
        """A line under the tree."""
        if self.tree.count <= tree_layout.LIMIT or self.route_only.isChecked():
            return ""
        return tr("Only the first {count:,} nodes are drawn.", count=tree_layout.LIMIT)

    def notice(self) -> str:
        """What to say when there is no node to draw."""
        return tr("Drawing the tree…") if self.worker.busy else ""

    # For anyone.

    def show_tree(self, tree: Tree, collapsed: frozenset[int] | None = None) -> None:
        """Another forest opens every branch, unless it says which are collapsed."""
        if collapsed is not None or tree.parent is not self._wanted.parent:
            self.collapsed = collapsed or frozenset()
        self._wanted = tree
        self._place()

    def toggle(self, node: int) -> None:
        """Collapse a node's branch, or open it again."""
        if node in self.collapsed or (self.tree.parent[node : self.tree.count] == node).any():
            self._anchor = node
            self.show_tree(self._wanted, self.collapsed ^ {node})

    def go_to(self, node: int) -> None:
        """Bring a node into sight, near enough to read."""
        if not 0 <= node < self.tree.count or self.placing is None:
            return
        if hiding := self.collapsed & set(ancestry(self.tree.parent, node)[:-1].tolist()):
            self.show_tree(self._wanted, self.collapsed - hiding)
            self.worker.wait()
        lens, box = self.lens(), self.box_of(node)
        if box and not (lens.scale >= READABLE and QRectF(self.rect()).contains(box)):
            self.look_at(lens.back(box.center()), max(1, lens.scale))

    def box_of(self, node: int) -> QRectF | None:
        """Where a node is on the widget, if it is revealed and not folded away."""
        if self.placing is None or (spot := self.placing.spot(node)) < 0:
            return None
        lens, rect = self.lens(), QRectF(self.rect())
        return Sight(self.placing, np.array([spot]), lens, rect, self._size(lens)).boxes[0]

    def node_at(self, pixel: QPointF) -> int:
        if self.placing is None or self._map(QRectF(self.rect())).contains(pixel):
            return NO_NODE
        lens = self.lens()
        size = self._size(lens).expandedTo(QSizeF(8, 8))
        near = Sight.of(self.placing, lens, drawing.square(pixel, 4), size, ON_SCREEN).inside
        if not len(near.nodes):
            return NO_NODE
        return int(near.nodes[np.hypot(near.x - pixel.x(), near.y - pixel.y()).argmin()])

    # Laying out.

    def _place(self) -> None:
        tree, layout = self._wanted, self._layout
        if not tree.count:
            self.tree, self.placing = tree, None
        elif tree.parent is not self._laid_out[0] or self.collapsed != self._laid_out[1]:
            self._lay_out()
        elif layout:
            if self.route_only.isChecked():
                route = np.append(tree.route, ancestry(tree.parent, tree.current))
                layout = tree_layout.lay_out_route(tree.parent[: tree.count], route)
            self._adopt(tree, layout.at(tree.count))
        self.update()

    def _lay_out(self) -> None:
        # A job under way is left to finish, or a forest that keeps growing would never be seen.
        if self.worker.busy:
            return
        tree, collapsed, in_stages = self._wanted, self.collapsed, self.in_stages

        def work(job: Job) -> Layout:
            tree_layout.load_kernels()
            return tree_layout.lay_out(tree.parent, collapsed, in_stages, job)

        def done(layout: Layout) -> None:
            self._layout, self._laid_out = layout, (tree.parent, collapsed)
            if tree.parent is not self._wanted.parent and not self.route_only.isChecked():
                self._adopt(tree, layout.at(tree.count))
            self._place()

        self.worker.start(work, done)
        if len(tree.parent) < 5000:
            self.worker.wait(INSTANT)

    def _adopt(self, tree: Tree, placing: Placing) -> None:
        before, self.tree = self.placing, tree
        spot = placing.spot(tree.current)
        if spot < 0 <= tree.current:
            spot = int(placing.spots(ancestry(tree.parent, tree.current)).max(initial=-1))
        self.focus_on(placing, spot)
        self.adopted()
        if self.camera and before:
            # The user's camera keeps to its node, should that move.
            was, now = before.spot(self._anchor), placing.spot(self._anchor)
            if min(was, now) >= 0:
                shift = QPointF(float(placing.x(now) - before.x(was)), 0)
                self.camera = self.camera[0] + shift, self.camera[1]

    def look_at(self, centre: QPointF, scale: float | None = None) -> None:
        super().look_at(centre, scale)
        if self.placing:
            rect = QRectF(self.rect())
            sight = Sight.of(self.placing, self.lens(), rect, QSizeF(), IN_MAP)
            far = np.hypot(sight.x - rect.center().x(), sight.y - rect.center().y())
            self._anchor = int(sight.nodes[far.argmin()]) if len(far) else NO_NODE

    # Drawing.

    def stage(self, rect: QRectF) -> QRectF:
        strip = look().theme.px(marks.CAPTION) if self.caption() else 0
        return super().stage(rect).adjusted(0, 0, 0, -strip)

    def natural_size(self) -> QSizeF:
        self.prepare()
        self.worker.wait()
        bounds, pitch = self.bounds(), self.pitch * look().theme.scale
        size = QSizeF(bounds.width() * pitch.width(), bounds.height() * pitch.height())
        size += QSizeF(2 * EDGE, 2 * EDGE + look().theme.px(marks.CAPTION) * bool(self.caption()))
        return size.boundedTo(QSizeF(LARGEST, LARGEST)).expandedTo(QSizeF(360, 200))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        if not self.isVisible():
            self.worker.wait()
        lens = self.lens(rect)
        self._draw(painter, rect, lens, theme, ON_SCREEN)
        if self.placing and not (inset := self._map(rect)).isEmpty():
            shrunk = marks.draw_map(painter, inset, self.bounds(), theme)
            self._draw_dots(painter, self._sight(shrunk, inset, IN_MAP), theme)
            marks.draw_window(painter, inset, shrunk, lens.seen(rect), theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        self.worker.wait()
        self._draw(painter, rect, self.whole_lens(rect), theme, ON_PAPER)

    def _size(self, lens: TreeLens) -> QSizeF:
        size = self.node_size * lens.scale
        return size if size.width() >= DOTS else QSizeF(0, 0)

    def _sight(self, lens: TreeLens, rect: QRectF, most: int) -> Sight:
        assert self.placing
        return Sight.of(self.placing, lens, rect, self._size(lens), most)

    def _map(self, rect: QRectF) -> QRectF:
        """Where the small map of the whole tree goes; empty if most of the tree is in sight."""
        lens, stage, whole = self.lens(rect), self.stage(rect), self.bounds()
        seen = lens.seen(rect).intersected(whole)
        if not self.placing or seen.width() * seen.height() > whole.width() * whole.height() / 2:
            return QRectF()
        inset = marks.map_place(stage)
        current = Sight(self.placing, np.array([max(0, self.focus)]), lens, rect, self._size(lens))
        if self.follow.isChecked() and inset.intersects(current.boxes[0].adjusted(-40, 0, 0, 0)):
            inset.moveLeft(stage.left() + 0.5)
        return inset

    def _draw(
        self, painter: QPainter, rect: QRectF, lens: TreeLens, theme: Theme, most: int
    ) -> None:
        if self.placing is None:
            drawing.draw_notice(painter, rect, self.notice(), theme)
            return
        painter.save()
        area = self.stage(rect).adjusted(-EDGE, 0, EDGE, 0)
        marks.draw_caption(painter, rect, self.caption(), theme)
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        sight, lit = self._sight(lens, area, most), self.lit_node()
        lit = lit if 0 <= lit < self.tree.count else NO_NODE
        path = ancestry(self.tree.parent, lit)
        if sight.size.isEmpty():
            self._draw_dots(painter, sight, theme)
            self._draw_path(painter, sight, path, drawing.pen(theme.selection, 1.5))
        else:
            self.draw_edges(painter, sight, theme)
            width = max(2, 3.2 * lens.scale)
            sight.among(self.tree.route).draw_edges(painter, drawing.pen(theme.route, width))
            sight.among(path).draw_edges(painter, drawing.pen(theme.selection, width * 0.55))
            self.draw_nodes(painter, sight.inside, theme)
            current = sight.inside.among([self.tree.current])
            marks.draw_rims(painter, current, theme.current, 3 * theme.scale)
        shown = sight.at(self.placing.spots(np.array([lit]))).inside
        marks.draw_rims(painter, shown, theme.selection, 2 * theme.scale)
        if not sight.size.isEmpty():
            self.draw_badges(painter, sight.inside, theme)
        if not self.route_only.isChecked():
            closed = self.placing.spots(np.array(sorted(self.collapsed)))
            marks.draw_pluses(painter, sight.at(closed).inside, theme)
        painter.restore()

    def _draw_dots(self, painter: QPainter, sight: Sight, theme: Theme) -> None:
        lens, few = sight.lens, len(sight.spots) < SMOOTH
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, few)
        sight.draw_edges(painter, QPen(faded(theme.faint, 0.7) if few else theme.edge, 1))
        width = min(9, 0.8 * min(lens.across, lens.down))
        roomy = sight.rect.height() > marks.MAP_HEIGHT
        for group, colour in self.dots(sight, theme):
            group.draw_dots(painter, colour, max(2 if roomy else 1, width))
        route = drawing.pen(theme.route, 2 if roomy else 1)
        self._draw_path(painter, sight, self.tree.route, route)
        if self.focus >= 0 and self.tree.current >= 0:
            current = sight.at(np.array([self.focus]))
            centre = QPointF(current.x[0], current.y[0])
            drawing.draw_ring(painter, centre, 6 if roomy else 2, theme.current, theme)

    def _draw_path(self, painter: QPainter, sight: Sight, nodes: Ints, pen: QPen) -> None:
        """Join nodes to their ancestors, passing over levels that are finer than a pixel."""
        stride = max(1, int(2 / sight.lens.down))
        if stride == 1:
            path = sight.at(sight.placing.spots(nodes))
            top, bottom = sight.rect.top(), sight.rect.bottom() + sight.lens.down
            path.only((top <= path.y) & (path.y <= bottom)).draw_edges(painter, pen)
        elif len(nodes):
            last = np.array([nodes[-1]])
            path = sight.at(sight.placing.spots(np.append(nodes[::stride], last)))
            drawing.draw_path(painter, path.x, path.y, pen.color(), pen.widthF())

    # The mouse and the keys.

    def _node_under(self, point: QPointF) -> int:
        return self.node_at(self.lens().point(point.x(), point.y()))

    def hover(self, point: QPointF | None) -> None:
        node = NO_NODE if point is None else self._node_under(point)
        if node != self._under_mouse:
            self._under_mouse = node
            self.node_hovered.emit(node)
            self.update()

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        inset = self._map(QRectF(self.rect()))
        if inset.contains(event.position()):
            self.look_at(marks.map_lens(inset, self.bounds()).back(event.position()))
        elif event.button() == Qt.MouseButton.LeftButton:
            self.node_clicked.emit(self._node_under(point))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (node := self.node_at(event.position())) != NO_NODE:
            self.toggle(node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / 1.4 if key == Qt.Key.Key_Minus else 1.4)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.lit_node() >= 0:
            self.toggle(self.lit_node())
        elif key in WAYS and self.placing:
            spot = self.placing.spot(self.lit_node())
            spot = max(0, self.focus) if spot < 0 else self.placing.beside(spot, *WAYS[Qt.Key(key)])
            node = int(self.placing.layout.nodes[spot])
            self.hover(None)
            self.node_clicked.emit(node)
            self.go_to(node)
        else:
            super().keyPressEvent(event)
