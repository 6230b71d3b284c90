"""Writes a game's record, for any algorithm, compiled or not. Values are always MAX's."""

from math import nan
from typing import Any, NamedTuple

import numpy as np

from explorer.compiled import compilable, unsigned_indices
from explorer.compiled.arrays import struct
from explorer.games.structures.rules import PLIES

MAX, MIN, CHANCE = range(3)

# What is known of a node's true value, given the value that it shows.
UNKNOWN, AT_LEAST, AT_MOST, EXACT = range(4)

# INNER: its moves were searched. ENDED: the game is over. EVALUATED: judged at the depth limit.
# QUIESCENT: judged, then its captures were searched. STAND_PAT: judged too good to need that.
# TABLE_HIT: found in the transposition table. CUT: never visited.
# BOUNDED: the rules show that it cannot come out between α and β.
INNER, ENDED, EVALUATED, QUIESCENT, STAND_PAT, TABLE_HIT, CUT, BOUNDED = range(8)

NO_ROW = -1
NEVER = np.iinfo(np.int32).max

COUNTS = struct(
    nodes="i8", leaves="i8", table_hits="i8", cuts="i8", rows="i8", steps="i8", revisions="i8"
)
ROW = struct(
    probability="f8",
    move="i8",
    parent="i4",
    entered="i4",
    left="i4",
    ply="i2",
    mover="i1",
    kind="i1",
    partial="?",
)
STEP = struct(nodes="i8", leaves="i8", node="i4")
REVISION = struct(
    value="f8", alpha="f8", beta="f8", node="i4", step="i4", best="i4", visits="i4", bound="i1"
)


@compilable
@unsigned_indices
class Recorder(NamedTuple):
    """All but `add_step` and `enter` write to the latest step. The algorithm does the counting."""

    counts: Any  # One COUNTS.
    by_ply: Any  # The nodes visited at each ply.
    rows: Any
    steps: Any
    revisions: Any

    def add_step(self, node: int) -> None:
        counts = self.counts[0]
        step = self.steps[counts.steps]
        step.node, step.nodes, step.leaves = node, counts.nodes, counts.leaves
        counts.steps += 1

    def add_node(self, parent: int, move: int, mover: int, kind: int) -> int:
        """Under a CHANCE node, the caller then sets the row's `probability`."""
        counts = self.counts[0]
        node: int = counts.rows
        counts.rows += 1
        row = self.rows[node]
        row.parent, row.move, row.mover, row.kind = parent, move, mover, kind
        row.ply = 0 if parent == NO_ROW else self.rows[parent].ply + 1
        row.entered, row.left, row.partial, row.probability = counts.steps - 1, NEVER, False, nan
        return node

    def enter(self, parent: int, move: int, mover: int, kind: int) -> int:
        """Take a step to a new node."""
        self.add_step(self.counts[0].rows)
        return self.add_node(parent, move, mover, kind)

    def leave(self, node: int) -> None:
        """Take the step at which a node hands up its last value."""
        self.rows[node].left = self.counts[0].steps
        self.add_step(node)

    def revise(self, node: int, value: float, bound: int, best: int) -> Any:
        """Replace all that a node shows. The caller may add `alpha`, `beta` or `visits`."""
        counts = self.counts[0]
        revision = self.revisions[counts.revisions]
        counts.revisions += 1
        revision.node, revision.step, revision.best = node, counts.steps - 1, best
        revision.value, revision.bound, revision.visits = value, bound, 0
        revision.alpha = revision.beta = nan
        return revision


def new_recorder(rows: int, steps: int, revisions: int) -> Recorder:
    """With room for that many of each."""
    return Recorder(
        np.zeros(1, COUNTS),
        np.zeros(PLIES, np.int64),
        np.empty(rows, ROW),
        np.empty(steps, STEP),
        np.empty(revisions, REVISION),
    )
