"""The presenter's buttons, which keep out of the audience's sight, and a lesson's note."""

import functools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QSize, Slot
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ui.toolkit.appearance import appearance
from ui.toolkit.notes.label import NoteLabel
from ui.toolkit.notes.layout import NoteLayout
from ui.toolkit.notes.mathematics import Typesetter
from ui.toolkit.theme import BODY
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import ElidedLabel, Label, column, row, timer
from ui.toolkit.widgets.paragraph import SHARE

HIDE_AFTER = 3000
"""Milliseconds."""
REACH = 36
"""The bar comes when the pointer is this near the top."""


class PresenterBar(QFrame):
    def __init__(self, window: QWidget, commands: Iterable[QAction]) -> None:
        super().__init__(window)
        self.setProperty("role", "card")
        self.setLayout(row(*map(Button, commands), spacing=2, margins=(6, 4, 6, 4)))
        self._timer = timer(self, self._hide_if_unused)
        self.hide()

    def appear(self, asked: bool = True) -> None:
        """It goes below the bars of Python files. That is over the board, so only when asked."""
        window, gap = self.window(), appearance().theme.px(4)
        self.adjustSize()
        self.move((window.width() - self.width()) // 2, gap)
        bars: Iterable[QFrame] = window.findChildren(QFrame, "file-bar")
        corners = {each: each.mapTo(window, QPoint()) for each in bars if each.isVisible()}
        places = [each.rect().translated(int(at.x()), int(at.y())) for each, at in corners.items()]
        if places and not asked:
            return
        if any(place.intersects(self.geometry()) for place in places):
            self.move(self.x(), max(place.bottom() for place in places) + gap)
        self.show()
        self.raise_()
        self._timer.start(HIDE_AFTER)

    def point_at(self, pointer: QPointF) -> None:
        if pointer.y() < appearance().theme.px(REACH):
            self.appear()

    def _hide_if_unused(self) -> None:
        if not (self.underMouse() or self.isAncestorOf(self.window().focusWidget())):
            self._timer.stop()
            self.hide()


class SteadyNote(NoteLabel):
    """It is as tall as the longest part of its note, so the board stays still through the beats."""

    def __init__(self) -> None:
        self.parts: Sequence[str] = ()
        super().__init__(lines=1)
        self._ahead = Typesetter(self)
        self._ahead.finished.connect(self._measure_again)

    def expect(self, parts: Sequence[str]) -> None:
        """Their formulas are typeset now, so that none is seen as its source."""
        if parts != self.parts:
            self.parts = parts
            self._ahead.request("\n\n".join(parts))

    @Slot()
    def _measure_again(self) -> None:
        _height.cache_clear()
        self._lay_out_again()

    def sizeHint(self) -> QSize:
        pixels = appearance().theme.px(BODY)
        tallest = max((_height(part, pixels, self.width()) for part in self.parts), default=0)
        most = round(SHARE * self.window().height())
        return super().sizeHint().expandedTo(QSize(0, min(tallest, most)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


@functools.lru_cache(maxsize=16)
def _height(note: str, pixels: int, width: int) -> int:
    return math.ceil(NoteLayout(note, pixels).height(width))


class Caption(NamedTuple):
    """The words above the board."""

    title: str = ""
    text: str = ""
    place: str = ""
    """The scene's number."""
    parts: Sequence[str] = ()
    """Every text that the scene will show."""


class NotePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.title, self.text = ElidedLabel(role="heading"), SteadyNote()
        self.place = Label(role="muted")
        top = row(self.title, self.place, grow=self.title)
        self.setLayout(column(top, self.text, spacing=0, margins=(10, 3, 10, 4)))
        self.hide()

    def say(self, caption: Caption) -> None:
        self.text.expect(caption.parts)
        self.text.setText(caption.text)
        self.text.setVisible(any([caption.text, *caption.parts]))
        self.text.updateGeometry()
        self.title.setText(caption.title)
        self.place.setText(caption.place)
        for label in self.title, self.place:
            label.setVisible(bool(caption.title or caption.place))
