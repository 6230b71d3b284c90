"""Small seeded problems that can be searched by hand."""

import itertools
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.random import Generator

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
COLUMNS = (2, 3, 2), (3, 2, 2), (2, 2, 3)
"""How many nodes of a graph stand in each column between S and G."""
FEW_COLUMNS = (2, 2), (2, 3), (3, 2)


def _grid(random: Generator) -> Problem:
    cells = (random.random((5, 6)) > 0.27).astype(np.uint8)
    while True:
        (x, y), (far_x, far_y) = start, goal = random.integers((6, 5), size=(2, 2)).tolist()
        if 2 <= abs(x - far_x) + abs(y - far_y) <= 6:
            cells[y, x] = cells[far_y, far_x] = 1
            return Grid(cells, tuple(start), tuple(goal))


def _puzzle(random: Generator, goal: Sequence[int] = (1, 2, 3, 4, 5, 6, 7, 8, 0)) -> Problem:
    """A walk from the goal that never turns straight back."""
    board, before, blank = list(goal), -1, goal.index(0)
    for pick in random.integers(12, size=random.integers(2, 10)).tolist():
        near = [
            place
            for place in range(9)
            if abs(place // 3 - blank // 3) + abs(place % 3 - blank % 3) == 1 and place != before
        ]
        before, blank = blank, near[pick % len(near)]
        board[before], board[blank] = board[blank], 0
    return Puzzle(tuple(board), tuple(goal), 3)


def puzzle_with_any_goal(random: Generator) -> Problem:
    """Too few boards lie near one goal for each student of a class to get another."""
    return _puzzle(random, random.permutation(9).tolist())


def short_graph(random: Generator) -> Problem:
    """For searches that repeat states, which a longer graph or a cycle would keep busy."""
    return _graph(random, FEW_COLUMNS, two_way=False)


def _graph(
    random: Generator, shapes: Sequence[Sequence[int]] = COLUMNS, two_way: bool = True
) -> Problem:
    """Columns from S to G, joined so that no edges cross, with an h that is consistent."""
    sizes = [1, *shapes[int(random.integers(len(shapes)))], 1]
    goal = sum(sizes) - 1
    firsts = itertools.accumulate(sizes, initial=0)
    columns = [range(first, last) for first, last in itertools.pairwise(firsts)]
    places = [(2.0 * x, 2.0 * y - len(c)) for x, c in enumerate(columns) for y in range(len(c))]
    edges = [edge for pair in itertools.pairwise(columns) for edge in _between(*pair, random)]
    edges += [e for column in columns for e in itertools.pairwise(column) if random.random() < 0.65]
    names = ["S", *random.permutation(list("ABCDEFH"[: goal - 1])).tolist(), "G"]
    # So the order of the edges, which a picture does not show, is that of the names.
    edges.sort(key=lambda edge: sorted(names[end] for end in edge))
    costs = random.integers(1, 10, len(edges)).astype(np.float64)
    # True costs under cheaper edges: a relaxation, and so consistent.
    cheaper, h = np.ceil(costs * random.uniform(0.3, 1, len(costs))).tolist(), [99.0] * goal + [0.0]
    before: list[float] = []
    while h != before:
        before = h.copy()
        for (tail, head), cost in zip(edges, cheaper, strict=True):
            h[tail], h[head] = min(h[tail], h[head] + cost), min(h[head], h[tail] + cost)
    tails, heads = np.array(edges, np.int32).T
    both = np.full(len(costs), two_way)
    network = Network(names, tails, heads, costs, both, 100 * np.array(places), table=np.array(h))
    return Graph(network, 0, (goal,), table_goals=(goal,))


def _between(left: range, right: range, random: Generator) -> Iterator[tuple[int, int]]:
    """Edges that do not cross, from the tops of two columns down, with one at every node."""
    tail, head = left[0], right[0]
    yield tail, head
    while (tail, head) != (left[-1], right[-1]):
        down, across = ((1, 0), (0, 1), (1, 0), (0, 1), (1, 1))[random.integers(5)]
        if tail + down in left and head + across in right:
            tail, head = tail + down, head + across
            yield tail, head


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
    make = (
        short_graph if (domain, settings.algorithm) == ("graph", "every-route") else MAKERS[domain]
    )
    for attempt in range(TRIES):
        progress(attempt / TRIES)
        problem = make(random)
        if ALGORITHMS[settings.algorithm].jumps and domain == "grid":
            problem = problem.with_options(moves=8)
        suited = adapt(problem, settings).replace(picks=(), max_nodes=None, restarts=0)
        if suited.successors == "random":  # Nobody can follow a seed by hand.
            suited = suited.replace(successors="default")
        if suited.ties == "random":
            suited = suited.replace(ties="fifo")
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
