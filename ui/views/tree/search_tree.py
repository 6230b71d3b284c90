"""The search tree of a search; in deepening, that of the round on show."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSignalBlocker, QSizeF, Slot
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from explorer.layout import chains
from explorer.layout.skipped import RecordForest, SkippedLeaf, skipped_leaves
from explorer.search.moment import Moment
from explorer.search.node_states import NodeState, node_states
from explorer.search.structures.record import NO_NODE
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.text import say, tip, tr
from ui.toolkit.painting import drawing
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.tree import edge_labels
from ui.views.tree.canvas import Tree, TreeCanvas
from ui.views.tree.cards import LINE, Cards, Face
from ui.views.tree.node_states import describe_node, dot_colour
from ui.views.tree.options import TreeOptions
from ui.views.tree.round_tree import RoundTree
from ui.views.tree.visible_nodes import TreeTransform, VisibleNodes
from ui.workspace.pictures import StatePictures

GAP = QSizeF(6, 12)
LEAST_GAP = QSizeF(2, 5)
"""What is left of the gap between cards that have to be squeezed."""
COUNTED = 100
"""A tree of more nodes always has its counts in the caption."""


class SearchTree(TreeCanvas):
    readable = closest_following = 1.0
    stretch = 1.0, 1.25

    def __init__(
        self,
        session: RouteSession,
        pictures: StatePictures,
        options: TreeOptions,
        lane: int | None = None,
    ) -> None:
        """With no lane, it shows the active search."""
        super().__init__(tr("Search tree"))
        self.session, self._pictures, self.options, self._lane = session, pictures, options, lane
        self._part: RoundTree | None = None
        self._cards: Cards | None = None
        self._caption: tuple[Tree | None, object, str] = None, None, ""
        self._skipped: BackgroundTask[list[SkippedLeaf]] = BackgroundTask(self)
        self._updater = LazyUpdater(self, self._renew, options.changed, self._skipped.changed)
        session.moment_changed.connect(self._show_moment)
        self.removeAction(self.route_only)
        self.addAction(options.menu)
        self.route_only.toggled.connect(options.route_only.setChecked)
        self.session.picks_changed.connect(self.refresh)
        self.session.revealed.connect(self._reveal)
        self.node_hovered.connect(self._hover)
        self.node_clicked.connect(self._select)

    @property
    def _shown(self) -> tuple[RecordForest, Moment, Cards]:
        part, moment, cards = self.tree.subject
        return part.forest, moment, cards

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def finish(self) -> None:
        self.prepare()
        self._skipped.wait()
        super().finish()

    def restore_camera(self, centre: QPointF, scale: float, more: Sequence[float]) -> None:
        """The camera is for the scene's tree, which may be yet to come."""
        super().restore_camera(centre, scale, more)
        self._part = None
        self._updater.invalidate()

    def _show_moment(self) -> None:
        settled = self._is_current and self._wanted is self.tree
        if not (settled and self._shown[1] is self.session.moment(self._lane)):
            self._updater.invalidate()

    def _renew(self) -> None:
        if (self._lane or 0) >= len(self.session.runs):
            return
        moment, before, options = self.session.moment(self._lane), self._part, self.options
        run, numbered = moment.run, options.numbers.isChecked()
        if not len(run.record.state):
            self.show_tree(Tree(run.record.parent, 0))
            return
        part, kept = self._part_for(moment), None
        if before and part is not before:
            old = before.run.problem, before.run.settings, before.round
            if old[0] is not run.problem or old[1:] != (run.settings, part.round):
                if self.camera:  # The user's place means nothing in another tree.
                    self.reset_camera()
            else:
                rows = before.forest.rows(np.array(sorted(self.collapsed), np.int32))
                kept = frozenset(part.forest.nodes(rows).tolist())
        cards, wanted = self._cards, (run, moment.decimals, numbered)
        if cards is None or (cards.run, cards.decimals, cards.numbered) != wanted:
            cards = Cards(self.session, self._pictures, moment, numbered)
        self._part, self._cards, forest = part, cards, part.forest
        self.folding = options.fold.isChecked()
        self.route_only.setChecked(options.route_only.isChecked())
        route = forest.nodes(np.sort(moment.route) if run.meeting else moment.route)
        count, current, subject = (
            forest.count(moment),
            forest.node(moment.current),
            (part, moment, cards),
        )
        self.show_tree(Tree(forest.parent, count, current, route, subject, forest.is_skipped), kept)

    def _part_for(self, moment: Moment) -> RoundTree:
        """The skipped successors join it once they have been found, in the background."""
        run, index, part = moment.run, moment.run.round_index(moment.step), self._part
        if part is None or part.run is not run or part.round != index:
            part = RoundTree(run, index)
        leaves = None
        if self.options.duplicates.isChecked():
            with QSignalBlocker(self._skipped):
                self._skipped.ask((run, index), functools.partial(skipped_leaves, run, part.steps))
            leaves = self._skipped.result
        return part if bool(leaves) == bool(part.leaves) else replace(part, leaves=leaves or [])

    def tree_changed(self) -> None:
        if self.tree.subject:
            self.node_size = QSizeF(self._shown[2].size)
            self.gap = GAP + QSizeF(0, edge_labels.ROOM * self.options.labels_edges)

    # Drawing.

    def size_of_nodes(self, transform: TreeTransform, theme: Theme) -> QSizeF:
        """Type never shrinks. With less room the cards show less, and at last they are dots."""
        room = QSizeF(transform.across, transform.down) - LEAST_GAP * theme.scale
        size = room.boundedTo(self.node_size * max(theme.scale, transform.scale))
        face = self._shown[2].face(size, theme)
        if face is Face.NOTHING:
            return QSizeF(0, 0)
        lines = {Face.NAME: 1, Face.F: 1, Face.NAME_AND_F: 2}.get(face)
        size = size.boundedTo(QSizeF(size.width(), theme.px(lines * LINE + 3))) if lines else size
        return QSizeF(size.toSize())

    def stem(self, transform: TreeTransform, size: QSizeF) -> float:
        gap = transform.down - size.height()
        return min(gap / 2, GAP.height() / 2 * max(1, transform.scale))

    def draw_edges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        real, skipped = self._parted(visible)
        skipped.draw_edges(painter, QPen(theme.edge, theme.px(1)))
        real.draw_edges(painter, QPen(theme.faint, theme.px(1)))

    def draw_cut_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        forest, moment, cards = self._shown
        real, skipped = self._parted(visible)
        super().draw_cut_nodes(painter, skipped, theme)
        if len(real.nodes):
            painter.setOpacity(0.45)
            kinds = node_states(moment, forest.rows(real.nodes))
            cards.draw_boxes(painter, kinds, real.boxes, theme)
            painter.setOpacity(1)

    def draw_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        forest, moment, cards = self._shown
        real, skipped = self._parted(visible)
        if len(real.nodes):
            cards.draw(painter, moment, forest.rows(real.nodes), real.boxes, theme)
        if len(skipped.nodes):
            states = [self._pick_of(node).state for node in skipped.nodes.tolist()]
            cards.draw_skipped(painter, states, skipped.boxes, theme)
        gap = visible.transform.down - visible.size.height()
        if self.options.labels_edges and gap >= 0.9 * theme.px(self.gap.height()):
            wanted = self.options.moves.isChecked(), self.options.costs.isChecked()
            below = visible.children
            labels = [
                edge_labels.edge_label(moment, forest, node, *wanted)
                for node in below.nodes.tolist()
            ]
            edge_labels.draw_edge_labels(painter, below, labels, theme)

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        (forest, moment, _), real = self._shown, self._parted(visible)[0]
        run, radius = moment.run, max(4, 5 * visible.transform.scale)
        states = run.record.state[forest.rows(real.nodes)]
        roots = forest.parent[real.nodes] == NO_NODE
        starts = roots & (states == run.problem.start_state)
        goals = roots & ~starts | (states == run.route.states[-1] if run.route else False)
        for which, draw in (goals, drawing.draw_goal), (starts, drawing.draw_start):
            for box in compress(real.boxes, which.tolist()):
                if visible.rect.contains(drawing.square(box.topLeft(), radius / 2)):
                    draw(painter, box.topLeft(), radius, theme)

    def dots(self, visible: VisibleNodes, theme: Theme) -> Sequence[tuple[VisibleNodes, QColor]]:
        (forest, moment, _), (real, skipped) = self._shown, self._parted(visible)
        kind_of = node_states(moment, forest.rows(real.nodes))
        present = map(NodeState, np.flatnonzero(np.bincount(kind_of, minlength=1)).tolist())
        groups = [(real.only(kind_of == kind), dot_colour(kind, theme)) for kind in present]
        return [(skipped, theme.edge), *groups]

    def _parted(self, visible: VisibleNodes) -> tuple[VisibleNodes, VisibleNodes]:
        """The nodes of the record, and the skipped successors."""
        if not self._shown[0].leaves:
            return visible, visible.none
        skipped = self._shown[0].is_skipped[visible.nodes]
        return visible.only(~skipped), visible.only(skipped)

    # Words.

    def caption(self) -> str:
        """The camera asks a dozen times in a frame, to know what room is left."""
        switches = self.options.duplicates, self.follow, self.route_only
        key = self.folding, *(switch.isChecked() for switch in switches)
        if self._caption[0] is not self.tree or self._caption[1] != key:
            self._caption = self.tree, key, self._new_caption()
        return self._caption[2]

    def _new_caption(self) -> str:
        if not self.tree.subject:
            return ""
        part, moment, _ = self.tree.subject
        rows = min(moment.node_count, part.end) - part.first
        sentences = [super().caption(), *(text for row, text in part.caption if row < rows)]
        if self.options.duplicates.isChecked() and not moment.run.algorithm.has_frontier:
            sentences.append(tr("This search does not record what it skips."))
        if self.folding and self.tree.count > chains.LIMIT:
            sentences.append(tr("Too many nodes to fold."))
        if self.tree.count > COUNTED or not self.follow.isChecked():
            held = int(moment.run.record.held[moment.step])
            if moment.run.algorithm.has_frontier and moment.made is None:
                sentences.append(tr("Nodes: {rows:,}. Waiting: {held:,}.", rows=rows, held=held))
            else:
                sentences.append(tr("Nodes: {rows:,}.", rows=rows))
        # A space keeps the line free for a sentence to come.
        return " ".join(sentences).strip() or " " * bool(part.caption)

    def caption_for(self, size: QSizeF, theme: Theme) -> str:
        caption = self.caption()
        if caption and self._shown[2].face(size, theme) is Face.F:
            return tr("Each node shows f.") + " " + caption
        return caption

    def notice(self) -> str:
        run = self.session.moment(self._lane).run
        return super().notice() if len(run.record.state) else say(run.message_text)

    def describe(self, node: int) -> str:
        """A node's name, its numbers and its standing."""
        forest, moment, _ = self._shown
        if count := self.chain_length(node):
            return tr("A chain of {count:,} nodes. Double-click to unfold it.", count=count)
        if leaf := forest.leaf(node):
            name = moment.run.problem.label(leaf.successor.state)
            return name + "\n" + tr("Skipped at step {step:,}, as a duplicate.", step=leaf.step)
        return describe_node(moment, forest.row(node))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            node = self.node_at(event.pos().toPointF())
            text = self.caption() if node == NO_NODE else self.describe(node)
            QToolTip.showText(event.globalPos(), tip(text.strip()), self)
            return True
        return super().event(event)

    # The selection.

    @property
    def _is_current(self) -> bool:
        """Whether the tree on show is of the session's run, and not of one before it."""
        runs, lane = self.session.runs, self.session.active if self._lane is None else self._lane
        return bool(self.tree.subject) and lane < len(runs) and self._shown[1].run is runs[lane]

    def lit_node(self) -> int:
        if not self._is_current:
            return NO_NODE
        return self._shown[0].node(self.session.picked_node(self._lane))

    def _pick_of(self, node: int) -> Pick:
        """A skipped successor stands for its state, and so lights up the node that it repeats."""
        forest, moment, _ = self._shown
        if leaf := forest.leaf(node):
            return Pick(leaf.successor.state)
        row, is_active = forest.row(node), self._lane in (None, self.session.active)
        return Pick(int(moment.run.record.state[row]), row if is_active else NO_NODE)

    def _pick(self, node: int) -> Pick | None:
        return self._pick_of(node) if node != NO_NODE and self._is_current else None

    @Slot(int)
    def _hover(self, node: int) -> None:
        self.session.hover(self._pick(node))

    @Slot(int)
    def _select(self, node: int) -> None:
        self.session.select(self._pick(node))

    def _reveal(self, pick: Pick) -> None:
        if self.isVisible():
            self.go_to(self.lit_node())
