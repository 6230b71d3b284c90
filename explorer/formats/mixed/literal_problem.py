"""A graph, a grid or a puzzle as a course hands it out in Python or JSON: dicts and lists."""

from dataclasses import replace

import numpy as np

from explorer.domains.graph.problem import Graph
from explorer.domains.puzzle.boards import format_board
from explorer.domains.puzzle.problem import Puzzle
from explorer.errors import InputError
from explorer.formats.graphs.costs import has_word, read_h
from explorer.formats.graphs.h_table import LOOKS_LIKE_TABLE, NEEDS_GRAPH, NOT_AN_ENTRY
from explorer.formats.graphs.listing import Estimates, ListedEdge, Listing, to_graph
from explorer.formats.graphs.positions import flipped
from explorer.formats.graphs.text.edge_columns import ESTIMATE, HEAD, TAIL
from explorer.formats.mixed import plain
from explorer.formats.parsing.lines import empty_graph
from explorer.formats.parsing.literal import Value, attributes, parse_file
from explorer.formats.parsing.numbers import is_number, to_number
from explorer.formats.parsing.reading import (
    Ambiguous,
    LineError,
    Questions,
    Source,
    at_line,
    excerpt,
    on_line,
)
from explorer.formats.parsing.rows import as_table
from explorer.search.problem import Problem
from explorer.text import Text

ROLES = {
    "h": f"{ESTIMATE} estimates straight",
    "start": "start initial source origin",
    "goal": "goal goals end target destination",
    "nodes": "nodes vertices",
    "positions": "positions locations coordinates coords pos",
    "directed": "directed",
    "title": "title name description comment credit note",
}
"""What a name means, by a word in it. Any other names the problem itself."""
BODIES = "graph edges adjacency adj grid maze board matrix"
NEIGHBOURS = "neighbors", "neighbours", "children", "successors", "edges"
CELLS = {"none": "_", "true": "1", "false": "0", " ": "_"}

Parts = dict[str, Value]


def read(source: Source) -> Problem:
    parts = _parts(source)
    body = parts.pop("body", None)
    parts.pop("title", None)
    if body is None and "start" in parts and parts["start"].items:
        body = parts.pop("start")
    if body is None or _is_table(body):
        if body is None and "h" not in parts:
            raise empty_graph()
        if source.option("read_as") is None:
            choices = {"h-table": plain.CHOICES["h-table"]}
            raise Ambiguous(str(source.path), "read_as", LOOKS_LIKE_TABLE, choices)
        raise InputError(NEEDS_GRAPH)
    if body.pairs is not None or _are_edges(body, parts):
        return _graph(source, body, parts)
    for role in parts.keys() - {"start", "goal"}:
        raise _unclear(parts[role].line, role)
    ends = {role: _items(value) for role, value in parts.items()}
    if ends and all(len(end) == 2 and end[0].text for end in ends.values()):
        source.options = _cells(source, ends) | source.options
    elif ends:
        goal = _from_rows(source.trial(read_as="puzzle"), parts.get("goal") or body)
        if "start" in ends or not isinstance(goal, Puzzle):
            raise _unclear(parts["start"].line, "start")
        board = format_board(goal.start, goal.width)
        source.options = {"goal": board, "read_as": "puzzle"} | source.options
    return _from_rows(source, body)


def _cells(source: Source, ends: dict[str, list[Value]]) -> dict[str, str]:
    choices = {"row-column": Text("The row, then the column"), "x-y": Text("x, then y")}
    alike = all(first.text == second.text for first, second in ends.values())
    question = Text("Which comes first in the start and the goal?")
    axes = source.choose("axes", question, choices, Questions.ALL if alike else Questions.NEEDED)
    step = 1 if axes == "x-y" else -1
    return {role: ",".join(each.name for each in end[::step]) for role, end in ends.items()}


def read_table(source: Source) -> Estimates:
    """For a file that holds a table of h."""
    parts = _parts(source)
    if (table := parts.get("h") or parts.get("body")) is None:
        raise InputError(NOT_AN_ENTRY)
    return _estimates(table)


