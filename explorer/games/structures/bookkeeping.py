"""What the loop notes as it goes: counts, bounds, the best line and the record."""

from math import nan

from explorer.compiled import inline, unsigned_indices
from explorer.games.structures.ordering import credit_cut
from explorer.games.structures.recorder import (
    AT_LEAST,
    AT_MOST,
    CUT,
    INNER,
    MAX,
    MIN,
    NO_ROW,
    TABLE_HIT,
)
from explorer.games.structures.rules import Scratch
from explorer.games.structures.tables import SearchState
from explorer.games.structures.transpositions import store


@inline
@unsigned_indices
def note_entry(search: SearchState, ply: int) -> None:
    """For a node that has just been given its kind, and its value or its moves."""
    node, recorder = search.stack[ply], search.recorder
    counts = recorder.counts[0]
    counts.nodes += 1
    recorder.by_ply[ply] += 1
    node.length, node.row, node.best = 0, NO_ROW, NO_ROW
    parent = search.stack[ply - 1].row if ply else NO_ROW
    # The roots and their children are always kept, since they say why a move was chosen.
    if counts.rows < search.control[0].keep or ply <= 1:
        node.row = recorder.enter(parent, node.move, _mover(search, ply), node.kind)
        _revise(search, ply, nan if node.kind == INNER else node.value)
    elif parent != NO_ROW:
        recorder.rows[parent].partial = True
    if node.count == 0 and node.kind != TABLE_HIT:
        counts.leaves += 1


@inline
@unsigned_indices
def note_exit(scratch: Scratch, search: SearchState, ply: int) -> None:
    node, recorder = search.stack[ply], search.recorder
    if node.tried < node.count:
        node.bound &= AT_LEAST  # A move that was not tried might have been better still.
        recorder.counts[0].cuts += 1
        credit_cut(search, ply)
    if node.count:
        store(search, ply)
    if node.row == NO_ROW:
        return
    row = recorder.rows[node.row]
    if recorder.counts[0].rows < search.control[0].keep:
        for index in range(node.tried, node.count):
            recorder.add_node(node.row, scratch.moves[ply, index], _mover(search, ply + 1), CUT)
    elif node.tried < node.count:
        row.partial = True
    recorder.leave(node.row)
    if row.partial:
        _revise(search, ply, node.value)


@inline
@unsigned_indices
def note_back_up(search: SearchState, ply: int, improved: bool) -> None:
    """For a node that has just taken account of its child's value."""
    node, child = search.stack[ply], search.stack[ply + 1]
    # The child's "at most" is its parent's "at least", and the other way about.
    if not child.bound & AT_LEAST:
        node.bound &= AT_LEAST
    if improved:
        node.bound = node.bound & AT_MOST | child.bound >> 1
        node.length, node.best = child.length + 1, child.row
        search.lines[ply, 0] = child.move
        for index in range(child.length):
            search.lines[ply, index + 1] = search.lines[ply + 1, index]
    elif node.value == -child.value:
        node.bound |= child.bound >> 1
    if child.row != NO_ROW:
        _revise(search, ply, node.value)


@inline
def _mover(search: SearchState, ply: int) -> int:
    return MIN if (ply + search.control[0].root_mover) & 1 else MAX


@inline
@unsigned_indices
def _revise(search: SearchState, ply: int, value: float) -> None:
    """Record a node's numbers from MAX's side. Adding to 0.0 keeps −0 out."""
    node = search.stack[ply]
    bound = node.bound if node.tried == node.count else node.bound & AT_LEAST
    alpha, beta = node.alpha, node.beta
    if _mover(search, ply) == MIN:
        value, alpha, beta = -value, -beta, -alpha
        bound = AT_MOST if bound == AT_LEAST else AT_LEAST if bound == AT_MOST else bound
    revision = search.recorder.revise(node.row, value + 0.0, bound, node.best)
    revision.alpha, revision.beta = alpha + 0.0, beta + 0.0
