"""Edge lists: a row for each edge, with its two nodes and perhaps its cost and direction."""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import count, takewhile

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int32s
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs import directions
from explorer.formats.graphs.costs import check_range, has_word, read_costs, read_h, words
from explorer.formats.graphs.ends import make_graph
from explorer.formats.graphs.names import compact
from explorer.formats.graphs.node_names import merge_names
from explorer.formats.graphs.text import counts
from explorer.formats.graphs.text.edge_columns import (
    HEAD,
    NOT_AN_EDGE,
    TAIL,
    Columns,
    Top,
    find_columns,
    find_top,
    titled_row,
    usual_width,
)
from explorer.formats.grids import matrix
from explorer.formats.parsing.limits import check_attributes, check_graph_size
from explorer.formats.parsing.lines import check_titles, is_header, note_titles, shape, sizes_in
from explorer.formats.parsing.numbers import column_text, is_number
from explorer.formats.parsing.reading import Questions, Source, excerpt
from explorer.formats.parsing.rows import SAMPLE_ROWS, Fit, Row, Rows, indent, tidy
from explorer.text import Text, joined

YES = ("yes", "y", "true", "t", "1", "x", "ja", "oui", "si", "sim", "是")
NO = ("", "no", "n", "false", "f", "0", "nein", "non", "nao", "否")
FORWARD = ["->", "-->", "=>", "→", "oneway", "directed", "forward"]
BOTH = ["--", "-", "–", "—", "<->", "↔", "twoway", "undirected", "both", "bidirectional"]
END_ROW = re.compile(r"\n[\s,;]*(?:-1(?:[ \t,;]+-1){0,2}|0(?:[ \t,;]+0){0,2}|[*$])[\s,;]*\Z")


class _Numbering:
    """Numbers the different cells of a column in the order in which they come."""

    def __init__(self) -> None:
        self.known: defaultdict[str, int] = defaultdict(count().__next__)
        self._numbers = array("i")

    def add(self, cells: Sequence[str]) -> None:
        self._numbers.fromlist(list(map(self.known.__getitem__, cells)))

    @property
    def numbers(self) -> Int32s:
        return np.frombuffer(self._numbers, np.int32)


def fit(rows: Rows) -> Fit:
    if (top := find_top(rows)).known:
        return Fit.LIKELY
    body = rows.sample[top.rows :]
    margin = 0 if top.header else indent(body)
    body = [row[margin:] for row in body]
    wide = [row for row in body if len(row) > 1]
    width = usual_width(wide) if len(wide) > 2 else max(map(len, wide), default=0)
    uneven = sum(len(row) != width for row in wide)
    sentences = sum(len(cell) > 60 for row in wide for cell in row[:2])
    if not wide or 2 * len(wide) < len(body) or 2 * uneven > len(wide) or sentences > 1:
        return Fit.NO
    if not top.header and (width > 5 or (uneven and len(wide) < 3 and width > 3)):
        return Fit.POSSIBLE
    if width > 3:
        likely = not _could_be_grid(rows, wide, bool(top.header))
    else:
        likely = width == 3 or bool(top.header) or _are_pairs_of_names(wide, rows.delimiter)
    return Fit.LIKELY if likely else Fit.POSSIBLE


def _could_be_grid(rows: Rows, body: list[Row], titled: bool) -> bool:
    cells = [cell for row in body for cell in row[:20]]
    if 10 * sum(map(matrix.is_cell, cells)) < 9 * len(cells) - 10:
        return False
    named = any(row[0].isalpha() and row[0].lower() != "x" for row in body)
    return not (named or titled) or matrix.fit(rows) >= Fit.LIKELY


def _are_pairs_of_names(body: list[Row], delimiter: str) -> bool:
    """As opposed to a name and a number, or two words of a sentence."""
    if all(is_number(row[1]) and not is_number(row[0]) for row in body[1:] or body):
        return False
    ends = [cell for row in body for cell in row[:2]]
    return len(set(ends)) < len(ends) or all(map(shape, ends)) or delimiter != " "


