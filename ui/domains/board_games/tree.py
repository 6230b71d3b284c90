"""The tree of a board game's search; in deepening, that of the depth on show."""

from collections.abc import Mapping, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QMouseEvent, QPainter

from explorer.compiled.arrays import Ints
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CUT
from explorer.layout.tree import Layout
from explorer.session.board_games import BoardGameSession
from ui.domains.board_games import line_view, tree_text
from ui.domains.board_games.depth_tree import DepthTree
from ui.domains.board_games.styles import draw_small_board
from ui.text import number, say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.cards import SPACE, text_width
from ui.views.games.minimax_tree import FOOT, MinimaxTree
from ui.views.games.nodes import NodeStyle, NodeText, describe, styles_of
from ui.views.tree.canvas import NO_NODE, Tree
from ui.views.tree.visible_nodes import TreeTransform, VisibleNodes

NARROWEST, WIDEST = 50, 104
"""A node is as wide as its words need, within these bounds."""
MEASURED = 60
"""The nodes that are measured when the whole tree is on show."""


class GameTree(MinimaxTree):
    def __init__(self, session: BoardGameSession, lane: int) -> None:
        super().__init__(tr("Game tree"))
        self._session, self._lane, self._game = session, lane, session.game
        self._pictured = session.game.size == (3, 3)
        self._height = 62 if self._pictured else 35
        self.node_size = QSizeF(NARROWEST, self._height)
        self.gap = QSizeF(6, 18)
        self._part: DepthTree | None = None
        self._side_width = 0.0
        """Of the words beside a node. Like a node's width, it only grows while a tree is shown."""
        self._others: dict[int, list[int]] = {}
        """For each row that stands for other moves, their rows."""
        self._tags: dict[int, tree_text.Tag] = {}
        self._line: list[int] = []
        self._measured: set[tuple[int, bool]] = set()
        self.unfolded = Command(
            self, tr("Show every move"), self._refit, icon="swap-horizontal", checked=False
        )
        self.addAction(self.unfolded)
        self._chosen = False
        """Whether the user has said how much of a tree to show."""
        self.route_only.triggered.connect(self._choose)
        self.whole.triggered.connect(self._show_all)
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)
        self.node_clicked.connect(self._select)
        appearance().changed.connect(self._updater.invalidate)

    @property
    def _shown(self) -> tuple[GameRecord, int, int]:
        """The record, its first row here, and the step."""
        part, step = self.tree.subject
        return part.record, part.first, step

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def view_options(self) -> dict[str, str]:
        return {"moves": "all" * self.unfolded.isChecked()}

    def show_options(self, view: Mapping[str, str]) -> None:
        self.unfolded.setChecked(view.get("moves") == "all")
        self._updater.invalidate()

    def resizeEvent(self, event: object) -> None:
        self._updater.invalidate()

    def _refit(self) -> None:
        self._updater.invalidate()

    def restore_camera(self, centre: QPointF, scale: float, more: Sequence[float]) -> None:
        """The camera is for the scene's tree, which may be yet to come."""
        super().restore_camera(centre, scale, more)
        self._part, self._chosen = None, True
        self._updater.invalidate()

    def _renew(self) -> None:
        session = self._session
        if self._lane >= len(session.runs):
            self.show_tree(Tree(np.empty(0, np.int32), 0))
            return
        record, part = session.runs[self._lane], self._part
        step = session.step(record)
        line = np.array(record.line_at(step), np.int32)
        first = line[0]
        if part is None or part.record is not record or part.first != first:
            if part and self.camera:  # The user's place means nothing in another tree.
                self.reset_camera()
            part = self._part = DepthTree(record, int(first))
            sampled = isinstance(record, MonteCarloRecord)
            self.node_size = QSizeF(NARROWEST, self._height + FOOT * sampled)
            self._side_width, self._measured = 0, set()
        self._tags = tree_text.tags(record, step, session.played_move(record))
        self._line = []
        self._measure(record, step, range(part.first, part.first + len(part.parent))[:MEASURED])
        if not self._chosen:
            needed = part.leaves * self.pitch.width() * appearance().theme.scale
            wide = needed > self.full_area(QRectF(self.rect())).width()
            self.route_only.setChecked(wide and not self.overview)
        self.unfolded.setEnabled(self.route_only.isChecked())
        count = min(record.shown(step) - part.first, len(part.parent))
        current = int(record.current[step] - first)
        self.show_tree(Tree(part.parent, count, current, line - first, (part, step)))

    def _measure(self, record: GameRecord, step: int, rows: Sequence[int]) -> None:
        for row in rows:
            spaced = row in self._line or row in self._tags
            # Only the nodes on the line change from one step to the next.
            if (key := (row, bool(record.left[row] <= step))) in self._measured and not spaced:
                continue
            self._measured.add(key)
            written = tree_text.node_text(record, row, step, self._tags)
            name = 0 if self._pictured else text_width(written.name, self.name_size)
            name = max(name, text_width(written.visits, self.name_size))
            widest = max(name, text_width(written.value, self.name_size, True)) + 8
            self.node_size.setWidth(min(WIDEST, max(self.node_size.width(), widest)))
            if spaced:
                beside = (text_width(text, self.name_size, True) for text, _ in written.beside)
                self._side_width = max([self._side_width, *beside])

    def route_layout(self, tree: Tree) -> Layout:
        part, step = tree.subject
        self._line = (self.spine(tree) + part.first).tolist()

        def room(rows: list[int]) -> tuple[float, float]:
            self._measure(part.record, step, rows)
            area, pitch = self.full_area(QRectF(self.rect())), self.pitch.width()
            width = area.width() / self._line_scale(area, part.record, step) / pitch
            return width, (self._side_width + SPACE + 3) / pitch * bool(self._side_width)

        layout, self._others = line_view.fold_line(
            part.record, step, self._line, self._tags, room, self.unfolded.isChecked()
        )
        return layout

    def others_at(self, node: int) -> list[int]:
        """The rows of the moves that a node stands for, if it is "27 others"."""
        folded = self.route_only.isChecked() and self.tree.subject and node != NO_NODE
        return self._others.get(node + self._shown[1], []) if folded else []

    def spine(self, tree: Tree) -> Ints:
        """The way to the node in question, and on down its best line."""
        part, step = tree.subject
        picked = self._selected_in(part.record)
        inside = 0 <= picked - part.first < tree.count
        rows = part.record.path(picked if inside else tree.current + part.first)
        if not inside and isinstance(part.record, MonteCarloRecord):
            return np.array(part.record.line_at(step), np.int32)
        while (child := part.record.best_child(rows[-1], step)) is not None:
            rows.append(child)
        return np.array([row - part.first for row in rows], np.int32)

    def tree_changed(self) -> None:
        if self.placing and self.route_only.isChecked() and self._session.selected is not None:
            self.focus_on(self.placing, max(self.placing.spot(self.lit_node()), 0))

    def transform(self, rect: QRectF | None = None) -> TreeTransform:
        """One line of play fills the panel. A folded one needs no following from side to side."""
        if not (self.placing and self._shows_line):
            return super().transform(rect)
        area, spot = (
            self.full_area(QRectF(self.rect()) if rect is None else rect),
            max(0, self.focus),
        )
        record, _, step = self._shown
        x = float(self.placing.x(spot)) * self.unfolded.isChecked()
        focus, deepest = QPointF(x, int(self.placing.layout.depth[spot])), self.placing.box.bottom
        scale, levels = self._line_scale(area, record, step), _levels(record, step)
        return line_view.line_transform(area, self.pitch, scale, levels, focus, int(deepest))

    @property
    def _shows_line(self) -> bool:
        return self.route_only.isChecked() and self.follow.isChecked()

    def _line_scale(self, area: QRectF, record: GameRecord, step: int) -> float:
        usual = appearance().theme.scale
        return line_view.line_scale(area, self.pitch, _levels(record, step), usual)

    def bounds(self) -> QRectF:
        """With room for the words beside the last node of a row."""
        beside = (self._side_width + SPACE) / self.pitch.width() * self.route_only.isChecked()
        return super().bounds().adjusted(0, 0, beside, 0)

    def _map(self, rect: QRectF) -> QRectF:
        return QRectF() if self.route_only.isChecked() else super()._map(rect)

    def _choose(self) -> None:
        self._chosen = True
        self._refit()

    def _show_all(self) -> None:
        if self.route_only.isChecked():
            self.route_only.trigger()

    def styles(self, nodes: Ints) -> Ints:
        record, first, step = self._shown
        styles = styles_of(record, nodes + first, step)
        for row, others in self._others.items() if self.route_only.isChecked() else ():
            cut = (record.kind[others] == CUT).all()
            styles[nodes + first == row] = NodeStyle.CUT if cut else NodeStyle.OTHERS
        return styles

    def has_side_text(self, node: int) -> bool:
        row = node + self._shown[1]
        return not self.route_only.isChecked() or row in self._line or row in self._tags

    def draw_edges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        super().draw_edges(painter, visible, theme)
        for row, tag in self._tags.items():
            pen = drawing.pen(theme.colour(tag.ink), 3.2 * visible.transform.scale)
            visible.among([row - self._shown[1]]).draw_edges(painter, pen)

    def level_names(self) -> Sequence[str]:
        return self.tree.subject[0].level_names if self.tree.subject else ()

    def level_counts(self) -> Sequence[int]:
        part: DepthTree = self.tree.subject[0]
        return () if self.route_only.isChecked() else part.level_counts(self.tree.count)

    def text_at(self, node: int) -> NodeText:
        record, first, step = self._shown
        if others := self.others_at(node):
            return tree_text.others_text(record, others)
        return tree_text.node_text(record, node + first, step, self._tags)

    def explain(self, node: int) -> str:
        record, first, step = self._shown
        if others := self.others_at(node):
            return tree_text.others_tip(record, others, step)
        return f"{self.text_at(node).name}\n{describe(record, node + first, step)}".strip()

    def returned_value(self) -> str:
        record, _, step = self._shown
        row = int(record.current[step])
        if isinstance(record, MonteCarloRecord) and record.phase(step) == "simulate":
            return number(record.playout(step).result)
        label = record.label(row, step)
        return say(label) if label and record.left[row] == step else ""

    def draw_picture(self, painter: QPainter, node: int, box: QRectF, theme: Theme) -> bool:
        if not self._pictured or self.others_at(node):
            return False
        record, first, _ = self._shown
        side = box.height() * 0.68
        place = QRectF(box.center().x() - side / 2, box.top() + side * 0.05, side, side)
        draw_small_board(painter, place, self._game, record.position(node + first), theme)
        return True

    def _selected_in(self, record: GameRecord) -> int:
        session = self._session
        return (
            NO_NODE
            if session.selected is None or record is not session.record
            else session.selected
        )

    def lit_node(self) -> int:
        if self.tree.subject and (row := self._selected_in(self._shown[0])) != NO_NODE:
            return row - self._shown[1]
        return super().lit_node()

    def caption(self) -> str:
        if not self.tree.subject:
            return ""
        record, _, step = self._shown
        played = self._session.played_move(record) if self._tags else None
        return tree_text.caption(record, step, played, self.width())

    def notice(self) -> str:
        if self._session.task.busy:
            return tr("Searching…")
        return super().notice() or tr("The computer's search appears here.")

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        if self.others_at(self.node_at(event.position())):
            self.unfolded.trigger()
        else:
            super().click(point, event)

    def _select(self, node: int) -> None:
        if self.tree.subject and self._shown[0] in self._session.runs:
            if self.others_at(node):  # The arrow keys have come to it.
                self.unfolded.setChecked(True)
            self._session.select_node(
                self._lane, None if node == NO_NODE else node + self._shown[1]
            )


def _levels(record: GameRecord, step: int) -> int:
    return max(3, record.depth_at(step) + 1)
