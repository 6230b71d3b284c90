"""The records of Battleship games. Step n is the game after n shots."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import ClassVar

from explorer.errors import InputError
from explorer.games.hidden import check_step
from explorer.games.hidden.battleship import words
from explorer.games.hidden.battleship.players import (
    LEVELS,
    SeaView,
    ShotReasoning,
    check_squares,
    choose,
)
from explorer.games.hidden.battleship.rules import Fleet, ShipPlacement, Square
from explorer.games.hidden.chance import fresh_seed
from explorer.games.hidden.levels import Level, Player, level_among, seat_name
from explorer.text import Text, joined

_reasoning = lru_cache(8)(ShotReasoning)
"""The board, the sentence and the panels each ask about the step on show."""


@dataclass(frozen=True)
class Hunt:
    """One player's shots at one fleet. The seed breaks the computer's ties."""

    fleet: Fleet
    player: Player
    seed: int = field(default_factory=fresh_seed)
    shots: tuple[Square, ...] = ()

    def __post_init__(self) -> None:
        if self.player is not None:
            level_among(LEVELS, self.player)
        check_squares(self.fleet.sea, self.shots)
        if self._sunk_by(self.shots[:-1]):
            raise InputError(Text("The game is over."))

    @property
    def steps(self) -> int:
        return len(self.shots)

    @property
    def over(self) -> bool:
        return self._sunk_by(self.shots)

    def shoot(self, square: Square) -> "Hunt":
        """Add a person's shot."""
        if self.player is not None:
            raise InputError(Text("It is the computer's turn."))
        return replace(self, shots=(*self.shots, square))

    def advance(self) -> "Hunt":
        """Add the computer's shot."""
        if self.player is None:
            raise InputError(Text("It is your turn."))
        square = choose(self.view(self.steps), self.player, self.seed)
        return replace(self, shots=(*self.shots, square))

    def play_on(self) -> "Hunt":
        """Let the computer shoot until the fleet is sunk."""
        hunt = self
        while hunt.player is not None and not hunt.over:
            hunt = hunt.advance()
        return hunt

    def until(self, step: int) -> "Hunt":
        """Take back the shots after a step."""
        check_step(step, self.steps)
        return replace(self, shots=self.shots[:step])

    def view(self, step: int) -> SeaView:
        check_step(step, self.steps)
        return SeaView(self.fleet.sea, self.fleet.answers(self.shots[:step]))

    def reasoning(self, step: int) -> ShotReasoning:
        """The counts for the shot that follows a step. A person is shown the hard level's."""
        return _reasoning(self.view(step), self.player or Level.HARD, self.seed)

    def ships_shown(self, face_up: bool = False) -> tuple[ShipPlacement, ...]:
        """The ships that may be drawn: none while a person is still hunting them."""
        return self.fleet.placements if face_up or self.player or self.over else ()

    def sentence(self, step: int, name: Text | None = None) -> Text:
        """The shot that led to a step, and the reason for it. `name` replaces the level's."""
        view = self.view(step)
        if step == 0:
            return Text("The fleet is hidden, and no shot has been fired.")
        shot = view.shots[-1]
        result = words.result((name or self.player.label) if self.player else None, shot)
        if not view.afloat:
            return joined([result, Text("The whole fleet is sunk, on shot {n}.", n=step)])
        if self.player is None:
            return result
        reason = words.reason(self.reasoning(step - 1), shot.square)
        return joined([result, reason]) if reason else result

    def short_sentence(self, step: int) -> Text:
        """The computer's shot that led to a step after the first, with no reason."""
        name = seat_name([self.player], 0)
        if step == self.steps and self.over:
            return Text("{player} sank the fleet on shot {n}.", player=name, n=step)
        return words.result(name, self.view(step).shots[-1])

    def _sunk_by(self, shots: tuple[Square, ...]) -> bool:
        return set(shots).issuperset(s for ship in self.fleet.placements for s in ship.squares)


