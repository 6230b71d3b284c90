"""The board, or in a comparison one for each search, each under its name."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Slot
from PySide6.QtGui import QMouseEvent, QPainter

from explorer.search.choices import heuristics
from explorer.search.run import Run
from explorer.text import number
from ui.look import look
from ui.searching.editor import Board, Editor
from ui.searching.session import Session
from ui.text import grouped, say, tr
from ui.theme import BODY, Theme
from ui.widgets import drawing
from ui.widgets.view import View

CAPTION = 24


def search_title(run: Run, in_full: bool = False) -> str:
    """The algorithm, with whatever sets this search apart from its defaults."""
    settings, parts = run.settings, [say(run.algorithm.title)]
    offered = heuristics(run.problem)
    if run.algorithm.informed and (in_full or settings.heuristic != next(iter(offered))):
        parts.append(say(offered[str(settings.heuristic)]))
    if settings.weight != 1:
        parts.append(f"w = {number(settings.weight)}")
    return ", ".join(parts)


class Stage(View):
    def __init__(self, session: Session, editor: Editor) -> None:
        super().__init__(tr("Boards"))
        self.session, self._editor = session, editor
        self.boards: list[Board] = []
        self.setMinimumSize(240, 160)
        session.runs_changed.connect(self._match_lanes)
        session.moment_changed.connect(self._refresh_captions)
        session.problem_changed.connect(self._place_boards)
        look().changed.connect(self._place_boards)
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
            self._draw_captions(painter, QRectF(self.rect()), look().theme)

    def _places(self, rect: QRectF, theme: Theme) -> list[QRectF]:
        """Tile the rectangle in the way that makes the boards largest."""
        count = len(self.boards)
        if count == 1:
            return [rect]
        shape, caption = self.boards[0].bounds(), theme.px(CAPTION)

        def cell(columns: int) -> QSizeF:
            return QSizeF(rect.width() / columns, rect.height() / -(-count // columns) - caption)

        def scale(columns: int) -> float:
            size = cell(columns)
            return min(size.width() / (shape.width() or 1), size.height() / (shape.height() or 1))

        columns = max(range(1, count + 1), key=scale)
        size = cell(columns)
        corners = (divmod(lane, columns) for lane in range(count))
        return [
            QRectF(
                QPointF(x * size.width(), y * (size.height() + caption) + caption), size
            ).translated(rect.topLeft())
            for y, x in corners
        ]

    def _draw_captions(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if len(self.boards) == 1:
            return
        for lane, place in enumerate(self._places(rect, theme)):
            moment, height = self.boards[lane].moment, theme.px(CAPTION)
            strip = QRectF(
                place.left() + 8, place.top() - height + 2, place.width() - 16, height - 2
            )
            painter.setPen(drawing.NO_PEN)
            painter.setBrush(theme.chosen if lane == self.session.active else theme.window)
            painter.drawRoundedRect(strip, 5, 5)
            painter.setBrush(theme.lanes[lane])
            dot = QPointF(strip.left() + height / 2, strip.center().y())
            painter.drawEllipse(dot, height / 5, height / 5)
            strip.adjust(height, 0, -6, 0)
            count = grouped(moment.run.expanded if moment.is_end else moment.step)
            if moment.solved:
                count = tr("{count} expanded, cost {cost}", count=count, cost=moment.run.cost)
            painter.setFont(theme.font(BODY - 1))
            painter.setPen(theme.muted)
            count = drawing.elided(painter, count, strip.width() * 0.6)
            painter.drawText(strip, drawing.RIGHT, count)
            room = strip.width() - painter.fontMetrics().horizontalAdvance(count) - 8
            painter.setFont(theme.font(BODY - 1, bold=True))
            painter.setPen(theme.ink)
            painter.drawText(
                strip, drawing.LEFT, drawing.elided(painter, search_title(moment.run), room)
            )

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
        places = self._places(QRectF(self.rect()), look().theme)
        for board, place in zip(self.boards, places, strict=True):
            board.setGeometry(place.toRect())
        self._refresh_captions()

    def resizeEvent(self, event: object) -> None:
        self._place_boards()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for lane, board in enumerate(self.boards):
            caption = look().theme.px(CAPTION)
            if board.geometry().adjusted(0, -caption, 0, 0).contains(event.position().toPoint()):
                self.session.activate(lane)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, Board):
            self.session.activate(watched.lane)
        return False
