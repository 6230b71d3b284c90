"""Adjacency lists: a line for each node, with its neighbours and perhaps their costs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.costs import is_quantity
from explorer.formats.graphs.listing import Edge, Listing, to_graph
from explorer.formats.graphs.text import counts, typed_file
from explorer.formats.graphs.text.edge_columns import titled_row, usual_width
from explorer.formats.graphs.text.typed_graph import Draft
from explorer.formats.parsing.fit import Fit
from explorer.formats.parsing.limits import LISTING_BYTES, check_bytes
from explorer.formats.parsing.lines import MAX_TITLES, check_titles, is_prose, is_title, sizes_in
from explorer.formats.parsing.numbers import is_number
from explorer.formats.parsing.reading import Line, Source, at_line, excerpt
from explorer.formats.parsing.rows import Rows
from explorer.text import Text

SIGNED = re.compile(
    r"""\s*("[^"]*"|'[^']*'|(?:(?!--| - |↔)[^,;\t:<>()\[\]{}])+?)\s*(:|-?->|→|=>)(.*)"""
)
BARE = re.compile(r"""\s*("[^"]*"|[^,;\t]+(?=[,;])|[^\s,;]+)()(.*)""")
WORD = r"""(?:"[^"]*"|'[^']*'|(?![-<>→↔])[^\s,;:=()\[\]{}]+)"""
NAME = rf"{WORD}(?: {WORD})*?"
COST = r"[-+$€£]?\.?\d[\w.+-]*(?: (?:km|m|mi|min|h|s)\b)?"
STYLES = tuple(
    re.compile(pattern)
    for pattern in (
        rf"[(\[]\s*({NAME})\s*[,;: ]\s*({COST})\s*[)\]][\s,;]*",  # (A, 3) (B, 2)
        rf"({NAME})\s*[(\[]\s*({COST})\s*[)\]][\s,;]*",  # A(3) B(2)
        rf"({NAME})\s*[:=]\s*({COST})(?:[\s,;]+|$)",  # A:3 B:2
        rf"({WORD}),({COST})(?:\s+|\s*;\s*|$)",  # A,3 B,2
        rf"({NAME})\s+({COST})\s*(?:[,;]\s*|$)",  # A 3, B 2
        rf"({WORD})()[\s,;]*",  # A B
        rf"({NAME})()\s*(?:[,;\t][\s,;]*|$)",  # New York, Boston
        rf"({NAME})[\s,;]+({COST})(?:[\s,;]+|$)",  # A 3 B 2
    )
)
"""The ways to write one neighbour."""
NOTHING = "", "-", "none", "null", "nil", "∅"
NOT_NEIGHBOURS = Text("This is not a node and its neighbours, as in S: A 3, B 2.")

Neighbours = list[tuple[str, str]]


class Entry(NamedTuple):
    line: int
    node: str
    sign: str
    rest: str


def fit(rows: Rows) -> Fit:
    entries, others = _entries(rows.lines)
    if not entries or len(entries) < len([line for line in others if not _setting(line)]) - 1:
        return Fit.NO
    nodes, (style, lists) = {entry.node for entry in entries}, _best_style(entries)
    read = [each for each in lists if each is not None]
    neighbours = [name for each in read for name, _ in each]
    if 2 * len(read) <= len(entries) or not neighbours:
        return Fit.NO
    strangers = set(neighbours) - nodes
    several, lone = sum(len(each) > 1 for each in read), sum(not each for each in read)
    distinct, numbers = len(nodes) == len(entries), all(map(is_number, nodes))
    if entries[0].sign == ":":
        estimates = not several and all(map(is_quantity, neighbours))
        return Fit.NO if estimates and (not numbers or len(strangers) > 1) else Fit.CERTAIN
    if entries[0].sign:
        listed = several and (any("," in entry.rest for entry in entries) or len(strangers) <= 1)
        if numbers and style >= 5 and {len(each) for each in read} == {2}:
            return Fit.LIKELY if distinct and len(strangers) <= 1 else Fit.POSSIBLE
        listed = listed and not (numbers and style >= 5 and len(strangers) > 1)
        return Fit.CERTAIN if listed or (style < 3 and neighbours) or lone > 0 else Fit.POSSIBLE
    if not distinct or titled_row(rows.sample) is not None:
        return Fit.NO
    if style < 5 or (style == 7 and not numbers):
        return Fit.CERTAIN if several > (style == 7) else Fit.POSSIBLE
    uneven = sum(len(row) != usual_width(rows.sample) for row in rows.sample[len(others) :])
    if not numbers:
        known = 3 * len(strangers) <= len(set(neighbours)) + 1 and not any(
            map(is_number, strangers)
        )
        return Fit.CERTAIN if known and several and (several > 1 or lone) else Fit.POSSIBLE
    partial = not rows.is_all_sampled
    simple = all(
        len({entry.node, *(name for name, _ in each or ())}) == len(each or ()) + 1
        for entry, each in zip(entries, lists, strict=True)
    )
    if not (simple and several and (partial or not strangers)):
        return Fit.NO
    return Fit.CERTAIN if uneven > 1 else Fit.POSSIBLE if partial else Fit.LIKELY


