"""The part of a game's record that one tree shows: in deepening, the search to one depth."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.compiled.arrays import Int32s
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CUT
from ui.views.games.nodes import level_names
from ui.views.tree.canvas import NO_NODE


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
    def leaves(self) -> int:
        return int((np.bincount(self.parent + 1, minlength=len(self.parent) + 1)[1:] == 0).sum())

    @cached_property
    def level_names(self) -> list[str]:
        rows = slice(self.first, self.first + len(self.parent))
        return level_names(self.record.ply[rows], self.record.mover[rows])

    def level_counts(self, count: int) -> list[int]:
        """The visited nodes at each ply, among the first so many. Empty if some were not kept."""
        record, rows = self.record, slice(self.first, self.first + count)
        visited = record.ply[rows][record.kind[rows] != CUT]
        return [] if record.truncated else np.bincount(visited).tolist()
