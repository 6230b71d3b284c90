"""Graphs whose nodes and edges carry named attributes, as in GraphML, DOT, GML and the like."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from explorer.compiled.arrays import Floats
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.costs import NO_COST, choose_cost, is_quantity, read_costs, words
from explorer.formats.graphs.ends import make_graph
from explorer.formats.graphs.names import compact
from explorer.formats.graphs.node_labels import read_h_attributes, read_labels
from explorer.formats.graphs.positions import flipped, read_positions
from explorer.formats.parsing.limits import check_attributes
from explorer.formats.parsing.numbers import column_text, write_number
from explorer.formats.parsing.reading import (
    Attributes,
    Questions,
    Source,
    as_choices,
    at_line,
    excerpt,
)
from explorer.text import Text

STYLING = re.compile(
    r"[rgb]|red|green|blue|alpha|(.*[ _-])?(colou?r|size|opacity|thickness|style|font\w*)"
)
"""How drawing programs name the look of an edge."""
NAMED_COST = re.compile(r"(?i)\s*(?:(?:[cdw]|cost|weight|dist|distance)\s*[=:](.*)|\((.*)\)\s*)")
"""A label such as “cost = 3” or “(3)”."""
SAMPLE = 100
TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
DIRECTED = TRUTH | {"directed": True, "undirected": False, "mutual": False}


class Edge(NamedTuple):
    tail: str
    head: str
    two_way: bool
    attributes: Attributes
    line: int = 0
    """0 where the format has no lines."""

    def error(self, cause: Text) -> InputError:
        if self.line:
            return at_line(self.line, cause)
        tail, head = excerpt(self.tail), excerpt(self.head)
        return InputError(
            Text("The edge from {tail} to {head}: {cause}", tail=tail, head=head, cause=cause)
        )

    def with_arrows(self, at_tail: bool, at_head: bool) -> "Edge":
        """As it is drawn: a line with no arrowhead, or with two, is two-way."""
        tail, head = (self.head, self.tail) if at_tail > at_head else (self.tail, self.head)
        return Edge(tail, head, at_tail == at_head, self.attributes, self.line)


@dataclass
class Described:
    """A node may have `label`, `xlabel` (text beside it), `h`, `role` and a position."""

    nodes: dict[str, Attributes] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    attributes: Attributes = field(default_factory=dict)
    states_direction: bool = True
    """False where edges are two-way only because the file is silent."""

    def add_node(self, name: str | None, attributes: Attributes, line: int) -> None:
        if name is None or name in self.nodes:
            raise at_line(line, Text("Every node needs an id of its own."))
        self.nodes[name] = attributes

    def drop_unjoined(self, names: Iterable[str]) -> int:
        """Leave out those of the nodes that no edge touches, and count them."""
        if unjoined := set(names):
            unjoined -= {name for edge in self.edges for name in edge[:2]}
        for name in unjoined:
            del self.nodes[name]
        return len(unjoined)


def gather(pairs: Iterable[tuple[str, str]]) -> Attributes:
    """Two values for one name are both kept, so that neither passes for the number."""
    values: Attributes = {}
    repeated: dict[str, dict[str, None]] = {}
    for written, value in pairs:
        if (name := written.lower()) in values:
            repeated.setdefault(name, {values[name]: None})[value] = None
        values[name] = value
    check_attributes(len(values))
    for name, own in repeated.items():
        values[name] = "; ".join(filter(None, own))
    return values


def is_directed(word: str, line: int) -> bool:
    if (directed := DIRECTED.get(word.strip().lower())) is None:
        cause = Text("“{word}” does not say whether an edge is directed.", word=excerpt(word))
        raise at_line(line, cause) if line else InputError(cause)
    return directed


def to_graph(source: Source, described: Described) -> Graph:
    nodes, edges = described.nodes, described.edges
    if not (nodes or edges):
        raise InputError(Text("The graph has no nodes."))
    index = {name: node for node, name in enumerate(nodes)}
    tails = np.array([index.get(edge.tail, -1) for edge in edges], np.int32)
    heads = np.array([index.get(edge.head, -1) for edge in edges], np.int32)
    for at in np.flatnonzero((tails < 0) | (heads < 0))[:1].tolist():
        name = edges[at].tail if tails[at] < 0 else edges[at].head
        raise edges[at].error(Text("There is no node “{name}”.", name=excerpt(name)))
    costs, first_cost = _costs(source, edges)
    names = read_labels(source, nodes)
    # A labelled node answers to its id too.
    known = index | {name: node for node, name in enumerate(names)}
    for end in "start", "goal":
        if (wanted := str(source.options.get(end))) in known:
            source.options[end] = names[known[wanted]]
    positions, to_scale = read_positions(source, nodes, described.attributes)
    table, zeros = read_h_attributes(source, nodes, first_cost)
    two_way = np.array([edge.two_way for edge in edges], np.bool_)
    network = Network(
        compact(names), tails, heads, costs, two_way, positions, to_scale, table=table
    )
    starts, goals, table_goals = (
        _with_role(described, known, role) for role in ("start", "goal", "h-goal")
    )
    if len(starts) > 1 and "start" not in source.options:
        choices = as_choices(names[node] for node in starts)
        source.choose("start", Text("The file marks several starts. Which is it to be?"), choices)
    if not goals and not any(name.casefold() in ("g", "goal") for name in names):
        goals = zeros
    ask = Questions.ALL if described.states_direction else Questions.DOUBTFUL
    return make_graph(source, network, starts[0] if starts else None, goals, table_goals, ask)


def describe_nodes(graph: Graph) -> Iterator[tuple[str, Attributes]]:
    network = graph.network
    points = None if network.positions is None else flipped(network.positions)
    roles = {"start": {graph.start}, "goal": set(graph.goals)}
    if set(graph.table_goals) != set(graph.goals):
        roles["h-goal"] = set(graph.table_goals)
    for node, name in enumerate(network.names):
        attributes = {}
        if points is not None:
            attributes["x"], attributes["y"] = map(write_number, points[node])
        if network.table is not None and graph.table_goals:
            attributes["h"] = write_number(network.table[node])
        if own := [role for role, nodes in roles.items() if node in nodes]:
            attributes["role"] = " ".join(own)
        yield name, attributes


def _with_role(described: Described, known: dict[str, int], role: str) -> tuple[int, ...]:
    """The nodes that claim the role, and those that the graph names for it."""
    flag = f"is_{role}"
    marks = {"role", "type", role, flag}
    found = [
        node
        for node, own in enumerate(described.nodes.values())
        if not marks.isdisjoint(own)
        and (
            role in own.get("role", "").lower().split()
            or role == own.get("type", "").lower()
            or own.get(role, own.get(flag, "")).lower() == "true"
        )
    ]
    if named := described.attributes.get(role) or described.attributes.get(f"{role}s"):
        for name in [named] if named in known else re.split(r"\s*[,;]\s*", named):
            if name not in known:
                cause = Text(
                    "The graph's “{key}” is “{name}”, which is no node.",
                    key=role,
                    name=excerpt(name),
                )
                raise InputError(cause)
            found.append(known[name])
    return tuple(dict.fromkeys(found))


def _costs(source: Source, edges: list[Edge]) -> tuple[Floats, str]:
    """The costs, and the first as it is written."""
    columns: dict[str, list[str]] = {}
    for edge in edges:
        if (label := edge.attributes.get("label")) and (named := NAMED_COST.fullmatch(label)):
            edge.attributes["label"] = (named[1] or named[2] or "").strip()
        for name, value in edge.attributes.items():
            if value:
                columns.setdefault(name, []).append(value)
    check_attributes(len(columns))
    chosen = _cost_attribute(source, columns)
    if chosen is None or not edges:
        return np.ones(len(edges)), "1"
    usual = _usual_weight(source, edges) if chosen == "weight" else ""
    written = [edge.attributes.get(chosen, usual) for edge in edges]
    costs = read_costs(source, [column_text(written)], lambda at, cause: edges[at].error(cause))
    return costs, written[0]


def _cost_attribute(source: Source, columns: dict[str, list[str]]) -> str | None:
    def is_numeric(values: list[str]) -> bool:
        sample = values[:: len(values) // SAMPLE + 1]
        return 2 * sum(map(is_quantity, sample)) >= len(sample)

    numeric = [name for name in columns if is_numeric(columns[name])]
    captions = [name for name in columns if name not in numeric and "label" in words(name)]
    names = [name for name in columns if not (name in captions or STYLING.fullmatch(name))]
    # Gephi and others write a weight of 1 on every edge, whatever else it carries.
    if set(columns.get("weight", "")) <= {"1", "1.0"} and {"length", "distance"} & set(numeric):
        names = [name for name in names if name != "weight"]
    if (given := source.option("cost")) and given.lower() in columns.keys() - names:
        names.append(given.lower())
    chosen = choose_cost(source, names, numeric)
    if chosen is None and given is None:
        for name in captions:
            for label in filter(re.compile(r"(?<!\w)\d").search, columns[name]):
                question = Text("The label “{label}” is not a cost.", label=excerpt(label))
                source.choose("cost", question, NO_COST | as_choices([name]))
    return chosen


def _usual_weight(source: Source, edges: list[Edge]) -> str:
    """Graphviz, Gephi and NetworkX take a missing weight for 1, but it may only be misspelt."""
    if not (lacking := [edge for edge in edges if "weight" not in edge.attributes]):
        return ""
    usual = {name for edge in edges if "weight" in edge.attributes for name in edge.attributes}
    for edge in lacking:
        for name, value in edge.attributes.items():
            if name not in usual and not STYLING.fullmatch(name) and is_quantity(value):
                raise edge.error(
                    Text("This edge has “{name}” where others have a weight.", name=excerpt(name))
                )
    source.notes.append(Text("1 where an edge has no weight"))
    return "1"
