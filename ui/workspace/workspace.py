"""What the window knows of a domain: a board with tools, panels beside it, and a timeline."""

import itertools
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QUndoStack
from PySide6.QtWidgets import QFrame, QWidget

from explorer.scene import Scene, Subject
from ui.toolkit.painting.legend import Legend
from ui.toolkit.painting.view import View
from ui.toolkit.task import busy_tasks
from ui.toolkit.widgets.commands import Button
from ui.toolkit.widgets.controls import STRETCH, column, container, frame, row
from ui.workspace.sidebar import GAP, Sidebar, Splitter
from ui.workspace.timeline import Timeline
from ui.workspace.transport import Transport


class Workspace(QWidget):
    changed = Signal()
    """The scene has changed in more than its step."""

    def __init__(self) -> None:
        super().__init__()
        self.timeline = Timeline(self)
        self.undo_stack = QUndoStack(self)
        self.transport = Transport(self.timeline)
        self.legend = Legend()
        self.sidebar = Sidebar()
        self.compare: QAction | None = None
        """A switch, if this workspace can show several searches at once."""
        self.editing_parts: list[QWidget] = []
        """What an audience need not see."""
        self.spoilers: list[QAction] = []
        """Switches that show what the next step will be."""

    def scene(self) -> Scene:
        raise NotImplementedError

    def show_scene(self, scene: Scene) -> None:
        """Replace what is here, and forget its history."""
        raise NotImplementedError

    def put(self, subject: Subject, title: str) -> None:
        """Replace the problem or game alone, so that it can be undone."""
        raise NotImplementedError

    def take_over(self, other: "Workspace") -> None:
        """After showing its scene, take from another window's workspace what no scene keeps."""

    def blank_scene(self) -> Scene:
        """What File > New gives."""
        raise NotImplementedError

    def board(self) -> View:
        raise NotImplementedError

    def menu_commands(self, menu: str) -> Sequence[QAction | None]:
        """What this workspace adds to the menu `edit`, `view` or `step`."""
        return [*self.transport.commands, None, self.transport.cancel] if menu == "step" else []

    def view_names(self) -> list[str]:
        return ["board", *(panel.name for panel in self.sidebar.panels)]

    def view(self, name: str) -> QWidget:
        """The board or a panel, made if need be. Most are Views."""
        if name == "board":
            return self.board()
        widget = next(panel for panel in self.sidebar.panels if panel.name == name).widget
        if widget.parent() is None:
            widget.setParent(self)
            widget.hide()  # Or it would appear over the board when the workspace is first shown.
        return widget

    def settle(self) -> None:
        """Block until all work is done and shown, as a picture made with no one watching needs."""
        for group in self.sidebar.groups:
            group.build()
        while busy := busy_tasks(self):
            busy[0].wait()

    def lay_out(self, bar: QWidget, tools: Sequence[QAction | None], stage: QWidget) -> None:
        """Put the settings bar above, the tools at the left, and the stage over the legend."""
        parted = itertools.dropwhile(lambda tool: tool is None, tools)
        strip = column(*(Button(tool) if tool else _rule() for tool in parted), STRETCH, spacing=2)
        self.tools = container(strip)
        self.stage_column = column(stage, self.legend, spacing=2)
        self.stage_column.setStretchFactor(stage, 1)
        inside = row(self.tools, self.stage_column, spacing=4, margins=(6, 6, 6, 4))
        inside.setStretchFactor(self.stage_column, 1)
        self.body = Splitter(Qt.Orientation.Horizontal)
        self.body.addWidget(frame("card", inside))
        self.tools.setVisible(bool(tools))  # Shown before it has a parent, it would be a window.
        self.body.addWidget(self.sidebar)
        self.body.setSizes([6200, 3800])
        middle = row(self.body, margins=(GAP, GAP, GAP, GAP))
        whole = column(bar, middle, self.transport, spacing=0)
        whole.setStretchFactor(middle, 1)
        self.setLayout(whole)
        self.editing_parts += [bar, self.tools]


def _rule() -> QFrame:
    rule = QFrame()
    rule.setProperty("role", "rule")
    rule.setFixedHeight(1)
    return rule
