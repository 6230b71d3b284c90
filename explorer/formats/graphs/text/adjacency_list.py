"""Adjacency lists: a line for each node, with its neighbours and perhaps their costs."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.costs import is_quantity
from explorer.formats.graphs.listing import ListedEdge, Listing, to_graph
from explorer.formats.graphs.text import counts, typed_file
from explorer.formats.graphs.text.edge_columns import titled_row, usual_width
from explorer.formats.graphs.text.typed_graph import Draft
from explorer.formats.parsing.dialects import COLONS
from explorer.formats.parsing.lines import (
    MAX_TITLES,
    check_titles,
    is_prose,
    is_title,
    shape,
    sizes_in,
)
from explorer.formats.parsing.numbers import is_number
from explorer.formats.parsing.reading import Line, Source, at_line, excerpt
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

SIGNED = re.compile(
    r"""\s*("[^"]*"|'[^']*'|(?:(?!--| - |↔)[^,;\t:<>()\[\]{}])+?)\s*(:|-?->|→|=>)(.*)"""
)
BARE = re.compile(r"""\s*("[^"]*"|[^,;\t]+(?=[,;])|[^\s,;]+)()(.*)""")
WORD = r"""(?:"[^"]*"|'[^']*'|(?![-<>→↔])[^\s,;:=()\[\]{}]+)"""
NAME = rf"{WORD}(?: {WORD})*?"
COST = r"[-+$€£]?\.?\d[\w.+-]*(?: (?:km|m|mi|min|h|s)\b)?"


class Style(Enum):
    """The ways to write one neighbour. Of two that read a file equally well, the first is used."""

    PAIR = rf"[(\[]\s*({NAME})\s*[,;: ]\s*({COST})\s*[)\]][\s,;]*"  # (A, 3) (B, 2)
    BRACKETED = rf"({NAME})\s*[(\[]\s*({COST})\s*[)\]][\s,;]*"  # A(3) B(2)
    COLON = rf"({NAME})\s*[:=]\s*({COST})(?:[\s,;]+|$)"  # A:3 B:2
    COMMA = rf"({WORD}),({COST})(?:\s*;\s*|\s+|$)"  # A,3 B,2
    SPACE = rf"({NAME})\s+({COST})\s*(?:[,;]\s*|$)"  # A 3, B 2
    HYPHEN = r"([^\W\d]\w*)-(\d[\d.]*)(?:[\s,;]+|$)"  # A-3 B-2
    WORDS = rf"({WORD})()[\s,;]*"  # A B
    NAMES = rf"({NAME})()\s*(?:[,;\t][\s,;]*|$)"  # New York, Boston
    ALTERNATING = rf"({NAME})[\s,;]+({COST})(?:[\s,;]+|$)"  # A 3 B 2


PATTERNS = {style: re.compile(style.value) for style in Style}
SIGNED_COSTS = Style.PAIR, Style.BRACKETED, Style.COLON
PLAIN_ROWS = Style.WORDS, Style.NAMES, Style.ALTERNATING
"""In these, nothing but their order tells a name from a cost."""
FIRST_COST = re.compile(r"\s*[^\s:]+\s+[^\W\d][^\s:]*:\d")
"""In `S A:3`, the colon is not the one after the node."""
NOTHING = "", "-", "none", "null", "nil", "∅"
NOT_NEIGHBOURS = Text("This is not a node and its neighbours, as in S: A 3, B 2.")

Neighbours = list[tuple[str, str]]


class NodeLine(NamedTuple):
    line: int
    node: str
    sign: str
    rest: str


class Sample(NamedTuple):
    """What the first lines are, if they are an adjacency list."""

    entries: list[NodeLine]
    style: Style
    lists: list[Neighbours]
    """Of the lines that the style can read."""
    numbered: bool
    """Whether every node is a number."""
    distinct: bool
    """Whether no node has two lines."""
    neighbours: set[str]
    unlisted: set[str]
    """The neighbours that have no line of their own."""
    several: int
    """How many lines have more than one neighbour."""
    empty: int
    """How many have none."""


def fit(rows: Rows) -> Fit:
    entries, others = _entries(rows.lines)
    if not entries or len(entries) < sum(not _setting(line) for _, line in others) - 1:
        return Fit.NO
    if 2 * sum(bool(re.match(COLONS, line)) for _, line in rows.lines) > len(rows.lines):
        return Fit.NO
    nodes = {entry.node for entry in entries}
    distinct = len(nodes) == len(entries)
    if not entries[0].sign and (not distinct or titled_row(rows.sample) is not None):
        return Fit.NO
    style, lists = _best_style(entries)
    read = [each for each in lists if each is not None]
    neighbours = {name for each in read for name, _ in each}
    if 2 * len(read) <= len(entries) or not neighbours:
        return Fit.NO
    if ("." in nodes and "#" in neighbours) or nodes | neighbours == {".", "S", "G"}:
        return Fit.NO  # The cells of a grid.
    sample = Sample(
        entries,
        style,
        read,
        numbered=all(map(is_number, nodes)),
        distinct=distinct,
        neighbours=neighbours,
        unlisted=neighbours - nodes,
        several=sum(len(each) > 1 for each in read),
        empty=read.count([]),
    )
    if entries[0].sign:
        return _fit_colons(sample) if entries[0].sign == ":" else _fit_arrows(sample)
    if sample.numbered and style in PLAIN_ROWS:
        return _fit_numbers(sample, rows, len(others), lists)
    return _fit_names(sample)


