import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QPlainTextEdit, QPushButton

from ui.toolkit.widgets.commands import Command

FORMS = [
    ("romania", "Type the graph…", "S G 7"),
    ("tree:[[3,5],[2,9]]", "Type…", "[[1, 2], [3, 4]]"),
    ("textbook-puzzle", "Type a board…", "125/340/678"),
    ("chess", "Set up a position…", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"),
]


def open_form(window, title):
    next(c for c in window.workspace.findChildren(Command) if c.text() == title).trigger()
    [form] = [each for each in window.findChildren(QDialog) if each.isVisible()]
    return form, form.findChild(QPlainTextEdit) or form.findChild(QLineEdit)


def text_of(field):
    return field.text() if isinstance(field, QLineEdit) else field.toPlainText()


def discard_button(form):
    return next((b for b in form.findChildren(QPushButton) if b.text() == "Discard it"), None)


@pytest.mark.parametrize(("source", "title", "typed"), FORMS)
def test_escape_keeps_the_text_until_it_is_accepted(window, qtbot, source, title, typed):
    window.files.open(source)
    window.workspace.settle()
    form, field = open_form(window, title)
    field.selectAll()
    qtbot.keyClicks(field, typed)
    for _ in range(2):
        qtbot.keyClick(field, Qt.Key.Key_Escape)
        assert not window.workspace.session.history.can_undo
        form, field = open_form(window, title)
        assert text_of(field) == typed
    form.findChild(QDialogButtonBox).accepted.emit()
    assert window.workspace.session.history.can_undo
    form, field = open_form(window, title)
    assert discard_button(form) is None
    form.reject()


def test_kept_text_can_be_discarded(window, qtbot):
    window.files.open("romania")
    form, field = open_form(window, "Type the graph…")
    graph = text_of(field)
    qtbot.keyClicks(field, "Arad X 1")
    form.reject()
    form, field = open_form(window, "Type the graph…")
    discard_button(form).click()
    assert text_of(field) == graph
    form.reject()
    form, field = open_form(window, "Type the graph…")
    assert text_of(field) == graph and discard_button(form) is None
    form.reject()
