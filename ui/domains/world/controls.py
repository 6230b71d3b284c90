"""The settings of a walk and of its world, and the tools that paint in its way."""

import functools
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from explorer.domains.grid.distances import TITLES as HEURISTICS
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.world.planners.catalogue import PLANNERS, TIES
from explorer.domains.world.walk import Walk
from explorer.domains.world.world import MAX_ASTEROIDS, MAX_SEED, MAX_SIGHT, MAX_TICKS
from explorer.session.world import WorldSession
from ui.domains.grid.editor import BRUSHES
from ui.text import say, tip, tr
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Choice, spin
from ui.toolkit.widgets.forms import ask
from ui.views.search_titles import NAMES, TITLES
from ui.workspace.bar import ButtonBar

COUNTS = 0, 1, 2, 3, 5, 8, 12, 20, 40, 60, 100, 200
SIGHTS = 0, 1, 2, 3, 4, 6, 10, 20, 40


def walk_title(walk: Walk) -> str:
    """The algorithm, with its ties if they are not the usual ones."""
    planner, ties = walk.planner, walk.settings.ties
    unusual = "ties" in planner.options and ties != TIES[0]
    return ", ".join(map(say, [planner.title, *[TITLES["ties"][ties]] * unusual]))


class WorldControls(QObject):
    changed = Signal()
    """A switch has changed what the boards draw."""

    def __init__(self, session: WorldSession, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._widget = session, parent
        self._make_tools()
        self.algorithm = Choice(tr("Algorithm"), lambda name: session.change(algorithm=name))
        self.heuristic = Choice(tr("Heuristic"), lambda name: session.change(heuristic=name))
        self.ties = Choice(say(NAMES["ties"]), lambda name: session.change(ties=name))
        self.asteroids = Choice(tr("Asteroids"), lambda count: self._set(asteroids=count))
        self.sight = Choice(tr("Sight"), lambda cells: self._set(sight=cells))
        self.brush = Choice(tr("Brush size"), lambda size: None)
        self.brush.offer({size: tr("Brush {size}", size=size) for size in BRUSHES[:5]}, 1)
        self.reseed = Command(self, tr("Other asteroids"), self._reseed, icon="dice-5-outline")
        self.more = Command(self, tr("World…"), self._ask, icon="tune-variant")
        walk = self.algorithm, self.heuristic, self.ties
        world = self.asteroids, self.sight, self.brush
        buttons = (Button(command, words=True) for command in (self.reseed, self.more))
        self.bar = ButtonBar([*walk, STRETCH, *world, *buttons])
        session.settings_changed.connect(self._show)

    @property
    def ink(self) -> int | None:
        """What the left button paints; None while it selects."""
        return WALL if self.wall.isChecked() else FREE if self.eraser.isChecked() else None

    def _make_tools(self) -> None:
        tool, group = functools.partial(Command, self, checked=False), QActionGroup(self)
        hint = tr("It holds from the tick on show, so you can paint while the character walks.")
        self.pointer = tool(tr("Select and pan"), icon="cursor-default-outline", keys=["V"])
        self.wall = tool(tr("Paint walls"), icon="wall", keys=["W"], hint=hint)
        self.eraser = tool(tr("Erase"), icon="eraser", keys=["E"], hint=hint)
        for each in self.pointer, self.wall, self.eraser:
            group.addAction(each)
        self.wall.setChecked(True)
        self.clear = Command(
            self, tr("Remove all painting"), lambda: self._set(paints=()), icon="trash-can-outline"
        )
        self.tools = [*group.actions(), None, self.clear]
        self.route = Command(self, tr("Planned route"), self.changed.emit, checked=True)
        self.follow = tool(tr("Follow the character"), icon="crosshairs-gps")

    def _set(self, **changes: object) -> None:
        self._session.edit(replace(self._session.subject, **changes))  # type: ignore[arg-type]

    def _reseed(self) -> None:
        self._set(seed=(self._session.subject.seed + 1) % (MAX_SEED + 1))

    def _ask(self) -> None:
        world = self._session.subject
        fields = {
            "asteroids": spin(tr("Asteroids"), 0, MAX_ASTEROIDS, world.asteroids),
            "seed": spin(tr("Seed"), 0, MAX_SEED, world.seed),
            "sight": spin(tr("Sight"), 0, MAX_SIGHT, world.sight),
            "ticks": spin(tr("Stop at tick"), 1, MAX_TICKS, world.last_tick),
        }
        fields["sight"].setSpecialValueText(tr("No fog"))

        def accept() -> None:
            values: dict[str, int | None] = {name: box.value() for name, box in fields.items()}
            if values["ticks"] == world.last_tick:
                values["ticks"] = world.ticks
            self._set(**values)

        ask(self._widget, tr("The moving world"), fields.values(), accept)

    def _show(self) -> None:
        world, settings = self._session.subject, self._session.settings
        planner, fitting = PLANNERS[settings.algorithm], world.grid.admissible
        self.algorithm.offer(
            {n: say(each.title) for n, each in PLANNERS.items()}, settings.algorithm
        )
        self.algorithm.setToolTip(tip(say(planner.rule)))
        titles = {name: say(HEURISTICS[name]) for name in fitting}
        self.heuristic.offer(titles, settings.heuristic or fitting[0])
        self.heuristic.setVisible(planner.plans_route or not world.h)
        self.ties.offer({name: say(TITLES["ties"][name]) for name in TIES}, settings.ties)
        self.ties.setVisible("ties" in planner.options)
        counts = sorted({*COUNTS, world.asteroids})
        self.asteroids.offer({n: tr("Asteroids: {n}", n=n) for n in counts}, world.asteroids)
        sights = {n: tr("Fog beyond {n}", n=n) for n in sorted({*SIGHTS, world.sight})}
        self.sight.offer(sights | {0: tr("No fog")}, world.sight)
        self.reseed.setEnabled(world.asteroids > 0)
        self.clear.setEnabled(bool(world.paints))
        self.bar.fit_words()
