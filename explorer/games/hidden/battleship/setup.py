"""What a person decides in Battleship. The computer's shots follow from it and the seed."""

from dataclasses import dataclass, replace
from typing import ClassVar

from explorer.games.hidden.battleship.game import Battle, Hunt
from explorer.games.hidden.battleship.players import LEVELS, check_squares
from explorer.games.hidden.battleship.rules import Fleet, Square
from explorer.games.hidden.chance import fresh_seed
from explorer.games.hidden.levels import Level, level_among


@dataclass(frozen=True)
class Setup:
    """A level hunts `fleet`. Given an `enemy` fleet, a person fires `shots` at that in turn."""

    domain: ClassVar[str] = "battleship"
    fleet: Fleet
    level: Level = Level.HARD
    seed: int = 0
    enemy: Fleet | None = None
    shots: tuple[Square, ...] = ()

    def __post_init__(self) -> None:
        level_among(LEVELS, self.level)
        check_squares(self.fleet.sea, list(self.shots))

    def afresh(self, playing: bool) -> "Setup":
        """A new game with the same fleet and level, to play or to watch."""
        enemy = Fleet.random(sea=self.fleet.sea) if playing else None
        return replace(self, seed=fresh_seed(), enemy=enemy, shots=())

    def unplayed(self) -> Hunt | Battle:
        hunt = Hunt(self.fleet, self.level, self.seed)
        return Battle((Hunt(self.enemy, None, 0), hunt)) if self.enemy else hunt

    def played(self) -> Hunt | Battle:
        """The record, up to the end of the game or the person's next shot."""
        record = self.unplayed()
        for square in self.shots:
            record = record.shoot(square).play_on()
        return record.play_on()
