"""The window on the lecturer's own screen."""

import time
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal, Slot
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QWidget

from ui.features.presenting.cue import Cue
from ui.features.presenting.lecturer_view import LecturerView
from ui.features.presenting.pen import Ink
from ui.text import tr
from ui.toolkit.task import stop_tasks
from ui.toolkit.theme import BODY, sized_font
from ui.toolkit.widgets.commands import ICON, Button, Command
from ui.toolkit.widgets.controls import STRETCH, column, frame, row, timer
from ui.workspace.window.keys import Keys

PICTURE_INTERVAL = 200
"""Milliseconds. Copying the audience's picture costs as much as painting it."""


class LecturerWindow(QWidget):
    closed = Signal()

    def __init__(
        self, audience: QWidget, ink: Ink, cue: Callable[[], Cue], commands: Sequence[QAction]
    ) -> None:
        super().__init__()
        self.setWindowTitle(tr("Lecturer’s screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._audience, self._cue = audience, cue
        self.keys, self.view = Keys(self), LecturerView(ink)
        restart = Command(self, tr("Restart the clock"), self._restart, icon="restart")
        self._buttons = [Button(each, words=True) for each in (restart, *commands)]
        foot = frame("footer", row(STRETCH, *self._buttons, STRETCH, spacing=2, margins=(4,) * 4))
        self.setLayout(column(self.view, foot, spacing=0, grow=self.view))
        self.setMinimumSize(1, 1)
        self._clock = timer(self, self.view.update, every=500)
        self._soon = timer(self, self.refresh, once=True)
        audience.installEventFilter(self)
        self.view.setFocus()

    @Slot()
    def refresh(self) -> None:
        if self.isVisible():
            self.view.show_cue(self._cue(), self._audience.grab().toImage())
            self._fit_buttons()

    def _fit_buttons(self) -> None:
        """The theme's sizes are for the audience's screen."""
        for button in self._buttons:
            button.setFont(sized_font(BODY + 1))
            button.setIconSize(QSize(ICON, ICON))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest and not self._soon.isActive():
            self._soon.start(PICTURE_INTERVAL)
        return False

    def dispose(self) -> None:
        self._audience.removeEventFilter(self)
        self.hide()
        self.view.preview.stop()
        stop_tasks(self)
        self.deleteLater()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _restart(self) -> None:
        self.view.began = time.monotonic()
