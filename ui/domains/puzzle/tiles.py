"""Draws one board: at leisure with its shares of h, or by the hundred as a small picture."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from explorer.domains.puzzle.boards import Board
from explorer.domains.puzzle.shares import JointCost, Shares
from ui.text import language_cache
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import CENTRE, NO_PEN, pen
from ui.toolkit.theme import LEGIBLE, Theme, mix, sized_font

SHARES = 34
"""The least side of a tile, in pixels, that has room for its share."""
SPRITES = 64
"""The greatest side of a tile that is copied rather than drawn."""


class TileGrid:
    """The squares of a board in a rectangle of the same shape."""

    def __init__(self, rect: QRectF, width: int) -> None:
        self.rect, self.width = rect, width
        self.side = rect.width() / width

    def centre(self, square: int) -> QPointF:
        y, x = divmod(square, self.width)
        return self.rect.topLeft() + QPointF(x + 0.5, y + 0.5) * self.side

    def square_at(self, pixel: QPointF) -> int | None:
        inside = self.rect.adjusted(0, 0, -0.01, -0.01).contains(pixel)
        offset = (pixel - self.rect.topLeft()) * (1 / self.side)
        return int(offset.y()) * self.width + int(offset.x()) if inside else None

    def between(self, before: Board, after: Board, share: float) -> dict[int, QPointF]:
        """Where each tile is, part of the way from one board to another."""
        return {
            tile: self.centre(before.index(tile)) * (1 - share) + self.centre(square) * share
            for square, tile in enumerate(after)
            if tile
        }

    def draw(
        self,
        painter: QPainter,
        centres: Mapping[int, QPointF],
        theme: Theme,
        shares: Shares | None = None,
        moved: int = 0,
    ) -> None:
        """`moved` is a tile to stand out."""
        side, groups = self.side, shares.groups if shares else ()
        tints = {tile: tint(n, theme) for n, group in enumerate(groups) for tile in group.tiles}
        for tile, centre in centres.items():
            fill = tints.get(tile, theme.surface)
            fill, ink = (theme.ink, theme.surface) if tile == moved else (fill, theme.ink)
            _draw_tile(painter, centre, side, tile, fill, ink, theme)
        for number, group in enumerate(groups if theme.monochrome and side >= SHARES else ()):
            painter.setFont(sized_font(max(LEGIBLE + 1, side * 0.2)))
            for tile in centres.keys() & group.tiles:  # A letter stands for the group's colour.
                box = drawing.square(centres[tile] - QPointF(0.32, 0.32) * side, side / 4)
                ink = theme.surface if tile == moved else theme.ink
                drawing.draw_text(painter, box, ascii_lowercase[number], ink)
        if shares and side >= SHARES:
            self._draw_shares(painter, centres, shares, theme, moved)
        for conflict in shares.conflicts if shares else ():
            self._draw_conflict(painter, centres, conflict, theme)

    def _draw_shares(
        self,
        painter: QPainter,
        centres: Mapping[int, QPointF],
        shares: Shares,
        theme: Theme,
        moved: int,
    ) -> None:
        painter.setFont(sized_font(max(LEGIBLE + 1, self.side * 0.21), bold=True))
        for tile, share in shares.tiles.items():
            corner = centres[tile] + QPointF(0.31, 0.3) * self.side
            colour = theme.accent if share else theme.faint
            painter.setPen(theme.surface if tile == moved else colour)
            painter.drawText(drawing.square(corner, self.side / 4), CENTRE, str(share))

    def _draw_conflict(
        self, painter: QPainter, centres: Mapping[int, QPointF], conflict: JointCost, theme: Theme
    ) -> None:
        """A bracket along the top of a row's tiles or the left of a column's, with its cost."""
        points, side = [centres[tile] for tile in conflict.tiles], self.side
        span = points[-1] - points[0]
        out = (QPointF(0, -1) if abs(span.x()) > abs(span.y()) else QPointF(-1, 0)) * side
        painter.setPen(pen(theme.bad, max(1.5, side / 28)))
        painter.drawLine(points[0] + out * 0.38, points[-1] + out * 0.38)
        for point in points:
            painter.drawLine(point + out * 0.38, point + out * 0.29)
        if side >= SHARES:
            spot = points[0] + span * (side / 2 / span.manhattanLength()) + out * 0.33
            drawing.set_fill(painter, theme.bad)
            painter.drawEllipse(spot, max(8, side * 0.15), max(7, side * 0.13))
            painter.setFont(sized_font(max(LEGIBLE + 1, side * 0.17), bold=True))
            painter.setPen(theme.surface)
            painter.drawText(drawing.square(spot, side / 2), CENTRE, f"+{conflict.cost}")


def _draw_tile(
    painter: QPainter,
    centre: QPointF,
    side: float,
    tile: int,
    fill: QColor,
    ink: QColor,
    theme: Theme,
) -> None:
    box, pixels = drawing.square(centre, side * 0.475), side * (0.47 if side >= SHARES else 0.66)
    if side < LEGIBLE + 1:
        # Too small for a number, so a tone stands for it.
        painter.fillRect(box, mix(fill, ink, tile / 20))
        return
    drawing.draw_box(
        painter, box, side * 0.09, fill, pen(theme.ink) if theme.monochrome else NO_PEN
    )
    painter.setFont(sized_font(max(LEGIBLE, pixels * (0.85 if tile > 9 else 1)), side > 16))
    drawing.draw_text(painter, drawing.square(centre, side), str(tile), ink)


def tint(group: int, theme: Theme) -> QColor:
    return theme.tint(mix(theme.surface, theme.lanes[group], 0.3), theme.surface)


def tray_colour(theme: Theme) -> QColor:
    return theme.tint(mix(theme.surface, theme.ink, 0.22), theme.surface)


def fitted(area: QRectF, width: int, height: int) -> QRectF:
    """The largest board in the middle of an area."""
    rect = QRectF(
        QPointF(), QSizeF(width, height).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    )
    rect.moveCenter(area.center())
    return rect


def draw_small(painter: QPainter, rect: QRectF, board: Board, width: int, theme: Theme) -> None:
    pixels = round(rect.width() / width * painter.deviceTransform().m11())
    if 0 < pixels <= SPRITES and not (drawing.is_vector(painter) or theme.monochrome):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(rect, _picture(board, width, pixels, theme))
    else:
        painter.save()
        painter.fillRect(rect, tray_colour(theme))
        tile_grid = TileGrid(rect, width)
        tile_grid.draw(painter, tile_grid.between(board, board, 1), theme)
        painter.restore()


@language_cache(1024)
def _picture(board: Board, width: int, side: int, theme: Theme) -> QImage:
    rows = _sprites(side, theme)[list(board)].reshape(-1, width, side, side).swapaxes(1, 2)
    size = width * side, len(rows) * side
    return QImage(rows.tobytes(), *size, QImage.Format.Format_RGB32).copy()


@language_cache(2 * SPRITES)
def _sprites(side: int, theme: Theme) -> Any:
    """The pixels of every tile, by [tile, y, x]."""
    image = QImage(side, 16 * side, QImage.Format.Format_RGB32)
    image.fill(tray_colour(theme))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for tile in range(1, 16):
            centre = QPointF(0.5, tile + 0.5) * side
            _draw_tile(painter, centre, side, tile, theme.surface, theme.ink, theme)
    return np.frombuffer(image.constBits(), np.uint32).reshape(16, side, side).copy()
