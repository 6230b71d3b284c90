"""The transposition table, which saves work and never changes a value.

A value is reused only at the same ply of the same round. Where a repetition or a move limit is
within reach, the way to a position matters too, and so is part of the stamp.
"""

from explorer.compiled import inline
from explorer.games.structures.rules import GameRules, mix
from explorer.games.structures.tables import AT_LEAST, AT_MOST, SearchState

# Quiescence answers checks beyond the depth limit, and an answer can repeat a position.
OVERRUN = 2


@inline
def probe(rules: GameRules, search: SearchState, ply: int) -> bool:
    """Fetch the move that was best here before. True if the stored value settles the node."""
    tally, node = search.tally[0], search.stack[ply]
    if not tally.stores or node.depth <= 0:
        return False
    node.key = node.path = rules.key(ply)
    node.path_matters = rules.plies_to_draw(ply) <= node.depth + min(tally.extension, OVERRUN)
    if ply:
        node.path = mix(search.stack[ply - 1].path, node.key)
        node.path_matters |= search.stack[ply - 1].path_matters
    node.stamp = node.path ^ node.depth if node.path_matters else ply << 8 | node.depth

    entry = search.table[node.key & (len(search.table) - 1)]
    if entry.key != node.key:
        return False
    node.table_move = entry.move
    if ply == 0 or not tally.reuses or entry.stamp != node.stamp:
        return False
    # Alpha-beta searches a value inside its window again, for the sake of the best line.
    too_good = entry.bound & AT_LEAST and entry.value >= node.beta
    too_poor = entry.bound & AT_MOST and entry.value <= node.alpha
    if tally.prunes and not too_good and not too_poor:
        return False
    node.value, node.bound = entry.value, entry.bound
    tally.recalled += 1
    return True


@inline
def store(search: SearchState, ply: int) -> None:
    node = search.stack[ply]
    if search.tally[0].stores and node.depth > 0:
        entry = search.table[node.key & (len(search.table) - 1)]
        entry.key, entry.stamp, entry.move = node.key, node.stamp, search.lines[ply, 0]
        entry.value, entry.bound = node.value, node.bound
