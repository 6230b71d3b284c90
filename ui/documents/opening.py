"""Reads a file for the window, asking the user wherever it can be read in two ways."""

import functools
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from explorer.formats.child import open_aside
from explorer.formats.reading import Ambiguous, Curiosity
from explorer.progress import Cancelled
from explorer.scene import Document
from ui.documents.dialogs import Question
from ui.documents.waiting import wait_for
from ui.text import tr


def read_file(parent: QWidget, path: Path, options: dict[str, Any]) -> Document:
    """Raises InputError, or Cancelled."""
    options = {"curiosity": Curiosity.DOUBTFUL} | options
    while True:
        try:
            work = functools.partial(open_aside, path, **options)
            return wait_for(parent, tr("Opening {name}…", name=path.name), work)
        except Ambiguous as doubt:
            question = Question(parent, doubt)
            accepted = question.exec()
            question.deleteLater()
            if not accepted:
                raise Cancelled from None
            options[doubt.option] = question.answer
