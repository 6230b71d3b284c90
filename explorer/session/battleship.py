"""The session of Battleship: a hunt to watch, a battle to play, or three hunts compared."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from explorer.games.hidden import battleship
from explorer.games.hidden.battleship import (
    Battle,
    Fleet,
    Hunt,
    SeaView,
    Setup,
    ShipPlacement,
    ShotReasoning,
    Square,
)
from explorer.games.hidden.levels import Level
from explorer.scene import END, Scene, whole_number
from explorer.session.hidden_games import GETTING_READY, HiddenSession
from explorer.task import Task
from explorer.text import Text, joined


class SeaSquare(NamedTuple):
    """A square of one of the seas on show."""

    sea: int
    square: Square


@dataclass(frozen=True)
class VisibleSea:
    """All that may be drawn of one sea at a step. A secret fleet never gets this far."""

    title: Text
    view: SeaView
    reasoning: ShotReasoning | None
    ships: tuple[ShipPlacement, ...]
    target: bool
    """Whether a person shoots at it."""

    @property
    def tally(self) -> Text:
        shots = self.view.shots
        if not self.view.afloat:
            return Text("all sunk on shot {n}", n=len(shots))
        return Text("shots {shots}   hits {hits}", shots=len(shots), hits=sum(s.hit for s in shots))


class BattleshipSession(HiddenSession[Setup, Hunt | Battle, SeaSquare]):
    seas: list[VisibleSea]
    pointed: ShipPlacement | None = None
    """The placement under the mouse in the panel."""

    def __init__(self, task: Task) -> None:
        setup = Setup(Fleet.random())
        super().__init__(task, setup, setup.unplayed())

    def scene(self) -> Scene:
        """It keeps the selected square as "E5", or as "E5,1" for a later sea."""
        view = self.options | ({"compare": "on"} if self.comparing else {})
        if pick := self.selected:
            view["square"] = battleship.square_name(pick.square) + f",{pick.sea}" * bool(pick.sea)
        return replace(super().scene(), view=view)

    def open(self, scene: Scene) -> None:
        setup = scene.subject
        assert isinstance(setup, Setup)
        self.options, self.pointed, sea = dict(scene.view), None, setup.fleet.sea
        name, _, index = self.options.pop("square", "").partition(",")
        comparing = self.options.pop("compare", "") == "on"
        self.load(setup, battleship.LEVELS if comparing else [None], scene.step)
        for square in map(sea.square, range(sea.area if name else 0)):
            if battleship.square_name(square) == name:
                self.selected = SeaSquare(whole_number(index, 0), square)
                self._show_step()

    # What is on show.

    @property
    def playing(self) -> bool:
        return self.subject.enemy is not None

    @property
    def shows_heat(self) -> bool:
        return self.options.get("heat", "on") == "on"

    @property
    def battle(self) -> Battle | None:
        """The battle, if one is on show."""
        return run if isinstance(run := self.run, Battle) else None

    def hunts(self) -> list[tuple[Hunt, int]]:
        """The hunt on each sea, and how many of its shots are on show."""
        if battle := self.battle:
            return [(battle.hunts[seat], battle.fired(self.step(battle), seat)) for seat in (0, 1)]
        return [(run, self.step(run)) for run in self.runs if isinstance(run, Hunt)]

    @property
    def explained(self) -> SeaSquare | None:
        """The square whose placements are listed: the selected one, or the computer's next."""
        aims = [
            SeaSquare(index, sea.reasoning.choice)
            for index, sea in enumerate(self.seas)
            if sea.reasoning and sea.reasoning.choice and not sea.target
        ]
        return self.selected or (aims[-1] if aims else None)

    def covering(self) -> dict[ShipPlacement, int]:
        pick = self.explained
        reasoning = self.seas[pick.sea].reasoning if pick else None
        return reasoning.covering(pick.square) if pick and reasoning else {}

    def movable(self, pick: SeaSquare | None) -> ShipPlacement | None:
        """The ship on a square, if it is in sight and the shooting has not begun."""
        if pick is None or pick.sea >= len(self.seas) or self.subject.shots:
            return None
        sea = self.seas[pick.sea]
        return self.subject.fleet.at(pick.square) if sea.ships and not sea.target else None

    def in_range(self, pick: SeaSquare | None) -> bool:
        """Whether a person may fire at a square."""
        if pick is None or self.battle is None or self.battle.over or not self.current:
            return False
        return pick.sea == 0 and pick.square not in self.subject.shots

    def steps(self, run: Hunt | Battle) -> int:
        return run.steps

    def sentence(self) -> Text:
        hunts, step = self.hunts(), self.timeline.step
        if not self.ready:
            return GETTING_READY
        if battle := self.battle:
            # The computer answers at once, so the person's own shot is told again with its reply.
            first = step - (step > 0 and step % 2 == 0)
            return joined(map(battle.sentence, range(first, step + 1)))
        if len(hunts) == 1:
            return hunts[0][0].sentence(hunts[0][1])
        if step == 0:
            return Text("Each level hunts the same fleet, and no shot has been fired.")
        return joined(hunt.short_sentence(fired) for hunt, fired in hunts)

    # What the user does.

    def select(self, pick: SeaSquare | None, reveal: bool = False) -> None:
        self.pointed = None
        super().select(pick, reveal)

    def new_game(self, playing: bool) -> None:
        self._restart(self.subject.restarted(playing))

    def set_level(self, level: Level) -> None:
        if not self.subject.shots:
            self.edit(replace(self.subject, level=level), place=self.timeline.wanted)
        elif level is not self.subject.level:
            self._restart(replace(self.subject.restarted(playing=True), level=level))

    def fire(self, square: Square) -> None:
        if self.timeline.step < self.timeline.length:
            self.timeline.to_end()
        else:
            self.edit(replace(self.subject, shots=(*self.subject.shots, square)), place=END)

    def scatter(self) -> None:
        self._set_fleet(Fleet.random(sea=self.subject.fleet.sea))

    def move_ship(self, ship: ShipPlacement) -> bool:
        if objection := self.subject.fleet.objection(ship):
            self.refused.emit(objection)
            return False
        self._set_fleet(self.subject.fleet.moved(ship))
        return True

    def rotate(self) -> None:
        """Turn the selected ship about the selected square, sliding it along if it must."""
        if (pick := self.selected) and (ship := self.movable(pick)):
            (x, y), held, down = pick.square, ship.squares.index(pick.square), not ship.down
            turned = [
                ShipPlacement(ship.ship, x - along * (not down), y - along * down, down)
                for along in sorted(range(ship.ship.length), key=lambda along: abs(along - held))
            ]
            fitting = (each for each in turned if not self.subject.fleet.objection(each))
            self.move_ship(next(fitting, turned[0]))

    def _set_fleet(self, fleet: Fleet) -> None:
        self.edit(replace(self.subject, fleet=fleet), place=self.timeline.wanted)

    def _restart(self, setup: Setup) -> None:
        if not self.playing:
            self.set_option("face-up", "")
        if setup.enemy is not None:
            self.searches, self.active = (None,), 0
        self.selected = None
        self.edit(setup, place=0)

    # For Session.

    def _compared(self, comparing: bool) -> tuple[Sequence[Level | None], int]:
        self.timeline.pause()
        self.selected = None
        if self.playing:
            self.timeline.wanted = 0 if comparing else END
        return battleship.LEVELS if comparing else [None], 0

    def _unplayed(self) -> list[Hunt | Battle]:
        setup = self.subject
        return [Hunt(setup.fleet, s, setup.seed) if s else setup.unplayed() for s in self.searches]

    def _work(self) -> Callable[[], list[Hunt | Battle]]:
        return functools.partial(_shoot, self.subject, self.comparing)

    def _update_visible(self) -> None:
        self.seas = [self._visible(hunt, step) for hunt, step in self.hunts()]
        if self.selected and self.selected.sea >= len(self.seas):
            self.selected = self.selected._replace(sea=0)

    def _visible(self, hunt: Hunt, step: int) -> VisibleSea:
        battle = self.battle
        if hunt.player is None:
            title = Text("Your shots")
        else:
            title = Text("Your fleet") if battle else hunt.player.label
        ships = hunt.ships_shown(self.face_up or bool(battle and battle.over))
        reasoning = hunt.reasoning(step) if self.ready else None
        shown = () if self.options.get("seat") == "on" else ships
        return VisibleSea(title, hunt.view(step), reasoning, shown, target=hunt.player is None)


def _shoot(setup: Setup, comparing: bool) -> list[Hunt | Battle]:
    return list(battleship.compare(setup.fleet, setup.seed)) if comparing else [setup.played()]
