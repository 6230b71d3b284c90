"""The rules of a grid and A*, written again with nothing of the engine's."""

import heapq
import itertools
import math

import numpy as np

from explorer import Grid, Paint, World

RULES = [(4, "sqrt2", "never")] + [
    (8, cost, corners) for cost in ("sqrt2", "1") for corners in ("never", "one", "always")
]


def moves(grid, rows, x, y):
    """The cost of each move from a cell. In `rows`, 0 is a wall and 255 is water."""

    def enterable(across, down):
        inside = 0 <= across < len(rows[0]) and 0 <= down < len(rows)
        return inside and rows[down][across] > 0 and (rows[down][across] == 255) == wet

    wet, found = rows[y][x] == 255, {}
    for dx, dy in (0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1):
        if (dx and dy and grid.moves == 4) or not enterable(x + dx, y + dy):
            continue
        length = 1
        if dx and dy:
            sides = enterable(x + dx, y) + enterable(x, y + dy)
            if sides < {"never": 2, "one": 1, "always": 0}[grid.corners]:
                continue
            length = math.sqrt(2) if grid.diagonal_cost == "sqrt2" else 1
        found[x + dx, y + dy] = length * (1 if wet else rows[y + dy][x + dx])
    return found


def fresh_astar(grid, rows, start):
    """The cost of the best route to the grid's goal, or ∞."""
    (goal_x, goal_y), queue, done = grid.goal, [(0, 0, start)], set()
    while queue:
        _, g, cell = heapq.heappop(queue)
        if cell == grid.goal:
            return g
        if cell not in done:
            done.add(cell)
            for (x, y), cost in moves(grid, rows, *cell).items():
                if (x, y) not in done:
                    h = max(abs(x - goal_x), abs(y - goal_y))
                    heapq.heappush(queue, (g + cost + h, g + cost, (x, y)))
    return math.inf


def under_asteroids(world, tick):
    rocks = zip(world.field.centres(tick).tolist(), world.field.radii.tolist(), strict=True)
    cells = list(itertools.product(range(world.grid.width), range(world.grid.height)))
    return {cell for at, radius in rocks for cell in cells if math.dist(at, cell) <= radius + 0.4}


def painted_rows(world, tick):
    rows = world.grid.cells.tolist()
    for paint in sorted(world.paints, key=lambda paint: paint.tick):
        if paint.tick <= tick:
            rows[paint.y][paint.x] = paint.value
    return rows


def drawn(text, *rules):
    rows = text.split()
    marks = {mark: (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    cells = np.array([[mark != "#" for mark in row] for row in rows], np.uint8)
    return Grid(cells, marks["S"], marks["G"], *rules)


def random_world(seed):
    """Small, crowded and under any rules, with terrain, water, fog and painting."""
    random = np.random.default_rng(seed)
    width, height = random.integers(5, 11, 2).tolist()
    cells = random.choice(np.array([0, 0, *[1] * 9, 2, 5, 255], np.uint8), (height, width))
    cells[0, 0] = cells[-1, -1] = 1
    grid = Grid(cells, (0, 0), (width - 1, height - 1), *RULES[seed % len(RULES)])
    places = random.integers(0, (12, width, height), (10, 3)).tolist()
    paints = tuple(Paint(*place, int(random.choice([0, 0, 1, 3]))) for place in places)
    return World(grid, int(random.integers(0, 5)), seed, int(random.integers(0, 4)), 25, paints)
