"""Keeps the rest of a double click from the window, when its first click has closed a dialog."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget


class SecondClickFilter(QObject):
    def __init__(self, window: QWidget, first: QMouseEvent) -> None:
        super().__init__(window)
        self._place = first.globalPosition()
        # By the events' own times, since the window may be busy for longer than a double click.
        self._until = first.timestamp() + QApplication.doubleClickInterval()
        window.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.timestamp() > self._until:
            self.deleteLater()
            return False
        moved = (event.globalPosition() - self._place).manhattanLength()
        return moved <= QApplication.startDragDistance()
