"""What a grid is made of, and how its states are numbered and named."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from explorer.compiled.arrays import Bytes, Int64s
from explorer.domains.directions import direction_between
from explorer.domains.grid import goals
from explorer.domains.grid.goals import Visits, cell_of
from explorer.domains.grid.moves import (
    WALL,
)
from explorer.errors import InputError
from explorer.search import landmarks
from explorer.search.choices import check_choice
from explorer.search.problem import Problem
from explorer.text import Text

Cell = tuple[int, int]
"""(x, y), from 0 at the top left."""

MAX_CELLS = 4096 * 4096
MAX_SIDE = 32_768
CORNERS = {"never": 2, "one": 1, "always": 0}
"""When a diagonal may cut a corner, with the free cells that it then needs beside it."""


def check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE and width * height <= MAX_CELLS):
        raise InputError(
            Text(
                "A grid of {width} × {height} is outside the limits: "
                "from 1 to {cells:,} cells, and at most {side:,} along a side.",
                width=width,
                height=height,
                cells=MAX_CELLS,
                side=MAX_SIDE,
            )
        )


def parse_cell(value: Any) -> Cell:
    """Read (x, y) from a pair, or from text such as `3,4` or `(3, 4)`."""
    try:
        if isinstance(value, str):
            value = [int(part) for part in re.split(r"[,;\s]+", value.strip("()[] "))]
        x, y = map(operator.index, value)
    except (TypeError, ValueError):
        raise InputError(
            Text("“{value}” is not a cell. Give two whole numbers: x,y.", value=str(value))
        ) from None
    return x, y


def parse_cells(value: Any) -> tuple[Cell, ...]:
    """Read one cell or several, from pairs or from text such as `3,4;5,6`."""
    if isinstance(value, str):
        parts = re.findall(r"[^,;\s()\[\]]+", value)
        pairs = [",".join(parts[at : at + 2]) for at in range(0, len(parts), 2)]
        return tuple(map(parse_cell, [value] if 0 < len(parts) <= 3 else pairs))
    if isinstance(value, Iterable) and all(isinstance(each, Iterable) for each in value):
        return tuple(map(parse_cell, value))
    return (parse_cell(value),)


@dataclass(frozen=True, eq=False)
class GridStates(Problem):
    """The part of a Grid that needs no moves and no heuristics."""

    cells: Bytes
    """By [y, x]; see `moves.WALL`. Never changed in place."""
    start: Cell
    goal: Cell
    """The first of `goals`."""
    moves: int = 4
    diagonal_cost: str = "sqrt2"
    corners: str = "never"
    more_goals: tuple[Cell, ...] = field(default=(), kw_only=True)
    visit: str = field(default="any", kw_only=True)
    """Whether a route must reach `any` one of the goals, or `all` of them."""
    visited: int = field(default=0, kw_only=True, repr=False)
    """A bit for each goal that counts as visited at the start. Only `starting_at` sets it."""
    landmarks: tuple[Cell, ...] = field(default=(), kw_only=True)
    """Placed by hand. One that an edit has left on a wall or outside does not count."""
    identity: object = field(default_factory=object, kw_only=True, repr=False, compare=False)
    """An edit keeps it. Two small grids that were made apart may look like one stroke apart."""

    def __post_init__(self) -> None:
        if self.cells.ndim != 2 or self.cells.dtype != np.uint8:
            raise InputError(Text("A grid's cells must be a two-dimensional array of uint8."))
        check_size(self.width, self.height)
        check_choice("moves", self.moves, (4, 8))
        check_choice("diagonal-cost", self.diagonal_cost, ("sqrt2", "1"))
        check_choice("corners", self.corners, CORNERS)
        check_choice("visit", self.visit, goals.VISITS)
        goals.check_count(len(self.goals), self.visit)
        landmarks.check_count(len(self.landmarks))
        self._check_free(Text("The start"), [self.start])
        self._check_free(Text("The goal"), self.goals)

    def _check_free(self, end: Text, cells: Iterable[Cell]) -> None:
        for x, y in cells:
            self._check_inside(end, x, y)
            if self.cells[y, x] == WALL:
                raise InputError(Text("{end} ({x}, {y}) is on a wall.", end=end, x=x, y=y))

    def _check_inside(self, end: Text, x: int, y: int) -> None:
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise InputError(
                Text(
                    "{end} ({x}, {y}) is outside the grid, which runs from (0, 0) to {last}.",
                    end=end,
                    x=x,
                    y=y,
                    last=str((self.width - 1, self.height - 1)),
                )
            )

    @property
    def width(self) -> int:
        return int(self.cells.shape[1])

    @property
    def height(self) -> int:
        return int(self.cells.shape[0])

    @cached_property
    def stride(self) -> int:
        return self.width + 2

    @cached_property
    def area(self) -> int:
        """The cells, with the border."""
        return self.stride * (self.height + 2)

    @cached_property
    def goals(self) -> tuple[Cell, ...]:
        return (
            tuple(dict.fromkeys([self.goal, *self.more_goals])) if self.more_goals else (self.goal,)
        )

    @cached_property
    def goal_cells(self) -> tuple[int, ...]:
        """The state of each goal's cell."""
        return tuple(int(self.state(*goal)) for goal in self.goals)

    @cached_property
    def visits(self) -> Visits | None:
        """Only where several goals must all be visited."""
        return Visits(self.goal_cells) if self.visit == "all" and len(self.goals) > 1 else None

    def goal_letter(self, index: int) -> str:
        return goals.LETTERS[index] if self.visits else "G"

    def state(self, x: Any, y: Any) -> Any:
        """The state of a cell, or of arrays of them."""
        return (y + 1) * self.stride + x + 1

    def xy(self, states: Any) -> tuple[Any, Any]:
        """The cell of a state, or of an array of them."""
        row, column = divmod(cell_of(states), self.stride)
        return column - 1, row - 1

    def on_cells(self, states: Any) -> Any:
        """The states of the cells that these states stand on."""
        return cell_of(states) if self.visits else states

    @cached_property
    def _bordered(self) -> Bytes:
        bordered = np.zeros((self.height + 2, self.stride), np.uint8)
        bordered[1:-1, 1:-1] = self.cells
        return bordered.ravel()

    @cached_property
    def _free_cells(self) -> int:
        return int(np.count_nonzero(self.cells))

    @property
    def state_count(self) -> int:
        return self.visits.state_count(self._free_cells) if self.visits else self._free_cells

    @property
    def state_bound(self) -> int | None:
        return None if self.visits else self.area

    @property
    def start_state(self) -> int:
        cell = int(self.state(*self.start))
        return self.visits.state(cell, self.visited) if self.visits else cell

    @property
    def goal_states(self) -> Sequence[int]:
        visits = self.visits
        return [visits.state(cell, visits.every) if visits else cell for cell in self.goal_cells]

    @cached_property
    def landmark_states(self) -> Sequence[int]:
        inside = ((x, y) for x, y in self.landmarks if 0 <= x < self.width and 0 <= y < self.height)
        return [int(self.state(x, y)) for x, y in dict.fromkeys(inside) if self.cells[y, x] != WALL]

    def value_reader(self) -> Callable[[int], Any]:
        """(x, y). To visit all it is (x, y, left), with the cells of the goals that are left."""
        stride, visits = self.stride, self.visits
        if visits:
            return lambda state: (*self.xy(state), tuple(map(self.xy, visits.left(state))))
        return lambda state: (state % stride - 1, state // stride - 1)

    def values(self, states: Int64s) -> list[Any]:
        return super().values(states) if self.visits else self.path_values(states)

    def path_values(self, states: Int64s) -> list[Any]:
        x, y = self.xy(states)
        return list(zip(x.tolist(), y.tolist(), strict=True))

    def label(self, state: int) -> str:
        cell = str(self.xy(int(state)))
        return f"{cell} {self.visits.letters(int(state))}".strip() if self.visits else cell

    def direction(self, state: int, successor: int) -> tuple[int, int]:
        return direction_between(self.xy(state), self.xy(successor))

    def state_of(self, value: Any) -> int:
        visits = self.visits
        if visits and isinstance(value, tuple | list) and len(value) == 3:
            left = [self._cell_state(cell) for cell in parse_cells(value[2])]
            return visits.with_left(self._cell_state(value[:2]), left)
        if visits and isinstance(value, str) and (label := goals.LABEL.fullmatch(value)):
            return visits.with_letters(self._cell_state(label[1]), label[2])
        return visits.state(self._cell_state(value), 0) if visits else self._cell_state(value)

    def _cell_state(self, value: Any) -> int:
        x, y = parse_cell(value)
        self._check_inside(Text("The cell"), x, y)
        return int(self.state(x, y))

    def listed_states(self) -> Int64s | None:
        return None if self.visits else np.flatnonzero(self._bordered)

    def shares_states(self, other: Problem) -> bool:
        own = self.cells.shape, self.visits
        return isinstance(other, GridStates) and (other.cells.shape, other.visits) == own

    def achieved(self, state: int, successor: int) -> list[Text]:
        return self.visits.achieved(state, successor) if self.visits else []
