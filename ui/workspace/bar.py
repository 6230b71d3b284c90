"""The row of settings above a game, and the prompt below it."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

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
