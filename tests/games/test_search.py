"""The loop, its budgets and its record."""

import itertools
import random
import signal
from dataclasses import replace

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.games.boards import chess_rules
from explorer.games.catalogue import find_game
from explorer.games.growth import growth
from explorer.games.matches import play_match
from explorer.games.narration import sentence
from explorer.games.play import Play, choose, level_settings
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.recorder import CUT
from explorer.progress import Cancelled

FAST = Settings(ordering=True, table=True)


def test_tic_tac_toe_is_a_draw_and_the_record_goes_on_counting():
    game = find_game("tictactoe")
    record = search(game, game.start(), Settings("minimax", 9, keep=1000))
    assert (record.nodes, record.leaves, record.value, record.solved) == (549_946, 255_168, 0, True)
    assert record.truncated and len(record) == 1008
    assert [record.state(node, record.steps).value for node in record.children(0)] == [0] * 9
    assert record.nodes_at[-1] == 549_946


@pytest.mark.parametrize("side", [0, 1])
def test_the_hard_level_never_loses_at_tic_tac_toe(side):
    """Against every line of play, and whichever of its equal moves it picks."""
    game = find_game("tictactoe")
    assert game.level("hard", game.start()).error_rate == 0
    layer = {game.start()}
    while layer:
        following = set()
        for position in layer:
            moves, outcome = game.moves(position), game.outcome(position)
            assert not outcome or outcome.winner != 1 - side
            if moves and position.mover == side:
                settings = level_settings(game, position, "hard")
                orders = [moves[n:] + moves[:n] for n in range(len(moves))]
                # Without the game's hints, each equal move comes first in some order.
                each = replace(settings, ordering=False, keep=0)
                moves = {search(game, position, each, among=order).move for order in orders}
                assert choose(game, position, "hard", random.Random(0)).move in moves
            following |= {game.play(position, move) for move in moves}
        layer = following


def test_a_quicker_win_is_preferred_and_a_slower_loss():
    game = find_game("tictactoe")
    win = search(game, game.parse("-O--XOX-X X"), Settings(depth=9))
    assert len(win.line) == 1 and str(game.show(win.value)) == "win in 1"
    loss = search(game, game.parse("-O--X---X O"), Settings(depth=9))
    assert loss.move.name == "a1" and str(game.show(loss.value)) == "loss in 2"


@pytest.mark.corpus
def test_reversi_endings_get_their_exact_scores(corpus):
    game = find_game("reversi")
    lines = (corpus / "games" / "fforum-1-19.obf").read_text("utf-8").splitlines()
    assert len(lines) == 19
    for line in lines:
        scores = dict(item.strip().lower().split(":") for item in line.split(";")[1:-1])
        position = game.parse(line)
        record = search(game, position, level_settings(game, position, "hard"))
        assert record.solved
        assert (
            game.number(record.value)
            == int(scores[record.move.name])
            == max(map(int, scores.values()))
        )


