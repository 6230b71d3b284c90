"""Draws any game's board: squares, marks, pieces, hands and the players' names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from explorer.games.game import Game, Hands, Move, Piece, Position, Square
from ui.domains.board_games.styles import colour_of, draw_piece
from ui.toolkit.painting import drawing
from ui.toolkit.painting.fonts import cached_font
from ui.toolkit.painting.hatching import hatch, write_over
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
    winning_lines: Sequence[tuple[Square, Square]] = ()
    best: Move | None = None
    imagined: bool = False
    """Whether this is a position within a search, and not the game's."""
    movable: Collection[Spot] = ()
    held: Sequence[Spot] = ()
    targets: Collection[Spot] = ()
    cursor: Sequence[Spot] = ()
    """One spot, or the two ends of a column."""
    shifted: Mapping[Square, QPointF] = field(default_factory=dict)
    """Pieces in motion, and where they are."""
    numbers: Mapping[Square, int] = field(default_factory=dict)
    """Written on the pieces: the order of a playout's moves."""

    @staticmethod
    def of(game: Game, position: Position) -> "BoardPicture":
        pieces, hands = game.pieces(position), game.hands(position)
        checked, lines = game.checked(position), game.winning_lines(position)
        return BoardPicture(pieces, hands, position.mover, checked=checked, winning_lines=lines)


class BoardLayout(NamedTuple):
    """Where everything goes."""

    game: Game
    area: QRectF
    side: float
    flipped: bool

    @staticmethod
    def of(game: Game, rect: QRectF, theme: Theme, flipped: bool, named: bool) -> "BoardLayout":
        (columns, rows), rim = game.size, theme.px(RIM)
        across = (rect.width() - 2 * rim - 4) / (columns + 2 * HAND * bool(game.hand_kinds))
        down = (rect.height() - 2 * rim - 2 * theme.px(STRIP) * named - 2) / rows
        side = max(4, int(min(across, down, LARGEST * theme.scale)))
        corner = rect.center() - QPointF(columns, rows) * (side / 2)
        area = QRectF(round(corner.x()), round(corner.y()), side * columns, side * rows)
        return BoardLayout(game, area, side, flipped)

    def box(self, spot: Spot) -> QRectF:
        right, bottom = (count - 1 for count in self.game.size)
        if isinstance(spot, Piece):
            # Each hand lies at its owner's right.
            x, y = right + HAND + RIM / self.side, bottom - self.game.hand_kinds.index(spot.kind)
            turned = bool(spot.side) != self.flipped
        else:
            (x, y), turned = spot, self.flipped
        if turned:
            x, y = right - x, y if self.game.style.upright else bottom - y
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
    _draw_coordinates(painter, layout, picture, theme)
    for square, piece in sorted(
        picture.pieces.items(), key=lambda item: item[0] in picture.shifted
    ):
        box = layout.box(square)
        box.moveCenter(picture.shifted.get(square, box.center()))
        draw_piece(painter, box, layout.game, piece, theme, layout.flipped)
    _draw_hands(painter, layout, picture, theme)
    _draw_marks(painter, layout, picture, theme)
    for square in picture.numbers.keys() & picture.pieces.keys():
        _draw_count(painter, layout.box(square), picture.numbers[square], theme)
    _draw_names(painter, layout, picture, theme)
    painter.restore()


