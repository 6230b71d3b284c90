"""Decides who gets a key: the control in focus, a mode such as presenting, or the menus."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Slot
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from ui.toolkit.widgets.keys import ARROWS, ENTER
from ui.toolkit.widgets.table_view import TableView

Key, Reason, Modifier = Qt.Key, Qt.FocusReason, Qt.KeyboardModifier
JUMPS = {Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown}
EDITING = {Key.Key_Backspace, Key.Key_Home, Key.Key_End, *ARROWS}
OWN_KEYS: dict[type, set[Qt.Key]] = {
    QAbstractButton: {Key.Key_Space},
    QComboBox: {Key.Key_Space, *ARROWS, *JUMPS},
    QAbstractScrollArea: {Key.Key_Space, *ARROWS, *JUMPS},
    QAbstractSlider: {*ARROWS, *JUMPS},
    QTabBar: set(ARROWS),
    TableView: {*ARROWS, *JUMPS},
}
"""What a control keeps once Tab has reached it. After a click, these keys still step."""


class Keys(QObject):
    """It watches the widget in focus alone, since watching every event would slow the window."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.first: Sequence[QAction] = ()
        """Commands whose keys come before those of the menus and the board."""
        self._window = window
        self._tabbing = False
        window.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow)

    @Slot(QWidget, QWidget)
    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and new.window() is self._window:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.FocusOut and isinstance(event, QFocusEvent):
            if event.reason() not in (Reason.PopupFocusReason, Reason.ActiveWindowFocusReason):
                self._tabbing = event.reason() in (Reason.TabFocusReason, Reason.BacktabFocusReason)
        elif kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            assert isinstance(event, QKeyEvent)
            return self._route(event)
        return False

    def _route(self, event: QKeyEvent) -> bool:
        focus = self._window.focusWidget()
        kept = _is_typing(focus, event) or (self._tabbing and _is_own(focus, event))
        command = None if kept else self._command_for(event)
        if event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(kept or command is not None)
            return event.isAccepted()
        if command:
            command.trigger()
        elif isinstance(focus, QAbstractButton) and event.key() in ENTER:
            focus.click()
        else:
            return False
        return True

    def _command_for(self, event: QKeyEvent) -> QAction | None:
        # Some keyboards need Shift for + or for a full stop.
        held = event.modifiers() & ~Modifier.KeypadModifier
        tried = [held] if event.key() in ARROWS else [held, held & ~Modifier.ShiftModifier]
        keys = [QKeySequence(modifiers.value | event.key()) for modifiers in tried]
        return next((each for key in keys for each in self.first if key in each.shortcuts()), None)


def _is_own(focus: QWidget | None, event: QKeyEvent) -> bool:
    plain = not event.modifiers() & ~Modifier.KeypadModifier
    own = next((OWN_KEYS[kind] for kind in type(focus).__mro__ if kind in OWN_KEYS), ())
    return plain and event.key() in own


def _is_typing(focus: QWidget | None, event: QKeyEvent) -> bool:
    if not isinstance(focus, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit):
        return False
    plain = not event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
    printing = bool(event.text()) and event.text().isprintable()
    return plain and not focus.isReadOnly() and (printing or event.key() in EDITING)
