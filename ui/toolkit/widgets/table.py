"""The one table. It asks only for the rows in sight, so a million cost no more than ten."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QScrollBar

from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, SMALL, Theme
from ui.toolkit.widgets.keys import ENTER

NO_ROW = -1
ROW, PAD, MARK, BAR = 22, 5, 9, 10
SMALLEST = 9
"""The least size of type, in pixels, to which a narrow table shrinks."""
MEASURED = 40
"""A column with no sample is as wide as the widest of its first so many cells."""
EXPORTED = 2000
"""The most rows in one picture."""


class Column(NamedTuple):
    title: str
    numeric: bool = False
    """Numbers stand at the right. Words stand at the left, and give way where room is short."""
    sample: str = ""
    """The widest text to expect, which keeps the width steady as the rows change."""
    bold: bool = False
    optional: bool = False
    """Whether to leave the column out where it does not fit."""


class Row(NamedTuple):
    cells: Sequence[str]
    mark: str | int | None = None
    """A bar at the left, in a colour of the theme (by name) or of a lane (by number)."""
    inks: Sequence[str] = ()
    """The name of a colour for each cell; "" for the usual one."""


class Table(View):
    hovered = Signal(int)
    """The row under the mouse, or NO_ROW."""
    chosen = Signal(int)
    """The user has selected this row, by a click or with Up and Down."""
    activated = Signal(int)
    """A double click, or Enter."""

    def __init__(self, name: str, columns: Sequence[Column] = (), empty: str = "") -> None:
        super().__init__(name)
        self.columns, self.empty = list(columns), empty
        self.count = 0
        self.row: Callable[[int], Row] = list[Row]().__getitem__
        self.selected = self.lit = NO_ROW
        self._under_mouse = NO_ROW
        self._turned = 0.0
        self._measured: tuple[Theme, list[float]] | None = None
        self.bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.bar.valueChanged.connect(self.refresh)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        appearance().changed.connect(self._fit_bar)
        self._fit_bar()

    def show_rows(self, rows: Sequence[Row], columns: Sequence[Column] | None = None) -> None:
        self.show_lazily(len(rows), rows.__getitem__, columns)

    def show_lazily(
        self, count: int, row: Callable[[int], Row], columns: Sequence[Column] | None = None
    ) -> None:
        """Show `count` rows, each made by `row` when it is in sight."""
        columns = self.columns if columns is None else list(columns)
        if columns != self.columns or not all(column.sample for column in columns):
            self._measured = None
        self.count, self.row, self.columns = count, row, columns
        if self.selected >= count:
            self.selected = NO_ROW
        self._fit_bar()
        self.update()

    def select(self, index: int, reveal: bool = False) -> None:
        """Show a row as selected, with no signal."""
        self.selected = index
        if reveal and index != NO_ROW:
            self.scroll_to(index)
        self.update()

    def light(self, index: int) -> None:
        """Show a row as if the mouse were over it."""
        self.lit = index
        self.update()

    def scroll_to(self, index: int) -> None:
        self.bar.setValue(min(index, max(self.bar.value(), index - self.bar.pageStep() + 1)))

    def row_at(self, pixel: QPointF) -> int:
        line = int(pixel.y() // appearance().theme.px(ROW)) - 1
        index = self.bar.value() + line
        return index if line >= 0 and index < self.count else NO_ROW

    def row_rect(self, index: int) -> QRectF:
        height = appearance().theme.px(ROW)
        return QRectF(0, (index - self.bar.value() + 1) * height, self.width(), height)

    def fits(self, width: float) -> bool:
        """Whether every column has room."""
        theme = appearance().theme
        return sum(self._needs(theme)) + theme.px(MARK) <= width

    def sizeHint(self) -> QSize:
        return QSize(320, (min(self.count, 8) + 1) * appearance().theme.px(ROW) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 2 * appearance().theme.px(ROW))

    def natural_size(self) -> QSizeF:
        self.prepare()
        theme = appearance().theme
        lines = 1 + max(1, min(self.count, EXPORTED + 1))
        width = sum(self._needs(theme)) + theme.px(MARK + 12 * len(self.columns))
        return QSizeF(max(320, width), lines * theme.px(ROW) + 2)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        rect = rect.adjusted(0, 0, -BAR * bool(self.bar.maximum()), 0)
        first = self.bar.value()
        end = min(self.count, first + int(rect.height() // theme.px(ROW)))
        self._draw_rows(painter, rect, theme, range(first, end))

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        shown, height = min(self.count, EXPORTED), theme.px(ROW)
        lines = 1 + max(1, shown) + (shown < self.count)
        scale = min(1, rect.height() / (lines * height))
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        page = QRectF(QPointF(), rect.size() * (1 / scale))
        self._draw_rows(painter, page, theme, range(shown))
        if shown < self.count:
            rest = tr("Rows not shown: {count:,}", count=self.count - shown)
            last = QRectF(0, (lines - 1) * height, page.width(), height)
            drawing.draw_notice(painter, last, rest, theme)
        painter.restore()

    def _needs(self, theme: Theme) -> list[float]:
        """The width that each column would like."""
        if self._measured is None or self._measured[0] is not theme:
            sampled = all(column.sample for column in self.columns)
            rows = [self.row(i).cells for i in range(0 if sampled else min(self.count, MEASURED))]
            head, needs = cached_font(theme.px(SMALL), True), []
            for place, column in enumerate(self.columns):
                body = cached_font(theme.px(BODY - 1), column.bold)
                texts = [column.sample] if column.sample else [cells[place] for cells in rows]
                widths = head.width(column.title), *map(body.width, texts)
                needs.append(max(widths) + 2 * theme.px(PAD) + 1)
            self._measured = theme, needs
        return self._measured[1]

    def _widths(self, room: float, theme: Theme) -> dict[int, float]:
        """The width of each column that is shown. Together they may still exceed the room."""
        widths = dict(enumerate(self._needs(theme)))
        for place in reversed(range(len(self.columns))):
            if self.columns[place].optional and sum(widths.values()) > room:
                del widths[place]
        spare = room - sum(widths.values())
        if spare >= 0:
            return {place: width + spare / len(widths) for place, width in widths.items()}
        words = [place for place in widths if not self.columns[place].numeric]
        if words:
            widest = max(words, key=widths.__getitem__)
            widths[widest] = max(widths[widest] + spare, min(widths[widest], theme.px(60)))
        return widths

    def _draw_rows(self, painter: QPainter, rect: QRectF, theme: Theme, indices: range) -> None:
        height, pad = theme.px(ROW), theme.px(PAD)
        if not self.count:
            drawing.draw_notice(painter, rect, self.empty, theme)
            return
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        rows = [self.row(index) for index in indices]
        tops = [rect.top() + height * line for line in range(1, len(rows) + 1)]
        for index, row, top in zip(indices, rows, tops, strict=True):
            strip = QRectF(rect.left() + 2, top, rect.width() - 4, height)
            self._draw_strip(painter, strip, index, row, theme)
        rule = QRectF(rect.left() + 2, rect.top() + height - 1, rect.width() - 4, 1)
        painter.fillRect(rule, theme.edge)
        x = rect.left() + theme.px(MARK)
        widths = self._widths(max(1, rect.right() - x), theme)
        # A number cut short would mislead, so the type shrinks with the columns.
        squeeze = min(1, (max(1, rect.right() - x) + 0.01) / (sum(widths.values()) or 1))
        small, usual = (max(SMALLEST, int(theme.px(size) * squeeze)) for size in (SMALL, BODY - 1))
        pad = int(pad * squeeze**2)
        for place, wanted in widths.items():
            width = wanted * squeeze
            column, room = self.columns[place], width - 2 * pad
            left, lean = x + pad + room * column.numeric + 0.5, int(column.numeric)
            head = cached_font(small, True)
            title = head.fitted(column.title, room + 1)
            painter.setFont(head.font)
            painter.setPen(theme.muted)
            base = round(rect.top() + height / 2 + head.drop)
            painter.drawText(int(left - head.width(title) * lean), base, title)
            body, ink = cached_font(usual, column.bold), ""
            painter.setFont(body.font)
            painter.setPen(theme.ink)
            drop = height / 2 + body.drop
            for row, top in zip(rows, tops, strict=True):
                if text := body.fitted(row.cells[place], room + 1):
                    if ink != (ink := row.inks[place] if row.inks else ""):
                        painter.setPen(theme.colour(ink or "ink"))
                    painter.drawText(int(left - body.width(text) * lean), round(top + drop), text)
            x += width
        painter.restore()

    def _draw_strip(
        self, painter: QPainter, strip: QRectF, index: int, row: Row, theme: Theme
    ) -> None:
        if index in (self.selected, self.lit, self._under_mouse):
            focused = index == self.selected and self.hasFocus()
            painter.setPen(drawing.pen(theme.accent) if focused else drawing.NO_PEN)
            painter.setBrush(theme.chosen if index == self.selected else theme.hover)
            painter.drawRoundedRect(strip.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        if row.mark is not None:
            bar = QRectF(strip.left() + 3, strip.top() + 4, theme.px(4), strip.height() - 8)
            painter.fillRect(bar, theme.colour(row.mark))

    def _fit_bar(self) -> None:
        height = appearance().theme.px(ROW)
        page = max(1, self.height() // height - 1)
        self.bar.setGeometry(self.width() - BAR, height, BAR, max(0, self.height() - height))
        self.bar.setPageStep(page)
        self.bar.setRange(0, max(0, self.count - page))
        self.bar.setVisible(self.count > page)

    def _choose(self, index: int) -> None:
        self.select(index, reveal=True)
        self.chosen.emit(index)

    def _hover(self, index: int) -> None:
        if index != self._under_mouse:
            self._under_mouse = index
            self.hovered.emit(index)
            self.update()

    def resizeEvent(self, event: object) -> None:
        self._fit_bar()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad turns by less than a row at a time.
        self._turned -= event.angleDelta().y() / 40
        rows = int(self._turned)
        self._turned -= rows
        self.bar.setValue(self.bar.value() + rows)
        self._hover(self.row_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.row_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(NO_ROW)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self.row_at(event.position())) != NO_ROW:
            self._choose(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (index := self.row_at(event.position())) != NO_ROW:
            self._choose(index)
            self.activated.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        moves: dict[int, int] = {
            Qt.Key.Key_Up: -1,
            Qt.Key.Key_Down: 1,
            Qt.Key.Key_PageUp: -self.bar.pageStep(),
            Qt.Key.Key_PageDown: self.bar.pageStep(),
            Qt.Key.Key_Home: -self.count,
            Qt.Key.Key_End: self.count,
        }
        if self.count and key in moves:
            self._choose(max(0, min(self.selected + moves[key], self.count - 1)))
        elif self.selected != NO_ROW and key in ENTER:
            self.activated.emit(self.selected)
        else:
            super().keyPressEvent(event)
