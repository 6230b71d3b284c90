"""The results of long matches."""

from collections.abc import Iterator
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.games.confidence import wilson
from explorer.progress import Progress
from explorer.text import Text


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

    def interval(self, player: int) -> tuple[float, float]:
        """The 95% confidence interval of that share."""
        return wilson(self.wins[player], self.decided)


def batches(games: int, size: int, progress: Progress) -> Iterator[range]:
    """Number the games of a match a few at a time, reporting progress in between."""
    if games < 1:
        raise InputError(Text("A match needs at least one game, not {games}.", games=games))
    for first in range(0, games, size):
        progress(first / games)
        yield range(first, min(first + size, games))
    progress(1.0)
