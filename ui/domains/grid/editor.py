"""The tools that paint a grid, and the controls for its rules of movement."""

import functools
from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from explorer.domains.grid import editing, generators
from explorer.domains.grid.goals import VISITS
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import MAX_SIDE, Cell
from explorer.domains.world.world import World
from explorer.errors import InputError
from explorer.search.sentences import arithmetic
from explorer.search.structures.record import NO_NODE
from explorer.session.routes import RouteSession
from ui.domains.grid.ends import GridEnds
from ui.domains.grid.takings import takings_of
from ui.domains.routes.editor import Editor
from ui.domains.routes.landmarks import landmark_hint, landmark_meanings, offer_tool
from ui.text import number, say, tr
from ui.toolkit.painting.drawing import RIGHT
from ui.toolkit.painting.legend import Meaning
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import STRETCH, Choice, column, container, row, spin
from ui.toolkit.widgets.dialogs import show_error
from ui.toolkit.widgets.fitting_label import FittingLabel
from ui.toolkit.widgets.forms import ask

BRUSHES = 1, 2, 3, 5, 9, 17, 33


class GridEditor(Editor):
    changed = Signal()
    """A switch has changed what the boards draw."""
    board_share = 0.53

    def __init__(self, session: RouteSession, parent: QWidget) -> None:
        super().__init__(session, parent)
        self._seed = 1
        self.ends = GridEnds(session, parent)
        self._task = BackgroundTask(self)
        self._task.refused.connect(lambda error: show_error(parent, say(error.text)))
        self._make_tools()
        self._make_controls()
        self.terrain.toggled.connect(self.meanings_changed)
        session.preparers.append(takings_of)
        session.subject_changed.connect(self._show_rules)
        session.runs_changed.connect(self._show_landmark_tool)
        session.picks_changed.connect(self._show_pick)
        session.moment_changed.connect(self._show_pick)

    @staticmethod
    def blank() -> Grid:
        return Grid(np.full((15, 24), FREE, np.uint8), (3, 7), (20, 7))

    @property
    def grid(self) -> Grid:
        assert isinstance(self.session.problem, Grid)
        return self.session.problem

    @property
    def ink(self) -> int | None:
        """What the left button paints; None while it selects."""
        inks = {self.wall: WALL, self.terrain: self.cost.value, self.eraser: FREE}
        return next((ink for tool, ink in inks.items() if tool.isChecked()), None)

    @property
    def placing(self) -> str:
        """What the left button adds or removes, if anything: `goal` or `landmarks`."""
        return "goal" if self.goal.isChecked() else "landmarks" * self.landmark.isChecked()

    def meanings(self) -> Sequence[Meaning]:
        sample = Meaning(tr("g: cost so far\nh: estimate"), "frontier", "node")
        meanings = [sample, *super().meanings(), *landmark_meanings(self.session)]
        meanings += [Meaning(tr("Visited"), "goal", "visited")] * bool(self.grid.visits)
        meanings.append(Meaning(tr("Wall"), "wall"))
        # The tool brings the entry, so that a longer legend does not move the board in mid-stroke.
        if self.terrain.isChecked() or self.grid.has_terrain:
            meanings.append(Meaning(tr("Terrain"), "terrain"))
        if any(run.rounds for run in self.session.runs):
            meanings.append(Meaning(tr("Over the bound"), "muted", "dashed"))
        if self.grid.has_water:
            meanings.append(Meaning(tr("Water"), "water"))
        return meanings

    def paint(self, first: Cell, last: Cell, ink: int, gesture: object = None) -> None:
        painted = editing.stroke(self.grid, first, last, ink, self.brush.value)
        self.session.edit(painted, gesture)

    def _make_tools(self) -> None:
        tool = functools.partial(Command, self, act=self._show_tool, checked=False)
        hint = tr("The right button erases, the middle button pans, and the wheel zooms.")
        self.pointer = tool(tr("Select and pan"), icon="cursor-default-outline", keys=["V"])
        self.wall = tool(tr("Paint walls"), icon="wall", keys=["W"], hint=hint)
        self.terrain = tool(tr("Paint terrain"), icon="terrain", keys=["T"], hint=hint)
        self.eraser = tool(tr("Erase"), icon="eraser", keys=["E"])
        hint = tr("Click a cell to add a goal, or a goal to remove it.")
        self.goal = tool(tr("Add goals"), icon="flag-plus-outline", keys=["O"], hint=hint)
        self.landmark = tool(tr("Place landmarks"), icon="map-marker-outline", hint=landmark_hint())
        self.landmark.setVisible(False)
        group = QActionGroup(self)
        for each in self.pointer, self.wall, self.terrain, self.eraser, self.goal, self.landmark:
            group.addAction(each)
        self.wall.setChecked(True)
        maze = Command(
            self, tr("Make a maze…"), self._ask_maze, icon="view-dashboard-variant-outline"
        )
        resize = Command(self, tr("Resize the grid…"), self._ask_size, icon="resize")
        clear = Command(self, tr("Clear the grid"), self._clear, icon="trash-can-outline")
        # With one line each, the strip has room for the words of every tool.
        for each, word in (maze, tr("Maze…")), (resize, tr("Resize…")), (clear, tr("Clear all")):
            each.setIconText(word)
        self.tools = [
            *group.actions(),
            None,
            maze,
            Command(self, tr("Scatter obstacles…"), self._ask_scatter, icon="dice-5-outline"),
            resize,
            clear,
            Command(
                self,
                tr("Moving world"),
                self._walk,
                icon="motion-play-outline",
                hint=tr("Walk this map while obstacles move: A* again, D* Lite or LRTA*."),
            ),
        ]
        self.arrows = Command(
            self, tr("Arrows to parents"), self.changed.emit, keys=["A"], checked=False
        )
        self.route = Command(self, tr("Route to the current node"), self.changed.emit, checked=True)
        self.switches = [self.arrows, self.route]

    def _make_controls(self) -> None:
        self.moves = Choice(
            tr("Allowed moves"), lambda rule: self._set_rules(moves=rule[0], diagonal_cost=rule[1])
        )
        self.corners = Choice(tr("Corner cutting"), lambda rule: self._set_rules(corners=rule))
        self.visit = Choice(tr("Goals"), self._set_visit)
        self.brush = Choice(tr("Brush size"), lambda size: None)
        self.brush.offer({size: tr("Brush {size}", size=size) for size in BRUSHES}, 1)
        self.cost = Choice(tr("Cost of entering"), lambda cost: None)
        self.cost.offer({cost: tr("Cost {cost}", cost=cost) for cost in range(2, 10)}, 5)
        self._status = FittingLabel(role="muted")
        self._status.setAlignment(RIGHT)
        parts = self.moves, self.corners, self.visit, self.brush, self.cost, self._status
        self._rows = row(*parts, spacing=6, grow=self._status), row(STRETCH)
        self.controls = container(column(*self._rows, spacing=2, margins=(8, 0, 8, 0)))
        self._show_tool()

    def _set_rules(self, **rules: object) -> None:
        self.session.edit(self.grid.with_options(**rules))

    def _set_visit(self, visit: str) -> None:
        self.ends.set_goals(list(self.grid.goals), visit)
        self._show_rules()

    def _show_landmark_tool(self) -> None:
        offer_tool(self.session, self.landmark, self.pointer)

    def _show_tool(self) -> None:
        self.visit.setVisible(self.goal.isChecked() or len(self.grid.goals) > 1)
        self.brush.setVisible(self.ink is not None)
        self.cost.setVisible(self.terrain.isChecked())

    def _show_rules(self) -> None:
        grid = self.grid
        moves = {
            (4, "sqrt2"): tr("4 moves"),
            (8, "sqrt2"): tr("8 moves, diagonal √2"),
            (8, "1"): tr("8 moves, diagonal 1"),
        }
        self.moves.offer(moves, (grid.moves, grid.diagonal_cost if grid.moves == 8 else "sqrt2"))
        corners = {
            "never": tr("Cut no corner"),
            "one": tr("Cut one corner"),
            "always": tr("Cut any corner"),
        }
        self.corners.offer(corners, grid.corners)
        self.corners.setVisible(grid.moves == 8)
        # Beside the corners, the row has no room for it.
        if (own := self._rows[grid.moves == 8]).indexOf(self.visit) < 0:
            self._rows[grid.moves != 8].removeWidget(self.visit)
            own.insertWidget(0 if grid.moves == 8 else 2, self.visit)
        self.visit.offer({name: say(title) for name, title in VISITS.items()}, grid.visit)
        self._show_tool()
        self._show_pick()

    def _show_pick(self) -> None:
        pick, node = self.session.pick, self.session.picked_node()
        text = self.grid.label(pick.state) if pick else f"{self.grid.width} × {self.grid.height}"
        texts = [text]
        if node != NO_NODE:
            moment = self.session.moment()
            run, step, decimals = moment.run, moment.step, moment.decimals
            worked = say(arithmetic(run, node, step).rounded(decimals))
            # A sum that is cut short would give g as the value of f.
            result = [f"f = {number(float(run.f(node, step)), decimals)}"] * run.algorithm.weighted
            texts = [*(f"{text}   {each}" for each in (worked, *result)), text]
        self._status.offer(texts)

    def _walk(self) -> None:
        try:
            self.offered.emit(World.on(self.grid))
        except InputError as error:
            show_error(self.widget, say(error.text))

    def _clear(self) -> None:
        self.session.edit(editing.cleared(self.grid))

    def _ask_size(self) -> None:
        width = spin(tr("Width"), 1, MAX_SIDE, self.grid.width)
        height = spin(tr("Height"), 1, MAX_SIDE, self.grid.height)

        def resize() -> None:
            size = width.value(), height.value()
            self._remake(lambda grid: editing.resized(grid, *size))

        ask(self.widget, tr("Resize the grid"), [width, height], resize)

    def _ask_maze(self) -> None:
        self._ask_generator(tr("Make a maze"), tr("Walls opened for loops"), 10, generators.maze)

    def _ask_scatter(self) -> None:
        self._ask_generator(tr("Scatter obstacles"), tr("Share of walls"), 25, generators.scattered)

    def _ask_generator(
        self, title: str, name: str, usual: int, generate: Callable[[Grid, float, int], Grid]
    ) -> None:
        share, seed = spin(name, 0, 90, usual, "%"), spin(tr("Seed"), 0, 999_999, self._seed)

        def run() -> None:
            values = share.value() / 100, seed.value()
            self._seed = seed.value() + 1
            self._remake(lambda grid: generate(grid, *values))

        ask(self.widget, title, [share, seed], run)

    def _remake(self, change: Callable[[Grid], Grid]) -> None:
        before = self.grid

        def show(after: Grid) -> None:
            if self.grid is before:
                self.session.edit(after)

        self._task.start(lambda job: change(before), show)
