"""GML, as NetworkX, igraph, Gephi and yEd write it.

NetworkX's own reader forgets the order of edges, on which a search's order depends.
"""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.described import Described, Edge, gather, is_directed, to_graph
from explorer.formats.parsing.limits import MAX_DEPTH
from explorer.formats.parsing.reading import Attributes, Source, at_line, out_of_place
from explorer.text import Text

TOKEN = re.compile(r'"[^"]*+"|#[^\n]*+|[^\s\[\]"]++|\S')
KEY = re.compile(r"[^\W\d][\w.-]*")
ENTITY = re.compile(r"&#?\w{1,10};")
DRAWING = "graphics", "labelgraphics", "edgeanchor"


class GmlEntry(NamedTuple):
    key: str
    value: "str | list[GmlEntry]"
    line: int

    @property
    def entries(self) -> "list[GmlEntry]":
        if isinstance(self.value, str):
            raise out_of_place(self.line, self.value)
        return self.value

    def inner(self, key: str) -> "list[GmlEntry]":
        """The lists of a name in this one."""
        return [each for each in self.entries if each.key == key and isinstance(each.value, list)]

    def values(self) -> Iterator[tuple[str, str]]:
        """Those in inner lists too, but for the drawing."""
        for each in self.entries:
            if isinstance(each.value, str):
                yield each.key, each.value
            elif each.key in ("node", "edge"):
                raise out_of_place(each.line, each.key)
            elif each.key not in DRAWING:
                yield from ((f"{each.key} {key}", value) for key, value in each.values())


def read(source: Source) -> Graph:
    whole = _parse(source)
    graphs = whole.inner("graph")
    if not graphs:
        raise InputError(Text("GML needs “graph [” before its nodes and edges."))
    if len(graphs) > 1:
        raise at_line(graphs[1].line, Text("The file holds more than one graph."))
    for stray in *whole.inner("node"), *whole.inner("edge"):
        raise out_of_place(stray.line, stray.key)
    [graph] = graphs
    own = [each for each in graph.entries if each.key not in ("node", "edge")]
    described = Described(attributes=gather(GmlEntry("graph", own, graph.line).values()))
    for each in own:  # A mistyped node or edge.
        if each.key in ("source", "target") or f"{each.key} target" in described.attributes:
            raise out_of_place(each.line, each.key)
    described.states_direction = "directed" in described.attributes
    directed = is_directed(described.attributes.get("directed", "0"), graph.line)
    by_yed = any(each[:2] == ("creator", "yFiles") for each in whole.entries)
    for each in graph.entries:
        if each.key == "node":
            data = _node(each)
            described.add_node(data.pop("id", None), data, each.line)
        elif each.key == "edge":
            described.edges.append(_edge(each, directed, by_yed))
    if described.drop_unjoined(key for key, node in described.nodes.items() if "isgroup" in node):
        source.notes.append(Text("groups left out"))
    return to_graph(source, described)


def _node(node: GmlEntry) -> Attributes:
    data, drawn = gather(node.values()), _drawing(node)
    data["screen_x"], data["screen_y"] = drawn.get("x", ""), drawn.get("y", "")
    beside = [text for text in _labels(node) if text != data.get("label")]
    return {"xlabel": "\n".join(beside)} | data


def _edge(entry: GmlEntry, directed: bool, by_yed: bool) -> Edge:
    data = gather([*entry.values(), *(("label", text) for text in _labels(entry))])
    if not ("source" in data and "target" in data):
        raise at_line(entry.line, Text("An edge needs the names of two nodes."))
    if "directed" in data:
        directed = is_directed(data.pop("directed"), entry.line)
    edge = Edge(data.pop("source"), data.pop("target"), not directed, data, entry.line)
    if not (by_yed and (drawn := _drawing(entry))):
        return edge
    # yEd calls every graph directed, and a plain line is one with no arrow.
    at_tail, at_head = (
        drawn.get(shape, "none") != "none" or drawn.get("arrow") in (end, "both")
        for shape, end in (("sourcearrow", "first"), ("targetarrow", "last"))
    )
    return edge.with_arrows(at_tail, at_head)


def _drawing(entry: GmlEntry) -> Attributes:
    return gather(pair for each in entry.inner("graphics") for pair in each.values())


def _labels(entry: GmlEntry) -> list[str]:
    drawn = (pair for each in entry.inner("labelgraphics") for pair in each.values())
    return [text for key, text in drawn if key == "text"]


def _parse(source: Source) -> GmlEntry:
    text, line, counted, key = source.text, 1, 0, ""
    path = [GmlEntry("", [], 1)]
    for token in TOKEN.finditer(text):
        word, begin = token[0], token.start()
        line += text.count("\n", counted, begin)
        if begin >> 16 != counted >> 16:
            source.progress(begin / len(text))
        counted = begin
        if word[0] == "#":
            continue
        if not key and word == "]" and len(path) > 1:
            path.pop()
        elif not key and KEY.fullmatch(word):
            key = word.lower()
        elif not key or word in ("]", '"'):
            raise out_of_place(line, word)
        elif word == "[":
            if len(path) > MAX_DEPTH:
                raise at_line(line, Text("The file is nested too deeply."))
            path[-1].entries.append(opened := GmlEntry(key, [], line))
            path.append(opened)
            key = ""
        else:
            value = word.strip('"')
            if "&" in value:
                value = ENTITY.sub(lambda entity: html.unescape(entity[0]), value)
            path[-1].entries.append(GmlEntry(key, value, line))
            key = ""
    if key or len(path) > 1:
        raise at_line(line, Text("The file ends before the graph does."))
    return path[0]
