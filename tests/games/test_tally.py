import pytest
from scipy.stats import binomtest

from explorer.games.tally import wilson


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (1, 1), (0, 20), (81, 263), (1100, 2000)])
def test_wilson_agrees_with_scipy(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson(wins, games) == pytest.approx(tuple(expected))


def test_no_games_say_nothing():
    assert wilson(0, 0) == (0, 1)
