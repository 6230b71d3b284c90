"""PGN, KIF and PDN."""

import io
import random
import re

import chess.pgn
import pytest

from explorer.errors import InputError
from explorer.formats.games.recorded import SUFFIXES, write_game
from explorer.formats.parsing.reading import Ambiguous, Questions
from explorer.formats.sources import open_source
from explorer.games.catalogue import find_game
from explorer.games.play import Play

PGN = '[Event "A"]\n[White "Ann"]\n\n'
PGN += '1. e4 {a (note)} e5 (1... c5 2. Nf3)\n2. Nf3! $1 1-0\n\n[Event "B"]\n\n1. d4 *\n'
PDN = '[Event "A"]\n[Black "Ann"]\n'
PDN += '1. 11-15 {a (note} 22-18! (1... 23-19)\n2. 15x22 1-0\n\n[Event "B"]\n1. 9-13\n'
KIF = """手合割：平手
先手：羽生善治
手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:01/00:00:01)
*角道を開ける
   2 ３四歩(33)   ( 0:01/00:00:01)+
&しおり
   3 ２二角成(88)
   4 同　銀(31)
   5 ４五角打
   6 投了
まで5手で先手の勝ち

変化：2手
   2 ８四歩(83)
"""
DIAGRAM = "後手の持駒：飛二　歩十七\n  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n"
DIAGRAM += "| ・ ・ ・ ・v玉 ・ ・ ・v杏|一\n| ・ ・ ・ ・ ・ ・ ・ ・ と|二\n"
DIAGRAM += "".join(f"|{' ・' * 9}|{rank}\n" for rank in "三四五六七八九")
DIAGRAM += "+---------------------------+\n先手の持駒：金\n後手番\n1 １二成香(11)\n手数：1\n"


def studies(path):
    """Every game of a file, each opened as a user would open it."""
    numbers = ["1"]
    try:
        open_source(path, questions=Questions.DOUBTFUL)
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
    [
        ("a.PGN", PGN, ["e4 e5 Nf3", "d4"]),
        ("a.pdn", PDN, ["11-15 22-18 15x22", "9-13"]),
        ("a.kif", KIF, ["7g7f 3c3d 8h2b+ 3a2b B*4e"]),
    ],
    ids=["pgn", "pdn", "kif"],
)
def test_files_as_people_save_them(tmp_path, name, text, moves, ending, encoding):
    games = load(tmp_path, name, text.replace("\n", ending), encoding)
    assert [" ".join(game.play.save().moves) for game in games] == moves
    assert games[0].names[0] in ("Ann", "羽生善治")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.pgn", PGN.replace("Nf3!", "Nf4"), "a.pgn: Game 1: Line 5: Ply 3.*Nf4"),
        ("a.pgn", PGN.replace("Nf3!", "Sf3"), "“Sf3” is not a move"),
        ("a.pgn", '[Variant "Atomic"]\n\n1. e4', "variant"),
        ("a.pgn", '[FEN "junk"]\n\n1. e4', "fen"),
        ("a.pdn", PDN.replace("15x22", "9-13"), "a.pdn: Game 1: Line 4: Ply 3.*9-13"),
        ("a.pdn", PDN.replace("15x22", "l5x22"), "Line 4: “l5x22”"),
        ("a.pdn", '[GameType "20"]\n1. 32-28', "American"),
        ("a.kif", "手合割：平手\n1 ７五歩(77)\n", "a.kif"),
        ("a.pgn", PGN.replace("e5 (", "e5 oops ("), "Line 4: “oops”"),
        ("a.pgn", PGN.replace("c5", "c9"), "Line 4: “c9”"),
        ("a.pgn", PGN.replace("}", ""), "Game 1: Line 4: This “{” is never closed"),
        ("a.pgn", PGN.replace("Nf3)", "Nf3"), "Game 1: Line 4: This “.” is never closed"),
        ("a.pgn", PGN.replace("(1...", "1..."), "Line 4"),
        ("a.pgn", PGN.replace('"Ann"]', '"Ann'), "Line 2"),
        ("a.pgn", PGN.replace("1-0", "1-0\nresigns"), "Game 1: Line 6: “resigns”"),
        ("a.pgn", "1. e4 e5\n3. Nf3 Nc6", "Line 2: Move number 3"),
        ("a.pgn", "1. e4 -- 2. d4", "Line 1: Ply 2"),
        ("a.pdn", "My games\n" + PDN, "Line 1: “My”"),
        ("a.pdn", PDN.replace("23-19)", "23-19"), "Line 3: This “.” is never closed"),
        ("a.kif", KIF.replace("３四歩", "３四ふ"), "Line 6: “2 ３四ふ"),
        ("a.kif", KIF.replace("３四歩", "３四金"), "Line 6: “３四金"),
        ("a.kif", KIF.replace("角打", "角打 x"), "Line 10"),
        ("a.kif", KIF.replace("角打", "飛打"), "Line 10: Ply 5"),
        ("a.kif", KIF.replace("   4 同", "   6 同"), "Line 9: Move number 6"),
        ("a.kif", KIF.replace("投了", "投了\n7 ８四歩(83)"), "Line 12: .*after the end"),
        ("a.kif", KIF + KIF, "Line 16: Another game"),
        ("a.kif", KIF.replace("平手", "左七枚落ち"), "Line 1: The handicap"),
        ("a.kif", DIAGRAM.replace("v玉", "vX"), "Line 4: This is not row 1"),
        ("a.kif", DIAGRAM.replace("：金", "：金 x"), "Line 14"),
        ("a.kif", re.sub(".*九\n", "", DIAGRAM), "nine rows"),
        *((name, "Hello.", name) for name in ("a.pgn", "a.pdn", "a.kif", "a.txt")),
    ],
    ids=lambda value: value if value.startswith("a.") and len(value) == 5 else "",
)
def test_a_bad_record_names_the_file_and_the_cause(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, name, text)


