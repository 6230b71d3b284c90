"""The workspace of a grid."""

from PySide6.QtWidgets import QWidget

from ui.domains.grid.board import GridBoard
from ui.domains.grid.editor import GridEditor
from ui.domains.routes.workspace import RouteWorkspace


def workspace(parent: QWidget, domain: str) -> RouteWorkspace:
    return RouteWorkspace(parent, GridEditor, GridBoard)
