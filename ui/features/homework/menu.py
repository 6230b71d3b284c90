"""Teach > Homework. Its work is imported on first use, since it needs the whole engine."""

import pkgutil
from functools import partial

from PySide6.QtWidgets import QMenu

from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.window.main_window import MainWindow


class HomeworkMenu(QMenu):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(tr("Homework"), window)
        self.main_window = window
        self.folder = ""
        """Of the set that was last made or marked."""
        titles = {
            "make": tr("Make homework…"),
            "mark": tr("Mark homework…"),
            "export": tr("Export to Moodle…"),
        }
        self.commands = {
            name: Command(self, title, partial(self._run, name)) for name, title in titles.items()
        }
        self.addActions(list(self.commands.values()))
        window.menus.add("teach", self.menuAction())

    def _run(self, name: str) -> None:
        pkgutil.resolve_name(f"ui.features.homework.commands:{name}")(self)
