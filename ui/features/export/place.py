"""Prepares a workspace for an export, and restores it afterwards."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ui.features.export.picture import ExportPicture
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.view import View
from ui.workspace.cameras import keep_cameras
from ui.workspace.workspace import Workspace


def keep_panels(workspace: Workspace, undo: ExitStack) -> None:
    for group in workspace.sidebar.groups:
        undo.callback(group.enlarge.setChecked, group.enlarge.isChecked())
    for group in workspace.sidebar.groups:
        if group.current:
            undo.callback(workspace.sidebar.show_panel, group.current.name)


@contextmanager
def showing(picture: ExportPicture) -> Iterator[None]:
    """Bring the picture's subject into sight, since a hidden panel is not kept up to date."""
    workspace, timeline = picture.workspace, picture.workspace.timeline
    timeline.pause()
    with ExitStack() as undo:
        keep_cameras(workspace, undo)
        keep_panels(workspace, undo)
        if routes := workspace.routes:
            undo.callback(routes.show_within_step, routes.made, routes.phase)
        undo.callback(_return_to, workspace, timeline.wanted)
        widgets = [name for name, each in picture.subjects.items() if not isinstance(each, View)]
        for name in *picture.subjects, *widgets:
            workspace.sidebar.show_panel(name)
        # Widgets take their colours from the program's theme, and not from the picture's.
        now, wanted = appearance().theme, picture.theme
        if widgets and (now.dark, now.monochrome) != (wanted.dark, wanted.monochrome):
            undo.callback(appearance().set_theme, appearance().theme)
            appearance().set_theme(picture.theme)
        yield


def _return_to(workspace: Workspace, wanted: int) -> None:
    if workspace.timeline.wanted != wanted:
        workspace.timeline.restore(wanted)
