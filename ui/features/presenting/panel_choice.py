"""The menu of what stands beside and under the board."""

import functools
from collections.abc import Callable, Sequence

from PySide6.QtCore import QSettings, Signal, Slot
from PySide6.QtWidgets import QMenu

from ui.text import tr
from ui.toolkit.widgets.commands import Command, refill
from ui.workspace.window.main_window import MainWindow


class PanelChoice(QMenu):
    chosen = Signal(list)
    """The names of the panels to show."""

    def __init__(self, window: MainWindow, shown: Callable[[], Sequence[str]]) -> None:
        super().__init__(window)
        self._window, self._shown = window, shown
        wanted = QSettings().value("present/legend") != "off"
        self.legend = Command(window, tr("Legend"), self._remember_legend, checked=wanted)
        self.aboutToShow.connect(self._list)

    @Slot()
    def _list(self) -> None:
        shown = self._shown()
        switches = [
            Command(self, p.title, functools.partial(self._toggle, p.name), checked=p.name in shown)
            for p in self._window.workspace.sidebar.panels
        ]
        refill(self, [*switches, None, self.legend])

    def _toggle(self, name: str) -> None:
        others = [other for other in self._shown() if other != name]
        self.chosen.emit(others if name in self._shown() else [*others, name])

    def _remember_legend(self) -> None:
        QSettings().setValue("present/legend", "on" if self.legend.isChecked() else "off")
