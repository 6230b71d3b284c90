"""Holds the current theme, and applies it to Qt's palette, font and style sheet."""

import functools
from collections.abc import Callable, Iterable
from string import Template
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from explorer.folders import RESOURCES
from ui.toolkit.theme import LIGHT, Theme

Role = QPalette.ColorRole
DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class Listeners:
    """Methods of QObjects, each called for as long as its object lives.

    It is no Signal because PySide remembers a connection until the sender dies, and looks through
    them all whenever any object does. A sender that never dies would slow everything down.
    """

    def __init__(self) -> None:
        self._names = WeakKeyDictionary[QObject, list[str]]()

    def connect(self, method: Callable[[], object]) -> None:
        bound: Any = method
        self._names.setdefault(bound.__self__, []).append(bound.__name__)

    def emit(self, is_told: Callable[[QObject], bool]) -> None:
        for owner, names in list(self._names.items()):
            for name in names if is_told(owner) else ():
                if isValid(owner):
                    getattr(owner, name)()


class Appearance:
    def __init__(self, app: QApplication) -> None:
        self._app, self.changed = app, Listeners()
        app.setStyle("Fusion")
        self.theme = LIGHT
        self._suspended = WeakKeyDictionary[QWidget, bool]()
        """Whether each has missed a change of theme."""
        self._apply()

    def set_theme(self, theme: Theme) -> None:
        if theme is not self.theme:
            self.theme = theme
            self._apply()
            told = self._restyle(w for w in self._app.topLevelWidgets() if not w.parentWidget())
            self.changed.emit(lambda owner: owner in told or not isinstance(owner, QWidget))

    def suspend(self, hidden: QWidget) -> None:
        """Let a widget, and all within it, take no notice of the theme until `resume`."""
        self._suspended.setdefault(hidden, False)

    def resume(self, widget: QWidget) -> None:
        if self._suspended.pop(widget, False):
            self.changed.emit(self._restyle([widget]).__contains__)

    def _restyle(self, roots: Iterable[QWidget]) -> set[QWidget]:
        """Style each widget once, after its parent. Return those that were styled."""
        ahead, done, change = list(roots), set(), QEvent(QEvent.Type.StyleChange)
        for widget in ahead:
            if widget in self._suspended:
                self._suspended[widget] = True
            elif isValid(widget):
                self._app.style().polish(widget)
                self._app.sendEvent(widget, change)
                done.add(widget)
                ahead += widget.findChildren(QWidget, options=DIRECT)
        return done

    def _apply(self) -> None:
        theme = self.theme
        names = {name: colour.name() for name, colour in theme.colours().items()}
        sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
        self._app.setPalette(_palette(theme))
        self._app.setFont(theme.font())
        # Qt would style each widget that it remembers, and again for each ancestor. So it forgets.
        self._app.style().unpolish(self._app)
        self._app.setStyleSheet(sheet.substitute(names, icons=(RESOURCES / "icons").as_posix()))


@functools.cache
def appearance() -> Appearance:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return Appearance(app)


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(theme.surface, theme.window)
    for colour, roles in (
        (theme.ink, (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        (theme.surface, (Role.Base, Role.ToolTipBase)),
        (theme.window, (Role.AlternateBase,)),
        (theme.accent, (Role.Highlight, Role.Link, Role.Accent)),
        (theme.on_accent, (Role.HighlightedText,)),
        (theme.faint, (Role.PlaceholderText,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in Role.WindowText, Role.Text, Role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, role, theme.faint)
    return palette
