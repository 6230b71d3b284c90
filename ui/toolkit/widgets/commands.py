"""A command is declared once, for its menu item, its button, its key and its help."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt, Slot
from PySide6.QtGui import QAction, QCursor, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from ui.text import tip, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import icons

Key = str | QKeySequence.StandardKey
ICON = 18


class Command(QAction):
    def __init__(
        self,
        parent: QObject,
        text: str,
        act: Callable[[], object] | None = None,
        *,
        icon: str = "",
        keys: Iterable[Key] = (),
        checked: bool | None = None,
        hint: str = "",
    ) -> None:
        """`icon` names a file in resources/icons/material. Give `checked` to make a switch."""
        super().__init__(text, parent)
        self._act = act
        self.setShortcuts([sequence for key in keys for sequence in _sequences(key)])
        # macOS would move any command that begins like "Settings" or "Quit" to its own menu.
        self.setMenuRole(QAction.MenuRole.NoRole)
        self.setCheckable(checked is not None)
        self.setChecked(bool(checked))
        self.describe(hint)
        self.triggered.connect(self._trigger)
        if icon:
            self.show_icon(icon)

    def describe(self, hint: str = "") -> None:
        key = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        title = self.iconText() + (f"  ({key})" if key else "")
        self.setToolTip(tip(f"{title}\n{hint}".strip()))

    def show_icon(self, icon: str, colour: str = "ink") -> None:
        """Change the icon. `colour` names one of the theme's."""
        self.setIcon(icons.icon(icon, colour))

    @Slot()
    def _trigger(self) -> None:
        if self._act:
            self._act()


def _sequences(key: Key) -> list[QKeySequence]:
    if isinstance(key, str):
        return [QKeySequence(key)]
    # Some Qt versions bind one multimedia key to both zooming in and zooming out.
    return [keys for keys in QKeySequence.keyBindings(key) if keys.toString() != "Zoom"]


class Button(QToolButton):
    """Shows a command by its icon, its words or both. A click does not move the focus."""

    def __init__(self, action: QAction, words: bool = False, role: str = "") -> None:
        super().__init__()
        self.command = action
        self.setDefaultAction(action)
        # That call, like `defaultAction`, hands the action to the button in PySide's own count.
        # An action that then passes to a second button is never freed, nor is its window's work.
        action.setParent(action.parent())
        self.setAccessibleName(action.iconText())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.setProperty("role", role)
        self.show_words(words)
        self._resize_icon()
        appearance().changed.connect(self._resize_icon)
        if isinstance(menu := action.menu(), QMenu):
            menu.aboutToHide.connect(self._check_pointer)

    def show_words(self, words: bool) -> None:
        style = Qt.ToolButtonStyle
        if self.command.icon().isNull():
            self.setToolButtonStyle(style.ToolButtonTextOnly)
        else:
            self.setToolButtonStyle(
                style.ToolButtonTextBesideIcon if words else style.ToolButtonIconOnly
            )

    @Slot()
    def _check_pointer(self) -> None:
        """Update the hover state, since an open menu takes the leave event."""
        under = self.rect().contains(self.mapFromGlobal(QCursor.pos()))
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, under)
        self.update()

    @Slot()
    def _resize_icon(self) -> None:
        side = appearance().theme.px(ICON)
        self.setIconSize(QSize(side, side))


def switch_to(action: QAction, checked: bool) -> None:
    """Set a switch as the user would, so that its command runs."""
    if action.isChecked() != checked:
        action.trigger()


def zoom_commands(parent: QObject, zoom: Callable[[float], object]) -> list[Command]:
    key = QKeySequence.StandardKey
    closer, farther = partial(zoom, 1.4), partial(zoom, 1 / 1.4)
    return [
        Command(
            parent, tr("Zoom in"), closer, icon="magnify-plus-outline", keys=[key.ZoomIn, "Ctrl+="]
        ),
        Command(parent, tr("Zoom out"), farther, icon="magnify-minus-outline", keys=[key.ZoomOut]),
    ]


def fill(menu: QMenu, actions: Iterable[QAction | None]) -> QMenu:
    """Add commands to a menu; None stands for a separator."""
    for action in actions:
        if action is None:
            # PySide never frees its wrapper of what `addSeparator` returns.
            action = QAction(menu)
            action.setSeparator(True)
        menu.addAction(action)
    return menu


def refill(menu: QMenu, actions: Iterable[QAction | None]) -> None:
    """Replace a menu's commands. `QMenu.clear` would destroy those in use elsewhere."""
    for action in menu.actions():
        menu.removeAction(action)
        if action.parent() is menu:
            action.deleteLater()
    fill(menu, actions)


def submenu(
    parent: QWidget, text: str, actions: Iterable[QAction | None], icon: str = ""
) -> Command:
    """A command that opens a menu of others."""
    command = Command(parent, text, icon=icon)
    command.setMenu(fill(QMenu(parent), actions))
    return command
