"""A font that keeps its texts measured and laid out, for views that write hundreds in a frame."""

import functools
from collections.abc import Iterable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QPaintEngine, QPainter, QStaticText

from ui.text import language_cache
from ui.toolkit.theme import sized_font

CACHED_WIDTHS = 4096
SHORT = 8
"""The layout of a longer text is not kept, since such a text is seldom written twice."""


class CachedFont:
    def __init__(self, pixels: int, bold: bool) -> None:
        self.font = sized_font(pixels, bold)
        self._metrics = QFontMetricsF(self.font)
        self.drop = self._metrics.capHeight() / 2
        """From the middle of a line down to its baseline."""
        self.width = functools.lru_cache(CACHED_WIDTHS)(self._measure)
        self._laid_out = functools.lru_cache(CACHED_WIDTHS // 8)(self._lay_out)

    def write(self, painter: QPainter, texts: Iterable[tuple[float, float, str]]) -> None:
        """Write each text from its x and y on the baseline, with the painter's pen."""
        painter.setFont(self.font)
        # When it is scaled, Qt rounds a kept layout twice, which can move a letter by a pixel.
        in_pixels = painter.paintEngine().type() == QPaintEngine.Type.Raster
        in_pixels = in_pixels and not painter.deviceTransform().isScaling()
        ascent, longest, copy = self._metrics.ascent(), SHORT * in_pixels, painter.drawStaticText
        for x, y, text in texts:
            if 0 < len(text) <= longest and (laid_out := self._laid_out(text)) is not None:
                copy(QPointF(x, y - ascent), laid_out)
            elif text:
                painter.drawText(QPointF(x, y), text)

    def _lay_out(self, text: str) -> QStaticText | None:
        if not (text.isascii() and text.isprintable()):
            return None  # Other letters may come from another typeface, which has another ascent.
        laid_out = QStaticText(text)
        laid_out.setTextFormat(Qt.TextFormat.PlainText)
        return laid_out

    def _measure(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def fitted(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        return self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)


@language_cache(256)
def cached_font(pixels: int, bold: bool = False) -> CachedFont:
    return CachedFont(pixels, bold)
