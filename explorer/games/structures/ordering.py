"""Move ordering: the sooner the best move is tried, the more alpha-beta cuts.

First comes the move that was best here at the last depth, then the game's own hints. Among equals,
the move that last caused a cut at this ply, then those that have caused the most anywhere.
A search that solves an ending goes by the table and the hints alone.
"""

from explorer.compiled import inline, unsigned_indices
from explorer.games.structures.recorder import QUIESCENT
from explorer.games.structures.rules import Scratch, mix
from explorer.games.structures.tables import HISTORY_SLOTS, SearchState

TABLE_MOVE, HINT, KILLER = 1 << 62, 1 << 41, 1 << 40


@inline
@unsigned_indices
def rank(scratch: Scratch, search: SearchState, ply: int) -> None:
    node = search.stack[ply]
    if not node.remembers:
        return
    for index in range(node.count):
        move = scratch.moves[ply, index]
        priority = scratch.hints[ply, index] * HINT
        if not search.control[0].solves:
            priority += KILLER if move == node.killer else search.history[_slot(move, ply)]
        scratch.hints[ply, index] = TABLE_MOVE if move == node.table_move else priority


@inline
@unsigned_indices
def next_move(scratch: Scratch, search: SearchState, ply: int) -> int:
    """Pick the best of the untried moves. A cut usually comes too soon for sorting to pay."""
    node, moves, hints = search.stack[ply], scratch.moves, scratch.hints
    first = best = node.tried
    # Captures in quiescence are always ordered, since they would otherwise take for ever.
    if search.control[0].orders or node.kind == QUIESCENT:
        highest = hints[ply, first]
        for index in range(first + 1, node.count):
            if hints[ply, index] > highest:
                best, highest = index, hints[ply, index]
        hints[ply, best] = hints[ply, first]
    move: int = moves[ply, best]
    moves[ply, best], moves[ply, first] = moves[ply, first], move
    node.tried += 1
    return move


@inline
@unsigned_indices
def credit_cut(search: SearchState, ply: int) -> None:
    """Credit the move that has just caused a cut."""
    control, node = search.control[0], search.stack[ply]
    if control.orders and not control.solves and node.depth > 0:
        node.killer = search.stack[ply + 1].move
        search.history[_slot(node.killer, ply)] += node.depth * node.depth


@inline
def _slot(move: int, ply: int) -> int:
    return mix(ply & 1, move << 1) & (HISTORY_SLOTS - 1)
