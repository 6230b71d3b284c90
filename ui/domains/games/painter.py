"""Draws any game's board: squares, marks, pieces, hands and the players' names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from explorer.games.game import Game, Hands, Move, Piece, Position, Square
from ui.domains.games.styles import STYLES, BoardStyle, draw_piece
from ui.toolkit.painting import drawing
from ui.toolkit.theme import BLUE, BODY, SMALL, VERMILION, Theme, faded, mix

RIM, STRIP, HAND = 17, 24, 1.3
"""The room for coordinates and for a name, in pixels; for a hand, in squares."""
LARGEST = 170

Spot = Square | Piece
"""A square, or a place in a hand."""


@dataclass(frozen=True)
class BoardPicture:
    """All that a board shows."""

    pieces: Mapping[Square, Piece]
    hands: Hands = ()
    mover: int | None = None
    names: Sequence[str] = ()
    last: Move | None = None
    checked: Square | None = None
    best: Move | None = None
    imagined: bool = False
    """Whether this is a position within a search, and not the game's."""
    movable: Collection[Spot] = ()
    held: Sequence[Spot] = ()
    targets: Collection[Spot] = ()
    cursor: Spot | None = None
    shifted: Mapping[Square, QPointF] = field(default_factory=dict)
    """Pieces in motion, and where they are."""

    @staticmethod
    def of(game: Game, position: Position) -> "BoardPicture":
        pieces, hands = game.pieces(position), game.hands(position)
        return BoardPicture(pieces, hands, position.mover, checked=game.checked(position))


class BoardLayout(NamedTuple):
    """Where everything goes."""

    game: Game
    area: QRectF
    side: float
    flipped: bool

    @staticmethod
    def of(game: Game, rect: QRectF, theme: Theme, flipped: bool, named: bool) -> "BoardLayout":
        count, rim = game.size[0], theme.px(RIM)
        across = (rect.width() - 2 * rim - 4) / (count + 2 * HAND * bool(game.hand_kinds))
        down = (rect.height() - 2 * rim - 2 * theme.px(STRIP) * named - 2) / count
        side = max(4, int(min(across, down, LARGEST * theme.scale)))
        corner = rect.center() - QPointF(side, side) * (count / 2)
        area = QRectF(round(corner.x()), round(corner.y()), side * count, side * count)
        return BoardLayout(game, area, side, flipped)

    @property
    def style(self) -> BoardStyle:
        return STYLES[self.game.name]

    def box(self, spot: Spot) -> QRectF:
        last = self.game.size[0] - 1
        if isinstance(spot, Piece):
            # Each hand lies at its owner's right.
            x, y = last + HAND + RIM / self.side, last - self.game.hand_kinds.index(spot.kind)
            turned = bool(spot.side) != self.flipped
        else:
            (x, y), turned = spot, self.flipped
        if turned:
            x, y = last - x, last - y
        corner = self.area.topLeft() + QPointF(x, y) * self.side
        return QRectF(corner.x(), corner.y(), self.side, self.side)

    def spots(self) -> list[Spot]:
        held = [Piece(side, kind) for side in range(2) for kind in self.game.hand_kinds]
        return [*self.squares(), *held]

    def squares(self) -> list[Square]:
        return list(product(range(self.game.size[0]), range(self.game.size[1])))

    def spot_at(self, pixel: QPointF) -> Spot | None:
        return next((spot for spot in self.spots() if self.box(spot).contains(pixel)), None)


def draw_board(painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme) -> None:
    painter.save()
    _draw_squares(painter, layout, picture, theme)
    _draw_tints(painter, layout, picture, theme)
    for square, piece in sorted(
        picture.pieces.items(), key=lambda item: item[0] in picture.shifted
    ):
        box = layout.box(square)
        box.moveCenter(picture.shifted.get(square, box.center()))
        draw_piece(painter, box, layout.game, piece, theme, layout.flipped)
    _draw_hands(painter, layout, picture, theme)
    _draw_marks(painter, layout, picture, theme)
    _draw_names(painter, layout, picture, theme)
    painter.restore()


