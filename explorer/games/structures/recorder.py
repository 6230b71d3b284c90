"""Writes the record as the loop runs, turning each mover's values into MAX's."""

from math import nan

from explorer.compiled import inline
from explorer.games.structures.rules import Scratch
from explorer.games.structures.tables import CUT, INNER, NEVER, UNKNOWN, SearchState


@inline
def note_entry(search: SearchState, ply: int) -> None:
    tally, node = search.tally[0], search.stack[ply]
    parent = search.stack[ply - 1].row if ply else -1
    node.row = -1
    # The roots and their children are always kept, since they say why a move was chosen.
    if tally.rows < tally.keep or ply <= 1:
        node.row = _add_row(search, parent, ply, node.move, tally.steps)
        row = search.rows[node.row]
        row.alpha = 0.0 - node.beta if ply & 1 else node.alpha + 0.0
        row.beta = 0.0 - node.alpha if ply & 1 else node.beta + 0.0
        _add_step(search, node.row)
    elif parent >= 0:
        search.rows[parent].partial = True


@inline
def note_stand(search: SearchState, ply: int) -> None:
    node = search.stack[ply]
    if node.row >= 0:
        row = search.rows[node.row]
        row.kind, row.stand = node.kind, _for_max(node.value, ply)


@inline
def note_exit(scratch: Scratch, search: SearchState, ply: int) -> None:
    tally, node = search.tally[0], search.stack[ply]
    if node.row < 0:
        return
    row = search.rows[node.row]
    if tally.rows < tally.keep:
        for index in range(node.tried, node.count):
            cut = _add_row(search, node.row, ply + 1, scratch.moves[ply, index], tally.steps - 1)
            search.rows[cut].kind = CUT
    elif node.tried < node.count:
        row.partial = True
    row.left, row.kind, row.value = tally.steps, node.kind, _for_max(node.value, ply)
    row.bound = (node.bound >> 1 | node.bound << 1 & 2) if ply & 1 else node.bound
    _add_step(search, node.row)


@inline
def _for_max(value: float, ply: int) -> float:
    return 0.0 - value if ply & 1 else value + 0.0  # Never −0.


@inline
def _add_row(search: SearchState, parent: int, ply: int, move: int, step: int) -> int:
    index: int = search.tally[0].rows
    search.tally[0].rows += 1
    row = search.rows[index]
    row.parent, row.ply, row.move, row.entered, row.left = parent, ply, move, step, NEVER
    row.alpha = row.beta = row.value = row.stand = nan
    row.kind, row.bound, row.partial = INNER, UNKNOWN, False
    return index


@inline
def _add_step(search: SearchState, row: int) -> None:
    tally = search.tally[0]
    step = search.steps[tally.steps]
    step.node, step.nodes, step.leaves = row, tally.nodes, tally.leaves
    tally.steps += 1
