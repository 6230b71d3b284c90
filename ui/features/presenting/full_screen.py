"""Clears a window and a workspace for an audience. Each change is noted, so it can be undone."""

from collections.abc import Iterable
from contextlib import ExitStack

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QComboBox,
    QLayout,
    QMainWindow,
    QSplitter,
    QWidget,
)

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


def free_window(window: QMainWindow, undo: ExitStack) -> None:
    """Let the window take the size of any screen, and later put it back where it was."""
    undo.callback(_restore, window, window.normalGeometry(), window.windowState())
    # Large type in a workspace that is not on show must not push the window off the screen.
    for widget in filter(None, (window, window.centralWidget())):
        widget.setMinimumSize(1, 1)
        undo.callback(widget.setMinimumSize, 0, 0)


def show_on(window: QWidget, screen: QScreen) -> None:
    """Fill a screen. A window that fills one must be let go before it can move to another."""
    misplaced = window.isFullScreen() and window.geometry() != screen.geometry()
    if misplaced or window.isHidden() or window.screen() is not screen:
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
    window.showFullScreen()


def _restore(window: QWidget, geometry: QRect, state: Qt.WindowState) -> None:
    window.setWindowState(Qt.WindowState.WindowNoState)
    if not any(screen.geometry().intersects(geometry) for screen in QGuiApplication.screens()):
        room = QGuiApplication.primaryScreen().availableGeometry()  # Its screen was unplugged.
        geometry = QRect(room.topLeft(), geometry.size().boundedTo(room.size()))
    window.setGeometry(geometry)
    window.setWindowState(state)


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
    _make_room(workspace, undo)
    if workspace.follow:
        undo.callback(switch_to, workspace.follow, workspace.follow.isChecked())


def _make_room(workspace: Workspace, undo: ExitStack) -> None:
    """Trim the margins, and give the legend the whole width, where it needs fewer rows."""
    whole, legend = workspace.layout(), workspace.legend
    assert isinstance(whole, QBoxLayout)
    trimmed: dict[QLayout | None, tuple[int, int, int, int]] = {
        workspace.transport.layout(): (10, 0, 10, 2),
        **{each: (2, 2, 2, 2) for each in whole.children() if isinstance(each, QLayout)},
        workspace.body.widget(0).layout(): (2, 2, 2, 2),
    }
    for layout, margins in trimmed.items():
        assert layout
        undo.callback(layout.setContentsMargins, layout.contentsMargins())
        layout.setContentsMargins(*margins)
    # Before the move, since a widget that gets a new parent is hidden for a moment.
    for part in filter(None, (legend, workspace.verdict_strip)):
        undo.callback(part.setHidden, part.isHidden())
    undo.callback(workspace.put_legend_under_board)
    whole.insertWidget(whole.indexOf(workspace.transport), legend)


def refit(workspace: Workspace) -> None:
    """Have the counters and a following camera take up a new size of type."""
    workspace.session.refresh()
    refollow(workspace)


def refollow(workspace: Workspace) -> None:
    if workspace.follow and workspace.follow.isChecked():
        switch_to(workspace.follow, False)
        switch_to(workspace.follow, True)
