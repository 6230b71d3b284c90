"""The presenter's buttons, which keep out of the audience's sight, and a lesson's note."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QWidget

from ui.toolkit.appearance import appearance
from ui.toolkit.notes.label import NoteLabel
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import ElidedLabel, column, row, timer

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

    def appear(self) -> None:
        self.adjustSize()
        self.move((self.window().width() - self.width()) // 2, appearance().theme.px(4))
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


class NotePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.title, self.text = ElidedLabel(role="heading"), NoteLabel()
        self.setLayout(column(self.title, self.text, spacing=2, margins=(14, 8, 14, 8)))
        self.hide()

    def say(self, title: str, text: str) -> None:
        for label, words in (self.title, title), (self.text, text):
            label.setText(words)
            label.setVisible(bool(words))

    @property
    def is_empty(self) -> bool:
        return not (self.title.text() or self.text.text())
