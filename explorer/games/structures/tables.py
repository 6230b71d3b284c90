"""The arrays in which the loop's search lives between slices."""

from typing import Any, NamedTuple

import numpy as np

from explorer.compiled.arrays import struct
from explorer.compiled.callbacks import Callback
from explorer.games.structures.recorder import Recorder, new_recorder
from explorer.games.structures.rules import PLIES

UNEXPANDED = -1
NO_MOVE = -1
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
    mover="i8",
    side="i8",  # MAX or MIN: whose numbers the frame holds, even if chance moves.
    row="i8",
    best="i8",
    length="i8",
    key="i8",
    path="i8",
    stamp="i8",
    table_move="i8",
    killer="i8",
    path_matters="?",
    remembers="?",  # Whether enough lies below it to be worth a place in the table.
)
ENTRY = struct(key="i8", stamp="i8", move="i8", value="f8", bound="i1")
CONTROL = struct(
    ply="i8",
    evaluations="i8",
    root_moves="i8",
    extension="i8",
    keep="i8",
    averaged="i8",  # The player whom chance replaces, or else CHANCE.
    widest="f8",  # The root's β.
    win="f8",  # The most that a finished game is worth.
    strict="?",
    orders="?",
    reuses="?",
    stores="?",
    asks="?",
    solves="?",  # Every line is searched to the end of the game, with the help of the rules.
)


class SearchState(NamedTuple):
    control: Any  # One CONTROL: the switches, and where the loop paused.
    stack: Any  # A FRAME a ply.
    lines: Any  # For each ply, the best line from it.
    weights: Any
    table: Any
    history: Any  # How often each move has caused a cut.
    recorder: Recorder
    evaluate: Callback  # With `asks`, it writes a ply's only term in place of the rules.


def allocate(weights: list[float], slots: int, rows: int) -> SearchState:
    """`slots` is the size of the transposition table, a power of two."""
    return SearchState(
        np.zeros(1, CONTROL),
        np.zeros(PLIES, FRAME),
        np.empty((PLIES, PLIES), np.int64),
        np.array(weights, np.float64),
        np.zeros(slots, ENTRY),
        np.zeros(HISTORY_SLOTS, np.int64),
        new_recorder(rows, 2 * rows + 1, 3 * rows),
        np.zeros(1, np.int64),
    )