def test_figurines_are_pieces(tmp_path):
    assert load(tmp_path, "a.pgn", PGN.replace("N", "♘"))[0].play.moves[2].name == "Nf3"


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("player", ["João", "Polgár", "Réti", "Müller", "Ståhlberg", "Þór"])
@pytest.mark.parametrize(("name", "text"), [("a.pgn", PGN), ("a.pdn", PDN)], ids=["pgn", "pdn"])
def test_a_name_is_in_latin_1_or_unicode(tmp_path, name, text, player, encoding):
    assert load(tmp_path, name, text.replace("Ann", player), encoding)[0].names[0] == player


@pytest.mark.parametrize("encoding", ["cp932", "euc-jp"])
def test_kif_in_the_japanese_encodings(tmp_path, encoding):
    assert load(tmp_path, "a.kif", KIF, encoding)[0].names[0] == "羽生善治"


def test_another_encoding_can_be_given_and_the_reading_names_the_game(tmp_path):
    (path := tmp_path / "a.pgn").write_text(PGN.replace("Ann", "Таль"), "cp1251")
    document = open_source(path, encoding="cp1251")
    assert document.scenes[0].subject.names[0] == "Таль"
    assert "game 1 of 2, without its comments" in str(document.reading.summary)
    assert str(open_source(path, game=2).reading.summary).endswith("game 2 of 2")


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("1. e4 e5 1-0\n\n1. d4 d5 0-1", ["e4 e5", "d4 d5"]),
        ("1. e4 e5\n\n1. d4 d5", ["e4 e5", "d4 d5"]),
        ("e4 * d4 ½–½", ["e4", "d4"]),
        ("1.e4 1...e5 2.Nf3N +/- ; 2. f4\n%x\n2… Nc6!? =", ["e4 e5 Nf3 Nc6"]),
        ("1 e2-e4 a6 2 e5 d5 3 e:d6 e.p. (3. d4 -- (3... Z0))", ["e4 a6 e5 d5 exd6"]),
        ('[fen "4k3/P7/8/8/8/8/8/4K3 w - - 0 40"] 40. a8Q+', ["a8=Q+"]),
        *(
            (f'[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq"] {o}-{o} {o}-{o}-{o} 0-1', ["O-O O-O-O"])
            for o in "Oo0"
        ),
    ],
)
def test_pgn_as_people_type_it(tmp_path, text, games):
    assert [" ".join(game.play.save().moves) for game in load(tmp_path, "a.pgn", text)] == games


