from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from explorer.games.catalogue import find_game
from ui.domains.board_games.painter import BoardLayout, BoardPicture, draw_board
from ui.toolkit.theme import LIGHT


def test_the_numbers_of_the_last_move_are_dark_on_its_tint(qapp):
    game, image = find_game("checkers"), QImage(600, 600, QImage.Format.Format_RGB32)
    move = game.moves(game.start())[0]
    layout = BoardLayout.of(game, QRectF(image.rect()), LIGHT, False, False)
    with QPainter(image) as painter:
        draw_board(painter, layout, BoardPicture({}, last=move), LIGHT)
    square = image.copy(layout.box(move.path[0]).toRect())
    pixels = range(square.width())
    assert min(square.pixelColor(x, y).lightness() for x in pixels for y in pixels) < 70
