"""The QTableView inside a Table. It has the focus, the keys, the mouse and the accessible cells."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QItemSelection, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QHeaderView, QScrollBar, QTableView, QWidget

from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.keys import ENTER
from ui.toolkit.widgets.table_layout import ROW, ColumnLayout
from ui.toolkit.widgets.table_model import TableModel

NO_ROW = -1
Key = Qt.Key
Paint = Callable[[QPainter], None]


class TableView(QTableView):
    """Its `bar` and its signals count the table's rows, of which the model holds a slice.

    All the rows in sight are painted by one call, which takes half as long as a delegate does.
    """

    row_hovered = Signal(int)
    row_chosen = Signal(int)
    row_activated = Signal(int)

    def __init__(self, parent: QWidget, paint_header: Paint, paint_rows: Paint) -> None:
        super().__init__(parent)
        self.rows = TableModel(self)
        self.bar = QScrollBar(Qt.Orientation.Vertical, parent)
        self._paint_rows, self._selected, self._following = paint_rows, NO_ROW, False
        self._wheel, self._column = 0.0, 0
        self.setHorizontalHeader(_TableHeader(self, paint_header))
        self.verticalHeader().hide()
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setMinimumSectionSize(0)
        self.setModel(self.rows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)

    def set_sizes(self, layout: dict[int, ColumnLayout]) -> None:
        """Put Qt's cells where they are drawn. A column that is left out can still be read."""
        self.verticalHeader().setDefaultSectionSize(appearance().theme.px(ROW))
        left = 0
        for place in range(self.rows.columnCount()):
            right = round(layout[place].left + layout[place].width) if place in layout else left
            self.setColumnWidth(place, right - left)
            left = right
        self.horizontalHeader().viewport().update()

    def follow(self, selected: int) -> None:
        """Bring the slice, Qt's scrolling and Qt's selection into line with the table's."""
        top, inner = self.bar.value(), self.verticalScrollBar()
        self.rows.include(top, top + self.bar.pageStep() + 1)
        if top - self.rows.first > inner.maximum():
            self.updateGeometries()  # Qt would put this off until the next event.
        inner.setValue(top - self.rows.first)
        self._selected, self._following = selected, True
        if selected == NO_ROW:
            self.clearSelection()
        else:
            self._column = max(0, min(self._column, self.rows.columnCount() - 1))
            self.setCurrentIndex(self.rows.index(selected - self.rows.first, self._column))
        self._following = False
        self.viewport().update()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        """A screen reader selects through Qt."""
        super().selectionChanged(selected, deselected)
        if not (self._following or self.rows.changing or selected.isEmpty()):
            self.row_chosen.emit(self.rows.first + selected.first().top())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_rows(painter)

    def _row_under(self, event: QMouseEvent | QWheelEvent) -> int:
        row = self.rowAt(int(event.position().y()))
        return NO_ROW if row < 0 else self.rows.first + row

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.row_hovered.emit(NO_ROW)
        return super().viewportEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad turns by less than a row at a time.
        self._wheel -= event.angleDelta().y() / 40
        rows = int(self._wheel)
        self._wheel -= rows
        self.bar.setValue(self.bar.value() + rows)
        self.row_hovered.emit(self._row_under(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.row_hovered.emit(self._row_under(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (row := self._row_under(event)) != NO_ROW:
            self._column = 0
            self.follow(self._selected)
            self.row_chosen.emit(row)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The press has done all that a click does."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (row := self._row_under(event)) != NO_ROW:
            self.row_chosen.emit(row)
            self.row_activated.emit(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, page, count = event.key(), self.bar.pageStep(), self.rows.count
        moves: dict[int, int] = {
            Key.Key_Up: -1,
            Key.Key_Down: 1,
            Key.Key_PageUp: -page,
            Key.Key_PageDown: page,
            Key.Key_Home: -count,
            Key.Key_End: count,
        }
        if count and key in moves:
            self.row_chosen.emit(max(0, min(self._selected + moves[key], count - 1)))
        elif self._selected != NO_ROW and key in ENTER:
            self.row_activated.emit(self._selected)
        elif self._selected != NO_ROW and key in (Key.Key_Left, Key.Key_Right):
            self._column += 1 if key == Key.Key_Right else -1
            self.follow(self._selected)
        else:
            event.ignore()  # Qt would search the rows for a letter that is typed.


class _TableHeader(QHeaderView):
    def __init__(self, parent: QWidget, paint: Paint) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._paint = paint
        self.setFocusProxy(parent)

    def sizeHint(self) -> QSize:
        return QSize(0, appearance().theme.px(ROW))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            self._paint(painter)
