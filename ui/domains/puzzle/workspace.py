"""The workspace of a puzzle."""

from ui.domains.puzzle.board import PuzzleBoard
from ui.domains.puzzle.editor import PuzzleEditor
from ui.domains.routes.workspace import RouteWorkspace


def workspace(domain: str) -> RouteWorkspace:
    return RouteWorkspace(PuzzleEditor, PuzzleBoard)
