"""Clears a window and a workspace for an audience. Each change is noted, so it can be undone."""

from collections.abc import Iterable
from contextlib import ExitStack

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton, QComboBox, QMainWindow, QSplitter, QWidget

from ui.features.export.place import keep_panels
from ui.toolkit.widgets.commands import switch_to
from ui.workspace.cameras import keep_cameras
from ui.workspace.workspace import Workspace

PROJECTOR_SIZE, PROJECTOR_SCALE = QSize(1024, 768), 1.5


def scale_for(screen: QSize) -> float:
    """The theme's scale at which text takes the same share of any screen."""
    across = screen.width() / PROJECTOR_SIZE.width()
    return PROJECTOR_SCALE * min(across, screen.height() / PROJECTOR_SIZE.height())


def hide(widgets: Iterable[QWidget], undo: ExitStack) -> None:
    for widget in widgets:
        if not widget.isHidden():
            widget.hide()
            undo.callback(widget.show)


def fill_screen(window: QMainWindow, undo: ExitStack) -> None:
    if not window.isMaximized():
        undo.callback(window.setGeometry, window.geometry())
    undo.callback(window.setWindowState, window.windowState())
    # Large type in a workspace that is not on show must not push the window off the screen.
    for widget in filter(None, (window, window.centralWidget())):
        widget.setMinimumSize(1, 1)
        undo.callback(widget.setMinimumSize, 0, 0)
    window.showFullScreen()


def clear_workspace(workspace: Workspace, undo: ExitStack) -> None:
    keep_cameras(workspace, undo)
    splitters: list[QSplitter] = [workspace.body, workspace.sidebar]
    for splitter in splitters:
        if all(splitter.sizes()):
            undo.callback(splitter.setSizes, splitter.sizes())
    keep_panels(workspace, undo)
    undo.callback(workspace.sidebar.setHidden, workspace.sidebar.isHidden())
    undo.callback(workspace.sidebar.show_only, None)
    for group in workspace.sidebar.groups:
        group.enlarge.setChecked(False)
    controls = workspace.transport.controls
    hide(workspace.editing_parts, undo)
    hide([*controls.findChildren(QAbstractButton), *controls.findChildren(QComboBox)], undo)
    if workspace.follow:
        undo.callback(switch_to, workspace.follow, workspace.follow.isChecked())


def refit(workspace: Workspace) -> None:
    """Have the counters and a following camera take up a new size of type."""
    workspace.session.refresh()
    refollow(workspace)


def refollow(workspace: Workspace) -> None:
    if workspace.follow and workspace.follow.isChecked():
        switch_to(workspace.follow, False)
        switch_to(workspace.follow, True)