def compare(fleet: Fleet, seed: int = 0) -> tuple[Hunt, ...]:
    """A finished hunt of one fleet by each level."""
    return tuple(Hunt(fleet, level, seed).play_on() for level in LEVELS)


@dataclass(frozen=True)
class Battle:
    """Two hunts, a shot each in turn. Seat 0 starts, and `hunts[seat]` is that seat's shooting."""

    hunts: tuple[Hunt, Hunt]

    def __post_init__(self) -> None:
        first, second = self.hunts
        if first.player is None and second.player is None:
            raise InputError(Text("The computer must take at least one seat."))
        if first.steps - second.steps not in (0, 1):
            raise InputError(Text("The players have not shot in turn."))
        if self.hunts[self.steps % 2].over:
            raise InputError(Text("The game is over."))

    @property
    def players(self) -> tuple[Player, Player]:
        return self.hunts[0].player, self.hunts[1].player

    @property
    def steps(self) -> int:
        return sum(hunt.steps for hunt in self.hunts)

    @property
    def winner(self) -> int | None:
        return next((seat for seat, hunt in enumerate(self.hunts) if hunt.over), None)

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def turn(self) -> int | None:
        """The seat to shoot next, or None when the game is over."""
        return None if self.over else self.steps % 2

    def shoot(self, square: Square) -> "Battle":
        """Add a person's shot."""
        return self._with(self._next().shoot(square))

    def advance(self) -> "Battle":
        """Add the computer's shot."""
        return self._with(self._next().advance())

    def play_on(self) -> "Battle":
        """Let the computer shoot until it is a person's turn or the game is over."""
        battle = self
        while battle.turn is not None and battle.players[battle.turn]:
            battle = battle.advance()
        return battle

    def until(self, step: int) -> "Battle":
        """Take back the shots after a step."""
        first, second = (self.hunts[seat].until(self.fired(step, seat)) for seat in (0, 1))
        return Battle((first, second))

    def fired(self, step: int, seat: int) -> int:
        """How many shots a seat has fired by a step, which is the step of its own hunt."""
        check_step(step, self.steps)
        return (step + 1 - seat) // 2

    def view(self, step: int, seat: int) -> SeaView:
        return self.hunts[seat].view(self.fired(step, seat))

    def reasoning(self, step: int, seat: int) -> ShotReasoning:
        return self.hunts[seat].reasoning(self.fired(step, seat))

    def ships_shown(self, seat: int, face_up: bool = False) -> tuple[ShipPlacement, ...]:
        """The ships that may be drawn on the board that a seat shoots at."""
        return self.hunts[seat].ships_shown(face_up or self.over)

    def sentence(self, step: int) -> Text:
        if step == 0:
            return Text("Both fleets are hidden, and no shot has been fired.")
        seat = (step - 1) % 2
        name = seat_name(self.players, seat)
        sentence = self.hunts[seat].sentence(self.fired(step, seat), name)
        if step < self.steps or not self.over:
            return sentence
        won = Text("{player} wins.", player=name) if self.players[seat] else Text("You win.")
        return joined([sentence, won])

    def _next(self) -> Hunt:
        if self.turn is None:
            raise InputError(Text("The game is over."))
        return self.hunts[self.turn]

    def _with(self, hunt: Hunt) -> "Battle":
        return Battle((self.hunts[0], hunt) if self.turn else (hunt, self.hunts[1]))


@dataclass(frozen=True)
class Setup:
    """What a document keeps. The computer's shots follow from it and the seed.

    A level hunts `fleet`. Given an `enemy` fleet, a person fires `shots` at that in turn.
    """

    domain: ClassVar[str] = "battleship"
    fleet: Fleet
    level: Level = Level.HARD
    seed: int = 0
    enemy: Fleet | None = None
    shots: tuple[Square, ...] = ()

    def __post_init__(self) -> None:
        level_among(LEVELS, self.level)
        check_squares(self.fleet.sea, self.shots)

    def restarted(self, playing: bool) -> "Setup":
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