def _fit_colons(sample: Sample) -> Fit:
    """`S: 4` is a line of a table of h."""
    one_number = not sample.several and all(map(is_quantity, sample.neighbours))
    is_table = one_number and (not sample.numbered or len(sample.unlisted) > 1)
    return Fit.NO if is_table else Fit.CERTAIN


def _fit_arrows(sample: Sample) -> Fit:
    """`S -> A 3` and `1 -> 2 5` are rows of an edge list."""
    closed = len(sample.unlisted) <= 1
    bare_numbers = sample.numbered and sample.style in PLAIN_ROWS
    if bare_numbers and {len(each) for each in sample.lists} == {2}:
        return Fit.LIKELY if sample.distinct and closed else Fit.POSSIBLE
    commas = not bare_numbers and any("," in entry.rest for entry in sample.entries)
    listed = sample.several and (closed or commas)
    return Fit.CERTAIN if listed or sample.style in SIGNED_COSTS or sample.empty else Fit.POSSIBLE


def _fit_names(sample: Sample) -> Fit:
    """One long row among short ones may be a slip in an edge list."""
    more_than_a_slip = sample.several > 1 or (sample.several and sample.empty)
    if sample.style not in PLAIN_ROWS:
        certain = bool(sample.several)
    elif sample.style is Style.ALTERNATING:
        certain = bool(more_than_a_slip)
    else:
        known = 3 * len(sample.unlisted) <= len(sample.neighbours) + 1
        certain = bool(more_than_a_slip) and known and not any(map(is_number, sample.unlisted))
    return Fit.CERTAIN if certain else Fit.POSSIBLE


def _fit_numbers(sample: Sample, rows: Rows, first: int, lists: list[Neighbours | None]) -> Fit:
    """Rows of numbers are a grid or edges, unless no row repeats one, and each has a row."""
    repeats = any(
        len({entry.node, *(name for name, _ in each or ())}) <= len(each or ())
        for entry, each in zip(sample.entries, lists, strict=True)
    )
    if repeats or not sample.several or (rows.is_all_sampled and sample.unlisted):
        return Fit.NO
    width = usual_width(rows.sample)
    if sum(len(row) != width for row in rows.sample[first:]) > 1:
        return Fit.CERTAIN
    return Fit.LIKELY if rows.is_all_sampled else Fit.POSSIBLE


def read(source: Source) -> Graph:
    rows, listing = Rows(source), Listing()
    entries, others = _entries(list(rows.every_line()))
    style = _best_style(entries[:200])[0]
    for entry in entries:
        listing.nodes.setdefault(entry.node, entry.line)
    for entry in entries:
        if (neighbours := _neighbours(entry.rest, style)) is None:
            raise at_line(entry.line, NOT_NEIGHBOURS)
        for name, cost in neighbours:
            listing.add(ListedEdge(entry.line, entry.node, name, cost or None))
    _check_costs_are_no_names(entries, listing)
    titles, sizes = list[Line](), list[Line]()
    for number, line in others:
        if draft := _setting(line):
            typed_file.add_settings(listing, number, draft)
        elif entries and number < entries[0].line and len(titles) < MAX_TITLES:
            (sizes if sizes_in(line) else titles).append((number, line))
        else:
            raise at_line(number, NOT_NEIGHBOURS)
    check_titles(source, titles, listing.nodes, NOT_NEIGHBOURS)
    if sizes:
        stated = [size for _, line in sizes for size in sizes_in(line)]
        edges = len(listing.edges)
        edges = edges // 2 if 2 * stated[-1] == edges else edges
        listing.nodes |= dict.fromkeys(counts.check(source, sizes, list(listing.nodes), edges), 0)
    return to_graph(source, listing)


def _setting(line: str) -> Draft | None:
    draft = typed_file.parse(line) if typed_file.SETTING.match(line) else None
    return draft if draft and not draft.edges else None