@pytest.mark.parametrize(
    ("fen", "key"),
    [
        ("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "Ra6"),  # Morphy's problem.
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 1 1", "Qb8+"),  # The Opera Game.
        ("r2qkb1r/pp2nppp/3p4/2pNN1B1/2BnP3/3P4/PPP2PPP/R2bK2R w KQkq - 1 1", "Nf6+"),
        ("6k1/pp4p1/2p5/2bp4/8/P5Pb/1P3rrP/2BRRN1K b - - 0 1", "Rg1+"),
    ],
)
def test_mates_in_two(fen, key):
    game = find_game("chess")
    for settings in Settings(depth=3), replace(FAST, quiescence=True, nodes=50_000):
        record = search(game, game.parse(fen), settings)
        assert (record.move.name, str(game.show(record.value))) == (key, "win in 2")
        assert record.line[-1].name.endswith("#") and record.solved


def test_quiescence_sees_the_recapture():
    game = find_game("chess")
    position = game.parse("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1")
    assert search(game, position, Settings(depth=1)).move.name == "Qxd5"
    assert search(game, position, Settings(depth=1, quiescence=True)).move.name != "Qxd5"


def test_the_search_knows_the_history_of_the_game():
    start = "1n4k1/8/8/8/8/8/q7/6NK w - - 0 1"
    play = Play.restore("chess", start, ["Nf3", "Nc6", "Ng1", "Nb8", "Nf3", "Nc6", "Ng1"])
    assert search(play.game, play.position, Settings(depth=1)).move.name != "Nb8"
    assert (
        search(
            play.game,
            play.position,
            Settings(depth=1),
            among=[play.game.parse_move(play.position, "Nb8")],
        ).value
        == 0
    )


def test_the_table_changes_no_value_where_positions_repeat():
    game, dice, draws = find_game("checkers"), random.Random(0), 0
    for _ in range(40):
        play = Play.begin(game, game.parse("B:WK32:BK1,K15"))
        for _ in range(dice.randrange(4, 70)):
            quiet = [move for move in game.moves(play.position) if not move.taken]
            play = play.after(dice.choice(quiet)) if quiet else play
        record = search(game, play.position, replace(FAST, depth=11, deepening=True, keep=0))
        plain = search(game, play.position, Settings(depth=record.depth, keep=0))
        assert record.value == plain.value
        draws += record.value == 0
    assert draws


def test_each_switch_saves_work():
    game = find_game("reversi")
    choices = [Settings("minimax"), Settings(), Settings(ordering=True), FAST]
    nodes = [search(game, game.start(), replace(each, depth=8)).nodes for each in choices]
    assert all(more > fewer for more, fewer in itertools.pairwise(nodes))


def test_a_spent_budget_leaves_the_move_of_the_last_finished_depth():
    game = find_game("checkers")
    record = search(game, game.start(), replace(FAST, nodes=3000))
    assert record.nodes == 3000 and record.interrupted
    assert [each.depth for each in record.rounds] == list(range(1, record.depth + 1))
    assert record.value == search(game, game.start(), Settings(depth=record.depth)).value
    assert record.depth_at(record.steps - 2) == record.depth + 1
    assert "last finished depth" in str(sentence(record, record.steps - 1))
    assert [record.move_to(n) for n in record.best_line(record.steps - 1)[1:]] == list(record.line)


@pytest.mark.parametrize("name", ["reversi", "shogi"])
def test_even_the_smallest_budget_gives_a_move(name):
    game = find_game(name)
    for settings in Settings(nodes=1), Settings(seconds=1e-9, quiescence=True):
        assert search(game, game.start(), settings).move in game.moves(game.start())


@pytest.mark.parametrize("name", ["reversi", "chess"])
def test_a_search_can_be_cancelled(name):
    game, shares = find_game(name), []

    def progress(share):
        shares.append(share)
        if len(shares) == 5:
            raise Cancelled

    with pytest.raises(Cancelled):
        search(game, game.start(), Settings("minimax", 40), progress)
    assert shares == sorted(shares) and 0 <= shares[0] <= shares[-1] <= 1


def test_an_error_in_a_callback_is_raised(monkeypatch):
    game = find_game("chess")
    monkeypatch.setattr(chess_rules, "amounts", lambda board: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        search(game, game.start(), Settings(depth=30))


def test_ctrl_c_in_a_callback_ends_the_search_at_once(monkeypatch):
    game, calls, amounts = find_game("chess"), [], chess_rules.amounts

    def interrupted(board):
        calls.append(board)
        if len(calls) == 1:
            signal.raise_signal(signal.SIGINT)
        return amounts(board)

    monkeypatch.setattr(chess_rules, "amounts", interrupted)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        search(game, game.start(), Settings(depth=3))
    assert signal.signal(signal.SIGINT, usual) is signal.default_int_handler and len(calls) == 1


@pytest.mark.parametrize("keep", [0, 1, 37, 10_000])
def test_the_record_is_fit_for_the_tree_view(keep):
    game = find_game("checkers")
    settings = replace(FAST, depth=5, deepening=True, quiescence=True, keep=keep)
    record = search(game, game.start(), settings)
    assert record.parent.dtype == record.entered.dtype == np.int32
    assert (record.parent < np.arange(len(record))).all() and (np.diff(record.entered) >= 0).all()
    assert np.flatnonzero(record.parent < 0).tolist() == [each.root for each in record.rounds]
    visited = (record.kind != CUT).sum()
    assert record.steps == 2 * visited and record.truncated == (visited < record.nodes)
    assert all(str(sentence(record, step)) for step in range(record.steps))


def test_growth_sets_minimax_beside_alpha_beta():
    game = find_game("reversi")
    curves = growth(game, game.start(), Settings(depth=4), seconds=60)
    assert curves.nodes["minimax"] == [5, 17, 73, 317]
    assert curves.nodes["alphabeta"][-1] < 317
    assert curves.curve(1)[-1] == pytest.approx(244) and curves.curve(0.5)[-1] == pytest.approx(
        244**0.5
    )
    tree = find_game("tree:[[3,5],[2,9]]")
    assert growth(tree, tree.start(), Settings()).nodes == {"minimax": [3, 7], "alphabeta": [3, 6]}


@pytest.mark.parametrize("deepening", [False, True])
def test_growth_ends_on_the_count_of_the_search_itself(deepening):
    game = find_game("tictactoe")
    settings = Settings(depth=9, ordering=True, table=True, deepening=deepening)
    counted = search(game, game.start(), settings).rounds[-1].nodes
    assert growth(game, game.start(), settings, seconds=60).nodes["alphabeta"][-1] == counted


def test_a_weak_level_sometimes_plays_the_next_best_move_and_says_so():
    game = find_game("tictactoe")
    position, dice = game.parse("XX-OO---- X"), random.Random(0)
    choices = [choose(game, position, "easy", dice) for _ in range(60)]
    slips = [choice for choice in choices if choice.move.name != "c1"]
    assert 5 < len(slips) < 35 and all("next best" in str(slip.reason) for slip in slips)


@pytest.mark.parametrize("name", ["reversi", "checkers"])
def test_medium_beats_easy(name):
    """The slower matches are benchmarks."""
    tally = play_match(find_game(name), ("medium", "easy"), 20, seed=1)
    assert (tally.wins[0] + tally.draws / 2) / 20 > 0.7


@pytest.mark.parametrize(
    "bad",
    [
        {"depth": 0},
        {"depth": 999},
        {"seconds": 0},
        {"seconds": float("nan")},
        {"algorithm": "x"},
        {"weights": {"men": float("nan")}},
    ],
)
def test_bad_settings_are_refused(bad):
    with pytest.raises(InputError):
        Settings(**bad)
