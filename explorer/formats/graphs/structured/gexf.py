"""GEXF, the format of Gephi.

NetworkX's own reader forgets the order of edges, refuses mixed directions and expands entities.
"""

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.described import Described, Edge, gather, is_directed, to_graph
from explorer.formats.parsing.elements import Element, elements
from explorer.formats.parsing.limits import check_attributes
from explorer.formats.parsing.reading import Attributes, Source, at_line, excerpt
from explorer.text import Text

PARTS = "attvalues", "attvalue", "spells", "slices", "parents", "color", "position", "size", "shape"
CONTENT = {
    "graph": ("meta",),
    "attributes": ("attribute",),
    "nodes": (),
    "edges": (),
    "node": PARTS,
    "edge": (*PARTS, "thickness"),
}
"""The elements that are read, and what else each may hold."""
TIMES = "start", "end", "startopen", "endopen", "timestamp", "timestamps", "intervals"
NO_DATA = "id", "source", "target", "type", "kind", "pid", *TIMES


def read(source: Source) -> Graph:
    described, graphs = Described(), 0
    titles: dict[str, dict[str, str]] = {"node": {}, "edge": {}}
    defaults: dict[str, Attributes] = {"node": {}, "edge": {}}
    for element in elements(source, "gexf", CONTENT):
        element.check_content(*CONTENT[element.tag])
        own, tag = element.attributes, element.tag
        if tag == "attributes" and (kind := own.get("class", "node").lower()) in titles:
            _declare(element, titles[kind], defaults[kind])
        elif tag == "node":
            described.add_node(own.get("id"), defaults[tag] | _data(element, titles), element.line)
        elif tag == "edge":
            described.edges.append(_edge(element, defaults[tag] | _data(element, titles)))
        elif tag == "graph":
            if (graphs := graphs + 1) > 1:
                raise at_line(element.line, Text("The file holds more than one graph."))
            described.states_direction = "defaultedgetype" in own
            if own.get("mode") == "dynamic":
                source.notes.append(Text("times left out"))
    return to_graph(source, described)


def _declare(attributes: Element, titles: dict[str, str], defaults: Attributes) -> None:
    for attribute in attributes.children:
        key = attribute.attributes.get("id", "")
        titles[key] = attribute.attributes.get("title", key).lower()
        for child in attribute.children:
            if child.tag == "default":
                defaults[titles[key]] = child.text
        check_attributes(len(defaults))


def _data(element: Element, titles: dict[str, dict[str, str]]) -> Attributes:
    pairs = [pair for pair in element.attributes.items() if pair[0] not in NO_DATA]
    known, position = titles[element.tag], {}
    for child in element.descendants():
        own = child.attributes
        if child.tag == "position":
            position = {axis: own.get(axis, "") for axis in "xy"}
        elif child.tag == "attvalues":
            child.check_content("attvalue")
        elif child.tag == "attvalue":
            key = own.get("for", own.get("id", ""))
            if key not in known and key != "weight":
                cause = Text("The key “{key}” is not declared.", key=excerpt(key))
                raise at_line(child.line, cause)
            pairs.append((known.get(key, key), own.get("value", "")))
    return position | gather(pairs)


def _edge(element: Element, data: Attributes) -> Edge:
    own, graph = element.attributes, element
    if not ("source" in own and "target" in own):
        raise at_line(element.line, Text("An edge needs the names of two nodes."))
    while graph.tag != "graph" and graph.parent:
        graph = graph.parent
    if "type" in own:
        directed = is_directed(own["type"], element.line)
    else:
        directed = is_directed(graph.attributes.get("defaultedgetype", "undirected"), graph.line)
    return Edge(own["source"], own["target"], not directed, data, element.line)