def read(source: Source) -> Graph:
    check_bytes(len(source.text), LISTING_BYTES)
    rows, listing = Rows(source), Listing()
    entries, others = _entries(list(rows.every_line()))
    style = STYLES[_best_style(entries[:200])[0]]
    for entry in entries:
        listing.nodes.setdefault(entry.node, entry.line)
    for entry in entries:
        if (neighbours := _neighbours(entry.rest, style)) is None:
            raise at_line(entry.line, NOT_NEIGHBOURS)
        for name, cost in neighbours:
            listing.add(Edge(entry.line, entry.node, name, cost or None))
    _check_costs_are_no_names(entries, listing)
    titles, sizes = list[Line](), list[Line]()
    for number, line in others:
        if draft := _setting((number, line)):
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


def _setting(line: Line) -> Draft | None:
    draft = typed_file.parse(line[1]) if typed_file.SETTING.match(line[1]) else None
    return draft if draft and not draft.edges else None


def _entries(lines: Sequence[Line]) -> tuple[list[Entry], list[Line]]:
    """The lines of the nodes, and the others."""
    # `start: A` is a node's line if `start` or `goal` is anybody's neighbour.
    keywords = not any(
        re.search(r"(?i)[:>→].*\b(start|goal)\b", line[:1000]) for _, line in lines[:1000]
    )
    settings = {line for line in lines if (keywords or "=" in line[1]) and _setting(line)}
    signs = [SIGNED.fullmatch(line[1]) for line in lines[:200] if line not in settings]
    signed = 2 * sum(found is not None for found in signs) > len(signs)
    entries, others = list[Entry](), list[Line]()
    for line in lines:
        found = (SIGNED if signed else BARE).fullmatch(line[1].strip())
        if line in settings or not found or (not entries and _is_above(line, found, lines)):
            others.append(line)
        else:
            entries.append(Entry(line[0], _unquoted(found[1]), found[2], found[3].strip(" \t,;")))
    return entries, others


def _is_above(line: Line, found: re.Match[str], lines: Sequence[Line]) -> bool:
    """A count, or a title: words of which none comes again."""
    words = set(re.findall(r"\w+", line[1][:1000]))
    later = [other[:1000] for number, other in lines[:200] if number > line[0]]
    if sizes_in(line[1]):
        return not found[2] and len(words) == 1 and words == {str(len(later))}
    recurs = not words.isdisjoint(re.findall(r"\b(?!\d+\b)\w+", " ".join(later)))
    return bool(later) and is_title(line[1]) and is_prose(found[1]) and not recurs


def _best_style(entries: list[Entry]) -> tuple[int, list[Neighbours | None]]:
    """The one that reads the most lines, and then finds the most nodes among the neighbours."""
    nodes = {entry.node for entry in entries}
    worded = not any(map(is_number, nodes))

    def score(style: int, lists: list[Neighbours | None]) -> tuple[int, int]:
        read = [each for each in lists if each is not None]
        if worded:  # A number that follows a name is its cost, even where another is missing.
            read = [each for each in read if not any(_holds_cost(n, nodes) for n, _ in each)]
        elif style == 7 or (style in (3, 4) and all(len(each) < 2 for each in read)):
            # `1: 2 5` has two neighbours, unless the second ones are not nodes.
            strangers = {cost for each in read for _, cost in each} - nodes
            read = read if len(strangers) > 1 else []
        names = [name for each in read for name, _ in each]
        if any(name not in nodes and not nodes.isdisjoint(name.split()) for name in names):
            return 0, 0
        # One line that a style cannot read is more likely a slip than a sign of another style.
        return min(len(read), len(entries) - 1) * bool(names), -len(set(names) - nodes)

    every = [[_neighbours(entry.rest[:5000], style) for entry in entries] for style in STYLES]
    best = max(range(len(STYLES)), key=lambda style: score(style, every[style]))
    return best, every[best]


def _holds_cost(name: str, nodes: set[str]) -> bool:
    return name not in nodes and is_number(name.rpartition(" ")[2])


def _neighbours(rest: str, style: re.Pattern[str]) -> Neighbours | None:
    if rest[:1] + rest[-1:] in ("[]", "{}") and rest.count(rest[0]) == 1 + rest.startswith("[["):
        rest = rest[1:-1].strip()
    if rest.lower() in NOTHING:
        return []
    found, at = [], 0
    while at < len(rest):
        if not (item := style.match(rest, at)):
            return None
        found.append((_unquoted(item[1]), item[2]))
        at = item.end()
    return found


def _unquoted(name: str) -> str:
    name = name.strip()
    return name[1:-1] if len(name) > 1 and name[0] == name[-1] in "\"'" else name


def _check_costs_are_no_names(entries: list[Entry], listing: Listing) -> None:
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
