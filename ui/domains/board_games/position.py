"""The position of the node on show, for when trees have the place of the board."""

from dataclasses import replace

from PySide6.QtCore import Qt

from explorer.session.board_games import BoardGameSession
from ui.domains.board_games.board import GameBoard
from ui.text import tr
from ui.toolkit.widgets.updater import LazyUpdater


class PositionView(GameBoard):
    def __init__(self, session: BoardGameSession, board: GameBoard) -> None:
        super().__init__(session.game)
        self.setAccessibleName(tr("Position"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._board = board
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def _renew(self) -> None:
        self.flipped = self._board.flipped
        self.show_picture(replace(self._board.picture, names=()))
