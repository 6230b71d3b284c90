"""Monte Carlo tree search: its record against the rules, and its play against minimax."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from math import log, sqrt

import pytest

from explorer.errors import InputError
from explorer.games.alternatives import alternatives
from explorer.games.catalogue import GAMES, find_game
from explorer.games.matches import report_match
from explorer.games.narration import sentence
from explorer.games.play import choose, level_settings
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.study import Exercise
from explorer.scene import Scene


def result_for_first_side(game, position):
    if outcome := game.outcome(position):
        return {None: 0.5, 0: 1, 1: 0}[outcome.winner]
    lead = sum(term.value for term in game.evaluation(position, 0))
    return 0.5 if lead == 0 else int(lead > 0)


@pytest.mark.parametrize("name", GAMES)
def test_each_step_does_what_uct_would(name):
    """Counts visits and wins afresh from the playouts, and works out every choice from them."""
    game = find_game(name)
    start = game.play(game.start(), game.moves(game.start())[0])
    start = game.parse("X---O--X- O") if name == "tictactoe" else start
    count = 150 if name == "tictactoe" else 45
    settings = Settings("mcts", simulations=count, exploration=0.8, max_side=0)
    record = search(game, start, settings)
    visits, wins, step = Counter(), Counter(), 1

    def ucb(child):
        mean = wins[child] / visits[child]
        mean = 1 - mean if record.position(child).mover == 0 else mean
        return mean + 0.8 * sqrt(log(visits[record.parent[child]]) / visits[child])

    for simulation in range(count):
        node = 0
        while (moves := game.moves(record.position(node))) and len(moves) == len(
            tried := [child for child in record.children(node) if visits[child]]
        ):
            assert record.phase(step) == "select" and {*map(record.move_to, tried)} == {*moves}
            node, step = record.current[step], step + 1
            assert ucb(node) == pytest.approx(max(map(ucb, tried)))
            assert record.selected(step - 1).bound == pytest.approx(ucb(node))
        step += node == 0
        assert [record.phase(step + n) for n in range(3)] == ["expand", "simulate", "back-up"]
        leaf = record.current[step]
        assert (record.parent[leaf], visits[leaf]) == (node, 0) if moves else leaf == node
        playout, position = record.playout(step + 1), record.position(leaf)
        for move in playout.moves if simulation < 3 else ():
            assert move in game.moves(position)
            position = game.play(position, move)
        assert game.outcome(playout.end) or len(playout.moves) == game.playout_plies
        assert playout.result == result_for_first_side(game, playout.end)
        for each in record.path(leaf):
            visits[each] += 1
            wins[each] += playout.result
            state = record.state(each, step + 2)
            assert (state.visits, state.value) == (visits[each], wins[each] / visits[each])
        step += 3
    assert (step, record.leaves) == (record.steps - 1, count)
    best = alternatives(record)[0]
    assert best.visits == max(visits[child] for child in record.children(0))
    assert (best.move, best.value) == (record.move, record.value)


def test_it_never_loses_tictactoe_to_a_perfect_player():
    game = find_game("tictactoe")

    @cache
    def best_moves(position):
        """The value for the mover, and all the moves that keep it."""
        if outcome := game.outcome(position):
            return -(outcome.winner is not None), []
        values = {m: -best_moves(game.play(position, m))[0] for m in game.moves(position)}
        return (top := max(values.values())), [m for m, value in values.items() if value == top]

    ends = set()
    for seed in range(200):
        dice, position = random.Random(seed), game.start()
        while not (outcome := game.outcome(position)):
            if position.mover == seed % 2:
                settings = replace(level_settings(game, position, "mcts"), keep=0)
                move = choose(game, position, "mcts", dice, settings).move
            else:
                move = dice.choice(best_moves(position)[1])
            position = game.play(position, move)
        assert outcome.winner is None
        ends.add(position)
    assert len(ends) > 10  # Of the 16 drawn boards.


def test_the_seed_decides_the_search_and_recording_does_not():
    game = find_game("connect4")

    def outcome(**options):
        record = search(game, game.start(), Settings("mcts", simulations=3000, **options))
        return [(each.move, each.visits, each.value) for each in alternatives(record)], record.line

    assert outcome() == outcome(keep=0) == outcome(keep=500) != outcome(seed=1)


def test_more_exploration_spreads_the_visits():
    game, most = find_game("connect4"), []
    for constant in 0.3, 1.41, 100:
        record = search(game, game.start(), Settings("mcts", exploration=constant))
        most.append(alternatives(record)[0].visits / record.leaves)
    assert most[0] > most[1] > most[2] == pytest.approx(1 / 7, abs=0.01)


def test_the_sentence_shows_the_arithmetic_for_whoever_chooses():
    game = find_game("tictactoe")
    record = search(game, game.parse("XOXXO-O-X O"), Settings("mcts", simulations=3, max_side=0))
    assert [str(sentence(record, step)) for step in range(9, record.steps)] == [
        "Select: for O, move b3 has the highest UCB: (1 − 0) + 1.41 × √(ln 2 / 1) = 2.174.",
        "Expand: the game is over here, so there is no move to add.",
        "Simulate: there is nothing left to play. O wins.",
        "Back up: each node on the way gains a visit, and 0 for X. "
        "The mean of move b3 is now 0 / 2 = 0.",
        "Move b3 has the most visits, 2 of 3, so it is chosen. Its mean for X is 0.",
    ]


def test_a_finished_game_has_a_result_and_no_move():
    game = find_game("tictactoe")
    record = search(game, game.parse("XXXOO---- O"), Settings("mcts"))
    assert (record.move, record.value, record.steps, record.solved) == (None, 0, 1, True)


def test_it_plays_a_match():
    facts, _ = report_match("connect4", ["mcts:2000", "easy"], 4, 1)
    assert list(facts["wins"]) == [4, 0]
    assert report_match("tictactoe", ["mcts", "alphabeta"], 2, 0)[0]["draws"] == 2


@pytest.mark.parametrize(
    ("player", "cause"),
    [("mcts:x", "not a player"), ("mcts:0", "from 1"), ("mcts:9:nan", "from 0"), ("m", "mcts")],
)
def test_a_bad_player_is_refused(player, cause):
    with pytest.raises(InputError, match=cause):
        report_match("tictactoe", [player], 1, 0)


def test_an_exercise_tree_is_refused():
    game = find_game("tree:[1,2]")
    with pytest.raises(InputError, match="needs a board game"):
        search(game, game.start(), Settings("mcts"))
    with pytest.raises(InputError, match="needs a board game"):
        Scene(Exercise(game.tree)).with_game_algorithm("mcts")
