"""The questions that opening and saving ask."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, QStringListModel, Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QListView,
    QMessageBox,
    QRadioButton,
    QWidget,
)

from explorer.errors import InputError
from explorer.formats.catalogue import READABLE, Format, by_ending
from explorer.formats.parsing.reading import Ambiguous
from explorer.progress import Cancelled
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets.controls import Label, column, show_error

FEW = 6
"""The most choices that get a button each."""
UNFIT = re.compile(r'[\\/:*?"<>|]')
"""What Windows allows in no file's name."""
Role = QMessageBox.ButtonRole


@contextmanager
def reported(parent: QWidget) -> Iterator[None]:
    """Tell the user of an InputError. Cancelling needs no word."""
    try:
        yield
    except InputError as error:
        show_error(parent, say(error.text))
    except Cancelled:
        pass


def decide(parent: QWidget, question: str, detail: str, answers: dict[Role, str]) -> Role:
    """The first answer is the default, and Escape gives RejectRole."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Search Explorer", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{question}\n\n{detail}")
    buttons = {role: box.addButton(text, role) for role, text in answers.items()}
    box.setDefaultButton(next(iter(buttons.values())))
    box.setEscapeButton(buttons[Role.RejectRole])
    box.exec()
    box.deleteLater()
    clicked = (role for role, button in buttons.items() if button is box.clickedButton())
    return next(clicked, Role.RejectRole)


def may_overwrite(parent: QWidget, question: str) -> bool:
    answers = {Role.RejectRole: tr("Cancel"), Role.DestructiveRole: tr("Replace")}
    detail = tr("If you replace it, what it holds now is lost.")
    return decide(parent, question, detail, answers) == Role.DestructiveRole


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


def file_to_open(parent: QWidget) -> Path | None:
    every = " ".join(f"*{ending}" for each in READABLE for ending in each.endings)
    filters = [tr("All that can be opened ({endings})", endings=every), *map(_filter, READABLE)]
    return _existing_file(parent, tr("Open"), filters)


def table_to_open(parent: QWidget) -> Path | None:
    return _existing_file(parent, tr("Open a table of h"), [])


def _existing_file(parent: QWidget, title: str, filters: list[str]) -> Path | None:
    dialog = _file_dialog(parent, title, [*filters, tr("All files (*)")])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    return _chosen(dialog)


def file_to_save(
    parent: QWidget, title: str, name: str, formats: Sequence[Format]
) -> tuple[Path, Format] | None:
    """An ending that the user types counts for more than the format chosen in the list."""
    filters = {_filter(each): each for each in formats}
    dialog = _file_dialog(parent, title, list(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(formats[0].endings[0])
    dialog.filterSelected.connect(
        lambda chosen: dialog.setDefaultSuffix(filters[chosen].endings[0])
    )
    stem = Path(name).stem if by_ending(Path(name), READABLE) else name
    dialog.selectFile(UNFIT.sub("-", stem) + formats[0].endings[0] * (len(formats) == 1))
    if (path := _chosen(dialog)) is None:
        return None
    if kind := by_ending(path, formats):
        return path, kind
    kind = filters.get(dialog.selectedNameFilter(), formats[0])
    path = path.with_name(path.name + kind.endings[0])
    if path.exists() and not may_overwrite(parent, tr("“{name}” exists already.", name=path.name)):
        return None
    return path, kind


def remember_folder(file: Path) -> None:
    QSettings().setValue("folder", str(file.parent))


def _filter(kind: Format) -> str:
    return f"{say(kind.title)} ({' '.join('*' + ending for ending in kind.endings)})"


def _file_dialog(parent: QWidget, title: str, filters: list[str]) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = str(QSettings().value("folder", documents)), str(Path.home())
    # Path.is_dir raises where a folder is forbidden, or its name impossible.
    dialog = QFileDialog(parent, title, next(filter(os.path.isdir, folders), ""))
    dialog.setNameFilters(filters)
    return dialog


def _chosen(dialog: QFileDialog) -> Path | None:
    accepted = dialog.exec()
    dialog.deleteLater()
    return Path(dialog.selectedFiles()[0]) if accepted and dialog.selectedFiles() else None
