"""The File menu and the Examples menu."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from explorer.errors import InputError
from explorer.formats.sources import EXAMPLES, open_source
from ui.text import say, tr
from ui.widgets.commands import Command, submenu
from ui.widgets.controls import complain

if TYPE_CHECKING:
    from ui.shell.window import Window


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        examples = [
            Command(self, say(title), functools.partial(self.open, name))
            for name, title in EXAMPLES.items()
        ]
        menu = submenu(window, tr("Examples"), examples, icon="shape-outline")
        window.menus.add("file", menu)
        window.header.add(menu)

    def open(self, source: str, **options: object) -> None:
        try:
            self._window.show_scene(open_source(source, **options).scenes[0])  # type: ignore[arg-type]
        except InputError as error:
            complain(self._window, say(error.text))
