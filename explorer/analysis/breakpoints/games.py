"""The conditions at which a game search can be stopped."""

from typing import Any

import numpy as np

from explorer.analysis.breakpoints.condition import (
    Condition,
    first_after,
    is_blank,
    of_number,
    onsets,
    such_as,
)
from explorer.errors import InputError
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import CUT, NEVER, NO_ROW
from explorer.games.tree_game import TreeGame
from explorer.text import Text


def name_of(record: GameRecord, node: int) -> str:
    """As a user types it: its letter in an exercise tree, and otherwise the moves to it."""
    if isinstance(record.game, TreeGame):
        return record.game.letter(max(0, record.code[node]))
    return " ".join(move.name for move in map(record.move_to, record.path(node)) if move)


def _codes(record: GameRecord, typed: Any) -> list[int]:
    """Of the moves to a node."""
    if is_blank(typed):
        raise InputError(Text("Name a node."))
    game, position, codes, words = record.game, record.start, [], str(typed).strip()
    if isinstance(game, TreeGame):
        paths = (path for path, node in game.numbers.items() if game.letter(node) == words.upper())
        if (path := next(paths, None)) is None:
            raise InputError(Text("The tree has no node “{name}”.", name=words[:40]))
        return [game.numbers[path[:length]] for length in range(1, len(path) + 1)]
    for name in words.split():
        position = game.play(position, move := game.parse_move(position, name))
        codes.append(move.code)
    return codes


def _example(record: GameRecord) -> Text:
    return such_as(name_of(record, int(np.argmax(record.ply == min(2, record.ply.max())))))


def _visited(record: GameRecord, codes: list[int], after: int) -> int | None:
    nodes = np.flatnonzero(record.parent == NO_ROW)
    for code in codes:
        nodes = np.flatnonzero(np.isin(record.parent, nodes) & (record.code == code))
    return first_after(record.entered[nodes[record.kind[nodes] != CUT]], after)


def _cut(record: GameRecord, nothing: None, after: int) -> int | None:
    return first_after(record.entered[(record.kind == CUT) & (record.entered != NEVER)], after)


def _best_changes(record: GameRecord, nothing: None, after: int) -> int | None:
    """The first best move is a change too. A new round goes on from that of the round before."""
    known = None
    for step in np.flatnonzero(record.ply[record.current] <= 1).tolist():
        best = record.best_child(record.path(record.current[step])[0], step)
        if best is not None and record.code[best] != known:
            if step > after:
                return int(step)
            known = record.code[best]
    return None


def _depth(record: GameRecord, depth: float, after: int) -> int | None:
    return first_after(onsets(record.ply[record.current] >= depth), after)


def _nodes(record: GameRecord, count: float, after: int) -> int | None:
    return first_after(onsets(record.nodes_at >= count), after)


CONDITIONS = {
    "visited": Condition(Text("A node is visited"), _visited, _codes, _example),
    "cut": Condition(Text("A cut is made"), _cut),
    "best": Condition(Text("The best move changes"), _best_changes),
    "depth": of_number(Text("The search reaches a depth"), _depth),
    "nodes": of_number(Text("The count of nodes reaches a number"), _nodes),
}
