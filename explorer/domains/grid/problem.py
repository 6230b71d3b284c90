"""A grid with a start, one or more goals and its rules of movement."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, Self, TypeVar

import numpy as np

from explorer.compiled.arrays import Bytes, Int64s, Rows
from explorer.domains.directions import ORDER_HINT, ORDERS, directions
from explorer.domains.grid import distances, goals
from explorer.domains.grid.distances import TITLES, TO_VISIT_ALL
from explorer.domains.grid.goals import cell_of, visited_in
from explorer.domains.grid.jumps import Jumps, directions_to_try, jump_table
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
    steps_by_exits,
)
from explorer.domains.grid.sight import GridLines
from explorer.domains.grid.states import CORNERS, Cell, GridStates, parse_cell, parse_cells
from explorer.progress import Progress
from explorer.search import cost_tables
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.problem import Heuristic, LinesOfSight, Space
from explorer.search.settings import Settings
from explorer.text import Text

Table = TypeVar("Table")
NO_EXITS: Bytes = np.empty(0, np.uint8)
OF_THE_CELLS = "stride", "area", "_bordered", "_tables", "_highest_cost", "_free_cells"


@lru_cache(32)
def _moves_of(order: str, moves: int, diagonal_cost: str, stride: int) -> tuple[Rows, Rows]:
    diagonal = DIAGONAL if diagonal_cost == "sqrt2" else STRAIGHT
    table = [
        (dx, dy * stride, dx + dy * stride, diagonal if dx and dy else STRAIGHT)
        for dx, dy in directions(order, moves == 8)
    ]
    rows = np.array(table, DIRECTION)
    return rows, steps_by_exits(rows)


@dataclass(frozen=True, eq=False)
class Grid(GridStates):
    domain = "grid"
    option_names = ("start", "goal", "moves", "diagonal_cost", "corners", "visit", "landmarks")
    tie_rules = ("straight", "lowest")
    by_hand = tuple(TITLES)
    successor_orders = tuple(ORDERS)

    @cached_property
    def _tables(self) -> dict[object, Any]:
        return {}

    def _shared(self, key: object, work_out: Callable[[], Table]) -> Table:
        """What depends on the cells alone is worked out once for every start and goal."""
        if key not in self._tables:
            self._tables[key] = work_out()
        table: Table = self._tables[key]
        return table

    @property
    def unit(self) -> int:
        return STRAIGHT

    @property
    def branching(self) -> int:
        return self.moves * (2 if self.visits else 1)

    @property
    def is_map(self) -> bool:
        return True

    @property
    def map_key(self) -> tuple[object, Hashable]:
        return self.cells, (self.moves, self.diagonal_cost, self.corners)

    @property
    def symmetric(self) -> bool:
        return self._even_land

    @cached_property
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
        if order not in ORDERS:
            directions(order, diagonals=True)

    def order_hint(self) -> Text:
        return ORDER_HINT

    def space(self, settings: Settings, backward: bool = False) -> Space:
        rows, steps = _moves_of(settings.successors, self.moves, self.diagonal_cost, self.stride)
        rules = settings.successors, self.moves, self.corners, backward
        way = self._bordered, rows, CORNERS[self.corners], backward
        visits, jumps = self.visits, ALGORITHMS[settings.algorithm].jumps
        moves = GridMoves(
            cells=self._bordered,
            exits=NO_EXITS if jumps else self._shared(rules, lambda: exits(*way)),
            stride=self.stride,
            directions=rows,
            steps=steps,
            wanted=ALL if visits else ANY if self.more_goals else ONE,
            goal=visits.every << CELL_BITS if visits else self.goal_cells[0],
            goals=self._goal_numbers,
            has_terrain=self._highest_cost > FREE,
            backward=backward,
            lowest_first=settings.ties == "lowest",
        )
        return self._jumps(moves, settings.successors) if jumps else moves

    def _jumps(self, moves: GridMoves, order: str) -> Jumps:
        table = self._shared("jumps", lambda: jump_table(self._bordered.reshape(-1, self.stride)))
        goals = np.array([(x + 1, y + 1) for x, y in self.goals], np.int64)
        return Jumps(moves, table, directions_to_try(order), goals)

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
        vars(changed).update({name: getattr(self, name) for name in OF_THE_CELLS})
        return changed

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

    @property
    def has_water(self) -> bool:
        return self._highest_cost == WATER

    @cached_property
    def has_terrain(self) -> bool:
        """Whether some land costs more than 1."""
        if not self.has_water:
            return self._highest_cost > FREE
        return bool(((self.cells > FREE) & (self.cells != WATER)).any())

    @cached_property
    def _even_land(self) -> bool:
        if not self.has_water:
            return self._even
        land = self.cells[(self.cells != WALL) & (self.cells != WATER)]
        return bool((land == land[:1]).all())

    @cached_property
    def _highest_cost(self) -> int:
        return int(self.cells.max())

    @property
    def _even(self) -> bool:
        cost = self._highest_cost
        if cost == FREE:
            return True
        alike = self._shared("alike", lambda: np.count_nonzero(self.cells == cost))
        return bool(cost != WATER and alike == self._free_cells)

    def fill_jumps(self, states: Int64s) -> Int64s:
        dx, dy = (np.diff(axis) for axis in self.xy(states))
        each = np.repeat(np.sign(dx) + np.sign(dy) * self.stride, np.maximum(abs(dx), abs(dy)))
        return np.cumsum(np.concatenate([states[:1], each]))
