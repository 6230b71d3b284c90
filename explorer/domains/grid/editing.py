"""Edits of a grid. Each returns a new one, with its start and goals still on free cells."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell, check_size


def with_cells(grid: Grid, cells: Bytes) -> Grid:
    """Take over the cells. The start and the goals move inside them and clear any wall there."""
    height, width = cells.shape
    ends = [(min(x, width - 1), min(y, height - 1)) for x, y in (grid.start, *grid.goals)]
    for x, y in ends:
        cells[y, x] = cells[y, x] or FREE
    return with_ends(grid, cells, ends)


def with_ends(grid: Grid, cells: Bytes, ends: list[Cell]) -> Grid:
    """`ends` are the start and then the goals. Goals that have met become one."""
    goal, *others = dict.fromkeys(ends[1:])
    return replace(grid, cells=cells, start=ends[0], goal=goal, more_goals=tuple(others))


def toggled(cells: Sequence[Cell], cell: Cell) -> list[Cell]:
    """Without the cell if it is among them, and else with it."""
    return [each for each in cells if each != cell] if cell in cells else [*cells, cell]


def stroke(grid: Grid, first: Cell, last: Cell, value: int, size: int = 1) -> Grid:
    """Paint a line with a square brush. It has no diagonal gap for a route to slip through."""
    cells, reach = grid.cells.copy(), (size - 1) // 2
    for x, y in _line(first, last):
        top, left = y - reach, x - reach
        cells[max(0, top) : max(0, top + size), max(0, left) : max(0, left + size)] = value
    if value == WALL:
        for x, y in grid.start, *grid.goals:
            cells[y, x] = grid.cells[y, x]
    above, below = sorted((first[1] - reach, last[1] - reach))
    rows = slice(max(0, above), max(0, below + size))
    return grid if np.array_equal(cells[rows], grid.cells[rows]) else replace(grid, cells=cells)


def brushed(first: Cell, last: Cell, size: int) -> set[Cell]:
    """The cells that `stroke` would paint on a map with no edges."""
    offsets = range(-((size - 1) // 2), size // 2 + 1)
    return {(x + dx, y + dy) for x, y in _line(first, last) for dx in offsets for dy in offsets}


def _line(first: Cell, last: Cell) -> list[Cell]:
    """The cells from one to the other, each sharing a side with the one before."""
    (x, y), dx, dy = first, last[0] - first[0], last[1] - first[1]
    cells, across, down = [first], 0, 0
    for _ in range(abs(dx) + abs(dy)):
        if (2 * across + 1) * abs(dy) < (2 * down + 1) * abs(dx):
            across += 1
        else:
            down += 1
        cells.append((x + across * (1 if dx > 0 else -1), y + down * (1 if dy > 0 else -1)))
    return cells


def resized(grid: Grid, width: int, height: int) -> Grid:
    check_size(width, height)
    cells = np.full((height, width), FREE, np.uint8)
    kept = grid.cells[:height, :width]
    cells[: kept.shape[0], : kept.shape[1]] = kept
    return with_cells(grid, cells)


def cleared(grid: Grid) -> Grid:
    return with_cells(grid, np.full_like(grid.cells, FREE))
