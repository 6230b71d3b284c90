"""Puts the audience's window and the lecturer's on their screens, as screens come and go."""

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QAction

from ui.features.presenting.cue import Cue
from ui.features.presenting.full_screen import show_on
from ui.features.presenting.pen import Ink
from ui.features.presenting.screens import Screens
from ui.workspace.window.main_window import MainWindow

if TYPE_CHECKING:
    from ui.features.presenting.lecturer_window import LecturerWindow


class Placement(QObject):
    moved = Signal()
    dismissed = Signal()
    """The lecturer has closed their window."""

    def __init__(self, window: MainWindow, ink: Ink, cue: Callable[[], Cue]) -> None:
        super().__init__(window)
        self.screens = Screens(window)
        self.lecturer: LecturerWindow | None = None
        """Made when first needed. It is kept, with its clock, while its screen is unplugged."""
        self._window, self._ink, self._cue = window, ink, cue
        self._buttons: Sequence[QAction] = ()
        self._began: float | None = None
        self.screens.changed.connect(self._place)

    def begin(self, buttons: Sequence[QAction]) -> None:
        self._buttons, self._began = buttons, time.monotonic()
        self._place()

    def end(self) -> None:
        if self.lecturer:
            self.lecturer.dispose()
        self.lecturer = self._began = None

    @Slot()
    def _place(self) -> None:
        if self._began is None:
            return
        screen = self.screens.lecturer()
        if self.lecturer:
            self.lecturer.hide()  # First, so that the audience never sees it.
        show_on(self._window, self.screens.audience())
        if screen:
            self.lecturer = self.lecturer or self._make_lecturer(self._began)
            show_on(self.lecturer, screen)
            self.lecturer.refresh()
        else:
            self._window.activateWindow()
        self.moved.emit()

    def _make_lecturer(self, began: float) -> "LecturerWindow":
        from ui.features.presenting.lecturer_window import LecturerWindow

        lecturer = LecturerWindow(self._window, self._ink, self._cue, self._buttons)
        lecturer.view.began = began
        lecturer.closed.connect(self.dismissed)
        return lecturer
