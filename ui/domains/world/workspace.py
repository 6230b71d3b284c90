"""The workspace of a moving world."""

from collections.abc import Mapping
from contextlib import ExitStack

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.world.asteroids import ARROW_TICKS
from explorer.domains.world.world import World
from explorer.scene import Scene, Subject
from explorer.session.world import WorldSession
from ui.domains.grid.editor import GridEditor
from ui.domains.run_until import RunUntil
from ui.domains.world.board import WalkBoard, WalkBoards
from ui.domains.world.controls import WorldControls
from ui.domains.world.picture import draw_world
from ui.domains.world.verdict import WalkBanner
from ui.text import tr
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command, switch_to, zoom_commands
from ui.toolkit.widgets.controls import column, container
from ui.workspace.cameras import keep_cameras
from ui.workspace.pictures import BareFigure
from ui.workspace.workspace import Workspace

OWN = "ui.domains.world"


class WorldWorkspace(Workspace):
    session: WorldSession
    board_share = 0.68
    has_bare_figure = True

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, lambda task: WorldSession(task, World.on(GridEditor.blank())))
        session = self.session
        self.controls = controls = WorldControls(session, self)
        self.boards = WalkBoards(session, lambda lane: WalkBoard(session, controls, lane))
        self.algorithm, self.follow = controls.algorithm, controls.follow
        self.compare = Command(self, tr("Compare searches"), self._compare, checked=False)
        self.next_step_hints.append(controls.route)
        self.next_step_question = tr("Where will the character move next, and why?")
        fit = Command(
            self, tr("Fit the board"), self._fit, icon="fit-to-screen-outline", keys=["Ctrl+0"]
        )
        zooms = zoom_commands(self, lambda factor: self.boards.active_board.zoom(factor))
        self.commands["edit"] += [*controls.tools, None, controls.reseed, controls.more]
        self.commands["view"] += [*zooms, fit, self.follow, None, controls.route, self.compare]
        self.until = RunUntil(self, self._selected_cell)
        self.commands["step"] += [None, self.until.command]
        tools = [*controls.tools, None, self.follow, fit]
        self.lay_out(self.boards, controls.bar, tools, container(column(self.boards)))
        self.verdict_strip = self.banner = WalkBanner(session)
        self.board_column.addWidget(self.banner)
        self.setFocusProxy(self.boards.lanes[0])
        self.transport.set_speed(5)
        self._make_panels()
        self.follow.triggered.connect(self._follow)
        session.settings_changed.connect(self._show_settings)
        session.runs_changed.connect(self._show_legend)

    def blank_scene(self) -> Scene:
        return Scene(World.on(GridEditor.blank()))

    def bare_figure(self) -> BareFigure:
        board, world = self.boards.active_board, self.session.subject

        def draw(painter: QPainter, rect: QRectF, theme: Theme) -> None:
            with ExitStack() as undo:
                keep_cameras(self.boards, undo)
                board.camera = None
                draw_world(board.begin_drawing(painter, rect, theme, world.first_grid, 1), world)

        cells = world.first_grid.cells
        drift = tr("Asteroid, with its drift in {count} ticks", count=ARROW_TICKS)
        meanings = {
            Meaning(tr("Start"), "start", "start"): True,
            Meaning(tr("Goal"), "goal", "goal"): True,
            Meaning(tr("Wall"), "wall"): (cells == WALL).any(),
            Meaning(tr("Terrain"), "terrain"): ((cells > FREE) & (cells != WATER)).any(),
            Meaning(tr("Water"), "water"): (cells == WATER).any(),
            Meaning(drift, "ink", "ring"): world.asteroids,
        }
        return BareFigure(draw, board.natural_size(), [each for each in meanings if meanings[each]])

    def put(self, subject: Subject) -> None:
        self.session.edit(subject, place=0)  # type: ignore[arg-type]
        self._fit()

    def view_state(self) -> dict[str, str]:
        switches = {
            "follow": "on" * self.controls.follow.isChecked(),
            "route": "off" * (not self.controls.route.isChecked()),
        }
        return super().view_state() | {key: value for key, value in switches.items() if value}

    def show_view_state(self, state: Mapping[str, str]) -> None:
        self._fit()
        switch_to(self.controls.follow, state.get("follow") == "on")
        switch_to(self.controls.route, state.get("route") != "off")
        super().show_view_state(state)

    def _selected_cell(self) -> str:
        picked = self.session.selected
        return self.session.subject.grid.label(picked.state) if picked else ""

    def _compare(self) -> None:
        self.session.compare(not self.session.comparing)
        for name in "comparison", "plot":
            self.sidebar.show_panel(name)

    def _fit(self) -> None:
        self.controls.follow.setChecked(False)
        self._follow()

    def _follow(self) -> None:
        self.boards.fit()
        for board in self.boards.lanes:
            board.show_moment()

    def _make_panels(self) -> None:
        self._comparison = self.panel(
            "comparison",
            tr("Comparison"),
            f"{OWN}.panels:WalkComparison",
            question=tr("Which search does better?"),
        )
        upper = [
            self.panel(
                "pseudocode",
                tr("Pseudocode"),
                f"{OWN}.panels:WalkPseudocode",
                question=tr("Which line is running?"),
            ),
            self._comparison,
            self.panel(
                "verdict",
                tr("Verdict"),
                f"{OWN}.verdict:WalkVerdictPanel",
                self.banner.task,
                question=tr("How did the walk end, and why?"),
                shows_result=True,
            ),
        ]
        lower = [
            self.panel(
                "plot",
                tr("Expansions"),
                f"{OWN}.panels:expansions_plot",
                question=tr("How much searching does the walk take?"),
            ),
            self.panel(
                "distance",
                tr("Distance"),
                f"{OWN}.panels:distance_plot",
                question=tr("How far has it walked?"),
            ),
            self.panel(
                "touched",
                tr("Touched"),
                f"{OWN}.panels:TouchedTable",
                question=tr("Which cells did this tick touch?"),
            ),
        ]
        self.sidebar.set_panels(upper, lower)

    def _show_settings(self) -> None:
        self._comparison.unavailable = "" if self.session.comparing else tr("turn on Compare")
        self.sidebar.set_panels(*self.sidebar.sections)

    def _show_legend(self) -> None:
        world, planners = self.session.subject, {walk.planner for walk in self.session.runs}
        columns, cells = {name for each in planners for name in each.columns}, world.grid.cells
        searching, alone = any(each.plans_route for each in planners), len(planners) == 1
        repairs, learns = "rhs" in columns, "h" in columns
        expanded = tr("Expanded: g over rhs") if repairs and alone else tr("Expanded")
        waiting = tr("rhs changed") if alone else tr("Frontier, or rhs changed")
        meanings = {
            Meaning(tr("Walked"), "current", "trail"): True,
            Meaning(tr("Planned"), "route", "line"): True,
            Meaning(tr("In an asteroid’s way"), "line"): world.asteroids,
            Meaning(tr("Wall not yet seen"), "faint"): world.sight,
            Meaning(tr("Terrain"), "terrain"): ((cells > FREE) & (cells != WATER)).any(),
            Meaning(expanded, "expanded"): searching,
            Meaning(waiting if repairs else tr("Frontier"), "frontier", "boxed"): searching,
            Meaning(tr("h has risen"), "backward"): learns,
            Meaning(tr("h is outdated"), "bad", "dashed"): learns,
        }
        self.legend.show_meanings([meaning for meaning, shown in meanings.items() if shown])
