"""The Language menu."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings, QTimer
from PySide6.QtGui import QActionGroup

from ui.languages.speaking import SYSTEM, choice, language_for, spoken
from ui.languages.table import LANGUAGES
from ui.text import tr
from ui.widgets.commands import Command, submenu

if TYPE_CHECKING:
    from ui.shell.window import Window


def add_language_menu(window: "Window") -> None:
    group = QActionGroup(window)
    for code, title in {SYSTEM: tr("Follow the system"), **LANGUAGES}.items():
        choose = functools.partial(_choose, window, code)
        group.addAction(Command(window, title, choose, checked=code == choice()))
    window.menus.add("view", submenu(window, tr("Language"), group.actions(), icon="translate"))


def _choose(window: "Window", chosen: str) -> None:
    from ui.languages.reopening import reopen

    QSettings().setValue("language", chosen)
    if (code := language_for(chosen)) != spoken():
        # Not from within the menu, which goes with its window.
        QTimer.singleShot(0, window, functools.partial(reopen, window, code))