def _draw_squares(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    style, area, rim, side = layout.style, layout.area, theme.px(RIM), layout.side
    plain, ground = style.plain, style.ground(theme) if style.ground else None
    painter.setPen(drawing.pen(theme.current, 3) if picture.imagined else drawing.NO_PEN)
    painter.setBrush(
        theme.window if plain else mix(theme.colour(style.frame), theme.dark_piece, 0.55)
    )
    painter.drawRoundedRect(area.adjusted(-rim, -rim, rim, rim), 7, 7)
    painter.fillRect(area, ground or theme.light_wood)
    if ground is None:
        for square in layout.squares():
            if sum(square) % 2:
                painter.fillRect(layout.box(square), theme.dark_wood)
    else:
        ink = theme.edge if plain else mix(ground, theme.dark_piece, 0.6)
        painter.setPen(drawing.pen(ink, max(1, side / 40) if plain else 1))
        for line in range(1, layout.game.size[0]):
            x, y = area.left() + line * side + 0.5, area.top() + line * side + 0.5
            painter.drawLine(QLineF(x, area.top() + 1, x, area.bottom() - 1))
            painter.drawLine(QLineF(area.left() + 1, y, area.right() - 1, y))
        painter.setBrush(ink)
        for x, y in product(style.stars, repeat=2):
            star = area.topLeft() + QPointF(x * side + 0.5, y * side + 0.5)
            painter.drawEllipse(star, side / 22, side / 22)
    painter.setPen(theme.muted if plain else theme.light_piece)
    _draw_coordinates(painter, layout, rim, theme)


def _draw_coordinates(painter: QPainter, layout: BoardLayout, rim: float, theme: Theme) -> None:
    game, area = layout.game, layout.area
    if layout.style.numbered_squares:
        if drawing.fit_font(painter, ["32"], layout.side * 0.26, theme.px(SMALL)):
            for square in layout.squares():
                corner = layout.box(square).topLeft() + QPointF(1, painter.font().pixelSize())
                painter.drawText(corner, game.square_name(square))
        return
    painter.setFont(theme.font(SMALL))
    for index in range(game.size[0]):
        box, (file, rank) = layout.box((index, index)), list(game.square_name((index, index)))
        painter.drawText(QRectF(box.left(), area.bottom(), layout.side, rim), drawing.CENTRE, file)
        painter.drawText(
            QRectF(area.left() - rim, box.top(), rim, layout.side), drawing.CENTRE, rank
        )


def _draw_tints(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    for square in picture.last.path if picture.last else ():
        strength = 0.25 if layout.style.plain else 0.55
        painter.fillRect(layout.box(square), faded(theme.frontier, strength))
    if picture.checked:
        painter.fillRect(layout.box(picture.checked), faded(VERMILION, 0.85))
    for spot in picture.held:
        painter.fillRect(layout.box(spot), faded(theme.expanded, 0.75))


def _draw_hands(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    for side, hand in enumerate(picture.hands if layout.game.hand_kinds else ()):
        ends = (layout.box(Piece(side, layout.game.hand_kinds[end])) for end in (0, -1))
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(faded(theme.dark_wood, 0.25))
        painter.drawRoundedRect(next(ends).united(next(ends)).adjusted(0, -3, 0, 3), 6, 6)
        for kind in layout.game.hand_kinds:
            piece, count = Piece(side, kind), hand.get(kind, 0)
            box = layout.box(piece)
            painter.setOpacity(1 if count else 0.12)
            draw_piece(painter, box, layout.game, piece, theme, layout.flipped)
            painter.setOpacity(1)
            if count > 1:
                radius = max(7, layout.side * 0.19)
                badge = drawing.square(box.bottomRight() - QPointF(radius, radius) * 0.8, radius)
                painter.setPen(drawing.NO_PEN)
                painter.setBrush(theme.accent)
                painter.drawEllipse(badge)
                painter.setPen(theme.on_accent)
                drawing.fit_font(painter, [str(count)], radius * 1.7, radius * 1.4, bold=True)
                painter.drawText(badge, drawing.CENTRE, str(count))


def _draw_marks(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    side = layout.side
    hint = theme.expanded if layout.style.pale_hints else BLUE
    for square in picture.last.taken if picture.last else ():
        if square != (picture.last and picture.last.target):
            _draw_dot(painter, layout.box(square).center(), side * 0.07, theme.frontier)
    for spot in picture.targets:
        if spot in picture.pieces:
            painter.setPen(drawing.pen(hint, side * 0.075))
            painter.setBrush(drawing.NO_BRUSH)
            painter.drawEllipse(layout.box(spot).center(), side * 0.45, side * 0.45)
        else:
            _draw_dot(painter, layout.box(spot).center(), min(side * 0.14, 11), faded(hint, 0.85))
    painter.setBrush(drawing.NO_BRUSH)
    painter.setPen(drawing.pen(hint, side * 0.06))
    for spot in picture.movable:
        painter.drawEllipse(layout.box(spot).center(), side * 0.44, side * 0.44)
    if picture.best:
        _draw_arrow(painter, layout, picture.best, faded(theme.best, 0.85))
    if picture.cursor is not None:
        painter.setBrush(drawing.NO_BRUSH)
        for line in drawing.pen(theme.light_piece, 5), drawing.pen(theme.dark_piece, 2.5):
            painter.setPen(line)
            painter.drawRoundedRect(layout.box(picture.cursor).adjusted(2, 2, -2, -2), 4, 4)


def _draw_dot(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(drawing.NO_PEN)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


def _draw_arrow(painter: QPainter, layout: BoardLayout, move: Move, colour: QColor) -> None:
    stops, side = [layout.box(square).center() for square in move.path], layout.side
    painter.setBrush(drawing.NO_BRUSH)
    if len(stops) == 1:
        painter.setPen(drawing.pen(colour.lighter(115), min(6, side * 0.08)))
        painter.drawRoundedRect(drawing.square(stops[0], side * 0.38), side / 10, side / 10)
    elif stops:
        way = QLineF(*list(pairwise(stops))[-1]).unitVector()
        along, across = QPointF(way.dx(), way.dy()) * side, QPointF(way.dy(), -way.dx()) * side
        neck = stops[-1] - along * 0.36
        first = QLineF(stops[0], stops[1])
        stops[0] = first.pointAt(0.32 * side / first.length())  # The piece stays in sight.
        painter.setPen(drawing.pen(colour, side * 0.15))
        painter.drawPolyline(QPolygonF([*stops[:-1], neck - along * 0.06]))
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([stops[-1], neck + across * 0.24, neck - across * 0.24]))


def _draw_names(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    area, rim, height = layout.area, theme.px(RIM), theme.px(STRIP)
    for side, name in enumerate(picture.names):
        top = area.top() - rim - height if bool(side) != layout.flipped else area.bottom() + rim
        strip = QRectF(area.left(), top, area.width() + rim, height)
        if moving := side == picture.mover:
            _draw_dot(painter, QPointF(area.left() - rim / 2, top + height / 2), 4, theme.accent)
        painter.setFont(theme.font(BODY, bold=moving))
        painter.setPen(theme.ink if moving else theme.muted)
        painter.drawText(strip, drawing.LEFT, drawing.elided(painter, name, strip.width()))
