"""Pajek networks.

NetworkX's own reader passes over bad weights, lists of neighbours, and arcs mixed with edges.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.described import Described, Edge, gather, to_graph
from explorer.formats.parsing.numbers import is_number, to_number
from explorer.formats.parsing.reading import Attributes, Source, at_line, excerpt, out_of_place
from explorer.text import Text

MAX_EDGES = 1_000_000
SPARE_NODES = 100_000
"""How many more vertices a file may promise than it has characters."""
WORD = re.compile(r'"[^"]*"|\[[^\[\]]*\]|\S+')
SHAPES = "ellipse", "box", "diamond", "triangle", "cross", "empty", "house", "man", "woman"
DRAWING = re.compile(r"[acpqrsw]|[ahk][12]|ap|[bil]c|bw|l[apr]|l?phi|font|fos|s_size|[xy]_fact")
TWO_WAY = {"*arcs": False, "*edges": True, "*arcslist": False, "*edgeslist": True}
BESIDE = "*partition", "*vector", "*permutation", "*cluster", "*hierarchy"
"""What a project file holds beside its network."""

Row = tuple[int, list[str]]
"""A line's number and its words."""


@dataclass
class Section:
    name: str
    words: list[str]
    line: int
    lines: list[tuple[int, str]] = field(default_factory=list)

    def rows(self) -> Iterator[Row]:
        for line, text in self.lines:
            words = WORD.findall(text)
            # What stands in square brackets is the time at which it exists.
            yield line, [word for word in words if word[0] + word[-1] != "[]"] or words

    def counts(self) -> list[int]:
        return [int(word) for word in takewhile(re.compile("[0-9]{1,18}").fullmatch, self.words)]


def read(source: Source) -> Graph:
    described, first_mode, begun = Described(), 0, False
    for section in _sections(source):
        if section.name == "*vertices":
            if begun:
                raise at_line(section.line, Text("The file holds more than one graph."))
            described.nodes, begun = _vertices(section, len(source.text)), True
            first_mode = [*section.counts(), 0][1]
        elif not begun:
            cause = Text("Pajek needs a line such as “*Vertices 4” before its edges.")
            raise at_line(section.line, cause)
        else:
            matrix = section.name == "*matrix"
            for edge in _matrix(section, described, first_mode) if matrix else _edges(section):
                described.edges.append(edge)
                if len(described.edges) > MAX_EDGES:
                    raise InputError(Text("The limit for Pajek is {most:,} edges.", most=MAX_EDGES))
    return to_graph(source, described)


def _sections(source: Source) -> Iterator[Section]:
    """Those of the network that hold something."""
    sections, beside = [Section("*network", [], 0)], False
    for line, text in source.lines():
        if text[0] == "*":
            name, *words = text.lower().split()
            if name not in ("*network", "*vertices", "*matrix", *TWO_WAY, *BESIDE):
                raise out_of_place(line, text)
            sections.append(Section(name, words, line))
        elif text[0] != "%":
            if sections[-1].name == "*network" and text[0].isdigit():  # Words there are a title.
                raise out_of_place(line, text)
            sections[-1].lines.append((line, text))
    for section in sections:
        if section.name in BESIDE or section.name == "*network":
            beside = section.name in BESIDE
        elif not (beside and section.name == "*vertices") and (
            section.lines or section.name not in TWO_WAY
        ):
            yield section
    if any(section.name in BESIDE for section in sections):
        source.notes.append(Text("partitions and vectors left out"))


def _vertices(section: Section, characters: int) -> dict[str, Attributes]:
    if not section.counts() or section.counts()[0] > min(MAX_EDGES, characters + SPARE_NODES):
        raise at_line(section.line, Text("“*Vertices” needs the number of nodes after it."))
    count, listed = section.counts()[0], Described()
    numbers = [str(number) for number in range(1, count + 1)]
    # Vertices need not be listed. Where all are, they may have any numbers.
    allowed = None if len(section.lines) == count else set(numbers)
    for line, (number, *words) in section.rows():
        if not number.isdecimal() or (allowed is not None and number not in allowed):
            cause = Text("A vertex begins with its number, from 1 to {last}.", last=count)
            raise at_line(line, cause)
        listed.add_node(number, _vertex(words, line), line)
    if len({(node.get("screen_x"), node.get("screen_y")) for node in listed.nodes.values()}) == 1:
        for node in listed.nodes.values():  # NetworkX puts nodes with no position at 0, 0.
            node["screen_x"] = node["screen_y"] = ""
    return listed.nodes if allowed is None else {key: listed.nodes.get(key, {}) for key in numbers}


def _vertex(words: list[str], line: int) -> Attributes:
    label, *rest = words or [""]
    point = list(takewhile(is_number, rest[:3]))
    rest = rest[len(point) :]
    if rest and rest[0].lower() in SHAPES:
        del rest[0]
    position = dict(zip(("screen_x", "screen_y"), point, strict=False)) if point[1:] else {}
    return {"label": _unquoted(label, line)} | position | _parameters(rest, line)


def _edges(section: Section) -> Iterator[Edge]:
    two_way, is_list = TWO_WAY[section.name], section.name.endswith("list")
    if not is_list and section.counts()[:1] not in ([], [len(section.lines)]):
        cause = Text(
            "The number of edges here is {found:,}, not {promised:,}.",
            found=len(section.lines),
            promised=section.counts()[0],
        )
        raise at_line(section.line, cause)
    for line, (tail, *rest) in section.rows():
        if is_list:
            yield from (Edge(tail, head, two_way, {}, line) for head in rest)
        elif not rest:
            raise at_line(line, Text("An edge needs the names of two nodes."))
        else:
            head, *rest = rest
            weight = {"weight": rest.pop(0)} if len(rest) % 2 else {}
            yield Edge(tail, head, two_way, _parameters(rest, line) | weight, line)


def _matrix(section: Section, described: Described, first_mode: int) -> Iterator[Edge]:
    """With two modes, the rows are the first so many nodes, and the columns are the others."""
    nodes = list(described.nodes)
    tails, heads = nodes[: first_mode or None], nodes[first_mode:]
    if sum(len(text.split()) for _, text in section.lines) != len(tails) * len(heads):
        cause = Text(
            "The matrix needs {rows:,} rows of {columns:,} numbers.",
            rows=len(tails),
            columns=len(heads),
        )
        raise at_line(section.line, cause)
    cells = ((line, cell) for line, text in section.lines for cell in text.split())
    for place, (line, cell) in enumerate(cells):
        if cell != "0" and to_number(cell) != 0:
            row, column = divmod(place, len(heads))
            yield Edge(tails[row], heads[column], bool(first_mode), {"weight": cell}, line)


def _parameters(words: list[str], line: int) -> Attributes:
    """Pairs of a name and a value, but for those by which Pajek draws."""
    for name in words[::2]:
        if len(words) % 2 or not name.strip('"')[:1].isalpha():
            raise out_of_place(line, " ".join(words))
    return gather(
        ("label" if name == "l" else _unquoted(name, line), _unquoted(value, line))
        for name, value in zip(words[::2], words[1::2], strict=True)
        if not DRAWING.fullmatch(name.lower())
    )


def _unquoted(word: str, line: int) -> str:
    if word.count('"') % 2:
        raise at_line(line, Text("“{word}” lacks a quotation mark.", word=excerpt(word)))
    return word.strip('"').replace("\\n", "\n")
