"""Reads a file for the window, asking the user wherever it can be read in two ways."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeDatabase
from PySide6.QtWidgets import QWidget

from explorer.errors import InputError
from explorer.formats.large_files import open_cancellably
from explorer.formats.parsing.reading import CHUNK, ENCODINGS, Ambiguous, Questions
from explorer.progress import Cancelled
from explorer.scene import Document
from explorer.text import Text
from ui.features.documents.answers import Answers
from ui.features.documents.dialogs import Question
from ui.features.documents.waiting import wait_for
from ui.text import say, tr
from ui.toolkit.widgets.file_dialogs import Role, decide


class TableChosen(Exception):
    """The user has said that the file is a table of h, which needs a graph."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers


def read_file(
    parent: QWidget, path: Path, answers: Answers, read: Callable[..., Document] | None = None
) -> tuple[Document, dict[str, Any]]:
    """The document, and the answers that gave it. Raises InputError, Cancelled or TableChosen.

    `read` takes a Progress and the options.
    """
    options, spare = dict(answers.firm), dict(answers.spare)
    reader = read or functools.partial(open_cancellably, path, questions=Questions.DOUBTFUL)
    while True:
        if read is None and options.get("read_as") == "h-table":
            raise TableChosen(Answers({k: v for k, v in options.items() if k == "encoding"}))
        try:
            work = functools.partial(reader, **options)
            document = wait_for(parent, tr("Opening {name}…", name=path.name), work)
        except Ambiguous as doubt:
            earlier = spare.pop(doubt.option, None)
            options[doubt.option] = earlier if earlier in doubt.choices else _ask(parent, doubt)
        except InputError as error:
            if not _may_be_miscoded(path):
                raise
            encoding = _ask_encoding(parent, path, error)
            # Answers that were given for other words may no longer be among the choices.
            spare = {k: v for k, v in options.items() if k not in answers.firm} | spare
            options = {**answers.firm, "encoding": encoding}
            spare.pop("encoding", None)
        else:
            if not _use_spare(document, spare, options):
                return document, options


def _use_spare(document: Document, spare: dict[str, Any], options: dict[str, Any]) -> bool:
    """Give the spare answers whose questions arose. Return whether one changes the reading."""
    for decision in document.reading.decisions if document.reading else ():
        if (earlier := spare.pop(decision.option, None)) in decision.choices:
            options[decision.option] = earlier
            if earlier != decision.answer:
                return True
    return False


def _ask(parent: QWidget, doubt: Ambiguous) -> str:
    question = Question(parent, doubt)
    accepted = question.exec()
    question.deleteLater()
    if not accepted:
        raise Cancelled
    return question.answer


def _may_be_miscoded(path: Path) -> bool:
    """Wrongly decoded words can fail in any way, so this goes by the file and not by the error."""
    kind = QMimeDatabase().mimeTypeForFile(path.name, QMimeDatabase.MatchMode.MatchExtension)
    if kind.name().startswith("image/") or kind.inherits("application/zip"):
        return False
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            sample = file.read(16 * CHUNK)
    except (OSError, ValueError):
        return False
    return not sample.isascii() or b"\0" in sample


def _ask_encoding(parent: QWidget, path: Path, error: InputError) -> str:
    detail = tr("If the file’s letters were misread, another encoding may help.")
    answers = {Role.RejectRole: tr("OK"), Role.ActionRole: tr("Choose an encoding…")}
    if decide(parent, say(error.text), detail, answers) != Role.ActionRole:
        raise Cancelled
    question = Text("Which encoding has the file?")
    return _ask(parent, Ambiguous(str(path), "encoding", question, ENCODINGS))
