"""The session of a moving world: one walk, or several on one timeline."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace

from explorer.analysis.comparison import MOST
from explorer.domains.grid.moves import WALL
from explorer.domains.grid.states import Cell
from explorer.domains.world.moment import DECIMALS, WalkMoment
from explorer.domains.world.planners.catalogue import PLANNERS, resolve
from explorer.domains.world.walk import Ending, Walk, unstarted
from explorer.domains.world.walker import Walker
from explorer.domains.world.world import MAX_TICKS, World
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.scene import Scene, whole_number
from explorer.search.settings import Settings
from explorer.session.runner import Computation
from explorer.session.selection import Pick
from explorer.session.session import Session
from explorer.task import Task
from explorer.text import Text

WAIT = 0.006
AHEAD = 2
"""The ticks after the one on show that are worked out first, so that a stroke shows at once."""


class WorldSession(Session[World, Settings, Walk, Pick]):
    def __init__(self, task: Task, world: World) -> None:
        super().__init__(task, world, Settings(), [unstarted(world, Settings())])
        self._moments: dict[int, WalkMoment] = {}

    def moment(self, lane: int | None = None) -> WalkMoment:
        """A lane at the tick on show. Views share it, and so share what it has worked out."""
        # A view outlives its lane by an instant when a comparison shrinks.
        lane = min(self.active if lane is None else lane, len(self.runs) - 1)
        walk, known = self.runs[lane], self._moments.get(lane)
        if known is None or (known.walk, known.step) != (walk, self.step(walk)):
            known = self._moments[lane] = WalkMoment(walk, self.step(walk))
        return known

    def steps(self, run: Walk) -> int:
        return run.steps

    def sentence(self) -> Text:
        moment = self.moment()
        name, told = moment.walk.planner.title, moment.sentence()
        return Text("{name}: {told}", name=name, told=told) if self.comparing else told

    def counters(self) -> tuple[Text, ...]:
        moment = self.moment()
        walk, now = moment.walk, (moment.distance, moment.tick.totals.expanded)
        widest = int(walk.distance) + 0.8, walk.expanded
        return tuple(
            Text("walked {far}   expanded {count:,}", far=far, count=count).rounded(DECIMALS)
            for far, count in (now, widest)
        )

    def scene(self) -> Scene:
        view = {"active": str(self.active + 1)} if self.active else {}
        return replace(super().scene(), searches=self.searches, view=view)

    def open(self, scene: Scene) -> None:
        assert isinstance(scene.subject, World)
        self.load(scene.subject, scene.searches, scene.step)
        if 0 < (lane := whole_number(scene.view.get("active"), 0)) <= len(self.searches):
            self.activate(lane - 1)

    def change(self, **changes: object) -> None:
        """Change the active walk's algorithm or ties. The heuristic is the same for all."""
        shared = {name: value for name, value in changes.items() if name == "heuristic"}
        searches = [settings.replace(**shared) for settings in self.searches]
        searches[self.active] = self.settings.replace(**changes)
        self.set_searches(searches, self.active)

    def paint(self, cells: Iterable[Cell], value: int, gesture: object = None) -> None:
        """Paint from the tick on show onwards, but not the ends or a character. Playing goes on."""
        grid, tick = self.subject.grid, self.timeline.step
        moments = map(self.moment, range(len(self.runs)))
        spared = {grid.start, grid.goal, *(each.cell for each in moments if each.step == tick)}
        inside = ((x, y) for x, y in cells if 0 <= x < grid.width and 0 <= y < grid.height)
        self.timeline.wanted = tick
        self.edit(self.subject.painted(tick, set(inside) - spared, value), gesture)

    def move_end(self, end: str, cell: Cell, gesture: object = None) -> None:
        """Move the start or the goal, for the whole walk, to a cell that is never a wall."""
        world = self.subject
        painted = any((paint.x, paint.y) == cell for paint in world.paints)
        if world.grid.cells[cell[::-1]] != WALL and not painted:
            self.edit(world.with_options(**{end: cell}), gesture)

    # For Session.

    def _computation(self, afresh: bool) -> Computation[Walk]:
        world, old = self.subject, {} if afresh else {w.settings: w for w in self._runner.runs}
        blanks = [unstarted(world, settings) for settings in self.searches]
        drafts = [old[b.settings].moved_to(world) if b.settings in old else b for b in blanks]
        going = [walk for walk in drafts if self._is_growing(walk)]
        if not going:
            return Computation(drafts)
        soon = self.timeline.wanted + AHEAD
        until = soon if any(walk.steps <= soon for walk in going) else MAX_TICKS
        # Only a walk that must begin again leaves the old one on show, for it has none of the past.
        same_place = len(drafts) == len(self.runs) and world.grid.shares_states(self.run.world.grid)
        keep_old = same_place and not afresh and self.timeline.step > min(w.steps for w in going)
        work = functools.partial(_walk, drafts, until)
        return Computation(drafts, work, WAIT * (until < MAX_TICKS), keep_old)

    def _show_runs(self) -> None:
        super()._show_runs()
        if self._runner.has_finished and not self.task.busy and self.timeline.growing:
            self._recompute()

    def _is_growing(self, run: Walk) -> bool:
        return run.outcome is Ending.RUNNING

    def _cut_short(self, run: Walk) -> Walk:
        return replace(run, outcome=Ending.CANCELLED) if self._is_growing(run) else run

    def _edited(self, before: World, place: int | None) -> None:
        super()._edited(before, place)
        grid = self.subject.grid
        if not grid.shares_states(before.grid):
            self.selected = self.hovered = None
        self.searches = tuple(
            each if each.heuristic in grid.admissible else each.replace(heuristic=None)
            for each in self.searches
        )

    def _fit(self, subject: World, searches: Sequence[Settings]) -> Sequence[Settings]:
        if len(searches) > MOST:
            raise InputError(Text("A comparison holds at most {most} searches.", most=MOST))
        for settings in searches:
            resolve(subject, settings)
        return searches

    def _compared(self, comparing: bool) -> tuple[Sequence[Settings], int]:
        if not comparing:
            return [self.settings], 0
        searches = [self.settings.replace(algorithm=name) for name in PLANNERS]
        return searches, searches.index(self.settings)


def _walk(walks: list[Walk], until: int, progress: Progress) -> list[Walk]:
    """Take the walks on together, past a tick, and keep their latest snapshots in the list."""
    walkers = [Walker(walk) for walk in walks]
    going = {lane: iter(walker) for lane, walker in enumerate(walkers)}
    while going:
        lane = min(going, key=lambda lane: walks[lane].steps)
        if walks[lane].steps > until or next(going[lane], None) is None:
            del going[lane]
        else:
            walks[lane] = walkers[lane].snapshot()
        progress(0.0)
    return walks
