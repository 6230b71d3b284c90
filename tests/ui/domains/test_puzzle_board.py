import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QSpinBox

import explorer
from explorer.scene import Scene
from explorer.search.settings import Settings
from ui.domains.puzzle.tiles import TileGrid
from ui.toolkit.theme import LIGHT

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


@pytest.fixture
def space(window):
    window.enter("puzzle")
    window.workspace.settle()
    return window.workspace


@pytest.fixture
def board(space):
    return space.boards.active_board


def square(board, end, index):
    return (
        TileGrid(getattr(board.card_layout(), end).rect, board.puzzle.width).centre(index).toPoint()
    )


def label(board, card):
    return board.puzzle.label(card.state)


def test_tiles_slide_by_click_and_by_key_and_undo(qtbot, space, board):
    qtbot.mouseClick(board, LEFT, pos=square(board, "start", 1))
    assert label(board, board.card_layout().start) == "704/526/831"
    qtbot.keyClick(board, Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert (label(board, board.card_layout().start), space.timeline.step) == ("074/526/831", 0)
    qtbot.mouseClick(board, LEFT, pos=square(board, "goal", 6))
    assert label(board, board.card_layout().goal) == "312/645/078"
    while space.session.history.can_undo:
        space.session.history.undo()
    assert board.puzzle == explorer.load("textbook-puzzle")


def test_swapping_two_tiles_is_unsolvable_until_mended(qtbot, space, board):
    qtbot.mousePress(board, LEFT, pos=square(board, "start", 0))
    qtbot.mouseMove(board, square(board, "start", 8))
    qtbot.mouseRelease(board, LEFT, pos=square(board, "start", 8))
    assert label(board, board.card_layout().start) == "124/506/837"
    assert board.card_layout().note.startswith("Unsolvable")
    space.editor.mend.trigger()
    space.settle()
    assert space.session.run.outcome == "solved"


def test_a_step_shows_each_successor_with_its_costs_and_fate(qtbot, space, board):
    space.timeline.seek(3)
    card_layout = board.card_layout()
    assert (label(board, card_layout.main), card_layout.main.costs) == ("724/560/831", (18, 1, 17))
    assert [(label(board, c), c.costs, c.titles[0]) for c in card_layout.successors] == [
        ("720/564/831", (18, 2, 16), "Added"),
        ("724/506/831", (20, 2, 18), "Skipped: already expanded"),
        ("724/561/830", (18, 2, 16), "Added"),
    ]
    space.session.show_within_step(1)
    assert [card.rect for card in board.card_layout().successors] == [
        card_layout.successors[0].rect
    ]
    qtbot.mouseClick(board, LEFT, pos=card_layout.successors[0].rect.center().toPoint())
    assert label(board, board.card_layout().main) == "720/564/831"
    assert len(board.card_layout().card_rows[0].cards) == 3


def test_typed_boards_are_refused_until_they_are_right(qtbot, space, board):
    space.editor.type.trigger()
    dialog = space.findChild(QDialog)
    start = dialog.findChild(QLineEdit)
    qtbot.keyClicks(start, "123/40")
    qtbot.keyClick(start, Key.Key_Return)
    assert "Start: The rows of a board must be equally long." in [
        each.text() for each in dialog.findChildren(QLabel)
    ]
    qtbot.keyClicks(start, "5")
    qtbot.keyClick(start, Key.Key_Return)
    space.settle()
    assert (board.puzzle.goal, space.session.run.cost) == ((1, 2, 3, 4, 5, 0), 1)


def test_shuffling_gives_the_exact_depth(qtbot, space):
    space.editor.shuffle.trigger()
    space.settle()
    dialog = space.findChild(QDialog)
    depth = dialog.findChild(QSpinBox)
    assert depth.maximum() == 31
    depth.setValue(17)
    dialog.accept()
    space.settle()
    assert space.session.run.cost == 17


def test_the_solution_plays_through_every_board(qtbot, window, space, board):
    window.show_scene(Scene(explorer.load("puzzle:1,2,3/0,4,5")))
    space.settle()
    seen = []
    space.editor.changed.connect(lambda: seen.append(board.card_layout().main))
    space.editor.play.trigger()
    qtbot.waitUntil(lambda: not space.editor.play.isChecked(), timeout=20_000)
    boards = dict.fromkeys(label(board, card) for card in seen if card)
    assert list(boards) == ["123/045", "123/405", "123/450"]


@pytest.mark.parametrize("algorithm", ["greedy", "dfs", "idastar", "bidirectional"])
def test_back_shows_what_forward_did_and_no_boards_overlap(window, space, board, algorithm):
    window.show_scene(Scene(explorer.load("puzzle:4,1,3/2,0,5"), (Settings(algorithm=algorithm),)))
    space.settle()

    def look(step):
        space.timeline.seek(step)
        rects = [card.rect for card in board.card_layout().cards]
        assert all(QRectF(board.rect()).contains(rect) for rect in rects)
        assert not any(a.intersects(b) for n, a in enumerate(rects) for b in rects[:n])
        return board.grab().toImage()

    steps = [0, 1, 2, 3, 4, space.timeline.last]
    forward = [look(step) for step in steps]
    assert forward[1] != forward[2]
    assert [look(step) for step in reversed(steps)] == forward[::-1]


def test_a_small_picture_has_its_blank_in_the_right_place(space):
    image = QImage(42, 42, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        state = space.editor.puzzle.state_of("120/345/678")
        space.editor.draw_picture(painter, QRectF(image.rect()), state, LIGHT)
    tones = [
        image.pixelColor(x * 14 + 2, y * 14 + 7).lightness() for y in range(3) for x in range(3)
    ]
    assert tones.index(min(tones)) == 2
