"""Dominoes in the window: a round to watch or to play."""

import functools

from PySide6.QtWidgets import QWidget

from explorer.games.hidden import dominoes
from explorer.games.hidden.dominoes import Action, DominoMove, Series
from explorer.games.hidden.levels import Level, Player
from explorer.scene import END, Scene
from explorer.session.dominoes import DominoesSession
from ui.domains.dominoes import wording
from ui.domains.dominoes.board import DominoTable
from ui.domains.hidden.workspace import HiddenWorkspace
from ui.text import say, tip, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, Label, timer

PACE = 650
"""Milliseconds between the computer's moves in a real game, so that each can be seen."""


class DominoesWorkspace(HiddenWorkspace):
    session: DominoesSession

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, DominoesSession)
        session = self.session
        self._pace = timer(self, self._show_reply)
        session.reply_begun.connect(lambda: self._pace.start(PACE))
        self.levels = [
            Choice(name, functools.partial(session.set_level, seat))
            for seat, name in enumerate((tr("First player"), tr("Second player")))
        ]
        self.eyes = Choice(tr("Whose view"), self._choose_viewer)
        self.draw = self._mover(tr("Draw a tile"), Action.DRAW, "tray-arrow-down", "D")
        self.skip = self._mover(tr("Pass"), Action.PASS, "debug-step-over", "S")
        self.next_round = Command(
            self, tr("Next round"), session.deal, icon="shuffle-variant", keys=["R"]
        )
        self.face_up = self.switch("face-up", tr("All hands face up"), "school-outline", "U")
        self.face_up.describe(tr("For a teacher: show the computer’s tiles and scores in a game."))
        moves = self.draw, self.skip, self.next_round
        self.commands["edit"] += [None, *moves]
        players = self.levels[0], Label(tr("against"), "muted"), self.levels[1]
        again, face_up = Button(self.again, words=True), Button(self.face_up, words=True)
        self._buttons = [Button(command, words=True) for command in moves]
        self.assemble(
            DominoTable(session), [*players, again, STRETCH, self.eyes, face_up], self._buttons
        )
        self.sidebar.set_panels(
            [
                self.panel(
                    "moves",
                    tr("Moves"),
                    "ui.domains.dominoes.moves:Moves",
                    question=tr("Why this tile?"),
                ),
                self.panel(
                    "plot",
                    tr("Matches"),
                    "ui.domains.dominoes.matches:Matches",
                    self.transport,
                    question=tr("Which level wins more often?"),
                ),
            ],
            [
                self.panel(
                    "seat",
                    tr("What a seat knows"),
                    "ui.domains.dominoes.seat:Knowledge",
                    question=tr("Which tiles are still unseen?"),
                ),
                self.panel(
                    "score",
                    tr("Score"),
                    "ui.domains.dominoes.seat:Score",
                    question=tr("Who is ahead?"),
                ),
            ],
        )
        self.legend.show_meanings(
            [
                Meaning(tr("Latest tile"), "current", "outline"),
                Meaning(tr("Can be played"), "frontier", "line"),
                Meaning(tr("Just drawn"), "expanded", "dashes"),
            ]
        )
        self.show_moment()

    def blank_scene(self) -> Scene:
        return Scene(Series.begin((None, Level.HARD)), step=END)

    def settle(self) -> None:
        super().settle()
        if self.session.replying:
            self.timeline.to_end()

    def show_moment(self) -> None:
        super().show_moment()
        session, game, face_up = self.session, self.session.round, self.session.face_up
        self.prompt.setText(wording.prompt(session))
        self.board().setAccessibleDescription(wording.description(session))
        for choice, player in zip(self.levels, game.players, strict=True):
            titles: dict[Player, str] = {level: say(level.label) for level in dominoes.LEVELS}
            choice.offer(titles if player else {None: tr("You")}, player)
            choice.setEnabled(player is not None)
            choice.setToolTip(tip(say(dominoes.describe(player))) if player else "")
        views = {seat: tr("Seen by: {player}", player=game.name(seat)) for seat in (0, 1)}
        why = tr("Its view would show its tiles. Turn the hands face up, or finish the round.")
        unfit = {seat: why for seat in (0, 1) if game.secret(seat, face_up)}
        self.eyes.offer({None: tr("The whole table"), **views}, session.viewer, unfit)
        self.face_up.setEnabled(session.playing)
        for command, action in (self.draw, Action.DRAW), (self.skip, Action.PASS):
            command.setEnabled(DominoMove(action) in session.choices)
        for button in self._buttons[:2]:
            button.setVisible(session.playing)
        self.next_round.setEnabled(session.current and game.over)

    def _mover(self, title: str, action: Action, icon: str, key: str) -> Command:
        return Command(
            self, title, lambda: self.session.make_move(DominoMove(action)), icon=icon, keys=[key]
        )

    def _choose_viewer(self, seat: int | None) -> None:
        self.session.show_option("seat", "" if seat is None else str(seat + 1))

    def _show_reply(self) -> None:
        if not self.session.replying:
            self._pace.stop()
        self.session.show_reply()
