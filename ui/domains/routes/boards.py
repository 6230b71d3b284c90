"""The board of a route search, or in a comparison one for each search, with one camera."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF

from explorer.session.routes import RouteSession
from ui.domains.routes.editor import RouteBoard
from ui.text import tr
from ui.views.comparison.route_lanes import RouteLanes


class RouteBoards(RouteLanes[RouteBoard]):
    def __init__(self, session: RouteSession, make_board: Callable[[int], RouteBoard]) -> None:
        self._make_board = make_board
        super().__init__(tr("Boards"), session)

    def make_lane(self, lane: int) -> RouteBoard:
        board = self._make_board(lane)
        board.camera_moved.connect(self.share_camera)
        return board

    def shape(self) -> QSizeF:
        return self.lanes[0].bounds().size()

    def lanes_changed(self) -> None:
        self.lanes[0].fit()
