"""A grid that changes from tick to tick, whoever walks in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

import numpy as np

from explorer.compiled.arrays import Bools, Bytes, Int64s
from explorer.display import Displayable
from explorer.domains.grid.editing import with_cells
from explorer.domains.grid.moves import WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.domains.world.asteroids import Asteroids, scatter
from explorer.errors import InputError
from explorer.text import Text

MAX_CELLS = 512 * 512
MAX_TICKS = 10_000
MAX_ASTEROIDS = 500
MAX_SIGHT = 1000
MAX_SEED = 999_999_999
MAX_H = 1e8


class Paint(NamedTuple):
    """From this tick on, the cell is a wall, or has this cost."""

    tick: int
    x: int
    y: int
    value: int = WALL


@dataclass(frozen=True)
class World(Displayable):
    grid: Grid
    """The map before any painting, with the rules of movement."""
    asteroids: int = 0
    seed: int = 1
    sight: int = 0
    """How many cells away the character sees, through any wall. With 0 there is no fog."""
    ticks: int | None = None
    """The walk stops at this tick. None stands for a limit that suits the map."""
    paints: tuple[Paint, ...] = ()
    h: tuple[tuple[float, ...], ...] = ()
    """Rows of the estimates that LRTA* begins with, in place of its heuristic."""

    domain = "world"
    option_names = (*Grid.option_names, "asteroids", "seed", "sight", "ticks")

    def __post_init__(self) -> None:
        grid = self.grid
        if len(grid.goals) > 1:
            raise InputError(Text("A moving world has one goal. Remove the others first."))
        if grid.cells.size > MAX_CELLS:
            raise InputError(
                Text(
                    "A map of {width} × {height} is too large to walk: a moving world has at "
                    "most {cells:,} cells.",
                    width=grid.width,
                    height=grid.height,
                    cells=MAX_CELLS,
                )
            )
        _check_range("asteroids", self.asteroids, 0, MAX_ASTEROIDS)
        _check_range("seed", self.seed, 0, MAX_SEED)
        _check_range("sight", self.sight, 0, MAX_SIGHT)
        _check_range("ticks", self.last_tick, 1, MAX_TICKS)
        bounds = MAX_TICKS, grid.width - 1, grid.height - 1, WATER
        for name, values, most in zip(
            Paint._fields, zip(*self.paints, strict=True), bounds, strict=False
        ):
            for value in min(values), max(values):
                _check_range(f"paint.{name}", value, 0, most)
        fits = [len(row) for row in self.h] == [grid.width] * grid.height
        if self.h and not (fits and all(0 <= h <= MAX_H for row in self.h for h in row)):
            raise InputError(Text("Each cell needs an h from 0 to {most:,.0f}.", most=MAX_H))

    @classmethod
    def on(cls, grid: Grid) -> Self:
        """A world with as many asteroids as suit the map."""
        # On a small map a lone asteroid may be beyond the edge for the whole walk.
        few = min(grid.state_count // 20, 3)
        return cls(grid, min(max(few, grid.state_count // 50), 60))

    def with_options(self, **options: Any) -> Self:
        ruled = {name: options.pop(name) for name in Grid.option_names if name in options}
        return replace(
            self, grid=self.grid.with_options(**ruled) if ruled else self.grid, **options
        )

    @property
    def last_tick(self) -> int:
        """Unless `ticks` says, there is time to visit each free cell once."""
        usual = min(MAX_TICKS, max(200, self.grid.state_count))
        return usual if self.ticks is None else self.ticks

    @cached_property
    def first_grid(self) -> Grid:
        """The true map at tick 0."""
        return with_cells(self.grid, self.cells(0).copy())

    @cached_property
    def field(self) -> Asteroids:
        return scatter(self.grid, self.asteroids, self.seed)

    @cached_property
    def _paints(self) -> Int64s:
        """The four columns, in the order of the ticks."""
        rows = np.array(self.paints, np.int64).reshape(-1, 4)
        return rows[np.argsort(rows[:, 0], kind="stable")].T

    def cells(self, tick: int) -> Bytes:
        """A new copy of the map as it is painted at a tick, without the asteroids."""
        count = self._paints[0].searchsorted(tick, "right")
        cells, (_, x, y, values) = self.grid.cells.copy(), self._paints[:, :count]
        cells[y, x] = values
        return cells

    def swept(self, tick: int) -> Bools:
        """The cells that an asteroid covers now or at the next tick. No move may enter them."""
        if not self.asteroids:
            return np.zeros(self.grid.cells.shape, np.bool_)
        return _covered(self, tick) | _covered(self, tick + 1)

    def in_sight(self, cell: Cell) -> Bools:
        """By [y, x]: the cells that the character sees from this one."""
        seen = np.full(self.grid.cells.shape, not self.sight)
        (x, y), reach = cell, self.sight
        rows = np.arange(max(0, y - reach), min(self.grid.height, y + reach + 1))[:, None]
        columns = np.arange(max(0, x - reach), min(self.grid.width, x + reach + 1))
        seen[rows, columns] = (columns - x) ** 2 + (rows - y) ** 2 <= (reach + 0.5) ** 2
        return seen

    def opens_after(self, tick: int) -> bool:
        """Whether anything but a wall is painted later."""
        ticks, _, _, values = self._paints
        return bool(((ticks > tick) & (values != WALL)).any())

    def painted(self, tick: int, cells: Iterable[Cell], value: int = WALL) -> Self:
        """The same world, but for these cells from this tick on."""
        now = self.cells(tick)
        changed = {(int(x), int(y)) for x, y in cells if now[y, x] != value}
        kept = (p for p in self.paints if p.tick != tick or (p.x, p.y) not in changed)
        added = (Paint(tick, x, y, value) for x, y in sorted(changed))
        return replace(self, paints=(*kept, *added)) if changed else self

    def first_difference(self, other: "World") -> int:
        """The first tick at which a walk may go differently in the other world."""
        if replace(self, paints=()) != replace(other, paints=()):
            return 0
        return min((p.tick for p in set(self.paints) ^ set(other.paints)), default=MAX_TICKS + 1)


@lru_cache(maxsize=4)
def _covered(world: World, tick: int) -> Bools:
    """The next tick needs it again, and so does each walk of a comparison."""
    return world.field.covered(tick)


def _check_range(name: str, value: object, least: int, most: int) -> None:
    if not (isinstance(value, int) and least <= value <= most):
        raise InputError(
            Text(
                "“{name}” must be a whole number from {least:,} to {most:,}, and not {value}.",
                name=name,
                least=least,
                most=most,
                value=str(value),
            )
        )
