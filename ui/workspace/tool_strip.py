"""The column of commands beside a board, each with its words under its icon."""

import itertools
import math
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Slot
from PySide6.QtGui import QAction, QFontMetrics, QTextLayout, QTextOption
from PySide6.QtWidgets import QSizePolicy, QStyleOptionToolButton, QWidget

from ui.text import language_cache
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import SMALL, sized_font
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import STRETCH, column, rule

LINE = 68
"""The width at which the words are wrapped. A longer word widens the strip."""
PADDING, SQUEEZE = 8, 3
"""Round a button's contents, and how much of it a short strip may take from the height."""


class ToolStrip(QWidget):
    """A short strip packs its buttons closer. Then switches drop their words, and then the last."""

    def __init__(self, tools: Sequence[QAction | None]) -> None:
        """None is a separator."""
        super().__init__()
        parted = itertools.dropwhile(lambda tool: tool is None, tools)
        self._parts = [StripButton(tool) if tool else rule() for tool in parted]
        self.buttons = [part for part in self._parts if isinstance(part, StripButton)]
        self.setLayout(column(*self._parts, STRETCH, spacing=1))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        appearance().changed.connect(self._fit_words)
        for button in self.buttons:
            button.command.changed.connect(self._fit_words)
        self._fit_words()

    def resizeEvent(self, event: object) -> None:
        self._fit_words()

    @Slot()
    def _fit_words(self) -> None:
        shown = [button for button in self.buttons if button.command.isVisible()]
        for button in self.buttons:
            button.setVisible(button in shown)
        sizes = {button: button.size_for(words=True) for button in shown}
        # The width does not depend on the height, so the board keeps its place.
        width = max((size.width() for size in sizes.values()), default=0)
        gaps = 2 * len(self._parts) - len(self.buttons)
        excess = sum(size.height() for size in sizes.values()) + gaps - self.height()
        squeeze = min(SQUEEZE, max(0, math.ceil(excess / max(1, len(shown)))))
        excess -= squeeze * len(shown)
        for button in sorted(shown, key=StripButton.isCheckable)[::-1]:
            size = button.size_for(words=excess <= 0)
            button.show_words(excess <= 0)
            button.setFixedSize(width, size.height() - squeeze)
            excess -= sizes[button].height() - size.height()


class StripButton(Button):
    def show_words(self, words: bool) -> None:
        style = Qt.ToolButtonStyle
        self.setToolButtonStyle(
            style.ToolButtonTextUnderIcon if words else style.ToolButtonIconOnly
        )

    def size_for(self, words: bool) -> QSize:
        theme = appearance().theme
        self.setFont(theme.font(SMALL))
        text = QFontMetrics(self.font()).size(0, self._wrapped()) if words else QSize(0, 0)
        icon = self.iconSize()
        return QSize(
            max(icon.width(), text.width()) + PADDING, icon.height() + text.height() + PADDING
        )

    def initStyleOption(self, option: QStyleOptionToolButton) -> None:
        super().initStyleOption(option)
        option.text = self._wrapped()  # type: ignore[attr-defined]

    def _wrapped(self) -> str:
        theme = appearance().theme
        return _wrapped(self.command.iconText(), theme.px(SMALL), theme.px(LINE))


@language_cache(256)
def _wrapped(text: str, size: int, width: int) -> str:
    layout, option, lines = QTextLayout(text, sized_font(size)), QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        lines.append(text[line.textStart() :][: line.textLength()].strip())
    layout.endLayout()
    return "\n".join(lines)
