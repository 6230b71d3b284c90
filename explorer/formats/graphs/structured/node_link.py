"""A graph as lists of nodes and edges in JSON: NetworkX's, d3's and Cytoscape's.

NetworkX's own readers forget the order of edges, and invent the nodes that an edge misspells.
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.described import Described, Edge, gather, is_directed, to_graph
from explorer.formats.graphs.node_labels import H_NAMES
from explorer.formats.parsing.reading import Attributes, Source, excerpt
from explorer.text import Text

EDGE_LISTS = "links", "edges", "arcs", "adjacency"
IDS = "id", "key", "name", "label"
ENDS = ("source", "target"), ("from", "to"), ("u", "v"), ("src", "dst"), ("start", "end")
TWO_WAY = "bidirectional", "two_way", "undirected"
ONE_WAY = "directed", "one_way"
USUAL = "nodes", "elements", "graph", "data", "multigraph", "start", "goal", "goals"


def fits(data: dict[str, Any]) -> bool:
    lists = _lists(_lowered(data))
    listed = {name for name, value in lists.items() if isinstance(value, list)}
    return "nodes" in listed and not listed.isdisjoint(EDGE_LISTS)


def read_data(source: Source, data: dict[str, Any]) -> Graph:
    source.kind = Text("Node-link graph")
    whole = _lowered(data)
    lists = _lists(whole)
    names = [name for name in EDGE_LISTS if lists.get(name)]
    if len(names) > 1:
        first, second = names[:2]
        raise InputError(
            Text("The file has both “{first}” and “{second}”.", first=first, second=second)
        )
    stated = _lowered(whole.get("graph")) | _lowered(whole.get("data")) | whole
    heeded = "start", "goal", "goals", "crs", "to_scale", *TWO_WAY, *ONE_WAY
    described = Described(attributes={key: _text(stated[key]) for key in heeded if key in stated})
    keys = _add_nodes(described, _items(lists, "nodes"))
    _add_h(described, stated)
    directed = _direction(described.attributes)
    described.states_direction = directed is not None
    if names == ["adjacency"]:
        described.edges = list(_neighbours(_items(lists, "adjacency"), keys, bool(directed)))
    elif names:
        edges = _items(lists, names[0])
        described.edges = [_edge(edge, at, bool(directed)) for at, edge in enumerate(edges, 1)]
        _resolve_places(source, described, keys, _numbers_among_names(lists["nodes"], edges))
    if unread := sorted(whole.keys() - {*USUAL, *EDGE_LISTS, *H_NAMES, *heeded}):
        source.notes.append(Text("“{names}” left out", names=excerpt(", ".join(unread))))
    return to_graph(source, described)


def _lowered(data: object) -> dict[str, Any]:
    return {key.lower(): data[key] for key in data} if isinstance(data, dict) else {}


def _lists(whole: dict[str, Any]) -> dict[str, Any]:
    return _lowered(whole["elements"]) if "elements" in whole else whole


def _items(lists: dict[str, Any], name: str) -> list[Any]:
    if not isinstance(lists[name], list):
        raise InputError(Text("“{name}” must be a list.", name=name))
    return list(lists[name])


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join("…" if isinstance(each, list) else _text(each) for each in value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict) or (isinstance(value, int) and value.bit_length() > 999):
        return "…"
    return "" if value is None else str(value)


def _name(value: object) -> str:
    """A tuple, as the nodes of NetworkX's grids are, comes back from JSON as a list."""
    if isinstance(value, float) and value.is_integer():
        return _text(int(value))
    return f"({_text(value)})" if isinstance(value, list) else _text(value)


def _attributes(item: object) -> Attributes:
    """Cytoscape keeps them under `data`, and other programs under like names."""
    pairs = []
    for key, value in (item if isinstance(item, dict) else {"id": item}).items():
        inner = value if isinstance(value, dict) else {key: value}
        if isinstance(value, dict) and key == "position":
            inner = {f"screen_{axis}": number for axis, number in value.items()}
        elif isinstance(value, dict) and key not in ("data", "attributes", "properties", "pos"):
            inner = {f"{key} {name}": each for name, each in value.items()}
        for name, each in inner.items():
            is_name = name in IDS or any(name in pair for pair in ENDS)
            pairs.append((name, _name(each) if is_name else _text(each)))
    return gather(pairs)


