"""What a text gives beside a graph's edges: a block of positions, a block of h, and the ends.

These lines are taken out, so that the edges may be written in any way that is read.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs import h_table
from explorer.formats.graphs.positions import are_degrees, flipped, projected
from explorer.formats.graphs.text import typed_file
from explorer.formats.graphs.text.typed_graph import MAX_LINES
from explorer.formats.parsing.lines import is_prose, sizes_in
from explorer.formats.parsing.numbers import to_number
from explorer.formats.parsing.reading import Line, Source, at_line, excerpt
from explorer.formats.parsing.rows import Rows
from explorer.formats.summary import note_chosen
from explorer.text import Text

SEPARATOR = re.compile(r"""[\s,;|:="'()<>→↔–-]+""")
NUMBER = r"-?\d+(?:\.\d+)?"
PLACE = re.compile(rf"(\D.*?)[\s,;|:=(]+({NUMBER})(?:\s*[;|]\s*|,\s*|\s+)({NUMBER})\)?")
NUMBERED_EDGE = re.compile(r"(\d+)[\s,;|>-]+\w+[\s,;|:]+\d")
H_TITLE = re.compile("(?i)heur|distan|estimat")
H_MARK = re.compile(r"(?i)^h[\s,;]+|[\s,;]+h$")
END = re.compile(
    r"""(?ix) (?: (?P<start>start|initial|source|origin) | goal|end|target|destination|final )
    (?:[ _](?:node|state|city|vertex))? [ \t]* [:=] \s* (?P<name>\w[\w .'-]*)"""
)


class NodeValues(NamedTuple):
    line: int
    name: str
    numbers: tuple[str, ...]
    """An h, or the two of a position."""


@dataclass
class Sections:
    h: list[NodeValues] = field(default_factory=list)
    places: list[NodeValues] = field(default_factory=list)
    ends: dict[str, str] = field(default_factory=dict)
    """The names of the `start` and the `goal`."""
    lines: set[int] = field(default_factory=set)
    """The numbers of all these lines, and of their headings."""
    slips: list[Line] = field(default_factory=list)
    """Lines within a block that are unlike the rest of it."""
    latitude_first: bool = False


def find(rows: Rows) -> Sections | None:
    """None if there are none, if the text is long, or if the typed syntax covers them."""
    if len(rows.head) < len(rows.source.text) or rows.head.count("\n") > MAX_LINES:
        return None
    lines = [(number, line.strip(" \t,;")[:500]) for number, line in rows.every_line()]
    sections = Sections()
    _find_ends(sections, lines)
    _find_blocks(sections, [line for line in lines if line[0] not in sections.lines])
    drafts = (typed_file.parse(line) for number, line in lines if number in sections.lines)
    if all(draft and not draft.edges for draft in drafts):
        return None
    sections.latitude_first = bool(re.search(r"(?i)\blat(itude)?\W+(lon|lng)", rows.head))
    return sections


def take_out(source: Source, sections: Sections) -> None:
    """Leave only the edges in the text, and make the file's ends the options."""
    for number, line in sections.slips:
        cause = Text("“{text}” is not like the lines around it.", text=excerpt(line))
        raise at_line(number, cause)
    lines = enumerate(source.text.split("\n"), 1)
    text = "\n".join("" if number in sections.lines else line for number, line in lines)
    source.with_text(text)
    zeros = [entry.name for entry in sections.h if to_number(entry.numbers[0]) == 0]
    if len(zeros) == 1 and "goal" not in sections.ends:
        sections.ends["goal"] = zeros[0]
        note_chosen(source, None, None if "goal" in source.options else excerpt(zeros[0]))
    source.options = sections.ends | source.options


def add_to(source: Source, sections: Sections, graph: Graph) -> Graph:
    if sections.h:
        entries = [(line, name, h) for line, name, (h,) in sections.h]
        graph = h_table.with_table(source, graph, h_table.to_estimates(source, entries))
        if "goal" in sections.ends:
            graph = replace(graph, table_goals=(graph.node(sections.ends["goal"]),))
    if sections.places:
        points = np.full((graph.state_count, 2), np.nan)
        index = {_spaced(name): node for node, name in enumerate(graph.network.names)}
        lone = [entry.name for entry in sections.places if _spaced(entry.name) not in index]
        for _, name, numbers in sections.places:
            if _spaced(name) in index:
                points[index[_spaced(name)]] = list(map(float, numbers))
        if lone:
            names = excerpt(", ".join(lone))
            source.notes.append(Text("{names} left out, having no edge", names=names))
        for node in np.flatnonzero(np.isnan(points[:, 0]))[:1].tolist():
            cause = Text("“{name}” has no position.", name=excerpt(graph.network.names[node]))
            raise at_line(sections.places[-1].line, cause)
        degrees = sections.latitude_first and are_degrees(points[:, ::-1])
        points = projected(points[:, ::-1]) if degrees else flipped(points)
        graph = replace(graph, network=replace(graph.network, positions=points))
        source.notes.append(Text("positions from line {line}", line=sections.places[0].line))
    return graph


