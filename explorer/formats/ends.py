"""A start and a goal, with a route between them, for files that name none."""

from dataclasses import replace

import numpy as np

from explorer.compiled.arrays import Bytes, Int32s
from explorer.domains.graph.network import LARGE, Network
from explorer.domains.graph.problem import Graph
from explorer.domains.grid.moves import WALL, WATER
from explorer.domains.grid.problem import Cell, Grid, parse_cell
from explorer.errors import InputError
from explorer.formats.reading import Curiosity, Source
from explorer.text import Text


def make_grid(
    source: Source, cells: Bytes, start: Cell | None = None, goal: Cell | None = None
) -> Grid:
    """The user's ends come before the file's, so that a missing one is found near the other."""
    start = parse_cell(source.options["start"]) if "start" in source.options else start
    goal = parse_cell(source.options["goal"]) if "goal" in source.options else goal
    if start and goal:
        return Grid(cells, start, goal)
    from scipy import ndimage

    if known := start or goal:
        Grid(cells, known, known)  # Refuses a cell that is outside or a wall.
    elif not cells.any():
        raise InputError(Text("Every cell of the grid is a wall."))
    land = (cells != WALL) & (cells != WATER)
    regions, _ = ndimage.label(land if (land[known[::-1]] if known else land.any()) else cells)
    region = regions[known[::-1]] if known else np.bincount(regions.ravel())[1:].argmax() + 1
    inside = (regions == region).ravel()
    first, last = (
        divmod(int(place), cells.shape[1])[::-1]
        for place in (inside.argmax(), inside.size - 1 - inside[::-1].argmax())
    )
    x, y = known or first
    other = max(last, first, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
    return Grid(cells, other, goal) if goal else Grid(cells, (x, y), other)


def make_graph(
    source: Source,
    network: Network,
    start: int | None = None,
    goals: tuple[int, ...] = (),
    table_goals: tuple[int, ...] = (),
    ask: Curiosity = Curiosity.ALL,
) -> Graph:
    """`ask` is how doubtful the file leaves it whether edges are one-way."""
    network = _directed(source, network, ask)
    start = start if start is not None else next(iter(_named(network, "s", "start")), None)
    goals = goals or _named(network, "g", "goal")
    if network.table is not None:
        goals = goals or tuple(np.flatnonzero(network.table == 0).tolist())
        table_goals = table_goals or goals
    given = {name: source.options[name] for name in ("start", "goal") if name in source.options}
    graph = Graph(network, 0, (0,), table_goals).with_options(**given)
    start = graph.start if "start" in given else start
    goals = graph.goals if "goal" in given else goals
    if start is None:
        start = int(_reach(network, goals[0], backward=True)[-1] if goals else _hub(network))
    return replace(graph, start=start, goals=goals or (int(_reach(network, start)[-1]),))


def _directed(source: Source, network: Network, ask: Curiosity) -> Network:
    choices = {
        "two-way": Text("Every edge is two-way"),
        "one-way": Text("Every edge is one-way, from its first node to its second"),
    }
    if not network.two_way.all() or source.option("edges") == "as-written":
        choices = {"as-written": Text("As the file says")} | choices
    answer = source.choose("edges", Text("Which way do the edges run?"), choices, ask)
    if answer == "as-written":
        return network
    return replace(network, two_way=np.full(len(network.costs), answer == "two-way"))


def _named(network: Network, *wanted: str) -> tuple[int, ...]:
    names = [name.casefold() for name in network.names[:LARGE]]
    # In an alphabet of nodes, S and G are only letters, but they are as good a guess as any.
    return tuple(names.index(name) for name in wanted[::-1] if name in names)[:1]


def _arcs(network: Network) -> object:
    from scipy.sparse import csr_array

    back, count = network.two_way, len(network.names)
    tails = np.concatenate([network.tails, network.heads[back]])
    heads = np.concatenate([network.heads, network.tails[back]])
    return csr_array((np.ones(len(tails)), (tails, heads)), (count, count))


def _reach(network: Network, node: int, backward: bool = False) -> Int32s:
    """The nodes that can be reached, the most moves away last."""
    from scipy.sparse import csgraph

    arcs = _arcs(
        replace(network, tails=network.heads, heads=network.tails) if backward else network
    )
    return np.asarray(csgraph.breadth_first_order(arcs, node, return_predecessors=False))


def _hub(network: Network) -> int:
    """A node that reaches much of the graph: the first, if that will do."""
    from scipy.sparse import csgraph

    arcs = _arcs(network)

    def reach(node: int) -> int:
        return len(csgraph.breadth_first_order(arcs, node, return_predecessors=False))

    if 2 * reach(0) > len(network.names):
        return 0
    _, parts = csgraph.connected_components(arcs, connection="strong")
    in_largest = int((parts == np.bincount(parts).argmax()).argmax())
    leaving = network.tails[network.tails != network.heads]
    roots = leaving[~np.isin(leaving, network.heads)]
    return max([0, in_largest, *roots[:4].tolist(), *leaving[:1].tolist()], key=reach)
