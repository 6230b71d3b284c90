"""What a node of a minimax tree shows and says at a step."""

from enum import IntEnum
from math import isnan
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Ints
from explorer.games.game import Move
from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.narration import MOVERS, why_cut
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CUT, INNER, QUIESCENT, TABLE_HIT
from ui.text import grouped, say, tr


class NodeStyle(IntEnum):
    CUT = 0
    UNSEEN = 1
    LEAF = 2
    MIN = 3
    MAX = 4
    TABLE_HIT = 5
    CHANCE = 6
    OTHERS = 7


MOVER_STYLES = np.array([NodeStyle.MAX, NodeStyle.MIN, NodeStyle.CHANCE])
"""By the record's `mover`."""


class NodeText(NamedTuple):
    """What is written on a node and beside it."""

    value: str = ""
    name: str = ""
    window: tuple[str, ...] = ()
    """α and β."""
    inks: tuple[str, ...] = "muted", "muted"
    ink: str = ""
    done: bool = False
    notes: tuple[str, ...] = ()
    """Further lines beside the node: such as its probability."""
    short_name: str = ""
    """For where the name does not fit."""
    note_ink: str = "muted"
    visits: str = ""
    """Goes under the value."""

    @property
    def beside(self) -> list[tuple[str, str]]:
        """Each line that goes beside the node, and the name of its colour."""
        window = zip("αβ", self.window, self.inks, strict=False)
        lines = [(f"{letter} {bound}", ink) for letter, bound, ink in window]
        return lines + [(note, self.note_ink) for note in self.notes]


def styles_of(record: GameRecord, rows: Ints, step: int) -> Ints:
    kind = record.kind[rows]
    styles = MOVER_STYLES[record.mover[rows]]
    styles[(kind != INNER) & (kind != QUIESCENT)] = NodeStyle.LEAF
    styles[kind == TABLE_HIT] = NodeStyle.TABLE_HIT
    styles[kind == CUT] = NodeStyle.CUT
    styles[record.entered[rows] > step] = NodeStyle.UNSEEN
    return np.asarray(styles)


def level_names(plies: Ints, movers: Ints) -> list[str]:
    """For each ply, who moves there, or "" where its nodes differ."""
    seen = np.zeros((plies.max() + 1, len(MOVERS)), bool)
    seen[plies, movers] = True
    return [say(MOVERS[row.argmax()]) if row.sum() == 1 else "" for row in seen]


def text_of(record: GameRecord, row: int, step: int) -> NodeText:
    """α or β stands out at the step that changes it."""
    label, now = record.label(row, step), record.state(row, step)
    probability = record.show_probability(row)
    notes = (f"p {say(probability)}",) if probability else ()
    visits = (
        f"n {grouped(now.visits)}" if now.visits or isinstance(record, MonteCarloRecord) else ""
    )
    written = NodeText(say(label) if label else "", done=now.done, notes=notes, visits=visits)
    inner = record.kind[row] in (INNER, QUIESCENT)
    if not inner or isnan(now.alpha):
        return written
    before = record.state(row, step - 1)
    changed = now.alpha > before.alpha, now.beta < before.beta
    inks = tuple("bad" if new else "muted" if now.done else "ink" for new in changed)
    window = tuple(say(record.show(bound, row)) for bound in (now.alpha, now.beta))
    return written._replace(window=window, inks=inks)


def describe(record: GameRecord, row: int, step: int) -> str:
    if record.entered[row] > step:
        return tr("The search has not come here yet.")
    if record.kind[row] == CUT:
        return say(why_cut(record, row))
    written = text_of(record, row, step)
    movers = tr("MAX is to move."), tr("MIN is to move."), tr("Chance is to move.")
    lines = [movers[record.mover[row]]]
    if visits := record.state(row, step).visits:
        side = record.game.sides[record.max_side]
        lines.append(tr("Mean for {side}: {mean}", side=side, mean=written.value))
        lines.append(tr("Visits: {n:,}", n=visits))
    elif written.value:
        lines.append(tr("Value: {value}", value=written.value))
    lines += [f"{letter} = {bound}" for letter, bound in zip("αβ", written.window, strict=False)]
    lines += written.notes
    lines += [tr("Found in the transposition table.")] * bool(record.kind[row] == TABLE_HIT)
    lines += [tr("Not all of its children were kept.")] * bool(record.partial[row] and not visits)
    return "\n".join(lines)


def move_name(move: Move) -> str:
    return say(move.title)
