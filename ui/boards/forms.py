"""A form for typed text, which stays open until what it holds is accepted."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from explorer.errors import InputError
from ui.look import look
from ui.text import say
from ui.widgets.controls import Label


def ask_until_right(
    parent: QWidget, title: str, hint: str, fields: Sequence[QWidget], accept: Callable[[], object]
) -> QDialog:
    """Call `accept` on OK or Ctrl+Enter. If it raises an InputError, show why and carry on."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinimumWidth(look().theme.px(460))
    form, fault = QFormLayout(dialog), Label(role="error", wrap=True)
    form.addRow(Label(hint, "muted", wrap=True))
    for field in fields:
        if isinstance(field, QLineEdit):
            form.addRow(Label(field.accessibleName()), field)
        else:
            form.addRow(field)
    fault.setMinimumHeight(2 * fault.fontMetrics().lineSpacing())
    form.addRow(fault)
    button = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(button.Ok | button.Cancel)
    form.addRow(buttons)

    def attempt() -> None:
        try:
            accept()
        except InputError as error:
            fault.setText(say(error.text))
        else:
            dialog.accept()

    buttons.accepted.connect(attempt)
    buttons.rejected.connect(dialog.reject)
    QShortcut(QKeySequence("Ctrl+Return"), dialog).activated.connect(attempt)
    dialog.open()
    return dialog
