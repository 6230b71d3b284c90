"""What the loop notes as it goes: counts, bounds, the best line and the record."""

from math import inf, nan

from explorer.compiled import inline, unsigned_indices
from explorer.games.structures.ordering import credit_cut
from explorer.games.structures.recorder import (
    AT_LEAST,
    AT_MOST,
    CHANCE,
    CUT,
    EXACT,
    INNER,
    MIN,
    NO_ROW,
    TABLE_HIT,
    UNKNOWN,
)
from explorer.games.structures.rules import GameRules
from explorer.games.structures.tables import SearchState
from explorer.games.structures.transpositions import store


@inline
@unsigned_indices
def note_entry(rules: GameRules, search: SearchState, ply: int) -> None:
    """For a node that has just been given its kind, and its value or its moves."""
    node, recorder = search.stack[ply], search.recorder
    counts = recorder.counts[0]
    counts.nodes += 1
    recorder.by_ply[ply] += 1
    node.length, node.row, node.best = 0, NO_ROW, NO_ROW
    parent = search.stack[ply - 1].row if ply else NO_ROW
    # The roots and their children are always kept, since they say why a move was chosen.
    if counts.rows < search.control[0].keep or ply <= 1:
        node.row = recorder.enter(parent, node.move, node.mover, node.kind)
        if ply and search.stack[ply - 1].mover == CHANCE:
            count = search.stack[ply - 1].count
            recorder.rows[node.row].probability = rules.weighted(node.move, 1.0, count)
        _revise(search, ply, nan if node.kind == INNER else node.value)
    elif parent != NO_ROW:
        recorder.rows[parent].partial = True
    if node.count == 0 and node.kind != TABLE_HIT:
        counts.leaves += 1


@inline
@unsigned_indices
def note_exit(rules: GameRules, search: SearchState, ply: int) -> None:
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
            move = rules.scratch.moves[ply, index]
            recorder.add_node(node.row, move, rules.mover(move, 1 - node.side), CUT)
    elif node.tried < node.count:
        row.partial = True
    recorder.leave(node.row)
    if row.partial:
        _revise(search, ply, node.value)


@inline
@unsigned_indices
def note_back_up(search: SearchState, ply: int, value: float, improved: bool) -> None:
    """For a player's node that has just taken account of this value from its child."""
    node, child = search.stack[ply], search.stack[ply + 1]
    bound = child.bound if child.side == node.side else _opposite(child.bound)
    if not bound & AT_MOST:
        node.bound &= AT_LEAST
    if improved:
        node.bound = node.bound & AT_MOST | bound & AT_LEAST
        node.length, node.best = 1, child.row
        search.lines[ply, 0] = child.move
        if not (value < node.alpha or value > node.beta):  # Or it is no part of the root's line.
            node.length += child.length
            for index in range(child.length):
                search.lines[ply, index + 1] = search.lines[ply + 1, index]
    elif node.value == value:
        node.bound |= bound & AT_LEAST
    if child.row != NO_ROW:
        _revise(search, ply, node.value)


@inline
@unsigned_indices
def note_average(search: SearchState, ply: int) -> None:
    """The same for a chance node. A part of its sum is no bound, and no line goes on from it."""
    node = search.stack[ply]
    node.bound = EXACT if node.tried == node.count else UNKNOWN
    if node.bound == EXACT and search.control[0].win < inf:
        node.value = round(node.value, 9)  # So that the order of a board's moves breaks no tie.
    if search.stack[ply + 1].row != NO_ROW:
        _revise(search, ply, node.value)


@inline
def _opposite(bound: int) -> int:
    """One side's "at most" is the other's "at least"."""
    return bound >> 1 | (bound & AT_LEAST) << 1


@inline
@unsigned_indices
def _revise(search: SearchState, ply: int, value: float) -> None:
    """Record a node's numbers from MAX's side. Adding to 0.0 keeps −0 out."""
    node = search.stack[ply]
    bound = node.bound if node.tried == node.count else node.bound & AT_LEAST
    alpha, beta = (nan, nan) if node.mover == CHANCE else (node.alpha, node.beta)
    if node.side == MIN:
        value, alpha, beta = -value, -beta, -alpha
        bound = _opposite(bound)
    revision = search.recorder.revise(node.row, value + 0.0, bound, node.best)
    revision.alpha, revision.beta = alpha + 0.0, beta + 0.0
