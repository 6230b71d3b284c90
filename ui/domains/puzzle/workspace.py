"""The workspace of a puzzle."""

from PySide6.QtWidgets import QWidget

from ui.domains.puzzle.board import PuzzleBoard
from ui.domains.puzzle.editor import PuzzleEditor
from ui.domains.routes.workspace import RouteWorkspace


def workspace(parent: QWidget, domain: str) -> RouteWorkspace:
    return RouteWorkspace(parent, PuzzleEditor, PuzzleBoard)
