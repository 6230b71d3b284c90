"""A grid with a start, a goal and its rules of movement."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from explorer.compiled.arrays import Bytes, Int64s
from explorer.domains.directions import ORDER_HINT, ORDERS, direction_between, directions
from explorer.domains.grid.distances import TITLES, distance
from explorer.domains.grid.jumps import Jumps
from explorer.domains.grid.moves import (
    DIAGONAL,
    DIRECTION,
    FREE,
    STRAIGHT,
    WALL,
    WATER,
    GridMoves,
    exits,
)
from explorer.domains.grid.sight import GridLines
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import check_choice
from explorer.search.problem import Heuristic, LinesOfSight, Problem, Space
from explorer.search.settings import Settings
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


@dataclass(frozen=True, eq=False)
class Grid(Problem):
    cells: Bytes
    """By [y, x]; see `moves.WALL`. Never changed in place."""
    start: Cell
    goal: Cell
    moves: int = 4
    diagonal_cost: str = "sqrt2"
    corners: str = "never"
    identity: object = field(default_factory=object, kw_only=True, repr=False, compare=False)
    """An edit keeps it. Two small grids that were made apart may look like one stroke apart."""

    domain = "grid"
    option_names = ("start", "goal", "moves", "diagonal_cost", "corners")
    tie_rules = ("straight", "lowest")
    by_hand = tuple(TITLES)
    successor_orders = tuple(ORDERS)

    def __post_init__(self) -> None:
        if self.cells.ndim != 2 or self.cells.dtype != np.uint8:
            raise InputError(Text("A grid's cells must be a two-dimensional array of uint8."))
        check_size(self.width, self.height)
        check_choice("moves", self.moves, (4, 8))
        check_choice("diagonal-cost", self.diagonal_cost, ("sqrt2", "1"))
        check_choice("corners", self.corners, CORNERS)
        for end, (x, y) in (Text("The start"), self.start), (Text("The goal"), self.goal):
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

    @property
    def stride(self) -> int:
        return self.width + 2

    def state(self, x: Any, y: Any) -> Any:
        """The state of a cell, or of arrays of them."""
        return (y + 1) * self.stride + x + 1

    def xy(self, states: Any) -> tuple[Any, Any]:
        """The cell of a state, or of an array of them."""
        row, column = divmod(states, self.stride)
        return column - 1, row - 1

    @cached_property
    def _bordered(self) -> Bytes:
        bordered = np.zeros((self.height + 2, self.stride), np.uint8)
        bordered[1:-1, 1:-1] = self.cells
        return bordered.ravel()

    @cached_property
    def _exits(self) -> dict[object, Bytes]:
        return {}

    @property
    def unit(self) -> int:
        return STRAIGHT

    @property
    def branching(self) -> int:
        return self.moves

    @cached_property
    def state_count(self) -> int:
        return int(np.count_nonzero(self.cells))

    @property
    def state_bound(self) -> int:
        return self.stride * (self.height + 2)

    @property
    def start_state(self) -> int:
        return int(self.state(*self.start))

    @property
    def goal_states(self) -> Sequence[int]:
        return [int(self.state(*self.goal))]

    @property
    def heuristics(self) -> Mapping[str, Text]:
        return {self.admissible[0]: TITLES[self.admissible[0]]} | TITLES

    @property
    def admissible(self) -> Sequence[str]:
        names = list(TITLES)
        diagonal = "octile" if self.diagonal_cost == "sqrt2" else "chebyshev"
        return names[names.index("manhattan" if self.moves == 4 else diagonal) :]

    def check_order(self, order: str) -> None:
        directions(order, diagonals=True)

    def order_hint(self) -> Text:
        return ORDER_HINT

    def space(self, settings: Settings, backward: bool = False) -> Space:
        diagonal = DIAGONAL if self.diagonal_cost == "sqrt2" else STRAIGHT
        table = [
            (dx, dy * self.stride, dx + dy * self.stride, diagonal if dx and dy else STRAIGHT)
            for dx, dy in directions(settings.successors, self.moves == 8)
        ]
        rows = np.array(table, DIRECTION)
        rules = settings.successors, self.moves, self.corners, backward
        if rules not in self._exits:
            self._exits[rules] = exits(self._bordered, rows, CORNERS[self.corners], backward)
        moves = GridMoves(
            cells=self._bordered,
            exits=self._exits[rules],
            stride=self.stride,
            directions=rows,
            goal=self.goal_states[0],
            has_terrain=self._highest_cost > FREE,
            backward=backward,
            lowest_first=settings.ties == "lowest",
        )
        return Jumps(moves) if ALGORITHMS[settings.algorithm].jumps else moves

    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        return distance(name, self.stride, self.start_state if backward else self.goal_states[0])

    def value_reader(self) -> Callable[[int], Cell]:
        stride = self.stride
        return lambda state: (state % stride - 1, state // stride - 1)

    def values(self, states: Int64s) -> list[Any]:
        y, x = np.divmod(states, self.stride)
        return list(zip((x - 1).tolist(), (y - 1).tolist(), strict=True))

    def label(self, state: int) -> str:
        return str(self.xy(int(state)))

    def direction(self, state: int, successor: int) -> tuple[int, int]:
        return direction_between(self.xy(state), self.xy(successor))

    def state_of(self, value: Any) -> int:
        x, y = parse_cell(value)
        self._check_inside(Text("The cell"), x, y)
        return int(self.state(x, y))

    def with_options(self, **options: Any) -> Self:
        readers = {
            "start": parse_cell,
            "goal": parse_cell,
            "moves": lambda value: {"4": 4, "8": 8}.get(str(value), value),
        }
        changes = {name: readers.get(name, str)(value) for name, value in options.items()}
        changed = replace(self, **changes)  # type: ignore[arg-type]
        vars(changed).update(_bordered=self._bordered, _exits=self._exits)
        vars(changed).update(_highest_cost=self._highest_cost, state_count=self.state_count)
        return changed

    def listed_states(self) -> Int64s:
        return np.flatnonzero(self._bordered)

    def shares_states(self, other: Problem) -> bool:
        return isinstance(other, Grid) and other.cells.shape == self.cells.shape

    def rules(self) -> list[Text]:
        cells = Text("A cell is (x, y), counted from (0, 0) at the top left.")
        costs = Text("A straight move costs 1, unless the cell entered shows another cost.")
        if self.moves == 4:
            return [cells, costs]
        corners = {
            "never": Text("A diagonal move needs both cells beside it free."),
            "one": Text("A diagonal move needs one cell beside it free."),
            "always": Text("A diagonal move may cut any corner."),
        }
        cost = "1" if self.diagonal_cost == "1" else "√2"
        moves = Text("There are eight moves, and a diagonal costs {cost}.", cost=cost)
        return [cells, costs, moves, corners[self.corners]]

    def why_no_jumps(self) -> Text | None:
        if (self.moves, self.diagonal_cost, self.corners) != (8, "sqrt2", "never"):
            return Text(
                "Jump point search needs eight moves, diagonals of √2 and no corner cutting."
            )
        return None if self._even else Text("Jump point search needs even terrain.")

    def why_no_lines_of_sight(self) -> Text | None:
        return None if self._even_land else Text("Theta* needs even terrain.")

    def lines_of_sight(self) -> LinesOfSight:
        return GridLines(self._bordered, self.stride, CORNERS[self.corners])

    def by_length(self) -> Self:
        return self if self.diagonal_cost == "sqrt2" else self.with_options(diagonal_cost="sqrt2")

    @cached_property
    def _even_land(self) -> bool:
        if self._highest_cost != WATER:
            return self._even
        land = self.cells[(self.cells != WALL) & (self.cells != WATER)]
        return bool((land == land[:1]).all())

    @cached_property
    def _highest_cost(self) -> int:
        return int(self.cells.max())

    @cached_property
    def _even(self) -> bool:
        cost = self._highest_cost
        return bool(cost != WATER and np.count_nonzero(self.cells == cost) == self.state_count)

    def fill_jumps(self, states: Int64s) -> Int64s:
        dx, dy = (np.diff(axis) for axis in self.xy(states))
        each = np.repeat(np.sign(dx) + np.sign(dy) * self.stride, np.maximum(abs(dx), abs(dy)))
        return np.cumsum(np.concatenate([states[:1], each]))
