import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QLineEdit,
    QMenu,
    QMessageBox,
)

from explorer.games.catalogue import GAMES
from explorer.games.game import Piece
from ui.domains.board_games import pieces, styles
from ui.domains.board_games.forms import SetUpBoard
from ui.toolkit.theme import VERMILION


def moves(workspace):
    return [move.name for move in workspace.session.subject.play.moves]


def said(workspace):
    return workspace.transport.sentence.text


def accept(dialog):
    dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).click()


@pytest.mark.parametrize("name", GAMES)
def test_every_game_is_played_by_clicks_against_the_computer(sit, click, name):
    workspace, dice = sit(name, players=("person", "easy")), random.Random(1)
    workspace.controls.flip.trigger()
    for turn in range(1, 3):
        move = dice.choice([move for move in workspace.main_board.moves if not move.drop])
        click(workspace.main_board, *move.path)
        workspace.settle()
        assert workspace.session.subject.play.moves[-2] == move
        assert workspace.timeline.step == 2 * turn
    assert workspace.main_board.picture.last == workspace.session.subject.play.moves[-1]


def test_one_undo_takes_back_a_move_and_its_reply(sit, click, press):
    workspace = sit("tictactoe", players=("person", "hard"))
    click(workspace.main_board, "a1")
    workspace.settle()
    assert moves(workspace) == ["a1", "b2"]
    press("Ctrl+Z")
    workspace.settle()
    assert moves(workspace) == []
    workspace.session.history.redo()
    assert moves(workspace) == ["a1", "b2"]
    press("U")
    assert moves(workspace) == []


def test_two_computers_play_to_the_end_once_told_to(sit, press):
    workspace = sit("tictactoe", players=("hard", "hard"))
    assert moves(workspace) == []
    press("G")
    workspace.settle()
    assert len(moves(workspace)) == 9
    assert said(workspace).endswith("The board is full. The game is drawn.")


def test_thinking_can_be_cancelled_and_takes_no_clicks(sit, click, press):
    workspace = sit("chess", players=("person", "hard"))
    click(workspace.main_board, "e2", "e4", "e7", "e5")
    assert "thinking" in said(workspace)
    press("Ctrl+.")
    workspace.settle()
    assert moves(workspace) == ["e4"]
    assert workspace.controls.go.isEnabled()


def test_a_piece_shows_its_moves_and_can_be_dragged(sit, click, qtbot):
    board = (workspace := sit("chess")).main_board
    click(board, "g1")
    assert {board.game.square_name(each) for each in board.marked().targets} == {"f3", "h3"}
    start, end = (
        board.board_layout().box(square).center().toPoint() for square in ((4, 6), (4, 4))
    )
    qtbot.mousePress(board, Qt.MouseButton.LeftButton, pos=start)
    qtbot.mouseMove(board, end)
    qtbot.mouseRelease(board, Qt.MouseButton.LeftButton, pos=end)
    assert moves(workspace) == ["e4"]


def test_promotion_offers_each_piece(sit, click):
    workspace = sit("chess", "8/4P1k1/8/8/8/8/P7/K7 w - - 0 1")
    click(workspace.main_board, "e7", "e8")
    menu = workspace.main_board.findChild(QMenu)
    assert [each.text() for each in menu.actions()] == ["Queen", "Rook", "Bishop", "Knight"]
    menu.actions()[-1].trigger()
    menu.close()
    assert said(workspace) == "White played e8=N+. Black is in check."
    assert workspace.main_board.picture.checked == (6, 1)


def test_shogi_promotes_by_choice_and_drops_from_the_hand(sit, click):
    workspace = sit("shogi")
    click(workspace.main_board, "7g", "7f", "3c", "3d", "8h", "2b")
    menu = workspace.main_board.findChild(QMenu)
    assert [each.text() for each in menu.actions()] == ["Promoted bishop", "Do not promote"]
    menu.actions()[0].trigger()
    menu.close()
    click(workspace.main_board, "3a", "2b", Piece(0, "bishop"), "4e")
    assert moves(workspace)[2:] == ["8h2b+", "3a2b", "B*4e"]


def test_shogi_pieces_differ_with_no_japanese_font(monkeypatch, sit):
    from ui.toolkit.theme import LIGHT

    monkeypatch.setattr(pieces, "japanese_family", lambda: "")
    game = sit("shogi").session.game
    icons = [styles.icon_of(game, Piece(s, kind), LIGHT) for kind in game.kinds for s in (0, 1)]
    assert len({bytes(icon.pixmap(48).toImage().bits()) for icon in icons}) == 28


@pytest.mark.parametrize("clicks", [("1", "10", "19"), ("1", "19")])
def test_a_multiple_jump_is_one_move(sit, click, clicks):
    workspace = sit("checkers", "B:W6,15,30:B1,4")
    assert said(workspace) == "Black must jump."
    click(workspace.main_board, "4", "8")
    assert moves(workspace) == []
    click(workspace.main_board, *clicks)
    assert moves(workspace) == ["1x10x19"]


def test_a_pass_is_offered_when_there_is_no_move(sit, press):
    workspace = sit("reversi", "OX" + "-" * 62 + " X")
    assert said(workspace) == "Black has no move, and must pass."
    press("X")
    assert moves(workspace) == ["pass"]
    assert not workspace.controls.skip.isEnabled()


