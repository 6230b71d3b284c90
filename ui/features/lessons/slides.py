"""The commands that make a scene of text, or take a picture from a file or the clipboard."""

import io
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from explorer.domains.slide import LONGEST_SIDE, MOST_MEGABYTES, Slide, fit_picture
from explorer.errors import InputError
from explorer.text import Text
from ui.features.documents.waiting import wait_for
from ui.text import tr
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.commands import Command, submenu
from ui.toolkit.widgets.dialogs import reported


def slide_menu(window: QWidget, add: Callable[[Slide], object]) -> Command:
    text = Command(
        window, tr("A scene of text"), lambda: add(Slide()), icon="file-document-outline"
    )
    titles = tr("A picture from a file…"), tr("The picture on the clipboard")
    pictures = picture_commands(window, lambda picture: add(Slide(picture=picture)), *titles)
    return submenu(window, tr("Add text or a picture"), [text, *pictures], "image-outline")


def picture_commands(
    window: QWidget, take: Callable[[bytes], object], choose: str, paste: str
) -> tuple[Command, Command]:
    """Two commands with these titles. `take` is given the picture, within a slide's limits."""

    def read(source: Path | QImage | None) -> None:
        if source is not None:
            with reported(window):
                take(wait_for(window, tr("Reading the picture…"), lambda _: _fitted(source)))

    hint = tr(
        "The picture is kept in the lesson. It is made smaller if it has over {megabytes} MB, "
        "or over {side:,} pixels on a side.",
        megabytes=MOST_MEGABYTES,
        side=LONGEST_SIDE,
    )
    return (
        Command(
            window,
            choose,
            lambda: read(file_dialogs.picture_to_open(window)),
            icon="image-outline",
            hint=hint,
        ),
        Command(window, paste, lambda: read(_on_clipboard()), icon="content-paste", hint=hint),
    )


def _on_clipboard() -> Path | QImage:
    """A copied file comes first, since a file manager may offer its icon as an image."""
    clipboard = QGuiApplication.clipboard()
    held = clipboard.mimeData()
    files = [url.toLocalFile() for url in (held.urls() if held else []) if url.isLocalFile()]
    return Path(files[0]) if files else clipboard.image()


def _fitted(source: Path | QImage) -> bytes:
    if isinstance(source, QImage):
        if source.isNull():
            raise InputError(Text("There is no picture on the clipboard."))
        buffer = QBuffer()
        source.save(buffer, "PNG", 90)  # type: ignore[call-overload]
        return fit_picture(io.BytesIO(buffer.data().data()))
    try:
        with source.open("rb") as file:
            return fit_picture(file)
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(Text("The file could not be read: {cause}.", cause=cause)) from None
