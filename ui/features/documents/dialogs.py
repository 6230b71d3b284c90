"""The questions that opening and saving ask."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QListView,
    QRadioButton,
    QWidget,
)

from explorer.errors import InputError
from explorer.formats.parsing.reading import Ambiguous
from explorer.progress import Cancelled
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Label, column, show_error

FEW = 6
"""The most choices that get a button each."""


@contextmanager
def reported(parent: QWidget) -> Iterator[None]:
    """Tell the user of an InputError. Cancelling needs no word."""
    try:
        yield
    except InputError as error:
        show_error(parent, say(error.text))
    except Cancelled:
        pass


class Question(QDialog):
    """Which way to read a file. A long list of choices, such as of scenarios, scrolls."""

    def __init__(self, parent: QWidget, doubt: Ambiguous) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Open {name}", name=Path(doubt.file).name))
        self.setMinimumWidth(appearance().theme.px(420))
        self._choices = list(doubt.choices)
        titles = [say(title) for title in doubt.choices.values()]
        self._buttons: list[QRadioButton] = []
        self._list: QListView | None = None
        if len(titles) <= FEW:
            self._buttons = [QRadioButton(title.replace("&", "&&")) for title in titles]
            group = QButtonGroup(self)  # Without it, a click on a lone button would clear it.
            for button in self._buttons:
                group.addButton(button)
            self._buttons[0].setChecked(True)
        else:
            self._list = self._make_list(titles, say(doubt.question))
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Cancel)
        buttons.addButton(tr("Open"), QDialogButtonBox.ButtonRole.AcceptRole).setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        parts: Sequence[QWidget] = [self._list] if self._list else self._buttons
        heading = Label(say(doubt.question), "heading", wrap=True)
        self.setLayout(column(heading, *parts, buttons, spacing=12, margins=(18, 16, 18, 14)))
        parts[0].setFocus()

    @property
    def answer(self) -> str:
        if self._list:
            return self._choices[self._list.currentIndex().row()]
        return self._choices[[button.isChecked() for button in self._buttons].index(True)]

    def _make_list(self, titles: list[str], name: str) -> QListView:
        view = QListView()
        view.setAccessibleName(name)
        view.setUniformItemSizes(True)
        view.setLayoutMode(QListView.LayoutMode.Batched)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setModel(model := QStringListModel(titles, view))
        view.setCurrentIndex(model.index(0))
        view.setMinimumHeight(appearance().theme.px(280))
        view.doubleClicked.connect(self.accept)
        return view
