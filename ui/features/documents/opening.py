"""Reads a file for the window, asking the user wherever it can be read in two ways."""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeDatabase, QStringListModel
from PySide6.QtWidgets import QButtonGroup, QListView, QRadioButton, QWidget

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats import sources
from explorer.formats.large_files import open_cancellably
from explorer.formats.parsing.reading import ANOTHER_FILE, CHUNK, ENCODINGS, Ambiguous, Questions
from explorer.progress import Cancelled
from explorer.scene import Document, Reading
from explorer.text import Text
from ui.features.documents.answers import Answers
from ui.features.documents.waiting import wait_for
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.widgets import file_dialogs
from ui.toolkit.widgets.controls import Label, named
from ui.toolkit.widgets.dialogs import Dialog, run_dialog
from ui.toolkit.widgets.file_dialogs import Role, decide
from ui.workspace.window.main_window import MainWindow

FEW = 6
"""The most choices that get a button each."""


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
    options, optional = dict(answers.required), dict(answers.optional)
    reader = read or functools.partial(open_cancellably, path, questions=Questions.DOUBTFUL)
    while True:
        if read is None and options.get("read_as") == "h-table":
            raise TableChosen(Answers({k: v for k, v in options.items() if k == "encoding"}))
        for option in [option for option, answer in options.items() if answer == ANOTHER_FILE]:
            if (other := file_dialogs.file_to_open(parent)) is None:
                raise Cancelled
            options[option] = str(other)
        try:
            work = functools.partial(reader, **options)
            document = wait_for(parent, tr("Opening {name}…", name=path.name), work)
        except Ambiguous as doubt:
            earlier = optional.pop(doubt.option, None)
            options[doubt.option] = (
                earlier if earlier in doubt.choices else ask_about(parent, doubt)
            )
        except InputError as error:
            if not _may_be_miscoded(path):
                raise
            encoding = _ask_encoding(parent, path, error)
            # Answers that were given for other words may no longer be among the choices.
            optional = {k: v for k, v in options.items() if k not in answers.required} | optional
            options = {**answers.required, "encoding": encoding}
            optional.pop("encoding", None)
        else:
            if not _use_optional(document, optional, options):
                return document, options


def open_table(
    window: MainWindow, path: Path, answers: Answers
) -> tuple[Mapping[str, Any], Reading]:
    """Give the graph a table of h, as one edit. Return the user's answers, and how it was read."""
    workspace = window.workspaces.get(Graph.domain)
    if workspace is None or workspace.routes is None:
        raise InputError(Text("A table of h belongs to a graph. Open the graph first."))
    window.enter(Graph.domain)
    session, graph = workspace.routes, None
    while session.problem is not graph:  # A layout may arrive while the file is being read.
        graph = session.problem
        assert isinstance(graph, Graph)
        read = functools.partial(sources.open_table, path, graph, questions=Questions.DOUBTFUL)
        document, options = read_file(window, path, answers, read)
        answers = Answers(options)
    file_dialogs.remember_folder(path)
    with_table = document.scenes[0].subject
    assert isinstance(with_table, Graph) and document.reading
    session.edit(replace(with_table, own=graph.own))
    session.change(heuristic="table")
    return options, document.reading


def _use_optional(document: Document, optional: dict[str, Any], options: dict[str, Any]) -> bool:
    """Give the optional answers whose questions arose. Return whether one changes the reading."""
    for decision in document.reading.decisions if document.reading else ():
        if (earlier := optional.pop(decision.option, None)) in decision.choices:
            options[decision.option] = earlier
            if earlier != decision.answer:
                return True
    return False


class ChoiceDialog(Dialog):
    """Which way to read a file. A long list of choices, such as of scenarios, scrolls."""

    def __init__(self, parent: QWidget, doubt: Ambiguous) -> None:
        super().__init__(parent, tr("Open {name}", name=Path(doubt.file).name))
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
        self.add_default_button(tr("Open"))
        parts: Sequence[QWidget] = [self._list] if self._list else self._buttons
        self.lay_out(Label(say(doubt.question), "heading", wrap=True), *parts)
        parts[0].setFocus()

    @property
    def answer(self) -> str:
        if self._list:
            return self._choices[self._list.currentIndex().row()]
        return self._choices[[button.isChecked() for button in self._buttons].index(True)]

    def _make_list(self, titles: list[str], name: str) -> QListView:
        view = named(QListView(), name)
        view.setUniformItemSizes(True)
        view.setLayoutMode(QListView.LayoutMode.Batched)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setModel(model := QStringListModel(titles, view))
        view.setCurrentIndex(model.index(0))
        view.setMinimumHeight(appearance().theme.px(280))
        view.doubleClicked.connect(self.accept)
        return view


def ask_about(parent: QWidget, doubt: Ambiguous) -> str:
    dialog = ChoiceDialog(parent, doubt)
    if not run_dialog(dialog):
        raise Cancelled
    return dialog.answer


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
    return ask_about(parent, Ambiguous(str(path), "encoding", question, ENCODINGS))
