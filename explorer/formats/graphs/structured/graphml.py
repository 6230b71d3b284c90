"""GraphML, as NetworkX, OSMnx, Gephi, igraph and yEd write it."""

import re
from collections.abc import Iterator
from xml.sax.saxutils import quoteattr

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.described import (
    Described,
    Edge,
    describe_nodes,
    gather,
    is_directed,
    to_graph,
)
from explorer.formats.graphs.names import edges_of
from explorer.formats.parsing.elements import Element, elements
from explorer.formats.parsing.limits import check_attributes
from explorer.formats.parsing.numbers import to_number, write_number
from explorer.formats.parsing.reading import Attributes, Source, at_line, excerpt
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
CONTENT = {
    "graphml": ("additional",),
    "key": ("default",),
    "graph": ("additional",),
    "nodes": (),
    "edges": (),
    "node": ("port",),
    "edge": (),
    "hyperedge": (),
}
"""The elements that are read, and what else each may hold."""
GRAPH_ONLINE = {
    "maintext": "label",
    "uptext": "xlabel",
    "positionx": "screen_x",
    "positiony": "screen_y",
    "vertex1": "source",
    "vertex2": "target",
    "graph1": "source",
    "graph2": "target",
    "isdirect": "directed",
}
"""Graph Online writes XML attributes of its own in place of data."""
NO_DATA = re.compile(r"id|(source|target)(port)?|directed|useweight|xlabel|model_.*|.*style.*")
ENDS = "source", "target"
FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def read(source: Source) -> Graph:
    return to_graph(source, _Reader(source).read())


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source, self.found = source, Described()
        self.keys: dict[str, str] = {}
        self.defaults: dict[str, Attributes] = {"node": {}, "edge": {}, "graph": {}}
        self.groups: list[str] = []
        self.graphs = 0
        self.no_data: set[str] = set()
        """The XML attributes of edges so far that hold no data."""

    def read(self) -> Described:
        handlers = {"key": self.key, "node": self.node, "edge": self.edge, "graph": self.graph}
        for element in elements(self.source, "graphml", CONTENT):
            if element.tag == "hyperedge":
                raise at_line(element.line, Text("An edge must join exactly two nodes."))
            element.check_content("data", "desc", *CONTENT[element.tag])
            if element.tag in handlers:
                handlers[element.tag](element)
        if self.found.drop_unjoined(self.groups):
            self.source.notes.append(Text("groups left out"))
        return self.found

    def key(self, element: Element) -> None:
        own = element.attributes
        name = self.keys[own.get("id", "")] = own.get("attr.name", own.get("id", "")).lower()
        for child in element.children:
            for kind, values in self.defaults.items():
                if child.tag == "default" and own.get("for", "all") in (kind, "all"):
                    values[name] = child.text
                    check_attributes(len(values))

    def graph(self, element: Element) -> None:
        if element.parent and element.parent.tag == "node":
            self.groups.append(element.parent.attributes.get("id", ""))
            return
        if self.graphs:
            raise at_line(element.line, Text("The file holds more than one graph."))
        self.graphs += 1
        self.found.attributes = self.data(element, [])

    def node(self, element: Element) -> None:
        own, drawing = _own(element), _drawn(element)
        name, data = own.get("id"), self.data(element, [p for p in own.items() if p[0] != "id"])
        labels = [text for drawn in drawing if (text := _label(drawn))]
        if labels and not data.get("label"):
            data["label"], data["xlabel"] = labels[0], "\n".join(labels[1:])
        for drawn in drawing:
            if drawn.tag in ("geometry", "rectd"):
                x, y, width, height = (
                    to_number(drawn.attributes.get(name, "0"))
                    for name in ("x", "y", "width", "height")
                )
                data["screen_x"], data["screen_y"] = str(x + width / 2), str(y + height / 2)
        self.found.add_node(name, data, element.line)

    def edge(self, element: Element) -> None:
        own, drawing = _own(element), _drawn(element)
        if not ("source" in own and "target" in own):
            raise at_line(element.line, Text("An edge needs the names of two nodes."))
        if own.get("useweight", "").lower() == "false":
            own["weight"] = "1"
        pairs = []
        if not self.no_data.issuperset(own):
            self.no_data.update(filter(NO_DATA.fullmatch, own))
            pairs = [pair for pair in own.items() if pair[0] not in self.no_data]
        data = self.data(element, pairs)
        if drawing and not data.get("label"):
            data |= gather(("label", text) for each in drawing if (text := _label(each)))
        two_way = not self.directed(element, own.get("directed"))
        edge = Edge(own["source"], own["target"], two_way, data, element.line)
        for drawn in drawing:
            if drawn.tag == "arrows":
                ends = (drawn.attributes.get(end) not in (None, "none") for end in ENDS)
                edge = edge.with_arrows(*ends)
        self.found.edges.append(edge)

    def directed(self, element: Element, own: str | None) -> bool:
        if own is not None:
            return is_directed(own, element.line)
        if (graph := element.parent) and graph.tag == "edges":
            graph = graph.parent
        if graph and "edgedefault" in graph.attributes:
            return is_directed(graph.attributes["edgedefault"], graph.line)
        self.found.states_direction = False
        return False

    def data(self, element: Element, pairs: list[tuple[str, str]]) -> Attributes:
        for child in element.children:
            if child.tag == "data" and not child.children:
                key = child.attributes.get("key", "")
                if key not in self.keys and re.fullmatch(r"(d|key)?\d*", key):
                    cause = Text("The key “{key}” is not declared.", key=excerpt(key))
                    raise at_line(child.line, cause)
                pairs.append((self.keys.get(key, key), child.text))
        data = self.defaults[element.tag] | gather(pairs)
        data.pop("geometry", None)  # Most of a street network's bytes.
        return data


def _own(element: Element) -> Attributes:
    if GRAPH_ONLINE.keys().isdisjoint(own := element.attributes):
        return own
    return {GRAPH_ONLINE.get(name, name): value for name, value in own.items()}


def _drawn(element: Element) -> list[Element]:
    """yEd keeps what it draws in elements of its own."""
    return [each for child in element.children if child.children for each in child.descendants()]


def _label(drawn: Element) -> str:
    if drawn.tag in ("nodelabel", "edgelabel", "label.text"):
        return drawn.text
    return drawn.attributes.get("text", "") if drawn.tag == "label" else ""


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
    for tail, head, cost, two_way in edges_of(graph.network):
        # Few programs read a mixture of directed and undirected edges.
        back = two_way and not undirected and tail != head
        for first, second in [(tail, head), (head, tail)][: 1 + back]:
            ends = f"source={quoteattr(first)} target={quoteattr(second)}"
            yield f'    <edge {ends}><data key="weight">{write_number(cost)}</data></edge>'
    yield "  </graph>"
    yield "</graphml>"
