"""A walk as it was recorded. Every picture, number and sentence is a function of (walk, tick)."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from explorer.compiled.arrays import Int64s
from explorer.display import Displayable
from explorer.domains.grid.states import Cell
from explorer.domains.world.planners.base import Planner
from explorer.domains.world.planners.catalogue import PLANNERS, resolve
from explorer.domains.world.planners.lrta import first_estimates
from explorer.domains.world.record import Situation, Tick, Totals
from explorer.domains.world.world import World
from explorer.search.settings import Settings


class Ending(StrEnum):
    RUNNING = "running"
    ARRIVED = "arrived"
    CUT_OFF = "no-path"
    HIT = "hit"
    """It has no move, and an asteroid or a wall is about to take its cell."""
    OUT_OF_TICKS = "limit"
    RECORD_FULL = "record-full"
    CANCELLED = "cancelled"


@dataclass(frozen=True, eq=False, repr=False)
class Walk(Displayable):
    world: World
    settings: Settings
    """Resolved."""
    ticks: tuple[Tick, ...]
    """From tick 0. Only the last may be pending."""
    outcome: Ending = Ending.RUNNING

    def __repr__(self) -> str:
        return f"<Walk of {self.settings.algorithm}: {self.outcome} at tick {self.steps}>"

    @property
    def planner(self) -> type[Planner]:
        return PLANNERS[self.settings.algorithm]

    @property
    def steps(self) -> int:
        """The last tick."""
        return len(self.ticks) - 1

    @property
    def has_begun(self) -> bool:
        return self.ticks[0].situation is not Situation.PENDING

    @property
    def path(self) -> list[Cell]:
        """The character's cell at each tick."""
        return [self.world.grid.xy(tick.state) for tick in self.ticks]

    @property
    def distance(self) -> float:
        """The cost of the moves made. Waiting adds nothing."""
        return self.ticks[-1].totals.distance / self.world.grid.unit

    @property
    def expanded(self) -> int:
        return self.ticks[-1].totals.expanded

    @property
    def searches(self) -> int:
        return self.ticks[-1].totals.searches

    @property
    def waits(self) -> int:
        return self.steps - self.ticks[-1].totals.moves

    @property
    def seconds(self) -> float:
        """Spent in planning."""
        return self.ticks[-1].totals.seconds

    @cached_property
    def first_h(self) -> Int64s:
        """By state, h before anything is learnt. Only LRTA* begins with the world's table."""
        if not self.has_begun:  # Its kernel may still be compiling, and a view must not wait.
            return np.zeros(self.world.grid.area, np.int64)
        learns = not self.planner.plans_route
        return first_estimates(self.world if learns else replace(self.world, h=()), self.settings)

    def moved_to(self, world: World) -> "Walk":
        """As much of the walk as would be the same in another world, ready to go on from there."""
        if world is self.world and self.outcome is not Ending.CANCELLED:
            return self
        differs = self.world.first_difference(world)
        # Whether a character that is cut off waits depends on what is painted later.
        ends = (n for n, tick in enumerate(self.ticks) if tick.cut_off and not world.opens_after(n))
        differs = min(differs, next(ends, differs))
        if differs > self.steps and self.outcome not in (Ending.CUT_OFF, Ending.CANCELLED):
            return replace(self, world=world)
        kept = self.ticks[: min(differs, self.steps)]
        if not kept:
            return unstarted(world, self.settings)
        return Walk(world, self.settings, (*kept, kept[-1].following()))


def unstarted(world: World, settings: Settings) -> Walk:
    start = world.grid.start_state
    return Walk(world, resolve(world, settings), (Tick(start, start, Situation.PENDING, Totals()),))
