"""The rules of each game, against published counts, an oracle and made-up positions."""

import random

import chess
import pytest

from explorer.errors import InputError
from explorer.games.catalogue import find_game
from explorer.games.play import Play
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.rules import ALL


def perft(rules, depth, ply=0):
    count = rules.moves(ply, ALL)
    if depth == 1:
        return count
    total = 0
    for move in rules.scratch.moves[ply, :count].tolist():
        rules.play(ply, move)
        total += perft(rules, depth - 1, ply + 1)
    return total


def names(game, text):
    game = find_game(game)
    return {move.name for move in game.moves(game.parse(text))}


def outcome(game, start, moves=""):
    result = Play.restore(game, start or find_game(game).opening, moves.split()).outcome
    return result and (result.winner, str(result.reason))


@pytest.mark.parametrize(
    ("name", "depth", "leaves"),
    [("reversi", 8, 390_216), ("checkers", 9, 3_963_680), ("chess", 3, 8902), ("shogi", 3, 25_470)],
)
def test_minimax_reaches_the_published_number_of_positions(name, depth, leaves):
    game = find_game(name)
    assert search(game, game.start(), Settings("minimax", depth, keep=0)).by_ply[depth] == leaves


@pytest.mark.corpus
def test_perft(corpus):
    for line in (corpus / "games" / "perft.tsv").read_text("utf-8").splitlines()[1:]:
        name, title, text, listed = line.split("\t")
        game, counts = find_game(name.replace("othello", "reversi")), [*map(int, listed.split())]
        if text == "start":
            found = search(game, game.start(), Settings("minimax", 9, keep=0)).by_ply[1:].tolist()
            assert found == counts[:9]
            continue
        for depth, count in enumerate(counts, 1):
            if count < (100_000 if name == "chess" else 1_000_000):
                assert perft(game.rules(game.parse(text), depth + 1), depth) == count, title


def test_tic_tac_toe_has_5478_positions():
    game = find_game("tictactoe")
    seen = layer = {game.start()}
    while layer := {
        game.play(position, move) for position in layer for move in game.moves(position)
    }:
        seen = seen | layer
    assert len(seen) == 5478


def spiel_moves(state):
    """OpenSpiel's whole turns, as the squares visited, with the state that each leaves."""
    for action in state.legal_actions():
        name, after = state.action_to_string(action), state.child(action)
        if len(name) == 4 and name != "pass" and after.current_player() == state.current_player():
            yield from ((name[:2] + rest, end) for rest, end in spiel_moves(after))
        else:
            yield name, after


@pytest.mark.parametrize(("name", "theirs"), [("reversi", "othello"), ("checkers", "checkers")])
def test_random_games_agree_with_open_spiel(name, theirs):
    oracle, game = pytest.importorskip("pyspiel").load_game(theirs), find_game(name)

    def spelt(move):
        if name == "reversi":
            return move.name
        return "".join(f"{'abcdefgh'[column]}{8 - row}" for column, row in move.path)

    dice, compared = random.Random(0), 0
    for _ in range(25):
        position, state = game.start(), oracle.new_initial_state()
        while not state.is_terminal() and (moves := game.moves(position)):
            expected = dict(spiel_moves(state))
            assert {spelt(move) for move in moves} == set(expected), game.format(position)
            move = dice.choice(moves)
            position, state = game.play(position, move), expected[spelt(move)]
            compared += 1
        if any(state.returns()):
            assert state.returns()[game.outcome(position).winner] == 1
    assert compared > 1000


def test_reversi_passes_and_gives_empty_squares_to_the_winner():
    game = find_game("reversi")
    record = search(game, game.parse("XO" + "-" * 62 + " O"), Settings(depth=4))
    assert [move.name for move in record.line] == ["pass", "c1"]
    assert game.number(record.value) == -64


def test_checkers_jumps():
    assert names("checkers", "B:W14:B1,10") == {"10x17"}
    assert names("checkers", "B:W6,14,15:B1") == {"1x10x17", "1x10x19"}
    assert names("checkers", "B:W10:B14") == {"14-17", "14-18"}  # Men never capture backwards.
    assert names("checkers", "B:W26,27:B22") == {"22x31"}  # Being crowned ends the move.
    assert names("checkers", "B:W14,15,22,23:BK10") == {"10x17x26x19x10", "10x19x26x17x10"}


def test_a_jump_may_be_named_by_its_ends_unless_that_is_ambiguous():
    game = find_game("checkers")
    assert game.parse_move(game.parse("B:W6,14:B1"), "1-17").name == "1x10x17"
    with pytest.raises(InputError, match="any of"):
        game.parse_move(game.parse("B:W6,7,14,15:B2"), "2x18")


def test_a_man_set_up_on_the_far_row_is_a_king():
    game = find_game("checkers")
    assert game.format(game.parse('[FEN "W:B9:W1."]')) == "W:WK1:B9"


