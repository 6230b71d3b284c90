"""Random graphs, written in the styles of many programs.

Our own writers put each value between the marks of `value`, so that a test can damage one.
"""

import io
import json
import re
from typing import NamedTuple
from xml.sax.saxutils import escape

import networkx
import pydot

NAMES = ["Arad", "São Paulo", "台北", "R&D", "node", "b2", "O'Hare", "Псков", "A", "K"]
VALUE = re.compile("\x02(.*?)\x03")


class Sample(NamedTuple):
    names: list
    edges: list
    """Tail, head, whether it is two-way, and cost."""
    h: dict


def value(text):
    return f"\x02{text}\x03"


def unmarked(text):
    return VALUE.sub(r"\1", text)


def sample(dice, ways=(False, True), h=False):
    names = ["S", *dice.sample(NAMES, dice.randint(2, 5)), "G"]
    dice.shuffle(names)
    edges = [
        (*dice.sample(names, 2), dice.choice(ways), dice.choice((dice.randint(0, 99), 2.5, 0.25)))
        for _ in range(dice.randint(4, 9))
    ]
    table = {name: dice.randint(1, 50) * (name != "G") for name in names}
    return Sample(names, edges, table if h else {})


def numbered(graph, first=0):
    """The edges, with their nodes as marked numbers."""
    for tail, head, two_way, cost in graph.edges:
        ends = (value(graph.names.index(name) + first) for name in (tail, head))
        yield *ends, two_way, value(cost)


def captions(graph, dice, line_break):
    style = dice.choice(["{0}|h={1}", "{0} (h = {1})", "{0}|h({0})={1}", "{0} ({1})", "{0}|{1}"])
    return [
        style.format(name, value(graph.h[name])).replace("|", line_break) if graph.h else name
        for name in graph.names
    ]


def dot(dice):
    graph, unit = sample(dice, h=dice.random() < 0.7), dice.choice(["", " km", "min"])
    cost = dice.choice(["label", "xlabel", "weight", "cost"])
    lines = ["digraph g {", "edge [labeldistance=2, labelangle=45, penwidth=3] // style"]
    lines += [f'{at} [label="{text}"]' for at, text in enumerate(captions(graph, dice, "\\n"))]
    for tail, head, two_way, written in numbered(graph):
        way = dice.choice(["dir=none", "dir=both", "arrowhead=none"] if two_way else ["", "back"])
        if way == "back":
            tail, head, way = head, tail, f"dir={value(way)}"
        lines.append(f'{tail} -> {head} [{cost}="{written}{unit}" {way}]')
    if dice.random() < 0.5:
        lines.append(f'"" [shape=none]; "" -> {graph.names.index("S")}')
    # In DOT a mistyped end is a new node, and so is not marked.
    return "a.dot", graph, re.sub("\x02(\\d+)\x03(?= ->| \\[)", r"\1", "\n".join([*lines, "}"]))


def yed(dice):
    graph = sample(dice, h=dice.random() < 0.7)
    lines = ['<graphml xmlns:y="y"><key id="d1"/><key id="d2"/><graph edgedefault="directed">']
    for at, text in enumerate(captions(graph, dice, "\n")):
        drawn = f'<y:Geometry x="{value(at)}" y="0"/><y:NodeLabel>{escape(text)}</y:NodeLabel>'
        lines.append(f'<node id="{at}"><data key="d1"><y:Shape>{drawn}</y:Shape></data></node>')
    for tail, head, two_way, cost in numbered(graph):
        arrows = [dice.choice(["none", "standard"])] * 2 if two_way else ["none", "delta"]
        if not two_way and dice.random() < 0.5:
            tail, head, arrows = head, tail, arrows[::-1]
        lines.append(
            f'<edge source="{tail}" target="{head}"><data key="d2"><y:PolyLineEdge>'
            f'<y:Arrows source="{arrows[0]}" target="{arrows[1]}"/>'
            f"<y:EdgeLabel>{cost}</y:EdgeLabel></y:PolyLineEdge></data></edge>"
        )
    return "a.graphml", graph, "\n".join([*lines, "</graph></graphml>"])


def graph_online(dice):
    graph = sample(dice, h=dice.random() < 0.5)
    tail_is, head_is = dice.choice([("source", "target"), ("vertex1", "vertex2")])
    nodes = (
        f'<node id="{at}" mainText="{escape(name)}" size="30" upText="{value(graph.h[name])}"/>'
        if graph.h
        else f'<node id="{at}" mainText="{escape(name)}" upText=""/>'
        for at, name in enumerate(graph.names)
    )
    edges = (
        f'<edge {tail_is}="{tail}" {head_is}="{head}" isDirect="{value(str(not two_way).lower())}" '
        f'weight="{cost}" useWeight="true" id="10001" model_width="4" model_type="0"/>'
        for tail, head, two_way, cost in numbered(graph)
    )
    return "a.graphml", graph, f"<graphml><graph>{''.join([*nodes, *edges])}</graph></graphml>"


def aispace(dice):
    graph = sample(dice, [False], h=True)
    nodes = (
        f"<NODE><NAME>{escape(name)}</NAME><INDEX>{at}</INDEX><TYPE>{value('REGULAR')}</TYPE>"
        f"<HEURISTICVALUE>{value(graph.h[name])}</HEURISTICVALUE></NODE>"
        for at, name in enumerate(graph.names)
    )
    edges = (
        f"<EDGE><STARTINDEX>{tail}</STARTINDEX><ENDINDEX>{head}</ENDINDEX><COST>{cost}</COST></EDGE>"
        for tail, head, _, cost in numbered(graph)
    )
    return "a.xml", graph, "\n".join(["<SEARCH><GRAPH>", *nodes, *edges, "</GRAPH></SEARCH>"])


