"""The numbers of the columns and rows, along a grid's top and left edges."""

import functools
import itertools

from PySide6.QtCore import QMarginsF, QRectF

from explorer.domains.grid.problem import Grid
from ui.domains.grid.painter import GridPainter
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.painting.fonts import CachedFont, cached_font
from ui.toolkit.theme import SMALL, Theme

GAP = 4
SMALLEST_BOARD = 100
"""A board that is lower than this has no room for them."""


def margins(grid: Grid, rect: QRectF, theme: Theme) -> QMarginsF:
    """The part of a board's rectangle that they need."""
    if rect.height() < theme.px(SMALLEST_BOARD):
        return QMarginsF()
    widest = cached_font(theme.px(SMALL)).width(str(grid.height - 1))
    return QMarginsF(round(widest) + GAP + 2, theme.px(SMALL) + GAP, 0, 0)


def interval(cell: float, needed: float) -> int:
    """Every how many cells to write a number that needs so many pixels: 1, 2, 5, 10, 20, …"""
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * cell >= needed))


def draw_coordinates(on: GridPainter) -> None:
    """They stand beside the grid, or beside `on.rect` where the grid reaches beyond that."""
    area, font = on.area.intersected(on.rect), cached_font(on.theme.px(SMALL))
    step = interval(on.cell, font.width(str(max(on.right, on.bottom))) + on.theme.px(8))
    columns = range(on.left + -on.left % step, on.right, step)
    rows = range(on.top + -on.top % step, on.bottom, step)
    corner, limits = (area.left() - GAP, area.top() - GAP), on.rect.getRect()
    on.painter.setPen(on.theme.muted)
    font.write(on.painter, _placed(columns, rows, on.transform, font, corner, limits))


@functools.lru_cache(8)
def _placed(
    columns: range,
    rows: range,
    transform: ViewTransform,
    font: CachedFont,
    corner: tuple[float, float],
    limits: tuple[float, float, float, float],
) -> list[tuple[float, float, str]]:
    texts, (left, top), rect = [], corner, QRectF(*limits)
    for column in columns:
        x, half = transform.x(column + 0.5), font.width(str(column)) / 2
        if rect.left() <= x <= rect.right() - half:
            texts.append((x - half, top, str(column)))
    for row in rows:
        y, width = transform.y(row + 0.5), font.width(str(row))
        if rect.top() <= y <= rect.bottom() - font.drop:
            texts.append((left - width, y + font.drop, str(row)))
    return texts