def test_an_unclosed_comment_spoils_no_other_game(tmp_path):
    (path := tmp_path / "a.pgn").write_text(PGN.replace("}", "").replace("d4", "d4 {good}"))
    assert open_source(path, game=2).scenes[0].subject.play.save().moves == ("d4",)


@pytest.mark.parametrize(("name", "text"), [("a.pgn", PGN), ("a.pdn", PDN)], ids=["pgn", "pdn"])
def test_a_stray_word_is_refused_anywhere_but_in_a_comment_or_a_tag(tmp_path, name, text):
    text = re.sub(r"\{.*\}", "", text)
    gaps = [gap.start() for gap in re.finditer(r'\s(?!")', text)]
    assert len(gaps) > 10
    for gap in gaps:
        line = text[:gap].count("\n") + 1
        with pytest.raises(InputError, match=f"Line {line}: “zz”"):
            load(tmp_path, name, f"{text[:gap]} zz{text[gap:]}")


def test_python_chess_reads_our_pgn():
    start = "r3k3/8/8/8/8/8/8/4K2R b Kq - 3 40"
    text = write_game(Play.restore("chess", start, ["O-O-O", "O-O"]), ('A "B" \\', "C"))
    assert r'[White "A \"B\" \\"]' in text and "40... O-O-O 41. O-O *" in text
    game = chess.pgn.read_game(io.StringIO(text))
    assert not game.errors and game.end().board().fen() == "2kr4/8/8/8/8/8/8/5RK1 b - - 5 41"


@pytest.mark.parametrize(
    ("text", "start", "move"),
    [
        (DIAGRAM, "4k3+l/8+P/9/9/9/9/9/9/9 w G2r17p 1", "1a1b"),
        (
            "手合割：角落ち\n1 △34歩(33)",
            "lnsgkgsnl/1r7/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1",
            "3c3d",
        ),
    ],
    ids=["diagram", "handicap"],
)
def test_a_kif_record_starts_where_it_says(tmp_path, text, start, move):
    assert load(tmp_path, "a.kif", text)[0].play.save() == ("shogi", start, (move,))


@pytest.mark.parametrize(
    ("start", "moves", "word", "result"),
    [
        (
            "startpos",
            "7g7f 3c3d 8h2b+ 5a5b 2b3a 5c5d 3a4a" + " 5b5c 4a3a 5c5b 3a4a" * 3,
            "反則勝ち",
            "WHITE_WIN_BY_ILLEGAL_MOVE",
        ),
        (
            "4k4/9/5R3/9/9/9/9/9/K8 b - 1",
            "4c5c 5a4a 5c4c 4a5a " * 3,
            "反則負け",
            "WHITE_WIN_BY_ILLEGAL_MOVE",
        ),
        ("startpos", "5i5h 5a5b 5h5i 5b5a " * 3, "千日手", "DRAW_BY_REPETITION"),
        ("4k4/9/9/9/9/9/9/9/4K4 w - 500", "5a5b", "持将棋", "DRAW_BY_IMPASSE"),
        ("4k4/9/4P4/9/9/9/9/9/9 b G 1", "G*5b", "投了", "BLACK_WIN"),
    ],
    ids=["checker moved last", "checker to move", "repetition", "500 moves", "mate"],
)
def test_kif_tells_how_the_game_ended(tmp_path, start, moves, word, result):
    play = Play.restore("shogi", start, moves.split())
    from rsshogi.record import Record

    text = write_game(play)
    assert word in text.splitlines()[-2] and Record.from_kif_str(text).result.name == result
    assert load(tmp_path, "a.kif", text)[0].play.moves == play.moves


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
