"""Graphviz DOT. A cost stands in an edge's label, and a position in a node's `pos`."""

import re
from collections import Counter
from collections.abc import Iterator

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.costs import is_quantity
from explorer.formats.graphs.described import Described, Edge, describe_nodes, to_graph
from explorer.formats.graphs.names import edges_of
from explorer.formats.graphs.structured.dot_syntax import parse
from explorer.formats.parsing.numbers import write_number
from explorer.formats.parsing.reading import Attributes, Source, excerpt
from explorer.text import Text

ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})
STYLING = re.compile(
    r"arrow\w*|\w*(color|clip|href|port|target|tooltip|url)|colorscheme|font\w*|label\w+|\w*lp"
    r"|_\w*draw_|class|comment|constraint|decorate|dir|key|layer|lhead|ltail|minlen|nojustify"
    r"|penwidth|pos|radius|same\w+|showboxes|style|height|width|margin|peripheries|sides"
)
"""The attributes by which Graphviz draws an edge."""
SEED = re.compile(r"(regular|self|random)?\d*")
"""What Graphviz itself means by a graph's `start`."""
ARROWS = {
    "forward": (False, True),
    "back": (True, False),
    "both": (True, True),
    "none": (False, False),
}
"""Whether the tail and the head have an arrowhead, by `dir`."""


def read(source: Source) -> Graph:
    described = parse(source)
    visible = [edge for edge in described.edges if not _is_invisible(edge.attributes)]
    if len(visible) < len(described.edges):
        source.notes.append(Text("invisible edges left out"))
    described.edges = list(map(_as_drawn, visible))
    lengths = {edge.attributes.get("len") for edge in described.edges} - {None}
    if len(lengths) == 1 < len(visible) and "cost" not in source.options:
        for edge in described.edges:  # One length for all only spreads out neato's drawing.
            edge.attributes.pop("len", None)
    for name, node in described.nodes.items():
        for text in node.keys() & ("label", "xlabel"):
            node[text] = node[text].replace("\\N", name)
        if "label" in node and node.get("shape", "").lower().endswith("record"):
            node["label"] = re.sub(r"[{}]|<\w*>", "", node["label"]).replace("|", "\n")
    if SEED.fullmatch(described.attributes.get("start", "")) and "goal" not in described.attributes:
        described.attributes.pop("start", None)
    _mark_start(source, described)
    _mark_goals(source, described)
    hidden = [name for name, node in described.nodes.items() if _is_invisible(node)]
    if described.drop_unjoined(hidden):
        source.notes.append(Text("invisible nodes left out"))
    return to_graph(source, described)


def _is_invisible(attributes: Attributes) -> bool:
    return "invis" in attributes.get("style", "").lower()


def _as_drawn(edge: Edge) -> Edge:
    own = {name: value for name, value in edge.attributes.items() if value}
    way = own.get("dir", "none" if edge.two_way else "forward")
    if way.lower() not in ARROWS:
        cause = Text("“{word}” is not forward, back, both or none.", word=excerpt(way))
        raise edge.error(cause)
    at_tail, at_head = (
        drawn and own.get(shape, "").lower() != "none"
        for drawn, shape in zip(ARROWS[way.lower()], ("arrowtail", "arrowhead"), strict=True)
    )
    if "xlabel" in own and "label" not in own:
        own["label"] = own.pop("xlabel")
    data = {name: value for name, value in own.items() if not STYLING.fullmatch(name)}
    return edge._replace(attributes=data).with_arrows(at_tail, at_head)


def _mark_start(source: Source, described: Described) -> None:
    """An arrow that comes from nowhere points at the start, and is no edge."""

    def is_nowhere(name: str) -> bool:
        node = described.nodes[name]
        shape, label = node.get("shape", "").lower(), node.get("label", name).strip().lower()
        bare = shape in ("none", "plain", "plaintext") or node.get("width") == "0"
        return shape == "point" or _is_invisible(node) or (bare and label in ("", "start"))

    nowhere = set(filter(is_nowhere, described.nodes))
    degrees = Counter(name for edge in described.edges for name in edge[:2] if name in nowhere)
    arrows = {
        edge.tail: edge.head
        for edge in described.edges
        if degrees[edge.tail] == 1 and edge.head not in nowhere
        if not any(map(is_quantity, edge.attributes.values()))
    }
    for tail, head in arrows.items():
        del described.nodes[tail]
        described.nodes[head]["start"] = "true"
    if arrows:
        described.edges = [edge for edge in described.edges if edge.tail not in arrows]
        source.notes.append(Text("start from the arrow"))


def _mark_goals(source: Source, described: Described) -> None:
    """Double circles are goals, but only beside a known start, which may be drawn so too."""
    starts, circled = set(), []
    for name, node in described.nodes.items():
        if "goal" in node.get("role", "") or "goal" in described.attributes:
            return
        if "start" in node or name.lower() in ("s", "start"):
            starts.add(name)
        elif node.get("shape", "").lower() == "doublecircle" or node.get("peripheries") == "2":
            circled.append(node)
    all_alike = 1 < len(circled) == len(described.nodes) - len(starts) and all(
        described.nodes[name].get("shape") == circled[0].get("shape") for name in starts
    )
    if starts and circled and not all_alike:
        for node in circled:
            node["goal"] = "true"
        source.notes.append(Text("goals from the double circles"))


def write(graph: Graph) -> Iterator[bytes]:
    return (line.encode() + b"\n" for line in _lines(graph))


def _lines(graph: Graph) -> Iterator[str]:
    undirected = bool(graph.network.two_way.all())
    yield "graph {" if undirected else "digraph {"
    if graph.network.positions is not None:
        yield "  inputscale=72;"  # Or neato takes the positions for inches.
    if graph.network.to_scale:
        yield "  to_scale=true;"
    for name, attributes in describe_nodes(graph):
        if "x" in attributes:
            attributes["pos"] = f"{attributes.pop('x')},{attributes.pop('y')}!"
        listed = ", ".join(f'{key}="{value}"' for key, value in attributes.items())
        yield f"  {_quoted(name)} [{listed}];" if listed else f"  {_quoted(name)};"
    for tail, head, cost, two_way in edges_of(graph.network):
        link, extra = ("--", "") if undirected else ("->", ", dir=none" * two_way)
        yield f'  {_quoted(tail)} {link} {_quoted(head)} [label="{write_number(cost)}"{extra}];'
    yield "}"


def _quoted(name: str) -> str:
    return f'"{name.translate(ESCAPES)}"'
