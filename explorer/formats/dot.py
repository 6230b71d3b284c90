"""Graphviz DOT. A cost stands in an edge's label, and a position in a node's `pos`."""

from collections.abc import Iterator

from explorer.domains.graph.problem import Graph
from explorer.formats.described import describe_edges, describe_nodes, to_graph
from explorer.formats.dot_syntax import parse
from explorer.formats.reading import Source

ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})


def read(source: Source) -> Graph:
    described = parse(source)
    described.edges = [e for e in described.edges if "invis" not in e.attributes.get("style", "")]
    for name, node in described.nodes.items():
        if "label" in node:
            node["label"] = node["label"].replace("\\N", name)
        if len(point := node.get("pos", "").rstrip("!").split(",")) > 1:
            node["x"], node["y"] = point[:2]
    return to_graph(source, described)


def write(graph: Graph) -> Iterator[bytes]:
    return (line.encode() + b"\n" for line in _lines(graph))


def _lines(graph: Graph) -> Iterator[str]:
    undirected = bool(graph.network.two_way.all())
    yield "graph {" if undirected else "digraph {"
    if graph.network.to_scale:
        yield "  to_scale=true;"
    for name, attributes in describe_nodes(graph):
        if "x" in attributes:
            attributes["pos"] = f"{attributes.pop('x')},{attributes.pop('y')}!"
        listed = ", ".join(f'{key}="{value}"' for key, value in attributes.items())
        yield f"  {_quoted(name)} [{listed}];" if listed else f"  {_quoted(name)};"
    for tail, head, two_way, cost in describe_edges(graph.network):
        link, extra = ("--", "") if undirected else ("->", ", dir=none" * two_way)
        yield f'  {_quoted(tail)} {link} {_quoted(head)} [label="{cost}"{extra}];'
    yield "}"


def _quoted(name: str) -> str:
    return f'"{name.translate(ESCAPES)}"'
