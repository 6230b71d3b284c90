"""PGN, KIF and PDN."""

import random

import pytest

from explorer.errors import InputError
from explorer.formats.game_records import SUFFIXES, write_game
from explorer.formats.reading import Ambiguous, Curiosity
from explorer.formats.sources import open_source
from explorer.games.catalogue import find_game
from explorer.games.play import Play

PGN = '[Event "A"]\n[White "Ann"]\n\n'
PGN += '1. e4 {a (note)} e5 (1... c5 2. Nf3)\n2. Nf3! $1 1-0\n\n[Event "B"]\n\n1. d4 *\n'
PDN = '[Event "A"]\n[Black "Ann"]\n'
PDN += '1. 11-15 {a (note} 22-18! (1... 23-19)\n2. 15x22 1-0\n\n[Event "B"]\n1. 9-13\n'


def studies(path):
    """Every game of a file, each opened as a user would open it."""
    numbers = ["1"]
    try:
        open_source(path, curiosity=Curiosity.DOUBTFUL)
    except Ambiguous as question:
        numbers = question.choices
    return [open_source(path, game=number).scenes[0].subject for number in numbers]


def load(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return studies(tmp_path / name)


@pytest.mark.parametrize("name", SUFFIXES)
@pytest.mark.parametrize(("skip", "plies"), [(0, 0), (0, 40), (7, 40), (0, 900)])
def test_a_written_game_reads_back(tmp_path, name, skip, plies):
    game, dice = find_game(name), random.Random(1)
    play = Play.begin(game)
    for ply in range(plies):
        play = Play.begin(game, play.position) if ply == skip else play
        if moves := game.moves(play.position):
            play = play.after(dice.choice(moves))
    players = 'Ann "the Rook" \\', "羽生善治"
    (found,) = load(tmp_path, f"a{SUFFIXES[name]}", write_game(play, players))
    assert found.play.moves == play.moves and found.names == players
    assert game.pieces(found.play.position) == game.pieces(play.position)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\n", " \n  "])
@pytest.mark.parametrize(
    ("name", "text", "moves"),
    [("a.PGN", PGN, ["e4 e5 Nf3", "d4"]), ("a.pdn", PDN, ["11-15 22-18 15x22", "9-13"])],
    ids=["pgn", "pdn"],
)
def test_files_as_people_save_them(tmp_path, name, text, moves, ending, encoding):
    games = load(tmp_path, name, text.replace("\n", ending), encoding)
    assert [" ".join(game.play.save().moves) for game in games] == moves
    assert games[0].names[0] == "Ann"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.pgn", PGN.replace("Nf3!", "Nf4"), "a.pgn: Game 1: Ply 3.*Nf4"),
        ("a.pgn", PGN.replace("Nf3!", "Sf3"), "“Sf3” is not a move"),
        ("a.pgn", '[Variant "Atomic"]\n\n1. e4', "variant"),
        ("a.pgn", '[FEN "junk"]\n\n1. e4', "fen"),
        ("a.pdn", PDN.replace("15x22", "9-13"), "a.pdn: Game 1: Ply 3.*9-13"),
        ("a.pdn", PDN.replace("15x22", "l5x22"), "Ply 3.*l5x22"),
        ("a.pdn", '[GameType "20"]\n1. 32-28', "American"),
        ("a.kif", "手合割：平手\n1 ７五歩(77)\n", "a.kif"),
        *((name, "Hello.", name) for name in ("a.pgn", "a.pdn", "a.kif", "a.txt")),
    ],
    ids=range(12),
)
def test_a_bad_record_names_the_file_and_the_cause(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, name, text)


def test_figurines_are_pieces(tmp_path):
    assert load(tmp_path, "a.pgn", PGN.replace("N", "♘"))[0].play.moves[2].name == "Nf3"


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("name", "games", "plies"),
    [
        ("kasparov-deep-blue-1997.pgn", 6, 89),
        ("utf8-bom.pgn", 2, 0),
        ("habu-fujii-2006.kif", 1, 181),
        ("OCA_2.0.pdn", 43, 44),
        ("beginner.pdn", 58, 0),
    ],
)
def test_published_records(corpus, name, games, plies):
    plays = [game.play for game in studies(corpus / "games" / name)]
    assert (len(plays), len(plays[0].moves)) == (games, plies)