def _entries(lines: Sequence[Line]) -> tuple[list[NodeLine], list[Line]]:
    """The lines of the nodes, and the others."""
    # `start: A` is a node's line if `start` or `goal` is anybody's neighbour.
    keywords = not any(
        re.search(r"(?i)[:>→].*\b(start|goal)\b", line[:1000]) for _, line in lines[:1000]
    )
    settings = {line for line in lines if (keywords or "=" in line[1]) and _setting(line[1])}
    texts = [line[1] for line in lines[:200] if line not in settings]
    signs = sum(bool(SIGNED.fullmatch(text)) and not FIRST_COST.match(text) for text in texts)
    pattern = SIGNED if 2 * signs > len(texts) else BARE
    entries, others = list[NodeLine](), list[Line]()
    for line in lines:
        found = pattern.fullmatch(line[1].strip())
        if line in settings or not found or (not entries and _is_above(line, found, lines)):
            others.append(line)
        else:
            entries.append(
                NodeLine(line[0], _unquoted(found[1]), found[2], found[3].strip(" \t,;"))
            )
    nodes = {entry.node for entry in entries}
    return [_out_of_one_cell(entry, nodes) for entry in entries], others


def _out_of_one_cell(entry: NodeLine, nodes: set[str]) -> NodeLine:
    """A spreadsheet quotes a cell that holds all the neighbours, as in `S,"A, B"`."""
    inner = re.fullmatch('"([^"]*[,;][^"]*)"', entry.rest)
    listed = inner and inner[1] not in nodes and not nodes.isdisjoint(re.findall(r"\w+", inner[1]))
    return entry._replace(rest=entry.rest[1:-1]) if listed else entry


def _is_above(line: Line, found: re.Match[str], lines: Sequence[Line]) -> bool:
    """A count, or a title: words of which none comes again."""
    words = set(re.findall(r"\w+", line[1][:1000]))
    later = [other[:1000] for number, other in lines[:200] if number > line[0]]
    if sizes_in(line[1]):
        return not found[2] and len(words) == 1 and words == {str(len(later))}
    names = set(re.findall(r"\b(?!\d+\b)\w+", " ".join(later)))
    # Above nodes such as A and B, one word is enough to tell a title.
    titled = is_prose(line[1]) and all(map(shape, names)) and not re.search(r"\d", line[1])
    titled = titled or (is_title(line[1]) and is_prose(found[1]))
    return bool(later) and titled and words.isdisjoint(names)


def _best_style(entries: list[NodeLine]) -> tuple[Style, list[Neighbours | None]]:
    """The one that reads the most lines, and then finds the most nodes among the neighbours."""
    nodes = {entry.node for entry in entries}
    worded = not any(map(is_number, nodes))

    def score(style: Style, lists: list[Neighbours | None]) -> tuple[int, ...]:
        read = [each for each in lists if each is not None]
        if worded:  # A number that follows a name is its cost, even where another is missing.
            read = [each for each in read if not any(_holds_cost(n, nodes) for n, _ in each)]
        elif style is Style.ALTERNATING or (
            style in (Style.COMMA, Style.SPACE) and all(len(each) < 2 for each in read)
        ):
            # `1: 2 5` has two neighbours, unless the second ones are not nodes.
            strangers = {cost for each in read for _, cost in each} - nodes
            read = read if len(strangers) > 1 else []
        names = [name for each in read for name, _ in each]
        if style is Style.HYPHEN and (nodes.isdisjoint(names) or "-" in "".join(nodes)):
            return 0, 0  # `Room-1` is a name.
        if any(name not in nodes and not nodes.isdisjoint(name.split()) for name in names):
            return 0, 0
        # One line that a style cannot read is more likely a slip than a sign of another style.
        return min(len(read), len(entries) - 1) * bool(names), -len(set(names) - nodes), len(read)

    every = {style: [_neighbours(e.rest[:5000], style) for e in entries] for style in Style}
    best = max(Style, key=lambda style: score(style, every[style]))
    return best, every[best]


def _holds_cost(name: str, nodes: set[str]) -> bool:
    return name not in nodes and is_number(name.rpartition(" ")[2])


def _neighbours(rest: str, style: Style) -> Neighbours | None:
    if rest[:1] + rest[-1:] in ("[]", "{}") and rest.count(rest[0]) == 1 + rest.startswith("[["):
        rest = rest[1:-1].strip()
    if rest.lower() in NOTHING:
        return []
    found, at = [], 0
    while at < len(rest):
        if not (item := PATTERNS[style].match(rest, at)):
            return None
        found.append((_unquoted(item[1]), item[2]))
        at = item.end()
    return found


def _unquoted(name: str) -> str:
    name = name.strip()
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] in "\"'" else name


def _check_costs_are_no_names(entries: list[NodeLine], listing: Listing) -> None:
    nodes = {entry.node for entry in entries}
    if any(name[-1:].isdigit() for name in nodes):
        return
    for edge in listing.edges:
        if _holds_cost(edge.head, nodes):
            cause = Text(
                "“{name}” has a cost in it, but other neighbours have none.",
                name=excerpt(edge.head),
            )
            raise at_line(edge.line, cause)
