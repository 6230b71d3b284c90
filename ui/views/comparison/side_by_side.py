"""A board for each search of a comparison, each under its name. One search has no caption."""

import re
from dataclasses import replace
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Slot
from PySide6.QtGui import QMouseEvent, QPainter, QRegion

from explorer.session.session import AnySession
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import Canvas
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.view import View
from ui.toolkit.stepped_task import Work
from ui.toolkit.task import delete_when_idle
from ui.toolkit.theme import BODY, SMALL, Theme

CAPTION, SECOND_LINE = 24, 16
COMMA = re.compile(", |，")


Lane = TypeVar("Lane", bound=View)


class SideBySide(View, Generic[Lane]):
    count_room = 150
    """The room that a caption keeps for its count and cost."""

    def __init__(self, name: str, session: AnySession) -> None:
        super().__init__(name)
        self.session = session
        self.lanes: list[Lane] = []
        self.setMinimumSize(240, 160)
        session.runs_changed.connect(self._match_lanes)
        session.settings_changed.connect(self._match_lanes)
        session.moment_changed.connect(self._refresh_captions)
        appearance().changed.connect(self.place_boards)
        self._match_lanes()

    def make_lane(self, lane: int) -> Lane:
        raise NotImplementedError

    def title(self, lane: int) -> str:
        raise NotImplementedError

    def count(self, lane: int) -> str:
        """How far a search has come at the step on show."""
        raise NotImplementedError

    def short_count(self, lane: int) -> str:
        """What is written where `count` has no room."""
        return ""

    def shape(self) -> QSizeF:
        """The proportions of a board."""
        raise NotImplementedError

    def lanes_changed(self) -> None:
        """There are more boards, or fewer."""

    @property
    def active_board(self) -> Lane:
        return self.lanes[self.session.active]

    def natural_size(self) -> QSizeF:
        one, count = self.lanes[0].natural_size(), len(self.lanes)
        if count == 1:
            return one
        return QSizeF(2 * one.width(), (count + 1) // 2 * (one.height() + CAPTION))

    def slow_parts(self) -> list[Work]:
        return [work for lane in self.lanes for work in lane.slow_parts()]

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._draw_boards(painter, rect, theme, theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """The captions grow with a wide picture, which will be seen reduced."""
        captions = replace(theme, scale=max(theme.scale, rect.width() / 1100))
        self._draw_boards(painter, rect, theme, captions)

    def _draw_boards(self, painter: QPainter, rect: QRectF, theme: Theme, captions: Theme) -> None:
        self._draw_captions(painter, rect, captions)
        for board, place in zip(self.lanes, self._places(rect, captions), strict=True):
            painter.save()
            painter.setClipRect(place)
            board.draw_whole(painter, place, theme)
            painter.restore()

    def draw_on_screen(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._draw_captions(painter, rect, theme)

    def _places(self, rect: QRectF, theme: Theme) -> list[QRectF]:
        """Tile the rectangle in the way that makes the boards largest."""
        count = len(self.lanes)
        if count == 1:
            return [rect]
        shape, titles = self.shape(), map(self.title, range(count))
        bold = cached_font(theme.px(BODY - 1), True)
        line = max(map(bold.width, titles)) + theme.px(CAPTION + self.count_room)

        def caption(columns: int) -> float:
            return theme.px(CAPTION + SECOND_LINE * (line + 30 > rect.width() / columns))

        def cell(columns: int) -> QSizeF:
            rows = -(-count // columns)
            return QSizeF(rect.width() / columns, rect.height() / rows - caption(columns))

        def scale(columns: int) -> float:
            size = cell(columns)
            return min(size.width() / (shape.width() or 1), size.height() / (shape.height() or 1))

        columns = max(range(1, count + 1), key=scale)
        size, above = cell(columns), caption(columns)
        corners = (divmod(lane, columns) for lane in range(count))
        return [
            QRectF(QPointF(x * size.width(), y * (size.height() + above) + above), size).translated(
                rect.topLeft()
            )
            for y, x in corners
        ]

    def _draw_captions(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if len(self.lanes) == 1:
            return
        places, height = self._places(rect, theme), theme.px(CAPTION)
        above = round(places[0].top() - rect.top())
        for lane, place in enumerate(places):
            strip = QRectF(place.left() + 8, place.top() - above + 2, place.width() - 16, above - 2)
            drawing.set_fill(painter, theme.chosen if lane == self.session.active else theme.window)
            painter.drawRoundedRect(strip, 5, 5)
            strip.setHeight(height - 2)
            painter.setBrush(theme.lanes[lane])
            dot = QPointF(strip.left() + height / 2, strip.center().y())
            painter.drawEllipse(dot, height / 5, height / 5)
            strip.adjust(height, 0, -6, 0)
            room, two_lines = strip.width(), above > height
            title, count = self._words(lane, room, two_lines, theme)
            painter.setFont(theme.font(BODY - 1))
            painter.setPen(theme.muted)
            if two_lines:
                painter.drawText(strip.translated(0, above - height), drawing.LEFT, count)
            else:
                painter.drawText(strip, drawing.RIGHT, count)
            if cached_font(theme.px(SMALL - 1), True).width(title) > room:
                title = self._own_part(title)
            drawing.fit_font(painter, [title], room, theme.px(BODY - 1), bold=True)
            if painter.font().pixelSize() < theme.px(SMALL - 1):
                painter.setFont(theme.font(SMALL - 1, bold=True))
            painter.setPen(theme.ink)
            painter.drawText(strip, drawing.LEFT, drawing.elided(painter, title, room + 2))

    def _words(self, lane: int, room: float, two_lines: bool, theme: Theme) -> tuple[str, str]:
        """The title, and as much of the count as fits. A long title runs on to the second line."""
        title, counts = self.title(lane), [self.count(lane), self.short_count(lane)]
        plain, bold = cached_font(theme.px(BODY - 1)), cached_font(theme.px(BODY - 1), True)
        if not two_lines:
            room -= bold.width(title) + 8
        elif bold.width(title) > room and len(parts := COMMA.split(title, maxsplit=1)) > 1:
            title, rest = parts
            counts = [*(f"{rest} · {count}" for count in counts), rest]
        return title, next((each for each in counts if plain.width(each) <= room), "")

    def _own_part(self, title: str) -> str:
        """A title without its first part, if every search has that."""
        first, comma, rest = title.partition(", ")
        shared = all(self.title(lane).startswith(first + comma) for lane in range(len(self.lanes)))
        return rest if rest and shared else title

    @Slot()
    def share_camera(self) -> None:
        """Give every board the camera of the one whose `camera_moved` is connected to this."""
        moved = self.sender()
        for board in self.lanes:
            if isinstance(moved, Canvas) and isinstance(board, Canvas) and not board.following:
                board.camera = moved.camera
                board.update()

    def _refresh_captions(self) -> None:
        if len(self.lanes) > 1:
            around = QRegion(self.rect())
            for board in self.lanes:
                around -= QRegion(board.geometry())
            self.update(around)

    def _match_lanes(self) -> None:
        count, before = len(self.session.searches), len(self.lanes)
        for board in self.lanes[count:]:
            for listener in board, *board.findChildren(QObject):
                self.session.disconnect(listener)
            board.hide()
            delete_when_idle(board)
        del self.lanes[count:]
        for lane in range(before, count):
            self.lanes.append(board := self.make_lane(lane))
            board.setParent(self)
            board.installEventFilter(self)
            board.show()
        if count != before:
            self.lanes_changed()
        self.place_boards()

    @Slot()
    def place_boards(self) -> None:
        places = self._places(QRectF(self.rect()), appearance().theme)
        for board, place in zip(self.lanes, places, strict=True):
            board.setGeometry(place.toRect())
        self._refresh_captions()

    def resizeEvent(self, event: object) -> None:
        # A quick verdict can change the layout before a search's lane has gone with it.
        if len(self.lanes) == len(self.session.searches):
            self.place_boards()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for lane, board in enumerate(self.lanes):
            caption = self.lanes[0].y()
            if board.geometry().adjusted(0, -caption, 0, 0).contains(event.position().toPoint()):
                self.session.activate(lane)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and watched in self.lanes:
            self.session.activate(self.lanes.index(watched))
        return False
