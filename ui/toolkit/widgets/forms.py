"""Dialogs that ask for a few values."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QObject, Slot
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from explorer.errors import InputError
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Label
from ui.toolkit.widgets.dialogs import Dialog, Standard


def ask(
    parent: QWidget, title: str, fields: Iterable[QWidget], accept: Callable[[], object]
) -> None:
    """Open a form, each field labelled by its accessible name, and call `accept` on OK."""
    dialog = Dialog(parent, title, Standard.Ok | Standard.Cancel)
    form = QFormLayout(dialog)
    for field in fields:
        form.addRow(Label(field.accessibleName()), field)
    form.addRow(dialog.buttons)
    dialog.accepted.connect(accept)
    dialog.open()


def ask_until_right(
    parent: QWidget, title: str, hint: str, fields: Sequence[QWidget], accept: Callable[[], object]
) -> QDialog:
    """Call `accept` on OK or Ctrl+Enter. If it raises an InputError, show why and carry on.

    What is typed and not accepted is there again when the form is next opened.
    """
    dialog = Dialog(parent, title, Standard.Ok | Standard.Cancel)
    form, buttons = QFormLayout(dialog), dialog.buttons
    dialog.setMinimumWidth(appearance().theme.px(460))
    fault = Label(role="error", wrap=True)
    form.addRow(Label(hint, "muted", wrap=True))
    for field in fields:
        if isinstance(field, QLineEdit):
            form.addRow(Label(field.accessibleName()), field)
        else:
            form.addRow(field)
    fault.setMinimumHeight(2 * fault.fontMetrics().lineSpacing())
    draft = FormDraft(dialog, parent, title, fields)
    if draft.restore():
        notice = Label(tr("This is what you typed last time. It has not been applied."), wrap=True)
        form.addRow(notice)
        reset = buttons.addButton(tr("Discard it"), QDialogButtonBox.ButtonRole.ResetRole)
        reset.setAutoDefault(False)
        for slot in draft.discard, notice.hide, reset.hide:
            reset.clicked.connect(slot)
    form.addRow(fault)
    form.addRow(buttons)

    def attempt() -> None:
        try:
            accept()
        except InputError as error:
            fault.setText(say(error.text))
            fault.setMinimumHeight(max(fault.minimumHeight(), fault.heightForWidth(fault.width())))
        else:
            dialog.accept()

    buttons.accepted.disconnect(dialog.accept)
    buttons.accepted.connect(attempt)
    QShortcut(QKeySequence("Ctrl+Return"), dialog).activated.connect(attempt)
    # Qt's first size leaves no room for a hint that wraps, and the fields would overlap.
    dialog.adjustSize()
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    dialog.open()
    return dialog


Field = QLineEdit | QPlainTextEdit


class FormDraft(QObject):
    """Keeps what was typed in a form that was not accepted, on the `owner` that opens the form."""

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
