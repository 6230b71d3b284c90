"""The successors that a search skipped, put back into its tree as leaves."""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from explorer.compiled.arrays import Int32s, Ints
from explorer.progress import Progress, unwatched
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.steps import Successor

MOST_STEPS = 2000
"""Each step has to be asked for its successors, so only the first so many are."""


@dataclass(frozen=True)
class SkippedLeaf:
    successor: Successor
    parent: int
    """A row of the record."""
    step: int
    place: int
    """Among the successors of its step."""
    rows_before: int


def skipped_leaves(run: Run, steps: range, progress: Progress = unwatched) -> list[SkippedLeaf]:
    """Those of the first MOST_STEPS of the steps, in the order in which they were generated."""
    leaves = []
    for step in steps[:MOST_STEPS]:
        progress((step - steps.start) / MOST_STEPS)
        rows, parent = run.node_count(step - 1), int(run.record.taken[step])
        for place, successor in enumerate(run.algorithm.successors(run, step)):
            if successor.skipped:
                leaves.append(SkippedLeaf(successor, parent, step, place, rows))
            else:
                rows = successor.node + 1
    return leaves


class RecordForest:
    """Some rows of a record, with skipped leaves between them. Its nodes count from 0."""

    def __init__(self, parent: Int32s, first: int, leaves: list[SkippedLeaf]) -> None:
        """`parent` is that of the rows from `first` on, with `first` as 0."""
        self.first, self.leaves, self._rows = first, leaves, len(parent)
        self._before = np.array([leaf.rows_before - first for leaf in leaves], np.int32)
        self._leaf_nodes = np.add(self._before, np.arange(len(leaves)), dtype=np.int32)
        self.parent, self.is_skipped = parent, np.zeros(len(parent) + len(leaves), np.bool_)
        self.is_skipped[self._leaf_nodes] = True
        if leaves:
            above = np.insert(parent + first, self._before, [leaf.parent for leaf in leaves])
            self.parent = self.nodes(above)

    def nodes(self, rows: Ints) -> Int32s:
        """The node of each row, or -1 for a row before the first."""
        rows = np.maximum(np.asarray(rows) - self.first, -1)
        return np.asarray(rows + self._before.searchsorted(rows, "right"), np.int32)

    def node(self, row: int) -> int:
        return int(self.nodes(np.array([row]))[0])

    def rows(self, nodes: Ints) -> Ints:
        """The row of each node. None of them may be a skipped leaf."""
        return np.asarray(nodes - self._leaf_nodes.searchsorted(nodes) + self.first)

    def row(self, node: int) -> int:
        return int(self.rows(np.array([node]))[0])

    def leaf(self, node: int) -> SkippedLeaf | None:
        return self.leaves[self._leaf_nodes.searchsorted(node)] if self.is_skipped[node] else None

    def count(self, moment: Moment) -> int:
        """The nodes that exist at a moment are the first so many."""
        now = (moment.step + 1, 0) if moment.made is None else (moment.step, moment.made)
        leaves = bisect_left(self.leaves, now, key=lambda leaf: (leaf.step, leaf.place))
        return min(moment.node_count - self.first, self._rows) + leaves