def _add_nodes(described: Described, nodes: list[Any]) -> list[str]:
    """Returns their ids. A node with none is known by its place in the list."""
    for place, node in enumerate(nodes):
        own = _attributes(node)
        key = own.get("id") or own.get("key")
        if key is None:
            key = own.get("name") or own.get("label") or str(place)
        if key in described.nodes:
            raise InputError(Text("Two nodes have the id “{name}”.", name=excerpt(key)))
        described.nodes[key] = own
    return list(described.nodes)


def _add_h(described: Described, stated: dict[str, Any]) -> None:
    for table in (stated[name] for name in (*H_NAMES, "heuristics") if name in stated):
        for key, h in table.items() if isinstance(table, dict) else ():
            if (node := described.nodes.get(key)) is None:
                raise InputError(Text("There is no node “{name}”.", name=excerpt(key)))
            node |= gather([("h", node.get("h", "")), ("h", _text(h))])


def _direction(own: Attributes) -> bool | None:
    """Whether it is one-way, if it says. What it says is taken out of its attributes."""
    for name in *ONE_WAY, *TWO_WAY:
        if name in own:
            return is_directed(own.pop(name), 0) == (name in ONE_WAY)
    return None


def _edge(item: object, number: int, directed: bool) -> Edge:
    if isinstance(item, list) and len(item) in (2, 3):
        more = {} if len(item) == 2 else item[2] if isinstance(item[2], dict) else {"cost": item[2]}
        item = {**more, "source": item[0], "target": item[1]}
    own = _attributes(item)
    for tail, head in ENDS:
        if tail in own and head in own:
            one_way = directed if (said := _direction(own)) is None else said
            return Edge(own.pop(tail), own.pop(head), not one_way, own)
    raise InputError(Text("Edge {number} needs a “source” and a “target”.", number=number))


def _neighbours(rows: list[Any], keys: list[str], directed: bool) -> Iterator[Edge]:
    """NetworkX lists a two-way edge at both of its ends."""
    if len(rows) != len(keys) or not all(isinstance(row, list) for row in rows):
        raise InputError(Text("“adjacency” needs a list of neighbours for each node."))
    unanswered: Counter[tuple[str, str, object]] = Counter()
    for tail, row in zip(keys, rows, strict=True):
        for item in row:
            own = _attributes(item)
            head = own.pop("id", "")
            values = frozenset(own.items())
            if not directed and tail != head and unanswered[head, tail, values]:
                unanswered[head, tail, values] -= 1
            else:
                unanswered[tail, head, values] += 1
                yield Edge(tail, head, not directed, own)
    for (first, second, _), count in unanswered.items():
        if count and not directed and first != second:
            cause = Text("Its two ends do not list it alike.")
            raise Edge(first, second, True, {}).error(cause)


def _numbers_among_names(nodes: list[Any], edges: list[Any]) -> bool:
    """Whether the edges give numbers, though the nodes have only names, such as "2"."""
    named = (_lowered(node) for node in nodes)
    return all(isinstance(own.get("name"), str) and "id" not in own for own in named) and all(
        isinstance(_lowered(edge).get("source"), int | float) for edge in edges
    )


def _resolve_places(source: Source, described: Described, keys: list[str], certain: bool) -> None:
    """In d3, and in old NetworkX, an edge gives the places of its nodes in their list."""
    places = {str(place): key for place, key in enumerate(keys)}
    ends = {name for edge in described.edges for name in edge[:2]}
    # Where some ends are ids, the others are mistakes.
    if ends <= places.keys() and (certain or ends.isdisjoint(keys)):
        described.edges = [
            edge._replace(tail=places[edge.tail], head=places[edge.head])
            for edge in described.edges
        ]
        source.notes.append(Text("edges name nodes by their places in the list"))
