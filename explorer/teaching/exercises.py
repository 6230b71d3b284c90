"""Small seeded problems that can be searched by hand."""

import itertools
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from explorer.analysis.shuffle import board_at_depth
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.problem import Grid
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.progress import Progress, unwatched
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import adapt
from explorer.search.problem import Problem
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.search.structures.record import IMPROVED
from explorer.text import Text

STEPS = range(5, 17)
TRIES = 400


def _grid(random: Generator) -> Problem:
    cells = (random.random((4, 6)) > 0.27).astype(np.uint8)
    start, goal = (
        (0, int(random.integers(4))),
        (int(random.integers(3, 6)), int(random.integers(4))),
    )
    cells[start[::-1]] = cells[goal[::-1]] = 1
    return Grid(cells, start, goal)


def _puzzle(random: Generator) -> Problem:
    depth, seed = int(random.integers(2, 7)), int(random.integers(1 << 30))
    return board_at_depth(Puzzle.parse("123/456/780"), depth, seed)


def _graph(random: Generator) -> Problem:
    """Columns from S to G, joined so that no edges cross, with an h that is consistent."""
    columns = [[0], [1, 2], [3, 4, 5], [6, 7], [8]]
    places = [(2.0 * x, 2.0 * y - len(c)) for x, c in enumerate(columns) for y in range(len(c))]
    always = [(0, 1), (0, 2), (1, 3), (2, 5), (3, 6), (5, 7), (6, 8), (7, 8)]
    maybe = [(1, 2), (1, 4), (2, 4), (3, 4), (4, 5), (4, 6), (4, 7), (6, 7)]
    tails, heads = np.array(
        sorted(always + [e for e in maybe if random.random() < 0.7]), np.int32
    ).T
    costs = random.integers(1, 10, len(tails)).astype(np.float64)
    # True costs under cheaper edges: a relaxation, and so consistent.
    cheaper, h = np.ceil(costs * random.uniform(0.4, 1, len(costs))), np.array([99.0] * 8 + [0])
    for _, (ends, others) in itertools.product(h, ((tails, heads), (heads, tails))):
        np.minimum.at(h, ends, h[others] + cheaper)
    two_way = np.ones(len(costs), np.bool_)
    network = Network(
        list("SABCDEFHG"), tails, heads, costs, two_way, 100 * np.array(places), table=h
    )
    return replace(Graph(network, 0, (8,)), table_goals=(8,))


MAKERS: dict[str, Callable[[Generator], Problem]] = {
    "grid": _grid,
    "puzzle": _puzzle,
    "graph": _graph,
}


def exercise(
    domain: str, settings: Settings, seed: int, progress: Progress = unwatched
) -> tuple[Problem, Settings]:
    """A problem on which the search takes a handful of steps, and not all of them straight on."""
    random = np.random.default_rng(seed)
    for attempt in range(TRIES):
        progress(attempt / TRIES)
        problem = MAKERS[domain](random)
        if ALGORITHMS[settings.algorithm].jumps and domain == "grid":
            problem = problem.with_options(moves=8)
        suited = adapt(problem, settings).replace(picks=(), max_nodes=None)
        if suited.successors == "default" and "name" in problem.successor_orders:
            suited = suited.replace(successors="name")  # A picture does not show the edges' order.
        run = search(problem, suited.replace(max_nodes=200))
        if run.moves and run.steps in STEPS:
            leaves_route = run.steps > len(run.route.states) if run.route else False
            improves = domain != "graph" or (run.record.marks & IMPROVED).any()
            # Some searches never leave the route or improve, so the last tries ask for less.
            if (leaves_route and improves) or attempt > TRIES // 2:
                return problem, suited
    raise InputError(Text("With these settings no problem is short enough to do by hand."))
