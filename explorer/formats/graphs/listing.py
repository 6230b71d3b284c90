"""A small graph, gathered by name from an adjacency list, a matrix, a literal or typed lines."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs import directions
from explorer.formats.graphs.costs import choose_cost, is_quantity, read_costs
from explorer.formats.graphs.ends import make_graph
from explorer.formats.graphs.names import network_of
from explorer.formats.graphs.node_names import merge_names
from explorer.formats.parsing.limits import MAX_LISTED_EDGES
from explorer.formats.parsing.lines import empty_graph
from explorer.formats.parsing.numbers import column_text
from explorer.formats.parsing.reading import Line, Questions, Source, at_line, excerpt, on_line
from explorer.text import Text

Estimates = list[tuple[int, str, float]]
"""Each is a line, the name of a node, and its h."""


class ListedEdge(NamedTuple):
    line: int
    tail: str
    head: str
    cost: str | Mapping[str, str] | None
    """As written; or attributes, of which one is the cost."""
    two_way: bool | None = False
    """None where the file does not say."""


@dataclass
class Listing:
    nodes: dict[str, int] = field(default_factory=dict)
    """With the line of the first mention."""
    edges: list[ListedEdge] = field(default_factory=list)
    h: Estimates = field(default_factory=list)
    start: Line | None = None
    goals: list[Line] = field(default_factory=list)
    quoted: bool = False
    """Whether the syntax leaves no doubt where a name begins and ends."""

    def add(self, edge: ListedEdge) -> None:
        self.nodes.setdefault(edge.tail, edge.line)
        self.nodes.setdefault(edge.head, edge.line)
        self.edges.append(edge)
        if len(self.edges) > MAX_LISTED_EDGES:
            raise InputError(
                Text(
                    "The limit for this format is {most:,} edges. An edge list may have more.",
                    most=MAX_LISTED_EDGES,
                )
            )


def to_graph(source: Source, listing: Listing, pair: bool = True) -> Graph:
    """`pair` joins an edge and its way back into one two-way edge."""
    if not listing.nodes:
        raise empty_graph()
    lines, edges = list(listing.nodes.values()), listing.edges
    names, merged = merge_names(
        source, listing.nodes, lambda name, cause: at_line(lines[name], cause), listing.quoted
    )
    index = dict(zip(listing.nodes, merged.tolist(), strict=True))
    costs = _costs(source, edges).tolist()
    named = ((e.tail, e.head, c, e.two_way is not False) for e, c in zip(edges, costs, strict=True))
    network = network_of(names, index.__getitem__, named)
    ask, graph = Questions.ALL, Graph(network, 0, (0,))
    if listing.h:
        network = replace(network, table=table_for(source, graph, listing.h))
    if edges and all(edge.two_way is None for edge in edges):
        network, ask = directions.unstated(source, network)
    elif pair:
        network = directions.paired(source, network)
    start = _node(graph, *listing.start) if listing.start else None
    goals = tuple(dict.fromkeys(_node(graph, *goal) for goal in listing.goals))
    return make_graph(source, network, start, goals, ask=ask)


def table_for(source: Source, graph: Graph, h: Estimates) -> Floats:
    table = np.full(graph.state_count, np.nan)
    for line, name, value in h:
        node = _node(graph, line, name)
        if table[node] != value and not np.isnan(table[node]):
            raise at_line(line, Text("An earlier row gives this node another h."))
        table[node] = value
    if len(missing := np.flatnonzero(np.isnan(table))):
        names = excerpt(", ".join(graph.network.names[node] for node in missing[:20].tolist()))
        source.notes.append(Text("h = 0 for {names}, where none is given", names=names))
    else:
        source.notes.append(Text("h for every node"))
    return np.where(np.isnan(table), 0, table)


def _node(graph: Graph, line: int, name: str) -> int:
    with on_line(line):
        return graph.node(" ".join(name.split()) if name not in graph.network.index else name)


def _costs(source: Source, edges: list[ListedEdge]) -> Floats:
    numeric: dict[str, bool] = {}
    for edge in edges:
        for name, value in edge.cost.items() if isinstance(edge.cost, Mapping) else ():
            numeric[name] = numeric.get(name) or is_quantity(value)
    if not numeric and any(isinstance(edge.cost, str) for edge in edges):
        chosen: str | None = ""
    else:
        chosen = choose_cost(source, list(numeric), [name for name in numeric if numeric[name]])
    if chosen is None:
        return np.ones(len(edges))
    # NetworkX takes a missing weight for 1.
    written = [
        cost.get(chosen, "1" * (chosen == "weight")) if isinstance(cost, Mapping) else cost or ""
        for cost in (edge.cost for edge in edges)
    ]
    return read_costs(
        source, [column_text(written)], lambda edge, cause: at_line(edges[edge].line, cause)
    )
