"""The tree of a board game's search; in deepening, that of the depth on show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from explorer.compiled.arrays import Int32s, Ints
from explorer.games.record import GameRecord
from explorer.session.board_games import BoardGameSession
from ui.domains.board_games.styles import draw_piece
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme, faded
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.minimax_tree import MinimaxTree
from ui.views.games.nodes import NodeText, describe, level_names, move_name, styles_of, text_of
from ui.views.tree.canvas import NO_NODE, Tree
from ui.views.tree.visible_nodes import TreeTransform

SMALL, NARROW = 40, 12
"""A tree of more nodes, or with more first moves, opens on one line of play."""


@dataclass(frozen=True, eq=False)
class DepthTree:
    """The rows of one round. A node of the canvas is a row less `first`."""

    record: GameRecord
    first: int

    @cached_property
    def parent(self) -> Int32s:
        parent = self.record.parent[self.first :]
        roots = np.flatnonzero(parent < 0)
        end = roots[1] if len(roots) > 1 else len(parent)
        return (parent[:end] - np.int32(self.first)).clip(NO_NODE)

    @cached_property
    def level_names(self) -> list[str]:
        rows = slice(self.first, self.first + len(self.parent))
        return level_names(self.record.ply[rows], self.record.mover[rows])


class GameTree(MinimaxTree):
    def __init__(self, session: BoardGameSession, lane: int) -> None:
        super().__init__(tr("Game tree"))
        self._session, self._lane, self._game = session, lane, session.game
        self._pictured = session.game.size == (3, 3)
        self.node_size = QSizeF(50, 66) if self._pictured else QSizeF(54, 42)
        self.gap = QSizeF(6, 24 if self._pictured else 32)
        self._part: DepthTree | None = None
        self._chosen = False
        """Whether the user has said how much of a tree to show."""
        self.route_only.triggered.connect(self._choose)
        self.whole.triggered.connect(self._show_all)
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)
        self.node_clicked.connect(self._select)

    @property
    def _shown(self) -> tuple[GameRecord, int, int]:
        """The record, its first row here, and the step."""
        part, step = self.tree.subject
        return part.record, part.first, step

    def prepare(self) -> None:
        self._updater.update_if_stale()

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
        line = np.array(record.best_line(step), np.int32)
        first = line[0]
        if part is None or part.record is not record or part.first != first:
            if part and self.camera:  # The user's place means nothing in another tree.
                self.reset_camera()
            part = self._part = DepthTree(record, int(first))
            if not self._chosen:
                # In a wide tree a node's parent would be out of sight.
                wide = len(part.parent) > SMALL or (part.parent == 0).sum() > NARROW
                self.route_only.setChecked(bool(wide) and not self.overview)
        count = min(record.shown(step) - part.first, len(part.parent))
        current = int(record.current[step] - first)
        self.show_tree(Tree(part.parent, count, current, line - first, (part, step)))

    def spine(self, tree: Tree) -> Ints:
        """The way to the node in question, and on down its best line."""
        part, step = tree.subject
        picked = self._selected_in(part.record)
        inside = 0 <= picked - part.first < tree.count
        rows = part.record.path(picked if inside else tree.current + part.first)
        while (child := part.record.best_child(rows[-1], step)) is not None:
            rows.append(child)
        return np.array([row - part.first for row in rows], np.int32)

    def tree_changed(self) -> None:
        if self.placing and self.route_only.isChecked() and self._session.selected is not None:
            self.focus_on(self.placing, max(self.placing.spot(self.lit_node()), 0))

    def transform(self, rect: QRectF | None = None) -> TreeTransform:
        """One line of play fills the height, and stays large enough to read."""
        if not (self.placing and self.route_only.isChecked() and self.follow.isChecked()):
            return super().transform(rect)
        tree_area, bounds = (
            self.tree_area(QRectF(self.rect()) if rect is None else rect),
            self.bounds(),
        )
        usual, pitch, levels = appearance().theme.scale, self.pitch, self._levels
        scale = max(0.85 * usual, min(1.3 * usual, tree_area.height() / levels / pitch.height()))
        across = pitch.width() * scale
        down = max(
            pitch.height() * scale, min(tree_area.height() / levels, 1.5 * pitch.height() * scale)
        )
        spot, columns, rows = (
            max(0, self.focus),
            tree_area.width() / across,
            tree_area.height() / down,
        )
        x, y = float(self.placing.x(spot)), float(self.placing.layout.depth[spot])
        # The line stays near the middle, and no room is spent on nothing.
        reach = max(0, min(columns / 4, columns / 2 - 2))  # α and β stand beside the line.
        x = min(max(bounds.center().x(), x - reach), x + reach)
        y = max(min(y, bounds.bottom() - rows / 2), rows / 2 - 0.5)
        return TreeTransform.about(QPointF(x, y), tree_area, scale, across, down)

    @property
    def _levels(self) -> int:
        record, _, step = self._shown
        return max(3, record.depth_at(step) + 1 + record.settings.quiescence)

    def _map(self, rect: QRectF) -> QRectF:
        return QRectF() if self.route_only.isChecked() else super()._map(rect)

    def _choose(self) -> None:
        self._chosen = True

    def _show_all(self) -> None:
        if self.route_only.isChecked():
            self.route_only.trigger()

    def styles(self, nodes: Ints) -> Ints:
        record, first, step = self._shown
        return styles_of(record, nodes + first, step)

    def level_names(self) -> Sequence[str]:
        return self.tree.subject[0].level_names if self.tree.subject else ()

    def text_at(self, node: int) -> NodeText:
        record, first, step = self._shown
        move = record.move_to(node + first)
        return text_of(record, node + first, step)._replace(name=move_name(move) if move else "")

    def explain(self, node: int) -> str:
        record, first, step = self._shown
        return f"{self.text_at(node).name}\n{describe(record, node + first, step)}".strip()

    def returned_value(self) -> str:
        record, _, step = self._shown
        row = int(record.current[step])
        label = record.label(row, step)
        return say(label) if label and record.left[row] == step else ""

    def draw_picture(self, painter: QPainter, node: int, box: QRectF, theme: Theme) -> bool:
        if not self._pictured:
            return False
        record, first, _ = self._shown
        side = box.width() * 0.28
        left, top = box.center().x() - 1.5 * side, box.top() + side * 0.3
        painter.fillRect(QRectF(left, top, 3 * side, 3 * side), faded(theme.surface, 0.9))
        painter.setPen(drawing.pen(theme.edge))
        for line in side, 2 * side:
            painter.drawLine(QLineF(left + line, top, left + line, top + 3 * side))
            painter.drawLine(QLineF(left, top + line, left + 3 * side, top + line))
        for (x, y), piece in self._game.pieces(record.position(node + first)).items():
            cell = QRectF(left + x * side, top + y * side, side, side)
            draw_piece(painter, cell.adjusted(-1, -1, 1, 1), self._game, piece, theme)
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
        side, depth = self._game.sides[record.start.mover], record.depth_at(step)
        sentences = [tr("MAX is {side}. Depth {n}.", side=side, n=depth)]
        sentences += [tr("Purple: from the table.")] * bool(record.table_hits)
        if record.truncated:
            sentences.append(
                tr("Past {n:,} nodes, only first moves are kept.", n=record.settings.keep)
            )
        return " ".join(sentences)

    def notice(self) -> str:
        if self._session.task.busy:
            return tr("Searching…")
        return super().notice() or tr("The computer's search appears here.")

    def _select(self, node: int) -> None:
        if self.tree.subject and self._shown[0] in self._session.runs:
            self._session.select_node(
                self._lane, None if node == NO_NODE else node + self._shown[1]
            )
