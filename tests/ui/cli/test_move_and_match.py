"""`move` and `match`."""

import json

import pytest

from explorer.games.tally import wilson
from ui.cli.main import main


def facts(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_move_solves_tic_tac_toe(capsys):
    found = facts(capsys, "move", "tictactoe", "--algorithm", "minimax", "--depth", "9")
    assert (found["nodes"], found["leaves"], found["value"]) == (549_946, 255_168, 0)
    assert found["move"] == found["line"][0] and found["depth"] == 9 and found["seconds"] > 0


def test_move_in_a_tree(capsys):
    found = facts(capsys, "move", "tree:[[3,5],[2,9]]")
    assert (found["move"], found["value"], found["leaves"]) == ("1", 3, 3)


def test_alternatives_never_give_a_bound_as_a_value(capsys):
    _, other = facts(capsys, "move", "tree:[[3,5],[2,1]]")["alternatives"]
    assert (other["move"], other["value"], other["at_most"]) == ("2", None, 2)
    _, other = facts(capsys, "move", "tree:[[3,5],[2,1]]", "--exact")["alternatives"]
    assert other == {"move": "2", "value": 1, "verdict": "1", "line": ["2", "2"]}
    assert main(["move", "tree:[[3,5],[7,9]]", "--root", "min"]) == 0
    assert capsys.readouterr().out.endswith("best first:\n  1    5  2\n  2  ≥ 7  1\n")


def test_a_reversi_ending_is_given_in_discs(capsys):
    assert facts(capsys, "move", "reversi", "--position", "XO" + "-" * 62 + " X")["value"] == 64


def test_a_finished_game_has_no_move(capsys):
    assert main(["move", "tictactoe", "--position", "XXXOO----"]) == 0
    assert "Three in a row" in capsys.readouterr().out


def test_a_seed_repeats_its_match(capsys):
    arguments = "match", "tictactoe", "--players", "hard,easy", "--games", "30", "--seed", "4"
    first, second = facts(capsys, *arguments), facts(capsys, *arguments)
    assert first["wins"] == second["wins"] and first["wins"][1] == 0
    assert sum(first["wins"]) + first["draws"] == first["games"] == 30
    assert main(list(arguments)) == 0 and "95% interval" in capsys.readouterr().out


def test_match_hands_over_the_hidden_games(capsys):
    assert (
        facts(capsys, "match", "battleship", "--players", "easy", "--games", "9")["mean_shots"] > 80
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("move go", "tictactoe"),
        ("move dominoes", "hidden information"),
        ("move chess --position junk", "not a FEN"),
        ("move chess --depth 0", "depth"),
        ("move chess --depth 2 --seconds 1", "not both"),
        ("move reversi --weight corners", "TERM=N"),
        ("move tree:[[1],2] --depth 1", "Only leaves"),
        ("match chess --players hard,best", "best"),
        ("match chess --games 0", "at least one"),
    ],
)
def test_bad_input(capsys, line, cause):
    assert main(line.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("game", "games"), [("tictactoe", 30), ("dominoes", 600)])
def test_a_win_rate_is_of_the_decided_games(capsys, game, games):
    result = facts(capsys, "match", game, "--players", "medium,easy", "--games", str(games))
    wins, draws = result["wins"], result["draws"]
    assert draws and result["win_rates"] == [each / sum(wins) for each in wins]
    assert result["intervals"] == [list(wilson(each, sum(wins))) for each in wins]
    assert result["scores"] == [(each + draws / 2) / games for each in wins]


def test_a_match_of_draws_has_no_win_rate(capsys):
    result = facts(capsys, "match", "tictactoe", "--players", "hard", "--games", "2")
    assert (result["win_rates"], result["scores"]) == ([None, None], [0.5, 0.5])
