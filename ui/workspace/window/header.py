"""The top row of the window: a tab for each domain, and the main commands."""

import functools
from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from ui.text import say
from ui.toolkit.widgets.commands import Button, Command, submenu
from ui.toolkit.widgets.controls import STRETCH, row
from ui.workspace.window.domain import Domain, greyed_if_missing


class Header(QFrame):
    def __init__(self, domains: Mapping[str, Domain], enter: Callable[[str], object]) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._domains = domains
        self.tabs: dict[str, Button] = {}
        """By domain. A group's domains share one."""
        self.entries = {
            name: Command(self, say(domain.title), functools.partial(enter, name), checked=False)
            for name, domain in domains.items()
        }
        for name, entry in self.entries.items():
            greyed_if_missing(name, entry)
        self._buttons: list[Button] = []
        self._tab_row, self._commands = row(spacing=6), row(spacing=2)
        self.setLayout(row(self._tab_row, STRETCH, self._commands, margins=(10, 0, 8, 0)))
        for name, domain in domains.items():
            if name in self.tabs:
                continue
            members = [name]
            action = self.entries[name]
            if domain.group:
                members = [n for n, other in domains.items() if other.group == domain.group]
                action = submenu(self, say(domain.group), [self.entries[n] for n in members])
                action.setCheckable(True)
            tab = Button(action, role="tab")
            tab.setProperty("drops", bool(domain.group))
            self._tab_row.addWidget(tab)
            tab.setVisible(domain.listed)
            self.tabs |= dict.fromkeys(members, tab)

    def add(self, action: QAction, keep_words: bool = False) -> None:
        """Add a command at the right. In a narrow window it shows its icon alone, unless kept."""
        button = Button(action, words=True, role="menu" if action.menu() else "")
        self._commands.addWidget(button)
        if not keep_words:
            self._buttons.append(button)

    def show_domain(self, current: str) -> None:
        for name, tab in self.tabs.items():
            self.entries[name].setChecked(name == current)
            tab.command.setChecked(tab is self.tabs[current])
            if group := self._domains[name].group:
                chosen = tab is self.tabs[current]
                tab.command.setText(say(self._domains[current].title if chosen else group))
        self.tabs[current].show()
        self._fit_words()

    def minimumSizeHint(self) -> QSize:
        return QSize(600, super().minimumSizeHint().height())

    def resizeEvent(self, event: object) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        for words in True, False:
            for button in self._buttons:
                button.show_words(words)
            for part in self._tab_row, self._commands:
                part.invalidate()  # Qt would not measure an inner row again until later.
            if self.sizeHint().width() <= self.width():
                return
