import pytest
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QMessageBox

from ui.features.documents.waiting import ProgressDialog


class User(QObject):
    """Answers modal dialogs as they appear: with a button's text, a file's path or a function."""

    def __init__(self, parent):
        super().__init__(parent)
        self.answers, self.read, self.surprises = [], [], []
        self.impatient = False
        self.timer = QTimer(self)
        self.timer.timeout.connect(self.look)
        self.timer.start(5)

    def will(self, *answers):
        self.answers += answers

    def look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or (isinstance(dialog, ProgressDialog) and not self.impatient):
            return
        self.read.append(dialog.text() if isinstance(dialog, QMessageBox) else dialog.windowTitle())
        try:
            self.answer(dialog, self.answers.pop(0))
        except Exception as error:
            self.surprises.append((self.read[-1], error))
            dialog.reject()

    def answer(self, dialog, answer):
        if callable(answer):
            answer(dialog)
        elif isinstance(answer, str):
            self.impatient = False
            buttons = dialog.findChildren(QAbstractButton)
            [button] = [each for each in buttons if each.text().replace("&", "") == answer]
            QTest.mouseClick(button, Qt.LeftButton)
        else:
            assert isinstance(dialog, QFileDialog)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(answer))
            dialog.setOption(QFileDialog.DontConfirmOverwrite)
            dialog.accept()


@pytest.fixture
def user(qapp, qtbot):
    qapp.setAttribute(Qt.AA_DontUseNativeDialogs)
    answering = User(qapp)
    answering.finish = lambda: qtbot.waitUntil(lambda: not answering.answers)
    yield answering
    answering.timer.stop()
    answering.deleteLater()
    assert (answering.answers, answering.surprises) == ([], [])


@pytest.fixture
def edit():
    """Move the start of a window's grid, as one undoable edit."""

    def move_start(window, start=(1, 1)):
        session = window.workspaces["grid"].session
        session.edit(session.problem.with_options(start=start))
        QApplication.processEvents()
        return session.problem

    return move_start
