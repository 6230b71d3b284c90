from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QDialogButtonBox, QLineEdit

from explorer.session.timeline import OpenQuestion


def ask(window, text):
    window.workspace.until.command.trigger()
    form = QApplication.activeModalWidget()
    form.findChild(QLineEdit).setText(text)
    form.buttons.button(QDialogButtonBox.StandardButton.Ok).click()
    window.workspace.settle()
    return form


def test_the_form_goes_to_the_step_or_says_why_not(window):
    window.files.open("romania")
    workspace = window.workspace
    workspace.settle()
    ask(window, "fagaras")
    assert workspace.timeline.step == 4
    ask(window, "Iasi")
    assert workspace.transport.sentence.text == "That never happens in this run."
    form = ask(window, "Oz")
    assert form.isVisible() and workspace.timeline.step == 4
    form.reject()
    workspace.timeline.set_question(OpenQuestion(4))
    assert not workspace.until.command.isEnabled()


def test_games_and_walks_have_it_too(window):
    window.enter("tree")
    window.workspace.settle()
    window.workspace.timeline.seek(0)
    ask(window, "b")
    assert window.workspace.timeline.step == 1
    window.enter("tictactoe")
    assert not window.workspace.until.command.isEnabled()  # Its timeline holds the game's moves.
    window.files.open("drift")
    window.workspace.settle()
    ask(window, "{}, {}".format(*window.workspace.session.run.path[3]))
    assert window.workspace.timeline.step == 3


def test_the_keys_go_through_the_conditions_and_the_last_is_kept(window, qtbot):
    window.workspace.until.command.trigger()
    form = QApplication.activeModalWidget()
    form.findChild(QComboBox).setFocus()
    for _ in range(3):
        qtbot.keyClick(form.focusWidget(), Qt.Key.Key_Down)
    form.reject()
    window.workspace.until.command.trigger()
    form = QApplication.activeModalWidget()
    assert form.findChild(QComboBox).currentText() == "f passes a value"
    form.reject()
