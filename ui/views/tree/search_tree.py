"""The search tree of the active search; in deepening, that of the round on show."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QSizeF
from PySide6.QtGui import QColor, QHelpEvent, QPainter
from PySide6.QtWidgets import QToolTip

from explorer.compiled.arrays import Int32s
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.sentences import arithmetic
from explorer.search.structures.record import CUT, IMPROVED, NO_NODE, REOPENED
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.text import say, tip, tr
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.tree.canvas import Tree, TreeCanvas
from ui.views.tree.cards import Cards, NodeState, dot_colour, node_states
from ui.views.tree.visible_nodes import VisibleNodes
from ui.workspace.pictures import StatePictures

LOOKED_AT = 10_000
"""So many of a run's first revisions decide what the caption explains."""


@dataclass(frozen=True, eq=False)
class RoundTree:
    """The stretch of a record that makes one picture: all of it, or one round."""

    run: Run
    round: int
    cards: Cards

    @cached_property
    def first(self) -> int:
        return self._root(self.round) if self.round else 0

    @cached_property
    def end(self) -> int:
        return self._root(self.round + 1)

    @cached_property
    def parent(self) -> Int32s:
        parent = self.run.record.parent[self.first : self.end]
        return np.maximum(parent - np.int32(self.first), NO_NODE) if self.first else parent

    @cached_property
    def caption(self) -> list[tuple[int, str]]:
        """Each sentence, after the node with which it comes to apply."""
        run, sentences = self.run, []
        if run.rounds:
            facts = {"round": self.round + 1, "bound": run.rounds[self.round].bound}
            sentences.append((0, tr("Round {round}, bound {bound}.", **facts)))
        if run.truncated and self.end == len(run.record.state):
            sentences.append(
                (
                    0,
                    tr("The record stops in this round.")
                    if run.rounds
                    else tr("The record stops early."),
                )
            )
        revisions = run.revisions[:LOOKED_AT]
        for which, key in (
            (revisions["f"] > run.f(revisions["node"]), tr("↑: f was raised above g + h.")),
            (revisions["forgotten"], tr("Grey: forgotten.")),
        ):
            sentences += [(run.node_count(step) - 1, key) for step in revisions["step"][which][:1]]
        marks = run.record.marks[self.first : self.end]
        keys = {
            CUT: tr("Dashed: over the bound."),
            IMPROVED: tr("Struck out: superseded."),
            REOPENED: tr("↻: reopened."),
        }
        firsts = {mark: int((marks & mark).argmax()) for mark in keys}
        return sentences + [(firsts[mark], key) for mark, key in keys.items() if firsts[mark]]

    def _root(self, index: int) -> int:
        run = self.run
        if index < len(run.rounds) and run.rounds[index].steps_before < run.steps:
            return int(run.record.taken[run.rounds[index].steps_before + 1])
        return len(run.record.state)


