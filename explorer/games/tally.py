"""The results of long matches, and how far they can be trusted."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist

from explorer.errors import InputError
from explorer.progress import Progress
from explorer.text import Text

Report = tuple[dict[str, object], list[Text]]
"""What is said of a match: the facts for a script, and the lines for a person."""

Z = NormalDist().inv_cdf(0.975)
"""The half-width of a 95% interval, in standard errors."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval for a win rate. With no games it is all of 0 to 1."""
    if games == 0:
        return 0.0, 1.0
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    # Rounding must not put a rate of 0 or 1 outside its own interval.
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach


@dataclass(frozen=True)
class Tally:
    """The wins of two players against each other, and the draws."""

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

    def report(self, names: Sequence[Text | str]) -> Report:
        seats = 0, 1
        facts: dict[str, object] = {
            "wins": self.wins,
            "draws": self.draws,
            "scores": [self.score(seat) for seat in seats],
            "win_rates": [self.rate(seat) for seat in seats],
            "intervals": [self.interval(seat) for seat in seats],
        }
        lines = [Text("Games: {games}. Drawn: {draws}.", games=self.games, draws=self.draws)]
        for seat in seats:
            if (rate := self.rate(seat)) is not None:
                low, high = self.interval(seat)
                lines.append(
                    Text(
                        "{player} won {wins}: {rate} of those decided "
                        "(95% interval {low} to {high}). Score: {score}.",
                        player=names[seat],
                        wins=self.wins[seat],
                        rate=f"{rate:.1%}",
                        low=f"{low:.1%}",
                        high=f"{high:.1%}",
                        score=f"{self.score(seat):.1%}",
                    )
                )
        return facts, lines


def tally_games(
    play: Callable[[range], Iterable[int | None]], games: int, size: int, progress: Progress
) -> Tally:
    """Run a match, `size` games at a time. `play` gives each game's winner: 0, 1 or a draw."""
    wins: Counter[int | None] = Counter()
    for batch in batches(games, size, progress):
        wins.update(play(batch))
    return Tally((wins[0], wins[1]), games - wins[0] - wins[1])


def batches(games: int, size: int, progress: Progress) -> Iterator[range]:
    """Number the games of a match a few at a time, reporting progress in between."""
    if games < 1:
        raise InputError(Text("A match needs at least one game, not {games}.", games=games))
    for first in range(0, games, size):
        progress(first / games)
        yield range(first, min(first + size, games))
    progress(1.0)
