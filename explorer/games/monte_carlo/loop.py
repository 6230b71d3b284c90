"""Monte Carlo tree search with UCB1 (Kocsis and Szepesvári's UCT, 2006), for every board game."""

from math import inf, log, sqrt

from explorer.compiled import inline, kernel
from explorer.games.monte_carlo.tree import (
    NONE,
    UNLISTED,
    MonteCarloState,
    mover_at,
    note_expansion,
    note_numbers,
)
from explorer.games.structures.recorder import MAX
from explorer.games.structures.rules import ALL, GOES_ON, MAX_DEPTH, GameRules


@kernel
def advance(rules: GameRules, search: MonteCarloState, until: int, last: bool) -> None:
    """Go on until there have been that many simulations. If `last`, record every node's totals."""
    control, nodes, recorder = search.control[0], search.nodes, search.recorder
    while control.simulations < until:
        recording = control.simulations < control.keep

        leaf = ply = 0  # Select.
        while nodes[leaf].untried == 0 and not nodes[leaf].ended:
            leaf = _select(search, leaf)
            rules.play(ply, nodes[leaf].move)
            ply += 1
            if recording:
                recorder.add_step(leaf)
        if recording and ply == 0:
            recorder.add_step(leaf)

        if not nodes[leaf].ended and ply < MAX_DEPTH:  # Expand.
            leaf = _expand(rules, search, leaf, ply)
            ply += 1
        if recording:
            note_expansion(search, leaf, ply)

        result = _play_out(rules, search, ply, recording)  # Simulate.
        recorder.counts[0].leaves += 1
        if recording:
            recorder.add_step(leaf)
            recorder.add_step(0)
            kept = search.simulations[control.simulations]
            kept.result = result if mover_at(search, ply) == MAX else 1 - result
            kept.leaf, kept.last_move = leaf, control.played
            kept.last_step = recorder.counts[0].steps - 1

        _back_up(search, leaf, 1 - result, recording)
        control.simulations += 1
    for row in range(recorder.counts[0].rows if last else 0):
        note_numbers(search, row)


@inline
def bonus(exploration: float, log_visits: float, visits: int) -> float:
    """What UCB1 adds to the mean of a child with these visits, given the log of its parent's."""
    return exploration * sqrt(log_visits / visits)


@inline
def _select(search: MonteCarloState, parent: int) -> int:
    """The child with the highest UCB; of equals, the oldest."""
    nodes, exploration = search.nodes, search.control[0].exploration
    log_visits, child = log(nodes[parent].visits), nodes[parent].child
    best, highest = NONE, -inf
    while child != NONE:
        node = nodes[child]
        bound = node.wins / node.visits + bonus(exploration, log_visits, node.visits)
        if bound >= highest:
            best, highest = child, bound
        child = node.sibling
    return best


@inline
def _expand(rules: GameRules, search: MonteCarloState, parent: int, ply: int) -> int:
    """Add a child for one of the untried moves, picked at random."""
    nodes, moves, counts = search.nodes, rules.scratch.moves, search.recorder.counts[0]
    count = rules.moves(ply, ALL) if ply else search.control[0].root_moves
    child = nodes[parent].child
    while child != NONE:  # Put each move that has a child behind the untried ones.
        count -= 1
        for index in range(count):
            if moves[ply, index] == nodes[child].move:
                moves[ply, index], moves[ply, count] = moves[ply, count], moves[ply, index]
                break
        child = nodes[child].sibling
    child, counts.nodes = counts.nodes, counts.nodes + 1
    node = nodes[child]
    node.move = moves[ply, search.random.below(count)]
    rules.play(ply, node.move)
    node.wins, node.visits, node.untried = 0.0, 0, UNLISTED
    node.parent, node.sibling, node.child, node.best = parent, nodes[parent].child, NONE, NONE
    node.ended = rules.ending(ply + 1) != GOES_ON
    nodes[parent].child, nodes[parent].untried = child, count - 1
    search.recorder.by_ply[ply + 1] += 1
    return int(child)


@inline
def _play_out(rules: GameRules, search: MonteCarloState, start: int, recording: bool) -> float:
    """Play at random. For the side to move at the start: 1 for a win, ½ for a draw, or else 0."""
    control, ply = search.control[0], start
    ending = rules.ending(ply)
    while ending == GOES_ON and ply < start + control.playout_plies:
        move = rules.scratch.moves[ply, search.random.below(rules.moves(ply, ALL))]
        if recording:
            search.playouts[control.played] = move
            control.played += 1
        rules.play(ply, move)
        ply += 1
        ending = rules.ending(ply)
    score = 0.0
    if ending == GOES_ON:
        rules.measure(ply)
        for term in range(len(search.weights)):
            score += search.weights[term] * rules.scratch.terms[term]
    else:
        score = rules.score(ply, ending)
    score = -score if (ply - start) & 1 else score
    return 1.0 if score > 0 else 0.0 if score < 0 else 0.5


@inline
def _back_up(search: MonteCarloState, index: int, result: float, recording: bool) -> None:
    """`result` is for the player who moved to the leaf, and turns over at each level."""
    nodes, child = search.nodes, NONE
    while index != NONE:
        node = nodes[index]
        node.visits += 1
        node.wins += result
        if child != NONE:
            new, old = nodes[child], nodes[child if node.best == NONE else node.best]
            if node.best == NONE or (new.visits, new.wins) > (old.visits, old.wins):
                node.best = child
        if recording:
            note_numbers(search, index)
        child, index, result = index, node.parent, 1 - result