def test_checkers_endings():
    assert outcome("checkers", "B:W14:B10", "10x17")[0] == 0
    assert outcome("checkers", "B:W8,11:B4")[0] == 1
    shuffle = "1-5 32-28 5-1 28-32 "
    assert outcome("checkers", "B:WK32:BK1", shuffle) is None
    assert "three times" in outcome("checkers", "B:WK32:BK1", shuffle * 2)[1]
    # Circuits of 8 and 6 squares come round together only every 48 plies.
    black, white = [1, 5, 9, 14, 10, 7, 2, 6], [32, 28, 24, 19, 23, 27]
    moves = [f"{c[n % len(c)]}-{c[(n + 1) % len(c)]}" for n in range(40) for c in (black, white)]
    assert outcome("checkers", "B:WK32:BK1", " ".join(moves[:-1])) is None
    assert "Forty" in outcome("checkers", "B:WK32:BK1", " ".join(moves))[1]


def test_chess_special_moves():
    assert {"O-O", "O-O-O"} <= names("chess", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1")
    assert {"a8=Q+", "a8=N"} <= names("chess", "4k3/P7/8/8/8/8/8/4K3 w - - 0 1")
    game = find_game("chess")
    passant = game.parse_move(game.parse("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"), "e5d6")
    assert (passant.name, [*map(game.square_name, passant.taken)]) == ("exd6", ["d5"])


@pytest.mark.parametrize(
    "fen",
    [
        "k7/8/8/3b4/3b4/8/6P1/5n1K w - - 0 1",  # A pinned pawn is stalemated.
        "k7/8/8/8/8/8/P4q2/7K w - - 0 1",  # A free one is not,
        "k7/8/8/8/8/p7/P4q2/7K w - - 0 1",  # unless it is blocked.
        "k7/8/8/8/8/P7/1r6/1r5K w - - 0 1",  # Mate, though a pawn could step.
    ],
)
def test_chess_ends_where_python_chess_has_no_move(fen):
    game = find_game("chess")
    assert bool(game.outcome(game.parse(fen))) == (not any(chess.Board(fen).legal_moves))


def test_chess_endings():
    assert outcome("chess", "", "f3 e5 g4 Qh4#") == (1, "Checkmate.")
    assert outcome("chess", "7k/5Q2/8/8/8/8/8/K7 b - - 0 1") == (None, "Stalemate.")
    assert "enough" in outcome("chess", "7k/8/8/8/8/8/8/KN6 w - - 0 1")[1]
    assert "Fifty" in outcome("chess", "7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2")[1]
    assert outcome("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#")[0] == 0
    shuffle = "Nf3 Nf6 Ng1 Ng8 "
    assert outcome("chess", "", shuffle) is None
    assert "three times" in outcome("chess", "", shuffle * 2)[1]
    assert outcome("chess", "", shuffle * 2 + "e4") is None  # A record may play on.


def test_shogi_bans():
    drops = names("shogi", "4k4/9/9/9/9/9/4P4/9/4K4 b P 1")
    assert "P*4e" in drops and "P*5e" not in drops and "P*4a" not in drops
    mates = names("shogi", "7nk/9/7G1/9/9/9/9/9/4K4 b PL 1")
    assert "L*1b" in mates and "P*1b" not in mates
    pawn = names("shogi", "4k4/P8/1P7/9/9/9/9/9/4K4 b - 1")
    assert {"9b9a+", "8c8b", "8c8b+"} <= pawn and "9b9a" not in pawn


def test_shogi_repetition_and_perpetual_check():
    shuffle = "2h3h 8b7b 3h2h 7b8b "
    assert outcome("shogi", "", shuffle * 2) is None
    assert outcome("shogi", "", shuffle * 3)[0] is None
    checks = "4i5i 5a4a 5i4i 4a5a "
    for start, moves in [
        ("4k4/9/9/9/9/9/9/9/K4R3 b - 1", checks * 3),
        ("4k4/9/9/9/9/9/9/9/K7R b - 1", "1i5i 5a4a 5i4i 4a5a " + checks * 2 + "4i5i"),
    ]:
        winner, reason = outcome("shogi", start, moves)
        assert winner == 1 and "Perpetual" in reason


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("tictactoe", "XXXOO---- X", "already has three"),
        ("tictactoe", "XO?------", "is not X, O or -"),
        ("reversi", "-" * 64, "the mover"),
        ("checkers", "B:W5:B5", "given twice"),
        ("checkers", "B:W32:B1-13", "at most 12"),
        ("chess", "8/8/8/8/8/8/8/K7 w - - 0 1", "one king"),
        ("chess", "k6R/8/8/8/8/8/8/K7 w - - 0 1", "not to move is in check"),
        ("chess", "k6P/8/8/8/8/8/8/K7 w - - 0 1", "last rank"),
        ("shogi", "4k4/4R4/9/9/9/9/9/9/4K4 b - 1", "not to move is in check"),
        ("shogi", "4k4/9/9/9/9/9/9/9/4K4 b 3Rr 1", "at most 3"),
        ("shogi", "4k4/9/9/P8/P8/9/9/9/4K4 b - 1", "breaks a rule"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(name, text, cause):
    with pytest.raises(InputError, match=cause):
        find_game(name).parse(text)
