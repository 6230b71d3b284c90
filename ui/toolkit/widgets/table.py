"""The table widget. It asks only for the rows in sight, so a million cost no more than ten."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal, Slot
from PySide6.QtGui import QPainter

from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import Theme
from ui.toolkit.widgets import table_layout
from ui.toolkit.widgets.controls import named
from ui.toolkit.widgets.table_layout import MARK, ROW, Column, ColumnLayout, Row
from ui.toolkit.widgets.table_view import NO_ROW, TableView

__all__ = ["NO_ROW", "ROW", "Column", "Row", "Table"]

BAR = 10
MEASURED = 40
"""A column with no sample is as wide as the widest of this many first cells."""
EXPORTED = 2000
"""The most rows in one picture."""


class Table(View):
    hovered = Signal(int)
    """The row under the mouse, or NO_ROW."""
    chosen = Signal(int)
    """The user has selected this row, by a click or with Up and Down."""
    activated = Signal(int)
    """A double click, or Enter."""

    def __init__(self, name: str, columns: Sequence[Column] = (), empty: str = "") -> None:
        super().__init__(name)
        self.columns, self.count = list(columns), 0
        self.row: Callable[[int], Row] = list[Row]().__getitem__
        self.selected = self._highlighted = self._under_mouse = NO_ROW
        self._measured: tuple[Theme, list[float]] | None = None
        self._layout: dict[int, ColumnLayout] = {}
        self._laid_out_for: object = None
        self._listed: object = None
        """What `show_rows` last showed. Many tables stay the same from step to step."""
        self.view = named(TableView(self, self._paint_header, self._paint_rows), name)
        self.view.row_hovered.connect(self._hover)
        self.view.row_chosen.connect(self._choose)
        self.view.row_activated.connect(self.activated)
        self.bar = self.view.bar
        self.bar.valueChanged.connect(self._follow)
        self.setFocusProxy(self.view)
        self.empty = empty
        appearance().changed.connect(self._arrange)
        self.show_rows([])

    @property
    def empty(self) -> str:
        """What to say while there are no rows."""
        return self._empty

    @empty.setter
    def empty(self, text: str) -> None:
        self._empty = text
        if not self.count:
            self.update()
        self.view.setAccessibleDescription("" if self.count else text)

    def show_rows(self, rows: Sequence[Row], columns: Sequence[Column] | None = None) -> None:
        listed = list(rows), self.columns if columns is None else list(columns)
        if listed != self._listed:
            self.show_lazily(len(rows), listed[0].__getitem__, columns)
            self._listed = listed

    def show_lazily(
        self, count: int, row: Callable[[int], Row], columns: Sequence[Column] | None = None
    ) -> None:
        """Show `count` rows, each made by `row` when it is in sight."""
        columns, self._listed = self.columns if columns is None else list(columns), None
        if columns != self.columns or not all(column.sample for column in columns):
            self._measured = None
        self.count, self.row, self.columns = count, row, columns
        if self.selected >= count:
            self.selected = NO_ROW
        self.view.rows.set_rows(count, row, columns)
        self.view.setAccessibleDescription("" if count else self.empty)
        self._arrange()

    def select(self, index: int, reveal: bool = False) -> None:
        """Show a row as selected, with no signal."""
        if reveal and index != NO_ROW:
            self.scroll_to(index)
        if index != self.selected:
            self.selected = index
            self._follow()

    def light(self, index: int) -> None:
        """Show a row as if the mouse were over it."""
        self._highlighted = index
        self.view.viewport().update()

    def scroll_to(self, index: int) -> None:
        self.bar.setValue(min(index, max(self.bar.value(), index - self.bar.pageStep() + 1)))

    def row_rect(self, index: int) -> QRectF:
        """Where a row is on the viewport of `view`."""
        height = appearance().theme.px(ROW)
        return QRectF(0, (index - self.bar.value()) * height, self.view.width(), height)

    def fits(self, width: float) -> bool:
        """Whether every column has room."""
        theme = appearance().theme
        return sum(self._natural_widths(theme)) + theme.px(MARK) <= width

    def sizeHint(self) -> QSize:
        return QSize(320, (min(self.count, 8) + 1) * appearance().theme.px(ROW) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 2 * appearance().theme.px(ROW))

    def natural_size(self) -> QSizeF:
        self.prepare()
        theme = appearance().theme
        lines = 1 + max(1, min(self.count, EXPORTED + 1))
        width = sum(self._natural_widths(theme)) + theme.px(MARK + 12 * len(self.columns))
        return QSizeF(max(320, width), lines * theme.px(ROW) + 2)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        rect = rect.adjusted(0, 0, -BAR * bool(self.bar.maximum()), 0)
        self._draw(painter, rect, theme, self._rows_in_sight(rect.height(), theme))

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        shown, height = min(self.count, EXPORTED), theme.px(ROW)
        lines = 1 + max(1, shown) + (shown < self.count)
        scale = min(1, rect.height() / (lines * height))
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        page = QRectF(QPointF(), rect.size() * (1 / scale))
        self._draw(painter, page, theme, range(shown))
        if shown < self.count:
            rest = tr("Rows not shown: {count:,}", count=self.count - shown)
            last = QRectF(0, (lines - 1) * height, page.width(), height)
            drawing.draw_notice(painter, last, rest, theme)
        painter.restore()

    def draw_on_screen(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        if not self.count:
            drawing.draw_notice(painter, rect, self.empty, theme)

    def resizeEvent(self, event: object) -> None:
        self._arrange()

    def _natural_widths(self, theme: Theme) -> list[float]:
        if self._measured is None or self._measured[0] is not theme:
            sampled = all(column.sample for column in self.columns)
            rows = [self.row(index) for index in range(0 if sampled else min(self.count, MEASURED))]
            self._measured = theme, table_layout.natural_widths(self.columns, rows, theme)
        return self._measured[1]

    def _rows_in_sight(self, height: float, theme: Theme) -> range:
        first = self.bar.value()
        return range(first, min(self.count, first + int(height // theme.px(ROW))))

    def _draw(self, painter: QPainter, rect: QRectF, theme: Theme, indices: range) -> None:
        if not self.count:
            drawing.draw_notice(painter, rect, self.empty, theme)
            return
        width = rect.width()
        layout = table_layout.lay_out(self.columns, self._natural_widths(theme), width, theme)
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.translate(rect.topLeft())
        table_layout.draw_header(painter, self.columns, layout, width, theme)
        painter.translate(0, theme.px(ROW))
        self._draw_rows(painter, indices, layout, width, theme)
        painter.restore()

    def _draw_rows(
        self,
        painter: QPainter,
        indices: range,
        layout: dict[int, ColumnLayout],
        width: float,
        theme: Theme,
    ) -> None:
        fills = {self._highlighted: "hover", self._under_mouse: "hover", self.selected: "chosen"}
        rows = [self.row(index) for index in indices]
        names = [fills.get(index, "") for index in indices]
        table_layout.draw_rows(painter, rows, names, layout, width, theme)

    def _paint_header(self, painter: QPainter) -> None:
        if self.count:
            width, theme = self.view.width(), appearance().theme
            table_layout.draw_header(painter, self.columns, self._layout, width, theme)

    def _paint_rows(self, painter: QPainter) -> None:
        theme = appearance().theme
        indices = self._rows_in_sight(self.height(), theme)
        self._draw_rows(painter, indices, self._layout, self.view.width(), theme)
        if self.view.hasFocus():
            self._paint_focus(painter, indices, theme)

    def _paint_focus(self, painter: QPainter, indices: range, theme: Theme) -> None:
        """Ring the selected row, and after Tab all of them. Underline a cell reached by Right."""
        drawing.set_outline(painter, drawing.pen(theme.accent))
        if self.selected in indices:
            table_layout.draw_row_box(painter, self.row_rect(self.selected))
            if self.view.currentIndex().column() > 0:
                cell = self.view.visualRect(self.view.currentIndex())
                painter.fillRect(cell.adjusted(3, cell.height() - 3, -3, -1), theme.accent)
        if self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
            drawing.draw_focus(painter, QRectF(self.view.viewport().rect()), theme)

    @Slot()
    def _arrange(self) -> None:
        theme = appearance().theme
        height = theme.px(ROW)
        page = max(1, self.height() // height - 1)
        width = self.width() - BAR * (self.count > page)
        needs = self.columns, self._natural_widths(theme), width, theme
        if (key := (needs, self.size(), not self.count)) != self._laid_out_for:
            self._laid_out_for, self._layout = key, table_layout.lay_out(*needs)
            self.view.resize(width, self.height())
            self.view.set_sizes(self._layout)
            self.bar.setGeometry(self.width() - BAR, height, BAR, max(0, self.height() - height))
            self.bar.setPageStep(page)
            self.bar.setVisible(self.count > page)
            self.update()
        self.bar.setRange(0, max(0, self.count - page))
        self._follow()

    @Slot()
    def _follow(self) -> None:
        self.view.follow(self.selected)

    @Slot(int)
    def _choose(self, index: int) -> None:
        self.select(index, reveal=True)
        self.chosen.emit(index)

    @Slot(int)
    def _hover(self, index: int) -> None:
        if index != self._under_mouse:
            self._under_mouse = index
            self.hovered.emit(index)
            self.view.viewport().update()
