"""The position of the node on show, for when trees have the place of the board."""

from dataclasses import replace

from PySide6.QtCore import Qt

from ui.domains.games.board import Board
from ui.domains.games.workspace import GameWorkspace
from ui.text import tr
from ui.toolkit.widgets.updater import LazyUpdater


class PositionView(Board):
    def __init__(self, workspace: GameWorkspace) -> None:
        super().__init__(workspace.game)
        self.setAccessibleName(tr("Position"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._workspace = workspace
        self._updater = LazyUpdater(self, self._renew, workspace.shown_changed)

    def prepare(self) -> None:
        self._updater.update_if_stale()

    def _renew(self) -> None:
        self.flipped = self._workspace.field.flipped
        self.show_picture(replace(self._workspace.field.picture, names=()))
