"""The results of long matches, and how far they can be trusted."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import NormalDist

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.text import Text

Z = NormalDist().inv_cdf(0.975)
"""The half-width of a 95% interval, in standard errors."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a win rate. With no games it is all of 0 to 1."""
    if games == 0:
        return 0.0, 1.0
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    # Rounding must not put a clean sweep outside its own interval.
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach


@dataclass(frozen=True)
class Tally:
    """How two players fared against each other."""

    wins: tuple[int, int]
    draws: int = 0

    @property
    def decided(self) -> int:
        return sum(self.wins)

    @property
    def games(self) -> int:
        return self.decided + self.draws

    def rate(self, player: int) -> float | None:
        """A player's share of the decided games, if there were any."""
        return self.wins[player] / self.decided if self.decided else None

    def score(self, player: int) -> float:
        """A player's share of all the games, a draw counting a half."""
        return (self.wins[player] + self.draws / 2) / self.games

    def interval(self, player: int) -> tuple[float, float]:
        """The 95% confidence interval of `rate`."""
        return wilson(self.wins[player], self.decided)


def batches(games: int, size: int, progress: Progress) -> Iterator[range]:
    """Number the games of a match a few at a time, reporting progress in between."""
    if games < 1:
        raise InputError(Text("A match needs at least one game, not {games}.", games=games))
    for first in range(0, games, size):
        progress(first / games)
        yield range(first, min(first + size, games))
    progress(1.0)
