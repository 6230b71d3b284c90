"""Small seeded problems that can be searched by hand."""

import itertools
from collections.abc import Callable, Iterator, Sequence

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
TRIES, SMALLER_TRIES = 400, 100
LETTERS = "ABCDEFHJKLM"
"""More than a graph needs, so that the answer on one graph seldom fits another."""


def _grid(random: Generator) -> Problem:
    cells = (random.random((4, 6)) > 0.27).astype(np.uint8)
    start = 0, int(random.integers(4))
    goal = int(random.integers(3, 6)), int(random.integers(4))
    cells[start[::-1]] = cells[goal[::-1]] = 1
    return Grid(cells, start, goal)


def _puzzle(random: Generator) -> Problem:
    depth, seed = int(random.integers(2, 7)), int(random.integers(1 << 30))
    return board_at_depth(Puzzle.parse("123/456/780"), depth, seed)


def _graph(random: Generator) -> Problem:
    always = [(0, 1), (0, 2), (1, 3), (2, 5), (3, 6), (5, 7), (6, 8), (7, 8)]
    maybe = [(1, 2), (1, 4), (2, 4), (3, 4), (4, 5), (4, 6), (4, 7), (6, 7)]
    edges = sorted(always + [edge for edge in maybe if random.random() < 0.7])
    return _with_costs(list("SABCDEFHG"), _columns((2, 3, 2)), edges, random, two_way=True)


def varied_graph(random: Generator) -> Problem:
    """Its shape and the places of its names vary too."""
    return _shaped_graph(random, ((2, 3, 2), (3, 2, 2), (2, 2, 3)), two_way=True)


def short_graph(random: Generator) -> Problem:
    """For searches that repeat states, which a longer graph or a cycle would keep busy."""
    return _shaped_graph(random, ((2, 2), (2, 3), (3, 2)), two_way=False)


def _shaped_graph(random: Generator, shapes: Sequence[Sequence[int]], two_way: bool) -> Problem:
    columns = _columns(shapes[int(random.integers(len(shapes)))])
    edges = [edge for pair in itertools.pairwise(columns) for edge in _between(*pair, random)]
    edges += [e for column in columns for e in itertools.pairwise(column) if random.random() < 0.65]
    names = ["S", *random.permutation(list(LETTERS))[: columns[-1][0] - 1].tolist(), "G"]
    # So the order of the edges, which a picture does not show, is that of the names.
    edges.sort(key=lambda edge: sorted(names[end] for end in edge))
    return _with_costs(names, columns, edges, random, two_way)


def _columns(sizes: Sequence[int]) -> list[range]:
    """The nodes of each column: S, then columns of these sizes, then G."""
    firsts = itertools.accumulate([1, *sizes, 1], initial=0)
    return [range(first, last) for first, last in itertools.pairwise(firsts)]


def _with_costs(
    names: list[str],
    columns: Sequence[range],
    edges: Sequence[tuple[int, int]],
    random: Generator,
    two_way: bool,
) -> Problem:
    """A graph from the first node to the last, with random costs and an h that is consistent."""
    goal = len(names) - 1
    places = [(2.0 * x, 2.0 * y - len(c)) for x, c in enumerate(columns) for y in range(len(c))]
    costs = random.integers(1, 10, len(edges)).astype(np.float64)
    # True costs under cheaper edges: a relaxation, and so consistent.
    cheaper, h = np.ceil(costs * random.uniform(0.4, 1, len(costs))).tolist(), [99.0] * goal + [0.0]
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
"""Teachers hand out seeds, so these and `exercise` must draw the same numbers in every version."""


def exercise(
    domain: str, settings: Settings, seed: int, progress: Progress = unwatched
) -> tuple[Problem, Settings]:
    """A problem on which the search takes a handful of steps, and not all of them straight on."""
    random = np.random.default_rng(seed)
    makers = [MAKERS[domain]] * TRIES + [short_graph] * SMALLER_TRIES * (domain == "graph")
    for attempt, make in enumerate(makers):
        progress(attempt / len(makers))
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
