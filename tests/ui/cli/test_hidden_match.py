import json

import pytest

from explorer.errors import InputError
from ui.cli.match import match


@pytest.fixture
def report(capsys):
    def run(game, players, games=200, seed=0):
        match(game, ",".join(players), games, seed, as_json=True)
        out, err = capsys.readouterr()
        assert err == ""
        return {key: value for key, value in json.loads(out).items() if key != "seconds"}

    return run


def test_one_battleship_player_gets_mean_shots(report):
    result = report("battleship", ["hard"])
    low, high = result["mean_shots_interval"]
    assert 40 < low < result["mean_shots"] < high < 50
    assert result["games"] == sum(result["frequencies"]) == 200


@pytest.mark.parametrize("game", ["battleship", "dominoes"])
def test_two_players_get_wins_with_intervals(report, game):
    result = report(game, ["hard", "easy"])
    assert sum(result["wins"]) + result["draws"] == result["games"] == 200
    for rate, (low, high) in zip(result["win_rates"], result["intervals"], strict=True):
        assert low <= rate <= high


@pytest.mark.parametrize("seed", [-1, 10**30])
def test_any_seed_repeats_its_own_games(report, seed):
    first = report("battleship", ["easy"], seed=seed)
    assert first == report("battleship", ["easy"], seed=seed)
    assert first["frequencies"] != report("battleship", ["easy"], seed=seed + 1)["frequencies"]


def test_the_plain_report_names_each_player(capsys):
    match("dominoes", "hard,hard", 50, 0, as_json=False)
    match("battleship", "easy", 1, 0, as_json=False)
    out = capsys.readouterr().out
    assert all(words in out for words in ("Hard 1 won", "Hard 2 won", "Mean shots by Easy"))


@pytest.mark.parametrize(
    ("game", "players", "games", "cause"),
    [
        ("battleship", ["expert"], 1, "easy, medium, hard"),
        ("battleship", ["easy"] * 3, 1, "one level or two"),
        ("dominoes", ["hard"], 1, "two levels"),
        ("dominoes", ["hard", "easy"], -5, "at least one game"),
    ],
)
def test_bad_input_names_its_cause(game, players, games, cause):
    with pytest.raises(InputError, match=cause):
        match(game, ",".join(players), games, 0, as_json=True)
