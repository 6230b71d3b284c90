"""Search problems of UBC's AIspace."""

from explorer.domains.graph.problem import Graph
from explorer.formats.described import Described, Edge, to_graph
from explorer.formats.elements import elements
from explorer.formats.numbers import to_number
from explorer.formats.reading import Source, at_line
from explorer.text import Text


def read(source: Source) -> Graph:
    described = Described()
    for element in elements(source, ("node", "edge")):
        fields = {child.tag: child.text for child in element.children}
        if element.tag == "edge":
            tail, head = fields.get("startindex", ""), fields.get("endindex", "")
            cost = {"cost": fields.get("cost", "")}
            described.edges.append(Edge(tail, head, False, cost, element.line))
        elif not (index := fields.get("index")) or index in described.nodes:
            raise at_line(element.line, Text("Every node needs an INDEX of its own."))
        else:
            described.nodes[index] = {
                "label": fields.get("name", ""),
                "x": fields.get("xpos", ""),
                "y": str(-to_number(fields.get("ypos", ""))),
                "h": fields.get("heuristicvalue", ""),
                "role": fields.get("type", ""),
            }
    return to_graph(source, described)
