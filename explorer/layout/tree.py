"""Where the nodes of a forest stand as it is revealed, one node after another.

A forest is an array of parents, each before its children, with -1 for a root. It is laid out once,
as it will finish. But the first nodes of a large tree end up thousands of columns apart, so its
early stages get layouts of their own, and each blends into the next. A blend of two tidy layouts
is tidy, so nodes never overlap or change their order.
"""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Bools, Floats, Int32s, Ints
from explorer.layout.box import Box
from explorer.layout.tidy import NONE, tidy
from explorer.progress import Progress, unwatched
from explorer.search.queries import climb

LIMIT = 1 << 21
"""The most nodes that are laid out."""
SMALL = 40
"""A tree of so few nodes has one stage."""
MOST_SLACK = 1.5
"""A new stage is made where a child is this many columns farther out than it needs to be."""
BLEND_SHARE = 0.4
"""The share of a stage, at its end, in which it turns into the next."""
LONG_EDGES = 2000


@dataclass(frozen=True, eq=False)
class Layout:
    """Where some of a forest's nodes go. A node's index in `nodes` is called its spot."""

    nodes: Int32s
    parent: Int32s
    depth: Int32s
    stages: tuple[Floats, ...]
    """The columns of more and more of the first spots; the last has them all."""
    long_edges: Ints
    """The spots with the longest edges, which are drawn even when only a sample is."""
    folded: Ints | None = None
    """For each spot, how many nodes of a folded chain it stands for, or 0."""

    @cached_property
    def deepest(self) -> Int32s:
        """For each spot, the greatest depth up to it."""
        return np.maximum.accumulate(self.depth)

    def at(self, count: int) -> "TreePlacement":
        """As it stands when the first `count` nodes of the forest are revealed."""
        shown = int(self.nodes.searchsorted(np.int32(count)))
        sizes = [len(stage) for stage in self.stages]
        index = bisect_left(sizes, shown)
        columns, share = self.stages[index], 0.0
        if index + 1 < len(sizes):
            length = sizes[index] - (sizes[index - 1] if index else 0)
            share = max(0.0, 1 - (sizes[index] - shown) / (BLEND_SHARE * length))
        return TreePlacement(self, shown, columns, self.stages[index + (share > 0)], share)


