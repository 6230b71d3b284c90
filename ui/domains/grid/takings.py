"""When a run took each cell, so that a picture costs what its cells do, however long the run."""

from typing import TypeVar, cast
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from explorer.compiled.arrays import Ints
from explorer.domains.grid.problem import Grid
from explorer.search.moment import Moment
from explorer.search.run import Run

Item = TypeVar("Item", bound=np.generic)
Window = tuple[slice, slice]
"""Some rows and columns of a grid."""
BATCH = 1 << 16
"""So many steps are worked through together, in arrays that stay in the processor's cache."""


class Takings:
    def __init__(self, run: Run) -> None:
        self._grid = grid = cast(Grid, run.problem)
        self._last = np.zeros(grid.area, np.int32)
        self._sample: tuple[Window, Ints] | None = None
        record = run.record
        for first in range(1, run.steps + 1, BATCH):
            cells = grid.on_cells(record.state.take(record.taken[first : first + BATCH]))
            self._last[cells] = np.arange(first, first + len(cells), dtype=np.int32)
        self._earlier: Ints = np.empty(0, np.int64)
        """The steps whose cell is taken again later."""
        if run.steps and np.count_nonzero(self._last) < run.steps:
            is_last = np.zeros(run.steps + 1, np.bool_)
            is_last[self._last] = True
            self._earlier = np.flatnonzero(~is_last)
        self._earlier_cells = grid.on_cells(record.state[record.taken[self._earlier]])

    def steps(self, moment: Moment, window: Window) -> Ints:
        """For each cell, the last step that has taken it by now.

        A step before this round, or after the moment, means that none has.
        """
        sample = self._sample  # An export's thread may replace it.
        if sample is None or sample[0] != window:
            cells = np.ascontiguousarray(inside(self._grid, self._last)[window])
            self._sample = sample = window, cells
        last, first = sample[1], moment.run.first_step(moment.step)
        past = slice(*self._earlier.searchsorted([first, moment.step + 1]))
        if past.start == past.stop:
            return last
        earlier = np.zeros(self._grid.area, np.int32)
        earlier[self._earlier_cells[past]] = self._earlier[past]
        return np.where(last <= moment.step, last, inside(self._grid, earlier)[window])


_known = WeakKeyDictionary[Run, Takings]()


def takings_of(run: Run) -> Takings:
    if run not in _known:
        _known[run] = Takings(run)
    return _known[run]


def latest_nodes(moment: Moment, window: Window) -> Ints:
    """The last node that this round has taken on each cell, row by row."""
    run = moment.run
    steps = takings_of(run).steps(moment, window) if moment.step else np.empty(0, np.int64)
    return run.record.taken[steps[(run.first_step(moment.step) <= steps) & (steps <= moment.step)]]


def inside(grid: Grid, by_state: NDArray[Item]) -> NDArray[Item]:
    """As rows and columns, without the border."""
    return by_state.reshape(-1, grid.stride)[1:-1, 1:-1]
