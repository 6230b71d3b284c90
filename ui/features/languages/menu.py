"""The Language menu."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings, QThread, QTimer
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication

from ui.languages.current import SYSTEM, choice, current_language, language_for
from ui.languages.table import LANGUAGES
from ui.text import tr
from ui.toolkit.widgets.commands import Command, submenu

if TYPE_CHECKING:
    from ui.shell.window import Window


def add_language_menu(window: "Window") -> None:
    group = QActionGroup(window)
    for code, title in {SYSTEM: tr("Follow the system"), **LANGUAGES}.items():
        choose = functools.partial(_choose, window, code)
        group.addAction(Command(window, title, choose, checked=code == choice()))
    window.menus.add("view", submenu(window, tr("Language"), group.actions(), icon="translate"))


def _choose(window: "Window", chosen: str) -> None:
    QSettings().setValue("language", chosen)
    # Not from within the menu, which goes with its window.
    level = max(1, QThread.currentThread().loopLevel())
    QTimer.singleShot(0, window, functools.partial(_reopen, window, level))


def _reopen(window: "Window", level: int) -> None:
    """It waits for any save or question, which would return to a window that had gone."""
    from ui.features.languages.reopening import reopen

    if QThread.currentThread().loopLevel() > level or QApplication.activeModalWidget():
        QTimer.singleShot(50, window, functools.partial(_reopen, window, level))
    elif window.isVisible() and (code := language_for(choice())) != current_language():
        reopen(window, code)
