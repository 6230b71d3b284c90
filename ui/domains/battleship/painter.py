"""Draws one sea: its heat map, ships, shots and the roster of the fleet."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from explorer.games.hidden.battleship import Mark, SeaView, ShipPlacement, ShotReasoning, Square
from explorer.games.hidden.levels import Level
from explorer.session.battleship import VisibleSea
from ui.text import local, say
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import CENTRE, LEFT, RIGHT, fit_font, pen
from ui.toolkit.painting.sprites import draw_sprite
from ui.toolkit.theme import BLUE, BODY, LARGE, SMALL, WHITE, Theme, faded, mix


@dataclass(frozen=True)
class SeaLayout:
    """Where a sea is drawn: its squares, its caption and its roster."""

    grid: QRectF
    side: float
    caption: QRectF
    roster: QRectF

    def cell(self, square: Square) -> QRectF:
        (x, y), side = square, self.side
        return QRectF(self.grid.x() + x * side, self.grid.y() + y * side, side, side)

    def square(self, point: QPointF) -> Square:
        offset = point - self.grid.topLeft()
        return int(offset.x() // self.side), int(offset.y() // self.side)

    def hull(self, ship: ShipPlacement, inset: float = 0.09) -> QRectF:
        gap = self.side * inset
        whole = self.cell(ship.squares[0]).united(self.cell(ship.squares[-1]))
        return whole.adjusted(gap, gap, -gap, -gap)


def short(weight: int) -> str:
    """A weight in four characters or fewer."""
    for unit, letter in (1e6, "M"), (1e3, "k"):
        if weight >= 0.9995 * unit:
            return local(f"{weight / unit:.{int(weight < 9.95 * unit)}f}{letter}")
    return str(weight)


@functools.lru_cache(1024)
def _heat_fill(share: float, theme: Theme) -> QColor:
    """Steep at both ends, so that a few stand out from none, and the best from the good."""
    hottest = mix(theme.expanded, BLUE, 0.9 if theme.dark else 0.25)
    hottest = theme.tint(hottest, theme.chosen)
    return mix(theme.floor, hottest, 0.35 * share**0.4 + 0.65 * share**3)


def draw_sea(
    painter: QPainter, layout: SeaLayout, visible: VisibleSea, heat: bool, theme: Theme
) -> None:
    reasoning = visible.reasoning if heat and visible.view.afloat else None
    if layout.caption.height():
        _draw_caption(painter, layout, visible, theme)
    _draw_grid(painter, layout, visible.view, reasoning, theme)
    for ship in visible.ships:
        draw_hull(painter, layout.hull(ship), theme.wall, theme, solid=reasoning is None)
    if reasoning:
        _draw_counts(painter, layout, reasoning, theme)
    marked = defaultdict[Mark, list[QRectF]](list)
    for shot in visible.view.shots if visible.reasoning else ():
        assert visible.reasoning
        marked[Mark(visible.reasoning.marks[shot.square[::-1]])].append(layout.cell(shot.square))
    for mark, cells in marked.items():
        draw_marks(painter, cells, mark, theme)
    if visible.view.shots:
        centre = layout.cell(visible.view.shots[-1].square).center()
        drawing.draw_ring(painter, centre, layout.side * 0.44, theme.current, theme)
    _draw_roster(painter, layout.roster, visible.view, theme)


def draw_hull(painter: QPainter, hull: QRectF, colour: QColor, theme: Theme, solid: bool) -> None:
    margin = min(hull.width(), hull.height()) / 32 + 1
    draw_sprite(painter, hull, margin, _draw_hull, colour.rgba(), theme, solid)


def _draw_hull(painter: QPainter, hull: QRectF, rgba: int, theme: Theme, solid: bool) -> None:
    beam, colour = min(hull.width(), hull.height()), QColor.fromRgba(rgba)
    painter.setPen(pen(colour, max(1.2, beam / 16)))
    fill = faded(mix(theme.floor, colour, 0.36 if solid else 0.2), 0.9 if solid else 0.55)
    painter.setBrush(theme.tint(fill, theme.floor))
    painter.drawRoundedRect(hull, beam / 2, beam / 2)


def draw_marks(painter: QPainter, cells: Sequence[QRectF], mark: Mark, theme: Theme) -> None:
    """A miss is a dot, a hit is a disc with a cross, and a wreck is a square with one.

    The cells are of one size. Marks are drawn together, since a change of pen is dear in SVG.
    """
    centres, side = [cell.center() for cell in cells], min(cells[0].width(), cells[0].height())
    if mark is Mark.MISS:
        drawing.set_fill(painter, theme.muted)
        for centre in centres:
            painter.drawEllipse(centre, side * 0.11, side * 0.11)
        return
    rounding = side * (0.33 if mark is Mark.HIT else 0.08)
    drawing.set_fill(painter, theme.current if mark is Mark.HIT else theme.wall)
    for centre in centres:
        painter.drawRoundedRect(drawing.square(centre, side * 0.3), rounding, rounding)
    painter.setPen(pen(WHITE if mark is Mark.HIT else theme.floor, max(1.2, side / 14)))
    for centre in centres:
        cross = drawing.square(centre, side * 0.12)
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())


def _draw_caption(painter: QPainter, layout: SeaLayout, visible: VisibleSea, theme: Theme) -> None:
    painter.setPen(theme.muted)
    painter.setFont(theme.font(BODY - 1))
    painter.drawText(layout.caption, RIGHT, say(visible.tally))
    room = layout.caption.width() - painter.fontMetrics().horizontalAdvance(say(visible.tally)) - 8
    painter.setPen(theme.ink)
    if not fit_font(painter, [say(visible.title)], room, theme.px(LARGE), bold=True):
        painter.setFont(theme.font(SMALL, bold=True))
    painter.drawText(layout.caption, LEFT, drawing.elided(painter, say(visible.title), room + 4))


def _draw_grid(
    painter: QPainter,
    layout: SeaLayout,
    view: SeaView,
    reasoning: ShotReasoning | None,
    theme: Theme,
) -> None:
    sea, side = view.sea, layout.side
    weights = reasoning.weights if reasoning else np.zeros((sea.height, sea.width))
    painter.setPen(pen(theme.tint(theme.line)))
    shares = (weights / max(1, weights.max())).ravel().tolist()
    cells = (layout.cell((x, y)) for y in range(sea.height) for x in range(sea.width))
    for share, run in itertools.groupby(shares):
        painter.setBrush(_heat_fill(share, theme))
        for _ in run:
            painter.drawRect(next(cells))
    drawing.set_outline(painter, pen(theme.edge))
    painter.drawRect(layout.grid)
    painter.setPen(theme.muted)
    if fit_font(painter, ["10"], side * 0.62, side * 0.42):
        for x in range(sea.width):
            painter.drawText(
                layout.cell((x, -1)).adjusted(0, side * 0.35, 0, 0), CENTRE, chr(65 + x)
            )
        for y in range(sea.height):
            painter.drawText(layout.cell((-1, y)).translated(-side * 0.14, 0), RIGHT, str(y + 1))


def _draw_counts(
    painter: QPainter, layout: SeaLayout, reasoning: ShotReasoning, theme: Theme
) -> None:
    side, most = layout.side, max(1, int(reasoning.weights.max()))
    room = max(side * 0.72, min(side - 1, 24))
    if reasoning.level is not Level.EASY:
        width = max(1.5, side / 13)
        drawing.set_outline(painter, pen(theme.tint(theme.frontier), width))
        for square in reasoning.candidates:
            painter.drawRect(layout.cell(square).adjusted(width, width, -width, -width))
    unknown = reasoning.marks == Mark.UNKNOWN
    weights = reasoning.weights[unknown].astype(int).tolist()
    by_weight = defaultdict[int, list[QRectF]](list)
    for (y, x), weight in zip(np.argwhere(unknown).tolist(), weights, strict=True):
        by_weight[weight].append(layout.cell((x, y)))
    for weight, cells in by_weight.items():
        if fit_font(painter, [text := short(weight)], room, side * 0.42, weight == most):
            painter.setPen(theme.ink if weight else theme.faint)
            for cell in cells:
                painter.drawText(cell, CENTRE, text)


def _draw_roster(painter: QPainter, rect: QRectF, view: SeaView, theme: Theme) -> None:
    """The ships, crossed out once sunk: named in a column, or side by side in a row."""
    ships, named = view.sea.ships, rect.height() > rect.width()
    if named:
        unit = min(rect.width() / 6, theme.px(20))
    else:
        unit = min(rect.height() * 0.7, rect.width() / sum(ship.length + 0.7 for ship in ships))
    x, y = rect.left(), rect.top() if named else rect.center().y() - unit / 2
    for ship in ships:
        afloat = ship in view.afloat
        if named:
            painter.setPen(theme.ink if afloat else theme.faint)
            fit_font(painter, [say(ship.label)], rect.width(), theme.px(BODY))
            painter.drawText(QRectF(x, y, rect.width(), theme.px(20)), LEFT, say(ship.label))
            y += theme.px(21)
        hull = QRectF(x, y, unit * ship.length, unit * 0.85)
        draw_hull(painter, hull, theme.wall if afloat else theme.faint, theme, solid=afloat)
        pegs = [QRectF(x + along * unit, y, unit, hull.height()) for along in range(ship.length)]
        draw_marks(painter, pegs, Mark.MISS if afloat else Mark.WRECK, theme)
        if named:
            y += min(unit + theme.px(14), rect.height() / len(ships) - theme.px(21))
        else:
            x += unit * (ship.length + 0.7)
