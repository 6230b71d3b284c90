"""The workspace of any domain with a start and a goal."""

import functools
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import TypeVar

from PySide6.QtCore import QRectF, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from explorer.scene import Scene
from explorer.session.routes import RouteSession
from ui.domains.routes.boards import RouteBoards
from ui.domains.routes.commands import ComparisonCommands, StepCommands
from ui.domains.routes.editor import Editor, RouteBoard
from ui.domains.routes.panels import PANELS
from ui.domains.routes.settings_bar import SettingsBar
from ui.domains.run_until import RunUntil
from ui.text import say, tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command, zoom_commands
from ui.toolkit.widgets.controls import column, container
from ui.views.laboratory.verdict import VerdictStrip
from ui.views.laboratory.verdict_tracker import VerdictTracker
from ui.views.tree.options import TreeOptions
from ui.workspace.cameras import keep_cameras
from ui.workspace.panel_tabs import Panel
from ui.workspace.pictures import BareFigure
from ui.workspace.workspace import Workspace

Tools = TypeVar("Tools", bound=Editor)


class RouteWorkspace(Workspace):
    session: RouteSession
    editor: Editor
    follow: Command
    has_bare_figure = True

    def __init__(
        self, parent: QWidget, editor: type[Tools], board: Callable[[Tools, int], RouteBoard]
    ) -> None:
        """`board` is given the editor and a lane."""
        super().__init__(parent, lambda task: RouteSession(task, editor.blank()))
        self.routes = session = self.session
        self.editor = self.pictures = tools = editor(session, self)
        self.board_share, self.legend.least_rows = tools.board_share, tools.legend_rows
        self.bar = SettingsBar(session)
        self.algorithm = self.bar.algorithm
        self.boards = RouteBoards(session, functools.partial(board, tools))
        self.comparing = ComparisonCommands(self, session)
        self.stepping = stepping = StepCommands(self, session)
        self.until = RunUntil(
            self, lambda: session.problem.label(session.selected.state) if session.selected else ""
        )
        self.compare = self.comparing.switch
        self.follow = Command(
            self, tr("Follow the search"), self._follow, icon="crosshairs-gps", checked=False
        )
        self.tree_options = TreeOptions(self, self.room.fill)
        camera = self._camera_commands()
        self.commands["edit"] += tools.tools
        self.commands["view"] += [*camera, self.follow, None, *tools.switches]
        self.commands["view"] += [None, self.room.fill]
        self.commands["view"] += [None, self.compare, self.comparing.four]
        self.commands["step"] += [None, stepping.back, stepping.forward]
        self.commands["step"] += [None, stepping.find, self.until.command]
        self.commands["step"] += [stepping.reopening, stepping.rise]
        controls = [tools.controls] if tools.controls else []
        inside = column(*controls, self.boards, spacing=2, grow=self.boards)
        self.lay_out(self.boards, self.bar, [*tools.tools, None, camera[-1]], container(inside))
        self.editing_parts += controls
        self.setFocusProxy(self.boards.lanes[0])
        session.settings_changed.connect(self._show_settings)
        session.subject_changed.connect(self._fit_frontier)
        session.overlays_changed.connect(self._show_legend)
        session.runs_changed.connect(self._show_legend)
        tools.offered.connect(self.subject_offered)
        tools.meanings_changed.connect(self._show_legend)
        self.verdicts = VerdictTracker(session, self)
        self.verdict_strip = VerdictStrip(self.verdicts, self.sidebar.show_panel)
        self.board_column.addWidget(self.verdict_strip)
        self._panels = self._make_panels()

    def view_state(self) -> dict[str, str]:
        own = {"follow": "on" * self.follow.isChecked(), "tree": self.tree_options.write()}
        return super().view_state() | {key: value for key, value in own.items() if value}

    def show_view_state(self, state: Mapping[str, str]) -> None:
        self.boards.active_board.fit()
        if self.follow.isChecked() != (state.get("follow") == "on"):
            self.follow.trigger()
        self.tree_options.read(state.get("tree", ""))
        practice = ",practice" * (state.get("practice") == "on")
        super().show_view_state({**state, "panels": state.get("panels", "") + practice})

    def inset_board(self) -> RouteBoard:
        return self.boards.active_board

    def bare_figure(self) -> BareFigure:
        board = self.boards.active_board

        def draw(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            with ExitStack() as undo:
                keep_cameras(self.boards, undo)
                board.camera = None
                board.draw_bare(painter, rect, theme)

        given = [each for each in self.editor.meanings() if each.shape not in ("node", "dashed")]
        return BareFigure(draw, board.bare_size(), given)

    def blank_scene(self) -> Scene:
        return Scene(self.editor.blank())

    def _make_panels(self) -> dict[str, Panel]:
        more: dict[str, list[object]] = {
            "tree": [self.pictures, self.tree_options],
            "comparison": [self.comparing.four],
            "verdict": [self.verdicts],
            "practice": [self.boards, self.editor.put_tools_down],
        }
        panels = {
            name: self.panel(
                name,
                say(kind.title),
                kind.factory,
                *more.get(name, ()),
                question=say(kind.question),
                shows_result=kind.shows_result,
            )
            for name, kind in PANELS.items()
        }
        self._trees = self.panel(
            "tree",
            panels["tree"].title,
            "ui.views.tree.compared:ComparedSearchTrees",
            *more["tree"],
            question=panels["tree"].question,
        )
        panels["comparison"].actions = self.comparing.add, self.comparing.remove
        for name in "pseudocode", "code":
            panels[name].actions = self.stepping.back, self.stepping.forward
        panels["history"].actions = self.until.command, self.stepping.reopening, self.stepping.rise
        return panels

    def _camera_commands(self) -> list[Command]:
        fit = Command(
            self, tr("Fit the board"), self._fit, icon="fit-to-screen-outline", keys=["Ctrl+0"]
        )
        return [*zoom_commands(self, lambda factor: self.boards.active_board.zoom(factor)), fit]

    def _fit(self) -> None:
        self.follow.setChecked(False)
        self._follow()

    def _follow(self) -> None:
        for board in self.boards.lanes:
            board.following = self.follow.isChecked()
            board.follow() if board.following else board.fit()

    def _show_settings(self) -> None:
        upper: list[Panel] = []
        lower: list[Panel] = []
        for name, kind in PANELS.items():
            compared = name == "tree" and self.session.comparing
            panel = self._trees if compared else self._panels[name]
            panel.unavailable = "" if kind.applies(self.session) else say(kind.otherwise)
            (lower if kind.lower else upper).append(panel)
        self.sidebar.set_panels(upper, lower)

    def _fit_frontier(self) -> None:
        self.sidebar.reserve(self.editor.name_width())

    @Slot()
    def _show_legend(self) -> None:
        algorithms = [run.algorithm for run in self.session.runs]
        inferred = {part for algorithm in algorithms for part in algorithm.inferred}
        frontier = tr("Frontier, with inferred numbers") if inferred else tr("Frontier")
        if "frontier" in inferred:
            frontier = tr("Frontier and numbers (inferred)")
        meanings = [
            *self.editor.meanings(),
            Meaning(frontier, "frontier", "boxed"),
            Meaning(tr("Expanded"), "expanded"),
            Meaning(tr("Current"), "current", "ring"),
            Meaning(tr("Route"), "route", "line"),
        ]
        if any(algorithm.two_sided for algorithm in algorithms):
            meanings.append(Meaning(tr("Expanded from the goal"), "backward"))
        if any(algorithm.backs_up for algorithm in algorithms):
            meanings.append(Meaning(tr("Backing up"), "current", "dots"))
        if any("routes" in algorithm.panels for algorithm in algorithms):
            meanings.append(Meaning(tr("Best so far"), "best", "dashes"))
        if any(algorithm.forgets and not algorithm.exhaustive for algorithm in algorithms):
            meanings.append(Meaning(tr("Dropped"), "muted", "dashed"))
        if any(algorithm.informed and not algorithm.has_frontier for algorithm in algorithms):
            meanings.append(Meaning(tr("Cut off"), "muted", "dashed"))
        if any(algorithm.limits_depth for algorithm in algorithms):
            meanings.append(Meaning(tr("At the limit"), "backward", "ring"))
        if any(algorithm.climbs for algorithm in algorithms):
            meanings.append(Meaning(tr("Stuck"), "backward", "ring"))
        if any(algorithm.any_angle for algorithm in algorithms):
            meanings.append(Meaning(tr("In sight"), "good", "line"))
            meanings.append(Meaning(tr("Out of sight"), "bad", "dashes"))
        if any(len(overlay.states) for overlay in self.session.overlays.values()):
            meanings = [each for each in self.editor.meanings() if each.shape != "node"]
        for overlay in self.session.overlays.values():
            extra = (
                Meaning(overlay.route_title, "best", "dashes"),
                Meaning(overlay.marked_title, overlay.mark, "ring"),
                Meaning(overlay.values_title, "start", "heat"),
            )
            meanings += [meaning for meaning in extra if meaning.text]
        self.legend.show_meanings(meanings)
