"""The workspace of a Python problem. It has no tools, since the problem is edited in its file."""

from explorer.domains.python.host import not_yet_run
from explorer.search.problem import Problem
from ui.boards.python.board import PythonBoard
from ui.searching.editor import Editor
from ui.searching.workspace import SearchWorkspace


def workspace(domain: str) -> SearchWorkspace:
    return SearchWorkspace(PythonEditor)


class PythonEditor(Editor):
    @staticmethod
    def blank() -> Problem:
        return not_yet_run("", [])

    def make_board(self, lane: int) -> PythonBoard:
        return PythonBoard(self.session, lane)
