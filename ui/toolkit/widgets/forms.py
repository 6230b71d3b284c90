"""Dialogs that ask for a few values."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from explorer.errors import InputError
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Label
from ui.toolkit.widgets.drafts import Draft


def ask(
    parent: QWidget, title: str, fields: Iterable[QWidget], accept: Callable[[], object]
) -> None:
    """Open a form, each field labelled by its accessible name, and call `accept` on OK."""
    dialog, form, buttons = _form(parent, title)
    for field in fields:
        form.addRow(Label(field.accessibleName()), field)
    form.addRow(buttons)
    buttons.accepted.connect(dialog.accept)
    dialog.accepted.connect(accept)
    dialog.open()


def ask_until_right(
    parent: QWidget, title: str, hint: str, fields: Sequence[QWidget], accept: Callable[[], object]
) -> QDialog:
    """Call `accept` on OK or Ctrl+Enter. If it raises an InputError, show why and carry on.

    What is typed and not accepted is there again when the form is next opened.
    """
    dialog, form, buttons = _form(parent, title)
    dialog.setMinimumWidth(appearance().theme.px(460))
    fault = Label(role="error", wrap=True)
    form.addRow(Label(hint, "muted", wrap=True))
    for field in fields:
        if isinstance(field, QLineEdit):
            form.addRow(Label(field.accessibleName()), field)
        else:
            form.addRow(field)
    fault.setMinimumHeight(2 * fault.fontMetrics().lineSpacing())
    draft = Draft(dialog, parent, title, fields)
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
        else:
            dialog.accept()

    buttons.accepted.connect(attempt)
    QShortcut(QKeySequence("Ctrl+Return"), dialog).activated.connect(attempt)
    # Qt's first size leaves no room for a hint that wraps, and the fields would overlap.
    dialog.adjustSize()
    dialog.resize(dialog.width(), max(dialog.height(), dialog.heightForWidth(dialog.width())))
    dialog.open()
    return dialog


def _form(parent: QWidget, title: str) -> tuple[QDialog, QFormLayout, QDialogButtonBox]:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    button = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(button.Ok | button.Cancel)
    buttons.rejected.connect(dialog.reject)
    return dialog, QFormLayout(dialog), buttons
