"""A font that keeps its texts measured and laid out, for views that write hundreds in a frame."""

import functools
from collections.abc import Iterable
from unicodedata import bidirectional

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QGlyphRun, QPaintEngine, QPainter, QTextLayout

from ui.text import language_cache
from ui.toolkit.theme import sized_font

CACHED_WIDTHS = 4096
SHORT = 8
"""The layout of a longer text is not kept, since such a text is seldom written twice."""
GRAIN = 64
"""Qt places shapes and letters to this part of a pixel."""
RIGHT_TO_LEFT = frozenset({"R", "AL"})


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
        in_pixels = painter.paintEngine().type() == QPaintEngine.Type.Raster
        longest, draw_glyphs = SHORT * in_pixels, painter.drawGlyphRun
        for x, y, text in texts:
            if len(text) <= longest and (laid_out := self._laid_out(text)):
                ascent, runs = laid_out
                for run in runs:  # One for each typeface. `drawText` cuts x short in this way.
                    draw_glyphs(QPointF(int(x * GRAIN) / GRAIN, y - ascent), run)
            else:
                painter.drawText(QPointF(x, y), text)

    def _lay_out(self, text: str) -> tuple[float, list[QGlyphRun]] | None:
        """Its ascent and its glyphs. None for a text that a paragraph would set in another way."""
        if not text.isprintable() or RIGHT_TO_LEFT.intersection(map(bidirectional, text)):
            return None
        layout = QTextLayout(text, self.font)
        layout.beginLayout()
        line = layout.createLine()
        layout.endLayout()
        return line.ascent(), layout.glyphRuns()

    def _measure(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def fitted(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        return self._metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)


@language_cache(256)
def cached_font(pixels: int, bold: bool = False) -> CachedFont:
    return CachedFont(pixels, bold)
