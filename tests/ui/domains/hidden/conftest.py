import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from explorer.scene import Scene
from ui.features.export.picture import ExportPicture
from ui.features.export.request import PictureStyle


@pytest.fixture
def show(window):
    """Open a game, and return its workspace."""

    def opened(subject, step=0, **view):
        view = {name.replace("_", "-"): value for name, value in view.items()}
        window.show_scene(Scene(subject, step=step, view={"games": "2", "matches": "", **view}))
        window.workspace.settle()
        return window.workspace

    return opened


@pytest.fixture
def everything(window):
    """All that the window gives out: its exports, its pixels, and its words for a reader."""

    def gather():
        workspace, given = window.workspace, []
        for name in workspace.view_names():
            workspace.sidebar.show_panel(name)
            workspace.settle()
            given.append(ExportPicture(workspace, PictureStyle(view=name)).image(QSize(500, 340)))
        given.append(workspace.body.grab().toImage())
        for widget in workspace.findChildren(QWidget):
            given.append(widget.accessibleDescription())
        given += [workspace.prompt.text(), workspace.transport.counters.text()]
        return [workspace.timeline.last, *(item for item in given if item != "")]

    return gather
