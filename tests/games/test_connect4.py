"""Connect Four, against published answers and OpenSpiel."""

import random
from itertools import product

import pytest

from explorer.errors import InputError
from explorer.games.catalogue import find_game
from explorer.games.game import Piece
from explorer.games.matches import play_match
from explorer.games.search import search
from explorer.games.settings import Settings

GAME = find_game("connect4")
LINES = [
    [(x + n * dx, y + n * dy) for n in range(4)]
    for x, y, (dx, dy) in product(range(7), range(6), [(1, 0), (0, 1), (1, 1), (1, -1)])
    if x + 3 * dx < 7 and 0 <= y + 3 * dy < 6
]


def drawn(*rows):
    """Pieces from the lowest rows of a board."""
    return {
        (x, y): Piece("RY".index(mark), "disc")
        for y, row in enumerate(rows, 6 - len(rows))
        for x, mark in enumerate(row)
        if mark != "."
    }


def random_positions(seed):
    rng, position = random.Random(seed), GAME.start()
    while moves := GAME.moves(position):
        yield (position := GAME.play(position, rng.choice(moves)))


def test_the_published_numbers_of_move_sequences():
    record = search(GAME, GAME.start(), Settings("minimax", 9, keep=0))
    assert record.by_ply[7:].tolist() == [823_536, 5_673_234, 39_394_572]


def test_the_mover_loses_a_published_ending():
    record = search(GAME, GAME.parse("2252576253462244111563365343671351441"), Settings())
    assert record.solved and str(GAME.show(record.value)) == "loss in 2"


def test_random_games_agree_with_open_spiel():
    oracle, results = pytest.importorskip("pyspiel").load_game("connect_four"), set()
    for seed in range(150):
        state = oracle.new_initial_state()
        for position in random_positions(seed):
            state.apply_action(int(GAME.format(position)[-1]) - 1)
            assert [move.code for move in GAME.moves(position)] == state.legal_actions()
        rows = str(state).translate(str.maketrans("xo", "RY")).split()
        assert GAME.pieces(position) == drawn(*rows)
        winner = GAME.outcome(position).winner
        assert state.returns() == {0: [1, -1], 1: [-1, 1], None: [0, 0]}[winner]
        results.add(winner)
    assert results >= {0, 1}


def test_a_full_board_is_a_draw():
    position = GAME.parse("121212212121343434434343565656656567577777")
    assert GAME.outcome(position).winner is None


@pytest.mark.parametrize("seed", range(5))
def test_the_terms_are_those_of_a_count_line_by_line(seed):
    def counts(pieces, side):
        owners = [[pieces[s].side if s in pieces else None for s in line] for line in LINES]
        threats = {
            line[own.index(None)]
            for line, own in zip(LINES, owners, strict=True)
            if own.count(side) == 3 and None in own
        }
        centre = sum(x == 3 and piece.side == side for (x, _), piece in pieces.items())
        favourable = sum((5 - y) % 2 == side for _, y in threats)
        return sum(1 - side not in own for own in owners), centre, len(threats), favourable

    assert len(LINES) == 69
    for position in random_positions(seed):
        red, yellow = (counts(GAME.pieces(position), side) for side in range(2))
        leads = [a - b for a, b in zip(red, yellow, strict=True)]
        assert [term.amount for term in GAME.evaluation(position, 0)] == leads


@pytest.mark.parametrize("text", ["", " ", "-"])
def test_no_columns_played_is_the_empty_board(text):
    assert GAME.parse(text) == GAME.start()


def test_a_position_is_written_as_it_was_played():
    assert GAME.format(GAME.parse("4 4, 53")) == "4453" and GAME.format(GAME.start()) == "-"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("48", "Ply 2: “8”"), ("4444444", "Ply 7"), ("12121212", "Ply 8"), ("d4", "columns played")],
)
def test_an_impossible_position_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        GAME.parse(text)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["R", "."], "must rest"),
        (["RR"], "as many discs"),
        (["R", "Y"], "No order"),
        (["YYY....", "RRRR.Y."], "No order"),
    ],
)
def test_a_board_that_no_game_reaches_is_refused(rows, cause):
    with pytest.raises(InputError, match=cause):
        GAME.arrange(drawn(*rows), 0)


@pytest.mark.parametrize(("players", "games"), [(("medium", "easy"), 20), (("hard", "medium"), 2)])
def test_a_higher_level_beats_a_lower(players, games):
    assert play_match(GAME, players, games, seed=1).score(0) > 0.7
