"""The commands and controls of a board game, and when each is offered."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup, QGuiApplication

from explorer.errors import InputError
from explorer.games.game import Move
from explorer.games.study import PERSON
from ui.domains.games import forms, wording
from ui.domains.games.controls import SearchControls
from ui.text import say, tr
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, Label, show_error

if TYPE_CHECKING:
    from ui.domains.games.workspace import GameWorkspace

PLAYING, SEARCHING = 62, 50
"""The board's share of the width, in hundredths. A search needs more for its tree."""


class GameCommands(QObject):
    def __init__(self, workspace: "GameWorkspace") -> None:
        super().__init__(workspace)
        self._workspace, self._game, self._share = workspace, workspace.game, PLAYING
        self.controls = SearchControls(self, self._game, workspace.tune, workspace.vary)
        sides = enumerate(self._game.sides)
        self.seats = [Choice(say(side), partial(workspace.seat, n)) for n, side in sides]
        self._seat_parts = [w for s in self.seats for w in (Label(s.accessibleName()), s)]
        command, mode = self._command, workspace.set_mode
        self.play = command(tr("Play"), partial(mode, False), "account-outline", "P")
        self.search = command(tr("Search"), partial(mode, True), "file-tree-outline", "S")
        self.flip = command(tr("Flip the board"), workspace.announce, "swap-vertical", "F")
        for switch in self.play, self.search, self.flip:
            switch.setCheckable(True)
        modes = QActionGroup(self)
        modes.addAction(self.play)
        modes.addAction(self.search)
        self.why = command(tr("Why this move?"), workspace.explain, "help-circle-outline", "Y")
        self.go = command(tr("Let the computer move"), workspace.wake, "robot-outline", "G")
        self.skip = command(tr("Pass"), self._pass, "debug-step-over", "X")
        self.type_move = command(tr("Type a move…"), self._ask_move, "keyboard-outline", "M")
        self.weigh = command(tr("Weights…"), self._ask_weights, "scale-balance", "W")
        self.set_up = command(tr("Set up a position…"), self._ask_position, "pencil-outline", "E")
        self.restart = command(tr("New game"), self._restart, "restart", "R")
        self.take_back = command(tr("Take back a move"), self._take_back, "arrow-u-left-top", "U")
        copy = command(tr("Copy the position"), self._copy, "content-copy", "Ctrl+C")
        paste = command(tr("Paste a position"), self._paste, "content-paste", "Ctrl+V")
        moving = [self.restart, self.take_back, self.type_move]
        setting = [self.set_up, copy, paste, None, self.weigh]
        workspace.commands["edit"] += [*moving, self.skip, self.go, None, *setting]
        workspace.commands["view"] += [self.play, self.search, self.why, self.flip, None]
        workspace.commands["view"] += self.controls.switches.values()
        self._foot = {each: Button(each, words=True) for each in (self.skip, self.go, self.why)}
        bar = [Button(self.play, True), Button(self.search, True), *self._seat_parts]
        workspace.assemble(
            workspace.field,
            [*bar, workspace.algorithm, *self.controls.parts, STRETCH],
            [*moving, self.flip, None, *setting],
            list(self._foot.values()),
        )

    def show_state(self, moves: list[Move], waiting: bool) -> None:
        """`moves` are those open to a person; `waiting`, whether the computer needs telling."""
        workspace = self._workspace
        searching, comparing = workspace.searching, workspace.comparing
        (self.search if searching else self.play).setChecked(True)
        for seat, player in zip(self.seats, workspace.subject.players, strict=True):
            seat.offer(wording.seat_titles(), player)
        for part in self._seat_parts:
            part.setVisible(not searching)
        workspace.algorithm.setVisible(searching)
        varied = workspace.varied if comparing else None
        self.controls.show_settings(workspace.settings, varied, searching)
        workspace.bar.resizeEvent(None)
        if self._share != (share := SEARCHING if searching and not comparing else PLAYING):
            self._share = share
            workspace.body.setSizes([100 * share, 100 * (100 - share)])
        self.why.setEnabled(workspace.ply > 0 and not searching)
        self.go.setEnabled(waiting)
        self.skip.setEnabled(bool(moves) and not moves[0].path)
        self.type_move.setEnabled(bool(moves))
        self.take_back.setEnabled(workspace.ply > 0)
        for command, button in self._foot.items():
            button.setVisible(command.isEnabled())

    def _command(self, title: str, act: Callable[[], object], icon: str, key: str) -> Command:
        return Command(self, title, act, icon=icon, keys=[key])

    def _restart(self) -> None:
        self._workspace.begin(self._game.start())

    def _take_back(self) -> None:
        """Back to the last position in which a person was to move."""
        study, last = self._workspace.subject, self._workspace.ply - 1
        movers = [study.players[position.mover] for position in study.play.positions]
        ply = next((n for n in range(last, -1, -1) if movers[n] == PERSON), last)
        self._workspace.edit(replace(study, play=study.play.until(ply)), self.take_back.text(), ply)

    def _pass(self) -> None:
        self._workspace.make_move(self._workspace.field.moves[0])

    def _copy(self) -> None:
        seen = self._workspace.looked_at()
        position = seen[0].position(seen[1]) if seen else self._workspace.position
        QGuiApplication.clipboard().setText(self._game.format(position))

    def _paste(self) -> None:
        try:
            self._workspace.begin(self._game.parse(QGuiApplication.clipboard().text()))
        except InputError as error:
            show_error(self._workspace, say(error.text))

    def _ask_position(self) -> None:
        workspace = self._workspace
        forms.ask_position(workspace.field, workspace.position, workspace.begin)

    def _ask_move(self) -> None:
        workspace = self._workspace
        workspace.timeline.pause()  # The move must be for the position that stays on show.
        forms.ask_move(workspace.field, workspace.position, workspace.make_move)

    def _ask_weights(self) -> None:
        workspace = self._workspace
        forms.ask_weights(workspace, self._game, workspace.subject.weights, workspace.set_weights)
