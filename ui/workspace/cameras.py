"""What a scene keeps of the zoom of the board and of the panels on show."""

from collections.abc import Mapping
from itertools import chain, repeat

from PySide6.QtWidgets import QWidget

from ui.toolkit.painting.canvas import Canvas
from ui.workspace.workspace import Workspace


def cameras_of(workspace: Workspace) -> dict[str, str]:
    made = [panel.name for panel in workspace.sidebar.visible_panels() if panel.made]
    cameras = {
        _key(name): [canvas.write_camera() for canvas in _canvases(workspace.view(name))]
        for name in ("board", *made)
    }
    return {key: ";".join(texts) for key, texts in cameras.items() if any(texts)}


def show_cameras(workspace: Workspace, view: Mapping[str, str]) -> None:
    panels = [
        each.name for each in workspace.sidebar.panels if each.made or _key(each.name) in view
    ]
    for name in "board", *panels:
        texts = chain(view.get(_key(name), "").split(";"), repeat(""))
        for canvas, text in zip(_canvases(workspace.view(name)), texts, strict=False):
            canvas.read_camera(text)


def _key(name: str) -> str:
    return "zoom" if name == "board" else f"zoom-{name}"


def _canvases(view: QWidget) -> list[Canvas]:
    """A comparison has one for each search."""
    if isinstance(view, Canvas):
        return [view]
    canvases: list[Canvas] = list(view.findChildren(Canvas))
    return [canvas for canvas in canvases if not canvas.isHidden()]
