"""The transposition table, which saves work and never changes a value.

A value is reused only at the same ply of the same round. Where a repetition or a move limit is
within reach, the way to a position matters too, and so is part of the stamp.
"""

from explorer.compiled import inline, unsigned_indices
from explorer.games.structures.recorder import AT_LEAST, AT_MOST
from explorer.games.structures.rules import GameRules, mix
from explorer.games.structures.tables import SearchState

# Quiescence answers checks beyond the depth limit, and an answer can repeat a position.
OVERRUN = 2
FURTHEST = 2  # In an ending, no entry gives way to one that is more plies than this below it.
FEWEST_MOVES = 5  # An ending with fewer is searched sooner than it is looked up.


@inline
@unsigned_indices
def probe(rules: GameRules, search: SearchState, ply: int) -> bool:
    """Fetch the move that was best here before. True if the stored value settles the node."""
    control, node = search.control[0], search.stack[ply]
    node.remembers = not control.solves or rules.moves_left(ply) >= FEWEST_MOVES
    if not control.stores or not node.remembers or node.depth <= 0:
        return False
    node.key = node.path = rules.key(ply)
    node.path_matters = rules.plies_to_draw(ply) <= node.depth + min(control.extension, OVERRUN)
    if ply:
        node.path = mix(search.stack[ply - 1].path, node.key)
        node.path_matters |= search.stack[ply - 1].path_matters
    node.stamp = node.path ^ node.depth if node.path_matters else ply << 8 | node.depth

    entry = search.table[node.key & (len(search.table) - 1)]
    if entry.key != node.key:
        return False
    node.table_move = entry.move
    if ply == 0 or not control.reuses or entry.stamp != node.stamp:
        return False
    # Alpha-beta searches a value inside its window again, for the sake of the best line.
    may_be_below_beta = not entry.bound & AT_LEAST or entry.value < node.beta
    may_be_above_alpha = not entry.bound & AT_MOST or entry.value > node.alpha
    if control.strict:  # A value that equals α or β is then inside the window.
        may_be_below_beta |= entry.value == node.beta
        may_be_above_alpha |= entry.value == node.alpha
    if may_be_below_beta and may_be_above_alpha:
        return False
    node.value, node.bound = entry.value, entry.bound
    search.recorder.counts[0].table_hits += 1
    return True


@inline
@unsigned_indices
def store(search: SearchState, ply: int) -> None:
    node = search.stack[ply]
    if search.control[0].stores and node.remembers and node.depth > 0:
        entry = search.table[node.key & (len(search.table) - 1)]
        if search.control[0].solves and entry.key and entry.stamp >> 8 < ply - FURTHEST:
            return  # The next guess will need it, and it stands for far more work.
        entry.key, entry.stamp, entry.move = node.key, node.stamp, search.lines[ply, 0]
        entry.value, entry.bound = node.value, node.bound