def _parts(source: Source) -> Parts:
    named = parse_file(source.text)
    if len(named) == 1 and (pairs := named[0][1].pairs):
        keys = [key.name for key, _ in pairs]
        wrapped = any(key.lower() in BODIES.split() for key in keys)
        ends = all(_role(key) in ("start", "goal") for key in keys)
        if wrapped or (ends and len(set(map(_role, keys))) == 2 and _are_boards(pairs)):
            named = [(key.name, value) for key, value in pairs]
    parts: Parts = {}
    for name, value in named:
        role = "title" if _role(name) == "body" and value.is_string else _role(name)
        if role == "nodes" and value.pairs and has_word(name, BODIES):
            role = "body"  # Such as `graph_nodes`.
        if role == "body" and not has_word(name, BODIES) and _is_table(value):
            role = "h"
        if role != "title" and parts.setdefault(role, value) is not value:
            raise _unclear(value.line, name or source.text.split("\n")[value.line - 1])
    return parts


def _role(name: str) -> str:
    return next((role for role, known in ROLES.items() if has_word(name, known)), "body")


def _are_boards(pairs: list[tuple[Value, Value]]) -> bool:
    return all(len(value.items or ()) > 1 for _, value in pairs)


def _is_table(value: Value) -> bool:
    return bool(value.pairs) and all(
        key.text and is_number(own.text or "") for key, own in value.pairs or ()
    )


def _are_edges(body: Value, parts: Parts) -> bool:
    """Rows of bare numbers may be edges too, but that is for the readers of tables to say."""
    rows = body.items or []
    if any(row.pairs is not None for row in rows):
        return True
    narrow = all(len(row.items or ()) in (2, 3) for row in rows)
    cells = [cell for row in rows for cell in (row.items or [])]
    worded = sum(cell.is_string and (cell.text or "").isalnum() for cell in cells) >= 2 * len(rows)
    named = not parts.keys().isdisjoint(("h", "nodes", "directed"))
    named = named or any(value.text is not None for value in parts.values())
    nested = any(cell.text is None for cell in cells)
    digits = all((cell.text or "x").isdecimal() for cell in cells)
    return bool(rows) and narrow and ((worded and not digits) or named or nested)


def _graph(source: Source, body: Value, parts: Parts) -> Graph:
    listing = Listing(quoted=True)
    for node in _items(parts.pop("nodes", Value(0, items=[]))):
        listing.nodes.setdefault(node.name, node.line)
    directed = parts.pop("directed", None)
    if directed and directed.text not in ("true", "false"):
        raise at_line(directed.line, Text("This must be true or false."))
    if body.pairs is not None:
        source.kind = Text("dict of neighbours")
        _add_neighbours(listing, body.pairs)
    else:
        source.kind = Text("list of edges")
        for row in body.items or ():
            listing.add(_edge(row, directed and directed.text == "false"))
    if "h" in parts:
        listing.h += _estimates(parts.pop("h"))
    if start := parts.pop("start", None):
        listing.start = start.line, start.name
    if goal := parts.pop("goal", None):
        several = goal.items is not None and _lone(goal) not in listing.nodes
        listing.goals = [(each.line, each.name) for each in (_items(goal) if several else [goal])]
    if body.pairs is not None and directed and directed.text == "false":
        _add_ways_back(listing)
    graph = to_graph(source, listing, pair=body.pairs is not None)
    return _placed(graph, parts["positions"]) if "positions" in parts else graph


def _lone(value: Value) -> str:
    return value.name if all(item.text is not None for item in value.items or [value]) else ""


def _items(value: Value) -> list[Value]:
    if value.items is None:
        raise at_line(value.line, Text("A list is needed here."))
    return value.items


def _add_neighbours(listing: Listing, pairs: list[tuple[Value, Value]]) -> None:
    listing.nodes |= {key.name: key.line for key, _ in pairs if key.name not in listing.nodes}
    tuples = any(key.items for key, _ in pairs)
    if all(_is_place(key, own) for key, own in pairs) and pairs:
        raise at_line(pairs[0][0].line, Text("These are the positions of nodes, with no edges."))
    if any(k.name.lower() in NEIGHBOURS for _, own in pairs for k, _ in own.pairs or ()):
        pairs = [(key, _unwrapped(listing, key, own)) for key, own in pairs]
    for key, own in pairs:
        if key.items and len(key.items) == 2 and own.text is not None:
            del listing.nodes[key.name]  # {("S", "A"): 3}
            listing.add(ListedEdge(key.line, key.items[0].name, key.items[1].name, own.text, None))
        elif own.pairs is not None:
            for head, cost in own.pairs:
                listing.add(ListedEdge(head.line, key.name, head.name, _cost(cost)))
        elif own.text != "none":
            for item in _items(own):
                listing.add(_neighbour(key.name, item, tuples))


