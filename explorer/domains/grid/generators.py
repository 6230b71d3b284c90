"""Seeded maps. The same seed and size give the same map."""

import numpy as np

from explorer.compiled import kernel
from explorer.compiled.arrays import Bytes, Int32s
from explorer.compiled.machine import count_bits, lowest_bit
from explorer.domains.grid.editing import with_cells, with_ends
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid


def scattered(grid: Grid, density: float, seed: int) -> Grid:
    """Make each cell a wall with the given chance."""
    chances = np.random.default_rng(seed).random(grid.cells.shape, np.float32)
    return with_cells(grid, np.where(chances < density, WALL, FREE).astype(np.uint8))


def maze(grid: Grid, loops: float, seed: int) -> Grid:
    """Dig a maze depth-first, then open the share `loops` of its walls to give a choice of routes.

    Its rooms are the cells with even x and y, and the start and the goals move to the nearest.
    """
    random = np.random.default_rng(seed)
    cells = np.full(grid.cells.shape, WALL, np.uint8)
    rooms = cells[::2, ::2].size
    _carve(cells, random.integers(0, 12, 2 * rooms, np.uint8), np.empty((rooms, 2), np.int32))
    for doors in cells[::2, 1:-1:2], cells[1:-1:2, ::2]:
        doors[random.random(doors.shape, np.float32) < loops] = FREE
    return with_ends(grid, cells, [(x - x % 2, y - y % 2) for x, y in (grid.start, *grid.goals)])


@kernel
def _carve(cells: Bytes, draws: Bytes, stack: Int32s) -> None:
    height, width = cells.shape
    moves = (0, -1), (-1, 0), (1, 0), (0, 1)
    cells[0, 0], stack[0, 0], stack[0, 1], top = FREE, 0, 0, 0
    for draw in draws:
        x, y, unvisited = stack[top, 0], stack[top, 1], 0
        for index, (dx, dy) in enumerate(moves):
            inside = 0 <= x + 2 * dx < width and 0 <= y + 2 * dy < height
            if inside and cells[y + 2 * dy, x + 2 * dx] == WALL:
                unvisited |= 1 << index
        if not unvisited:
            top = max(0, top - 1)
            continue
        # A draw has 12 values, so that each of 1, 2, 3 or 4 choices is equally likely.
        for _ in range(draw % count_bits(unvisited)):
            unvisited &= unvisited - 1
        dx, dy = moves[lowest_bit(unvisited)]
        cells[y + dy, x + dx] = cells[y + 2 * dy, x + 2 * dx] = FREE
        top += 1
        stack[top, 0], stack[top, 1] = x + 2 * dx, y + 2 * dy
