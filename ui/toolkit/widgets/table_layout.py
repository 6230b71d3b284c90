"""The rows and columns of a table, their sizes, and how they are drawn on screen and in exports."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ui.toolkit.painting import drawing, hatching
from ui.toolkit.painting.fonts import CachedFont, cached_font
from ui.toolkit.theme import BODY, SMALL, Theme

ROW, PAD, MARK = 22, 5, 9
"""The height of a row, the padding of a cell and the width kept for a row's mark, in pixels."""
SMALLEST = 9
"""The smallest font, in pixels, to which a narrow table shrinks."""


class Column(NamedTuple):
    title: str
    numeric: bool = False
    """Numbers are aligned right. Words are aligned left, and are elided in a narrow table."""
    sample: str = ""
    """The widest text to expect, which keeps the width steady as the rows change."""
    bold: bool = False
    optional: int = 0
    """Above 0, the column is left out where it does not fit. The highest goes first."""


class Row(NamedTuple):
    cells: Sequence[str]
    mark: str | int | None = None
    """A bar at the left, in a colour of the theme (by name) or of a lane (by number)."""
    inks: Sequence[str] = ()
    """The name of a colour for each cell; "" for the usual one."""


class ColumnLayout(NamedTuple):
    left: float
    width: float
    padding: int
    numeric: bool
    title_font: CachedFont
    font: CachedFont


def natural_widths(columns: Sequence[Column], rows: Sequence[Row], theme: Theme) -> list[float]:
    """The width of each column with nothing elided. `rows` serve where there is no sample."""
    title_font, widths = cached_font(theme.px(SMALL), True), []
    for place, column in enumerate(columns):
        font = cached_font(theme.px(BODY - 1), column.bold)
        texts = [column.sample] if column.sample else [row.cells[place] for row in rows]
        widest = max([title_font.width(column.title), *map(font.width, texts)])
        widths.append(widest + 2 * theme.px(PAD) + 1)
    return widths


def lay_out(
    columns: Sequence[Column], natural: Sequence[float], width: float, theme: Theme
) -> dict[int, ColumnLayout]:
    """Fit the columns into a width. The keys are the places of the columns that are shown."""
    left: float = theme.px(MARK)
    room, widths = max(1, width - left), dict(enumerate(natural))
    for place in sorted(widths, key=lambda place: (columns[place].optional, place), reverse=True):
        if columns[place].optional and sum(widths.values()) > room:
            del widths[place]
    extra = room - sum(widths.values())
    if extra >= 0:
        widths = {place: each + extra / len(widths) for place, each in widths.items()}
    elif words := [place for place in widths if not columns[place].numeric]:
        # The fonts shrink as far as small type before a word is cut short.
        extra = min(0, room * theme.px(BODY - 1) / theme.px(SMALL) - sum(widths.values()) - 0.1)
        widest = max(words, key=widths.__getitem__)
        widths[widest] = max(widths[widest] + extra, min(widths[widest], theme.px(60)))
    # A number cut short would mislead, so the fonts shrink with the columns.
    scale = min(1, (room + 0.01) / (sum(widths.values()) or 1))
    small, usual = (max(SMALLEST, int(theme.px(size) * scale)) for size in (SMALL, BODY - 1))
    padding, layout = int(theme.px(PAD) * scale**2), {}
    for place, each in widths.items():
        fonts = cached_font(small, True), cached_font(usual, columns[place].bold)
        layout[place] = ColumnLayout(left, each * scale, padding, columns[place].numeric, *fonts)
        left += each * scale
    return layout


def draw_rows(
    painter: QPainter,
    rows: Sequence[Row],
    fills: Sequence[str],
    layout: dict[int, ColumnLayout],
    width: float,
    theme: Theme,
) -> None:
    """Draw rows downwards from the origin. `fills` names each row's highlight; "" for none."""
    height = theme.px(ROW)
    for line, (row, fill) in enumerate(zip(rows, fills, strict=True)):
        if fill:
            drawing.set_fill(painter, theme.colour(fill))
            draw_row_box(painter, QRectF(0, line * height, width, height))
        if row.mark is not None:
            bar = QRectF(5, line * height + 4, theme.px(4), height - 8)
            painter.fillRect(bar, theme.colour(row.mark))
            if theme.monochrome:
                hatching.draw_swatch(painter, bar.adjusted(-1, 0, 1, 0), row.mark, theme)
    for place, column in layout.items():
        cells = [(row.cells[place], row.inks[place] if row.inks else "") for row in rows]
        _draw_cells(painter, cells, column, column.font, theme)


def draw_row_box(painter: QPainter, rect: QRectF) -> None:
    """Draw the shape of a highlight or a focus ring, with the painter's pen and brush."""
    painter.drawRoundedRect(rect.adjusted(2.5, 0.5, -2.5, -0.5), 4, 4)


def draw_header(
    painter: QPainter,
    columns: Sequence[Column],
    layout: dict[int, ColumnLayout],
    width: float,
    theme: Theme,
) -> None:
    painter.fillRect(QRectF(2, theme.px(ROW) - 1, width - 4, 1), theme.edge)
    for place, column in layout.items():
        _draw_cells(painter, [(columns[place].title, "muted")], column, column.title_font, theme)


def _draw_cells(
    painter: QPainter,
    cells: Sequence[tuple[str, str]],
    column: ColumnLayout,
    font: CachedFont,
    theme: Theme,
) -> None:
    """Draw a column's cells, each a text and the name of its colour, as plain text."""
    height, room, numeric = theme.px(ROW), column.width - 2 * column.padding, column.numeric
    edge, y = column.left + column.padding + 0.5 + room * numeric, round(height / 2 + font.drop)
    by_ink = defaultdict[str, list[tuple[int, int, str]]](list)
    for text, ink in cells:
        if text:
            if (width := font.width(text)) > room + 1:
                text = font.fitted(text, room + 1)
                width = font.width(text)
            by_ink[ink].append((int(edge - width if numeric else edge), y, text))
        y += height
    for ink, texts in by_ink.items():
        painter.setPen(theme.colour(ink or "ink"))
        font.write(painter, texts)
