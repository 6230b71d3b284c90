"""The Language menu."""

import functools

from PySide6.QtCore import QObject, QSettings, QThread, QTimer, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication

from ui.languages.current import SYSTEM, choice, current_language, language_for
from ui.languages.table import LANGUAGES
from ui.text import tr
from ui.toolkit.widgets.commands import Command, submenu
from ui.workspace.window.main_window import MainWindow


class LanguageMenu(QObject):
    changed = Signal(str)
    """The window should be opened again in this language."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        group = QActionGroup(self)
        for code, title in {SYSTEM: tr("Follow the system"), **LANGUAGES}.items():
            choose = functools.partial(self._choose, code)
            group.addAction(Command(self, title, choose, checked=code == choice()))
        window.menus.add("view", submenu(window, tr("Language"), group.actions(), icon="translate"))

    def _choose(self, chosen: str) -> None:
        QSettings().setValue("language", chosen)
        # Not from within the menu, which goes with its window.
        level = max(1, QThread.currentThread().loopLevel())
        QTimer.singleShot(0, self, functools.partial(self._announce, level))

    def _announce(self, level: int) -> None:
        """It waits for any save or question, which would return to a window that had gone."""
        if QThread.currentThread().loopLevel() > level or QApplication.activeModalWidget():
            QTimer.singleShot(50, self, functools.partial(self._announce, level))
        elif self._window.isVisible() and (code := language_for(choice())) != current_language():
            self.changed.emit(code)
