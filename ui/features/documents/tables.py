"""Gives the graph on show a table of h from a second file."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats import sources
from explorer.formats.parsing.reading import Questions
from explorer.scene import Reading
from explorer.text import Text
from ui.features.documents.answers import Answers
from ui.features.documents.opening import read_file
from ui.toolkit.widgets import file_dialogs
from ui.workspace.window.main_window import MainWindow


def open_table(
    window: MainWindow, path: Path, answers: Answers
) -> tuple[Mapping[str, Any], Reading]:
    """It is one edit, which can be undone. Return the user's answers, and how it was read."""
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
