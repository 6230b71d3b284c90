"""Walks a character through a world, and records each tick."""

import functools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from explorer.compiled import MANY, clock, compiled
from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.domains.world.planners.base import moves_from, moves_on
from explorer.domains.world.planners.lrta import first_estimates
from explorer.domains.world.record import NO_STATES, Sighting, Situation, Tick, remembered
from explorer.domains.world.walk import Ending, Walk, unstarted
from explorer.domains.world.world import World
from explorer.progress import Progress, unwatched
from explorer.search.settings import Settings
from explorer.search.solver import search

MOST_BYTES = 300_000_000
"""Of one walk's record."""


def known_map(world: World, tick: int, here: Cell, memory: Bytes) -> Grid:
    """The walls that the character remembers, and the asteroids that it sees, as walls too."""
    clear = ~(world.swept(tick) & world.in_sight(here))
    clear[here[::-1]] = True
    return grid_from(world, here, memory * clear)


def grid_from(world: World, here: Cell, cells: Bytes) -> Grid:
    """Take over the cells, and start at the character, who can always leave its own cell.

    A grid's goal cannot be a wall, so where it is covered the goal is the character's cell too.
    """
    grid, place = world.grid, here[::-1]
    cells[place] = cells[place] or grid.cells[place] or FREE
    goal = grid.goal if cells[grid.goal[::-1]] != WALL else here
    return replace(grid, cells=cells, start=here, goal=goal)


def best_cost(world: World, here: Cell, cells: Bytes) -> float | None:
    """Of a route to the goal over these cells, if there is one."""
    grid = grid_from(world, here, cells.copy())
    return search(grid, Settings(ties="low-h")).cost if grid.goal == world.grid.goal else None


def finish(walk: Walk, progress: Progress = unwatched) -> Walk:
    walker = Walker(walk)
    for number in walker:
        progress(number / walk.world.last_tick)
    return walker.snapshot()


@functools.cache
@compiled()
def _load_kernels(algorithm: str) -> None:
    """All that a walk and its views will call, so that the window's thread need not wait."""
    grid = Grid(np.full((1, 2), FREE, np.uint8), (0, 0), (1, 0))
    blank = unstarted(World(grid), Settings(algorithm=algorithm))
    blank.planner(blank.world, blank.settings, ()).search(grid)
    first_estimates(blank.world, blank.settings)
    best_cost(blank.world, grid.start, grid.cells)


class Walker:
    """Goes on from a walk whose last tick is pending. Iterating it works out a tick at a time."""

    def __init__(self, walk: Walk) -> None:
        self._walk, self._world, self._ticks = walk, walk.world, list(walk.ticks)
        self._outcome = walk.outcome

    def snapshot(self) -> Walk:
        return replace(self._walk, ticks=tuple(self._ticks), outcome=self._outcome)

    def __iter__(self) -> Iterator[int]:
        if self._outcome is not Ending.RUNNING:
            return
        world, ticks, past = self._world, self._ticks, self._ticks[:-1]
        if world.grid.cells.size > MANY:
            _load_kernels(self._walk.settings.algorithm)
        self._planner = self._walk.planner(world, self._walk.settings, past)
        self._memory, self._known = remembered(world.grid, past), None
        if past:
            before = world.grid.xy(past[-1].state)
            self._known = known_map(world, len(past) - 1, before, self._memory)
        while self._outcome is Ending.RUNNING:
            number = len(ticks) - 1
            ticks[-1] = self._work_out(number, ticks[-1])
            self._outcome = self._ending(number, ticks[-1])
            if self._outcome is Ending.RUNNING:
                ticks.append(ticks[-1].following())
            yield number

    def _work_out(self, number: int, tick: Tick) -> Tick:
        world, here = self._world, self._world.grid.xy(tick.state)
        tick = tick._replace(sighting=self._look(number, here))
        if here == world.grid.goal:
            return tick._replace(situation=Situation.ARRIVED)
        before, known = self._known, known_map(world, number, here, self._memory)
        self._known = known
        changed = 0 if before is None else int(np.count_nonzero(before.cells != known.cells))
        covered = known.goal != world.grid.goal
        # Every character needs the known map's moves, so they are no part of the planning time.
        moves = moves_from(moves_on(known), tick.state)
        if not (covered and self._planner.plans_route):
            tick = self._plan(tick, known, before is None or changed > 0)
        if len(tick.route):
            situation, target = Situation.UNDER_WAY, int(tick.route[1])
        else:
            situation = Situation.GOAL_COVERED if covered else Situation.NO_ROUTE
            situation, target = situation if moves else Situation.BOXED_IN, tick.state
            if moves and self._threatened(number, here):
                # It dodges to where it will have the most ways out.
                target = max(moves, key=lambda state: int(moves_on(known).exits[state]).bit_count())
            tick = tick._replace(cut_off=self._is_cut_off(tick, here))
        cost = moves.get(target, 0)
        return tick._replace(situation=situation, target=target, move_cost=cost, changed=changed)

    def _look(self, number: int, here: Cell) -> Sighting:
        cells = self._world.cells(number)
        places = np.flatnonzero((cells != self._memory) & self._world.in_sight(here))
        self._memory.flat[places] = seen = cells.flat[places]
        return Sighting(places, seen)

    def _plan(self, tick: Tick, known: Grid, changed: bool) -> Tick:
        route = self._ticks[-2].route[1:] if len(self._ticks) > 1 else NO_STATES
        began, found = clock(), None
        if self._planner.must_search(known, changed, route):
            found = self._planner.search(known)
        totals = tick.totals._replace(seconds=tick.totals.seconds + clock() - began)
        if found is None:
            return tick._replace(totals=totals, route=route if len(route) > 1 else NO_STATES)
        size = found.states.nbytes + found.values.nbytes + found.route.nbytes
        totals = totals._replace(
            searches=totals.searches + 1,
            expanded=totals.expanded + found.expanded,
            recorded=totals.recorded + size,
        )
        return tick._replace(totals=totals, search=found, route=found.route)

    def _is_cut_off(self, tick: Tick, here: Cell) -> bool:
        """This search only tells when to end the record, so it is not the planner's work."""
        last = self._ticks[-2] if len(self._ticks) > 1 else None
        if last and last.state == tick.state and not len(tick.sighting.places):
            return last.cut_off
        return best_cost(self._world, here, self._memory) is None

    def _threatened(self, number: int, here: Cell) -> bool:
        place = here[::-1]
        return bool(self._memory[place] == WALL or self._world.field.covered(number + 1)[place])

    def _ending(self, number: int, tick: Tick) -> Ending:
        world = self._world
        if tick.situation is Situation.ARRIVED:
            return Ending.ARRIVED
        if tick.target == tick.state and self._threatened(number, world.grid.xy(tick.state)):
            return Ending.HIT
        if tick.cut_off and not world.opens_after(number):
            return Ending.CUT_OFF
        if number >= world.last_tick:
            return Ending.OUT_OF_TICKS
        return Ending.RECORD_FULL if tick.totals.recorded > MOST_BYTES else Ending.RUNNING
