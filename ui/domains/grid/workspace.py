"""The workspace of a grid."""

from ui.domains.grid.board import GridBoard
from ui.domains.grid.editor import GridEditor
from ui.domains.routes.workspace import RouteWorkspace


def workspace(domain: str) -> RouteWorkspace:
    return RouteWorkspace(GridEditor, GridBoard)
