"""A label for words that would mislead if they were cut short."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from ui.toolkit.widgets.controls import ElidedLabel


class FittingLabel(ElidedLabel):
    """Shows the first of its texts that fits whole, or else the last. Let it fill its row."""

    _texts: Sequence[str] = ("",)

    def offer(self, texts: Sequence[str]) -> None:
        self._texts = texts
        width = self.fontMetrics().horizontalAdvance
        self.setText(next((text for text in texts if width(text) < self.width()), texts[-1]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.offer(self._texts)
