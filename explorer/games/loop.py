"""Minimax and alpha-beta for every game, on an explicit stack so that it can pause.

It is in negamax form: each node maximises for its own mover, and a value changes sign on its way
up. Minimax is the same loop with α left at −∞, so that nothing is ever cut.
"""

from math import inf
from typing import Any

from explorer.compiled import inline, kernel
from explorer.games.structures.ordering import next_move, rank, reward
from explorer.games.structures.recorder import note_entry, note_exit, note_stand
from explorer.games.structures.rules import (
    ALL,
    CAPTURES,
    GOES_ON,
    MAY_CAPTURE,
    MUST_ANSWER,
    QUIET,
    RANKED,
    GameRules,
)
from explorer.games.structures.tables import (
    AT_LEAST,
    AT_MOST,
    ENDED,
    EVALUATED,
    EXACT,
    FRESH,
    INNER,
    NO_MOVE,
    QUIESCENT,
    RECALLED,
    STOOD,
    SearchState,
)
from explorer.games.structures.transpositions import probe, store


@kernel
def advance(rules: GameRules, search: SearchState, until: int) -> bool:
    """Search on until that many nodes have been visited. True once the root has its value."""
    tally, stack = search.tally[0], search.stack
    ply = tally.ply
    while True:
        node = stack[ply]
        if node.tried == FRESH:
            if tally.nodes >= until:
                tally.ply = ply
                return False
            _enter(rules, search, ply)

        if node.tried < node.count and node.alpha < node.beta:
            child = stack[ply + 1]
            child.move = next_move(rules.scratch, search, ply)
            child.alpha, child.beta = -node.beta, -node.alpha
            child.depth, child.tried = node.depth - 1, FRESH
            rules.play(ply, child.move)
            ply += 1
        else:
            _leave(rules, search, ply)
            if ply == 0:
                return True
            ply -= 1
            _back_up(search, ply, node)


@inline
def _enter(rules: GameRules, search: SearchState, ply: int) -> None:
    """Give a node its value if it is a leaf, and otherwise its moves."""
    tally, node = search.tally[0], search.stack[ply]
    tally.nodes += 1
    search.by_ply[ply] += 1
    node.count = node.tried = node.length = 0
    node.bound, node.table_move = EXACT, NO_MOVE
    note_entry(search, ply)

    ending = rules.ending(ply)
    quietness = rules.quietness(ply) if -tally.extension < node.depth <= 0 else QUIET
    if ending != GOES_ON:
        node.kind, node.value = ENDED, rules.score(ply, ending)
    elif node.depth <= 0 and quietness != MUST_ANSWER:
        node.kind, node.value = EVALUATED, _evaluate(rules, search, ply)
        if quietness == MAY_CAPTURE:
            _quiesce(rules, search, ply)
    elif probe(rules, search, ply):
        node.kind = RECALLED
    else:
        node.kind, node.value, node.bound = INNER, -inf, AT_MOST
        which = RANKED if tally.orders else ALL
        node.count = rules.moves(ply, which) if ply else tally.root_moves
        if tally.orders:
            rank(rules.scratch, search, ply)
    if node.count == 0 and node.kind != RECALLED:
        tally.leaves += 1


@inline
def _evaluate(rules: GameRules, search: SearchState, ply: int) -> float:
    search.tally[0].evaluations += 1
    rules.measure(ply)
    value = 0.0
    for term in range(len(search.weights)):
        value += search.weights[term] * rules.scratch.terms[term]
    return value


@inline
def _quiesce(rules: GameRules, search: SearchState, ply: int) -> None:
    """The mover may stand on the evaluation, or try to better it by a capture."""
    node = search.stack[ply]
    if node.value >= node.beta:
        node.kind, node.bound = STOOD, AT_LEAST
        return
    node.count = rules.moves(ply, CAPTURES)
    if node.count:
        node.kind = QUIESCENT
        note_stand(search, ply)
        if search.tally[0].prunes:
            node.alpha = max(node.alpha, node.value)


@inline
def _leave(rules: GameRules, search: SearchState, ply: int) -> None:
    node = search.stack[ply]
    if node.tried < node.count:
        # A move that was not tried might have been better still.
        node.bound &= AT_LEAST
        search.tally[0].cuts += 1
        reward(search, ply)
    if node.count:
        store(search, ply)
    note_exit(rules.scratch, search, ply)


@inline
def _back_up(search: SearchState, ply: int, child: Any) -> None:
    node, value = search.stack[ply], -child.value
    # The child's "at most" is its parent's "at least", and the other way about.
    if not child.bound & AT_LEAST:
        node.bound &= AT_LEAST
    if value > node.value:
        node.value = value
        node.bound = node.bound & AT_MOST | child.bound >> 1
        node.length = child.length + 1
        search.lines[ply, 0] = child.move
        for index in range(child.length):
            search.lines[ply, index + 1] = search.lines[ply + 1, index]
        if search.tally[0].prunes:
            node.alpha = max(node.alpha, value)
    elif value == node.value:
        node.bound |= child.bound >> 1