def dimacs(dice):
    graph, first = sample(dice, [False]), dice.randint(0, 1)
    graph.edges.append((graph.names[0], graph.names[-1], False, 1))
    lines = [f"a {tail} {head} {cost}" for tail, head, _, cost in numbered(graph, first)]
    number = {name: str(at) for at, name in enumerate(graph.names, first)}
    edges = [(number[tail], number[head], *rest) for tail, head, *rest in graph.edges]
    names = list(number.values())
    if dice.random() < 0.5:
        lines.insert(0, f"p sp {len(names)} {value(len(edges))}")
    else:
        names = [name for name in names if any(name in edge[:2] for edge in edges)]
    lines.insert(dice.randint(0, len(lines)), "c a remark")
    return "a.gr", Sample(names, edges, {}), "\n".join(lines)


def gml(dice):
    two_way, gap = dice.random() < 0.5, dice.choice([" ", "\n  "])
    graph, cost = sample(dice, [two_way], dice.random() < 0.5), dice.choice(["weight", "value"])
    words = ["# remark\ngraph", "[", "directed", str(int(not two_way))]
    for at, name in enumerate(graph.names):
        h = f"h {value(graph.h[name])}" if graph.h else ""
        words += ["node", "[", f'id {at} label "{escape(name)}"', h, "graphics [ w 30 h 30 ]", "]"]
    for tail, head, _, written in numbered(graph):
        words += ["edge", "[", f"source {tail}", f"target {head}", f"{cost} {written}", "]"]
    return "a.gml", graph, gap.join([*words, "]"])


def gexf(dice):
    graph = sample(dice, h=True)
    lines = ['<gexf><graph defaultedgetype="directed">']
    lines += ['<attributes class="node"><attribute id="0" title="h"/></attributes><nodes>']
    for at, name in enumerate(graph.names):
        h = f'<attvalues><attvalue for="{value(0)}" value="{value(graph.h[name])}"/></attvalues>'
        lines.append(f'<node id="{at}" label="{escape(name)}">{h}</node>')
    lines.append("</nodes><edges>")
    for tail, head, two_way, cost in numbered(graph):
        kind = f'type="{value(dice.choice(["undirected", "mutual"]))}"' if two_way else ""
        lines.append(f'<edge id="7" source="{tail}" target="{head}" weight="{cost}" {kind}/>')
    return "a.gexf", graph, "\n".join([*lines, "</edges></graph></gexf>"])


def pajek(dice):
    graph, style = sample(dice), dice.choice(["", " c Blue w 3"])
    lines = ["% remark", f"*Vertices {len(graph.names)}"]
    lines += [f'{at} "{name}" 0.{at} 0.5 0.5 box ic Red' for at, name in enumerate(graph.names, 1)]
    for tail, head, two_way, cost in numbered(graph, 1):
        lines += ["*Edges" if two_way else "*arcs", f"{tail}\t{head}  {cost}{style}"]
    return "a.net", graph, "\n".join(lines)


def d3(dice):
    graph, key = sample(dice, [True]), dice.choice(["links", "edges"])
    links = (
        f'{{"source": {tail}, "target": {head}, "value": "{cost}"}}'
        for tail, head, _, cost in numbered(graph)
    )
    nodes = json.dumps([{"name": name, "group": 1} for name in graph.names])
    return "a.json", graph, f'{{"nodes": {nodes}, "{key}": [{", ".join(links)}]}}'


OURS = dot, yed, graph_online, aispace, dimacs, gml, gexf, pajek, d3


def _written(write):
    def text(graph):
        write(graph, file := io.BytesIO())
        return file.getvalue().decode()

    return text


def _pydot(graph):
    drawn = pydot.Dot(graph_type="digraph" if graph.is_directed() else "graph")
    for name, own in graph.nodes(data=True):
        drawn.add_node(pydot.Node(f'"{name}"', **own))
    for tail, head, own in graph.edges(data=True):
        drawn.add_edge(pydot.Edge(f'"{tail}"', f'"{head}"', **own))
    return drawn.to_string()


THEIRS = {
    "graphml.graphml": _written(networkx.write_graphml),
    "gml.gml": _written(networkx.write_gml),
    "gexf.gexf": _written(networkx.write_gexf),
    "pajek.net": _written(networkx.write_pajek),
    "links.json": lambda graph: json.dumps(networkx.node_link_data(graph, edges="links")),
    "edges.json": lambda graph: json.dumps(networkx.node_link_data(graph, edges="edges")),
    "adjacency.json": lambda graph: json.dumps(networkx.adjacency_data(graph)),
    "cytoscape.json": lambda graph: json.dumps(networkx.cytoscape_data(graph)),
    "pydot.dot": _pydot,
}


def as_networkx(graph):
    made = networkx.MultiGraph() if graph.edges[0][2] else networkx.MultiDiGraph()
    made.add_nodes_from((name, {"heuristic": str(h)}) for name, h in graph.h.items())
    made.add_weighted_edges_from((tail, head, cost) for tail, head, _, cost in graph.edges)
    return made
