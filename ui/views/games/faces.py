"""What a node of a minimax tree shows and says at a step."""

from enum import IntEnum
from math import isnan
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.games.narration import why_cut
from explorer.games.record import Record
from explorer.games.structures.tables import CUT, INNER, QUIESCENT, RECALLED
from ui.text import say, tr


class Look(IntEnum):
    CUT = 0
    UNSEEN = 1
    LEAF = 2
    MIN = 3
    MAX = 4
    RECALLED = 5


class Face(NamedTuple):
    """What is written on a node and beside it."""

    value: str = ""
    name: str = ""
    window: tuple[str, ...] = ()
    """α and β."""
    inks: tuple[str, ...] = "muted", "muted"
    ink: str = ""
    done: bool = False


def looks_of(record: Record, rows: Ints, step: int) -> Ints:
    kind = record.kind[rows]
    looks = np.where(record.ply[rows] % 2, Look.MIN, Look.MAX)
    looks[(kind != INNER) & (kind != QUIESCENT)] = Look.LEAF
    looks[kind == RECALLED] = Look.RECALLED
    looks[kind == CUT] = Look.CUT
    looks[record.entered[rows] > step] = Look.UNSEEN
    return np.asarray(looks)


def face_of(record: Record, row: int, step: int) -> Face:
    """α or β stands out at the step that changes it."""
    label, now = record.label(row, step), record.state(row, step)
    face = Face(say(label) if label else "", done=now.done)
    inner = record.kind[row] in (INNER, QUIESCENT)
    if record.settings.algorithm != "alphabeta" or not inner or isnan(now.alpha):
        return face
    before = record.state(row, step - 1)
    changed = now.alpha > before.alpha, now.beta < before.beta
    inks = tuple("bad" if new else "muted" if now.done else "ink" for new in changed)
    window = tuple(say(record.show(bound, row)) for bound in (now.alpha, now.beta))
    return face._replace(window=window, inks=inks)


def describe(record: Record, row: int, step: int) -> str:
    if record.entered[row] > step:
        return tr("The search has not come here yet.")
    if record.kind[row] == CUT:
        return say(why_cut(record, row))
    face = face_of(record, row, step)
    lines = [tr("MAX is to move.") if record.is_max(row) else tr("MIN is to move.")]
    lines += [tr("Value: {value}", value=face.value)] * bool(face.value)
    lines += [f"{letter} = {bound}" for letter, bound in zip("αβ", face.window, strict=False)]
    lines += [tr("Found in the transposition table.")] * bool(record.kind[row] == RECALLED)
    lines += [tr("Not all of its children were kept.")] * bool(record.partial[row])
    return "\n".join(lines)
