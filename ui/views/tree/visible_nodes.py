"""The part of a tree that is in sight, in pixels, and the ways of drawing it that trees share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen

from explorer.compiled.arrays import Bools, Floats, Ints
from explorer.layout.box import Box
from explorer.layout.tree import TreePlacement
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform

SMOOTH = 1500
"""More lines or dots than this are drawn without antialiasing."""
KEPT = "nodes", "x", "y"
"""The cached arrays that a part of the nodes takes from the whole."""


@dataclass(frozen=True)
class TreeTransform(ViewTransform):
    """Maps columns and levels to pixels. `scale` is that of the nodes, 1 at their own size.

    From afar the two directions shrink apart, or a wide tree would be one flat line.
    """

    across: float
    down: float

    @staticmethod
    def about(
        centre: QPointF, rect: QRectF, scale: float, across: float, down: float
    ) -> "TreeTransform":
        left, top = rect.center().x() - centre.x() * across, rect.center().y() - centre.y() * down
        return TreeTransform(scale, left, top, across, down)

    def x(self, x: Any) -> Any:
        return x * self.across + self.left

    def y(self, y: Any) -> Any:
        return y * self.down + self.top

    def back(self, pixel: QPointF) -> QPointF:
        return QPointF((pixel.x() - self.left) / self.across, (pixel.y() - self.top) / self.down)


@dataclass(frozen=True, eq=False)
class VisibleNodes:
    """Nodes that are in sight, or whose edge is. Each array has an item for each."""

    placing: TreePlacement
    spots: Ints
    transform: TreeTransform
    rect: QRectF
    size: QSizeF
    """Of a node."""
    stem: float = 0
    """If not 0, an edge drops this far from the parent, runs across, and drops to the child."""

    @staticmethod
    def of(
        placing: TreePlacement, transform: TreeTransform, rect: QRectF, size: QSizeF, most: int
    ) -> "VisibleNodes":
        seen = transform.seen(rect)
        box = Box(seen.left() - 0.5, seen.top() - 0.5, seen.right() + 0.5, seen.bottom() + 0.5)
        return VisibleNodes(placing, placing.within(box, most), transform, rect, size)

    def only(self, which: Bools | Ints) -> "VisibleNodes":
        part = self.at(self.spots[which])
        if not len(part.spots):
            return part
        if which.dtype == np.bool_ and len(part.spots) == len(self.spots):
            return self
        return self._passed_on(part, which)

    def with_stem(self, stem: float) -> "VisibleNodes":
        return self._passed_on(replace(self, stem=stem), slice(None))

    def _passed_on(self, part: "VisibleNodes", which: Bools | Ints | slice) -> "VisibleNodes":
        """What has been worked out for all of them is not worked out again."""
        known = vars(self)
        vars(part).update({name: known[name][which] for name in KEPT if name in known})
        return part

    def at(self, spots: Ints) -> "VisibleNodes":
        return VisibleNodes(self.placing, spots, self.transform, self.rect, self.size, self.stem)

    @property
    def none(self) -> "VisibleNodes":
        return self.at(self.spots[:0])

    def among(self, nodes: Ints | Sequence[int]) -> "VisibleNodes":
        """Those that are among some nodes, which are in rising order."""
        if not len(nodes):
            return self.none
        nodes = np.asarray(nodes, np.int32)
        return self.only(nodes.take(nodes.searchsorted(self.nodes), mode="clip") == self.nodes)

    @cached_property
    def nodes(self) -> Ints:
        return self.placing.layout.nodes[self.spots]

    @cached_property
    def x(self) -> Floats:
        return np.asarray(self.transform.x(self.placing.x(self.spots)))

    @cached_property
    def y(self) -> Floats:
        return np.asarray(self.transform.y(self.placing.layout.depth[self.spots]))

    @cached_property
    def inside(self) -> "VisibleNodes":
        """Those of which the node itself can be seen."""
        if not len(self.spots):
            return self
        middle, reach = self.rect.center(), (self.rect.size() + self.size) * 0.5
        across, down = abs(self.x - middle.x()), abs(self.y - middle.y())
        return self.only((across <= reach.width() + 4) & (down <= reach.height() + 4))

    @cached_property
    def uncut(self) -> Bools:
        """For each node, whether all of it can be seen."""
        middle, reach = self.rect.center(), (self.rect.size() - self.size) * 0.5
        across, down = abs(self.x - middle.x()), abs(self.y - middle.y())
        return np.asarray((across <= reach.width() + 0.5) & (down <= reach.height() + 0.5))

    @cached_property
    def folded(self) -> Ints:
        """For each node, how many nodes of a chain it stands for, or 0."""
        folded = self.placing.layout.folded
        return np.zeros_like(self.spots) if folded is None else folded[self.spots]

    @cached_property
    def children(self) -> "VisibleNodes":
        """Those that have a parent, and so an edge."""
        return self.only(self.placing.layout.parent[self.spots] >= 0)

    @cached_property
    def boxes(self) -> list[QRectF]:
        if not len(self.spots):
            return []
        width, height = round(self.size.width()), round(self.size.height())
        lefts, tops = np.round(self.x - width / 2), np.round(self.y - height / 2)
        corners = zip(lefts.tolist(), tops.tolist(), strict=True)
        return [QRectF(left, top, width, height) for left, top in corners]

    def edges(self) -> tuple[Floats, Floats]:
        """For each of `children`, the x and the y of its parent's foot and of its own head."""
        below, half = self.children, self.size.height() / 2
        above = self.transform.x(self.placing.x(self.placing.layout.parent[below.spots]))
        head, drop = below.y - half, self.transform.down - 2 * half
        ends, ys = np.column_stack([above, below.x]), np.column_stack([head - drop, head])
        # An edge can be millions of pixels long, and Qt would dash all of it.
        xs = ends.clip(self.rect.left() - 20, self.rect.right() + 20)
        cut = np.flatnonzero(xs != ends) // 2
        if len(cut := cut[above[cut] != below.x[cut]]):
            shares = (xs[cut] - above[cut, None]) / (below.x[cut] - above[cut])[:, None]
            ys[cut] = head[cut, None] - (1 - shares.clip(0, 1)) * drop
        return xs, ys

    def draw_edges(self, painter: QPainter, pen: QPen) -> None:
        if len(self.spots):
            xs, ys = self._square_edges() if self.stem else self.edges()
            painter.setPen(pen)
            drawing.draw_segments(painter, xs.ravel(), ys.ravel())

    def _square_edges(self) -> tuple[Floats, Floats]:
        """The ends of the three lines of each edge, in the middle of pixels."""
        below, half = self.children, self.size.height() / 2
        above = self.transform.x(self.placing.x(self.placing.layout.parent[below.spots]))
        foot = below.y - self.transform.down + half
        xs = np.array([above, below.x]).T.repeat(3, 1)
        ys = np.array([foot, foot + self.stem, below.y - half]).T.repeat((1, 4, 1), 1)
        xs = xs.clip(self.rect.left() - 20, self.rect.right() + 20)
        return np.floor(xs + 0.01) + 0.5, np.floor(ys) + 0.5

    def draw_dots(self, painter: QPainter, colour: QColor, width: float) -> None:
        if len(self.spots):
            round_dots = width > 3 and len(self.spots) < SMOOTH
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, round_dots)
            painter.setPen(drawing.pen(colour, width) if round_dots else QPen(colour, int(width)))
            painter.drawPoints(drawing.polygon(self.x, self.y))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
