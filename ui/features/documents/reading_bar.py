"""The line above the workspace that says how a user's file was read."""

import weakref

from PySide6.QtCore import Qt, Slot
from PySide6.QtWidgets import QApplication, QFrame, QSizePolicy

from ui.features.documents.files import Files
from ui.text import tip, tr
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import push_button, row, timer
from ui.toolkit.widgets.paragraph import Paragraph
from ui.workspace.window.main_window import MainWindow
from ui.workspace.window.origin import Opened

_dismissed: weakref.WeakSet[Opened] = weakref.WeakSet()
"""Kept outside the bar, since a change of language makes another."""


class ReadingBar(QFrame):
    def __init__(self, window: MainWindow, files: Files, reread: Command) -> None:
        super().__init__()
        self._files, self._suppressed = files, False
        self.setProperty("role", "header")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.line = Paragraph(lines=1, share=1 / 8)
        self.again = push_button(tr("Read it another way"), reread.trigger)
        self.again.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.dismiss = Command(self, tr("Hide this line"), self._dismiss, icon="close")
        buttons = self.again, Button(self.dismiss)
        inside = row(self.line, *buttons, margins=(14, 4, 8, 4), grow=self.line)
        for button in buttons:  # Or the bar could be no taller than they are.
            inside.setAlignment(button, Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(inside)
        window.page.insertWidget(1, self)
        self.hide()
        self._retry = timer(self, self._refresh, once=True)
        self._files.state_changed.connect(self._refresh)

    @Slot(bool)
    def suppress(self, suppressed: bool) -> None:
        self._suppressed = suppressed
        self._refresh()

    def _dismiss(self) -> None:
        if opened := self._files.tab.described():
            _dismissed.add(opened)
        self.hide()

    @Slot()
    def _refresh(self) -> None:
        opened = self._files.tab.described()
        if opened is None or opened in _dismissed or self._suppressed:
            if self.isVisible() and QApplication.mouseButtons():
                self._retry.start(50)  # Or the board would move under a stroke.
            else:
                self.hide()
            return
        name, summary = opened.file.name, opened.reading.summary
        self.line.setText(tr("{file} was read as {reading}", file=name, reading=summary))
        self.again.setEnabled(bool(opened.reading.decisions))
        only = tip(tr("There is only one way to read this file."))
        self.again.setToolTip("" if opened.reading.decisions else only)
        self.show()
