"""A grid with a start, one or more goals and its rules of movement."""

import operator
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from explorer.compiled.arrays import Bytes, Int64s
from explorer.domains.directions import ORDER_HINT, ORDERS, direction_between, directions
from explorer.domains.grid import distances, goals
from explorer.domains.grid.distances import TITLES, TO_VISIT_ALL
from explorer.domains.grid.goals import Visits, cell_of, visited_in
from explorer.domains.grid.jumps import Jumps
from explorer.domains.grid.moves import (
    ALL,
    ANY,
    CELL_BITS,
    DIAGONAL,
    DIRECTION,
    FREE,
    ONE,
    STRAIGHT,
    WALL,
    WATER,
    GridMoves,
    exits,
)
from explorer.domains.grid.sight import GridLines
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search import cost_tables, landmarks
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
class Grid(Problem):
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

    domain = "grid"
    option_names = ("start", "goal", "moves", "diagonal_cost", "corners", "visit", "landmarks")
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

    @property
    def stride(self) -> int:
        return self.width + 2

    @property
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
    def _exits(self) -> dict[object, Bytes]:
        return {}

    @property
    def unit(self) -> int:
        return STRAIGHT

    @property
    def branching(self) -> int:
        return self.moves * (2 if self.visits else 1)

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
    def is_map(self) -> bool:
        return True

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

    @property
    def map_key(self) -> tuple[object, Hashable]:
        return self.cells, (self.moves, self.diagonal_cost, self.corners)

    @property
    def symmetric(self) -> bool:
        return self._even_land

    @property
    def heuristics(self) -> Mapping[str, Text]:
        by_costs = TO_VISIT_ALL if self._has_goal_costs else {}
        return by_costs | {self._distances[0]: TITLES[self._distances[0]]} | TITLES

    @property
    def admissible(self) -> Sequence[str]:
        return ["spanning-tree", "farthest"] * self._has_goal_costs + self._distances

    @property
    def _distances(self) -> list[str]:
        """Those that fit the moves."""
        names = list(TITLES)
        diagonal = "octile" if self.diagonal_cost == "sqrt2" else "chebyshev"
        return names[names.index("manhattan" if self.moves == 4 else diagonal) :]

    @property
    def _has_goal_costs(self) -> bool:
        return bool(self.visits) and len(self.goals) <= cost_tables.most_columns(self.area)

    def why_no_heuristic(self, name: str) -> Text | None:
        if name not in TO_VISIT_ALL:
            return None
        if not self.visits:
            return Text("This heuristic is for visiting all of several goals.")
        return Text(
            "On this map, the table of costs to so many goals would take more than {size} MB.",
            size=cost_tables.MEGABYTES,
        )

    def why_no_landmarks(self) -> Text | None:
        return Text("Landmarks are for reaching one goal, not all.") if self.visits else None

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
        visits = self.visits
        moves = GridMoves(
            cells=self._bordered,
            exits=self._exits[rules],
            stride=self.stride,
            directions=rows,
            wanted=ALL if visits else ANY if self.more_goals else ONE,
            goal=visits.every << CELL_BITS if visits else self.goal_cells[0],
            goals=self._goal_numbers,
            has_terrain=self._highest_cost > FREE,
            backward=backward,
            lowest_first=settings.ties == "lowest",
        )
        return Jumps(moves) if ALGORITHMS[settings.algorithm].jumps else moves

    @cached_property
    def _goal_numbers(self) -> Bytes:
        numbers = np.zeros(self.area if self.more_goals else 0, np.uint8)
        if self.more_goals:
            numbers[list(self.goal_cells)] = np.arange(len(self.goals)) + 1 if self.visits else 1
        return numbers

    def heuristic(self, name: str, backward: bool, progress: Progress) -> Heuristic:
        ends = [cell_of(self.start_state)] if backward else self.goal_cells
        if name == "landmarks":
            return distances.by_landmarks(self, ends, backward, progress)
        if name in TO_VISIT_ALL and not backward:
            return distances.to_visit_all(name, self.with_options(visit="any"), progress)
        name = self._distances[0] if name in TO_VISIT_ALL else name
        return distances.to_several(name, self.stride, ends, bool(self.visits))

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

    def with_options(self, **options: Any) -> Self:
        """`goal` is one cell or several, and takes the place of them all."""
        readers: dict[str, Callable[[Any], Any]] = {
            "start": parse_cell,
            "goal": lambda value: parse_cells(value) or (parse_cell(value),),
            "landmarks": parse_cells,
            "moves": lambda value: {"4": 4, "8": 8}.get(str(value), value),
        }
        changes = {name: readers.get(name, str)(value) for name, value in options.items()}
        self._check_free(Text("The landmark"), changes.get("landmarks", ()))
        if "goal" in changes:
            changes |= {"goal": changes["goal"][0], "more_goals": changes["goal"][1:]}
        return self._with(**changes)

    def starting_at(self, state: int) -> Self:
        return self._with(start=self.xy(state), visited=visited_in(state))

    def _with(self, **changes: Any) -> Self:
        """What has been worked out from the cells is kept."""
        changed = replace(self, **changes)
        vars(changed).update(_bordered=self._bordered, _exits=self._exits)
        vars(changed).update(_highest_cost=self._highest_cost, _free_cells=self._free_cells)
        return changed

    def listed_states(self) -> Int64s | None:
        return None if self.visits else np.flatnonzero(self._bordered)

    def shares_states(self, other: Problem) -> bool:
        own = self.cells.shape, self.visits
        return isinstance(other, Grid) and (other.cells.shape, other.visits) == own

    def achieved(self, state: int, successor: int) -> list[Text]:
        return self.visits.achieved(state, successor) if self.visits else []

    def why_unsolvable(self) -> Text | None:
        """A search would find that out only after trying every set of the other goals."""
        if not (self.visits and (cut_off := self._cut_off_goals)):
            return None
        return Text("No route leads from the start to the goal at {cell}.", cell=str(cut_off[0]))

    @cached_property
    def _cut_off_goals(self) -> list[Cell]:
        diagonals = self.moves == 8 and self.corners == "always"
        region = goals.region_of(self.cells, *self.start, diagonals)
        return [(x, y) for x, y in self.goals if not region[y, x]]

    def rules(self) -> list[Text]:
        cells = Text("A cell is (x, y), counted from (0, 0) at the top left.")
        costs = Text("A straight move costs 1, unless the cell entered shows another cost.")
        several = [goals.TO_ALL if self.visits else goals.TO_ANY] * (len(self.goals) > 1)
        if self.moves == 4:
            return [cells, *several, costs]
        corners = {
            "never": Text("A diagonal move needs both cells beside it free."),
            "one": Text("A diagonal move needs one cell beside it free."),
            "always": Text("A diagonal move may cut any corner."),
        }
        cost = "1" if self.diagonal_cost == "1" else "√2"
        moves = Text("There are eight moves, and a diagonal costs {cost}.", cost=cost)
        return [cells, *several, costs, moves, corners[self.corners]]

    def why_no_jumps(self) -> Text | None:
        if self.visits:
            return Text("Jump point search can reach one goal, but cannot visit all.")
        if (self.moves, self.diagonal_cost, self.corners) != (8, "sqrt2", "never"):
            return Text(
                "Jump point search needs eight moves, diagonals of √2 and no corner cutting."
            )
        return None if self._even else Text("Jump point search needs even terrain.")

    def why_no_lines_of_sight(self) -> Text | None:
        if self.visits:
            return Text("Theta* can reach one goal, but cannot visit all.")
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
        return bool(cost != WATER and np.count_nonzero(self.cells == cost) == self._free_cells)

    def fill_jumps(self, states: Int64s) -> Int64s:
        dx, dy = (np.diff(axis) for axis in self.xy(states))
        each = np.repeat(np.sign(dx) + np.sign(dy) * self.stride, np.maximum(abs(dx), abs(dy)))
        return np.cumsum(np.concatenate([states[:1], each]))
