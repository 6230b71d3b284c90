"""Move ordering: the sooner the best move is tried, the more alpha-beta cuts.

First comes the move that was best here at the last depth, then the game's own hints. Among equals,
the move that last caused a cut at this ply, then those that have caused the most anywhere.
"""

from explorer.compiled import inline
from explorer.games.structures.recorder import QUIESCENT
from explorer.games.structures.rules import Scratch, mix
from explorer.games.structures.tables import HISTORY_SLOTS, SearchState

TABLE_MOVE, HINT, KILLER = 1 << 62, 1 << 41, 1 << 40


@inline
def rank(scratch: Scratch, search: SearchState, ply: int) -> None:
    node = search.stack[ply]
    for index in range(node.count):
        move = scratch.moves[ply, index]
        priority = KILLER if move == node.killer else search.history[_slot(move, ply)]
        priority += scratch.hints[ply, index] * HINT
        scratch.hints[ply, index] = TABLE_MOVE if move == node.table_move else priority


@inline
def next_move(scratch: Scratch, search: SearchState, ply: int) -> int:
    """Pick the best of the untried moves. A cut usually comes too soon for sorting to pay."""
    node, moves, hints = search.stack[ply], scratch.moves, scratch.hints
    first = best = node.tried
    # Captures in quiescence are always ordered, since they would otherwise take for ever.
    if search.control[0].orders or node.kind == QUIESCENT:
        for index in range(first + 1, node.count):
            if hints[ply, index] > hints[ply, best]:
                best = index
        moves[ply, first], moves[ply, best] = moves[ply, best], moves[ply, first]
        hints[ply, best] = hints[ply, first]
    node.tried += 1
    move: int = moves[ply, first]
    return move


@inline
def credit_cut(search: SearchState, ply: int) -> None:
    """Credit the move that has just caused a cut."""
    node = search.stack[ply]
    if search.control[0].orders and node.depth > 0:
        node.killer = search.stack[ply + 1].move
        search.history[_slot(node.killer, ply)] += node.depth * node.depth


@inline
def _slot(move: int, ply: int) -> int:
    return mix(ply & 1, move << 1) & (HISTORY_SLOTS - 1)
