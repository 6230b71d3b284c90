"""A box for typing a name or a number where it belongs on the drawing."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.errors import InputError
from ui.text import say
from ui.toolkit.appearance import appearance

ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab


class InlineEditor(QLineEdit):
    """Enter, or a click elsewhere, accepts what was typed. Escape does not."""

    told = Signal(str, bool)
    """What is being asked, or why the answer is refused; empty when the box closes."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._board = parent
        self._asked: tuple[Callable[[str], object], Callable[[], object] | None] | None = None
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def ask(
        self,
        centre: QPointF,
        question: str,
        text: str,
        accept: Callable[[str], object],
        then: Callable[[], object] | None = None,
    ) -> None:
        """`accept` may raise an InputError. `then` follows an answer given with Enter."""
        self._asked = accept, then
        self.setAccessibleName(question)
        self.setText(text)
        self.selectAll()
        width = max(appearance().theme.px(64), self.fontMetrics().horizontalAdvance(text) + 40)
        self.resize(min(width, self._board.width()), self.sizeHint().height())
        corner = centre.toPoint() - self.rect().center()
        room = self._board.size() - self.size()
        self.move(max(0, min(corner.x(), room.width())), max(0, min(corner.y(), room.height())))
        self.show()
        self.setFocus()
        self.told.emit(question, False)

    def dismiss(self) -> None:
        if not self.isHidden():
            self._asked = None
            if self.hasFocus():
                self._board.setFocus()
            self.hide()
            self.told.emit("", False)

    def finish(self, entered: bool = False) -> None:
        asked, self._asked = self._asked, None
        if asked is None:
            return
        try:
            if entered or self.isModified():
                asked[0](self.text())
        except InputError as error:
            if entered:
                self._asked = asked
                self.selectAll()
            else:
                self.dismiss()
            self.told.emit(say(error.text), True)
            return
        self.dismiss()
        if entered and asked[1]:
            asked[1]()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() in (*ENTER, Qt.Key.Key_Escape):
            if event.type() == QEvent.Type.KeyPress:
                self.finish(entered=True) if event.key() in ENTER else self.dismiss()
            event.accept()
            return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        away = Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason
        if event.reason() not in away:
            self.finish()
