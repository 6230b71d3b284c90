"""A row of controls that becomes a column where it does not fit."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from ui.toolkit.widgets.controls import row

SPACING = 4


class StackingRow(QWidget):
    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        self._parts, self._box = parts, row(*parts, spacing=SPACING)
        self._box.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._box)

    def minimumSizeHint(self) -> QSize:
        widest = max(part.minimumSizeHint().width() for part in self._parts)
        return QSize(widest, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            needed = sum(part.sizeHint().width() + SPACING for part in self._parts) - SPACING
            ways = QBoxLayout.Direction
            self._box.setDirection(ways.LeftToRight if needed <= self.width() else ways.TopToBottom)
        return super().event(event)
