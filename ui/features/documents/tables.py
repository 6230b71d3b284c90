"""Gives the graph on show a table of h from a second file."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats import sources
from explorer.formats.parsing.reading import Questions
from explorer.text import Text
from ui.domains.routes.workspace import SearchWorkspace
from ui.features.documents import dialogs
from ui.features.documents.answers import Answers
from ui.features.documents.opening import read_file
from ui.features.documents.origin import Opened
from ui.text import tr

if TYPE_CHECKING:
    from ui.shell.window import Window


def open_table(window: "Window", path: Path, answers: Answers) -> None:
    """It is one edit, which can be undone. Raises InputError, or Cancelled."""
    workspace = window.workspaces.get(Graph.domain)
    if not isinstance(workspace, SearchWorkspace):
        raise InputError(Text("A table of h belongs to a graph. Open the graph first."))
    window.enter(Graph.domain)
    session, graph = workspace.session, None
    while session.problem is not graph:  # A layout may arrive while the file is being read.
        graph = session.problem
        assert isinstance(graph, Graph)
        read = functools.partial(sources.open_table, path, graph, questions=Questions.DOUBTFUL)
        document, options = read_file(window, path, answers, read)
        answers = Answers(options)
    dialogs.remember_folder(path)
    with_table = document.scenes[0].subject
    assert isinstance(with_table, Graph) and document.reading
    session.edit(replace(with_table, own=graph.own), tr("Open a table of h"))
    session.change(heuristic="table")
    sheet = window.files.sheet
    table = Opened(path, options, document.reading, sheet.subject, is_table=True)
    sheet.opened = [*(each for each in sheet.opened if not each.is_table), table]
    window.files.show_state()
