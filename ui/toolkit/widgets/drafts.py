"""Keeps what was typed in a form that was closed without being accepted."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

Field = QLineEdit | QPlainTextEdit


class Draft(QObject):
    """The text is kept on `owner`, the widget that opens the form, under the form's title."""

    def __init__(self, form: QDialog, owner: QWidget, title: str, parts: Sequence[QWidget]) -> None:
        super().__init__(form)
        self._owner, self._name = owner, f"draft {title.encode().hex()}"
        self._fields = [part for part in parts if isinstance(part, Field)]
        self._original = self._texts()
        form.finished.connect(self._keep)

    def restore(self) -> bool:
        """Return whether there was anything to put back."""
        if kept := self._owner.property(self._name):
            self._type(kept)
        return self._texts() != self._original

    @Slot()
    def discard(self) -> None:
        self._type(self._original)

    def _texts(self) -> list[str]:
        return [f.text() if isinstance(f, QLineEdit) else f.toPlainText() for f in self._fields]

    def _type(self, texts: Sequence[str]) -> None:
        """Insert the texts as typing does, so that signals are sent and Undo works."""
        for field, text, shown in zip(self._fields, texts, self._texts(), strict=True):
            if text != shown:
                field.selectAll()
                field.insert(text) if isinstance(field, QLineEdit) else field.insertPlainText(text)

    @Slot(int)
    def _keep(self, accepted: int) -> None:
        unapplied = not accepted and self._texts() != self._original
        self._owner.setProperty(self._name, self._texts() if unapplied else None)
