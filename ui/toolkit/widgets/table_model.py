"""A table's rows as a Qt model, which is what a screen reader reads."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ui.toolkit.widgets.table_layout import Column, Row

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
DISPLAY = Qt.ItemDataRole.DisplayRole
TEXT_ROLES = DISPLAY, Qt.ItemDataRole.AccessibleTextRole
SLICE = 1000
"""The most rows that Qt is told of at once. Its views spend time and memory on every row."""


class TableModel(QAbstractTableModel):
    """The slice of the rows that is around those in sight. Its row 0 is the table's row `first`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.first = 0
        self.changing = False
        """Qt moves the selection by itself while rows are removed."""
        self._size = self.count = 0
        self._row: Callable[[int], Row] = list[Row]().__getitem__
        self._columns: Sequence[Column] = ()

    def set_rows(self, count: int, row: Callable[[int], Row], columns: Sequence[Column]) -> None:
        """Reset only for new columns, since a reset loses a screen reader's place."""
        size, self.changing = min(count, SLICE), True
        self.count, self._row, self.first = count, row, min(self.first, count - size)
        if columns != self._columns:
            self.beginResetModel()
            self._size, self._columns = size, columns
            self.endResetModel()
        elif size > self._size:
            self.beginInsertRows(ROOT, self._size, size - 1)
            self._size = size
            self.endInsertRows()
        elif size < self._size:
            self.beginRemoveRows(ROOT, size, self._size - 1)
            self._size = size
            self.endRemoveRows()
        self.changing = False
        self._announce_change()

    def include(self, start: int, end: int) -> None:
        """Move the slice if it lacks any of the table's rows from `start` up to `end`."""
        if start < self.first or min(end, self.count) > self.first + self._size:
            self.first = max(0, min((start + end - SLICE) // 2, self.count - self._size))
            self._announce_change()

    def _announce_change(self) -> None:
        if self._size and self._columns:
            last = self.createIndex(self._size - 1, len(self._columns) - 1)
            self.dataChanged.emit(self.createIndex(0, 0), last)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._size

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role in TEXT_ROLES and index.isValid() and self.first + index.row() < self.count:
            return self._row(self.first + index.row()).cells[index.column()]
        return None

    def headerData(self, section: int, way: Qt.Orientation, role: int = DISPLAY) -> str | None:
        if role not in TEXT_ROLES:
            return None
        if way == Qt.Orientation.Vertical:
            return str(self.first + section + 1)
        return self._columns[section].title if 0 <= section < len(self._columns) else None
