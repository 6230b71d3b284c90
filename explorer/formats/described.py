"""Graphs whose nodes and edges carry named attributes, as in GraphML, DOT and AIspace."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.fixed_point import MAX_COST
from explorer.domains.graph.network import LARGE, Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.costs import bad_cost, choose_cost
from explorer.formats.ends import make_graph
from explorer.formats.names import Names
from explorer.formats.numbers import column_text, is_number, read_column, to_number
from explorer.formats.projection import are_degrees, flipped, projected
from explorer.formats.reading import Source, at_line, excerpt
from explorer.text import Text

Attributes = dict[str, str]
"""By names in lower case."""


class Edge(NamedTuple):
    tail: str
    head: str
    two_way: bool
    attributes: Attributes
    line: int = 0


@dataclass
class Described:
    """A node may have `label`, `x` and `y` (upwards) or `lon` and `lat`, `h` and `role`."""

    nodes: dict[str, Attributes] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    attributes: Attributes = field(default_factory=dict)


def to_graph(source: Source, described: Described) -> Graph:
    if not (described.nodes or described.edges):
        raise InputError(Text("The graph has no nodes."))
    index = {name: node for node, name in enumerate(described.nodes)}
    edges, names = described.edges, _names(described)
    for edge in edges:
        for name in edge.tail, edge.head:
            if name not in index:
                raise at_line(edge.line, Text("There is no node “{name}”.", name=excerpt(name)))
    for end in "start", "goal":  # A labelled node answers to its id too.
        if (wanted := str(source.options.get(end))) in index and wanted not in names:
            source.options[end] = names[index[wanted]]
    positions, to_scale = _positions(described)
    network = Network(
        names=names if len(names) < LARGE else Names.of(names),
        tails=np.array([index[edge.tail] for edge in edges], np.int32),
        heads=np.array([index[edge.head] for edge in edges], np.int32),
        costs=_costs(source, edges),
        two_way=np.array([edge.two_way for edge in edges], np.bool_),
        positions=positions,
        to_scale=to_scale,
        table=_table(described),
    )
    roles = [node.get("role", "").lower().split() for node in described.nodes.values()]
    starts, goals, table_goals = (
        tuple(node for node, own in enumerate(roles) if role in own)
        for role in ("start", "goal", "h-goal")
    )
    return make_graph(source, network, starts[0] if starts else None, goals, table_goals)


def describe_nodes(graph: Graph) -> Iterator[tuple[str, Attributes]]:
    network = graph.network
    points = None if network.positions is None else flipped(network.positions)
    roles = {"start": {graph.start}, "goal": set(graph.goals)}
    if set(graph.table_goals) != set(graph.goals):
        roles["h-goal"] = set(graph.table_goals)
    for node, name in enumerate(network.names):
        attributes = {}
        if points is not None:
            attributes["x"], attributes["y"] = map(exact, points[node])
        if network.table is not None and graph.table_goals:
            attributes["h"] = exact(network.table[node])
        if own := [role for role, nodes in roles.items() if node in nodes]:
            attributes["role"] = " ".join(own)
        yield name, attributes


def describe_edges(network: Network) -> Iterator[tuple[str, str, bool, str]]:
    """Tail, head, whether it is two-way, and cost."""
    names = list(network.names)
    columns = network.tails, network.heads, network.two_way, network.costs
    for tail, head, two_way, cost in zip(*columns, strict=True):
        yield names[tail], names[head], bool(two_way), exact(cost)


def exact(number: float) -> str:
    return repr(float(number)).removesuffix(".0")


def _names(described: Described) -> list[str]:
    """The labels, if they tell the nodes apart."""
    labels = [
        " ".join((node.get("label") or node.get("name", "")).split()) or name
        for name, node in described.nodes.items()
    ]
    return labels if len(set(labels)) == len(labels) else list(described.nodes)


def _costs(source: Source, edges: list[Edge]) -> Floats:
    samples: dict[str, list[str]] = {}
    for edge in edges:
        for name, value in edge.attributes.items():
            if value and len(sample := samples.setdefault(name, [])) < 100:
                sample.append(value)
    numeric = [name for name, seen in samples.items() if 2 * sum(map(is_number, seen)) >= len(seen)]
    chosen = choose_cost(source, list(samples), numeric)
    if chosen is None:
        return np.ones(len(edges))
    # Both Graphviz and NetworkX take a missing weight for 1.
    written = [edge.attributes.get(chosen) or "1" * (chosen == "weight") for edge in edges]
    costs = read_column(source, [column_text(written)])
    for bad in np.flatnonzero(~((costs >= 0) & (costs <= MAX_COST)))[:1].tolist():
        raise at_line(edges[bad].line, bad_cost(written[bad]))
    return costs


def _positions(described: Described) -> tuple[Floats | None, bool]:
    nodes, crs = described.nodes.values(), described.attributes.get("crs", "").lower()
    for across, up in ("x", "y"), ("lon", "lat"), ("longitude", "latitude"):
        points = np.array([(to_number(n.get(across, "")), to_number(n.get(up, ""))) for n in nodes])
        if not (len(points) and np.isfinite(points).all()):
            continue
        if (across != "x" or re.search("4326|4269|longlat|crs84", crs)) and are_degrees(points):
            return projected(points), True
        return flipped(points), bool(crs) or described.attributes.get("to_scale") == "true"
    return None, False


def _table(described: Described) -> Floats | None:
    written = {
        name: node.get("h") or node.get("heuristic") for name, node in described.nodes.items()
    }
    if not any(written.values()):
        return None
    table = [to_number(h or "0") for h in written.values()]
    for (name, h), number in zip(written.items(), table, strict=True):
        if math.isnan(number):
            raise InputError(
                Text(
                    "The h of {node}, “{h}”, is not a number.",
                    node=excerpt(name),
                    h=excerpt(h or ""),
                )
            )
    return np.array(table)
