"""What a scene keeps of the zoom of the board and of the panels on show."""

from collections.abc import Mapping
from contextlib import ExitStack
from itertools import chain, repeat

from PySide6.QtWidgets import QWidget

from ui.toolkit.painting.canvas import Canvas


def write_cameras(name: str, view: QWidget) -> dict[str, str]:
    texts = [canvas.write_camera() for canvas in _canvases(view)]
    return {camera_key(name): ";".join(texts)} if any(texts) else {}


def read_cameras(name: str, view: QWidget, state: Mapping[str, str]) -> None:
    texts = chain(state.get(camera_key(name), "").split(";"), repeat(""))
    for canvas, text in zip(_canvases(view), texts, strict=False):
        canvas.read_camera(text)


def keep_cameras(owner: QWidget, undo: ExitStack) -> None:
    canvases: list[Canvas] = list(owner.findChildren(Canvas))
    cameras = {canvas: canvas.camera for canvas in canvases}

    @undo.callback
    def restore() -> None:
        for canvas in set(cameras).intersection(owner.findChildren(Canvas)):
            canvas.camera = cameras[canvas]
            canvas.update()


def camera_key(name: str) -> str:
    return "zoom" if name == "board" else f"zoom-{name}"


def _canvases(view: QWidget) -> list[Canvas]:
    """A comparison has one for each search."""
    if isinstance(view, Canvas):
        return [view]
    canvases: list[Canvas] = list(view.findChildren(Canvas))
    return [canvas for canvas in canvases if not canvas.isHidden()]
