"""The syntax of "Type the graph", saved as a file."""

import re
from itertools import islice

from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.listing import ListedEdge, Listing, to_graph
from explorer.formats.graphs.text.edge_columns import titled_row
from explorer.formats.graphs.text.typed_graph import MAX_LINES, NOT_A_LINE, Draft, read_line
from explorer.formats.parsing.dialects import LINK
from explorer.formats.parsing.lines import MAX_TITLES, check_titles, is_prose, note_titles, shape
from explorer.formats.parsing.numbers import is_number, write_number
from explorer.formats.parsing.reading import Line, Source, at_line, on_line
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

SETTING = re.compile(r"""(?ix) [\s"]* (?: (?:start|goals?) "? \s* : | [^=\#{]+ = )""")
ONE_WAY = re.compile(r"(?<![-<=])>")


def fit(rows: Rows) -> Fit:
    """Its own signs tell it from an edge list: `>`, `=`, `start:`, or arrows on some lines only."""
    text = rows.source.text
    if text.count("\n", 0, 100 * MAX_LINES) > 2 * MAX_LINES:
        lines = [line for _, line in rows.lines]
    else:
        lines = [line for _, line in _lines(rows.source)]
    drafts = [(line, draft) for line in lines if len(line) < 500 and (draft := parse(line))]
    edges = [line for line, draft in drafts if draft.edges]
    if not edges or 2 * len(drafts) <= len(lines):
        return Fit.NO
    settings = any(draft.h or draft.start or draft.goals for _, draft in drafts)
    arrows = [line for line in edges if LINK.search(line)]
    plain = [line for line in edges if not LINK.search(line) and is_number(line.split()[-1])]
    signed = any(ONE_WAY.search(line) and "<" not in line for line in edges)
    if settings or signed:
        return Fit.CERTAIN
    if arrows and plain and rows.delimiter == " ":
        three_cells = all(is_number(line.split()[-1]) and len(line.split()) == 3 for line in arrows)
        return Fit.LIKELY if three_cells else Fit.CERTAIN
    return Fit.POSSIBLE if rows.delimiter == " " else Fit.NO


def parse(line: str) -> Draft | None:
    try:
        read_line(line, draft := Draft())
    except InputError:
        return None
    return draft


def add_settings(listing: Listing, number: int, draft: Draft) -> None:
    """The h, the start or the goals of one line."""
    listing.h += [(number, name, h) for name, h in draft.h.items()]
    if draft.start and listing.start and listing.start[1] != draft.start:
        raise at_line(number, Text("There is a start already."))
    listing.start = (number, draft.start) if draft.start else listing.start
    listing.goals += [(number, goal) for goal in draft.goals]


def read(source: Source) -> Graph:
    lines = _lines(source)
    if len(lines) > MAX_LINES:
        raise InputError(Text("The limit for a typed graph is {most:,} lines.", most=MAX_LINES))
    listing, titles, costless = Listing(quoted=True), list[Line](), list[Line]()
    for index, (number, line) in enumerate(lines):
        if titled_row([re.split(r"[\s,;]+", line)]) == 0 and not listing.edges and not parse(line):
            note_titles(source, [(number, line)])
        elif len(titles) == index < MAX_TITLES and _is_title(line, lines):
            titles.append((number, line))
        else:
            with on_line(number):
                read_line(line, draft := Draft())
            for name in draft.nodes:
                listing.nodes.setdefault(name, number)
            for tail, head, cost, two_way in draft.edges:
                listing.add(ListedEdge(number, tail, head, write_number(cost), two_way))
                if draft.costless and is_number(head) and not is_number(tail):
                    costless.append((number, head))
            add_settings(listing, number, draft)
    # In `S > 3`, a name has probably been lost.
    for number, name in costless:
        if sum(name in (edge.tail, edge.head) for edge in listing.edges) == 1:
            raise at_line(number, NOT_A_LINE)
    check_titles(source, titles, listing.nodes, NOT_A_LINE)
    return to_graph(source, listing, pair=False)


def _lines(source: Source) -> list[Line]:
    """Without remarks, and at most one more than are allowed."""
    filled = (line for line in source.lines() if line[1].strip(",;"))
    lines = (line for line in filled if not line[1].startswith(("#", "% ", "//", "```")))
    return list(islice(lines, MAX_LINES + 1))


def _is_title(line: str, lines: list[Line]) -> bool:
    """Words that no other line mentions, with no cost and no sign."""
    draft = parse(line)
    if not is_prose(line) or (SETTING.match(line) and draft) or re.search("[>=→]|--", line):
        return False
    if draft is None:
        return True
    others = {name for _, other in lines if other != line for name in re.findall(r"\w+", other)}
    unknown = others.isdisjoint(draft.nodes) and not any(map(shape, draft.nodes))
    return unknown and not (draft.start or draft.goals) and (draft.costless or not draft.edges)
