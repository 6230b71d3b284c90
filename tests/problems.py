"""Random problems, and NetworkX's view of them, built from the rules and not from the engine."""

import itertools
import math

import networkx as nx
import numpy as np
from hypothesis import strategies as st

from explorer import Graph, Grid, Puzzle

WATER = 255
seeds = st.integers(0, 2**32 - 1).map(np.random.default_rng)


@st.composite
def grids(draw, side=9, terrain=True, **rules):
    random = draw(seeds)
    height, width = random.integers(1, side + 1, 2)
    ground = draw(st.sampled_from([[1], [1, 1, 2, 5, 9], [1, 1, WATER]])) if terrain else [1]
    cells = random.choice(ground, (height, width)).astype(np.uint8)
    cells[random.random(cells.shape) < random.uniform(0, 0.4)] = 0
    start, goal = ((int(random.integers(width)), int(random.integers(height))) for _ in range(2))
    for x, y in start, goal:
        cells[y, x] = cells[y, x] or 1
    chosen = {
        "moves": draw(st.sampled_from([4, 8])),
        "diagonal_cost": draw(st.sampled_from(["sqrt2", "1"])),
        "corners": draw(st.sampled_from(["never", "one", "always"])),
    }
    return Grid(cells, start, goal, **chosen | rules)


@st.composite
def graphs(draw, size=8):
    """With parallel edges, loops, zero costs and sometimes two goals."""
    random = draw(seeds)
    names = [f"N{node}" for node in range(random.integers(1, size + 1))]
    costs = draw(
        st.sampled_from([[1, 2, 3], [0, 1, 10], [0.1, 0.2, 0.3, 0.7], [math.pi, 1e-3, 50]])
    )
    ends = random.choice(names, (random.integers(0, 3 * len(names)), 2)).tolist()
    edges = [(a, b, float(random.choice(costs))) for a, b in [*ends, [names[-1]] * 2]]
    goals = sorted({names[-1], random.choice([names[-1], edges[0][0]]).item()})
    return Graph.from_edges(edges, names[0], goals, directed=draw(st.booleans()))


@st.composite
def puzzles(draw, shapes=((2, 2), (3, 2), (2, 3))):
    width, height = draw(st.sampled_from(shapes))
    start, goal = (tuple(draw(st.permutations(range(width * height)))) for _ in range(2))
    return Puzzle(start, goal, width)


def oracle(problem):
    """The problem as (a DiGraph over the values in `run.path`, the start, the goals)."""
    moves = {Grid: _grid_moves, Graph: _graph_moves, Puzzle: _puzzle_moves}[type(problem)]
    if isinstance(problem, Graph):
        names = problem.network.names
        start, goals = names[problem.start], [names[goal] for goal in problem.goals]
    else:
        start, goals = problem.start, list(getattr(problem, "goals", [problem.goal]))
    graph = nx.DiGraph()
    graph.add_nodes_from([start, *goals])
    for tail, head, cost in sorted(moves(problem), key=lambda move: -move[2]):
        graph.add_edge(tail, head, weight=cost)
    return graph, start, goals


def optimum(problem, weight="weight"):
    graph, start, goals = oracle(problem)
    costs = nx.single_source_dijkstra_path_length(graph, start, weight=weight)
    return min((costs[goal] for goal in goals if goal in costs), default=None)


def _grid_moves(grid):
    def open_from(origin, x, y):
        inside = 0 <= x < grid.width and 0 <= y < grid.height
        return inside and grid.cells[y, x] != 0 and (grid.cells[y, x] == WATER) == (origin == WATER)

    for (y, x), here in np.ndenumerate(grid.cells):
        for dx, dy in itertools.product((-1, 0, 1), repeat=2):
            if not here or dx == dy == 0 or not open_from(here, x + dx, y + dy):
                continue
            length = 1
            if dx and dy:
                sides = [open_from(here, x + dx, y), open_from(here, x, y + dy)]
                passes = {"never": all(sides), "one": any(sides), "always": True}[grid.corners]
                if grid.moves == 4 or not passes:
                    continue
                length = math.sqrt(2) if grid.diagonal_cost == "sqrt2" else 1
            cost = int(grid.cells[y + dy, x + dx])
            yield (x, y), (x + dx, y + dy), length * (1 if cost == WATER else cost)


def _graph_moves(graph):
    net = graph.network
    for tail, head, cost, two_way in zip(net.tails, net.heads, net.costs, net.two_way, strict=True):
        yield net.names[tail], net.names[head], cost
        if two_way:
            yield net.names[head], net.names[tail], cost


def _puzzle_moves(puzzle):
    for board in itertools.permutations(puzzle.start):
        blank = board.index(0)
        for square in range(len(board)):
            (y, x), (by, bx) = divmod(square, puzzle.width), divmod(blank, puzzle.width)
            if abs(x - bx) + abs(y - by) == 1:
                moved = list(board)
                moved[blank], moved[square] = board[square], 0
                yield board, tuple(moved), 1