def _is_place(key: Value, own: Value) -> bool:
    numbers = [item.text and not item.is_string for item in own.items or ()]
    return key.is_string and not is_number(key.name) and numbers == [True, True]


def _unwrapped(listing: Listing, node: Value, own: Value) -> Value:
    """The neighbours of a node that is written as `{"h": 4, "neighbors": ...}`."""
    found = [value for key, value in own.pairs or () if key.name.lower() in NEIGHBOURS]
    for key, value in own.pairs or ():
        if _role(key.name) == "h":
            listing.h += _estimates(Value(key.line, pairs=[(node, value)]))
        elif value not in found[:1]:
            raise _unclear(key.line, key.name)
    return own if own.pairs is None else found[0] if found else Value(own.line, items=[])


def _neighbour(tail: str, item: Value, tuples: bool) -> ListedEdge:
    if item.pairs is not None:
        if len(item.pairs) == 1:
            return ListedEdge(item.line, tail, item.pairs[0][0].name, _cost(item.pairs[0][1]))
        own = attributes(item)
        return ListedEdge(item.line, tail, _take(own, f"{HEAD} node name", item.line), own)
    if item.items is None or (tuples and all(each.text is not None for each in item.items)):
        return ListedEdge(item.line, tail, item.name, None)
    if len(item.items) != 2:
        raise at_line(item.line, Text("A neighbour is a name, or a name and a cost."))
    head, cost = item.items
    if cost.is_string and not head.is_string and not is_number(cost.name):
        head, cost = cost, head
    return ListedEdge(item.line, tail, head.name, _cost(cost))


def _edge(row: Value, two_way: bool | None) -> ListedEdge:
    if row.pairs is not None:
        own = attributes(row)
        tail, head = _take(own, TAIL, row.line), _take(own, HEAD, row.line)
        return ListedEdge(row.line, tail, head, own, two_way)
    if len(cells := _items(row)) not in (2, 3):
        raise at_line(row.line, Text("An edge needs the names of two nodes."))
    cost = _cost(cells[2]) if cells[2:] else None
    return ListedEdge(row.line, cells[0].name, cells[1].name, cost, two_way)


def _take(own: dict[str, str], names: str, line: int) -> str:
    for name in own:
        if has_word(name, names):
            return own.pop(name)
    raise at_line(line, Text("An edge needs the names of two nodes."))


def _cost(value: Value) -> str | dict[str, str]:
    return attributes(value) if value.pairs is not None else value.name


def _add_ways_back(listing: Listing) -> None:
    there = {(edge.tail, edge.head) for edge in listing.edges}
    for edge in list(listing.edges):
        if (edge.head, edge.tail) not in there:
            listing.add(edge._replace(tail=edge.head, head=edge.tail))


def _estimates(table: Value) -> Estimates:
    rows = table.pairs if table.pairs is not None else [_items(row) for row in _items(table)]
    estimates = []
    for row in rows:
        if len(row) != 2:
            raise at_line(table.line, NOT_AN_ENTRY)
        name, h = row[0].name, row[1].name
        with on_line(row[1].line):
            estimates.append((row[0].line, name, read_h(h)))
    return estimates


def _placed(graph: Graph, positions: Value) -> Graph:
    points = {
        key.name: [to_number(a.name) for a in _items(own)] for key, own in positions.pairs or ()
    }
    rows = [points.get(name, []) for name in graph.network.names]
    if not all(len(row) == 2 and np.isfinite(row).all() for row in rows):
        raise at_line(positions.line, Text("Every position must be a pair of ordinary numbers."))
    return replace(graph, network=replace(graph.network, positions=flipped(np.array(rows))))


def _from_rows(source: Source, body: Value) -> Problem:
    """Hand the rows to the readers of text, and give their errors the lines of this file."""
    rows = _items(body)
    if all(row.text is not None and not row.is_string for row in rows):
        rows = [body]  # A board in one row.
    if all(row.is_string for row in rows):
        text, delimiter = "".join(row.name.replace("\n", " ") + "\n" for row in rows), None
    else:
        text, delimiter = as_table([_cell(cell) for cell in _items(row)] for row in rows), "\t"
    try:
        return plain.read(source.with_text(text, delimiter))
    except LineError as error:
        raise at_line(rows[min(error.line, len(rows)) - 1].line, error.cause) from None


def _cell(value: Value) -> str:
    return CELLS.get(name := value.name, name)


def _unclear(line: int, name: str) -> InputError:
    cause = Text("It is not clear what “{name}” adds to the problem.", name=excerpt(name))
    return at_line(line, cause)
