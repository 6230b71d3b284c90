"""The commands and controls of a board game, and when each is offered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QWidget

from explorer.games.game import Move
from explorer.session.board_games import BoardGameSession
from ui.domains.board_games import forms, wording
from ui.domains.board_games.board import PlayingBoard
from ui.domains.board_games.controls import SearchControls
from ui.text import say, tr
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, Label
from ui.toolkit.widgets.dialogs import reported


class GameCommands(QObject):
    mode_chosen = Signal()

    def __init__(self, parent: QWidget, session: BoardGameSession, board: PlayingBoard) -> None:
        super().__init__(parent)
        self._session, self._game, self._board = session, session.game, board
        self.controls = SearchControls(self, self._game, session.change, session.vary)
        sides = enumerate(self._game.sides)
        self.seats = [Choice(say(side), partial(session.seat, n)) for n, side in sides]
        self._seat_parts = [w for s in self.seats for w in (Label(s.accessibleName()), s)]
        command, mode = self._command, self._set_mode
        self.play = command(tr("Play"), partial(mode, False), "account-outline", "P")
        self.search = command(tr("Search"), partial(mode, True), "file-tree-outline", "S")
        self.flip = command(tr("Flip the board"), session.flip, "swap-vertical", "F")
        for switch in self.play, self.search, self.flip:
            switch.setCheckable(True)
        modes = QActionGroup(self)
        modes.addAction(self.play)
        modes.addAction(self.search)
        self.why = command(tr("Why this move?"), self._explain, "help-circle-outline", "Y")
        self.go = command(tr("Let the computer move"), session.resume, "robot-outline", "G")
        self.skip = command(tr("Pass"), self._pass, "debug-step-over", "X")
        self.type_move = command(tr("Type a move…"), self._ask_move, "keyboard-outline", "M")
        self.weigh = command(tr("Weights…"), self._ask_weights, "scale-balance", "W")
        self.set_up = command(tr("Set up a position…"), self._ask_position, "pencil-outline", "E")
        self.restart = command(tr("New game"), self._restart, "restart", "R")
        self.again = Command(self, tr("Play again"), self._restart, icon="restart")
        self.take_back = command(tr("Take back a move"), session.take_back, "arrow-u-left-top", "U")
        copy = command(tr("Copy the position"), self._copy, "content-copy", "Ctrl+C")
        paste = command(tr("Paste a position"), self._paste, "content-paste", "Ctrl+V")
        moving = [self.restart, self.take_back, self.type_move]
        setting = [self.set_up, copy, paste, None, self.weigh]
        self.edit_menu: list[QAction | None] = [*moving, self.skip, self.go, None, *setting]
        self.view_menu: list[QAction | None] = [self.play, self.search, self.why, self.flip, None]
        self.view_menu += self.controls.switches.values()
        self.tools = [*moving, self.flip, None, *setting]
        offered = self.skip, self.go, self.why, self.again
        self.foot = [Button(each, words=True) for each in offered]

    def bar(self, algorithm: Choice) -> list[QWidget | None]:
        modes = Button(self.play, True), Button(self.search, True)
        return [*modes, *self._seat_parts, algorithm, *self.controls.parts, STRETCH]

    def show_state(self, moves: list[Move], waiting: bool) -> None:
        """`moves` are those open to a person; `waiting`, whether the computer needs telling."""
        session = self._session
        searching, comparing = session.searching, session.comparing
        (self.search if searching else self.play).setChecked(True)
        for seat, player in zip(self.seats, session.subject.players, strict=True):
            seat.offer(wording.seat_titles(session.subject), player)
        for part in self._seat_parts:
            part.setVisible(not searching)
        self.flip.setChecked(session.flipped)
        varied = session.varied if comparing else None
        self.controls.show_settings(session.settings, varied, searching)
        self.why.setEnabled(session.ply > 0 and not searching)
        self.go.setEnabled(waiting)
        self.again.setEnabled(not searching and self._game.outcome(session.position) is not None)
        self.skip.setEnabled(bool(moves) and not moves[0].path)
        self.type_move.setEnabled(bool(moves))
        self.take_back.setEnabled(session.ply > 0)
        for button in self.foot:
            button.setVisible(button.command.isEnabled())

    def _command(self, title: str, act: Callable[[], object], icon: str, key: str) -> Command:
        return Command(self, title, act, icon=icon, keys=[key])

    def _restart(self) -> None:
        self._session.begin(self._game.start())

    def _set_mode(self, searching: bool) -> None:
        if searching != self._session.searching:
            self._session.set_mode(searching)
            self.mode_chosen.emit()

    def _explain(self) -> None:
        self._session.explain()
        self.mode_chosen.emit()

    def _pass(self) -> None:
        self._session.make_move(self._board.moves[0])

    def _copy(self) -> None:
        seen = self._session.looked_at()
        position = seen[0].position(seen[1]) if seen else self._session.position
        QGuiApplication.clipboard().setText(self._game.format(position))

    def _paste(self) -> None:
        with reported(self._board):
            self._session.begin(self._game.parse(QGuiApplication.clipboard().text()))

    def _ask_position(self) -> None:
        session = self._session
        forms.ask_position(self._board, session.position, session.begin)

    def _ask_move(self) -> None:
        session = self._session
        session.timeline.pause()  # The move must be for the position that stays on show.
        forms.ask_move(self._board, session.position, session.make_move)

    def _ask_weights(self) -> None:
        session = self._session
        forms.ask_weights(self._board, self._game, session.subject.weights, session.set_weights)
