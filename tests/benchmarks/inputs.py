"""Large generated inputs."""

import numpy as np

from explorer import Graph, Grid
from explorer.domains.graph.network import Network
from explorer.domains.grid import generators


def field(side):
    return Grid(np.ones((side, side), np.uint8), (0, 0), (side - 1, side - 1))


def maze(side):
    return generators.maze(field(side), 0.05, seed=side)


def scattered(side):
    grid = generators.scattered(field(side), 0.2, seed=1)
    grid.cells[:4, :4] = grid.cells[-4:, -4:] = 1
    return grid


def terrain(width, height):
    """Random costs from 1 to 9, and 15% walls."""
    random = np.random.default_rng(1)
    cells = random.integers(1, 10, (height, width), np.uint8)
    cells[random.random(cells.shape) < 0.15] = 0
    cells[:3, :3] = cells[-3:, -3:] = 1
    return Grid(cells, (0, 0), (width - 1, height - 1))


def roads(side, seed=1):
    """A jittered lattice with a fifth of its streets missing, and its nodes in no order."""
    random = np.random.default_rng(seed)
    nodes = random.permutation(side * side).astype(np.int32).reshape(side, side)
    positions = np.empty((side * side, 2))
    positions[nodes.ravel()] = np.argwhere(nodes >= 0) * 100 + random.uniform(
        -35, 35, positions.shape
    )
    tails = np.concatenate([nodes[:, :-1].ravel(), nodes[:-1].ravel()])
    heads = np.concatenate([nodes[:, 1:].ravel(), nodes[1:].ravel()])
    start, goal = int(nodes[1, 1]), int(nodes[-2, -2])
    kept = (
        (random.random(len(tails)) > 0.2)
        | np.isin(tails, [start, goal])
        | np.isin(heads, [start, goal])
    )
    tails, heads = tails[kept], heads[kept]
    lengths = np.hypot(*(positions[tails] - positions[heads]).T)
    costs = np.ceil(lengths * random.uniform(1, 1.3, len(lengths)))
    names = list(map(str, range(side * side)))
    network = Network(names, tails, heads, costs, np.ones(len(costs), np.bool_), positions, True)
    return Graph(network, start, (goal,))