def read(source: Source) -> Graph:
    text = source.text
    if mark := END_ROW.search(text, max(0, len(text) - 200)):
        source = source.with_text(text[: mark.start() + 1])
    rows = Rows(source)
    check_attributes(max(map(len, rows.sample), default=0))
    # Counting lines refuses a file that is far too long without reading it.
    check_graph_size(0, text.count("\n") - text.count("\n\n") - SAMPLE_ROWS)
    top = _top(rows)
    columns, first = find_columns(rows, top), top.rows
    ends, ways, costs, edges = _Numbering(), _Numbering(), [], 0
    estimates: dict[int, list[str]] = {at: [] for at in columns.estimates}
    for batch in rows.batches(first):
        cells = _transpose(rows, columns.width, batch, first + edges)
        pairs = [""] * (2 * len(batch))
        pairs[0::2], pairs[1::2] = cells[columns.tail], cells[columns.head]
        ends.add(pairs)
        if columns.cost is not None and columns.unit is not None:
            quantities = zip(cells[columns.cost], cells[columns.unit], strict=True)
            costs.append(column_text(list(map(" ".join, quantities))))
        elif columns.cost is not None:
            costs.append(column_text(cells[columns.cost]))
        if columns.direction is not None:
            ways.add(cells[columns.direction])
        for at, column in estimates.items():
            column += cells[at]
        edges += len(batch)
        check_graph_size(len(ends.known), edges)

    def at_edge(edge: int, cause: Text) -> InputError:
        return rows.at_row(first + edge, cause)

    def at_name(name: int, cause: Text) -> InputError:
        return at_edge(int((ends.numbers == name).argmax()) // 2, cause)

    _check_not_places(rows, first, columns)
    parted = rows.delimiter != " " and titled_row(rows.sample) is not None
    names, merged = merge_names(source, ends.known, at_name, quoted=parted)
    nodes = merged[ends.numbers]
    # Costs come first: a last row that is no edge would be blamed on the count.
    values = read_costs(source, costs, at_edge, rows.delimiter == ";") if costs else np.ones(edges)
    names += _check_top(rows, top, names, edges)
    stated = columns.direction is not None
    network = Network(
        names=compact(names),
        tails=nodes[0::2].copy(),
        heads=nodes[1::2].copy(),
        costs=values,
        two_way=_two_way(rows, first, columns, ways) if stated else np.ones(edges, np.bool_),
        table=_table(rows, first, columns, estimates, nodes, len(names)) if estimates else None,
    )
    check_range(network, at_edge)
    network, ask = (network, Questions.ALL) if stated else directions.unstated(source, network)
    return make_graph(source, network, ask=ask)


def _top(rows: Rows) -> Top:
    """As it looks, unless the user says otherwise, or the first edge could be a count."""
    top, source = find_top(rows), rows.source
    if top.rows >= len(rows.sample):
        return top
    if top.header and not top.known:
        return top if is_header(source, rows.line(top.rows - 1), True) else Top(top.rows - 1, [])
    if top.header or any(sizes_in(" ".join(row)) for row in rows.sample[: top.rows]):
        return top
    doubt = None if counts.could_count(rows, top.rows) else False
    if (doubt is None or not top.rows) and is_header(source, rows.line(top.rows), doubt):
        return Top(top.rows + 1, [])
    return top


def _check_top(rows: Rows, top: Top, names: list[str], edges: int) -> list[str]:
    """Account for the rows above the edges. Return the nodes that only a count mentions."""
    source, above = rows.source, [rows.line(index) for index in range(top.rows - bool(top.header))]
    sizes = [line for line in above if sizes_in(line[1])]
    titles = [line for line in above if line not in sizes]
    skipped = "header" in source.decisions and source.decisions["header"].answer == "yes"
    numbered = any(is_number(row[-1]) for row in rows.sample[: top.rows - 1] if row[1:])
    if (top.header or skipped) and not numbered:
        note_titles(source, titles)
    else:
        check_titles(source, titles, names, NOT_AN_EDGE)
    if top.header and not top.known:
        if source.option("header") is None and not set(top.header[:2]).isdisjoint(names):
            raise rows.at_row(top.rows - 1, NOT_AN_EDGE)
        source.notes.append(Text("titles in line {line}", line=rows.line(top.rows - 1)[0]))
    return counts.check(source, sizes, names, edges)


def _check_not_places(rows: Rows, first: int, columns: Columns) -> None:
    """Rows of a name and two numbers, each name once, give positions."""
    body = [row for row in rows.sample[first:] if len(row) > max(columns.tail, columns.head)]

    def is_place(row: Row) -> bool:
        return is_number(row[columns.head]) and not is_number(row[columns.tail])

    if any(is_number(row[columns.tail]) for row in body):
        return
    for order in body, body[::-1]:
        places = [row[columns.tail] for row in takewhile(is_place, order)]
        if len(set(places)) == len(places) > 1:
            cause = Text(
                "This row and its neighbours have a name and then numbers, as places or "
                "estimates do. An edge list has two names in each row, and nothing else."
            )
            raise rows.at_row(first + (0 if order is body else len(body) - len(places)), cause)


def _transpose(rows: Rows, width: int, batch: list[Row], first: int) -> list[tuple[str, ...]]:
    if set(map(len, batch)) != {width}:
        batch = [tidy(row) for row in batch]
        for index, row in enumerate(batch):
            if len(row) > width:
                cause = Text("The row has more cells than the {width} of the others.", width=width)
                if rows.delimiter == " ":
                    cause = joined([cause, Text("Put a name with spaces between quotation marks.")])
                raise rows.at_row(first + index, cause)
            row += [""] * (width - len(row))
    return list(zip(*batch, strict=True))


def _two_way(rows: Rows, first: int, columns: Columns, ways: _Numbering) -> Bools:
    meanings = dict.fromkeys(YES, columns.yes_is_two_way) | dict.fromkeys(FORWARD, False)
    meanings |= dict.fromkeys(NO, not columns.yes_is_two_way) | dict.fromkeys(BOTH, True)
    two_way = []
    for written, number in ways.known.items():
        word = max(words(written), key=len) or written.strip()
        if word not in meanings:
            cause = Text(
                "“{word}” is not a direction, such as yes, no, -> or --.", word=excerpt(written)
            )
            raise rows.at_row(first + int((ways.numbers == number).argmax()), cause)
        two_way.append(meanings[word])
    return np.array(two_way)[ways.numbers]


def _table(
    rows: Rows, first: int, columns: Columns, cells: dict[int, list[str]], nodes: Int32s, size: int
) -> Floats:
    """A column of h belongs to the end that its title names, or else to the one that it fits."""
    table: dict[int, float] = {}

    def added(at: int, end: str) -> dict[int, float] | InputError:
        known = dict(table)
        ends = nodes[end == "to" :: 2].tolist()
        for row, (node, cell) in enumerate(zip(ends, cells[at], strict=True)):
            try:
                if cell.strip() and known.setdefault(node, h := read_h(cell)) != h:
                    raise InputError(Text("An earlier row gives this node another h."))
            except InputError as error:
                return rows.at_row(first + row, error.text)
        return known

    for at, title in columns.estimates.items():
        choices = {"to": Text("The second node of its row"), "from": Text("The first node")}
        known = {"to": HEAD, "from": TAIL}
        named = [end for end in choices if has_word(title, known[end])]
        tables = {end: added(at, end) for end in named or choices}
        fitting = {end: choices[end] for end in tables if isinstance(tables[end], dict)} or choices
        if len(columns.estimates) == 1 and not named:
            question = Text("Whose h is in the column “{name}”?", name=excerpt(title))
            ask = Questions.ALL if fitting is choices else Questions.NEEDED
            end = rows.source.choose("h_of", question, fitting, ask)
        else:
            end = (named or ["from" if at == min(columns.estimates) else "to"])[0]
        if isinstance(result := tables[end], InputError):
            raise result
        table = result
        rows.source.notes.append(Text("h from “{name}”", name=excerpt(title)))
    return np.array([table.get(node, 0.0) for node in range(size)])
