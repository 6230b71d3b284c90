"""An enlargement of the cells around one, for a board whose cells are too small for f, g and h."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QMarginsF, QPointF, QRectF

from explorer.search.moment import Moment
from ui.domains.grid.numbers import PADDING
from ui.domains.grid.painter import GridPainter
from ui.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.theme import BODY, SMALL, Theme, faded

CELL, CAPTION, RIM = 46, 20, 4
"""The least side of an enlarged cell, the height of its name, and the width of the frame."""
SAMPLE = 30


def readable_cell(moment: Moment, theme: Theme) -> float:
    """The side of a cell that has room for g and h, judged by the first and the latest nodes."""
    run, nodes = moment.run, np.arange(max(0, moment.node_count - SAMPLE), moment.node_count)
    nodes = np.append(nodes, np.arange(min(SAMPLE, moment.node_count)))
    texts = (
        max((number(cost, moment.decimals) for cost in costs.tolist()), key=len, default="")
        for costs in (run.g(nodes), run.h(nodes))
    )
    needed = cached_font(theme.px(SMALL)).width(" ".join(texts)) + 2
    return max(theme.px(CELL), needed / (1 - 2 * PADDING))


def draw_magnifier(
    on: GridPainter, state: int, cell: float, draw: Callable[[GridPainter], object]
) -> None:
    """Draw it beside the cells that it shows, if it fits. `draw` paints a part of the grid."""
    painter, theme, grid = on.painter, on.theme, on.grid
    rim = theme.px(RIM)
    frame = QMarginsF(rim, theme.px(CAPTION), rim, rim)
    room = on.rect.marginsRemoved(frame)
    side = min(room.width(), room.height()) / cell
    count = 5 if side >= 11 else 3 if side >= 3 else 1
    columns, rows = min(count, grid.width), min(count, grid.height)
    if side < 1:
        return
    x, y = grid.xy(state)
    left = max(0, min(x - count // 2, grid.width - columns))
    top = max(0, min(y - count // 2, grid.height - rows))
    source = QRectF(on.transform.point(left, top), on.transform.point(left + columns, top + rows))
    card = QRectF(0, 0, columns * cell, rows * cell).marginsAdded(frame)
    card.moveTopLeft(_corner(card, source, on.rect.adjusted(2, 2, -2, -2), theme.px(14)))
    inside = card.marginsRemoved(frame)

    drawing.draw_box(painter, source, 1, line=drawing.pen(theme.accent, 1.5))
    drawing.draw_box(painter, card.adjusted(-2, -1, 2, 4), 8, fill=faded(theme.wall, 0.2))
    drawing.draw_box(painter, card, 6, theme.surface, drawing.pen(theme.accent, 1.5))
    painter.setFont(theme.font(BODY - 1, bold=True))
    drawing.draw_text(
        painter, QRectF(card.topLeft(), inside.topRight()), grid.label(state), theme.ink
    )
    transform = ViewTransform(cell, inside.left() - left * cell, inside.top() - top * cell)
    with on.clipped(inside):
        within = inside.adjusted(0.01, 0.01, -0.01, -0.01)
        draw(GridPainter(painter, within, transform, grid, theme, on.decimals))


def _corner(card: QRectF, source: QRectF, room: QRectF, gap: float) -> QPointF:
    """At the right of the source or else at its left, and as level with it as there is room."""
    x = source.right() + gap
    if x + card.width() > room.right():
        x = max(room.left(), source.left() - gap - card.width())
    y = min(source.center().y() - card.height() / 2, room.bottom() - card.height())
    return QPointF(round(x), round(max(room.top(), y)))
