"""What every game must do."""

import dataclasses
import itertools
import json
import random

import pytest

from explorer.errors import InputError
from explorer.games.algorithms import find_algorithm
from explorer.games.catalogue import GAMES, find_game
from explorer.games.narration import sentence
from explorer.games.play import Play, choose, level_settings
from explorer.games.search import search
from explorer.games.settings import ALGORITHMS, LEVELS, Settings

DEPTHS = {"tictactoe": 5, "reversi": 4, "checkers": 6}


@pytest.fixture(params=GAMES)
def game(request):
    return find_game(request.param)


def random_play(game, seed, plies):
    dice, play = random.Random(seed), Play.begin(game)
    while len(play.moves) < plies and (moves := game.moves(play.position)):
        play = play.after(dice.choice(moves))
    return play


def middle(game, seed):
    """Some way into a random game; in a game that is over by then, after two plies."""
    play = random_play(game, seed, 12 + 5 * seed)
    return play.positions[2] if play.outcome else play.position


def test_the_table_and_the_game_agree(game):
    assert find_game(game.name) is game
    assert all(set(level.ignores) < {term.key for term in game.terms} for level in game.levels)


def test_positions_and_moves_survive_notation_and_setting_up(game):
    play = random_play(game, 1, 70)
    for position, move in zip(play.positions, play.moves, strict=False):
        text, pieces = game.format(position), game.pieces(position)
        assert game.format(game.parse(text)) == text
        assert game.parse_move(position, move.name) == move
        arranged = game.arrange(pieces, position.mover, game.hands(position))
        assert (game.pieces(arranged), arranged.mover) == (pieces, position.mover)
        assert game.hands(arranged) == game.hands(position)
        assert {piece.kind for piece in pieces.values()} <= set(game.kinds)


def test_a_move_says_what_happens_on_the_board(game):
    play = random_play(game, 2, 120)
    for (before, after), move in zip(itertools.pairwise(play.positions), play.moves, strict=True):
        old, new = game.pieces(before), game.pieces(after)
        assert after.mover == 1 - before.mover
        lost = {s for s, p in old.items() if p.side == after.mover and new.get(s) != p}
        assert lost == set(move.taken)
        assert all(game.square_name(square) for square in move.path)
        if move.origin:
            assert new[move.target] == (before.mover, move.promotion or old[move.origin].kind)
        elif move.target:
            assert new[move.target] == (before.mover, move.drop or game.kinds[0])
            assert move.target not in old


def test_moves_can_be_told_apart_by_name_and_by_clicks(game):
    for position in random_play(game, 3, 60).positions[::4]:
        moves = game.moves(position)
        assert len({move.name for move in moves}) == len(moves)
        assert len({(move.path, move.drop, move.promotion) for move in moves}) == len(moves)


def test_a_random_game_ends_with_a_reason_and_is_saved(game):
    play = random_play(game, 4, 2000)
    assert str(play.outcome.reason) and game.moves(play.position) == []
    assert Play.restore(*json.loads(json.dumps(play.save()))) == play
    assert play.until(3).after(play.moves[3]) == play.until(4)
    assert search(game, play.position, Settings(depth=2)).move is None
    with pytest.raises(InputError, match="over"):
        choose(game, play.position, "easy", random.Random(0))


@pytest.mark.parametrize("text", ["", "junk", "X" * 200, "8/8 w", "B:W99:B1", "歩/\0 b - 1"])
def test_bad_notation_is_refused(game, text):
    if (game.name, text) != ("connect4", ""):  # No columns played is the empty board.
        with pytest.raises(InputError):
            game.parse(text)
    with pytest.raises(InputError):
        game.parse_move(game.start(), text)


def test_the_terms_add_up_to_the_value_that_the_search_used(game):
    weights = {game.terms[0].key: 1.5}
    record = search(game, middle(game, 1), Settings("minimax", 1, weights=weights))
    for node in record.children(0):
        terms = record.evaluation(node)
        assert terms[0].weight == 1.5
        assert sum(term.value for term in terms) == record.state(node, record.steps).value
    with pytest.raises(InputError, match=game.terms[0].key):
        search(game, game.start(), Settings(depth=1, weights={"luck": 1}))


def plain_minimax(game, position, depth):
    if depth == 0:
        return sum(term.value for term in game.evaluation(position, position.mover))
    return max(
        -plain_minimax(game, game.play(position, m), depth - 1) for m in game.moves(position)
    )


@pytest.mark.parametrize("name", [a for a in ALGORITHMS if find_algorithm(a).finds_minimax_value])
def test_the_loop_agrees_with_a_recursive_minimax(game, name):
    position = middle(game, 0)
    assert search(game, position, Settings(name, 2)).value == plain_minimax(game, position, 2)


@pytest.mark.parametrize("quiescence", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_no_switch_changes_the_value(game, seed, quiescence):
    # Unpruned quiescence is too slow for the tangles that random chess soon makes.
    early = quiescence and game.name == "chess"
    position = random_play(game, seed, 9).position if early else middle(game, seed)
    depth = DEPTHS.get(game.name, 2) - (quiescence and game.name in ("chess", "shogi"))
    plain = search(game, position, Settings("minimax", depth, quiescence=quiescence, keep=0))
    best = set()
    for switches in itertools.product((False, True), repeat=3):
        chosen = dict(zip(("ordering", "table", "deepening"), switches, strict=True))
        record = search(game, position, Settings(depth=depth, quiescence=quiescence, **chosen))
        assert record.value == plain.value
        best.add(record.move)
    for move in best:
        assert search(game, position, plain.settings, among=[move]).value == plain.value


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_step_has_a_sentence(game, algorithm):
    settings = Settings(algorithm, nodes=300, ordering=True, table=True, quiescence=True, keep=400)
    record = search(game, middle(game, 1), settings)
    for step in range(record.steps):
        words = str(sentence(record, step))
        assert words.endswith(".") and "nan" not in words and "None" not in words


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_a_legal_move(game, level):
    position = middle(game, 0)
    settings = dataclasses.replace(level_settings(game, position, level), nodes=500)
    assert choose(game, position, level, random.Random(0), settings).move in game.moves(position)
