"""What lies over the whole window: black, or dimmed with a spotlight."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.toolkit.appearance import appearance
from ui.toolkit.painting.drawing import square
from ui.toolkit.theme import BLACK, faded

RADIUS, DIMMING = 70, 0.62


class ScreenOverlay(QWidget):
    clicked = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.blank = False
        self._pointer = QPointF()
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.hide()

    def set_mode(self, blank: bool, spotlight: bool) -> None:
        self.blank = blank
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not blank)
        self.setVisible(blank or spotlight)
        self.raise_()
        self.update()

    def point_at(self, pointer: QPointF) -> None:
        before, self._pointer = self._lit(), pointer
        self.update(before.united(self._lit()))

    def _lit(self) -> QRect:
        return square(self._pointer, appearance().theme.px(RADIUS) + 2).toAlignedRect()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius, dark = appearance().theme.px(RADIUS), QPainterPath()
        dark.addRect(QRectF(self.rect()))
        if not self.blank:
            dark.addEllipse(self._pointer, radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(dark, BLACK if self.blank else faded(BLACK, DIMMING))

    def mousePressEvent(self, event: object) -> None:
        self.clicked.emit()
