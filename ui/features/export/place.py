"""Borrows a workspace, and gives it back as it was."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ui.domains.routes.workspace import SearchWorkspace
from ui.features.export.picture import Picture
from ui.toolkit.look import look
from ui.toolkit.painting.canvas import Canvas
from ui.toolkit.painting.view import View
from ui.workspace.workspace import Workspace


def keep_cameras(workspace: Workspace, undo: ExitStack) -> None:
    canvases: list[Canvas] = list(workspace.findChildren(Canvas))
    cameras = {canvas: canvas.camera for canvas in canvases}

    @undo.callback
    def restore() -> None:
        for canvas in set(cameras).intersection(workspace.findChildren(Canvas)):
            canvas.camera = cameras[canvas]
            canvas.update()


def keep_panels(workspace: Workspace, undo: ExitStack) -> None:
    for deck in workspace.side.decks:
        undo.callback(deck.enlarge.setChecked, deck.enlarge.isChecked())
    for deck in workspace.side.decks:
        if deck.current:
            undo.callback(workspace.side.turn_to, deck.current.name)


@contextmanager
def posed(picture: Picture) -> Iterator[None]:
    """Bring the picture's subject into sight, since a hidden panel is not kept up to date."""
    workspace, timeline = picture.workspace, picture.workspace.timeline
    timeline.pause()
    with ExitStack() as undo:
        keep_cameras(workspace, undo)
        keep_panels(workspace, undo)
        if isinstance(workspace, SearchWorkspace):
            undo.callback(workspace.session.show_within_step, workspace.session.made)
        undo.callback(_return_to, workspace, timeline.wanted)
        workspace.side.turn_to(picture.style.view)
        if not isinstance(picture.subject, View) and look().theme.dark != picture.theme.dark:
            undo.callback(look().wear, look().theme)
            look().wear(picture.theme)
        yield


def _return_to(workspace: Workspace, wanted: int) -> None:
    if workspace.timeline.wanted != wanted:
        workspace.timeline.restore(wanted)


def go_to(workspace: Workspace, step: int) -> None:
    """Move only if need be, so that a picture of part of a step stays one."""
    if workspace.timeline.step != step:
        workspace.timeline.restore(step)
