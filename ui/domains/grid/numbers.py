"""The numbers in a grid's cells. One that cannot be read at its size is left out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtGui import QColor

from explorer.compiled.arrays import Floats, Int64s
from ui.domains.grid.painter import GridPainter, among
from ui.text import number
from ui.toolkit.painting.fonts import CachedFont, cached_font
from ui.toolkit.painting.hatching import write_over
from ui.toolkit.theme import SMALL

ONE_NUMBER, ALL_THREE = 15, 36
"""The least size of a cell for f alone and for f, g and h, before a theme's scale."""
PADDING = 0.11
"""Of a cell's side, at its left and at its right."""


@dataclass
class CellNumbers:
    """A large number in each cell, such as f, above g at the left and h at the right."""

    on: GridPainter
    states: Int64s
    ink: QColor
    large: list[str]
    font: CachedFont
    corners: Sequence[list[str]] = ()
    """The texts of g, and perhaps of h."""
    corner_font: CachedFont | None = None

    def draw(self) -> None:
        on, font = self.on, self.font
        on.painter.setPen(self.ink)
        xs, ys = on.centres(self.states)
        middles = ys - 0.15 * on.cell * bool(self.corners)
        ends, plain = set(on.end_states.tolist()), []
        for text, x, y, state in zip(
            self.large, xs.tolist(), middles.tolist(), self.states.tolist(), strict=True
        ):
            if state in ends and (own := _beside_badge(on, text, font.font.pixelSize())):
                left = max(x - own.width(text) / 2, x - on.cell / 2 + on.badge_width)
                write_over(on.painter, own, [(left, y + own.drop, text)], on.theme)
            else:
                plain.append((x - font.width(text) / 2, y + font.drop, text))
        write_over(on.painter, font, plain, on.theme, self._margin)
        if self.corner_font:
            self._draw_corners(xs, ys, self.corner_font)

    def _margin(self, text: str) -> float:
        """A terrain's dot that stood close to a lone number would pass for a decimal point."""
        spare = 0.3 * self.on.cell - self.font.width(text) / 2
        return 1.5 if self.corners else min(6, max(1.5, spare))

    def _draw_corners(self, xs: Floats, ys: Floats, font: CachedFont) -> None:
        on = self.on
        reach, baselines = on.cell * (0.5 - PADDING), (ys + 0.36 * on.cell).tolist()
        for right, texts in enumerate(self.corners):
            lefts = xs + reach - list(map(font.width, texts)) if right else xs - reach
            write_over(
                on.painter, font, zip(lefts.tolist(), baselines, texts, strict=True), on.theme
            )


def has_room(on: GridPainter) -> bool:
    return on.cell >= on.theme.px(ONE_NUMBER)


def fit_numbers(
    on: GridPainter, states: Int64s, columns: Sequence[Floats], ink: QColor, share: float = 0.4
) -> CellNumbers | None:
    """As many of the columns as fit: all, the first alone, or none.

    `share` is the greatest size of the first, as a part of a cell's side.
    """
    cell, least = on.cell, on.theme.px(SMALL)
    large = _texts(columns[0], on.decimals)
    bold = len(columns) > 1 and cell >= on.theme.px(22)
    room = cell - max(3, cell * 2 * PADDING * bold)
    sizes = range(max(least, int(cell * share)), least - 1, -1)
    fonts = [(pixels, bold) for pixels in sizes] + [(least, False)]
    if not (font := _first_to_fit(fonts, max(large, key=len), room)):
        return None
    # The start and the goal keep their whole mark where a number has no room beside a small one.
    kept = np.ones(len(states), np.bool_)
    for place in np.flatnonzero(among(states, on.end_states)):
        kept[place] = _beside_badge(on, large[place], font.font.pixelSize()) is not None
    large = [text for text, keep in zip(large, kept.tolist(), strict=True) if keep]
    numbers = CellNumbers(on, states[kept], ink, large, font)
    if large and len(columns) > 1 and cell >= on.theme.px(ALL_THREE):
        corners = [_texts(column[kept], on.decimals) for column in columns[1:]]
        widest = max(map(" ".join, zip(*corners, strict=True)), key=len)
        sizes = range(max(least, int(min(cell * 0.25, font.font.pixelSize()))), least - 1, -1)
        if small := _first_to_fit([(pixels, False) for pixels in sizes], widest, room - 1):
            numbers.corners, numbers.corner_font = corners, small
    return numbers


def _texts(values: Floats, decimals: int) -> list[str]:
    numbers = values.tolist()
    texts = {value: number(value, decimals) for value in set(numbers)}
    return [texts[value] for value in numbers]


def _first_to_fit(fonts: Sequence[tuple[int, bool]], text: str, room: float) -> CachedFont | None:
    return next((font for each in fonts if (font := cached_font(*each)).width(text) <= room), None)


def _beside_badge(on: GridPainter, text: str, pixels: int) -> CachedFont | None:
    fonts = [(size, True) for size in range(pixels, on.theme.px(SMALL) - 1, -1)]
    return _first_to_fit(fonts, text, on.cell * (1 - PADDING) - on.badge_width)