@dataclass(frozen=True, eq=False)
class TreePlacement:
    layout: Layout
    count: int
    before: Floats
    after: Floats
    share: float

    def x(self, spots: Ints | int) -> Floats:
        return self.before[spots] * (1 - self.share) + self.after[spots] * self.share

    def spots(self, nodes: Ints) -> Ints:
        """The spots of those of the nodes that are on show."""
        shown, nodes = self.layout.nodes[: self.count], np.asarray(nodes, np.int32)
        nodes = nodes[(nodes >= 0) & (nodes <= (shown[-1] if self.count else NONE))]
        if self.count and shown[-1] == self.count - 1:
            return nodes
        spots = shown.searchsorted(nodes)
        return np.compress(shown[spots] == nodes, spots)

    def spot(self, node: int) -> int:
        return int(next(iter(self.spots(np.array([node]))), NONE))

    def children(self, spot: int) -> Ints:
        return spot + np.flatnonzero(self.layout.parent[spot : self.count] == spot)

    def beside(self, spot: int, across: int, down: int) -> int:
        """The parent, the first child or the next on the level; or else the spot itself."""
        parent, depth = self.layout.parent[: self.count], self.layout.depth[: self.count]
        if down < 0:
            return int(parent[spot]) if parent[spot] != NONE else spot
        if down > 0:
            return int(next(iter(self.children(spot)), spot))
        level = np.flatnonzero(depth == depth[spot])
        level = level[np.argsort(self.x(level))]
        return int(level.take(np.flatnonzero(level == spot)[0] + across, mode="clip"))

    @cached_property
    def box(self) -> Box:
        if not self.count:
            return Box(0, 0, 0, 0)
        parts = (self.before, 1 - self.share), (self.after, self.share)
        left = sum(x[: self.count].min() * share for x, share in parts if share)
        right = sum(x[: self.count].max() * share for x, share in parts if share)
        return Box(float(left), 0, float(right), float(self.layout.deepest[self.count - 1]))

    def within(self, box: Box, most: int) -> Ints:
        """The spots whose node or edge meets a box; a sample, if there are more than `most`."""
        stride = 1 + self.count // most
        if stride > 1:
            stride = 1 + len(self._within(box, stride)) * stride // most
        spots = self._within(box, stride)
        if stride == 1:
            return spots
        long_edges = self.layout.long_edges[: most // 8]
        return np.concatenate([long_edges[long_edges < self.count], spots])

    def _within(self, box: Box, stride: int) -> Int32s:
        found, layout = np.empty(self.count // stride + 1, np.int32), self.layout
        columns = self.before, self.after, self.share
        limits = Box(*map(float, box))
        # No earlier spot is deep enough to be seen.
        first = int(layout.deepest.searchsorted(np.int32(min(max(box.top, 0), self.count))))
        depth, sample = layout.depth[: self.count], (first - first % stride, stride)
        count = _cull(layout.parent, depth, *columns, limits, *sample, found)
        return found[:count]


def lay_out(
    parent: Int32s,
    collapsed: Collection[int] = (),
    in_stages: bool = True,
    progress: Progress = unwatched,
) -> Layout:
    """Lay out the first LIMIT nodes, less all that are below the collapsed ones."""
    parent = np.array(parent[:LIMIT], np.int32)
    if (parent >= np.arange(len(parent))).any():
        raise ValueError("Parents must come before their children.")
    depth, closed = np.empty_like(parent), np.zeros(len(parent), np.bool_)
    closed[[node for node in collapsed if node < len(parent)]] = True
    _depths(parent, closed, depth)
    nodes = np.flatnonzero(depth != NONE).astype(np.int32)
    if len(nodes) < len(parent):
        parent, depth = _parents_among(nodes, parent), depth[nodes]
    stages = [tidy(parent)]
    slack = _slack(parent, stages[0])
    long_edges = np.flatnonzero(slack > 0)
    long_edges = long_edges[np.argsort(-slack[long_edges], kind="stable")[:LONG_EDGES]]
    # Stages end at powers of two, so a forest that is still growing keeps its early ones.
    size = 1 << max(0, len(parent) * 2 // 3).bit_length() >> 1
    while in_stages and len(parent) > SMALL and size >= 8:
        progress(1 - size / len(parent))
        if (slack[:size] > MOST_SLACK).any():
            stages.insert(0, tidy(parent[:size]))
            slack = _slack(parent[:size], stages[0])
        size //= 2
    layout = Layout(nodes, parent, depth, tuple(stages), long_edges)
    _ = layout.deepest  # Here, and not while painting.
    return layout


def lay_out_route(parent: Int32s, route: Ints) -> Layout:
    """Only the route, which runs straight down, and the children of its nodes.

    `route` holds every ancestor of each of its nodes. With none, the roots stand alone.
    """
    on_route = np.zeros(len(parent) + 1, np.bool_)
    on_route[route] = on_route[NONE] = True
    nodes = np.flatnonzero(on_route.take(parent)).astype(np.int32)
    parent = _parents_among(nodes, parent)
    columns = np.empty(len(nodes))
    _place_in_rows(parent, on_route[nodes], np.zeros((3, len(nodes) + 1), np.int32), columns)
    return Layout(nodes, parent, depths(parent), (columns,), np.empty(0, np.int32))


def depths(parent: Int32s) -> Int32s:
    depth = np.empty_like(parent)
    _depths(parent, np.zeros(len(parent), np.bool_), depth)
    return depth


def ancestry(parent: Int32s, node: int) -> Int32s:
    """The nodes from a root down to this one."""
    found = np.empty(node + 1, np.int32)
    return found[climb(parent, node, found) :]


def load_kernels() -> None:
    """Compile, or read from disk, all that painting can need."""
    parent = np.array([NONE], np.int32)
    lay_out_route(parent, ancestry(parent, 0)).at(1).within(Box(0, 0, 0, 0), 2)


def _parents_among(nodes: Int32s, parent: Int32s) -> Int32s:
    spots = np.empty(len(parent) + 1, np.int32)
    spots[nodes], spots[NONE] = np.arange(len(nodes)), NONE
    return spots[parent[nodes]]


def _slack(parent: Int32s, columns: Floats) -> Floats:
    """How much farther each node is from its parent than if its siblings were leaves."""
    family = np.bincount(parent + 1, minlength=1)[parent + 1]
    return np.abs(columns - np.where(parent < 0, 0, columns[parent])) - (family - 1) / 2


@kernel
def _depths(parent: Int32s, closed: Bools, depth: Int32s) -> None:
    for node in range(len(parent)):
        above = parent[node]
        if above < 0:
            depth[node] = 0
        else:
            depth[node] = NONE if closed[above] or depth[above] == NONE else depth[above] + 1


@kernel
def _place_in_rows(parent: Int32s, on_route: Bools, counts: Int32s, columns: Floats) -> None:
    """Put each family in a row, with the member that is on the route under its parent."""
    size, route_child, met = counts[0], counts[1], counts[2]
    apart = 0
    for node in range(len(parent)):
        size[parent[node]] += 1
        apart = max(apart, 2 * size[parent[node]])
        if on_route[node]:
            route_child[parent[node]] = size[parent[node]]
    for node in range(len(parent)):
        above = parent[node]
        met[above] += 1
        if above < 0:
            columns[node] = (met[above] - 1) * apart
        else:
            middle = route_child[above] if route_child[above] else (size[above] + 1) / 2
            columns[node] = columns[above] + met[above] - middle


@kernel
def _cull(
    parent: Int32s,
    depth: Int32s,
    before: Floats,
    after: Floats,
    share: float,
    box: Box,
    first: int,
    stride: int,
    found: Int32s,
) -> int:
    count, top, bottom = 0, int(max(box.top, 0)), int(min(box.bottom + 1, len(depth)))
    for node in range(first, len(depth), stride):
        if top <= depth[node] <= bottom:
            above = node if parent[node] < 0 else parent[node]
            here = before[node] + (after[node] - before[node]) * share
            there = before[above] + (after[above] - before[above]) * share
            if min(here, there) <= box.right and max(here, there) >= box.left:
                found[count] = node
                count += 1
    return count
