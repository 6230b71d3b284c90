"""GraphML, as NetworkX, OSMnx, Gephi, igraph and yEd write it."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import quoteattr

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.described import (
    Attributes,
    Described,
    Edge,
    describe_edges,
    describe_nodes,
    to_graph,
)
from explorer.formats.elements import Element, elements
from explorer.formats.limits import check_attributes
from explorer.formats.numbers import to_number
from explorer.formats.reading import Source, at_line, excerpt
from explorer.text import Text

NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
KEYS = (
    ("graph", "to_scale", "string"),
    ("node", "x", "double"),
    ("node", "y", "double"),
    ("node", "h", "double"),
    ("node", "role", "string"),
    ("edge", "weight", "double"),
)
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(source: Source) -> Graph:
    described, keys = Described(), {}
    defaults: dict[str, Attributes] = {"node": {}, "edge": {}, "graph": {}}
    for element in elements(source, ("key", "node", "edge", "graph", "hyperedge")):
        own = element.attributes
        if element.tag == "key":
            name = keys[own.get("id", "")] = own.get("attr.name", own.get("id", "")).lower()
            for child in element.children:
                for kind, values in defaults.items():
                    if child.tag == "default" and own.get("for", "all") in (kind, "all"):
                        values[name] = child.text
                        check_attributes(len(values))
        elif element.tag == "hyperedge":
            raise at_line(element.line, Text("An edge must join exactly two nodes."))
        else:
            _add(described, element, defaults[element.tag] | _data(element, keys))
    return to_graph(source, described)


def _add(described: Described, element: Element, data: Attributes) -> None:
    own = element.attributes
    if element.tag == "graph":
        described.attributes |= data
    elif element.tag == "node":
        if (name := own.get("id")) is None or name in described.nodes:
            raise at_line(element.line, Text("Every node needs an id of its own."))
        described.nodes[name] = data
    elif "source" in own and "target" in own:
        usual = element.parent.attributes.get("edgedefault", "") if element.parent else ""
        one_way = own.get("directed", usual).strip().lower() in ("true", "1", "directed")
        described.edges.append(Edge(own["source"], own["target"], not one_way, data, element.line))
    else:
        raise at_line(element.line, Text("An edge needs the names of two nodes."))


def _data(element: Element, keys: dict[str, str]) -> Attributes:
    data = {}
    for child in element.children:
        if child.tag == "data" and not child.children:
            key = child.attributes.get("key", "")
            data[keys.get(key, key.lower())] = child.text
        # yEd keeps what it draws in elements of its own, with y downwards.
        for drawn in child.descendants() if child.children else ():
            if drawn.tag in ("nodelabel", "edgelabel") and drawn.text:
                data.setdefault("label", drawn.text)
            elif drawn.tag == "geometry":
                x, y, width, height = (
                    to_number(drawn.attributes.get(name, "0"))
                    for name in ("x", "y", "width", "height")
                )
                data = {"x": str(x + width / 2), "y": str(-y - height / 2)} | data
    data.pop("geometry", None)  # Most of a street network's bytes.
    return data


def write(graph: Graph) -> Iterator[bytes]:
    return (line.encode() + b"\n" for line in _lines(graph))


def _lines(graph: Graph) -> Iterator[str]:
    undirected = bool(graph.network.two_way.all())
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield f'<graphml xmlns="{NAMESPACE}">'
    for owner, name, kind in KEYS:
        yield f'  <key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>'
    yield f'  <graph edgedefault="{"undirected" if undirected else "directed"}">'
    if graph.network.to_scale:
        yield '    <data key="to_scale">true</data>'
    for name, attributes in describe_nodes(graph):
        if FORBIDDEN.search(name):
            raise InputError(Text("XML cannot hold the name “{name}”.", name=excerpt(name)))
        data = "".join(f'<data key="{key}">{value}</data>' for key, value in attributes.items())
        yield f"    <node id={quoteattr(name)}>{data}</node>"
    for tail, head, two_way, cost in describe_edges(graph.network):
        # Few programs read a mixture of directed and undirected edges.
        back = two_way and not undirected and tail != head
        for first, second in [(tail, head), (head, tail)][: 1 + back]:
            ends = f"source={quoteattr(first)} target={quoteattr(second)}"
            yield f'    <edge {ends}><data key="weight">{cost}</data></edge>'
    yield "  </graph>"
    yield "</graphml>"
