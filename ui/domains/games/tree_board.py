"""An exercise tree, drawn whole, with the search's marks or the student's upon it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.compiled.arrays import Ints
from explorer.games import trees
from explorer.games.quiz import Answer, Mistake, write_answer
from explorer.games.record import GameRecord
from explorer.games.tree_game import TreeGame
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
from ui.views.tree.sight import Sight

if TYPE_CHECKING:
    from ui.domains.games.exercise import TreeWorkspace

SMALLEST = 0.55
"""A tree that fits at this scale is shown whole."""


@dataclass(frozen=True, eq=False)
class Sheet:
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
    in_stages, thorough = False, True

    def __init__(self, workspace: "TreeWorkspace", lane: int) -> None:
        super().__init__(tr("Exercise tree"))
        self._workspace, self._lane = workspace, lane
        self.node_size, self.gap = QSizeF(38, 36), QSizeF(6, 44)
        self._steering = False
        """Whether Left and Right move the selection, and not the timeline."""
        self._dragged: tuple[trees.Path, QPointF, QPointF] | None = None
        self._rows: tuple[GameRecord, Ints] | None = None
        self._updater = LazyUpdater(self, self._renew, workspace.shown_changed)
        self.node_clicked.connect(self._select)
        self.setWhatsThis(
            tr(
                "Up or Down starts selecting nodes with the arrows, and Escape stops. Enter or a "
                "digit edits the selected node. Drag a node sideways to reorder it."
            )
        )

    @property
    def sheet(self) -> Sheet:
        sheet: Sheet = self.tree.subject
        return sheet

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def _renew(self) -> None:
        workspace, inquiry = self._workspace, self._workspace.inquiry
        game, current, route = workspace.game, NO_NODE, [0]
        if workspace.answering:
            mistakes = workspace.quizzing.mistakes or ()
            sheet = Sheet(game, answers=workspace.subject.answers, mistakes=mistakes)
        elif self._lane < len(inquiry.records):
            record = inquiry.records[self._lane]
            if self._rows is None or self._rows[0] is not record:
                self._rows = record, game.rows(record)
            sheet = Sheet(game, record, self._rows[1], inquiry.step(record))
            current = max(0, int(record.code[record.current[sheet.step]]))
            route += record.code[record.best_line(sheet.step)[1:]].tolist()
        else:
            sheet = Sheet(game)
        self.show_tree(
            Tree(game.parent, len(game.paths), current, np.array(route, np.int32), sheet)
        )

    def write_camera(self) -> str:
        """Whether it is fitted or followed is a matter of room."""
        return super().write_camera() if self.camera else ""

    def reset_camera(self) -> None:
        self.fit()
        self._spread_out()

    def adopted(self) -> None:
        self._spread_out()

    def resizeEvent(self, event: object) -> None:
        self._spread_out()

    def _spread_out(self) -> None:
        """Part the levels as far as the height allows, and follow only a tree too wide to read."""
        bounds, stage = self.bounds(), self.stage(QRectF(self.rect()))
        scale = min(1.35, max(1, stage.width()) / bounds.width() / self.pitch.width())
        pitch = (stage.height() - 6) / bounds.height() / (scale if scale >= SMALLEST else 1)
        self.gap.setHeight(min(110, max(30, pitch - self.node_size.height())))
        if self.camera is None and not self.overview:
            self.follow.setChecked(self.whole_transform(QRectF(self.rect())).scale < SMALLEST)

    def styles(self, nodes: Ints) -> Ints:
        sheet = self.sheet
        if sheet.record:
            return styles_of(sheet.record, sheet.rows[nodes], sheet.step)
        if sheet.answers is None:
            return np.full(len(nodes), NodeStyle.UNSEEN)
        styles = self.shapes(nodes)
        cuts = [path for path, answer in sheet.answers.items() if answer.cut]
        for index, node in enumerate(nodes.tolist()):
            if any(sheet.game.paths[node][: len(cut)] == cut for cut in cuts):
                styles[index] = NodeStyle.CUT
        return np.asarray(styles)

    def shapes(self, nodes: Ints) -> Ints:
        game = self.sheet.game
        inner = game.parent.take(nodes + 1, mode="clip") == nodes
        return np.where(inner, MOVER_STYLES[game.mover[nodes]], NodeStyle.LEAF)

    def level_names(self) -> Sequence[str]:
        game = self.sheet.game if self.tree.subject else None
        return level_names(game.ply, game.mover) if game else ()

    def text_at(self, node: int) -> NodeText:
        sheet = self.sheet
        path = sheet.game.paths[node]
        own = trees.subtree(sheet.game.tree, path)
        if not isinstance(own, tuple):
            return NodeText(trees.write(own))
        if sheet.record:
            return text_of(sheet.record, int(sheet.rows[node]), sheet.step)
        if sheet.answers is None:
            return NodeText()
        value, alpha, beta, _ = sheet.answers.get(path, Answer())
        inks = ["bad" if (path, t) in sheet.wrong else "ink" for t in ("value", "alpha", "beta")]
        window = (write_answer(alpha) or "?", write_answer(beta) or "?")
        written = (alpha, beta) != (None, None) or "bad" in inks[1:]
        blank = "" if self.styles(np.array([node]))[0] == NodeStyle.CUT else "?"
        return NodeText(
            write_answer(value) or blank, "", window * written, tuple(inks[1:]), inks[0]
        )

    def explain(self, node: int) -> str:
        sheet = self.sheet
        return describe(sheet.record, int(sheet.rows[node]), sheet.step) if sheet.record else ""

    def rising(self) -> str:
        record, step = self.sheet.record, self.sheet.step
        if record is None or record.left[row := int(record.current[step])] != step:
            return ""
        label = record.label(row, step)
        return say(label) if label else ""

    def lit_node(self) -> int:
        path = self._workspace.selected
        if path is None or not self.tree.subject:
            return NO_NODE
        return self.sheet.game.numbers.get(path, NO_NODE)

    def draw_badges(self, painter: QPainter, sight: Sight, theme: Theme) -> None:
        super().draw_badges(painter, sight, theme)
        wrong = sorted(
            {self.sheet.game.numbers[m.path] for m in self.sheet.mistakes if not m.blank}
        )
        for box in sight.among(wrong).boxes:
            centre, radius = box.topLeft() + QPointF(1, 1), max(5, 7 * sight.transform.scale)
            painter.setPen(drawing.pen(theme.surface, 1.6))
            painter.setBrush(theme.bad)
            painter.drawEllipse(centre, radius, radius)
            for arm in QPointF(radius, radius) * 0.35, QPointF(radius, -radius) * 0.35:
                painter.drawLine(QLineF(centre - arm, centre + arm))
        if self._dragged and (held := self.box_of(self.lit_node())):
            _, start, now = self._dragged
            painter.setPen(drawing.pen(theme.selection, 1.5, drawing.DASHED))
            painter.setBrush(drawing.NO_BRUSH)
            painter.drawRoundedRect(
                held.translated((now - start).x() * sight.transform.across, 0), 4, 4
            )

    # The mouse and the keys.

    def _path(self, node: int) -> trees.Path | None:
        current = self.tree.subject and self.sheet.game is self._workspace.game
        return self.sheet.game.paths[node] if current and node != NO_NODE else None

    @Slot(int)
    def _select(self, node: int) -> None:
        self._steering = False
        self._workspace.select(self._path(node), self._lane)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        node = self.node_at(event.position())
        if (path := self._path(node)) is None:
            return False
        self._select(node)
        if event.button() == Qt.MouseButton.RightButton:
            self._workspace.node_menu(event.globalPosition().toPoint())
            return False
        self._dragged = None if self._workspace.quiz.isChecked() else (path, point, point)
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
        game, placing = self.sheet.game, self.placing
        siblings = np.flatnonzero(game.parent == game.numbers[path[:-1]])
        places = placing.x(placing.spots(siblings))
        index = int(abs(places - point.x()).argmin())
        if index != path[-1]:
            self._workspace.reorder(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._path(node := self.node_at(event.position())) is not None:
            self._select(node)
            self._workspace.write_on(self)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(self._steering and event.key() in ARROWS and not event.modifiers())
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, workspace, path = Qt.Key(event.key()), self._workspace, self._workspace.selected
        if key in ARROWS:
            super().keyPressEvent(event)
            self._steering = True
        elif path is not None and key == Qt.Key.Key_Escape:
            self._select(NO_NODE)
        elif path is not None and (key in ENTER or event.text() in list("0123456789-.")):
            workspace.write_on(self, "" if key in ENTER else event.text())
        else:
            super().keyPressEvent(event)

    def go_to(self, node: int) -> None:
        box = self.box_of(node) if node != NO_NODE else None
        if box is None or box.isEmpty() or not QRectF(self.rect()).contains(box):
            super().go_to(node)
