"""The board of a route search, or in a comparison one for each search, with one camera."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Slot

from explorer.session.routes import RouteSession
from ui.domains.routes.editor import RouteBoard
from ui.text import grouped, tr
from ui.views.comparison.side_by_side import SideBySide
from ui.views.search_titles import search_title


class RouteBoards(SideBySide[RouteBoard]):
    session: RouteSession

    def __init__(self, session: RouteSession, make_board: Callable[[int], RouteBoard]) -> None:
        self._make_board = make_board
        super().__init__(tr("Boards"), session)

    def make_lane(self, lane: int) -> RouteBoard:
        board = self._make_board(lane)
        board.camera_moved.connect(self._share_camera)
        return board

    def title(self, lane: int) -> str:
        return search_title(self.session.runs[lane], self.session.runs)

    def count(self, lane: int) -> str:
        moment = self.session.moment(lane)
        count = grouped(moment.run.expanded if moment.is_end else moment.step)
        if moment.solved:
            return tr("{count} expanded, cost {cost}", count=count, cost=moment.run.cost)
        return count

    def shape(self) -> QSizeF:
        return self.lanes[0].bounds().size()

    def lanes_changed(self) -> None:
        self.lanes[0].fit()

    @Slot()
    def _share_camera(self) -> None:
        moved = self.sender()
        for board in self.lanes:
            if isinstance(moved, RouteBoard) and not board.following:
                board.camera = moved.camera
                board.update()
