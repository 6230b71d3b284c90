"""Asks for a file to open or save, and whether one may be replaced."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from explorer.formats.catalogue import READABLE, Format, by_ending
from ui.text import say, tr
from ui.toolkit.widgets.dialogs import message_box, run_dialog

FORBIDDEN = re.compile(r'[\\/:*?"<>|]')
"""What Windows allows in no file's name."""
Role = QMessageBox.ButtonRole


def decide(parent: QWidget, question: str, detail: str, answers: dict[Role, str]) -> Role:
    """The first answer is the default, and Escape gives RejectRole."""
    box = message_box(parent, f"{question}\n\n{detail}")
    buttons = {role: box.addButton(text, role) for role, text in answers.items()}
    box.setDefaultButton(next(iter(buttons.values())))
    box.setEscapeButton(buttons[Role.RejectRole])
    run_dialog(box)
    clicked = (role for role, button in buttons.items() if button is box.clickedButton())
    return next(clicked, Role.RejectRole)


def may_overwrite(parent: QWidget, question: str) -> bool:
    answers = {Role.RejectRole: tr("Cancel"), Role.DestructiveRole: tr("Replace")}
    detail = tr("If you replace it, what it holds now is lost.")
    return decide(parent, question, detail, answers) == Role.DestructiveRole


def file_to_open(parent: QWidget) -> Path | None:
    every = " ".join(f"*{ending}" for each in READABLE for ending in each.endings)
    filters = [tr("All that can be opened ({endings})", endings=every), *map(_filter, READABLE)]
    return _existing_file(parent, tr("Open"), filters)


def table_to_open(parent: QWidget, title: str = "") -> Path | None:
    return _existing_file(parent, title or tr("Open a table of h"), [])


def folder_to_use(parent: QWidget, title: str, usual: str = "") -> Path | None:
    dialog = _file_dialog(parent, title, [])
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    if usual:
        dialog.setDirectory(usual)
    return _chosen(dialog)


def picture_to_open(parent: QWidget) -> Path | None:
    endings = "*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff"
    filters = [tr("All that can be opened ({endings})", endings=endings)]
    return _existing_file(parent, tr("Picture"), filters)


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
    dialog.selectFile(FORBIDDEN.sub("-", stem) + formats[0].endings[0] * (len(formats) == 1))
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
    files = dialog.selectedFiles() if run_dialog(dialog) else []
    return Path(files[0]) if files else None
