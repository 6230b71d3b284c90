import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QSpinBox,
)

from explorer.formats.documents.document import decode_document, encode_document
from explorer.games import trees
from explorer.scene import Document
from ui.views.games.nodes import NodeStyle

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def workspace(window):
    window.files.open("tree:[[3,5],[2,9]]")
    window.workspace.timeline.to_end()
    window.workspace.settle()
    return window.workspace


def place(workspace, *path):
    workspace.settle()
    return workspace.main_board.box_of(workspace.session.game.numbers[path]).center().toPoint()


def shown(workspace):
    """What each node says, and which are greyed as cut."""
    workspace.settle()
    board, nodes = workspace.main_board, np.arange(len(workspace.session.game.paths))
    cut = [workspace.session.game.paths[n] for n in nodes[board.styles(nodes) == NodeStyle.CUT]]
    return [board.text_at(n).value for n in nodes.tolist()], cut


def written(workspace):
    return trees.write(workspace.session.subject.tree)


def test_the_cut_and_its_bound_are_shown(workspace, qtbot):
    assert shown(workspace) == (["3", "3", "3", "5", "≤ 2", "2", "9"], [(1, 1)])
    assert workspace.transport.counters.text().endswith("leaves 3")
    qtbot.mouseClick(workspace.main_board, LEFT, pos=place(workspace, 1, 1))
    assert "MAX already has α = 3" in workspace.transport.sentence.text


def test_editing_a_leaf_clears_the_old_cut(workspace, qtbot, press):
    qtbot.mouseClick(workspace.main_board, LEFT, pos=place(workspace, 1, 0))
    press("1", "0", "Return")
    assert shown(workspace) == (["9", "3", "3", "5", "9", "10", "9"], [])
    press("Ctrl+Z")
    assert shown(workspace)[1] == [(1, 1)]


def test_fractions_are_used_as_typed_and_words_refused(workspace, qtbot, press):
    qtbot.mouseDClick(workspace.main_board, LEFT, pos=place(workspace, 0, 0))
    press("0", ".", "7", "Return")
    assert written(workspace) == "[[0.7,5],[2,9]]"
    press("Return", "x", "Return")
    assert "not a number" in workspace.findChild(QMessageBox).text()
    assert written(workspace) == "[[0.7,5],[2,9]]"


def test_alpha_and_beta_change_step_by_step(workspace, press):
    windows = []
    press("Home")
    for _ in range(workspace.timeline.last):
        press("Right")
        windows.append(workspace.main_board.text_at(4).window)
    assert list(dict.fromkeys(windows)) == [(), ("3", "∞"), ("3", "2")]
    table = workspace.view("steps")
    assert [table.row(n).cells[-1] for n in range(table.count)].count("G") == 1


def test_a_tree_is_drawn_with_the_keys(workspace, press):
    press("Down", "Down", "Right", "A")
    assert written(workspace) == "[[3,5],[2,9,0]]"
    press("Shift+Left")
    assert written(workspace) == "[[2,9,0],[3,5]]"
    workspace.settle()
    press("Down", "Del")
    assert written(workspace) == "[[9,0],[3,5]]"


def test_dragging_and_sorting_move_the_cuts(workspace, qtbot, press):
    start, end = place(workspace, 1), place(workspace, 0)
    qtbot.mousePress(workspace.main_board, LEFT, pos=start)
    qtbot.mouseMove(workspace.main_board, end)
    qtbot.mouseRelease(workspace.main_board, LEFT, pos=end)
    assert (written(workspace), shown(workspace)[1]) == ("[[2,9],[3,5]]", [])
    press("S")
    assert shown(workspace)[1] == [(1, 1)]
    press("W")
    assert (written(workspace), shown(workspace)[1]) == ("[[9,2],[5,3]]", [])


def test_a_tree_is_typed_or_generated(workspace):
    def accept(dialog):
        dialog.findChild(QDialogButtonBox).accepted.emit()

    workspace.typed.trigger()
    dialog = workspace.findChild(QDialog)
    for text, tree in ("[1,", "[[3,5],[2,9]]"), ("7", "7"):
        dialog.findChild(QPlainTextEdit).setPlainText(text)
        accept(dialog)
        assert written(workspace) == tree
    assert shown(workspace) == (["7"], [])
    workspace.generate.trigger()
    dialog = workspace.findChildren(QDialog)[-1]
    dialog.findChild(QSpinBox).setValue(12)
    accept(dialog)
    assert workspace.session.subject.tree == trees.generate(12)


