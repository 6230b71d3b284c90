"""The row of settings above a game, and the prompt below it."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from ui.text import tip
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import BODY, SMALL
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import ElidedLabel, row


class ButtonBar(QFrame):
    """Where the row is too long, its buttons drop their words, from the right."""

    def __init__(self, parts: Sequence[QWidget | None]) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self.setLayout(row(*parts, spacing=6, margins=(12, 6, 8, 6)))
        self._worded = [
            part
            for part in parts
            if isinstance(part, Button)
            and part.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
        ]

    def minimumSizeHint(self) -> QSize:
        return QSize(600, super().minimumSizeHint().height())

    def resizeEvent(self, event: object) -> None:
        self.fit_words()

    def fit_words(self) -> None:
        for count in range(len(self._worded), -1, -1):
            for place, button in enumerate(self._worded):
                button.show_words(place < count)
            if self.sizeHint().width() <= self.width():
                return


class PromptLabel(ElidedLabel):
    """Says what the user can do next, in whatever room is left."""

    def __init__(self) -> None:
        super().__init__(role="muted")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        """Chinese is taller than the font that a label measures by."""
        return super().sizeHint().expandedTo(QSize(0, appearance().theme.px(BODY + 9)))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Where room is short it shrinks a little, and then leaves out its last sentences."""
        theme, text = appearance().theme, self.text()
        fonts = [cached_font(size) for size in range(theme.px(BODY), theme.px(SMALL) - 1, -1)]
        ends = [end.start() + 1 for end in re.finditer(r"\. |。", text)]
        choices = ((font, text[:end]) for end in [len(text), *ends[::-1]] for font in fonts)
        fitting = (choice for choice in choices if choice[0].width(choice[1]) <= self.width())
        font, shown = next(fitting, (fonts[-1], fonts[-1].fitted(text, self.width())))
        self.setToolTip("" if shown == text else tip(text))
        with QPainter(self) as painter:
            painter.setFont(font.font)
            painter.drawText(self.rect(), self.alignment(), shown)
