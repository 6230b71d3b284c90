"""The menu bar. Its Edit, View and Step menus follow the workspace on show."""

import functools

from PySide6.QtCore import QObject, QSettings
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import THEMES
from ui.toolkit.widgets.commands import Command, refill, submenu
from ui.workspace.window.panel_menu import PanelMenu
from ui.workspace.workspace import Workspace


class Menus(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        titles = {
            "file": tr("&File"),
            "edit": tr("&Edit"),
            "view": tr("&View"),
            "step": tr("&Step"),
            "teach": tr("&Teach"),
            "help": tr("&Help"),
        }
        self.menus = {name: QMenu(title, window) for name, title in titles.items()}
        for menu in self.menus.values():
            window.menuBar().addMenu(menu)
        key = QKeySequence.StandardKey
        self.undo = Command(self, tr("Undo"), lambda: self._history.undo(), keys=[key.Undo])
        self.redo = Command(self, tr("Redo"), lambda: self._history.redo(), keys=[key.Redo])
        self._own: dict[str, list[QAction | None]] = {name: [] for name in titles}
        self._own["edit"] += [self.undo, self.redo]
        self.panels = PanelMenu(window, lambda: self._workspace.sidebar)
        self.show_panels = Command(self, tr("Panels"), icon="view-quilt-outline")
        self.show_panels.setMenu(self.panels)
        self._own["view"] += [self.show_panels, self._theme_menu()]
        self._quit = Command(self, tr("Quit"), window.close, keys=["Ctrl+Q"])
        self._quit.setMenuRole(QAction.MenuRole.QuitRole)

    def add(self, menu: str, *actions: QAction | None) -> None:
        """Add a group of commands that is there in every workspace."""
        self._own[menu] += [None, *actions]
        if menu == "file":  # An icon would push its words out of line with the rest.
            for action in filter(None, actions):
                action.setIconVisibleInMenu(False)

    def follow(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._history = workspace.session.history
        self._history.changed.disconnect_all(self)
        self._history.changed.connect(self._show_history)
        self._show_history()
        for name, menu in self.menus.items():
            actions = list(self._own[name])
            if name in ("edit", "view", "step"):
                actions += [None, *workspace.commands[name]]
            # The window holds them too, so that their keys work while the menu bar is hidden.
            for action in menu.actions():
                self._window.removeAction(action)
            refill(menu, [*actions, None, self._quit] if name == "file" else actions)
            self._window.addActions(menu.actions())

    def _show_history(self) -> None:
        self.undo.setEnabled(self._history.can_undo)
        self.redo.setEnabled(self._history.can_redo)

    def _theme_menu(self) -> Command:
        group = QActionGroup(self)
        for name, theme in THEMES.items():
            set_theme = functools.partial(self._set_theme, name)
            group.addAction(
                Command(self, say(theme.title), set_theme, checked=name == appearance().theme.name)
            )
        return submenu(self._window, tr("Theme"), group.actions())

    def _set_theme(self, name: str) -> None:
        appearance().set_theme(THEMES[name])
        QSettings().setValue("theme", name)
