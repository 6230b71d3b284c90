"""Adjacency matrices: the cost from each row's node to each column's, with or without names."""

import re
from typing import NamedTuple

from explorer.domains.graph.problem import Graph
from explorer.formats.graphs.costs import is_quantity
from explorer.formats.graphs.listing import ListedEdge, Listing, to_graph
from explorer.formats.parsing.lines import MAX_TITLES, check_above, empty_graph, is_prose
from explorer.formats.parsing.numbers import is_number, to_number
from explorer.formats.parsing.reading import Source, at_line, excerpt
from explorer.formats.parsing.rows import Fit, Row, Rows, indent, tidy
from explorer.text import Text

NO_EDGE = {"", *"0-–—.x∞", "-1", "inf", "+inf", "infinity", "none", "null", "na", "n/a"}


class Frame(NamedTuple):
    first: int
    """The index of the first row of costs."""
    names: Row
    """Those above the columns, if any."""
    margin: int
    """How many cells stand left of the costs. The last of them is the row's name."""


def fit(rows: Rows) -> Fit:
    frame = _frame(rows.sample)
    body = rows.sample[frame.first :]
    costs = [row[frame.margin :] for row in body]
    size = len(frame.names) or max(map(len, costs), default=0)
    whole = rows.is_all_sampled
    cells = [cell for row in costs for cell in row[:200]]
    if size < 2 or sum(not (_is_gap(c) or is_quantity(c)) for c in cells) > 1 + len(cells) // 10:
        return Fit.NO
    if frame.names and frame.margin:
        beside = [row[frame.margin - 1].casefold() for row in body if len(row) >= frame.margin]
        alike = len(set(beside) & {name.casefold() for name in frame.names})
        if alike < max(2, len(beside) - 1):
            return Fit.NO
        if not all(map(is_number, frame.names)):
            return Fit.CERTAIN
    if (len(body) != size) if whole else size < len(body):
        return Fit.NO
    loops = sum(at < len(row) and not _is_gap(row[at]) for at, row in enumerate(costs))
    if loops > (size > 3) or cells.count("#") > 1:
        return Fit.LIKELY if loops == 1 and _is_symmetric(costs) else Fit.POSSIBLE
    named = frame.margin or frame.names
    return Fit.CERTAIN if named and size > 2 else Fit.LIKELY


def read(source: Source) -> Graph:
    rows, listing = Rows(source), Listing()
    frame = _frame(rows.sample)
    body = [(line, tidy(row)) for line, row in rows.numbered()][frame.first :]
    if not body:
        raise empty_graph()
    beside = [[*row, ""][frame.margin - 1] for _, row in body] if frame.margin else []
    names = frame.names or beside or _numbers(source, len(body))
    above = [rows.line(index) for index in range(frame.first - bool(frame.names))]
    check_above(source, above, len(names), len(names))
    spelled = {name.casefold(): name for name in names} | {name: name for name in names}
    listing.nodes = dict.fromkeys(names, body[0][0] - bool(frame.names))
    if len(listing.nodes) != len(names) or len(body) != len(names):
        cause = Text(
            "An adjacency matrix needs one row and one column for each node, "
            "but this has {rows} rows and {columns} different columns.",
            rows=len(body),
            columns=len(listing.nodes),
        )
        raise at_line(body[-1][0], cause)
    # Only where cells have edges of their own can the last ones of a row be empty.
    gaps = rows.delimiter != " " and any("" in row[frame.margin :] for _, row in body)
    done = set()
    for (line, row), written in zip(body, beside or names, strict=True):
        tail = spelled.get(written) or spelled.get(written.casefold())
        if tail is None or tail in done:
            cause = Text("The row “{name}” has no column of its own.", name=excerpt(written))
            raise at_line(line, cause)
        done.add(tail)
        costs = row[frame.margin :]
        if len(costs) > len(names) or (len(costs) < len(names) and not gaps):
            cause = Text(
                "The row has {found} costs, but there are {count} nodes.",
                found=len(costs),
                count=len(names),
            )
            raise at_line(line, cause)
        for head, cost in zip(names, costs, strict=False):
            if not _is_gap(cost):
                listing.add(ListedEdge(line, tail, head, cost))
    _drop_stand_ins(source, listing)
    source.notes.append(Text("rows are from and columns to, and 0 is no edge"))
    return to_graph(source, listing)


def _drop_stand_ins(source: Source, listing: Listing) -> None:
    """Where nothing else says that two nodes are not joined, a number such as 999 does."""
    count, edges = len(listing.nodes), listing.edges
    if sum(edge.tail != edge.head for edge in edges) < count * (count - 1):
        return
    costs = [str(edge.cost) for edge in edges]
    highest = max(costs, key=to_number, default="")
    if re.fullmatch("9{3,}|2147483647", highest) and costs.count(highest) > 1:
        listing.edges = [edge for edge in edges if edge.cost != highest]
        source.notes.append(Text("{number} is no edge", number=highest))


def _frame(sample: list[Row]) -> Frame:
    """The last row shows whether rows have names, and how wide they are."""
    rows = [row for row in sample if row] or [[""]]
    left = indent(rows)
    worded = [_is_name([*row, ""][left]) for row in rows[len(rows) // 2 :]]
    margin = left + 1 if 2 * sum(worded) > len(worded) else 0
    width = max(map(len, rows[len(rows) // 2 :]))
    for index, row in enumerate(sample[:MAX_TITLES]):
        below = [[*other, ""][left] for other in sample[index + 1 :]]
        cells = [cell for cell in row if cell]
        following = sample[index + 1 : index + 2]
        worded_below = any(sum(map(_is_name, other)) > 2 for other in following)
        for names in cells, cells[1:]:
            same = len(set(names) & set(below)) >= max(2, min(len(names), len(below)) - 1)
            wide = len(names) >= max(2, width - margin)
            lettered = wide and all(_is_name(name) and name[-1] != ":" for name in names)
            cornered = row[left : left + 1] == [""] and names[: len(below)] == below
            if cornered or (margin and same and all(map(_is_name, names[1:2]))):
                if names is not cells or len(names) <= len(below) or len(sample) >= 200:
                    return Frame(index + 1, names, left + 1)
            elif lettered and len(names) == len(below) and not worded_below:
                return Frame(index + 1, names, margin)
        if len(row) > 1 and not is_prose(" ".join(row[margin:])) and (len(row) > 2 or width <= 2):
            return Frame(index, [], margin)
    return Frame(0, [], margin)


def _numbers(source: Source, count: int) -> list[str]:
    source.notes.append(Text("nodes numbered from 0"))
    return [str(node) for node in range(count)]


def _is_name(cell: str) -> bool:
    return bool(cell) and not is_quantity(cell) and (cell.lower() == "x" or not _is_gap(cell))


def _is_gap(cell: str) -> bool:
    return cell.lower() in NO_EDGE or to_number(cell) in (0, -1)


def _is_symmetric(costs: list[Row]) -> bool:
    return costs == [list(column) for column in zip(*costs, strict=False)]
