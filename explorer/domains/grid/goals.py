"""Several goals on a grid. To visit all, a state is a cell together with the goals visited."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from explorer.compiled import kernel, unsigned_indices
from explorer.compiled.arrays import Bytes, Int64s
from explorer.compiled.machine import lowest_bit
from explorer.domains.grid.moves import CELL, CELL_BITS, WALL, WATER
from explorer.errors import InputError
from explorer.progress import Progress
from explorer.search.problem import INFINITY
from explorer.text import Text

VISITS = {"any": Text("Reach any goal"), "all": Text("Visit all goals")}
MAX_GOALS, MAX_VISITED = 1000, 20
"""To reach any one, and to visit all: each goal more doubles the states."""
NEAREST = Text("Visit the {most} nearest to the start", most=MAX_VISITED)
LETTERS = "ABCDEFHIJKLMNOPQRTUV"
"""The names of the goals to visit. S and G already mean the start and any goal."""
LABEL = re.compile(r"(.*?[\d)\]])\s*([A-Za-z]*)\s*")
SLICE = 1 << 15

TO_ANY = Text("The route may end at any one of the goals.")
TO_ALL = Text(
    "The route must visit every goal, in any order. A state is a cell together with the goals "
    "visited, so the route may pass a cell again."
)


def check_count(count: int, visit: str) -> None:
    if count > MAX_GOALS:
        raise InputError(Text("A grid may have at most {most:,} goals.", most=MAX_GOALS))
    if visit == "all" and count > MAX_VISITED:
        raise InputError(too_many_to_visit(count))


def too_many_to_visit(count: int) -> Text:
    return Text(
        "There are {count:,} goals, but a route can visit at most {most}: "
        "each goal doubles the number of states.",
        count=count,
        most=MAX_VISITED,
    )


def nearest(
    goals: Sequence[tuple[int, int]], start: tuple[int, int], count: int = MAX_VISITED
) -> list[tuple[int, int]]:
    """So many of the goals, by Manhattan distance from the start. They keep their order."""
    by_distance = sorted(goals, key=lambda goal: abs(goal[0] - start[0]) + abs(goal[1] - start[1]))
    kept = set(by_distance[:count])
    return [goal for goal in goals if goal in kept]


@dataclass(frozen=True)
class Visits:
    """The states of a route that must visit these cells. Once it has, it ends."""

    cells: tuple[int, ...]

    @property
    def every(self) -> int:
        """A bit for each goal."""
        return (1 << len(self.cells)) - 1

    @cached_property
    def _bits(self) -> dict[int, int]:
        return {cell: 1 << index for index, cell in enumerate(self.cells)}

    def state(self, cell: int, visited: int) -> int:
        """To stand on a goal is to have visited it."""
        return cell | (visited | self._bits.get(cell, 0)) << CELL_BITS

    def state_count(self, free_cells: int) -> int:
        count = len(self.cells)
        return (free_cells - count) * self.every + (count << count - 1)

    def left(self, state: int) -> list[int]:
        return [cell for cell, bit in self._bits.items() if not state >> CELL_BITS & bit]

    def letters(self, state: int) -> str:
        """Those of the goals visited."""
        return "".join(LETTERS[i] for i in range(len(self.cells)) if state >> CELL_BITS + i & 1)

    def achieved(self, state: int, successor: int) -> list[Text]:
        new, left = self.letters(successor & ~state), len(self.left(successor))
        if not (new and left):
            return [Text("Every goal has been visited.")] * bool(new)
        return [Text("It visits goal {name}, with {count} to go.", name=new, count=left)]

    def with_letters(self, cell: int, letters: str) -> int:
        known = LETTERS[: len(self.cells)]
        for letter in sorted(set(letters.upper()) - set(known)):
            raise InputError(Text("There is no goal “{name}”.", name=letter))
        return self._checked(cell, sum(1 << known.index(each) for each in set(letters.upper())))

    def with_left(self, cell: int, left: Sequence[int]) -> int:
        return self._checked(cell, sum(bit for at, bit in self._bits.items() if at not in left))

    def _checked(self, cell: int, visited: int) -> int:
        if visited == self.every and cell not in self.cells:
            raise InputError(Text("A route ends at the last goal that it visits."))
        return self.state(cell, visited)


def visited_in(states: Any) -> Any:
    """A bit for each goal that a state has visited. For an array of states, an array."""
    return states >> CELL_BITS


def cell_of(states: Any) -> Any:
    """The state of the same cell with no goal visited. For an array of states, an array."""
    return states & CELL


def region_of(cells: Bytes, x: int, y: int, diagonals: bool) -> Any:
    """By [y, x], whether a route leads there from a cell."""
    from scipy import ndimage

    ground = cells == WATER if cells[y, x] == WATER else (cells != WALL) & (cells != WATER)
    regions, _ = ndimage.label(ground, np.ones((3, 3)) if diagonals else None)
    return regions == regions[y, x]


def spanning_trees(between: Int64s, progress: Progress) -> Int64s:
    """By the bits of a set of goals, the cost of its minimum spanning tree."""
    cheaper_way = np.ascontiguousarray(np.minimum(between, between.T))
    trees = np.zeros(1 << len(between), np.int64)
    for first in range(0, len(trees), SLICE):
        progress(first / len(trees))
        _span(cheaper_way, trees, first, min(first + SLICE, len(trees)))
    return trees


@kernel
@unsigned_indices
def _span(between: Int64s, trees: Int64s, first: int, end: int) -> None:
    """A tree is a smaller tree and a leaf, which hangs on the goal that is nearest to it."""
    for goals in range(first, end):
        if not goals & goals - 1:
            continue
        best, leaves = INFINITY, goals
        while leaves:
            leaf = lowest_bit(leaves)
            leaves &= leaves - 1
            others = goals ^ 1 << leaf
            rest = trees[others]
            while others:
                best = min(best, rest + between[leaf, lowest_bit(others)])
                others &= others - 1
        trees[goals] = best
