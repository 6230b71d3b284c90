"""A start and a goal, with a route between them, for files that name none."""

import functools
from dataclasses import replace
from typing import Any

import numpy as np

from explorer.compiled.arrays import Int32s
from explorer.domains.graph.network import LARGE, Network
from explorer.domains.graph.problem import Graph
from explorer.formats.parsing.reading import Questions, Source, excerpt
from explorer.formats.summary import note_chosen
from explorer.text import Text


def make_graph(
    source: Source,
    network: Network,
    start: int | None = None,
    goals: tuple[int, ...] = (),
    table_goals: tuple[int, ...] = (),
    ask: Questions = Questions.ALL,
) -> Graph:
    """`ask` is how doubtful the file leaves it whether edges are one-way."""
    network = _directed(source, network, ask)
    given = {name: source.options[name] for name in ("start", "goal") if name in source.options}
    unstated = start is None and "start" not in given, not goals and "goal" not in given
    start = start if start is not None else next(iter(_named(network, "s", "start")), None)
    zeros = () if network.table is None else tuple(np.flatnonzero(network.table == 0).tolist())
    named = _named(network, "g", "goal")
    # A G whose h is not 0 is only a letter of the alphabet.
    goals = goals or (named if named and (named[0] in zeros or not zeros) else zeros)
    graph = Graph(network, 0, (0,)).with_options(**given)
    if network.table is not None:
        given_goals = graph.goals if "goal" in given else ()
        if not (table_goals or unstated[1]) and given_goals and set(given_goals) <= set(zeros):
            table_goals = given_goals
        table_goals = table_goals or goals or given_goals
    start = graph.start if "start" in given else start
    goals = graph.goals if "goal" in given else goals
    arcs = functools.cache(lambda: _arcs(network))
    if start is None:
        start = int(_reach(arcs().T, goals[0])[-1] if goals else _hub(network, arcs()))
    if unstated[1] and goals == (start,) and network.table is None:
        goals = ()
    goals = goals or (int(_reach(arcs(), start)[-1]),)
    graph = Graph(network, start, goals, table_goals or goals * (network.table is not None))
    first, last = (
        excerpt(", ".join(network.names[node] for node in nodes[:20]))
        for nodes in ((start,), goals)
    )
    note_chosen(source, first if unstated[0] else None, last if unstated[1] else None)
    return graph


def _directed(source: Source, network: Network, ask: Questions) -> Network:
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


def _arcs(network: Network) -> Any:
    from scipy.sparse import csr_array

    back, count = network.two_way, len(network.names)
    tails = np.concatenate([network.tails, network.heads[back]])
    heads = np.concatenate([network.heads, network.tails[back]])
    return csr_array((np.ones(len(tails)), (tails, heads)), (count, count))


def _reach(arcs: Any, node: int) -> Int32s:
    """The nodes that can be reached, the most moves away last."""
    from scipy.sparse import csgraph

    return np.asarray(csgraph.breadth_first_order(arcs, node, return_predecessors=False))


def _hub(network: Network, arcs: Any) -> int:
    """A node that reaches much of the graph: the first, if that will do."""
    from scipy.sparse import csgraph

    def reach(node: int) -> int:
        return len(_reach(arcs, node))

    if 2 * reach(0) > len(network.names):
        return 0
    _, parts = csgraph.connected_components(arcs, connection="strong")
    in_largest = int((parts == np.bincount(parts).argmax()).argmax())
    leaving = network.tails[network.tails != network.heads]
    roots = leaving[~np.isin(leaving, network.heads)]
    return max([0, in_largest, *roots[:4].tolist(), *leaving[:1].tolist()], key=reach)
