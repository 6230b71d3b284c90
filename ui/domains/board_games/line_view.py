"""Fits one line of play, with the best few moves beside it, into a tree's panel."""

from collections.abc import Callable, Collection, Sequence
from math import floor

from PySide6.QtCore import QPointF, QRectF, QSizeF

from explorer.games.folding import MoveRow, fold_row, lay_out_rows, ranked_children
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import INNER, QUIESCENT
from explorer.layout.tree import Layout
from ui.views.tree.visible_nodes import TreeTransform

SMALLEST, LARGEST = 0.83, 1.3
"""The bounds of the scale, as shares of the theme's."""
UNLIMITED = 1 << 20


def line_scale(area: QRectF, pitch: QSizeF, levels: int, usual: float) -> float:
    """Nodes never shrink below their own size: a low panel shows fewer levels instead."""
    roomy = min(area.height() / levels / pitch.height(), area.width() / 8 / pitch.width())
    return max(1, SMALLEST * usual, min(LARGEST * usual, roomy))


def fold_line(
    record: GameRecord,
    step: int,
    line: Sequence[int],
    tagged: Collection[int],
    room: Callable[[list[int]], tuple[float, float]],
    unfolded: bool,
) -> tuple[Layout, dict[int, list[int]]]:
    """The layout, and for each node that stands for other moves, those moves.

    `room` is given the nodes that may be shown. It gives the width of the view, and that of the
    words beside a node, both in columns.
    """
    ranked = [ranked_children(record, node, step) for node in line]
    kept = {*line, *tagged}
    spaced = {node for node in kept if node in tagged or record.kind[node] in (INNER, QUIESCENT)}
    width, space = room([*kept, *(n for row in ranked for n in row[: None if unfolded else 12])])
    width = UNLIMITED if unfolded else width
    rows: list[MoveRow] = []
    for node, children in zip(line, ranked, strict=True):
        slots = floor(width - space * max(1, len(spaced.intersection(children))))
        rows.append(fold_row(children, {*kept, record.best_child(node, step) or 0}, slots))
    others = {row.others[0]: row.others for row in rows if row.others}
    return lay_out_rows(line, rows, spaced, space, width), others


def line_transform(
    area: QRectF, pitch: QSizeF, scale: float, levels: int, focus: QPointF, deepest: int
) -> TreeTransform:
    """Whole levels fill the height. Where there are too many, the focus has one below it."""
    fitting = max(1, floor(area.height() / (pitch.height() * scale)))
    shown = min(fitting, max(levels, deepest + 1))
    down = max(pitch.height() * scale, min(area.height() / shown, 1.6 * pitch.height() * scale))
    first = max(0, min(focus.y() + min(2, shown), deepest + 1) - shown)
    top = area.top() + (0.5 - first) * down
    across = pitch.width() * scale
    return TreeTransform(scale, area.center().x() - focus.x() * across, top, across, down)
