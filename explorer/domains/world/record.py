"""The record of a walk: a row for each tick.

At a tick the character looks, plans and chooses a move. It makes the move as the next tick comes.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Bytes, Int32s, Int64s, Ints
from explorer.domains.grid.moves import FREE, WATER
from explorer.domains.grid.problem import Grid

NO_STATES: Int32s = np.empty(0, np.int32)
UNSET = -1
"""In `replay`, the value of a cell that no search has touched."""


class Situation(Enum):
    PENDING = auto()
    """The character has come here, and the rest of the tick is yet to be worked out."""
    UNDER_WAY = auto()
    GOAL_COVERED = auto()
    NO_ROUTE = auto()
    """On the map that the character knows."""
    BOXED_IN = auto()
    """It has no move at all."""
    ARRIVED = auto()


class Search(NamedTuple):
    """The work of one tick."""

    states: Int32s
    """The cells that it touched. Those that it expanded come first."""
    values: Int64s
    """A row for each of the planner's columns, with each cell's value after the search."""
    taken: int
    """How many of the states it expanded."""
    expanded: int
    """D* Lite may expand a cell twice, and both count."""
    route: Int32s
    """From the character's cell. It is empty if there is none."""
    cost: int
    """Of the route, in the grid's units, or INFINITY."""


class Sighting(NamedTuple):
    """The cells that turned out not to be as the character remembered them."""

    places: Ints
    """Indices into the flattened map."""
    cells: Bytes


class Totals(NamedTuple):
    """From the start of the walk up to a tick."""

    distance: int = 0
    """The cost of the moves made, in the grid's units."""
    moves: int = 0
    searches: int = 0
    expanded: int = 0
    seconds: float = 0.0
    """Spent in planning."""
    recorded: int = 0
    """Bytes."""


class Tick(NamedTuple):
    state: int
    target: int
    """The state at the next tick. It is the same while the character waits."""
    situation: Situation
    totals: Totals
    move_cost: int = 0
    route: Int32s = NO_STATES
    search: Search | None = None
    sighting: Sighting = Sighting(NO_STATES, np.empty(0, np.uint8))
    changed: int = 0
    """How many cells of the map that it knows differ from the tick before."""
    cut_off: bool = False
    """Whether the walls that it knows leave no route, wherever the asteroids go."""

    def following(self) -> "Tick":
        """The next tick, as far as this one settles it."""
        totals = self.totals._replace(
            distance=self.totals.distance + self.move_cost,
            moves=self.totals.moves + (self.target != self.state),
        )
        return Tick(self.target, self.target, Situation.PENDING, totals)


def replay(grid: Grid, ticks: Sequence[Tick], columns: int) -> Int64s:
    """By column and state, the values that the searches of these ticks have left behind."""
    values = np.full((columns, grid.area), UNSET, np.int64)
    for tick in ticks:
        if tick.search:
            values[:, tick.search.states] = tick.search.values
    return values


def remembered(grid: Grid, ticks: Sequence[Tick]) -> Bytes:
    """The map as the character remembers it. It takes any cell that it has not seen to be open."""
    open_cell = WATER if grid.cells[grid.start[::-1]] == WATER else FREE
    cells = np.full(grid.cells.size, open_cell, np.uint8)
    for tick in ticks:
        if len(tick.sighting.places):
            cells[tick.sighting.places] = tick.sighting.cells
    return cells.reshape(grid.cells.shape)
