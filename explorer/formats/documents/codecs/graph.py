"""A graph in a document: a line for each node and edge or, if it is large, packed columns."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

import msgspec
import numpy as np

from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.documents.codecs.packing import Blocks, pack, unpack
from explorer.formats.graphs.names import END, Names, edges_of, network_of
from explorer.formats.parsing.limits import MAX_NAME_BYTES, check_graph_size
from explorer.text import Text

READABLE = 10_000
"""The most nodes and edges, together, that are written out."""

Edge = tuple[str, Literal["--", "->"], str, float]


class Node(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    x: float | None = None
    y: float | None = None
    h: float | Literal["inf"] | None = None


class PackedNetwork(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    edges: int
    name_bytes: int
    names: Blocks
    tails: Blocks
    heads: Blocks
    costs: Blocks
    two_way: Blocks
    positions: Blocks | None = None
    table: Blocks | None = None


class Stored(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    start: str
    goals: list[str]
    table_goals: list[str] = []
    to_scale: bool = False
    nodes: list[Node] = []
    edges: list[Edge] = []
    packed: PackedNetwork | None = None
    landmarks: list[str] = []


def store(graph: Graph) -> Stored:
    network, names = graph.network, graph.network.names
    stored = Stored(
        names[graph.start],
        [names[goal] for goal in graph.goals],
        [names[goal] for goal in graph.table_goals],
        bool(network.to_scale),
        landmarks=[names[node] for node in graph.landmarks],
    )
    if len(names) + len(network.costs) > READABLE:
        stored.packed = _pack(network)
    else:
        stored.nodes = _nodes(network)
        for tail, head, cost, two_way in edges_of(network):
            stored.edges.append((tail, "--" if two_way else "->", head, cost))
    return stored


def restore(stored: Stored) -> Graph:
    network = _unpack(stored.packed) if stored.packed else _network(stored.nodes, stored.edges)
    network = replace(network, to_scale=stored.to_scale)
    named = [stored.start], stored.goals, stored.table_goals, stored.landmarks
    index = _index(network.names, [name for names in named for name in names])
    start, goals, table_goals, landmarks = (
        tuple(_node(index, name) for name in names) for names in named
    )
    return Graph(network, start[0], goals, table_goals, landmarks)


def _nodes(network: Network) -> list[Node]:
    nodes = [Node(name) for name in network.names]
    if network.positions is not None:
        for node, (x, y) in zip(nodes, network.positions.tolist(), strict=True):
            node.x, node.y = x, y
    if network.table is not None:
        for node, h in zip(nodes, network.table.tolist(), strict=True):
            node.h = "inf" if h == math.inf else h
    return nodes


def _network(nodes: list[Node], edges: list[Edge]) -> Network:
    names = [node.name for node in nodes]
    index = _index(names)
    placed = any(node.x is not None or node.y is not None for node in nodes)
    estimated = any(node.h is not None for node in nodes)
    return network_of(
        names,
        lambda name: _node(index, name),
        [(tail, head, cost, link == "--") for tail, link, head, cost in edges],
        positions=np.array([(node.x, node.y) for node in nodes], np.float64) if placed else None,
        table=np.array([float(node.h or 0) for node in nodes]) if estimated else None,
    )


def _index(names: Sequence[str], wanted: Collection[str] | None = None) -> dict[str, int]:
    """The node of each wanted name. A table of millions of names would take seconds to build."""
    try:
        hashes = np.fromiter(map(hash, names), np.int64, len(names))
    except UnicodeDecodeError:
        raise InputError(Text("The document's packed data is damaged.")) from None
    ordered = np.sort(hashes)
    repeated = ordered[1:][ordered[1:] == ordered[:-1]]
    sought = hashes if wanted is None else np.append(repeated, list(map(hash, wanted)))
    index: dict[str, int] = {}
    for node in np.flatnonzero(np.isin(hashes, sought)).tolist():
        if index.setdefault(names[node], node) != node:
            raise InputError(Text("Two nodes have the name “{name}”.", name=names[node]))
    return index


def _node(index: dict[str, int], name: str) -> int:
    if name not in index:
        raise InputError(Text("There is no node “{name}”.", name=name))
    return index[name]


def _pack(network: Network) -> PackedNetwork:
    names = Names.of(network.names).data
    return PackedNetwork(
        edges=len(network.costs),
        name_bytes=len(names),
        names=pack(names, "u1"),
        tails=pack(network.tails, "<i4"),
        heads=pack(network.heads, "<i4"),
        costs=pack(network.costs, "<f8"),
        two_way=pack(network.two_way, "u1"),
        positions=None if network.positions is None else pack(network.positions, "<f8"),
        table=None if network.table is None else pack(network.table, "<f8"),
    )


def _unpack(packed: PackedNetwork) -> Network:
    check_graph_size(0, packed.edges)
    data = unpack(packed.names, "u1", min(packed.name_bytes, MAX_NAME_BYTES))
    check_graph_size(int(np.count_nonzero(data == END[0])), 0)
    names = Names(data)
    count, positions, table = len(names), packed.positions, packed.table
    return Network(
        names=names,
        tails=unpack(packed.tails, "<i4", packed.edges),
        heads=unpack(packed.heads, "<i4", packed.edges),
        costs=unpack(packed.costs, "<f8", packed.edges),
        two_way=unpack(packed.two_way, "u1", packed.edges) != 0,
        positions=unpack(positions, "<f8", 2 * count).reshape(-1, 2) if positions else None,
        table=unpack(table, "<f8", count) if table else None,
    )
