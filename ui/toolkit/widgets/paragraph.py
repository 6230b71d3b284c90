"""A label for a few sentences. It shrinks its font to stay within a limited height."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from ui.text import tip
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.drawing import PARAGRAPH
from ui.toolkit.theme import BODY, SMALL, sized_font
from ui.toolkit.widgets.controls import Label

LINES = 3
"""Room is kept for this many lines, so that the layout stays still as the text changes."""
SHARE = 1 / 6
"""The greatest share of the window's height that it takes."""


class Paragraph(Label):
    def __init__(self, size: int = BODY, lines: int = LINES, share: float = SHARE) -> None:
        super().__init__(wrap=True)
        self._size, self._lines, self._share = size, lines, share
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        appearance().changed.connect(self.updateGeometry)

    def hasHeightForWidth(self) -> bool:
        """Qt would size the whole window by it. `sizeHint` follows the width instead."""
        return False

    def setText(self, text: str) -> None:
        super().setText(text)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        font = appearance().theme.font(self._size)
        wanted = max(self._height_in(font), self._lines * QFontMetrics(font).lineSpacing())
        return QSize(0, min(wanted, round(self._share * self.window().height())))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), 2 * self.fontMetrics().lineSpacing()))

    def resizeEvent(self, event: object) -> None:
        self.updateGeometry()

    def fitting_font(self) -> QFont:
        fonts = map(sized_font, range(appearance().theme.px(self._size), SMALL, -1))
        return next((f for f in fonts if self._height_in(f) <= self.height()), sized_font(SMALL))

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self.fitting_font()
        self.setToolTip(tip(self.text()) if self._height_in(font) > self.height() else "")
        with QPainter(self) as painter:
            painter.setFont(font)
            painter.drawText(self.rect(), PARAGRAPH, self.text())

    def _height_in(self, font: QFont) -> int:
        room = QRect(0, 0, self.width(), 0)
        return QFontMetrics(font).boundingRect(room, PARAGRAPH, self.text()).height()
