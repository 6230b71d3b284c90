"""Edge lists: a row for each edge, with its two nodes and perhaps its cost and direction."""

import re
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int32s
from explorer.domains.graph.fixed_point import MAX_COST
from explorer.domains.graph.network import LARGE, Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.costs import bad_cost, words
from explorer.formats.edge_columns import Columns, find_columns
from explorer.formats.ends import make_graph
from explorer.formats.limits import check_attributes, check_graph_size
from explorer.formats.names import Names
from explorer.formats.numbers import column_text, read_column
from explorer.formats.reading import Curiosity, Source, excerpt
from explorer.formats.rows import SAMPLE_ROWS, Row, Rows, tidy
from explorer.text import Text

YES = ("yes", "y", "true", "t", "1", "x", "ja", "oui", "si", "是")
NO = ("", "no", "n", "false", "f", "0", "nein", "non", "否")
FORWARD = ["->", "-->", "→", "oneway", "directed", "forward"]
BOTH = ["--", "-", "<->", "↔", "twoway", "undirected", "both", "bidirectional"]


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


def read(rows: Rows) -> Graph:
    source = rows.source
    check_attributes(max(map(len, rows.sample), default=0))
    columns = find_columns(rows)
    # Counting lines refuses a file that is far too long without reading it.
    check_graph_size(0, source.text.count("\n") - source.text.count("\n\n") - SAMPLE_ROWS)
    ends, directions, costs, edges = _Numbering(), _Numbering(), [], 0
    for batch in rows.batches(columns.first_row):
        cells = _transpose(rows, columns, batch, columns.first_row + edges)
        pairs = [""] * (2 * len(batch))
        pairs[0::2], pairs[1::2] = cells[columns.tail], cells[columns.head]
        ends.add(pairs)
        if columns.cost is not None:
            costs.append(column_text(cells[columns.cost]))
        if columns.direction is not None:
            directions.add(cells[columns.direction])
        edges += len(batch)
        check_graph_size(len(ends.known), edges)
    names, nodes = _nodes(rows, columns, ends)
    stated = columns.direction is not None
    network = Network(
        names=names if len(names) < LARGE else Names.of(names),
        tails=nodes[0::2].copy(),
        heads=nodes[1::2].copy(),
        costs=_costs(rows, columns, costs) if costs else np.ones(edges),
        two_way=_two_way(rows, columns, directions) if stated else np.ones(edges, np.bool_),
    )
    doubtful = not stated and _lists_a_way_back(network)
    return make_graph(source, network, ask=Curiosity.DOUBTFUL if doubtful else Curiosity.ALL)


def _transpose(rows: Rows, columns: Columns, batch: list[Row], first: int) -> list[tuple[str, ...]]:
    if set(map(len, batch)) != {columns.width}:
        batch = [tidy(row) for row in batch]
        for index, row in enumerate(batch):
            if len(row) > columns.width:
                cause = Text(
                    "The row has more cells than the {width} of the others.", width=columns.width
                )
                raise rows.at_row(first + index, cause)
            row += [""] * (columns.width - len(row))
    return list(zip(*batch, strict=True))


def _nodes(rows: Rows, columns: Columns, ends: _Numbering) -> tuple[list[str], Int32s]:
    """Names that look the same are the same node."""

    def at_node(node: int, cause: Text) -> InputError:
        return rows.at_row(columns.first_row + int((ends.numbers == node).argmax()) // 2, cause)

    names = [unicodedata.normalize("NFC", " ".join(name.split())) for name in ends.known]
    if "" in names:
        raise at_node(names.index(""), Text("An edge needs the names of two nodes."))
    if control := re.search("[\x00-\x1f\x7f]", "".join(names)):
        node = next(node for node, name in enumerate(names) if control[0] in name)
        raise at_node(node, Text("A name holds a control character."))
    if all(name.isdigit() or re.fullmatch(r"\d{1,15}\.0+", name) for name in names):
        # A spreadsheet may write one node as 1 in one column and as 1.0 in the other.
        names = [name.partition(".")[0] for name in names]
    keys = [name.casefold() for name in names]
    different = len(set(keys))
    rows.source.option("letter_case")
    if different == len(names):
        return names, ends.numbers
    if different == len(set(names)) or _minds_case(rows.source, names):
        keys = names
    merged = _Numbering()
    merged.add(keys)
    firsts = np.unique(merged.numbers, return_index=True)[1]
    return [names[first] for first in firsts.tolist()], merged.numbers[ends.numbers]


def _minds_case(source: Source, names: list[str]) -> bool:
    spellings: dict[str, str] = {}
    other = next(name for name in names if spellings.setdefault(name.casefold(), name) != name)
    question = Text(
        "Are “{one}” and “{other}” the same node?",
        one=excerpt(spellings[other.casefold()]),
        other=excerpt(other),
    )
    choices = {"ignore": Text("Yes: letter case does not matter"), "keep": Text("No: they differ")}
    return source.choose("letter_case", question, choices) == "keep"


def _costs(rows: Rows, columns: Columns, parts: list[str]) -> Floats:
    costs = read_column(rows.source, parts, continental=rows.delimiter == ";")
    for edge in np.flatnonzero(~((costs >= 0) & (costs <= MAX_COST)))[:1].tolist():
        written = "\n".join(parts).split("\n", edge + 1)[edge]
        raise rows.at_row(columns.first_row + edge, bad_cost(written))
    return costs


def _two_way(rows: Rows, columns: Columns, directions: _Numbering) -> Bools:
    meanings = dict.fromkeys(YES, columns.yes_is_two_way) | dict.fromkeys(FORWARD, False)
    meanings |= dict.fromkeys(NO, not columns.yes_is_two_way) | dict.fromkeys(BOTH, True)
    two_way = []
    for written, number in directions.known.items():
        word = max(words(written), key=len) or written.strip()
        if word not in meanings:
            cause = Text(
                "“{word}” is not a direction, such as yes, no, -> or --.", word=excerpt(written)
            )
            raise rows.at_row(
                columns.first_row + int((directions.numbers == number).argmax()), cause
            )
        two_way.append(meanings[word])
    return np.array(two_way)[directions.numbers]


def _lists_a_way_back(network: Network) -> bool:
    pairs = set(zip(network.tails[:LARGE].tolist(), network.heads[:LARGE].tolist(), strict=True))
    return any(tail != head and (head, tail) in pairs for tail, head in pairs)
