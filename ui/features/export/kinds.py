"""What can be exported from a workspace."""

from typing import NamedTuple

from explorer.text import Text
from ui.features.export.request import PICTURES, TABLES, USUAL_FRAMES, WINDOW
from ui.text import tr
from ui.workspace.workspace import Workspace


class ExportKind(NamedTuple):
    title: Text
    icon: str
    endings: tuple[str, ...]
    steps: int = 0
    """About how many it holds at first; 0 where it shows a single step."""


KINDS = {
    "picture": ExportKind(Text("Picture"), "image-outline", PICTURES),
    "animation": ExportKind(Text("Animation"), "movie-outline", (".gif",), USUAL_FRAMES),
    "frames": ExportKind(
        Text("Numbered frames"), "image-multiple-outline", PICTURES[:2], USUAL_FRAMES
    ),
    "handout": ExportKind(Text("Handout"), "file-document-outline", (".pdf",), 12),
    "table": ExportKind(Text("Trace table"), "table", TABLES, 500),
}


def kinds_for(workspace: Workspace) -> list[str]:
    return [name for name in KINDS if name != "table" or workspace.routes]


def view_titles(workspace: Workspace) -> dict[str, str]:
    panels = {panel.name: panel.title for panel in workspace.sidebar.panels}
    comparing = workspace.compare is not None and workspace.compare.isChecked()
    board = tr("The boards compared") if comparing else tr("Board")
    return {"board": board, **panels, WINDOW: tr("The whole window")}
