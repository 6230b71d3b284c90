"""Message boxes, and the base of every other dialog."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QPushButton, QWidget

from explorer.errors import InputError
from explorer.progress import Cancelled
from ui.text import say
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Item, Margins, column

TITLE = "Search Explorer"
Standard = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    """It has a row of buttons that accept or reject it."""

    def __init__(
        self, parent: QWidget | None, title: str = TITLE, buttons: Standard = Standard.Cancel
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def add_default_button(self, text: str) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
        button.setDefault(True)
        return button

    def lay_out(self, *items: Item, margins: Margins = (18, 16, 18, 14), spacing: int = 12) -> None:
        """Put the items in a column above the buttons."""
        self.setLayout(column(*items, self.buttons, spacing=spacing, margins=margins))

    def resize_within_screen(self, width: int, height: int) -> None:
        wanted = QSize(width, height) * appearance().theme.scale
        self.resize(wanted.boundedTo(self.screen().availableSize() * 0.9))

    def open(self) -> None:
        """Show it and return at once. It is deleted when it closes."""
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        super().open()


def run_dialog(dialog: QDialog) -> bool:
    """Return whether it was accepted. It can be read until control returns to the event loop."""
    accepted = dialog.exec()
    dialog.deleteLater()
    return bool(accepted)


def message_box(parent: QWidget, message: str) -> QMessageBox:
    """A warning in plain text, whatever it holds."""
    box = QMessageBox(QMessageBox.Icon.Warning, TITLE, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    return box


def show_error(parent: QWidget, message: str) -> None:
    """Show a message, and return at once."""
    box = message_box(parent, message)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


@contextmanager
def reported(parent: QWidget) -> Iterator[None]:
    """Show an InputError in a message box, and ignore Cancelled."""
    try:
        yield
    except InputError as error:
        show_error(parent, say(error.text))
    except Cancelled:
        pass
