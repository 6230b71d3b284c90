"""The menu of recent files. It is read from the settings each time, as other copies add to it."""

import functools
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QMenu, QWidget

from ui.text import tip, tr
from ui.toolkit.widgets.commands import Command

KEPT = 10


def recent_files() -> list[Path]:
    kept = QSettings().value("recent") or []
    # An INI file gives a list of one back as a string.
    return [Path(str(each)) for each in (kept if isinstance(kept, list) else [kept])]


def remember(path: Path) -> None:
    paths = dict.fromkeys([path, *recent_files()])
    QSettings().setValue("recent", [str(each) for each in paths][:KEPT])


class RecentMenu(QMenu):
    def __init__(self, parent: QWidget, open_file: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._open = open_file
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        self.clear()  # This destroys the commands, which are made anew each time.
        paths = recent_files()
        names = [path.name for path in paths]
        for path in paths:
            title = path.name if names.count(path.name) == 1 else str(path)
            title = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, 480)
            command = Command(self, title.replace("&", "&&"), functools.partial(self._open, path))
            command.setToolTip(tip(str(path)))
            self.addAction(command)
        self.addSeparator()
        clear = Command(self, tr("Clear this list"), lambda: QSettings().remove("recent"))
        clear.setEnabled(bool(paths))
        self.addAction(clear)
