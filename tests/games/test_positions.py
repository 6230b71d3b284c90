"""Typed positions, and the words for their values."""

import random

import pytest

from explorer.errors import InputError
from explorer.games.catalogue import GAMES, find_game
from explorer.games.narration import sentence
from explorer.games.play import Play
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.recorder import CUT, ENDED, MAX


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "form", ["position startpos", "startpos", "position sfen {}", "fen {}", "{}"]
)
def test_the_moves_after_a_position_are_played(name, form):
    game, dice = find_game(name), random.Random(2)
    play = Play.begin(game)
    for _ in range(4):
        play = play.after(dice.choice(game.moves(play.position)))
    start = form.format(game.opening)
    assert game.parse(f"{start} moves {' '.join(play.save().moves)}") == play.position
    assert game.parse(f"{start} moves") == game.parse(start) == game.start()
    with pytest.raises(InputError, match="Ply 2: “zz”"):
        game.parse(f"{start} moves {play.moves[0].name} zz")


def test_chess_takes_an_engines_moves():
    position = find_game("chess").parse(
        "position fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 1 moves e1g1 e8e7 a7a8n"
    )
    assert position.state == "N7/4k3/8/8/8/8/8/5RK1 b - - 0 2"


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("form", ["{} e2e4", "{} 7", "startpos 7g7f", "junk startpos"])
def test_nothing_else_may_follow_a_position(name, form):
    game = find_game(name)
    with pytest.raises(InputError):
        game.parse(form.format(game.opening))


@pytest.mark.parametrize(
    ("name", "text"), [("chess", "4k3/8/8/8/8/8/8/4K2R w K - h1h2"), ("checkers", "B:W21:B1 2")]
)
def test_what_is_left_over_is_named(name, text):
    with pytest.raises(InputError, match=f"“{text.split()[-1]}” comes after"):
        find_game(name).parse(text)


def test_the_notes_of_epd_are_not_moves_but_give_the_counters():
    position = find_game("chess").parse(
        '4k3/8/8/8/8/8/8/4K2R w K - c0 "he moves on"; hmvc 7; fmvn 9;'
    )
    assert position.state == "4k3/8/8/8/8/8/8/4K2R w K - 7 9"


@pytest.mark.parametrize(
    ("name", "text", "depth"),
    [
        ("tictactoe", "startpos moves a1 b2 c3 b1 b3", 4),
        ("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 3),
        ("shogi", "4k4/9/4P4/9/9/9/9/9/9 b G 1", 1),
        ("checkers", "B:W18,27:B14", 3),
    ],
)
def test_the_moves_to_a_win_are_counted_from_the_nodes_own_board(name, text, depth):
    game = find_game(name)
    record = search(game, game.parse(text), Settings("minimax", depth))
    last, over = record.steps - 1, 0
    for node in range(len(record)):
        label = str(record.label(node, last))
        if label.startswith(("win", "loss")):
            alone = search(game, record.position(node), Settings("minimax", depth))
            assert label == str(game.show(alone.value * (1 if record.mover[node] == MAX else -1)))
            if record.kind[node] == ENDED:
                over += 1
                assert label in ("win", "loss")
                assert str(sentence(record, record.entered[node])).endswith(f": {label}.")
                assert f"gives {label}," in str(sentence(record, record.left[node]))
    assert over


def test_a_bound_from_a_shorter_branch_is_called_earlier():
    game = find_game("tictactoe")
    record = search(game, game.parse("-XX-OO--- X"), Settings("alphabeta", 5))
    visited = [node for node in range(1, len(record)) if record.kind[node] != CUT]
    bounds = {
        (record.ply[n], str(record.show(record.state(n, record.entered[n]).alpha, n)))
        for n in visited
    }
    assert {(1, "win"), (2, "earlier win")} <= bounds