@pytest.mark.parametrize("way", ["type", "paste", "generate"])
def test_a_new_tree_opens_unsolved_and_stays_so_when_edited(workspace, way, press):
    if way == "paste":
        QApplication.clipboard().setText("[[4,6],[1,8]]")
        press("Ctrl+V")
    else:
        (workspace.typed if way == "type" else workspace.generate).trigger()
        dialog = workspace.findChild(QDialog)
        for field in dialog.findChildren(QPlainTextEdit):
            field.setPlainText("[[4,6],[1,8]]")
        dialog.findChild(QDialogButtonBox).accepted.emit()
    for edit in workspace.worst.trigger, workspace.session.history.undo, workspace.timeline.to_end:
        values, cut = shown(workspace)
        workspace.view("comparison").prepare()
        assert (values[:2], cut, workspace.view("comparison").count) == (["", ""], [], 0)
        edit()
    assert shown(workspace)[0][0]


def test_a_wrong_cut_is_explained(workspace, qtbot, press):
    press("Q")
    assert shown(workspace) == (["?", "?", "3", "5", "?", "2", "9"], [])
    qtbot.mouseClick(workspace.main_board, LEFT, pos=place(workspace, 0, 0))
    press("X", "C")
    workspace.settle()
    assert workspace.transport.sentence.text.startswith("Node D: A first child is never cut")
    assert workspace.view("quiz").verdict.text() == "Wrong: 2. Unanswered: 9."


def test_a_quiz_is_answered_saved_and_passed(workspace, window, qtbot, press):
    press("Q")
    for path, answers in ((), "3 3 inf"), ((0,), "3 -inf 3"), ((1,), "<=2 3 2"):
        qtbot.mouseDClick(workspace.main_board, LEFT, pos=place(workspace, *path))
        for answer in answers.split():
            qtbot.keyClicks(window.focusWidget(), answer)
            press("Return")
    qtbot.mouseClick(workspace.main_board, LEFT, pos=place(workspace, 1, 1))
    press("X")
    assert window.files.tab.modified
    saved = b"".join(encode_document(Document((workspace.scene(),))))
    window.show_scene(workspace.blank_scene())
    window.show_scene(decode_document(saved).scenes[0])
    press("C")
    workspace.settle()
    assert workspace.transport.sentence.text == "All correct."


def test_minimax_beside_it_cuts_nothing(workspace):
    workspace.compare.trigger()
    workspace.settle()
    assert workspace.view("tree").lanes[0].hasFocus()
    styles = [tree.styles(np.arange(7)).tolist() for tree in workspace.view("tree").lanes]
    assert [each.count(NodeStyle.CUT) for each in styles] == [1, 0]
    assert workspace.view("comparison").row(1).cells == ("Best move", "B", "B")


def test_an_algorithm_can_be_given_with_the_source(window):
    window.files.open("tree:[[3,5],[2,9]]", algorithm="minimax")
    window.workspace.timeline.to_end()
    assert shown(window.workspace) == (["3", "3", "3", "5", "2", "2", "9"], [])


def test_the_picture_the_sentence_and_the_steps_share_their_letters(workspace):
    assert [workspace.main_board.text_at(node).name for node in range(7)] == list("ABDECFG")
    workspace.timeline.seek(7)
    assert workspace.transport.sentence.text.startswith("MAX tries move C,")
    assert workspace.view("steps").row(7).cells[1] == "↓ C"


def test_a_level_becomes_chance_by_mouse_and_gets_its_probabilities(workspace, qtbot, press):
    board, name = workspace.main_board, place(workspace, 0)
    name.setX(20)
    qtbot.mouseClick(board, LEFT, pos=name)
    menu = QApplication.activePopupWidget()
    qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[2]).center())
    assert shown(workspace) == (["5.5", "4", "3", "5", "5.5", "2", "9"], [])
    assert board.level_names() == ["MAX", "Chance"]

    board.grab()
    qtbot.mouseDClick(board, LEFT, pos=board._labels[5].center().toPoint())
    [dialog] = [each for each in workspace.findChildren(QDialog) if each.isVisible()]
    for text, accepted in ("1/2 1/3", False), ("2/3, 1/3", True):
        dialog.findChild(QLineEdit).setText(text)
        dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok).click()
        assert (written(workspace) == "[chance[3,5],[2/3:2,1/3:9]]") == accepted
    assert shown(workspace)[0][0] == "13/3"
    workspace.window().activateWindow()
    QApplication.processEvents()
    press("Ctrl+Z", "Ctrl+Z")
    assert written(workspace) == "[[3,5],[2,9]]"
