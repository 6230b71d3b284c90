"""The board, or in a comparison one for each search, each under its name."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Slot
from PySide6.QtGui import QMouseEvent, QPainter

from explorer.search.choices import heuristics
from explorer.search.run import Run
from explorer.text import number
from ui.domains.routes.conventions import TITLES
from ui.domains.routes.editor import Board, Editor
from ui.domains.routes.session import Session
from ui.text import grouped, say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, SMALL, Theme

CAPTION, SECOND_LINE = 24, 16
COUNT = 150
"""The room that a caption keeps for its count and cost."""


def search_title(run: Run, among: Sequence[Run] = (), in_full: bool = False) -> str:
    """The algorithm, with whatever sets this search apart from its defaults and its namesakes."""
    settings, parts = run.settings, [say(run.algorithm.title)]
    offered = heuristics(run.problem)
    namesakes = [other.settings for other in among if other.algorithm == run.algorithm]
    unusual = any(each.heuristic != next(iter(offered)) for each in (settings, *namesakes))
    if run.algorithm.informed and (in_full or unusual):
        parts.append(say(offered[str(settings.heuristic)]))
    if settings.weight != 1:
        parts.append(f"w = {number(settings.weight)}")
    twins = [
        s for s in namesakes if (s.heuristic, s.weight) == (settings.heuristic, settings.weight)
    ]
    for name, titles in TITLES.items():
        value = getattr(settings, name)
        if any(getattr(other, name) != value for other in twins):
            parts.append(say(titles[value]) if value in titles else str(value))
    return ", ".join(parts)


class Stage(View):
    def __init__(self, session: Session, editor: Editor) -> None:
        super().__init__(tr("Boards"))
        self.session, self._editor = session, editor
        self.boards: list[Board] = []
        self.setMinimumSize(240, 160)
        session.runs_changed.connect(self._match_lanes)
        session.runs_changed.connect(self._place_boards)
        session.moment_changed.connect(self._refresh_captions)
        session.problem_changed.connect(self._place_boards)
        appearance().changed.connect(self._place_boards)
        self._match_lanes()

    @property
    def active_board(self) -> Board:
        return self.boards[self.session.active]

    def natural_size(self) -> QSizeF:
        one, count = self.boards[0].natural_size(), len(self.boards)
        if count == 1:
            return one
        return QSizeF(2 * one.width(), (count + 1) // 2 * (one.height() + CAPTION))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._draw_boards(painter, rect, theme, theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        """The captions grow with a wide picture, which will be seen reduced."""
        captions = replace(theme, scale=max(theme.scale, rect.width() / 1100))
        self._draw_boards(painter, rect, theme, captions)

    def _draw_boards(self, painter: QPainter, rect: QRectF, theme: Theme, captions: Theme) -> None:
        self._draw_captions(painter, rect, captions)
        for board, place in zip(self.boards, self._places(rect, captions), strict=True):
            painter.save()
            painter.setClipRect(place)
            board.draw_whole(painter, place, theme)
            painter.restore()

    def paintEvent(self, event: object) -> None:
        """On the screen the boards paint themselves."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_captions(painter, QRectF(self.rect()), appearance().theme)

    def _places(self, rect: QRectF, theme: Theme) -> list[QRectF]:
        """Tile the rectangle in the way that makes the boards largest."""
        count = len(self.boards)
        if count == 1:
            return [rect]
        shape, runs = self.boards[0].bounds(), self.session.runs
        bold = cached_font(theme.px(BODY - 1), True)
        line = max(bold.width(search_title(run, runs)) for run in runs) + theme.px(CAPTION + COUNT)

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
        if len(self.boards) == 1:
            return
        places, height = self._places(rect, theme), theme.px(CAPTION)
        above = round(places[0].top() - rect.top())
        for lane, place in enumerate(places):
            moment = self.boards[lane].moment
            strip = QRectF(place.left() + 8, place.top() - above + 2, place.width() - 16, above - 2)
            painter.setPen(drawing.NO_PEN)
            painter.setBrush(theme.chosen if lane == self.session.active else theme.window)
            painter.drawRoundedRect(strip, 5, 5)
            strip.setHeight(height - 2)
            painter.setBrush(theme.lanes[lane])
            dot = QPointF(strip.left() + height / 2, strip.center().y())
            painter.drawEllipse(dot, height / 5, height / 5)
            strip.adjust(height, 0, -6, 0)
            count = grouped(moment.run.expanded if moment.is_end else moment.step)
            if moment.solved:
                count = tr("{count} expanded, cost {cost}", count=count, cost=moment.run.cost)
            painter.setFont(theme.font(BODY - 1))
            painter.setPen(theme.muted)
            room = strip.width()
            if above > height:
                below = strip.translated(0, above - height)
                painter.drawText(below, drawing.LEFT, drawing.elided(painter, count, room))
            else:
                count = drawing.elided(painter, count, room * 0.6)
                painter.drawText(strip, drawing.RIGHT, count)
                room -= painter.fontMetrics().horizontalAdvance(count) + 8
            title = search_title(moment.run, self.session.runs)
            drawing.fit_font(painter, [title], room, theme.px(BODY - 1), bold=True)
            if painter.font().pixelSize() < theme.px(SMALL - 1):
                painter.setFont(theme.font(SMALL - 1, bold=True))
            painter.setPen(theme.ink)
            painter.drawText(strip, drawing.LEFT, drawing.elided(painter, title, room + 2))

    @Slot()
    def _refresh_captions(self) -> None:
        if len(self.boards) > 1:
            self.update()

    @Slot()
    def _match_lanes(self) -> None:
        count = len(self.session.runs)
        if count == len(self.boards):
            return
        for board in self.boards[count:]:
            board.hide()
            board.deleteLater()
        del self.boards[count:]
        for lane in range(len(self.boards), count):
            board = self._editor.make_board(lane)
            board.setParent(self)
            board.installEventFilter(self)
            board.camera_moved.connect(self._share_camera)
            board.show()
            self.boards.append(board)
        self.boards[0].fit()
        self._place_boards()

    @Slot()
    def _share_camera(self) -> None:
        moved = self.sender()
        for board in self.boards:
            if isinstance(moved, Board) and not board.following:
                board.camera = moved.camera
                board.update()

    @Slot()
    def _place_boards(self) -> None:
        places = self._places(QRectF(self.rect()), appearance().theme)
        for board, place in zip(self.boards, places, strict=True):
            board.setGeometry(place.toRect())
        self._refresh_captions()

    def resizeEvent(self, event: object) -> None:
        self._place_boards()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for lane, board in enumerate(self.boards):
            caption = self.boards[0].y()
            if board.geometry().adjusted(0, -caption, 0, 0).contains(event.position().toPoint()):
                self.session.activate(lane)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, Board):
            self.session.activate(watched.lane)
        return False
