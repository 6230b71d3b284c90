"""The workspace of a Python problem. It has no tools, since the problem is edited in its file."""

from PySide6.QtWidgets import QWidget

from explorer.domains.python.host import not_yet_run
from explorer.search.problem import Problem
from ui.domains.python.board import PythonBoard
from ui.domains.routes.editor import Editor
from ui.domains.routes.workspace import RouteWorkspace


class PythonEditor(Editor):
    @staticmethod
    def blank() -> Problem:
        return not_yet_run("", [])


def workspace(parent: QWidget, domain: str) -> RouteWorkspace:
    return RouteWorkspace(
        parent, PythonEditor, lambda editor, lane: PythonBoard(editor.session, lane)
    )
