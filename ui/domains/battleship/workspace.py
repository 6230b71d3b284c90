"""Battleship in the window: a hunt to watch, a battle to play, or three hunts compared."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from explorer.games.hidden import battleship
from explorer.games.hidden.battleship import Battle, Fleet, Hunt, Placement, Setup, Square
from explorer.games.hidden.levels import Level
from explorer.scene import Scene
from explorer.session.timeline import END
from explorer.text import Text, joined
from ui.domains.battleship.board import Pick, Seas
from ui.domains.battleship.painter import Waters
from ui.domains.hidden.workspace import HiddenWorkspace
from ui.text import say, tip, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice


class Record(NamedTuple):
    game: Hunt | Battle
    compared: tuple[Hunt, ...] = ()


def workspace(domain: str) -> "BattleshipWorkspace":
    return BattleshipWorkspace()


class BattleshipWorkspace(HiddenWorkspace[Setup, Record]):
    def __init__(self) -> None:
        setup = Setup(Fleet.random())
        super().__init__(setup, Record(setup.unplayed()))
        self.waters: list[Waters] = []
        self.pointed: Placement | None = None
        """The placement under the mouse in the panel."""
        self.level = Choice(tr("Level"), self._choose_level)
        self.again = Command(
            self, tr("New game"), lambda: self.new_game(self.playing), icon="restart", keys=["F2"]
        )
        self.scatter = Command(
            self, tr("Random fleet"), self._scatter, icon="shuffle-variant", keys=["S"]
        )
        self.turn = Command(
            self, tr("Rotate the ship"), self.rotate, icon="rotate-right", keys=["R"]
        )
        self.heat = self.switch("heat", tr("Heat map"), "gradient-vertical", "H", on=True)
        self.next_step_hints.append(self.heat)
        self.seat = self.switch("seat", tr("Shooter’s view"), "eye-outline", "K")
        self.seat.describe(tr("Hide the ships, and show only what the shooter knows."))
        self.face_up = self.switch("face-up", tr("Reveal its fleet"), "school-outline", "U")
        self.face_up.describe(tr("For a teacher: show the computer’s ships during a game."))
        self.comparing = self.compare = Command(
            self, tr("Compare the levels"), self._compare, icon="compare", checked=False
        )
        self.switches["compare"] = self.comparing, False
        self.commands["view"].append(self.comparing)
        self.commands["edit"] += [self.again, self.scatter, self.turn]
        left = [Button(command, words=True) for command in (self.again, self.scatter)]
        right = [Button(command, words=True) for command in (self.heat, self.seat, self.face_up)]
        self.assemble(Seas(self), [self.level, *left, Button(self.turn), STRETCH, *right])
        self.sidebar.set_panels(
            [
                self.own_panel(
                    "placements", tr("Placements"), "ui.domains.battleship.placements:Placements"
                )
            ],
            [
                self.own_panel(
                    "plot", tr("Many games"), "ui.domains.battleship.plots:Distributions"
                ),
                self.own_panel("hits", tr("Hits"), "ui.domains.battleship.plots:Hits"),
            ],
        )
        self.refresh()

    @property
    def playing(self) -> bool:
        return self.subject.enemy is not None

    def blank_scene(self) -> Scene:
        return Scene(Setup(Fleet.random()).afresh(playing=True))

    def show_scene(self, scene: Scene) -> None:
        assert isinstance(scene.subject, Setup)
        self.pointed = None
        self.load(scene.subject, Record(scene.subject.unplayed()), scene.step, scene.view)

    def new_game(self, playing: bool) -> None:
        self._restart(self.subject.afresh(playing), tr("New game"))

    def work(self) -> Callable[[], Record]:
        return functools.partial(_play, self.subject, self.comparing.isChecked())

    def steps(self) -> int:
        return max(game.steps for game in self.record.compared or [self.record.game])

    def hunts(self) -> list[tuple[Hunt, int]]:
        """The hunt on each sea, and how many of its shots are on show."""
        (game, compared), step = self.record, self.timeline.step
        if compared or isinstance(game, Hunt):
            hunts = compared or (game,)
            return [(h, min(step, h.steps)) for h in hunts if isinstance(h, Hunt)]
        return [(game.hunts[seat], game.fired(min(step, game.steps), seat)) for seat in (0, 1)]

    @property
    def battle(self) -> Battle | None:
        """The battle, if one is on show."""
        game, compared = self.record
        return game if isinstance(game, Battle) and not compared else None

    @property
    def picked(self) -> Pick | None:
        """The selected square, which a scene keeps as "E5", or as "E5,1" for a later sea."""
        name, _, index = self.options.get("square", "").partition(",")
        sea, seas = self.subject.fleet.sea, [str(n) for n in range(len(self.waters))]
        for square in map(sea.square, range(sea.area if name else 0)):
            if battleship.square_name(square) == name:
                return Pick(seas.index(index) if index in seas else 0, square)
        return None

    def pick(self, pick: Pick | None) -> None:
        name = battleship.square_name(pick.square) if pick else ""
        self.set_option("square", f"{name},{pick.sea}" if pick and pick.sea else name)
        self.pointed = None
        self.refresh()

    @property
    def explained(self) -> Pick | None:
        """The square whose placements are listed: the selected one, or the computer's next."""
        aims = [
            Pick(index, waters.reasoning.choice)
            for index, waters in enumerate(self.waters)
            if waters.reasoning and waters.reasoning.choice and not waters.target
        ]
        return self.picked or (aims[-1] if aims else None)

    def covering(self) -> dict[Placement, int]:
        pick = self.explained
        reasoning = self.waters[pick.sea].reasoning if pick else None
        return reasoning.covering(pick.square) if pick and reasoning else {}

    def movable(self, pick: Pick | None) -> Placement | None:
        """The ship on a square, if it is in sight and the shooting has not begun."""
        if pick is None or pick.sea >= len(self.waters) or self.subject.shots:
            return None
        waters = self.waters[pick.sea]
        return self.subject.fleet.at(pick.square) if waters.ships and not waters.target else None

    def in_range(self, pick: Pick | None) -> bool:
        """Whether a person may fire at a square."""
        if pick is None or self.battle is None or self.battle.over or not self.current:
            return False
        return pick.sea == 0 and pick.square not in self.subject.shots

    def fire(self, square: Square) -> None:
        if self.timeline.step < self.timeline.length:
            self.timeline.to_end()
        else:
            self.edit(replace(self.subject, shots=(*self.subject.shots, square)), tr("Fire"), END)

    def place(self, ship: Placement) -> bool:
        if objection := self.subject.fleet.objection(ship):
            self.prompt.setText(say(objection))
            return False
        self._set_fleet(self.subject.fleet.moved(ship), tr("Move a ship"))
        return True

    def rotate(self) -> None:
        """Turn the selected ship about the selected square, sliding it along if it must."""
        if (pick := self.picked) and (ship := self.movable(pick)):
            (x, y), held = pick.square, ship.squares.index(pick.square)
            turned = [
                Placement(
                    ship.ship, x - along * ship.down, y - along * (not ship.down), not ship.down
                )
                for along in sorted(range(ship.ship.length), key=lambda along: abs(along - held))
            ]
            self.place(next((p for p in turned if not self.subject.fleet.objection(p)), turned[0]))

    def narrate(self) -> None:
        self.waters = [self._waters(hunt, step) for hunt, step in self.hunts()]
        level = self.subject.level
        self.level.offer({each: say(each.label) for each in battleship.LEVELS}, level)
        self.level.setToolTip(tip(say(battleship.describe(level))))
        self.level.setEnabled(not self.record.compared)
        self.scatter.setEnabled(not self.subject.shots)
        self.turn.setEnabled(self.movable(self.picked) is not None)
        self.face_up.setEnabled(self.battle is not None)
        self.prompt.setText(self._prompt())
        self.legend.show_meanings(self._meanings())
        if self.ready:
            self.transport.sentence.show_text(say(self._sentence()))
        told = [f"{waters.title}: {waters.tally}." for waters in self.waters]
        if (pick := self.picked) and (reasoning := self.waters[pick.sea].reasoning):
            told.append(say(reasoning.explain(pick.square)))
        self.board().setAccessibleDescription(" ".join(told))

    def _waters(self, hunt: Hunt, step: int) -> Waters:
        battle = self.battle
        if hunt.player is None:
            title = tr("Your shots")
        else:
            title = tr("Your fleet") if battle else say(hunt.player.label)
        ships = hunt.ships_shown(self.face_up.isChecked() or bool(battle and battle.over))
        reasoning = hunt.reasoning(step) if self.ready else None
        shown = () if self.seat.isChecked() else ships
        return Waters(title, hunt.view(step), reasoning, shown, target=hunt.player is None)

    def _sentence(self) -> Text:
        hunts, step = self.hunts(), self.timeline.step
        if battle := self.battle:
            # The computer answers at once, so the person's own shot is told again with its reply.
            return joined(
                map(battle.sentence, range(step - (step > 0 and step % 2 == 0), step + 1))
            )
        if len(hunts) == 1:
            return hunts[0][0].sentence(hunts[0][1])
        if step == 0:
            return Text("Each level hunts the same fleet, and no shot has been fired.")
        return joined(hunt.news(fired) for hunt, fired in hunts)

    def _prompt(self) -> str:
        battle = self.battle
        if battle and battle.over:
            return tr("The game is over. Step back through it, or press F2 for a new one.")
        if battle and self.timeline.step < self.timeline.length:
            return tr("This is an earlier step. Press End to go on with the game.")
        if battle and self.subject.shots:
            return tr("Click a square to fire, or right-click it for its placements.")
        if battle:
            return tr("Drag your ships, and right-click to rotate. Click the other sea to fire.")
        if self.subject.shots or self.seat.isChecked():
            return tr("Click a square for the placements that cover it.")
        return tr("Click a square for its placements. Drag a ship, or right-click to rotate it.")

    def _meanings(self) -> list[Meaning]:
        meanings = [
            Meaning(tr("Miss"), "muted", "dot"),
            Meaning(tr("Hit"), "current", "disc"),
            Meaning(tr("Wreck"), "wall"),
            Meaning(tr("Latest shot"), "current", "ring"),
        ]
        if self.heat.isChecked():
            meanings += [
                Meaning(tr("Placements"), "expanded"),
                Meaning(tr("Candidates"), "frontier", "outline"),
            ]
        return meanings

    def _restart(self, setup: Setup, title: str) -> None:
        if not self.playing:
            self.face_up.setChecked(False)
        self.comparing.setChecked(self.comparing.isChecked() and setup.enemy is None)
        self.set_option("square", "")
        self.edit(setup, title, 0)

    def _choose_level(self, level: Level) -> None:
        if not self.subject.shots:
            self.edit(replace(self.subject, level=level), tr("Level"), self.timeline.wanted)
        elif level is not self.subject.level:
            self._restart(replace(self.subject.afresh(playing=True), level=level), tr("New game"))

    def _scatter(self) -> None:
        self._set_fleet(Fleet.random(sea=self.subject.fleet.sea), tr("Random fleet"))

    def _set_fleet(self, fleet: Fleet, title: str) -> None:
        self.edit(replace(self.subject, fleet=fleet), title, self.timeline.wanted)

    def _compare(self) -> None:
        self.timeline.pause()
        self.set_option("square", "")
        resumed = 0 if self.comparing.isChecked() else END
        self.replace(self.subject, resumed if self.playing else self.timeline.wanted)


def _play(setup: Setup, comparing: bool) -> Record:
    battleship.choose(
        battleship.SeaView(setup.fleet.sea), setup.level
    )  # Even if it has no shot yet.
    return Record(setup.played(), battleship.compare(setup.fleet, setup.seed) if comparing else ())
