"""How well the computer plays."""

from collections.abc import Sequence
from enum import StrEnum

from explorer.errors import InputError
from explorer.text import Text

# A level's rank, which is how compiled code knows it.
EASY, MEDIUM, HARD, EXPERT = range(4)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        return list(Level).index(self)

    @property
    def label(self) -> Text:
        return (Text("Easy"), Text("Medium"), Text("Hard"), Text("Expert"))[self.rank]


Player = Level | None
"""Who sits in a seat: a level of the computer, or None for a person."""


def level_among(levels: Sequence[Level], name: str) -> Level:
    if name not in levels:
        raise InputError(
            Text(
                "This game has no level “{name}”. Its levels are {levels}.",
                name=name,
                levels=", ".join(levels),
            )
        )
    return Level(name)


def seat_name(players: Sequence[Player], seat: int) -> Text:
    """What to call a seat. Two seats at one level are told apart by number."""
    player = players[seat]
    if player is None:
        return Text("You")
    if players.count(player) > 1:
        return Text("{level} {number}", level=player.label, number=seat + 1)
    return player.label
