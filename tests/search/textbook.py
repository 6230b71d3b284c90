"""Searches in plain Python, over a dictionary of moves, that share nothing with the engine."""

import heapq
import itertools
import math
import random
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from explorer import Graph, Grid, Puzzle
from explorer.domains.python.problem import PythonProblem
from tests.problems import oracle

KINDS = "grid", "graph", "puzzle", "python"


class Case(NamedTuple):
    problem: object
    start: object
    goal: object
    moves: dict
    """For each state, its (successor, cost) pairs in the engine's default order."""
    h: object


def case(kind, seed):
    chance = random.Random(seed)
    if kind == "grid":
        cells = np.array(chance.choices([1, 1, 1, 3, 0], k=20), np.uint8).reshape(4, 5)
        cells[0, 0] = cells[-1, -1] = 1
        grid = Grid(cells, (0, 0), (4, 3))
        return _case(grid, lambda cell: cell[::-1], lambda cell: 7 - sum(cell))
    if kind == "puzzle":
        moved = nearby = (1, 2, 3, 4, 5, 0)
        for _ in range(chance.randint(0, 30)):
            moved = chance.choice(_SLIDES[moved])[0]
        return Case(Puzzle(moved, nearby, 3), moved, nearby, _SLIDES, _manhattan)
    names = [f"N{n}" for n in range(chance.randint(2, 9))]
    pairs = [pair for pair in itertools.permutations(names, 2) if chance.random() < 0.3]
    edges = [(*pair, chance.randint(2, 9)) for pair in [*pairs, (names[-1],) * 2]]
    moves = {name: [edge[1:] for edge in edges if edge[0] == name] for name in names}
    h = {name: chance.randint(0, 2) for name in names} | {names[-1]: 0}
    if kind == "python":
        problem = PythonProblem.from_functions("N0", moves.get, names[-1].__eq__, h.get)
    else:
        problem = Graph.from_edges(edges, "N0", names[-1], directed=True, h=h)
    return Case(problem, "N0", names[-1], moves, h.get)


def _case(problem, order, h):
    graph, start, (goal,) = oracle(problem)
    moves = {a: [(b, graph[a][b]["weight"]) for b in sorted(graph[a], key=order)] for a in graph}
    return Case(problem, start, goal, moves, h)


def _manhattan(board):
    places = ((divmod(at, 3), divmod(tile - 1, 3)) for at, tile in enumerate(board) if tile)
    return sum(abs(a - c) + abs(b - d) for (a, b), (c, d) in places)


_GOAL = 1, 2, 3, 4, 5, 0
_SLIDES = _case(Puzzle(_GOAL, _GOAL, 3), lambda board: board.index(0), None).moves


def depth_limited(case, limit, duplicates):
    """The outcome, and the states in the order visited."""
    visited, depths, beyond = [], {}, set()

    def visit(path):
        visited.append(path[-1])
        depths[path[-1]] = len(path)
        if path[-1] == case.goal:
            return True
        for state, _ in case.moves[path[-1]]:
            ruled_out = {"path": path, "parent": path[-2:-1]}.get(duplicates, ())
            if state in ruled_out or (
                duplicates == "all" and depths.get(state, 99) <= len(path) + 1
            ):
                continue
            if len(path) > limit:
                beyond.add(state)
            elif visit([*path, state]):
                return True
        return False

    if visit([case.start]):
        return "solved", visited
    return "limit" if beyond - set(visited if duplicates == "all" else ()) else "no-path", visited


def branch_and_bound(case, bounded, most=math.inf):
    """The cost of each route found, and the first `most` states in the order visited."""
    costs, visited = [], []

    def visit(path, g):
        if len(visited) == most or (
            bounded and g + case.h(path[-1]) >= min(costs, default=math.inf)
        ):
            return
        visited.append(path[-1])
        if path[-1] == case.goal:
            costs.append(g)
            return
        for state, cost in case.moves[path[-1]]:
            if state not in path:
                visit([*path, state], g + cost)

    visit([case.start], 0)
    return costs, visited


def beam(case, width):
    """The route or None, and the states in the order taken."""
    level, taken, kept = [(case.start, None)], [], {case.start}
    while level:
        children = {}
        for node in level:
            taken.append(node[0])
            if node[0] == case.goal:
                return _route(node), taken
            for state, _ in case.moves[node[0]]:
                if state not in kept:
                    children.setdefault(state, (state, node))
        level = sorted(children.values(), key=lambda node: case.h(node[0]))[:width]
        kept.update(state for state, _ in level)
    return None, taken


def _route(node):
    states = []
    while node:
        state, node = node
        states.append(state)
    return states[::-1]


def climb(case, start, sideways):
    """The states of one climb."""
    path, left = [start], sideways
    while path[-1] != case.goal:
        near = [state for state, _ in case.moves[path[-1]] if state not in path]
        fall = case.h(path[-1]) - min(map(case.h, near), default=math.inf)
        if fall < 0 or (fall == 0 and not left):
            break
        left = sideways if fall else left - 1
        path.append(min(near, key=case.h))
    return path


def is_clear(grid, start, end):
    """Exactly, by clipping the segment to each cell's square, and finding the corners on it."""
    (x0, y0), (x1, y1), half = start, end, Fraction(1, 2)

    def is_open(x, y):
        return grid.cells[y, x] == grid.cells[y0, x0]

    def span(a, b, centre):
        return sorted((centre + side - a) / (b - a) for side in (-half, half)) if a != b else (0, 1)

    xs, ys = range(min(x0, x1), max(x0, x1) + 1), range(min(y0, y1), max(y0, y1) + 1)
    touching = {}
    for x, y in itertools.product(xs, ys):
        (a, b), (c, d) = span(x0, x1, x), span(y0, y1, y)
        enters, leaves = max(a, c, 0), min(b, d, 1)
        if enters < leaves and not is_open(x, y):
            return False
        if enters == leaves:
            touching.setdefault(enters, []).append(is_open(x, y))
    passes = {"never": all, "one": any, "always": lambda _: True}[grid.corners]
    return all(map(passes, touching.values()))


def theta(case, sees):
    """The route's corners or None, and how many cells it expands."""
    g, parent, closed, count = {case.start: 0}, {case.start: None}, set(), itertools.count()
    frontier = [(0, 0, case.start, 0)]
    while frontier:
        *_, cell, its_g = heapq.heappop(frontier)
        if its_g != g[cell]:
            continue
        closed.add(cell)
        if cell == case.goal:
            route = [cell]
            while parent[route[-1]]:
                route.append(parent[route[-1]])
            return route[::-1], len(closed)
        for near, _ in case.moves[cell]:
            if near not in closed:
                via = parent[cell] if parent[cell] and sees(parent[cell], near) else cell
                if (new := g[via] + math.dist(via, near)) < g.get(near, math.inf) - 1e-7:
                    g[near], parent[near] = new, via
                    f = round(new + math.dist(near, case.goal), 7)
                    heapq.heappush(frontier, (f, next(count), near, new))
    return None, len(closed)


def on_grid(grid):
    return _case(grid, lambda cell: cell[::-1], lambda cell: math.dist(cell, grid.goal))