class SearchTree(TreeCanvas):
    def __init__(self, session: RouteSession, pictures: StatePictures) -> None:
        super().__init__(tr("Search tree"))
        self.session, self._pictures = session, pictures
        self._part: RoundTree | None = None
        self._updater = LazyUpdater(self, self._renew, self.session.moment_changed)
        self.session.picks_changed.connect(self.refresh)
        self.session.revealed.connect(self._reveal)
        self.node_hovered.connect(self._hover)
        self.node_clicked.connect(self._select)

    @property
    def _shown(self) -> tuple[RoundTree, Moment]:
        part, moment = self.tree.subject
        return part, moment

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def restore_camera(self, centre: QPointF, scale: float, more: Sequence[float]) -> None:
        """The camera is for the scene's tree, which may be yet to come."""
        super().restore_camera(centre, scale, more)
        self._part = None
        self._updater.invalidate()

    def _renew(self) -> None:
        moment, part = self.session.moment(), self._part
        run, index = moment.run, moment.run.round_index(moment.step)
        if not len(run.record.state):
            self.show_tree(Tree(run.record.parent, 0))
            return
        kept = None
        if part is None or part.run is not run or part.round != index:
            same_problem = part is not None and part.run.problem is run.problem
            if part and same_problem and (part.run.settings, part.round) == (run.settings, index):
                kept = self.collapsed
            elif part and self.camera:
                self.follow.trigger()  # The user's place means nothing in another tree.
            cards = (
                part.cards if part and part.run is run else Cards(self.session, self._pictures, run)
            )
            part = self._part = RoundTree(run, index, cards)
        count, first = min(moment.node_count, part.end) - part.first, np.int32(part.first)
        route = np.sort(moment.route) if run.meeting else moment.route
        current = max(NO_NODE, moment.current - part.first)
        self.show_tree(Tree(part.parent, count, current, route - first, (part, moment)), kept)

    def tree_changed(self) -> None:
        if self.tree.subject:
            self.node_size = QSizeF(self._shown[0].cards.size)

    def draw_nodes(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        if not len(visible.nodes):
            return
        part, moment = self._shown
        part.cards.draw(painter, moment, visible.nodes + part.first, visible.boxes, theme)

    def draw_badges(self, painter: QPainter, visible: VisibleNodes, theme: Theme) -> None:
        part, moment = self._shown
        run, radius = moment.run, max(4, 7 * visible.transform.scale)
        states = run.record.state[visible.nodes + part.first]
        roots = part.parent[visible.nodes] == NO_NODE
        starts = roots & (states == run.problem.start_state)
        goals = roots & ~starts | (states == run.route.states[-1] if run.route else False)
        for which, draw in (goals, drawing.draw_goal), (starts, drawing.draw_start):
            for box in visible.only(which).boxes:
                draw(painter, box.topLeft(), radius, theme)

    def dots(self, visible: VisibleNodes, theme: Theme) -> Sequence[tuple[VisibleNodes, QColor]]:
        part, moment = self._shown
        kind_of = node_states(moment, visible.nodes + part.first)
        present = map(NodeState, np.flatnonzero(np.bincount(kind_of, minlength=1)).tolist())
        return [(visible.only(kind_of == kind), dot_colour(kind, theme)) for kind in present]

    def lit_node(self) -> int:
        if not self.tree.subject or self._shown[1].run is not self.session.run:
            return NO_NODE
        return max(NO_NODE, self.session.picked_node() - self._shown[0].first)

    def caption(self) -> str:
        own = self._shown[0].caption if self.tree.subject else []
        shown = [sentence for node, sentence in own if node < self.tree.count]
        # A space keeps the line free for a sentence to come.
        return " ".join([super().caption(), *shown]).strip() or " " * bool(own)

    def notice(self) -> str:
        run = self.session.run
        return super().notice() if len(run.record.state) else say(run.message_text)

    def describe(self, node: int) -> str:
        """A node's name, its numbers and its standing."""
        part, moment = self._shown
        run, node = moment.run, node + part.first
        step = int(run.revised("step", node, moment.step, run.record.left[node]))
        standing = {
            NodeState.SUPERSEDED: tr("Superseded by a better route at step {step:,}.", step=step),
            NodeState.CUT: tr("Over the bound, so it is not expanded."),
            NodeState.EXPANDED: tr("Taken at step {step:,}.", step=step),
            NodeState.EXPANDED_BACKWARD: tr(
                "Taken from the goal's side at step {step:,}.", step=step
            ),
            NodeState.WAITING_BACKWARD: tr("Waiting in the frontier of the goal's side."),
            NodeState.FORGOTTEN: tr("Forgotten at step {step:,}.", step=step),
            NodeState.WAITING: tr("Waiting in the frontier."),
        }[NodeState(node_states(moment, np.array([node]))[0])]
        return "\n".join([run.label(node), say(arithmetic(run, node, moment.step)), standing])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            node = self.node_at(event.pos().toPointF())
            text = self.caption() if node == NO_NODE else self.describe(node)
            QToolTip.showText(event.globalPos(), tip(text.strip()), self)
            return True
        return super().event(event)

    def _pick(self, node: int) -> Pick | None:
        if node == NO_NODE or self._shown[1].run is not self.session.run:
            return None
        node += self._shown[0].first
        return Pick(int(self.session.run.record.state[node]), node)

    def _hover(self, node: int) -> None:
        self.session.hover(self._pick(node))

    def _select(self, node: int) -> None:
        self.session.select(self._pick(node))

    def _reveal(self, pick: Pick) -> None:
        if self.isVisible():
            self.go_to(self.lit_node())
