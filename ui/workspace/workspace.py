"""What the window knows of a domain: a board with tools, panels beside it, and a timeline."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, Self, TypeGuard, cast, runtime_checkable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from explorer.scene import END, Scene, Subject
from explorer.session.session import AnySession
from explorer.task import Task
from ui.text import say, tr
from ui.toolkit.painting.legend import Legend
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask, busy_tasks
from ui.toolkit.widgets.controls import Choice, column, frame, row
from ui.workspace.cameras import camera_key, read_cameras, write_cameras
from ui.workspace.panel_tabs import Panel
from ui.workspace.pictures import BareFigure, StatePictures
from ui.workspace.room import TREE, PanelRoom
from ui.workspace.sidebar import GAP, Sidebar, Splitter
from ui.workspace.tool_strip import ToolStrip
from ui.workspace.transport import Transport

if TYPE_CHECKING:
    from explorer.session.routes import RouteSession


@runtime_checkable
class HasOptions(Protocol):
    """A panel with choices of its own, which a scene keeps while the panel is on show."""

    def view_options(self) -> dict[str, str]: ...

    def show_options(self, view: Mapping[str, str]) -> None: ...


def _has_options(view: QWidget) -> TypeGuard[HasOptions]:
    """Each edit asks dozens of times, and Python 3.11 keeps the answer only for a class."""
    return issubclass(type(view), HasOptions)


@runtime_checkable
class HasProgress(Protocol):
    """A panel with a user's work that no scene keeps, but that outlives a change of language."""

    def take_over(self, other: Self) -> None: ...


