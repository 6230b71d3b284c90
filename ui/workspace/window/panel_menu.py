"""The one menu of panels. It lists all of a workspace's, in an order that never changes."""

import functools
from collections.abc import Callable

from PySide6.QtCore import Slot
from PySide6.QtWidgets import QMenu, QWidget

from ui.text import tr
from ui.toolkit.widgets.commands import Command, refill
from ui.workspace.panel_tabs import Panel
from ui.workspace.sidebar import Sidebar


class PanelMenu(QMenu):
    def __init__(self, parent: QWidget, sidebar: Callable[[], Sidebar]) -> None:
        super().__init__(tr("Panels"), parent)
        self._sidebar = sidebar
        self.aboutToShow.connect(self._list)

    @Slot()
    def _list(self) -> None:
        sections = self._sidebar().sections
        refill(self, (self._entry(p) if p else None for each in sections for p in (*each, None)))

    def _entry(self, panel: Panel) -> Command:
        sidebar = self._sidebar()
        words = tr("{panel}: {question}", panel=panel.title, question=panel.question)
        if reason := sidebar.why_unavailable(panel):
            words = tr("{entry} ({reason})", entry=words, reason=reason)
        show = functools.partial(sidebar.show_panel, panel.name)
        entry = Command(self, words, show, checked=panel in sidebar.visible_panels())
        entry.setEnabled(not reason)
        return entry
