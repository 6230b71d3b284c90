"""The board of a moving world, and one for each walk of a comparison."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from explorer.domains.grid.editing import brushed
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.domains.world.moment import DECIMALS
from explorer.domains.world.walk import Ending
from explorer.session.selection import Pick
from explorer.session.world import WorldSession
from explorer.text import Text
from ui.domains.grid.canvas import GridCanvas
from ui.domains.world.controls import WorldControls, walk_title
from ui.domains.world.picture import WalkPicture
from ui.text import number, say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.controls import timer
from ui.toolkit.widgets.keys import ARROWS, ENTER
from ui.views.comparison.side_by_side import SideBySide

FRAME = 16
"""Milliseconds."""
GLIDING = 30
"""At a greater speed there are too few frames in a tick to glide."""
FOLLOWED_CELL = 40
ENDINGS = {
    Ending.ARRIVED: Text("arrived"),
    Ending.CUT_OFF: Text("cut off"),
    Ending.HIT: Text("hit"),
    Ending.OUT_OF_TICKS: Text("out of time"),
    Ending.RECORD_FULL: Text("record full"),
    Ending.CANCELLED: Text("cancelled"),
}


class WalkBoard(GridCanvas):
    def __init__(self, session: WorldSession, controls: WorldControls, lane: int) -> None:
        super().__init__(tr("Board"))
        self.session, self._controls, self.lane = session, controls, lane
        self._picture = WalkPicture(session.moment(lane))
        self._glide = 0.0
        self._ink, self._dragged, self._last_cell, self._gesture = WALL, "", (0, 0), object()
        self.make_opaque()
        self.setWhatsThis(tr("Shift and the arrows select a cell. Enter paints it."))
        session.moment_changed.connect(self.show_moment)
        session.picks_changed.connect(self.refresh)
        controls.changed.connect(self.refresh)

    @property
    def grid(self) -> Grid:
        return self.session.moment(self.lane).grid

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if (moment := self.session.moment(self.lane)) is not self._picture.moment:
            self._picture = WalkPicture(moment)
        on = self.begin_drawing(painter, rect, theme, self._picture.grid, DECIMALS)
        if on.area.isEmpty():
            return
        with on.clipped(on.rect):
            self._picture.draw(on, self._glide, self._controls.route.isChecked())
            for pick in filter(None, {self.session.selected, self.session.hovered}):
                on.outline(pick.state, theme.selection)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Only the screen glides. An export shows the tick itself."""
        timeline, moment = self.session.timeline, self.session.moment(self.lane)
        glides = timeline.speed <= GLIDING and moment.step < moment.walk.steps
        # In half frames, so that the boards of a comparison show the same instant.
        frames = max(1, round(1000 / FRAME / timeline.speed)) * 2
        self._glide = round(timeline.way_to_next * frames) / frames * glides
        super().paintEvent(event)
        self._glide = 0.0

    def show_moment(self) -> None:
        self.following = self._controls.follow.isChecked()
        if self.following:
            scale = max(self.transform().scale, appearance().theme.px(FOLLOWED_CELL))
            self._keep_in_sight(self.session.moment(self.lane).tick.state, scale)
        self.update()

    def hover(self, point: QPointF | None) -> None:
        self.session.hover(self._pick(point))
        shapes = Qt.CursorShape
        usual = shapes.ArrowCursor if self._controls.ink is None else shapes.CrossCursor
        self.setCursor(shapes.OpenHandCursor if point and self._end_at(point) else usual)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        pick = self._pick(point)
        self.session.select(None if pick == self.session.selected else pick)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        erasing = event.button() == Qt.MouseButton.RightButton
        ink = FREE if erasing else self._controls.ink
        self._dragged = "" if erasing else self._end_at(point)
        if not self._dragged and (ink is None or self._pick(point) is None):
            return False
        self._gesture, self._last_cell = object(), self._cell(point)
        self.session.hover(None)
        if ink is not None and not self._dragged:
            self._ink = ink
            self.drag(point)
        return True

    def drag(self, point: QPointF) -> None:
        cell = self._cell(point)
        if not self._dragged:
            self._paint(self._last_cell, cell, self._ink, self._gesture)
        elif self._pick(point) and cell != self._last_cell:
            self.session.move_end(self._dragged, cell, self._gesture)
        self._last_cell = cell

    def _paint(self, first: Cell, last: Cell, ink: int, gesture: object = None) -> None:
        self.session.paint(brushed(first, last, self._controls.brush.value), ink, gesture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selected, moment = Qt.Key(event.key()), self.session.selected, self.session.moment()
        x, y = self.grid.xy(selected.state) if selected else moment.cell
        if key in ARROWS:
            dx, dy = ARROWS[key]
            pick = self._pick(QPointF(x + dx, y + dy)) or Pick(self.grid.state(x, y))
            self.session.hover(None)
            self.session.select(pick)
            self._keep_in_sight(pick.state, self.transform().scale)
        elif selected and key in ENTER:
            now = self.session.subject.cells(self.session.timeline.step)[y, x]
            self._paint((x, y), (x, y), FREE if now == WALL else WALL)
        elif selected and key == Qt.Key.Key_Escape:
            self.session.select(None)
        else:
            super().keyPressEvent(event)


class WalkBoards(SideBySide[WalkBoard]):
    session: WorldSession
    count_room = 200

    def __init__(self, session: WorldSession, make_board: Callable[[int], WalkBoard]) -> None:
        self._make_board = make_board
        super().__init__(tr("Boards"), session)
        self._frames = timer(self, self._next_frame)
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        session.timeline.playing_changed.connect(self._show_playing)

    def make_lane(self, lane: int) -> WalkBoard:
        board = self._make_board(lane)
        board.camera_moved.connect(self.share_camera)
        return board

    def shape(self) -> QSizeF:
        return self.lanes[0].bounds().size()

    def lanes_changed(self) -> None:
        self.fit()

    def fit(self) -> None:
        for board in self.lanes:
            board.fit()

    def title(self, lane: int) -> str:
        return walk_title(self.session.moment(lane).walk)

    def count(self, lane: int) -> str:
        moment = self.session.moment(lane)
        far, count = number(moment.distance, DECIMALS), moment.tick.totals.expanded
        text = tr("walked {far}, expanded {count:,}", far=far, count=count)
        stopped = moment.ending not in (None, Ending.ARRIVED)
        return f"{say(ENDINGS[moment.walk.outcome])} · {text}" if stopped else text

    def short_count(self, lane: int) -> str:
        return tr("expanded {count:,}", count=self.session.moment(lane).tick.totals.expanded)

    def _show_playing(self) -> None:
        self._frames.start(FRAME) if self.session.timeline.playing else self._frames.stop()
        self._next_frame()

    def _next_frame(self) -> None:
        if self.session.timeline.speed <= GLIDING:
            for board in self.lanes:
                board.update()
