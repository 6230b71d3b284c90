"""The arrays in which a search lives between slices."""

from typing import Any, NamedTuple

import numpy as np

from explorer.games.rules import PLIES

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


def _fields(**names: str) -> np.dtype[Any]:
    return np.dtype(
        [(n, kind) for kind, listed in names.items() for n in listed.split()], align=True
    )


FRAME = _fields(
    f8="alpha beta value",
    i8="depth move count tried bound kind row length key path stamp favourite killer",
    b1="haunted",
)
ENTRY = _fields(i8="key stamp move", f8="value", i1="bound")
TALLY = _fields(
    i8="ply nodes leaves guesses recalled cuts rows steps root_moves extension keep",
    b1="prunes orders recalls remembers",
)
ROW = _fields(
    f8="alpha beta value stand",
    i8="move",
    i4="parent entered left",
    i2="ply",
    i1="kind bound",
    b1="partial",
)
STEP = _fields(i8="nodes leaves", i4="node")


class Search(NamedTuple):
    tally: Any  # One TALLY: the counters and the switches.
    stack: Any  # A FRAME a ply.
    lines: Any  # For each ply, the best line from it.
    by_ply: Any
    weights: Any
    table: Any
    history: Any  # How often each move has caused a cut.
    rows: Any
    steps: Any


def allocate(weights: list[float], slots: int, rows: int) -> Search:
    """`slots` is the size of the transposition table, a power of two."""
    return Search(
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
