"""Turns a game's BoardStyle into colours and drawn pieces."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from explorer.games.board_style import Colour
from explorer.games.game import Game, Piece, Position
from ui.domains.board_games import pieces
from ui.toolkit.painting import drawing
from ui.toolkit.theme import WHITE, Theme, faded, mix

SHAPES = {
    "mark": pieces.draw_mark,
    "disc": pieces.draw_disc,
    "draught": pieces.draw_draught,
    "chessman": pieces.draw_chessman,
    "wedge": pieces.draw_wedge,
}


def colour_of(colour: Colour, theme: Theme) -> QColor:
    if isinstance(colour, tuple):
        return mix(theme.colour(colour[0]), theme.colour(colour[1]), colour[2])
    return theme.tint(QColor(colour), WHITE) if colour.startswith("#") else theme.colour(colour)


def draw_piece(
    painter: QPainter, box: QRectF, game: Game, piece: Piece, theme: Theme, flipped: bool = False
) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width(), box.width())
    fill = colour_of(game.style.piece_colours[piece.side], theme)
    fill = theme.tint(fill, theme.light_piece if piece.side else theme.dark_piece)
    pose = pieces.Pose(bool(piece.side) != flipped, box.width() >= 30, fill)
    SHAPES[game.style.piece_shape](painter, piece, theme, pose)
    painter.restore()


def draw_small_board(
    painter: QPainter, box: QRectF, game: Game, position: Position, theme: Theme
) -> None:
    """A position on a square board of few cells, as a node of a tree shows it."""
    side = box.width() / game.size[0]
    painter.fillRect(box, faded(theme.surface, 0.9))
    painter.setPen(drawing.pen(theme.edge))
    for line in (side * n for n in range(1, game.size[0])):
        painter.drawLine(QLineF(box.left() + line, box.top(), box.left() + line, box.bottom()))
        painter.drawLine(QLineF(box.left(), box.top() + line, box.right(), box.top() + line))
    for (x, y), piece in game.pieces(position).items():
        cell = QRectF(box.left() + x * side, box.top() + y * side, side, side)
        draw_piece(painter, cell.adjusted(-1, -1, 1, 1), game, piece, theme)


def icon_of(game: Game, piece: Piece, theme: Theme) -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawing.set_fill(painter, theme.floor if game.style.plain else theme.light_wood)
        painter.drawRoundedRect(QRectF(pixmap.rect()), 12, 12)
        draw_piece(painter, QRectF(pixmap.rect()), game, piece, theme)
    return QIcon(pixmap)
