"""Rounds of dominoes between the same two players, with a running score."""

from dataclasses import dataclass
from typing import ClassVar

from explorer.errors import InputError
from explorer.games.hidden.dominoes.game import Round
from explorer.games.hidden.levels import Player
from explorer.text import Text


@dataclass(frozen=True)
class Series:
    """The last round is the one on the table. The computer may still have moves to make in it."""

    domain: ClassVar[str] = "dominoes"
    rounds: tuple[Round, ...]

    def __post_init__(self) -> None:
        if not self.rounds:
            raise InputError(Text("A game of dominoes needs at least one round."))
        if not all(game.over for game in self.rounds[:-1]):
            raise InputError(Text("Every round but the last must be over."))
        if any(game.players != self.current.players for game in self.rounds):
            raise InputError(Text("Every round must be between the same players."))

    @staticmethod
    def begin(players: tuple[Player, Player], seed: int | None = None) -> "Series":
        return Series((Round.deal(players, seed),))

    @property
    def current(self) -> Round:
        return self.rounds[-1]

    def with_current(self, game: Round) -> "Series":
        return Series((*self.rounds[:-1], game))

    def dealt_again(self, seed: int | None = None) -> "Series":
        return Series((*self.rounds, Round.deal(self.current.players, seed)))

    def play_on(self) -> "Series":
        return self.with_current(self.current.play_on())