def _draw_squares(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    style, area, rim, side = layout.game.style, layout.area, theme.px(RIM), layout.side
    plain, ground = style.plain, colour_of(style.ground, theme)
    frame = style.frame and mix(colour_of(style.frame, theme), theme.dark_piece, 0.55)
    painter.setPen(drawing.pen(theme.current, 3) if picture.imagined else drawing.NO_PEN)
    painter.setBrush(theme.tint(frame or theme.window, theme.window))
    painter.drawRoundedRect(area.adjusted(-rim, -rim, rim, rim), 7, 7)
    painter.fillRect(area, ground)
    if theme.monochrome and not plain:
        drawing.draw_box(painter, area, 0, line=drawing.pen(theme.ink, 2))
    if style.surface == "chequered":
        for square in layout.squares():
            if sum(square) % 2 and theme.monochrome:
                hatch(painter, layout.box(square), 0, "rising", side / 9)
            elif sum(square) % 2:
                painter.fillRect(layout.box(square), theme.dark_wood)
    elif style.surface == "holes":
        for square in layout.squares():
            centre, radius = layout.box(square).center(), side * 0.4
            if theme.monochrome:  # A ring would look like a white disc.
                _draw_dot(painter, centre, side * 0.03, theme.ink)
            else:
                _draw_dot(painter, centre, radius, theme.floor)
    else:
        ink = theme.edge if plain else theme.tint(mix(ground, theme.dark_piece, 0.6))
        painter.setPen(drawing.pen(ink, max(1, side / 40) if plain else 1))
        for column in range(1, layout.game.size[0]):
            x = area.left() + column * side + 0.5
            painter.drawLine(QLineF(x, area.top() + 1, x, area.bottom() - 1))
        for row in range(1, layout.game.size[1]):
            y = area.top() + row * side + 0.5
            painter.drawLine(QLineF(area.left() + 1, y, area.right() - 1, y))
        painter.setBrush(ink)
        for x, y in product(style.stars, repeat=2):
            star = area.topLeft() + QPointF(x * side + 0.5, y * side + 0.5)
            painter.drawEllipse(star, side / 22, side / 22)


def _draw_coordinates(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    game, area, rim = layout.game, layout.area, theme.px(RIM)
    ink = theme.muted if game.style.plain else theme.tint(theme.light_piece)
    tinted = {*picture.held, *(picture.last.path if picture.last else ())}
    if game.style.labels == "squares":
        if drawing.fit_font(painter, ["32"], layout.side * 0.23, theme.px(SMALL)):
            font = cached_font(pixels := painter.font().pixelSize())
            for square in layout.squares():
                box = layout.box(square)
                painter.setPen(theme.dark_piece if square in tinted else ink)
                name = box.left() + 1, box.top() + pixels, game.square_name(square)
                write_over(painter, font, [name], theme)
        return
    painter.setPen(ink)
    painter.setFont(theme.font(SMALL))
    for column in range(game.size[0]):
        place = QRectF(layout.box((column, 0)).left(), area.bottom(), layout.side, rim)
        painter.drawText(place, drawing.CENTRE, game.square_name((column, 0))[0])
    for row in range(game.size[1] if game.style.labels == "edges" else 0):
        place = QRectF(area.left() - rim, layout.box((0, row)).top(), rim, layout.side)
        painter.drawText(place, drawing.CENTRE, game.square_name((0, row))[1:])


def _draw_tints(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    if theme.monochrome:
        for square in picture.last.path if picture.last else ():
            box = layout.box(square).adjusted(1.5, 1.5, -1.5, -1.5)
            drawing.draw_box(painter, box, 0, theme.surface, drawing.pen(theme.ink, 3))
        if picture.checked:
            hatch(painter, layout.box(picture.checked), 0, "dots", 4)
        return
    for square in picture.last.path if picture.last else ():
        style = layout.game.style
        strength = 0.25 if style.plain else 1 if style.surface == "holes" else 0.55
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
        drawing.set_fill(painter, faded(theme.dark_wood, 0.25))
        painter.drawRoundedRect(next(ends).united(next(ends)).adjusted(0, -3, 0, 3), 6, 6)
        for kind in layout.game.hand_kinds:
            piece, count = Piece(side, kind), hand.get(kind, 0)
            box = layout.box(piece)
            painter.setOpacity(1 if count else 0 if theme.monochrome else 0.12)
            draw_piece(painter, box, layout.game, piece, theme, layout.flipped)
            painter.setOpacity(1)
            if count > 1:
                _draw_count(painter, box, count, theme)


def _draw_count(painter: QPainter, box: QRectF, count: int, theme: Theme) -> None:
    """In a disc, at a square's corner."""
    radius = min(max(7, box.width() * 0.19), theme.px(18))
    badge = drawing.square(box.bottomRight() - QPointF(radius, radius) * 0.9, radius)
    painter.setBrush(theme.accent)
    painter.setPen(drawing.pen(theme.surface, 1.5))
    painter.drawEllipse(badge)
    painter.setPen(theme.on_accent)
    drawing.fit_font(painter, [str(count)], radius * 1.7, radius * 1.4, bold=True)
    painter.drawText(badge, drawing.CENTRE, str(count))


def _draw_marks(
    painter: QPainter, layout: BoardLayout, picture: BoardPicture, theme: Theme
) -> None:
    side = layout.side
    hint = theme.expanded if layout.game.style.pale_hints else BLUE
    hint = theme.tint(hint)
    for square in picture.last.taken if picture.last else ():
        if square not in picture.pieces:
            _draw_cross(painter, layout.box(square).center(), side * 0.2, theme)
        elif square != (picture.last and picture.last.target):
            _draw_dot(painter, layout.box(square).center(), side * 0.07, theme.frontier)
    for width, colour in (0.13, theme.light_piece), (0.08, theme.dark_piece):
        painter.setPen(drawing.pen(colour, min(side, 90) * width))
        for first, last in picture.winning_lines:
            painter.drawLine(layout.box(first).center(), layout.box(last).center())
    for spot in picture.targets:
        if spot in picture.pieces:
            drawing.set_outline(painter, drawing.pen(hint, side * 0.075))
            painter.drawEllipse(layout.box(spot).center(), side * 0.45, side * 0.45)
        else:
            _draw_dot(painter, layout.box(spot).center(), min(side * 0.14, 11), faded(hint, 0.85))
    painter.setBrush(drawing.NO_BRUSH)
    painter.setPen(drawing.pen(hint, side * 0.06))
    for spot in picture.movable:
        painter.drawEllipse(layout.box(spot).center(), side * 0.44, side * 0.44)
    if picture.best:
        _draw_arrow(painter, layout, picture.best, faded(theme.best, 0.85), theme.monochrome)
    if picture.cursor:
        box = layout.box(picture.cursor[0]).united(layout.box(picture.cursor[-1]))
        painter.setBrush(drawing.NO_BRUSH)
        for line in drawing.pen(theme.light_piece, 5), drawing.pen(theme.dark_piece, 2.5):
            painter.setPen(line)
            painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 4, 4)


def _draw_dot(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    drawing.draw_circle(painter, centre, radius, fill=colour)


def _draw_cross(painter: QPainter, centre: QPointF, reach: float, theme: Theme) -> None:
    """Marks the square of a piece that was jumped."""
    box = drawing.square(centre, reach)
    arms = [QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())]
    for width, colour in (0.65, theme.light_piece), (0.38, theme.tint(VERMILION)):
        painter.setPen(drawing.pen(colour, reach * width))
        painter.drawLines(arms)


def _draw_arrow(
    painter: QPainter, layout: BoardLayout, move: Move, colour: QColor, dotted: bool
) -> None:
    """`dotted` keeps the ring of a move without a path from looking like a white piece."""
    stops, side = [layout.box(square).center() for square in move.path], layout.side
    painter.setBrush(drawing.NO_BRUSH)
    if len(stops) == 1:
        painter.setPen(
            drawing.pen(
                colour.lighter(115),
                min(6, side * 0.08),
                drawing.DOTTED if dotted else drawing.SOLID,
            )
        )
        corner = side * 0.38 if layout.game.style.surface == "holes" else side / 10
        painter.drawRoundedRect(drawing.square(stops[0], side * 0.38), corner, corner)
    elif stops:
        way = QLineF(*list(pairwise(stops))[-1]).unitVector()
        along, across = QPointF(way.dx(), way.dy()) * side, QPointF(way.dy(), -way.dx()) * side
        neck = stops[-1] - along * 0.36
        first = QLineF(stops[0], stops[1])
        stops[0] = first.pointAt(0.32 * side / first.length())  # The piece stays in sight.
        painter.setPen(drawing.pen(colour, side * 0.15))
        painter.drawPolyline(QPolygonF([*stops[:-1], neck - along * 0.06]))
        drawing.set_fill(painter, colour)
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
        if theme.monochrome and layout.game.style.piece_shape == "disc":  # Red is black here.
            disc = drawing.square(QPointF(strip.left() + 8, strip.center().y()), 8)
            draw_piece(painter, disc, layout.game, Piece(side, layout.game.kinds[0]), theme)
            strip.setLeft(strip.left() + 20)
        for size in range(BODY, BODY - 4, -1):
            painter.setFont(theme.font(size, bold=moving))
            if (shown := drawing.elided(painter, name, strip.width())) == name:
                break
        painter.setPen(theme.ink if moving else theme.muted)
        painter.drawText(strip, drawing.LEFT, shown)
