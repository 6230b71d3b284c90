"""An exercise tree, drawn whole, with the search's marks or the student's upon it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.compiled.arrays import Ints
from explorer.games import trees
from explorer.games.quiz import Answer, Mistake, write_answer
from explorer.games.record import GameRecord
from explorer.games.tree_game import TreeGame
from explorer.session.exercise_trees import ExerciseSession
from ui.text import say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.keys import ARROWS, ENTER
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.minimax_tree import MinimaxTree
from ui.views.games.nodes import (
    MOVER_STYLES,
    NodeStyle,
    NodeText,
    describe,
    level_names,
    styles_of,
    text_of,
)
from ui.views.tree.canvas import NO_NODE, Tree
from ui.views.tree.visible_nodes import VisibleNodes

SMALLEST = 0.55
"""A tree that fits at this scale is shown whole."""


@dataclass(frozen=True, eq=False)
class MarkedTree:
    """`rows` gives each node's row of the record. With no record, `answers` are shown."""

    game: TreeGame
    record: GameRecord | None = None
    rows: Ints = field(default_factory=lambda: np.empty(0, np.int32))
    step: int = 0
    answers: Mapping[trees.Path, Answer] | None = None
    mistakes: Sequence[Mistake] = ()

    @cached_property
    def wrong(self) -> set[tuple[trees.Path, str]]:
        return {(mistake.path, mistake.topic) for mistake in self.mistakes}


class TreeBoard(MinimaxTree):
    menu_wanted = Signal(QPoint)
    edit_wanted = Signal(object, str)
    """The user wants to edit the selected node on this board, and has typed this much."""
    in_stages, detailed = False, True

    def __init__(self, session: ExerciseSession, lane: int) -> None:
        super().__init__(tr("Exercise tree"))
        self._session, self._lane = session, lane
        self.node_size, self.gap = QSizeF(38, 36), QSizeF(6, 44)
        self._steering = False
        """Whether Left and Right move the selection, and not the timeline."""
        self._dragged: tuple[trees.Path, QPointF, QPointF] | None = None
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
        if session.answering:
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
        self._space_levels()

    def resizeEvent(self, event: object) -> None:
        self._space_levels()

    def _space_levels(self) -> None:
        """Part the levels as far as the height allows, and follow only a tree too wide to read."""
        bounds, tree_area = self.bounds(), self.full_area(QRectF(self.rect()))
        scale = min(1.35, max(1, tree_area.width()) / bounds.width() / self.pitch.width())
        pitch = (tree_area.height() - 6) / bounds.height() / (scale if scale >= SMALLEST else 1)
        self.gap.setHeight(min(110, max(30, pitch - self.node_size.height())))
        if self.camera is None and not self.overview:
            self.follow.setChecked(self.whole_transform(QRectF(self.rect())).scale < SMALLEST)

    def styles(self, nodes: Ints) -> Ints:
        marked = self.marked
        if marked.record:
            return styles_of(marked.record, marked.rows[nodes], marked.step)
        if marked.answers is None:
            return np.full(len(nodes), NodeStyle.UNSEEN)
        styles = self.shapes(nodes)
        cuts = [path for path, answer in marked.answers.items() if answer.cut]
        for index, node in enumerate(nodes.tolist()):
            if any(marked.game.paths[node][: len(cut)] == cut for cut in cuts):
                styles[index] = NodeStyle.CUT
        return np.asarray(styles)

    def shapes(self, nodes: Ints) -> Ints:
        game = self.marked.game
        inner = game.parent.take(nodes + 1, mode="clip") == nodes
        return np.where(inner, MOVER_STYLES[game.mover[nodes]], NodeStyle.LEAF)

    def level_names(self) -> Sequence[str]:
        game = self.marked.game if self.tree.subject else None
        return level_names(game.ply, game.mover) if game else ()

    def text_at(self, node: int) -> NodeText:
        marked = self.marked
        path = marked.game.paths[node]
        own = trees.subtree(marked.game.tree, path)
        if not isinstance(own, tuple):
            return NodeText(trees.write(own))
        if marked.record:
            return text_of(marked.record, int(marked.rows[node]), marked.step)
        if marked.answers is None:
            return NodeText()
        value, alpha, beta, _ = marked.answers.get(path, Answer())
        inks = ["bad" if (path, t) in marked.wrong else "ink" for t in ("value", "alpha", "beta")]
        window = (write_answer(alpha) or "?", write_answer(beta) or "?")
        written = (alpha, beta) != (None, None) or "bad" in inks[1:]
        blank = "" if self.styles(np.array([node]))[0] == NodeStyle.CUT else "?"
        return NodeText(
            write_answer(value) or blank, "", window * written, tuple(inks[1:]), inks[0]
        )

    def explain(self, node: int) -> str:
        marked = self.marked
        return describe(marked.record, int(marked.rows[node]), marked.step) if marked.record else ""

    def returned_value(self) -> str:
        record, step = self.marked.record, self.marked.step
        if record is None or record.left[row := int(record.current[step])] != step:
            return ""
        label = record.label(row, step)
        return say(label) if label else ""

    def lit_node(self) -> int:
        path = self._session.path
        if path is None or not self.tree.subject:
            return NO_NODE
        return self.marked.game.numbers.get(path, NO_NODE)

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        super().draw_badges(painter, visible, theme)
        wrong = sorted(
            {self.marked.game.numbers[m.path] for m in self.marked.mistakes if not m.blank}
        )
        for box in visible.among(wrong).boxes:
            centre, radius = box.topLeft() + QPointF(1, 1), max(5, 7 * visible.transform.scale)
            painter.setPen(drawing.pen(theme.surface, 1.6))
            painter.setBrush(theme.bad)
            painter.drawEllipse(centre, radius, radius)
            for arm in QPointF(radius, radius) * 0.35, QPointF(radius, -radius) * 0.35:
                painter.drawLine(QLineF(centre - arm, centre + arm))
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
            return False
        self._select(node)
        if event.button() == Qt.MouseButton.RightButton:
            self.menu_wanted.emit(event.globalPosition().toPoint())
            return False
        self._dragged = None if self._session.quiz else (path, point, point)
        return True

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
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