def _find_ends(sections: Sections, lines: list[Line]) -> None:
    found = {number: end for number, line in lines if (end := END.fullmatch(line))}
    others = " ".join(_spaced(line) for number, line in lines if number not in found)
    roles = ["start" if end["start"] else "goal" for end in found.values()]
    # In an adjacency list, `end: B` may be the line of a node.
    keyword_is_node = any(f" {_spaced(end[0]).split()[0]} " in others for end in found.values())
    if keyword_is_node or len(set(roles)) < len(roles):
        return
    for role, (number, end) in zip(roles, found.items(), strict=True):
        if _spaced(end["name"]) in others:
            sections.ends[role] = end["name"]
            sections.lines.add(number)


def _find_blocks(sections: Sections, lines: list[Line]) -> None:
    """A block has a line for each of most nodes. So an edge that has lost a name is none."""
    entries = [_entry(line) for line in lines]
    tails = {edge[1] for _, line in lines if (edge := NUMBERED_EDGE.match(line))}
    if any(entry.numbers[0] in tails for entry in entries if entry and entry.numbers[1:]):
        return  # Where 1 is a node, `S 1 5` is an edge.
    pairs = [entry.name for entry in entries if entry and len(entry.numbers) == 1]
    nodes = {part for pair in pairs for part in _halves(pair) if re.match(r"[^\W\d]", part)}
    if {"h", "H"} & nodes:
        entries = _without_h_marks(entries)

    for numbers, block in (1, sections.h), (2, sections.places):
        named = [(at, e.name) for at, e in enumerate(entries) if e and len(e.numbers) == numbers]
        known = {name for _, name in named if _spaced(name).strip() in nodes}
        # A place may have no edge, but `S A 3` is no h of a node named `S A`.
        alike = [(at, name) for at, name in named if name in known or numbers == 2]
        indices = sorted({name: at for at, name in reversed(alike)}.values())
        found = [entry for at in indices if (entry := entries[at])]
        repeats = [lines[at] for at, _ in alike if at not in indices]
        most = 2 * len(known) > sum(" " not in node for node in nodes)
        if not most or len(known) < 2 or len(repeats) > (len(found) > 2):
            continue
        others = [lines[at] for at in sorted({*range(indices[0], indices[-1])} - {*indices})]
        if len(others) <= 1:
            block += found
            sections.slips += others + repeats
            sections.lines |= {entry.line for entry in found}
            sections.lines |= _headings(lines[: indices[0]], len(found), nodes)


def _entry(line: Line) -> NodeValues | None:
    number, text = line
    if len(text) > 200 or not re.search(r"(?i)\d|inf|∞", text):
        return None
    if (place := PLACE.fullmatch(text)) and not re.search(r"[\s,;|]\d+$", place[1]):
        return NodeValues(number, place[1].strip('"'), (place[2], place[3]))
    found = h_table.parse_entry(text)
    return (
        NodeValues(number, found[0], (found[1],)) if found and not found[0][0].isdigit() else None
    )


def _halves(pair: str) -> list[str]:
    """Every way in which the words before a cost may be two names."""
    cells = re.split(r"[,;|\t]", pair)
    two = len(cells) == 2 and not re.search(r"[:>]|\d", pair)
    words = [_spaced(cell).strip() for cell in cells] if two else _spaced(pair).split()
    return [" ".join(part) for at in range(1, len(words)) for part in (words[:at], words[at:])]


def _without_h_marks(entries: list[NodeValues | None]) -> list[NodeValues | None]:
    """`h S 4` and `S h 4` give an h, if one of them is 0 and they stand together."""
    marked = {at: each for at, each in enumerate(entries) if each and H_MARK.search(each.name)}
    sides = Counter(each.name[0] in "hH" for each in marked.values())
    zero = any(to_number(each.numbers[0]) == 0 for each in marked.values())
    if not zero or len(sides) > 1 or max(marked) - min(marked) >= len(marked):
        return entries
    bare = {at: each._replace(name=H_MARK.sub("", each.name)) for at, each in marked.items()}
    return [bare.get(at, each) for at, each in enumerate(entries)]


def _headings(above: list[Line], length: int, nodes: set[str]) -> set[int]:
    """The lines just above a block that name it, title its columns or count its lines."""
    found = set()
    for number, line in above[:-4:-1]:
        words = _spaced(line).split() or [""]
        named = not nodes.isdisjoint(words) and (words[0] in nodes or not H_TITLE.search(line))
        # A title that tells the direction of the edges is left for their reader.
        worded = is_prose(line) and not (named or re.search(r"(?i)directed|\d$", line))
        if not (worded or sizes_in(line) == [length] or re.fullmatch(r"[-= ]+", line)):
            break
        found.add(number)
    return found


def _spaced(text: str) -> str:
    """Its words, with a space before and after each."""
    return SEPARATOR.sub(" ", f" {text} ")
