from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLineEdit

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
