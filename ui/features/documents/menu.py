"""The commands of the File menu and of the Examples menu."""

import functools

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QKeySequence

from explorer.formats.catalogue import writable
from explorer.formats.examples import EXAMPLE_GROUPS
from explorer.formats.sources import open_source
from explorer.search.run import Run
from ui.features.documents import saving
from ui.features.documents.answers import Answers
from ui.features.documents.files import Files
from ui.features.documents.recent import RecentMenu
from ui.text import say, tr
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.commands import Command, submenu
from ui.toolkit.widgets.dialogs import reported
from ui.workspace.window.domain import greyed_if_missing
from ui.workspace.window.main_window import MainWindow


class FileMenu(QObject):
    def __init__(self, window: MainWindow, files: Files) -> None:
        super().__init__(window)
        self._window, self._files = window, files
        self.recent = RecentMenu(window, files.open)
        key, command = QKeySequence.StandardKey, functools.partial(Command, self)
        to_open = {
            "new": command(tr("New"), files.new, keys=[key.New]),
            "open": command(tr("Open…"), self._browse, keys=[key.Open]),
            "recent": command(tr("Open recent")),
            "table": command(tr("Open a table of h…"), self._browse_for_table),
            "reread": command(tr("Read it another way…"), self._read_again, keys=["Ctrl+Shift+O"]),
        }
        to_save = {
            "save": command(tr("Save"), files.save, keys=[key.Save]),
            "save as": command(tr("Save as…"), files.save_as, keys=["Ctrl+Shift+S"]),
            "copy": command(
                tr("Save in another format…"), lambda: saving.save_copy(window, files.tab)
            ),
            "trace": command(tr("Save as a Posthoc trace…"), self._save_trace),
        }
        to_open["recent"].setMenu(self.recent)
        self.commands = to_open | to_save
        self.examples = submenu(window, tr("Examples"), self._examples(), icon="shape-outline")
        for group in to_open.values(), to_save.values(), [self.examples]:
            window.menus.add("file", *group)
        window.header.add(self.examples)
        files.state_changed.connect(self._enable)

    def _examples(self) -> list[Command | None]:
        commands: list[Command | None] = []
        for group in EXAMPLE_GROUPS:
            for name, title in group.items():
                command = Command(self, say(title), functools.partial(self.open_example, name))
                commands.append(greyed_if_missing(name, command))
            commands.append(None)
        return commands[:-1]

    def open_example(self, name: str) -> None:
        domain = open_source(name).scenes[0].subject.domain
        self._window.when_made(domain, functools.partial(self._files.open, name))

    @Slot()
    def _enable(self) -> None:
        tab = self._files.tab
        opened = tab.last_opened()
        enabled = {
            "table": tab.domain == "graph",
            "reread": opened and opened.reading.decisions,
            "save": tab.can_save,
            "save as": tab.can_save,
            "copy": writable(tab.domain),
            "trace": self._run() is not None,
        }
        for name, on in enabled.items():
            self.commands[name].setEnabled(bool(on))

    def _browse(self) -> None:
        if path := file_dialogs.file_to_open(self._window):
            self._files.open(path)

    def _browse_for_table(self) -> None:
        if path := file_dialogs.table_to_open(self._window):
            with reported(self._window):
                self._files.open_table(path, Answers({}))

    def _read_again(self) -> None:
        from ui.features.documents.rereading import read_again

        if opened := self._files.tab.last_opened():
            with reported(self._window):
                read_again(self._window, self._files, opened)

    def _run(self) -> Run | None:
        routes = self._window.workspace.routes
        return routes.run if routes else None

    def _save_trace(self) -> None:
        if run := self._run():
            saving.save_trace(self._window, self._files.tab, run)
