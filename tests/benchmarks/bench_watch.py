"""A user's search, watched, beside the same function alone on a problem in plain Python."""

import heapq
from functools import partial

import numpy as np

import explorer
from explorer.domains.grid import generators
from tests.benchmarks.harness import Row, timed

SIDE = 300


class PlainMaze:
    """As a student would write it."""

    def __init__(self, grid):
        self.free = {(x, y) for y, x in np.argwhere(grid.cells > 0).tolist()}
        self.start, self.goal = grid.start, grid.goal

    def is_goal(self, state):
        return state == self.goal

    def successors(self, state):
        x, y = state
        near = (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)
        return [(cell, 1) for cell in near if cell in self.free]

    def h(self, state):
        return abs(state[0] - self.goal[0]) + abs(state[1] - self.goal[1])


def astar(problem):
    start = problem.start
    frontier, best, parents = [(problem.h(start), 0, start)], {start: 0}, {start: None}
    while frontier:
        _, g, state = heapq.heappop(frontier)
        if g > best[state]:
            continue
        if problem.is_goal(state):
            route = []
            while state is not None:
                route.append(state)
                state = parents[state]
            return route[::-1]
        for child, cost in problem.successors(state):
            if child not in best or g + cost < best[child]:
                best[child], parents[child] = g + cost, state
                heapq.heappush(frontier, (g + cost + problem.h(child), g + cost, child))
    return None


def with_routes(problem):
    """As most solutions of the Pacman project do."""
    frontier, expanded = [(problem.h(problem.start), 0, problem.start, [problem.start])], set()
    while frontier:
        _, g, state, route = heapq.heappop(frontier)
        if problem.is_goal(state):
            return route
        if state not in expanded:
            expanded.add(state)
            for child, cost in problem.successors(state):
                f = g + cost + problem.h(child)
                heapq.heappush(frontier, (f, g + cost, child, [*route, child]))
    return None


def maze():
    blank = explorer.Grid(np.ones((SIDE, SIDE), np.uint8), (0, 0), (SIDE - 2, SIDE - 2))
    return generators.maze(blank, 0.05, 1)


def measure():
    grid = maze()
    plain = PlainMaze(grid)
    for style, search in ("the leanest A*", astar), ("an A* that keeps its routes", with_routes):
        alone, route = timed(partial(search, plain))
        seconds, run = timed(partial(explorer.solve, grid, algorithm=search))
        assert run.path == route
        title, note = f"Watching {style}, {SIDE}² maze", f"{run.expanded:,} expanded"
        yield Row(title, seconds, "Alone", alone, target=0.5, note=note)
