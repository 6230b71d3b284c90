"""The pieces, as paths in a square of side 1 about the origin. None needs a special font."""

import functools
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QPainter,
    QPainterPath,
    QPolygonF,
    QTransform,
)

from explorer.games.game import Piece
from ui.text import language_cache
from ui.toolkit.painting import drawing, icons
from ui.toolkit.theme import VERMILION, Theme, faded, mix, sized_font

SHOGI = {
    "pawn": "P歩と",
    "lance": "L香杏",
    "knight": "N桂圭",
    "silver": "S銀全",
    "gold": "G金",
    "bishop": "B角馬",
    "rook": "R飛龍",
    "king": "K玉",
}
"""The letter, the character, and the character once promoted."""
WEDGE = (0, -0.45), (0.29, -0.33), (0.39, 0.43), (-0.39, 0.43), (-0.29, -0.33)
CROWN = (-2, 1.3), (-2.4, -1), (-1.1, 0), (0, -1.6), (1.1, 0), (2.4, -1), (2, 1.3)
ORIGIN = QPointF()


class Pose(NamedTuple):
    down: bool
    """Whether its owner sits at the top."""
    roomy: bool
    """Whether it is large enough for fine detail."""
    fill: QColor


def draw_mark(painter: QPainter, piece: Piece, theme: Theme, pose: Pose) -> None:
    drawing.set_outline(painter, drawing.pen(theme.colour(piece.side), 0.11))
    if piece.side:
        painter.drawEllipse(ORIGIN, 0.27, 0.27)
    else:
        painter.drawLines([QLineF(-0.24, y, 0.24, -y) for y in (-0.24, 0.24)])


def draw_disc(painter: QPainter, piece: Piece, theme: Theme, pose: Pose) -> None:
    shadow = theme.tint(faded(theme.dark_piece, 0.35))
    drawing.draw_circle(painter, QPointF(0, 0.035), 0.41, fill=shadow)
    painter.setPen(drawing.pen(theme.tint(mix(theme.dark_piece, theme.light_piece, 0.45)), 0.018))
    painter.setBrush(pose.fill)
    painter.drawEllipse(ORIGIN, 0.4, 0.4)


def draw_draught(painter: QPainter, piece: Piece, theme: Theme, pose: Pose) -> None:
    draw_disc(painter, piece, theme, pose)
    ring = mix(theme.dark_piece, theme.light_piece, 0.72 if piece.side else 0.25)
    ring = theme.tint(ring, theme.dark_piece if piece.side else theme.light_piece)
    painter.setPen(drawing.pen(ring, 0.025))
    painter.drawEllipse(ORIGIN, 0.31, 0.31)
    if piece.kind == "king":
        painter.setPen(drawing.pen(theme.dark_piece, 0.02))
        painter.setBrush(theme.frontier)
        painter.drawPolygon(QPolygonF([QPointF(x, y) * 0.1 for x, y in CROWN]))
    else:
        painter.drawEllipse(ORIGIN, 0.19, 0.19)


def draw_chessman(painter: QPainter, piece: Piece, theme: Theme, pose: Pose) -> None:
    file = f"font-awesome/chess-{piece.kind}"
    bounds = icons.shape_bounds(file)
    heights = {"pawn": 0.64, "rook": 0.68, "knight": 0.72, "queen": 0.73}
    scale = heights.get(piece.kind, 0.77) / bounds.height()
    fill = theme.dark_piece if piece.side else theme.light_piece
    rim = mix(theme.dark_piece, theme.light_piece, 0.1 if piece.side else 0.0)
    painter.translate(0, 0.39)
    painter.scale(scale, scale)
    painter.translate(-bounds.center().x(), -bounds.bottom())
    icons.draw_shape(painter, file, fill, rim, (0.02 if piece.side else 0.06) / scale)


def draw_wedge(painter: QPainter, piece: Piece, theme: Theme, pose: Pose) -> None:
    promoted, way = piece.kind.startswith("+"), -1 if pose.down else 1
    letter, *characters = list(SHOGI[piece.kind.lstrip("+")])
    painter.setPen(drawing.pen(theme.tint(mix(theme.dark_wood, theme.dark_piece, 0.55)), 0.025))
    fill = mix(theme.light_piece, theme.dark_piece, 0.16) if piece.side else theme.light_piece
    painter.setBrush(theme.tint(fill, theme.light_piece))
    painter.drawPolygon(QPolygonF([QPointF(x, y * way) for x, y in WEDGE]))
    ink = theme.tint(mix(VERMILION, theme.dark_piece, 0.15)) if promoted else theme.dark_piece
    latin = _letters("+" * promoted + letter, "")
    if pose.roomy and (family := japanese_family()):
        character = _letters(characters[promoted], family)
        place = QTransform().translate(0, -0.08 * way).scale(0.46 * way, 0.46 * way)
        painter.fillPath(place.map(character), ink)
        painter.fillPath(QTransform().translate(0, 0.29 * way).scale(0.23, 0.23).map(latin), ink)
    else:
        size = 0.4 if promoted else 0.54
        painter.fillPath(QTransform().translate(0, 0.05 * way).scale(size, size).map(latin), ink)


@functools.cache
def japanese_family() -> str:
    """A font with the characters of shogi, if this machine has one."""
    families = QFontDatabase.families(QFontDatabase.WritingSystem.Japanese)
    return min(families, key=lambda name: "JP" not in name, default="")


@language_cache(256)
def _letters(text: str, family: str) -> QPainterPath:
    """Type of size 1, centred on the origin."""
    font, path = sized_font(100), QPainterPath()
    font.setWeight(QFont.Weight.Bold)
    if family:
        font.setFamily(family)
    path.addText(0, 0, font, text)
    middle = path.boundingRect().center()
    return QTransform().scale(0.01, 0.01).translate(-middle.x(), -middle.y()).map(path)
