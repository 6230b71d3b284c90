"""The arrays in which a search lives between slices."""

from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import struct
from explorer.games.structures.rules import PLIES

# What is known of a node's true value, given the value that it shows.
UNKNOWN, AT_LEAST, AT_MOST, EXACT = range(4)

# INNER: its moves were searched. ENDED: the game is over. EVALUATED: judged at the depth limit.
# QUIESCENT: judged, then its captures were searched. STOOD: judged too good to need that.
# RECALLED: found in the transposition table. CUT: never visited.
INNER, ENDED, EVALUATED, QUIESCENT, STOOD, RECALLED, CUT = range(7)

FRESH = -1
NO_MOVE = -1
NEVER = np.iinfo(np.int32).max
HISTORY_SLOTS = 1 << 13


FRAME = struct(
    alpha="f8",
    beta="f8",
    value="f8",
    depth="i8",
    move="i8",
    count="i8",
    tried="i8",
    bound="i8",
    kind="i8",
    row="i8",
    length="i8",
    key="i8",
    path="i8",
    stamp="i8",
    table_move="i8",
    killer="i8",
    path_matters="?",
)
ENTRY = struct(key="i8", stamp="i8", move="i8", value="f8", bound="i1")
TALLY = struct(
    ply="i8",
    nodes="i8",
    leaves="i8",
    evaluations="i8",
    recalled="i8",
    cuts="i8",
    rows="i8",
    steps="i8",
    root_moves="i8",
    extension="i8",
    keep="i8",
    prunes="?",
    orders="?",
    reuses="?",
    stores="?",
)
ROW = struct(
    alpha="f8",
    beta="f8",
    value="f8",
    stand="f8",
    move="i8",
    parent="i4",
    entered="i4",
    left="i4",
    ply="i2",
    kind="i1",
    bound="i1",
    partial="?",
)
STEP = struct(nodes="i8", leaves="i8", node="i4")


class SearchState(NamedTuple):
    tally: Any  # One TALLY: the counters and the switches.
    stack: Any  # A FRAME a ply.
    lines: Any  # For each ply, the best line from it.
    by_ply: Any
    weights: Any
    table: Any
    history: Any  # How often each move has caused a cut.
    rows: Any
    steps: Any


def allocate(weights: list[float], slots: int, rows: int) -> SearchState:
    """`slots` is the size of the transposition table, a power of two."""
    return SearchState(
        np.zeros(1, TALLY),
        np.zeros(PLIES, FRAME),
        np.empty((PLIES, PLIES), np.int64),
        np.zeros(PLIES, np.int64),
        np.array(weights, np.float64),
        np.zeros(slots, ENTRY),
        np.zeros(HISTORY_SLOTS, np.int64),
        np.empty(rows, ROW),
        np.empty(2 * rows + 1, STEP),
    )
