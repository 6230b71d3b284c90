"""What can be exported from a workspace."""

from collections.abc import Callable
from typing import NamedTuple

from explorer.text import Text
from ui.features.export.request import (
    PAGE_STEPS,
    PICTURES,
    TABLES,
    TIKZ,
    USUAL_FRAMES,
    USUAL_SLIDES,
    WINDOW,
)
from ui.text import tr
from ui.workspace.workspace import Workspace

PICTORIAL = "view", "beside", "background", "black_and_white", "title", "sentence", "legend"
SIZED = *PICTORIAL, "size", "proportions"
SHARING = "extent", "steps", "panels", "background"


class ExportKind(NamedTuple):
    title: Text
    icon: str
    endings: tuple[str, ...]
    rows: tuple[str, ...]
    """The choices that the dialog offers for it, by their names in `ExportForm.fields`."""
    steps: int = 0
    """About how many it holds at first; 0 where it shows a single step."""
    applies: Callable[[Workspace], object] = lambda workspace: True


def _has_problem(workspace: Workspace) -> bool:
    return workspace.has_bare_figure


KINDS = {
    "picture": ExportKind(Text("Picture"), "image-outline", PICTURES, ("step", *SIZED)),
    "animation": ExportKind(
        Text("Animation"), "movie-outline", (".gif",), ("steps", "rate", *SIZED), USUAL_FRAMES
    ),
    "frames": ExportKind(
        Text("Numbered frames"),
        "image-multiple-outline",
        PICTURES[:2],
        ("steps", *SIZED),
        USUAL_FRAMES,
    ),
    "handout": ExportKind(
        Text("Handout"), "file-document-outline", (".pdf",), ("steps", *PICTORIAL), 12
    ),
    "page": ExportKind(
        Text("Web page"), "play-box-multiple-outline", (".html",), SHARING, PAGE_STEPS
    ),
    "slides": ExportKind(
        Text("Slides"),
        "presentation",
        (".pptx", ".pdf"),
        (*SHARING, "speaker_notes"),
        USUAL_SLIDES,
    ),
    "bare": ExportKind(
        Text("Bare figure"),
        "graph-outline",
        PICTURES,
        ("size", "proportions", "background", "black_and_white", "title", "legend"),
        applies=_has_problem,
    ),
    "tikz": ExportKind(
        Text("TikZ figure"),
        "code-brackets",
        (TIKZ,),
        ("step", "view", "bare", "black_and_white"),
        applies=_has_problem,
    ),
    "table": ExportKind(
        Text("Trace table"), "table", TABLES, ("steps", "columns"), 500, _has_problem
    ),
    "key": ExportKind(
        Text("Answer key"),
        "school-outline",
        (".pdf", *TABLES),
        ("algorithms", "title"),
        applies=lambda workspace: workspace.routes,
    ),
}


def kinds_for(workspace: Workspace) -> list[str]:
    return [name for name, kind in KINDS.items() if kind.applies(workspace)]


def view_titles(workspace: Workspace) -> dict[str, str]:
    panels = {panel.name: panel.title for panel in workspace.sidebar.panels}
    comparing = workspace.compare is not None and workspace.compare.isChecked()
    board = tr("The boards compared") if comparing else tr("Board")
    return {"board": board, **panels, WINDOW: tr("The whole window")}
