"""Where everything lies on the table, in pixels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from explorer.games.hidden.dominoes import Action, DominoMove, Laid, Spot, VisibleTiles, lay_out
from ui.toolkit.painting.drawing import square

AREA = 165
"""About how many squares of half a tile the line has, before it must shrink to fit."""
BONEYARD_ROW = 7


class PlacedTile(NamedTuple):
    rect: QRectF
    numbers: tuple[int, int]


class TableLayout:
    """The hand of seat `near` is at the bottom. The line is fitted to `longest`, a later state of
    it, so that the tiles stay put from step to step."""

    def __init__(
        self, rect: QRectF, scene: VisibleTiles, near: int, longest: Sequence[Laid]
    ) -> None:
        self.unit = unit = max(1, min(rect.height() / 12.5, rect.width() / 20))
        inside = rect.adjusted(unit * 0.5, unit * 0.4, -unit * 0.5, -unit * 0.4)
        top = QRectF(inside.left(), inside.top(), inside.width(), 1.7 * unit)
        bottom = QRectF(inside.left(), inside.bottom() - 2 * unit, inside.width(), 2 * unit)
        bands = (top, bottom) if near else (bottom, top)
        wing = 4 * unit
        self.plates = [
            QRectF(b.left(), b.center().y() - unit * 0.8, wing * 0.9, unit * 1.6) for b in bands
        ]
        self.hands = [
            _fan(band.adjusted(wing, 0, -wing * (band is top or len(hand) < 12), 0), len(hand))
            for band, hand in zip(bands, scene.hands, strict=True)
        ]
        small = unit * 0.5
        self.boneyard = QRectF(
            top.right() - BONEYARD_ROW * small, top.top(), BONEYARD_ROW * small, 4 * small
        )
        self.bones = [
            QRectF(self.boneyard.left() + x * small, top.top() + y * 2 * small, small, 2 * small)
            for y, x in (divmod(place, BONEYARD_ROW) for place in range(len(scene.boneyard)))
        ]
        self.middle = QRectF(
            QPointF(inside.left(), self.boneyard.bottom() + unit * 0.6),
            QPointF(inside.right(), bottom.top() - unit * 0.45),
        )
        self._line = scene.line
        self._width = round(math.sqrt(AREA * self.middle.width() / max(1, self.middle.height())))
        self._fit(longest)
        self.line = {spot.laid.tile: self._lying(spot) for spot in lay_out(scene.line, self._width)}

    def landing(self, move: DominoMove) -> PlacedTile:
        """Where a legal move would put its tile."""
        assert move.tile
        line, pips = self._line, sum(move.tile)
        if not line:
            return self._lying(lay_out([Laid(*move.tile, 0)], self._width)[0])
        if move.action is Action.LEFT:
            laid = Laid(pips - line[0].left, line[0].left, line[0].place - 1)
            return self._lying(lay_out([laid, *line], self._width)[0])
        laid = Laid(line[-1].right, pips - line[-1].right, line[-1].place + 1)
        return self._lying(lay_out([*line, laid], self._width)[-1])

    def ends(self) -> dict[Action, QRectF]:
        """The room for one more tile at each end of the line."""
        if not self._line:
            return {}
        first, *_, last = lay_out(_extended(self._line), self._width)
        return {Action.LEFT: self._lying(first).rect, Action.RIGHT: self._lying(last).rect}

    def _fit(self, longest: Sequence[Laid]) -> None:
        spots = lay_out(_extended(longest), self._width) if longest else []
        ys = [0, *(y for spot in spots for _, y in (spot.left, spot.right))]
        across, down = self._width + 2.2, max(ys) - min(ys) + 2
        self._scale = max(
            0.1, min(self.middle.width() / across, self.middle.height() / down, self.unit * 1.1)
        )
        # The opening tile stays in the middle for as long as the line leaves it room.
        spare = max(0, self.middle.height() / self._scale - down) / 2
        centre = (max(ys) + min(ys)) / 2
        shift = math.copysign(max(0, abs(centre) - spare), centre)
        self._origin = self.middle.center() - QPointF(0, shift * self._scale)

    def _lying(self, spot: Spot) -> PlacedTile:
        halves = sorted([(spot.left, spot.laid.left), (spot.right, spot.laid.right)])
        first, second = (
            square(self._origin + QPointF(*point) * self._scale, self._scale / 2)
            for point, _ in halves
        )
        return PlacedTile(first.united(second), (halves[0][1], halves[1][1]))


def _extended(line: Sequence[Laid]) -> list[Laid]:
    return [Laid(0, 1, line[0].place - 1), *line, Laid(0, 1, line[-1].place + 1)]


def _fan(band: QRectF, count: int) -> list[QRectF]:
    """Upright tiles side by side, as large as the band allows."""
    pitch = max(0.1, min(band.height() / 2 * 1.16, band.width() / max(1, count)))
    width, left = pitch / 1.16, band.center().x() - pitch * count / 2
    return [
        QRectF(left + pitch * (place + 0.07), band.center().y() - width, width, 2 * width)
        for place in range(count)
    ]
