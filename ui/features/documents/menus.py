"""The commands of the File menu and of the Examples menu."""

import functools
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from explorer.formats.catalogue import writable
from explorer.formats.examples import EXAMPLE_GROUPS
from explorer.search.run import Run
from ui.domains.catalogue import greyed_if_missing
from ui.features.documents import dialogs, keeping
from ui.features.documents.answers import Answers
from ui.features.documents.recent import RecentMenu
from ui.text import say, tr
from ui.toolkit.widgets.commands import Command, submenu

if TYPE_CHECKING:
    from ui.features.documents.files import Files
    from ui.shell.window import Window


def add_file_commands(window: "Window", files: "Files", recent: RecentMenu) -> dict[str, Command]:
    key, command = QKeySequence.StandardKey, functools.partial(Command, files)
    opening = {
        "new": command(tr("New"), files.new, keys=[key.New]),
        "open": command(tr("Open…"), lambda: _browse(window), keys=[key.Open]),
        "recent": command(tr("Open recent")),
        "table": command(tr("Open a table of h…"), lambda: _browse_for_table(window)),
        "reread": command(
            tr("Read it another way…"), lambda: _read_again(window), keys=["Ctrl+Shift+O"]
        ),
    }
    saving = {
        "save": command(tr("Save"), files.save, keys=[key.Save]),
        "save as": command(tr("Save as…"), files.save_as, keys=["Ctrl+Shift+S"]),
        "copy": command(
            tr("Save in another format…"), lambda: keeping.save_copy(window, files.sheet)
        ),
        "trace": command(tr("Save as a Posthoc trace…"), lambda: _save_trace(window)),
    }
    opening["recent"].setMenu(recent)
    window.menus.add("file", *opening.values())
    window.menus.add("file", *saving.values())
    return opening | saving


def enable_file_commands(window: "Window") -> None:
    sheet = window.files.sheet
    opened = sheet.last_opened()
    enabled = {
        "table": sheet.domain == "graph",
        "reread": opened and opened.reading.decisions,
        "save": sheet.can_save,
        "save as": sheet.can_save,
        "copy": writable(sheet.domain),
        "trace": _run(window) is not None,
    }
    for name, on in enabled.items():
        window.files.commands[name].setEnabled(bool(on))


def add_examples(window: "Window", files: "Files") -> Command:
    commands: list[Command | None] = []
    for group in EXAMPLE_GROUPS:
        commands += [
            greyed_if_missing(name, Command(files, say(title), functools.partial(files.open, name)))
            for name, title in group.items()
        ]
        commands.append(None)
    menu = submenu(window, tr("Examples"), commands[:-1], icon="shape-outline")
    window.menus.add("file", menu)
    window.header.add(menu)
    return menu


def _browse(window: "Window") -> None:
    if path := dialogs.file_to_open(window):
        window.files.open(path)


def _browse_for_table(window: "Window") -> None:
    from ui.features.documents.tables import open_table

    if path := dialogs.table_to_open(window):
        with dialogs.reported(window):
            open_table(window, path, Answers({}))


def _read_again(window: "Window") -> None:
    from ui.features.documents.rereading import read_again

    if opened := window.files.sheet.last_opened():
        with dialogs.reported(window):
            read_again(window, opened)


def _run(window: "Window") -> Run | None:
    run = getattr(getattr(window.workspace, "session", None), "run", None)
    return run if isinstance(run, Run) else None


def _save_trace(window: "Window") -> None:
    if run := _run(window):
        keeping.save_trace(window, window.files.sheet, run)
