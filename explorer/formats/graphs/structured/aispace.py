"""Search problems of UBC's AIspace."""

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.described import Described, Edge, gather, to_graph
from explorer.formats.parsing.elements import elements
from explorer.formats.parsing.reading import Source, at_line, out_of_place
from explorer.text import Text

NODE = {
    "name": "label",
    "xpos": "screen_x",
    "ypos": "screen_y",
    "heuristicvalue": "h",
    "type": "role",
}
CONTENT = {
    "graph": ("description", "heuristic", "edgecosts"),
    "node": ("index", *NODE),
    "edge": ("startindex", "endindex", "cost"),
}


def read(source: Source) -> Graph:
    described = Described()
    for element in elements(source, "search", CONTENT):
        element.check_content(*CONTENT[element.tag])
        fields = gather((child.tag, child.text) for child in element.children)
        if element.tag == "edge":
            tail, head = fields.get("startindex", ""), fields.get("endindex", "")
            cost = {"cost": fields.get("cost", "")}
            described.edges.append(Edge(tail, head, False, cost, element.line))
        elif element.tag == "node":
            if not (index := fields.pop("index", "")) or index in described.nodes:
                raise at_line(element.line, Text("Every node needs an INDEX of its own."))
            if fields.get("type", "regular").lower() not in ("start", "goal", "regular"):
                raise out_of_place(element.line, fields["type"])
            described.nodes[index] = {NODE[name]: value for name, value in fields.items()}
    return to_graph(source, described)
