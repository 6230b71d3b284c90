"""Battleship in the window: a hunt to watch, a battle to play, or three hunts compared."""

from PySide6.QtWidgets import QWidget

from explorer.games.hidden import battleship
from explorer.games.hidden.battleship import Fleet, Setup
from explorer.scene import Scene
from explorer.session.battleship import BattleshipSession
from ui.domains.battleship.board import SeaBoards
from ui.domains.hidden.workspace import HiddenWorkspace
from ui.text import say, tip, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice


class BattleshipWorkspace(HiddenWorkspace):
    session: BattleshipSession

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, BattleshipSession)
        session = self.session
        self.algorithm = self.level = Choice(tr("Level"), session.set_level)
        self.scatter = Command(
            self, tr("Random fleet"), session.scatter, icon="shuffle-variant", keys=["S"]
        )
        self.turn = Command(
            self, tr("Rotate the ship"), session.rotate, icon="rotate-right", keys=["R"]
        )
        self.heat = self.switch("heat", tr("Heat map"), "gradient-vertical", "H", usual="on")
        self.next_step_hints.append(self.heat)
        self.seat = self.switch("seat", tr("Shooter’s view"), "eye-outline", "K")
        self.seat.describe(tr("Hide the ships, and show only what the shooter knows."))
        self.face_up = self.switch("face-up", tr("Reveal its fleet"), "school-outline", "U")
        self.face_up.describe(tr("For a teacher: show the computer’s ships during a game."))
        self.compare = Command(
            self,
            tr("Compare the levels"),
            lambda: session.compare(not session.comparing),
            icon="compare",
            checked=False,
        )
        self.commands["view"].append(self.compare)
        self.commands["edit"] += [self.scatter, self.turn]
        left = [Button(command, words=True) for command in (self.again, self.scatter)]
        right = [Button(command, words=True) for command in (self.heat, self.seat, self.face_up)]
        self.boards = SeaBoards(session)
        self.assemble(self.boards, [self.level, *left, Button(self.turn), STRETCH, *right])
        self.setFocusProxy(self.boards.lanes[0])
        own = "ui.domains.battleship"
        self.sidebar.set_panels(
            [
                self.panel(
                    "placements",
                    tr("Placements"),
                    f"{own}.placements:Placements",
                    question=tr("How can ships cover this square?"),
                )
            ],
            [
                self.panel(
                    "plot",
                    tr("Many games"),
                    f"{own}.plots:Distributions",
                    self.transport,
                    question=tr("How many shots does each level need?"),
                ),
                self.panel(
                    "hits",
                    tr("Hits"),
                    f"{own}.plots:Hits",
                    question=tr("How fast are the ships found?"),
                ),
            ],
        )
        self.show_moment()

    def blank_scene(self) -> Scene:
        return Scene(Setup(Fleet.random()).restarted(playing=True))

    def show_moment(self) -> None:
        super().show_moment()
        session, level = self.session, self.session.subject.level
        self.level.offer({each: say(each.label) for each in battleship.LEVELS}, level)
        self.level.setToolTip(tip(say(battleship.describe(level))))
        self.level.setEnabled(not session.comparing)
        self.scatter.setEnabled(not session.subject.shots)
        self.turn.setEnabled(session.movable(session.selected) is not None)
        self.face_up.setEnabled(session.battle is not None)
        self.prompt.setText(self._prompt() if session.pointer_edits else "")
        self.legend.show_meanings(self._meanings())
        told = [f"{say(sea.title)}: {say(sea.tally)}." for sea in session.seas]
        if (pick := session.selected) and (reasoning := session.seas[pick.sea].reasoning):
            told.append(say(reasoning.explain(pick.square)))
        for board in self.boards, *self.boards.lanes:
            board.setAccessibleDescription(" ".join(told))

    def _prompt(self) -> str:
        battle = self.session.battle
        if battle and battle.over:
            return tr("The game is over. Step back through it, or press F2 for a new one.")
        if battle and self.timeline.step < self.timeline.length:
            return tr("This is an earlier step. Press End to go on with the game.")
        if battle and self.session.subject.shots:
            return tr("Click a square to fire, or right-click it for its placements.")
        if battle:
            return tr("Drag your ships, and right-click to rotate. Click the other sea to fire.")
        if self.session.subject.shots or self.seat.isChecked():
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
                Meaning(tr("Placements"), "expanded", "heat"),
                Meaning(tr("Candidates"), "frontier", "outline"),
            ]
        return meanings
