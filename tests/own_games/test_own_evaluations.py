import json

import pytest

from explorer.errors import InputError
from explorer.folders import RESOURCES
from explorer.games.catalogue import GAMES, find_game, missing_package
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.own_games.code import GameCode
from explorer.own_games.position import LARGEST, MoverView
from ui.cli.main import main

EXAMPLE = RESOURCES / "python" / "evaluation.py"


def lopsided(position):
    mine, theirs = position.mine, position.theirs
    return sum(x * y + len(mine[x, y]) for x, y in mine) - sum(x + 2.5 * y for x, y in theirs)


@pytest.mark.parametrize("name", [name for name in GAMES if not missing_package(name)])
def test_the_value_is_the_movers_in_every_game(name):
    game, texts = find_game(name), set()

    def evaluate(position):
        texts.add(position.text)
        return lopsided(position)

    def negamax(position, depth):
        if not depth:
            expected.add(game.format(position))
            return lopsided(MoverView(game, position))
        return max(-negamax(game.play(position, m), depth - 1) for m in game.moves(position))

    start, expected = game.play(game.start(), game.moves(game.start())[0]), set()
    for depth in (1,) if name in ("chess", "shogi") else (1, 2):
        settings = Settings("minimax", depth, own_evaluation=GameCode("mine", evaluate))
        assert search(game, start, settings).value == negamax(start, depth)
    assert texts == expected


def test_what_a_position_offers():
    game = find_game("tictactoe")
    view = MoverView(game, game.parse("XO- -X- --- O"))
    assert (view.mover, view.mine, set(view.theirs)) == (1, {(1, 0): "mark"}, {(0, 0), (1, 1)})
    assert view.grid == [[-1, 1, 0], [0, -1, 0], [0, 0, 0]]
    assert len(view.lines(3)) == 8 and [-1, -1, 0] in view.lines(3)
    assert view.moves[0] == "c1" and view.my_hand == view.their_hand == {}
    game = find_game("connect4")
    assert len(MoverView(game, game.start()).lines(4)) == 69


def test_infinity_is_not_taken_for_a_win():
    game, code = find_game("tictactoe"), GameCode("mine", lambda position: float("inf"))
    assert search(game, game.start(), Settings(depth=2, own_evaluation=code)).value == LARGEST


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def evaluate(p):\n    return p.board", "line 2, at the state .* O: AttributeError"),
        ("def evaluate(p):\n    pass", "line 2.*gave None, but must give a number"),
        ("def evaluate(p):\n    return float('nan')", "gave nan"),
        ("def evaluate(p, player): ...", r"must be a function evaluate\(position\)"),
        ("DEPTH = 0\ndef evaluate(p): ...", "DEPTH is 0"),
        ("x = 1", "does not define evaluate"),
    ],
)
def test_faults_are_explained(tmp_path, source, message):
    game = find_game("tictactoe")
    with pytest.raises(InputError, match=message):
        code = GameCode.load(tmp_path / "mine.py", source.encode())
        search(game, game.start(), Settings(depth=1, own_evaluation=code))


def test_an_evaluation_beats_its_opposite_in_a_match(tmp_path, capsys):
    good, bad = tmp_path / "Good.py", tmp_path / "bad.py"
    good.write_text(source := EXAMPLE.read_text().replace("DEPTH = 4", "DEPTH = 1"))
    bad.write_text(source.replace("return value", "return -value"))
    assert main(["match", "connect4", "--players", f"{good},{bad}", "--games", "4", "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["players"], facts["wins"]) == (["Good.py", "bad.py"], [4, 0])
    assert main(["move", "tictactoe", "--evaluate", str(good), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["move"], facts["value"], facts["depth"]) == ("b2", 4, 1)
