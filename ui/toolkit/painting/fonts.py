"""A font that caches text widths, for views that draw hundreds of texts in each frame."""

import functools

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF

from ui.text import language_cache
from ui.toolkit.theme import sized_font

CACHED_WIDTHS = 4096


class CachedFont:
    def __init__(self, pixels: int, bold: bool) -> None:
        self.font = sized_font(pixels, bold)
        self._metrics = QFontMetricsF(self.font)
        self.drop = self._metrics.capHeight() / 2
        """From the middle of a line down to its baseline."""
        self.width = functools.lru_cache(CACHED_WIDTHS)(self._measure)

    def _measure(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def fitted(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        return self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)


@language_cache(256)
def cached_font(pixels: int, bold: bool = False) -> CachedFont:
    return CachedFont(pixels, bold)
