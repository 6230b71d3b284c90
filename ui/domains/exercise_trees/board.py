"""An exercise tree, drawn whole, with the search's marks or the student's upon it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.compiled.arrays import Ints
from explorer.games import trees
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CHANCE
from explorer.layout.tree import TreePlacement
from explorer.session.exercise_trees import ExerciseSession
from ui.domains.exercise_trees.marked_tree import MarkedTree
from ui.domains.exercise_trees.marks import draw_mistake, draw_probabilities
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.keys import ARROWS, ENTER
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.cards import SPACE, text_width
from ui.views.games.minimax_tree import GUTTER, MinimaxTree
from ui.views.games.nodes import (
    NodeText,
)
from ui.views.tree.canvas import NO_NODE, Tree
from ui.views.tree.visible_nodes import TreeTransform, VisibleNodes

NO_LANE = 1 << 30
SMALLEST = 0.55
"""A tree that fits at this scale is shown whole."""
NARROWEST, WIDEST, GAP = 38, 120, 6
FLATTEST = 6
"""If an edge would run more times farther across than down, all edges get square corners."""


class TreeBoard(MinimaxTree):
    menu_wanted = Signal(QPoint)
    edit_wanted = Signal(object, str)
    """The user wants to edit the selected node on this board, and has typed this much."""
    level_wanted = Signal(QPoint)
    """The user has clicked the name of the selected node's level."""
    probabilities_wanted = Signal()
    in_stages = False
    name_size, value_size = 12, 16

    def __init__(self, session: ExerciseSession, lane: int) -> None:
        """`lane` is NO_LANE for the tree alone."""
        super().__init__(tr("Exercise tree"))
        self._session, self._lane = session, lane
        self.node_size, self.gap = QSizeF(NARROWEST, 42), QSizeF(GAP, 44)
        self._roomy_gap: float = GAP
        self._spaced_for: object = None
        self._reach = 0.0
        """The most columns that an edge runs across."""
        self._steering = False
        """Whether Left and Right move the selection, and not the timeline."""
        self._dragged: tuple[trees.Path, QPointF, QPointF] | None = None
        self._labels: dict[int, QRectF] = {}
        """Where each node's probability was last drawn."""
        self._rows: tuple[GameRecord, Ints] | None = None
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)
        self.node_clicked.connect(self._select)
        self.setWhatsThis(
            tr(
                "Up or Down starts selecting nodes with the arrows, and Escape stops. Enter or a "
                "digit edits the selected node. Drag a node sideways to reorder it."
            )
        )

    @property
    def marked(self) -> MarkedTree:
        marked: MarkedTree = self.tree.subject
        return marked

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def _renew(self) -> None:
        session = self._session
        game, current, route = session.game, NO_NODE, [0]
        if session.answering and self._lane != NO_LANE:
            mistakes = session.mistakes or ()
            marked = MarkedTree(game, answers=session.subject.answers, mistakes=mistakes)
        elif self._lane < len(session.runs):
            record = session.runs[self._lane]
            if self._rows is None or self._rows[0] is not record:
                self._rows = record, game.rows(record)
            marked = MarkedTree(game, record, self._rows[1], session.step(record))
            current = max(0, int(record.code[record.current[marked.step]]))
            route += record.code[record.best_line(marked.step)[1:]].tolist()
        else:
            marked = MarkedTree(game)
        if self._lane != NO_LANE:
            searches = session.searches[: self._lane + 1]
            marked = replace(marked, algorithm=searches[-1].algorithm)
        self.show_tree(
            Tree(game.parent, len(game.paths), current, np.array(route, np.int32), marked)
        )

    def write_camera(self) -> str:
        """Whether it is fitted or followed is a matter of room."""
        return super().write_camera() if self.camera else ""

    def reset_camera(self) -> None:
        self.fit()
        self._space_levels()

    def tree_changed(self) -> None:
        if self.placing and self._spaced_for != (
            key := (self.marked.game, self.marked.algorithm, self.collapsed)
        ):
            self._spaced_for = key
            self._space_columns(self.placing)
        self._space_levels()

    def _space_columns(self, placing: TreePlacement) -> None:
        """Make nodes as wide as their numbers, and leave room for α and β to the right of each."""
        nodes = (node for _, node in trees.walk(self.marked.game.tree))
        longest = max((trees.write(n) for n in nodes if not isinstance(n, tuple)), key=len)
        width = text_width(f"≤ {longest}", self.value_size - 3, True) + 6
        if CHANCE in self.marked.movers:  # An average has more digits than a leaf.
            width = max(width, text_width(f"{longest}.00", self.value_size - 3, True) + 10)
        self.node_size.setWidth(width := min(WIDEST, max(NARROWEST, width)))
        beside = max(text_width(f"α {text}", self.name_size, True) for text in (longest, "−∞"))
        spots, layout = np.arange(placing.count), placing.layout
        x, parent = placing.x(spots), layout.parent[spots]
        order = np.lexsort((x, layout.depth[spots]))
        inner = np.isin(order[:-1], parent) & (np.diff(layout.depth[order]) == 0)
        nearest = np.diff(x[order])[inner].min(initial=np.inf)
        self._roomy_gap = max(GAP, (width + beside + SPACE + 4) / nearest - width)
        self._reach = float(abs(x - x[parent.clip(0)]).max())

    def stem(self, transform: TreeTransform, size: QSizeF) -> float:
        """Straight edges, as in a textbook, unless they would merge."""
        flat = self._reach * transform.across > FLATTEST * (transform.down - size.height())
        return super().stem(transform, size) if flat or self.marked.game.most_moves > 6 else 0

    def resizeEvent(self, event: object) -> None:
        self._space_levels()

    def _space_levels(self) -> None:
        """Part the levels as far as the height allows, and follow only a tree too wide to read."""
        if self._lane == NO_LANE:
            return
        bounds, area = self.bounds(), self.full_area(QRectF(self.rect()))
        usual = appearance().theme.scale
        # Seeing all of the tree matters more than seeing every α and β.
        spare = area.width() / bounds.width() / (1.1 * SMALLEST * usual) - self.node_size.width()
        self.gap.setWidth(min(self._roomy_gap, spare) if spare >= GAP else self._roomy_gap)
        scale = min(1.35 * usual, max(1, area.width()) / bounds.width() / self.pitch.width())
        scale = scale if scale >= SMALLEST * usual else usual
        pitch = (area.height() - 12) / bounds.height() / scale
        self.gap.setHeight(min(110, max(30, pitch - self.node_size.height())))
        if self.camera is None and not self.overview:
            fitted = self.whole_transform(QRectF(self.rect())).scale
            self.follow.setChecked(fitted < SMALLEST * usual)

    def styles(self, nodes: Ints) -> Ints:
        return self.marked.styles(nodes)

    def shapes(self, nodes: Ints) -> Ints:
        return self.marked.shapes(nodes)

    def level_names(self) -> Sequence[str]:
        return self.marked.level_names() if self.tree.subject else ()

    def text_at(self, node: int) -> NodeText:
        return self.marked.text_at(node)

    def explain(self, node: int) -> str:
        return self.marked.explain(node)

    def returned_value(self) -> str:
        return self.marked.returned_value()

    def lit_node(self) -> int:
        path = self._session.path
        if path is None or not self.tree.subject or self._lane == NO_LANE:
            return NO_NODE
        return self.marked.game.numbers.get(path, NO_NODE)

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        marked, below = self.marked, visible.inside.children
        below = below.only(marked.movers[marked.game.parent[below.nodes]] == CHANCE)
        self._labels = draw_probabilities(
            painter, below, marked.game, self.stem(visible.transform, visible.size), theme
        )
        super().draw_badges(painter, visible, theme)
        wrong = sorted(
            {self.marked.game.numbers[m.path] for m in self.marked.mistakes if not m.blank}
        )
        for box in visible.among(wrong).boxes:
            draw_mistake(painter, box, visible.transform.scale, theme)
        if self._dragged and (held := self.box_of(self.lit_node())):
            _, start, now = self._dragged
            drawing.set_outline(painter, drawing.pen(theme.selection, 1.5, drawing.DASHED))
            painter.drawRoundedRect(
                held.translated((now - start).x() * visible.transform.across, 0), 4, 4
            )

    # The mouse and the keys.

    def _path(self, node: int) -> trees.Path | None:
        current = self.tree.subject and self.marked.game is self._session.game
        return self.marked.game.paths[node] if current and node != NO_NODE else None

    def _select(self, node: int) -> None:
        self._steering = False
        self._session.select_path(self._path(node), self._lane)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        node = self.node_at(event.position())
        if (path := self._path(node)) is None:
            if event.position().x() < appearance().theme.px(GUTTER):
                self._choose_level(round(point.y()), event)
            return False
        self._select(node)
        if event.button() == Qt.MouseButton.RightButton:
            self.menu_wanted.emit(event.globalPosition().toPoint())
            return False
        self._dragged = None if self._session.quiz else (path, point, point)
        return True

    def _choose_level(self, level: int, event: QMouseEvent) -> None:
        game = self._session.game
        if not self._session.quiz and len(
            nodes := np.flatnonzero(game.inner & (game.ply == level))
        ):
            self._select(int(nodes[0]))
            self.level_wanted.emit(event.globalPosition().toPoint())

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        beside = event.position().x() < appearance().theme.px(GUTTER)
        if event.button() == Qt.MouseButton.LeftButton and not beside:
            super().click(point, event)

    def drag(self, point: QPointF) -> None:
        if self._dragged:
            self._dragged = *self._dragged[:2], point
            self.update()

    def release(self, point: QPointF) -> None:
        dragged, self._dragged = self._dragged, None
        self.update()
        if not (dragged and (path := dragged[0]) and self.placing):
            return
        game, placing = self.marked.game, self.placing
        siblings = np.flatnonzero(game.parent == game.numbers[path[:-1]])
        places = placing.x(placing.spots(siblings))
        index = int(abs(places - point.x()).argmin())
        if index != path[-1]:
            self._session.reorder(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._path(node := self.node_at(event.position())) is not None:
            self._select(node)
            self.edit_wanted.emit(self, "")
        for node, place in list(self._labels.items()):
            if place.contains(event.position()) and self._path(node):
                self._select(int(self.marked.game.parent[node]))
                self.probabilities_wanted.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self._steering and event.key() in ARROWS and not event.modifiers())
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, path = Qt.Key(event.key()), self._session.path
        if key in ARROWS:
            super().keyPressEvent(event)
            self._steering = True
        elif path is not None and key == Qt.Key.Key_Escape:
            self._select(NO_NODE)
        elif path is not None and (key in ENTER or event.text() in list("0123456789-.")):
            self.edit_wanted.emit(self, "" if key in ENTER else event.text())
        else:
            super().keyPressEvent(event)

    def go_to(self, node: int) -> None:
        box = self.box_of(node) if node != NO_NODE else None
        if box is None or box.isEmpty() or not QRectF(self.rect()).contains(box):
            super().go_to(node)
