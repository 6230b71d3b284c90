"""Keeps the layout of a forest, made in the background, and how much of it is revealed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF

from explorer.compiled import MANY, compiled
from explorer.compiled.arrays import Bools, Int32s, Ints
from explorer.layout import chains
from explorer.layout import tree as tree_layout
from explorer.layout.tree import Layout, TreePlacement, ancestry
from explorer.task import Job
from ui.text import tr
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Command
from ui.views.tree.camera import TreeCamera
from ui.views.tree.visible_nodes import VisibleNodes

NO_NODE = -1
INSTANT = 0.004
"""A layout this quick is waited for, so that a step and its tree are painted together."""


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
    minor: Bools | None = None
    """For each node, whether it is a leaf that does not keep a chain from being folded."""


class LaidOutTree(TreeCamera):
    in_stages = True
    """Whether the first nodes of a large tree may stand closer together than they finally will."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.tree = self._wanted = Tree(np.empty(0, np.int32), 0)
        self.collapsed: frozenset[int] = frozenset()
        self.folding = False
        """Whether long chains are folded. It takes effect at the next `show_tree`."""
        self._unfolded: set[int] = set()
        self.task = BackgroundTask(self)
        self._layout: Layout | None = None
        self._laid_out: tuple[Int32s, frozenset[int]] = self.tree.parent, self.collapsed
        self._anchor = NO_NODE
        self.route_only = Command(
            self, tr("Only the route and its siblings"), self._place, icon="sitemap", checked=False
        )
        self.route_only.describe(tr("To collapse or open one branch, double-click its node."))

    @property
    def behind(self) -> bool:
        """Whether an earlier step is still on show, while a grown tree is being laid out."""
        return self.tree.current != self._wanted.current

    def tree_changed(self) -> None:
        """`self.tree` has changed."""

    def finish(self) -> None:
        """Block until the wanted tree is on show."""
        self.prepare()
        self.task.wait()

    def chain_length(self, node: int) -> int:
        """How many nodes a node stands for, if it is a folded chain; otherwise 0."""
        if not self.placing or (folded := self.placing.layout.folded) is None:
            return 0
        return int(folded[self.placing.spots(np.array([node]))].sum())

    def spine(self, tree: Tree) -> Ints:
        """The nodes whose children `route_only` shows, with all their ancestors."""
        return np.append(tree.route, ancestry(tree.parent, tree.current))

    def route_layout(self, tree: Tree) -> Layout:
        """What `route_only` shows."""
        return tree_layout.lay_out_route(tree.parent[: tree.count], self.spine(tree))

    def show_tree(self, tree: Tree, collapsed: frozenset[int] | None = None) -> None:
        """Another forest opens every branch, unless it says which are collapsed."""
        if collapsed is not None or tree.parent is not self._wanted.parent:
            self.collapsed = collapsed or frozenset()
        if (collapsed is None and tree.parent is not self._wanted.parent) or not self.folding:
            self._unfolded = set()
        self._wanted = tree
        self._place()

    def toggle(self, node: int) -> None:
        """Collapse a node's branch or open it again, or unfold the chain that it stands for."""
        if self.unfold(node):
            return
        if node in self.collapsed or (self.tree.parent[node : self.tree.count] == node).any():
            self._anchor = node
            self.show_tree(self._wanted, self.collapsed ^ {node})

    def unfold(self, node: int) -> bool:
        """Show all of the folded chain that holds a node. False if there is none."""
        if not self.placing or (folded := self.placing.layout.folded) is None:
            return False
        spot = self.placing.spots(ancestry(self.tree.parent, node))[-1]
        if folded[spot]:
            self._anchor = int(self.placing.layout.nodes[spot])
            self._unfolded.add(self._anchor)
            self._place()
        return bool(folded[spot])

    def _place(self) -> None:
        tree, layout = self._wanted, self._layout
        if not tree.count:
            self.tree, self.placing = tree, None
        elif tree.parent is not self._laid_out[0] or self.collapsed != self._laid_out[1]:
            self._lay_out()
        elif layout:
            if self.route_only.isChecked():
                layout = self.route_layout(tree)
            self._show_placing(tree, self._revealed(tree, layout))
        self.update()

    def _revealed(self, tree: Tree, layout: Layout) -> TreePlacement:
        if self.folding and tree.count <= chains.LIMIT:
            kept = [*ancestry(tree.parent, tree.current)[-2:].tolist(), *self.collapsed]
            layout = chains.fold(layout.at(tree.count), kept, self._unfolded, tree.minor)
        placing, before = layout.at(tree.count), self.placing
        same = before and before.layout is layout and before.count == placing.count
        return before if before and same else placing  # It has worked out its bounds already.

    def _lay_out(self) -> None:
        # A job under way is left to finish, or a forest that keeps growing would never be seen.
        if self.task.busy:
            return
        tree, collapsed, in_stages = self._wanted, self.collapsed, self.in_stages

        def work(job: Job) -> Layout:
            with compiled(when=len(tree.parent) > MANY):
                tree_layout.load_kernels()
            return tree_layout.lay_out(tree.parent, collapsed, in_stages, job)

        def done(layout: Layout) -> None:
            self._layout, self._laid_out = layout, (tree.parent, collapsed)
            if tree.parent is not self._wanted.parent and not self.route_only.isChecked():
                self._show_placing(tree, self._revealed(tree, layout))
            self._place()

        self.task.start(work, done, wait=INSTANT if len(tree.parent) < 5000 else 0)

    def _show_placing(self, tree: Tree, placing: TreePlacement) -> None:
        before, self.tree = self.placing, tree
        spot = placing.spot(tree.current)
        if spot < 0 <= tree.current:
            spot = int(placing.spots(ancestry(tree.parent, tree.current)).max(initial=-1))
        self.focus_on(placing, spot)
        self.tree_changed()
        if self.camera and before:
            # The user's camera keeps to its node, should that move.
            was, now = before.spot(self._anchor), placing.spot(self._anchor)
            if min(was, now) >= 0:
                shift = QPointF(float(placing.x(now) - before.x(was)), 0)
                self.camera = self.camera[0] + shift, self.camera[1]

    def camera_values(self) -> list[float]:
        return [*super().camera_values(), self.route_only.isChecked()]

    def restore_camera(self, centre: QPointF, scale: float, more: Sequence[float]) -> None:
        super().restore_camera(centre, scale, more)
        self._anchor = NO_NODE  # The tree that is laid out may still be the last scene's.
        self.route_only.setChecked(any(more[2:]))

    def centre_on(self, centre: QPointF, scale: float | None = None) -> None:
        super().centre_on(centre, scale)
        if self.placing:
            rect = QRectF(self.rect())
            visible = VisibleNodes.of(self.placing, self.transform(), rect, QSizeF(), most=1000)
            far = np.hypot(visible.x - rect.center().x(), visible.y - rect.center().y())
            self._anchor = int(visible.nodes[far.argmin()]) if len(far) else NO_NODE
