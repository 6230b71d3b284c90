"""A drawn graph, arranged so that what lies in a window is found without looking at the rest."""

from typing import Any

import numpy as np

from explorer.compiled import compiled, kernel
from explorer.compiled.arrays import Floats, Int32s, Ints
from explorer.domains.graph.network import Network
from explorer.layout.box import Box

BLOCK = 128
FEW = 200
"""Up to this many nodes a graph is a diagram, and beyond it a street map."""
MANY_EDGES = 6_000
"""Beyond this many edges in sight, they are traced into pixels rather than drawn."""
EMPTY = np.iinfo(np.int32).max


class Blocks:
    """A box around each BLOCK of items. The boxes are small, as states are sorted by position."""

    def __init__(self, low: Floats, high: Floats) -> None:
        self.count, firsts = len(low), np.arange(0, len(low), BLOCK)
        self.low, self.high = np.minimum.reduceat(low, firsts), np.maximum.reduceat(high, firsts)

    def meeting(self, box: Box) -> Ints:
        return np.flatnonzero(box.meets(self.low, self.high))

    def members(self, blocks: Ints) -> Ints:
        members = (blocks[:, None] * BLOCK + np.arange(BLOCK)).ravel()
        return np.asarray(members[members < self.count])


class SpatialIndex:
    """Nodes are given as states, and edges renumbered as links. Build a large one in a task."""

    def __init__(self, network: Network, positions: Floats) -> None:
        self.network, self.positions = network, positions
        self.points = np.ascontiguousarray(positions[network.nodes], np.float64)
        tails, heads = network.states[network.tails], network.states[network.heads]
        self.edges = np.argsort(np.minimum(tails, heads), kind="stable").astype(np.int32)
        """The network's edge for each link."""
        self.tails, self.heads = tails[self.edges], heads[self.edges]
        ends = self.points[self.tails], self.points[self.heads]
        self._states = Blocks(self.points, self.points)
        self._links = Blocks(np.minimum(*ends), np.maximum(*ends))
        self.bounds = Box(*self.points.min(axis=0).tolist(), *self.points.max(axis=0).tolist())
        self.is_diagram = len(self.points) <= FEW
        self.spacing = self._spacing(ends[0] - ends[1])
        """How far apart neighbours usually are."""
        if len(self.edges) > MANY_EDGES:
            with compiled():  # Now, so that painting need not wait for the kernel.
                self.trace(self.bounds, 0.0, (1, 1), np.zeros(len(self.points), np.int32))

    def _spacing(self, spans: Floats) -> float:
        if self.is_diagram:
            gaps = np.hypot(*(self.points[:, None] - self.points).T)
            gaps = np.where(gaps > 0, gaps, np.inf).min(axis=1)
        else:
            gaps = 0.6 * np.hypot(*spans[:: 1 + len(spans) // 10_000].T)
        gaps = gaps[(gaps > 0) & (gaps < np.inf)]
        spread = float(np.ptp(self.points, axis=0).max()) / len(self.points) ** 0.5
        return float(np.quantile(gaps, 0.35)) if len(gaps) else spread or 100.0

    def states_in(self, box: Box) -> Ints:
        states = self._states.members(self._states.meeting(box))
        return np.asarray(states[box.meets(self.points[states], self.points[states])])

    def links_in(self, box: Box) -> Ints | None:
        """The links that may cross a box, or None if they are too many to draw."""
        blocks = self._links.meeting(box)
        if len(blocks) * BLOCK > 10 * MANY_EDGES:
            return None
        links = self._links.members(blocks)
        ends = self.points[self.tails[links]], self.points[self.heads[links]]
        links = links[box.meets(np.minimum(*ends), np.maximum(*ends))]
        return links if len(links) <= MANY_EDGES else None

    def nearest(self, x: float, y: float, reach: float) -> int | None:
        states = self.states_in(Box(x - reach, y - reach, x + reach, y + reach))
        away = np.hypot(*(self.points[states] - (x, y)).T)
        return int(states[away.argmin()]) if len(states) and away.min() <= reach else None

    def trace(self, box: Box, scale: float, size: tuple[int, int], ages: Int32s) -> Int32s:
        """By [y, x], the least age of the edges through each pixel of a box, or else EMPTY.

        An edge is as old as the greater of the ages of its ends.
        """
        image, blocks = np.full(size[::-1], EMPTY, np.int32), self._links.meeting(box)
        spans = (self._links.high[blocks] - self._links.low[blocks]) * scale + 0.5
        # Where several edges fall on every pixel, some of them paint it as well as all.
        strides = np.maximum(1, BLOCK / (2 * spans.prod(axis=1))).astype(np.int64) | 1
        view = float(box.left), float(box.top), float(scale)
        _trace(self.points, self.tails, self.heads, blocks, strides, ages, *view, image)
        return image


@kernel
def _trace(
    points: Floats,
    tails: Int32s,
    heads: Int32s,
    blocks: Ints,
    strides: Ints,
    ages: Int32s,
    left: float,
    top: float,
    scale: float,
    image: Any,
) -> None:
    height, width = image.shape
    for index in range(len(blocks)):
        first = blocks[index] * BLOCK
        for link in range(first, min(first + BLOCK, len(tails)), strides[index]):
            tail, head = tails[link], heads[link]
            x, y = (points[tail, 0] - left) * scale, (points[tail, 1] - top) * scale
            dx, dy = (points[head, 0] - left) * scale - x, (points[head, 1] - top) * scale - y
            age, length = max(ages[tail], ages[head]), max(abs(dx), abs(dy), 1.0)
            if length <= 1.5 and 2 <= x < width - 2 and 2 <= y < height - 2:
                image[int(y), int(x)] = min(age, image[int(y), int(x)])
                image[int(y + dy), int(x + dx)] = min(age, image[int(y + dy), int(x + dx)])
                continue
            dx, dy, begin, end = dx / length, dy / length, 0.0, length
            if length > 64:
                # Walk only the part that is beside the image, along the faster axis.
                place, way, side = (x, dx, width) if abs(dx) > abs(dy) else (y, dy, height)
                enters, leaves = -place * way, (side - place) * way
                begin, end = max(begin, min(enters, leaves)), min(end, max(enters, leaves))
            for step in range(int(begin), int(end) + 1):
                across, down = x + step * dx, y + step * dy
                if 0 <= across < width and 0 <= down < height:
                    image[int(down), int(across)] = min(age, image[int(down), int(across)])