class Workspace(QWidget):
    """A domain gives it a session, a board, tools, a bar, panels and commands.

    Features find out what it can do from its attributes, which are None or empty if it cannot.
    """

    changed = Signal()
    """The scene has changed in more than its step."""
    panel_wanted = Signal(str)
    """The user has asked for what this panel shows, so a presentation should show it too."""
    has_bare_figure = False
    subject_offered = Signal(object)
    """The user wants this subject, of another domain, put in its own workspace."""
    board_share = 0.62
    """The part of the width that the board has at first. The panels have the rest."""

    def __init__(self, parent: QWidget, make_session: Callable[[Task], AnySession]) -> None:
        super().__init__(parent)
        task = BackgroundTask(self)
        self.session = session = make_session(task)
        self.timeline = session.timeline
        self.transport = Transport(self.timeline)
        self.legend = Legend()
        self.sidebar = Sidebar()
        self.room = PanelRoom(self, self.sidebar, session)
        self.commands: dict[str, list[QAction | None]] = {
            "edit": [],
            "view": [],
            "step": [*self.transport.commands, None, self.transport.cancel],
        }
        """What it adds to each of these menus. None is a separator."""
        self.compare: QAction | None = None
        """A switch that shows several searches at once."""
        self.follow: QAction | None = None
        """A switch that keeps the current node in sight on the board."""
        self.routes: RouteSession | None = None
        """The session, if it searches from a start to a goal."""
        self.algorithm: Choice | None = None
        """The list of algorithms. It is hidden while none is on show."""
        self.verdict_strip: QWidget | None = None
        """The line under the board that judges the result."""
        self.pictures = StatePictures()
        self.editing_parts: list[QWidget] = []
        """What an audience need not see."""
        self.next_step_hints: list[QAction] = []
        """Switches that show what the next step will be."""
        self.next_step_question = tr("What comes next?")
        task.busy_changed.connect(session.busy_changed.emit)
        self.transport.watch(task)
        self.transport.cancelled.connect(session.cancel)
        self.timeline.restricted.connect(self.sidebar.restrict)
        session.moment_changed.connect(self.show_moment)
        session.settings_changed.connect(self._announce)

    def scene(self) -> Scene:
        scene = self.session.scene()
        return replace(scene, view={**scene.view, **self.view_state()})

    def show_scene(self, scene: Scene) -> None:
        """Replace what is here, and forget its history."""
        self.session.open(scene)
        self.show_view_state(scene.view)

    def put(self, subject: Subject) -> None:
        """Replace the problem or game alone, so that it can be undone."""
        self.session.edit(subject, place=END)

    def take_over(self, other: "Workspace") -> None:
        """After showing its scene, take from another window's workspace what no scene keeps."""
        self.session.take_over(other.session)
        panels = {panel.name: panel for section in self.sidebar.sections for panel in section}
        for old in (panel for section in other.sidebar.sections for panel in section):
            if old.made and isinstance(old.widget, HasProgress):
                cast(HasProgress, self._widget(panels[old.name])).take_over(old.widget)

    def blank_scene(self) -> Scene:
        """What File > New gives."""
        raise NotImplementedError

    def board(self) -> View:
        return self._board

    def bare_figure(self) -> BareFigure:
        """Only if `has_bare_figure`."""
        raise NotImplementedError

    def inset_board(self) -> View:
        """What is shown small while the tree fills the window."""
        return self._board

    def view_names(self) -> list[str]:
        return ["board", *(panel.name for panel in self.sidebar.panels)]

    def view(self, name: str) -> QWidget:
        """The board or a panel, made if need be. Most are Views."""
        if name == "board":
            return self.board()
        return self._widget(next(panel for panel in self.sidebar.panels if panel.name == name))

    def _widget(self, panel: Panel) -> QWidget:
        widget = panel.widget
        if widget.parent() is None:
            widget.setParent(self)
            widget.hide()  # Or it would appear over the board when the workspace is first shown.
        return widget

    def panel(
        self,
        name: str,
        title: str,
        factory: str,
        *more: object,
        question: str = "",
        shows_result: bool = False,
    ) -> Panel:
        """`factory` is `module:callable`, imported late. It is given the session and `more`."""
        return Panel(
            name,
            title,
            lambda: pkgutil.resolve_name(factory)(self.session, *more),
            question=question,
            shows_result=shows_result,
        )

    def view_state(self) -> dict[str, str]:
        """What a scene keeps of the panels on show and of the cameras."""
        panels = self.sidebar.visible_panels()
        state = {"panels": ",".join(panel.name for panel in panels)}
        state |= {"fill": TREE} if self.sidebar.filling_group else {}
        for name in "board", *(panel.name for panel in panels if panel.made):
            view = self.view(name)
            cameras = write_cameras(name, view)
            if _has_options(view):
                state |= {key: value for key, value in view.view_options().items() if value}
            state |= cameras
        return state

    def show_view_state(self, state: Mapping[str, str]) -> None:
        """A value that makes no sense is passed over."""
        names = state.get("panels", "").split(",")
        self.room.fill.setChecked(state.get("fill") == TREE)
        for name in [*reversed(names), *[TREE] * self.room.fill.isChecked()]:
            self.sidebar.show_panel(name)
        for panel in self.sidebar.panels:
            if panel.name in names and _has_options(view := self.view(panel.name)):
                view.show_options(state)
        zoomed = [p.name for p in self.sidebar.panels if p.made or camera_key(p.name) in state]
        for name in "board", *zoomed:
            read_cameras(name, self.view(name), state)

    def sentence(self) -> str:
        return say(self.session.sentence())

    def show_moment(self) -> None:
        """Show the sentence and the counters of the step. A domain may add its own controls."""
        self.transport.sentence.show_lazily(self.sentence)
        self.transport.show_counters(*map(say, self.session.counters()))

    def withhold(self, later_steps: bool, result: bool) -> None:
        """Keep back what tells of later steps, and the panels that tell how the search ends."""
        for group in self.sidebar.groups:
            group.withhold_result(result)
        if later_steps != self.timeline.in_suspense:
            self.timeline.in_suspense = later_steps
            self.transport.show_place()
            self._refresh_views()

    def set_pointer_edits(self, edits: bool) -> None:
        if edits != self.session.pointer_edits:
            self.session.pointer_edits = edits
            self._refresh_views()

    def _refresh_views(self) -> None:
        said = self.transport.sentence.text  # It may be a question.
        self.session.refresh()
        self.transport.sentence.show_text(said)

    def _announce(self) -> None:
        if self.compare:
            self.compare.setChecked(self.session.comparing)
        self.changed.emit()

    def settle(self) -> None:
        """Block until all work is done and shown, as a picture made with no one watching needs."""
        self.sidebar.build()
        while busy := busy_tasks(self):
            busy[0].wait()

    def put_legend_under_board(self) -> None:
        """Bars come and go above the board, and Qt crashes if a place is past a layout's end."""
        self.board_column.insertWidget(self.board_column.indexOf(self._centre) + 1, self.legend)

    def lay_out(
        self, board: View, bar: QWidget, tools: Sequence[QAction | None], centre: QWidget
    ) -> None:
        """Put the settings bar above, the tools at the left, and the board over the legend.

        `centre` holds the board, with whatever stands above or below it.
        """
        self._board, self._centre = board, centre
        self.tools = ToolStrip(tools)
        self.body = Splitter(Qt.Orientation.Horizontal)
        # From the outside in, since Qt styles a widget again whenever an ancestor gets a parent.
        middle = row(self.body, margins=(GAP, GAP, GAP, GAP))
        self.setLayout(column(bar, middle, self.transport, spacing=0, grow=middle))
        inside = row(spacing=4, margins=(6, 6, 6, 4))
        self.body.addWidget(frame("card", inside))
        self.board_column = column(centre, self.legend, spacing=2, grow=centre)
        inside.addWidget(self.tools)
        inside.addLayout(self.board_column, 1)
        self.tools.setVisible(bool(tools))  # Shown before it has a parent, it would be a window.
        self.body.addWidget(self.sidebar)
        self.body.setSizes([round(10_000 * s) for s in (self.board_share, 1 - self.board_share)])
        self.room.attach(self.body, self.inset_board, self.commands["view"])
        self.editing_parts += [bar, self.tools]
