"""A walk at one tick: what the views draw, and the sentence that tells of it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from explorer.compiled.arrays import Bytes, Floats, Int64s, Ints
from explorer.domains.grid.moves import WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.domains.world.record import UNSET, Situation, Tick, remembered, replay
from explorer.domains.world.walk import Ending, Walk
from explorer.domains.world.walker import grid_from
from explorer.progress import unwatched
from explorer.search.problem import INFINITY
from explorer.search.true_costs import expand_all
from explorer.text import Text, joined

DECIMALS = 1
PENDING = Text("Working out the next move…")


@dataclass(frozen=True, eq=False)
class WalkMoment:
    walk: Walk
    step: int

    @property
    def grid(self) -> Grid:
        return self.walk.world.grid

    @property
    def tick(self) -> Tick:
        return self.walk.ticks[self.step]

    @property
    def cell(self) -> Cell:
        return self.grid.xy(self.tick.state)

    @property
    def ending(self) -> Ending | None:
        """How the walk ends, if it does at this tick."""
        over = self.step == self.walk.steps and self.walk.outcome is not Ending.RUNNING
        return self.walk.outcome if over else None

    @property
    def distance(self) -> float:
        return self.tick.totals.distance / self.grid.unit

    @cached_property
    def trail(self) -> Int64s:
        """The cells walked so far, with a wait as one."""
        states = np.array([tick.state for tick in self.walk.ticks[: self.step + 1]])
        return np.asarray(states[np.diff(states, prepend=-1) != 0])

    @cached_property
    def cells(self) -> Bytes:
        """The true map, without the asteroids."""
        return self.walk.world.cells(self.step)

    @cached_property
    def memory(self) -> Bytes:
        """The same, as the character believes it to be."""
        if not self.walk.world.sight:
            return self.cells
        return remembered(self.grid, self.walk.ticks[: self.step + 1])

    @cached_property
    def _values(self) -> Int64s:
        planner = self.walk.planner
        ticks = self.walk.ticks[0 if planner.keeps_values else self.step : self.step + 1]
        return replay(self.grid, ticks, len(planner.columns))

    @cached_property
    def held(self) -> Int64s:
        """The states that have a finite value, from this tick or an earlier one."""
        if self.walk.has_begun and not self.walk.planner.plans_route:
            return np.flatnonzero(np.pad(self.memory, 1))
        least = self._values.min(axis=0)
        return np.flatnonzero((least != UNSET) & (least < INFINITY))

    def numbers(self, states: Ints) -> dict[str, Floats]:
        """By name, the planner's values for these states, with the one that it goes by first."""
        values, h = self._values[:, states], self.walk.first_h[states]
        columns = dict(zip(self.walk.planner.columns, values, strict=True))
        if "h" in columns:
            columns = {"h": np.where(values[0] == UNSET, h, values[0])}
        elif "rhs" not in columns:
            columns = {"f": values[0] + h, "g": values[0], "h": h}
        unknown = (values[0] == UNSET) & self.walk.planner.plans_route
        return {
            name: np.where(unknown | (each >= INFINITY), np.inf, each / self.grid.unit)
            for name, each in columns.items()
        }

    @cached_property
    def rises(self) -> tuple[Int64s, Floats]:
        """The states whose h LRTA* has raised, and by how much."""
        states = np.flatnonzero((self._values[0] != UNSET) & (not self.walk.planner.plans_route))
        rises = self._values[0, states] - self.walk.first_h[states]
        return states[rises > 0], rises[rises > 0] / self.grid.unit

    @cached_property
    def outdated(self) -> Int64s:
        """The free cells whose raised h is above their true cost on the map as it is now."""
        world, states = self.walk.world, self.rises[0]
        # An h that began admissible can only overestimate if an obstacle has gone.
        if not len(states) or not (world.asteroids or world.paints) or world.h:
            return states[:0]
        now = grid_from(world, self.cell, self.cells * ~world.swept(self.step))
        if now.goal != self.grid.goal:
            return states[:0]
        record = expand_all(now, "ucs", True, 1 << 30, unwatched).snapshot().record
        true = np.full(now.area, INFINITY)
        true[record.state] = record.g  # Of two nodes of a state, the later is the cheaper.
        return np.asarray(states[self._values[0, states] > true[states]])

    def acting(self) -> set[str]:
        """The lines of the planner's listing that the tick went through."""
        tick = self.tick
        if tick.situation in (Situation.PENDING, Situation.ARRIVED):
            return {"loop"}
        searched = self.walk.planner.lines_run(tick.search) if tick.search else set()
        return {"look", "move" if len(tick.route) else "wait", *searched}

    def sentence(self) -> Text:
        tick, planner = self.tick, self.walk.planner
        if tick.situation is Situation.PENDING:
            return self.closing() if self.ending else PENDING
        told = []
        if planner.plans_route and tick.changed and tick.situation is not Situation.GOAL_COVERED:
            told.append(Text("Cells changed on the known map: {count:,}.", count=tick.changed))
        if tick.search:
            first = tick.totals.searches == 1
            told.append(planner.account(tick.search, first, self._h_before(), self.grid.unit))
        if self.ending in (Ending.ARRIVED, Ending.CUT_OFF, Ending.HIT):
            told.append(self.closing())
        else:
            told += [*self._choice(), *([self.closing()] if self.ending else [])]
        return joined(told).rounded(DECIMALS)

    def _h_before(self) -> float:
        state = self.tick.state
        if self.walk.planner.plans_route:
            return 0.0
        earlier = (t.search for t in reversed(self.walk.ticks[: self.step]) if t.state == state)
        last = next(filter(None, earlier), None)
        return int(last.values[0, 0] if last else self.walk.first_h[state]) / self.grid.unit

    def _choice(self) -> list[Text]:
        tick = self.tick
        if tick.situation is Situation.UNDER_WAY:
            if not self.walk.planner.plans_route:
                return []
            if tick.search:
                return [
                    Text("The route left costs {cost}.", cost=tick.search.cost / self.grid.unit)
                ]
            if tick.changed:
                return [Text("Its route is still open, so it walks on with no search.")]
            return [Text("Nothing that it knows has changed, so it walks on with no search.")]
        reason = {
            Situation.GOAL_COVERED: Text("The goal is covered, so no route can end there."),
            Situation.NO_ROUTE: Text("It knows of no route just now."),
            Situation.BOXED_IN: Text("It is boxed in, with no move to make."),
        }[tick.situation]
        dodges = tick.target != tick.state
        return [reason, Text("It steps out of harm’s way.") if dodges else Text("It waits.")]

    def closing(self) -> Text:
        """How the walk ended."""
        walk, (x, y) = self.walk, self.grid.xy(self.walk.ticks[-1].state)
        if walk.outcome is Ending.ARRIVED:
            arrival = Text(
                "It reaches the goal at tick {tick:,}, having walked {distance}.",
                tick=walk.steps,
                distance=walk.distance,
            )
            return arrival.rounded(DECIMALS)
        if walk.outcome is Ending.HIT and walk.world.cells(walk.steps)[y, x] == WALL:
            return Text("It is boxed in, and a wall is going up on its cell.")
        return {
            Ending.HIT: Text("It is boxed in, and an asteroid is about to hit it."),
            Ending.CUT_OFF: Text("The walls that it knows cut it off from the goal for good."),
            Ending.OUT_OF_TICKS: Text("Its time is up at tick {tick:,}.", tick=walk.steps),
            Ending.RECORD_FULL: Text("The record is full at tick {tick:,}.", tick=walk.steps),
            Ending.CANCELLED: Text("The walk was cancelled at tick {tick:,}.", tick=walk.steps),
            Ending.RUNNING: PENDING,
        }[walk.outcome]
