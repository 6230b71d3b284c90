"""A small table of results."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from explorer.analysis.tables import Sheet
from explorer.text import Text
from ui.look import look
from ui.text import say, tr
from ui.widgets.drawing import RIGHT


class SheetTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Table of the results"))
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setDefaultAlignment(RIGHT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def show_sheet(self, sheet: Sheet) -> None:
        self.clear()
        self.setRowCount(len(sheet.rows))
        self.setColumnCount(len(sheet.headings))
        self.setHorizontalHeaderLabels([say(heading) for heading in sheet.headings])
        for y, cells in enumerate(sheet.rows):
            for x, cell in enumerate(cells):
                item = QTableWidgetItem(say(cell) if isinstance(cell, Text) else cell)
                item.setTextAlignment(RIGHT)
                self.setItem(y, x, item)
        self._share_width()

    def resizeEvent(self, event: object) -> None:
        self.updateGeometries()
        self._share_width()

    def _share_width(self) -> None:
        header, columns = self.horizontalHeader(), range(self.columnCount())
        needs = [max(self.sizeHintForColumn(x), header.sectionSizeHint(x)) for x in columns]
        spare = max(0, self.viewport().width() - sum(needs)) // max(1, len(needs))
        for x, need in enumerate(needs):
            self.setColumnWidth(x, need + spare)
        self.verticalHeader().setDefaultSectionSize(look().theme.px(21))
