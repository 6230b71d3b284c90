"""A drop-down list in which any number of entries can be ticked."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QComboBox, QListView, QStyle, QStyleOptionComboBox, QStylePainter

from ui.text import tr
from ui.toolkit.widgets.controls import Heading, show_as_heading

TICK = Qt.ItemDataRole.CheckStateRole
ON, OFF = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class Checklist(QComboBox):
    """A click or Space ticks an entry, and leaves the list open."""

    def __init__(self, name: str, changed: Callable[[list[str]], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._changed = changed
        self.values: list[str] = []
        """Those that are ticked, in the order of the list."""
        self.setView(QListView())
        self.setMaxVisibleItems(24)
        self.view().installEventFilter(self)
        self.view().viewport().installEventFilter(self)

    def offer(self, titles: Mapping[Any, str], ticked: Collection[str] = ()) -> None:
        self.clear()
        for value, title in titles.items():
            if isinstance(value, Heading):
                self.addItem(title)
                show_as_heading(self, self.count() - 1)
            else:
                self.addItem(title, value)
        self._show(ticked)

    def toggle(self, value: str) -> None:
        self._show({*self.values} ^ {value})
        self._changed(self.values)

    def _show(self, ticked: Collection[str]) -> None:
        offered = [self.itemData(index) for index in range(self.count())]
        self.values = [value for value in offered if value in ticked]
        for index, value in enumerate(offered):
            if value is not None:
                self.setItemData(index, (ON if value in ticked else OFF).value, TICK)
        self.setAccessibleDescription(self._summary())
        self.update()

    def _summary(self) -> str:
        return ", ".join(self.itemText(self.findData(value)) for value in self.values) or tr("None")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            index = self.view().indexAt(event.position().toPoint())
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() != Qt.Key.Key_Space:
                return False
            index = self.view().currentIndex()
        else:
            return False
        if index.isValid() and self.itemData(index.row()) is not None:
            self.toggle(self.itemData(index.row()))
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        elide, room = Qt.TextElideMode.ElideRight, self.width() - 36
        text = self.fontMetrics().elidedText(self._summary(), elide, room)
        option.currentText = text  # type: ignore[attr-defined]
        painter = QStylePainter(self)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()