def test_the_keys_play_and_then_go_back_to_the_timeline(sit, press):
    workspace = sit("tictactoe")
    press("Up", "Return", "Left", "Up", "Return")
    assert moves(workspace) == ["b2", "a1"]
    assert workspace.main_board.accessibleDescription() == "a1: O, Mark"
    press("Escape", "Left")
    assert len(workspace.main_board.picture.pieces) == 1


def test_a_move_in_the_past_replaces_the_rest(sit, click, qtbot):
    workspace = sit("tictactoe")
    click(workspace.main_board, "a1", "b1", "c1")
    table = workspace.view("moves")
    qtbot.mouseClick(
        table.view.viewport(), Qt.MouseButton.LeftButton, pos=table.row_rect(1).center().toPoint()
    )
    click(workspace.main_board, "b2")
    assert moves(workspace) == ["a1", "b2"]
    workspace.session.history.undo()
    assert moves(workspace) == ["a1", "b1", "c1"]


def test_a_typed_move_is_refused_until_it_is_legal(sit):
    workspace = sit("chess")
    workspace.controls.type_move.trigger()
    dialog = workspace.findChild(QDialog)
    for text, played in ("e5", []), ("g1f3", ["Nf3"]):
        dialog.findChild(QLineEdit).setText(text)
        accept(dialog)
        assert moves(workspace) == played


def test_a_position_is_pasted_or_refused(sit, press):
    workspace, fen = sit("chess"), "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
    QGuiApplication.clipboard().setText(fen + "\n")
    press("Ctrl+V")
    QGuiApplication.clipboard().setText("<b>no</b>")
    press("Ctrl+V")
    assert "not a FEN" in workspace.findChild(QMessageBox).text()
    assert workspace.session.game.format(workspace.session.position) == fen


def test_a_position_is_set_up_piece_by_piece(sit, click):
    workspace = sit("chess")
    workspace.controls.set_up.trigger()
    dialog = workspace.findChild(QDialog)
    board = dialog.findChild(SetUpBoard)
    board.clear()
    click(board, "e2", "d2")
    accept(dialog)
    assert dialog.isVisible()
    for side, square in enumerate(("e1", "e8")):
        board.piece = Piece(side, "king")
        click(board, square)
    click(board, "d2", button=Qt.MouseButton.RightButton)
    accept(dialog)
    assert (
        workspace.session.game.format(workspace.session.position)
        == "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
    )


def test_weights_change_the_evaluation_and_the_search(sit):
    workspace = sit("reversi", mode="search", depth="1", panels="evaluation")
    before = workspace.session.record.value
    workspace.controls.weigh.trigger()
    dialog = workspace.findChild(QDialog)
    dialog.findChildren(QDoubleSpinBox)[-1].setValue(2.5)
    accept(dialog)
    workspace.settle()
    assert workspace.session.subject.weights == {"discs": 2.5}
    assert workspace.session.record.value == before + 3 * 1.5


@pytest.mark.parametrize(
    ("name", "start", "squares", "reason"),
    [
        ("chess", None, ["e2", "e5"], "cannot go to e5"),
        ("chess", None, ["a1"], "on a1 has no legal move"),
        ("chess", None, ["e7"], "your own pieces"),
        ("chess", "4k3/8/8/8/8/8/P3r3/4K3 w - - 0 1", ["a2"], "out of check"),
        ("checkers", "B:W15:B11,1", ["1"], "must jump"),
        ("reversi", None, ["a1"], "cannot play at a1"),
        ("connect4", "444444", ["4a"], "column is full"),
    ],
)
def test_an_illegal_move_is_explained(sit, click, name, start, squares, reason):
    workspace = sit(name, start)
    click(workspace.main_board, *squares)
    assert reason in workspace.prompt.text() and not moves(workspace)


def test_an_illegal_drop_is_explained(sit, qtbot):
    workspace = sit("chess")
    board = workspace.main_board
    knight, target = (board.board_layout().box(at).center().toPoint() for at in ((6, 7), (6, 4)))
    qtbot.mousePress(board, Qt.MouseButton.LeftButton, pos=knight)
    qtbot.mouseMove(board, target)
    qtbot.mouseRelease(board, Qt.MouseButton.LeftButton, pos=target)
    assert "cannot go to g4" in workspace.prompt.text() and not board.held


def test_a_jumped_square_is_marked(sit, click):
    workspace = sit("checkers", "B:W15,32:B11")
    board = workspace.main_board
    click(board, "11", "18")
    workspace.settle()
    middle = board.board_layout().box(board.picture.last.taken[0]).center().toPoint()
    assert board.grab().toImage().pixelColor(middle) == VERMILION


@pytest.mark.parametrize(
    ("name", "start", "last", "line"),
    [
        ("tictactoe", "XO-OX---- X", "c3", ((0, 0), (2, 2))),
        ("connect4", "112233", "4a", ((0, 5), (3, 5))),
    ],
)
def test_a_win_has_a_line_and_offers_another_game(sit, click, name, start, last, line):
    workspace = sit(name, start)
    assert not (workspace.main_board.picture.winning_lines or workspace.controls.again.isEnabled())
    click(workspace.main_board, last)
    workspace.settle()
    assert workspace.main_board.picture.winning_lines == [line]
    workspace.controls.again.trigger()
    assert workspace.session.position == workspace.session.game.start()
