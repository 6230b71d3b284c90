"""A Paragraph whose text is a note."""

import math

from PySide6.QtCore import QPointF, Slot
from PySide6.QtGui import QFont, QPainter, QPaintEvent

from ui.text import tip
from ui.toolkit.appearance import appearance
from ui.toolkit.notes.layout import NoteLayout
from ui.toolkit.notes.mathematics import Typesetter
from ui.toolkit.theme import BODY
from ui.toolkit.widgets.paragraph import LINES, SHARE, Paragraph

OVERHANG, ACCENT = 2, 1
"""Room for the hook of a J to the left of a line, and for the accent of an É above it."""


class NoteLabel(Paragraph):
    def __init__(self, size: int = BODY, lines: int = LINES, share: float = SHARE) -> None:
        self._layouts: dict[int, NoteLayout] = {}
        super().__init__(size, lines, share)
        self._typesetter = Typesetter(self)
        self._typesetter.finished.connect(self._lay_out_again)

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._lay_out_again()
            self._typesetter.request(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = self.note_layout(self.fitting_font())
        self.setToolTip("" if layout.fits(self._room(), self.height()) else tip(self.text()))
        with QPainter(self) as painter:
            layout.draw(painter, QPointF(OVERHANG, ACCENT), self._room(), appearance().theme.ink)

    def note_layout(self, font: QFont) -> NoteLayout:
        if (pixels := font.pixelSize()) not in self._layouts:
            self._layouts[pixels] = NoteLayout(self.text(), pixels)
        return self._layouts[pixels]

    def _height_in(self, font: QFont) -> int:
        return math.ceil(self.note_layout(font).height(self._room()))

    def _room(self) -> int:
        return self.width() - OVERHANG

    @Slot()
    def _lay_out_again(self) -> None:
        self._layouts.clear()
        self.updateGeometry()
        self.update()
