"""Alpha-beta for every game, on an explicit stack so that it can pause.

It is in negamax form: each node maximises for its own mover, and a value changes sign on its way
up. Minimax is the same loop with no window: α and β are NaN, which fails every comparison, so α
never rises and nothing is cut. A chance node adds up its children's values, each times its
probability. Expectimax is minimax with chance in the place of one player.
"""

from math import inf

from explorer.compiled import inline, kernel, unsigned_indices
from explorer.compiled.callbacks import call_back
from explorer.games.structures.bookkeeping import note_average, note_back_up, note_entry, note_exit
from explorer.games.structures.ordering import next_move, rank
from explorer.games.structures.recorder import (
    AT_LEAST,
    AT_MOST,
    BOUNDED,
    CHANCE,
    ENDED,
    EVALUATED,
    EXACT,
    INNER,
    MAX,
    MIN,
    QUIESCENT,
    STAND_PAT,
    TABLE_HIT,
)
from explorer.games.structures.rules import (
    ALL,
    CAPTURES,
    GOES_ON,
    MAY_CAPTURE,
    MUST_ANSWER,
    QUIET,
    RANKED,
    SOLVING,
    GameRules,
)
from explorer.games.structures.tables import NO_MOVE, UNEXPANDED, SearchState
from explorer.games.structures.transpositions import probe


@kernel
@unsigned_indices
def advance(rules: GameRules, search: SearchState, until: int) -> bool:
    """Search on until that many nodes have been visited. True once the root has its value."""
    stack, ply = search.stack, search.control[0].ply
    while True:
        node = stack[ply]
        if node.tried == UNEXPANDED:
            if search.recorder.counts[0].nodes >= until:
                search.control[0].ply = ply
                return False
            _expand(rules, search, ply)
            note_entry(rules, search, ply)

        cut = _cuts(search, node.alpha, node.beta)
        if node.tried < node.count and not cut:  # Search the next move.
            child = stack[ply + 1]
            child.move = next_move(rules.scratch, search, ply)
            _hand_down(rules, search, ply)
            child.depth, child.tried = node.depth - 1, UNEXPANDED
            rules.play(ply, child.move)
            ply += 1
        else:  # Return the value to the parent.
            note_exit(rules, search, ply)
            if ply == 0:
                return True
            ply -= 1
            parent = stack[ply]
            value = node.value if node.side == parent.side else -node.value
            if parent.mover == CHANCE:
                parent.value += rules.weighted(node.move, value, parent.count)
                note_average(search, ply)
                continue
            improved = value > parent.value
            if improved:
                parent.value = value
                if value > parent.alpha:
                    parent.alpha = value
            note_back_up(search, ply, value, improved)


@inline
@unsigned_indices
def _hand_down(rules: GameRules, search: SearchState, ply: int) -> None:
    """Give the next child its mover, and its α and β."""
    control, node, child = search.control[0], search.stack[ply], search.stack[ply + 1]
    mover = rules.mover(child.move, 1 - node.side)
    child.side = MIN if mover == MIN else MAX
    child.mover = CHANCE if mover == control.averaged else mover
    if node.mover == CHANCE:  # An average needs exact values, which a bound from above would spoil.
        child.alpha, child.beta = -control.widest, control.widest
    elif child.side == node.side:
        child.alpha, child.beta = node.alpha, node.beta
    else:
        child.alpha, child.beta = -node.beta, -node.alpha


@inline
def _cuts(search: SearchState, alpha: float, beta: float) -> bool:
    return alpha >= beta and not (alpha == beta and search.control[0].strict)


@inline
@unsigned_indices
def _expand(rules: GameRules, search: SearchState, ply: int) -> None:
    """Give a node its value if it is a leaf, and otherwise its moves."""
    control, node = search.control[0], search.stack[ply]
    node.count, node.tried, node.bound, node.table_move = 0, 0, EXACT, NO_MOVE
    ending = rules.ending(ply)
    quietness = rules.quietness(ply) if -control.extension < node.depth <= 0 else QUIET
    if ending != GOES_ON:
        node.kind, node.value = ENDED, min(max(rules.score(ply, ending), -control.win), control.win)
    elif node.depth <= 0 and quietness != MUST_ANSWER:
        node.kind, node.value = EVALUATED, _evaluate(rules, search, ply)
        if quietness == MAY_CAPTURE:
            _quiesce(rules, search, ply)
    elif control.solves and ply and _bounded(rules, search, ply):
        node.kind = BOUNDED
    elif probe(rules, search, ply):
        node.kind = TABLE_HIT
    else:
        node.kind, node.value, node.bound = INNER, 0.0 if node.mover == CHANCE else -inf, AT_MOST
        which = SOLVING if control.solves else RANKED if control.orders else ALL
        node.count = rules.moves(ply, which) if ply else control.root_moves
        if control.orders:
            rank(rules.scratch, search, ply)


@inline
@unsigned_indices
def _bounded(rules: GameRules, search: SearchState, ply: int) -> bool:
    """Whether the rules put the value outside the window. If so, the node takes their bound."""
    node = search.stack[ply]
    least, most = rules.bounds(ply, node.alpha)
    if not (_cuts(search, node.alpha, most) | _cuts(search, least, node.beta)):
        return False
    node.value = most if most <= node.alpha else least
    node.bound = AT_LEAST * (node.value == least) | AT_MOST * (node.value == most)
    return True


@inline
@unsigned_indices
def _evaluate(rules: GameRules, search: SearchState, ply: int) -> float:
    search.control[0].evaluations += 1
    if search.control[0].asks:
        call_back(search.evaluate, ply, 0)
    else:
        rules.measure(ply)
    value = 0.0
    for term in range(len(search.weights)):
        value += search.weights[term] * rules.scratch.terms[term]
    return value


@inline
@unsigned_indices
def _quiesce(rules: GameRules, search: SearchState, ply: int) -> None:
    """The mover may stand on the evaluation, or try to better it by a capture."""
    node = search.stack[ply]
    if _cuts(search, node.value, node.beta):
        node.kind, node.bound = STAND_PAT, AT_LEAST
        return
    node.count = rules.moves(ply, CAPTURES)
    if node.count:
        node.kind = QUIESCENT
        if node.value > node.alpha:
            node.alpha = node.value
