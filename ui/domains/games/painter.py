"""Draws any game's board: squares, marks, pieces, hands and the players' names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from explorer.games.game import Game, Hands, Move, Piece, Position, Square
from ui.domains.games.styles import STYLES, Style, draw_piece
from ui.toolkit.painting import drawing
from ui.toolkit.theme import BLUE, BODY, SMALL, VERMILION, Theme, faded, mix

RIM, STRIP, HAND = 17, 24, 1.3
"""The room for coordinates and for a name, in pixels; for a hand, in squares."""
LARGEST = 170

Spot = Square | Piece
"""A square, or a place in a hand."""


@dataclass(frozen=True)
class Sight:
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
    def of(game: Game, position: Position) -> "Sight":
        pieces, hands = game.pieces(position), game.hands(position)
        return Sight(pieces, hands, position.mover, checked=game.checked(position))


class Plan(NamedTuple):
    """Where everything goes."""

    game: Game
    area: QRectF
    side: float
    flipped: bool

    @staticmethod
    def of(game: Game, rect: QRectF, theme: Theme, flipped: bool, named: bool) -> "Plan":
        count, rim = game.size[0], theme.px(RIM)
        across = (rect.width() - 2 * rim - 4) / (count + 2 * HAND * bool(game.hand_kinds))
        down = (rect.height() - 2 * rim - 2 * theme.px(STRIP) * named - 2) / count
        side = max(4, int(min(across, down, LARGEST * theme.scale)))
        corner = rect.center() - QPointF(side, side) * (count / 2)
        area = QRectF(round(corner.x()), round(corner.y()), side * count, side * count)
        return Plan(game, area, side, flipped)

    @property
    def style(self) -> Style:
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


def draw_board(painter: QPainter, plan: Plan, sight: Sight, theme: Theme) -> None:
    painter.save()
    _draw_squares(painter, plan, sight, theme)
    _draw_tints(painter, plan, sight, theme)
    for square, piece in sorted(sight.pieces.items(), key=lambda item: item[0] in sight.shifted):
        box = plan.box(square)
        box.moveCenter(sight.shifted.get(square, box.center()))
        draw_piece(painter, box, plan.game, piece, theme, plan.flipped)
    _draw_hands(painter, plan, sight, theme)
    _draw_marks(painter, plan, sight, theme)
    _draw_names(painter, plan, sight, theme)
    painter.restore()


def _draw_squares(painter: QPainter, plan: Plan, sight: Sight, theme: Theme) -> None:
    style, area, rim, side = plan.style, plan.area, theme.px(RIM), plan.side
    plain, ground = style.plain, style.ground(theme) if style.ground else None
    painter.setPen(drawing.pen(theme.current, 3) if sight.imagined else drawing.NO_PEN)
    painter.setBrush(
        theme.window if plain else mix(theme.colour(style.frame), theme.dark_piece, 0.55)
    )
    painter.drawRoundedRect(area.adjusted(-rim, -rim, rim, rim), 7, 7)
    painter.fillRect(area, ground or theme.light_wood)
    if ground is None:
        for square in plan.squares():
            if sum(square) % 2:
                painter.fillRect(plan.box(square), theme.dark_wood)
    else:
        ink = theme.edge if plain else mix(ground, theme.dark_piece, 0.6)
        painter.setPen(drawing.pen(ink, max(1, side / 40) if plain else 1))
        for line in range(1, plan.game.size[0]):
            x, y = area.left() + line * side + 0.5, area.top() + line * side + 0.5
            painter.drawLine(QLineF(x, area.top() + 1, x, area.bottom() - 1))
            painter.drawLine(QLineF(area.left() + 1, y, area.right() - 1, y))
        painter.setBrush(ink)
        for x, y in product(style.stars, repeat=2):
            star = area.topLeft() + QPointF(x * side + 0.5, y * side + 0.5)
            painter.drawEllipse(star, side / 22, side / 22)
    painter.setPen(theme.muted if plain else theme.light_piece)
    _draw_coordinates(painter, plan, rim, theme)


def _draw_coordinates(painter: QPainter, plan: Plan, rim: float, theme: Theme) -> None:
    game, area = plan.game, plan.area
    if plan.style.numbered_squares:
        if drawing.fit_font(painter, ["32"], plan.side * 0.26, theme.px(SMALL)):
            for square in plan.squares():
                corner = plan.box(square).topLeft() + QPointF(1, painter.font().pixelSize())
                painter.drawText(corner, game.square_name(square))
        return
    painter.setFont(theme.font(SMALL))
    for index in range(game.size[0]):
        box, (file, rank) = plan.box((index, index)), list(game.square_name((index, index)))
        painter.drawText(QRectF(box.left(), area.bottom(), plan.side, rim), drawing.CENTRE, file)
        painter.drawText(QRectF(area.left() - rim, box.top(), rim, plan.side), drawing.CENTRE, rank)


def _draw_tints(painter: QPainter, plan: Plan, sight: Sight, theme: Theme) -> None:
    for square in sight.last.path if sight.last else ():
        strength = 0.25 if plan.style.plain else 0.55
        painter.fillRect(plan.box(square), faded(theme.frontier, strength))
    if sight.checked:
        painter.fillRect(plan.box(sight.checked), faded(VERMILION, 0.85))
    for spot in sight.held:
        painter.fillRect(plan.box(spot), faded(theme.expanded, 0.75))


def _draw_hands(painter: QPainter, plan: Plan, sight: Sight, theme: Theme) -> None:
    for side, hand in enumerate(sight.hands if plan.game.hand_kinds else ()):
        ends = (plan.box(Piece(side, plan.game.hand_kinds[end])) for end in (0, -1))
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(faded(theme.dark_wood, 0.25))
        painter.drawRoundedRect(next(ends).united(next(ends)).adjusted(0, -3, 0, 3), 6, 6)
        for kind in plan.game.hand_kinds:
            piece, count = Piece(side, kind), hand.get(kind, 0)
            box = plan.box(piece)
            painter.setOpacity(1 if count else 0.12)
            draw_piece(painter, box, plan.game, piece, theme, plan.flipped)
            painter.setOpacity(1)
            if count > 1:
                radius = max(7, plan.side * 0.19)
                badge = drawing.square(box.bottomRight() - QPointF(radius, radius) * 0.8, radius)
                painter.setPen(drawing.NO_PEN)
                painter.setBrush(theme.accent)
                painter.drawEllipse(badge)
                painter.setPen(theme.on_accent)
                drawing.fit_font(painter, [str(count)], radius * 1.7, radius * 1.4, bold=True)
                painter.drawText(badge, drawing.CENTRE, str(count))


def _draw_marks(painter: QPainter, plan: Plan, sight: Sight, theme: Theme) -> None:
    side = plan.side
    hint = theme.expanded if plan.style.pale_hints else BLUE
    for square in sight.last.taken if sight.last else ():
        if square != (sight.last and sight.last.target):
            _draw_dot(painter, plan.box(square).center(), side * 0.07, theme.frontier)
    for spot in sight.targets:
        if spot in sight.pieces:
            painter.setPen(drawing.pen(hint, side * 0.075))
            painter.setBrush(drawing.NO_BRUSH)
            painter.drawEllipse(plan.box(spot).center(), side * 0.45, side * 0.45)
        else:
            _draw_dot(painter, plan.box(spot).center(), min(side * 0.14, 11), faded(hint, 0.85))
    painter.setBrush(drawing.NO_BRUSH)
    painter.setPen(drawing.pen(hint, side * 0.06))
    for spot in sight.movable:
        painter.drawEllipse(plan.box(spot).center(), side * 0.44, side * 0.44)
    if sight.best:
        _draw_arrow(painter, plan, sight.best, faded(theme.best, 0.85))
    if sight.cursor is not None:
        painter.setBrush(drawing.NO_BRUSH)
        for line in drawing.pen(theme.light_piece, 5), drawing.pen(theme.dark_piece, 2.5):
            painter.setPen(line)
            painter.drawRoundedRect(plan.box(sight.cursor).adjusted(2, 2, -2, -2), 4, 4)


def _draw_dot(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    painter.setPen(drawing.NO_PEN)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


def _draw_arrow(painter: QPainter, plan: Plan, move: Move, colour: QColor) -> None:
    stops, side = [plan.box(square).center() for square in move.path], plan.side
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


def _draw_names(painter: QPainter, plan: Plan, sight: Sight, theme: Theme) -> None:
    area, rim, height = plan.area, theme.px(RIM), theme.px(STRIP)
    for side, name in enumerate(sight.names):
        top = area.top() - rim - height if bool(side) != plan.flipped else area.bottom() + rim
        strip = QRectF(area.left(), top, area.width() + rim, height)
        if moving := side == sight.mover:
            _draw_dot(painter, QPointF(area.left() - rim / 2, top + height / 2), 4, theme.accent)
        painter.setFont(theme.font(BODY, bold=moving))
        painter.setPen(theme.ink if moving else theme.muted)
        painter.drawText(strip, drawing.LEFT, drawing.elided(painter, name, strip.width()))
