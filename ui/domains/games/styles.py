"""The table of how each game is shown. Nothing else about the board knows a game by name."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from explorer.games.game import Game, Piece
from ui.domains.games import pieces
from ui.domains.games.pieces import Pose
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme, mix


@dataclass(frozen=True)
class BoardStyle:
    draw: Callable[[QPainter, Piece, Theme, Pose], None]
    ground: Callable[[Theme], QColor] | None = None
    """The colour of a ruled board. Without one, the board is chequered."""
    frame: str = "dark_wood"
    """One of the theme's colours. Without one, the board is a plain drawing."""
    stars: tuple[int, ...] = ()
    """The lines whose crossings have a dot."""
    pale_hints: bool = False
    numbered_squares: bool = False
    numbered_plies: bool = False
    counts_discs: bool = False
    must_jump: bool = False
    has_check: bool = False

    @property
    def plain(self) -> bool:
        return not self.frame


STYLES = {
    "tictactoe": BoardStyle(pieces.draw_mark, lambda theme: theme.floor, frame="", pale_hints=True),
    "reversi": BoardStyle(
        pieces.draw_disc,
        lambda theme: theme.felt,
        frame="felt",
        stars=(2, 6),
        pale_hints=True,
        counts_discs=True,
    ),
    "checkers": BoardStyle(pieces.draw_draught, numbered_squares=True, must_jump=True),
    "chess": BoardStyle(pieces.draw_chessman, has_check=True),
    "shogi": BoardStyle(
        pieces.draw_wedge,
        lambda theme: mix(theme.light_wood, theme.frontier, 0.22),
        stars=(3, 6),
        numbered_plies=True,
        has_check=True,
    ),
}


def draw_piece(
    painter: QPainter, box: QRectF, game: Game, piece: Piece, theme: Theme, flipped: bool = False
) -> None:
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width(), box.width())
    pose = Pose(bool(piece.side) != flipped, box.width() >= 30)
    STYLES[game.name].draw(painter, piece, theme, pose)
    painter.restore()


def icon_of(game: Game, piece: Piece, theme: Theme) -> QIcon:
    pixmap = QPixmap(96, 96)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(theme.floor if STYLES[game.name].plain else theme.light_wood)
        painter.drawRoundedRect(QRectF(pixmap.rect()), 12, 12)
        draw_piece(painter, QRectF(pixmap.rect()), game, piece, theme)
    return QIcon(pixmap)
