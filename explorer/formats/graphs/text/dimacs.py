"""Road networks of the 9th DIMACS Challenge: arcs in a `.gr`, positions in a `.co` beside it."""

import io
import re
import warnings
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Int32s, Rows
from explorer.domains.graph.fixed_point import MAX_COST
from explorer.domains.graph.network import LARGE, Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.ends import make_graph
from explorer.formats.graphs.names import Names
from explorer.formats.graphs.positions import are_degrees, flipped, projected
from explorer.formats.parsing.limits import LIST_BYTES, check_graph_size
from explorer.formats.parsing.reading import Source, at_line, excerpt, in_file
from explorer.text import Text

ARC = np.dtype([("kind", "U2"), ("node", "i4"), ("head", "i4"), ("cost", "f8")])
POINT = np.dtype([("kind", "U2"), ("node", "i4"), ("x", "f8"), ("y", "f8")])
PROBLEM = re.compile(r"(?im)^[ \t]*p[ \t]+sp[ \t]+(\d{1,18})[ \t]+(\d{1,18})[ \t]*$")
COORDINATES = re.compile(r"(?im)^[ \t]*p[ \t]+aux[ \t]+sp[ \t]+co[ \t]+(\d{1,18})[ \t]*$")
FIRST_LINE = re.compile(r"(?m)^[ \t]*([^cC\s])")
REMARK = re.compile(r"(?im)^[ \t]*c.*|[ \t]c(?:[ \t].*)?$")
ENDS = "node", "head"
SPARE_NODES = 100_000
"""How many more nodes a header may promise than its arcs could join."""


def read(source: Source) -> Graph:
    if source.path.suffix.lower() != ".co":
        return _read(source, source, _beside(source, ".co"))
    if not (arcs := _beside(source, ".gr")):
        raise InputError(Text("These are positions. Their .gr file must be in the same folder."))
    return _read(source, arcs, source)


def _read(source: Source, arcs: Source, points: Source | None) -> Graph:
    def within(part: Source, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except InputError as error:
            raise error if part is source else in_file(part.path.name, error) from None

    numbers, rows = within(arcs, lambda: _arcs(arcs))
    count = len(numbers)
    if numbers[0] == 1 and numbers[-1] == count:
        names, tails, heads = Names.numbers(count), rows["node"] - 1, rows["head"] - 1
    else:
        names = Names.of(list(map(str, numbers.tolist())))
        tails, heads = (numbers.searchsorted(rows[end]).astype(np.int32) for end in ENDS)
    network = Network(
        names=names if count >= LARGE else list(names),
        tails=tails,
        heads=heads,
        costs=rows["cost"].copy(),
        two_way=np.zeros(len(rows), np.bool_),
        positions=within(points, lambda: _positions(points, numbers)) if points else None,
        to_scale=points is not None,
    )
    if points:
        source.notes.append(Text("positions from {file}", file=excerpt(points.path.name)))
    return make_graph(source, network)


def _beside(source: Source, ending: str) -> Source | None:
    # The challenge's graphs of travel times share the positions of its graphs of distances.
    stems = source.path.stem, source.path.stem.replace("-t.", "-d.")
    endings = ending, ending.upper()
    paths = (Path(source.path.parent, stem + each) for stem in stems for each in endings)
    path = next((path for path in paths if path.is_file()), None)
    return source.companion(path, LIST_BYTES) if path else None


def _arcs(source: Source) -> tuple[Int32s, Rows]:
    """The numbers of the nodes, in order, and the arcs."""
    if header := _header(source, PROBLEM):
        return _promised_arcs(source, header)
    rule = Text("An arc is “a”, the numbers of two nodes, and a cost of 0 or more.")
    rows = _table(source, 0, ARC, _are_arcs, rule)
    numbers = np.union1d(rows["node"], rows["head"])
    check_graph_size(len(numbers), len(rows))
    if not len(rows):
        raise InputError(Text("The graph has no nodes."))
    return numbers, rows


def _header(source: Source, wanted: re.Pattern[str]) -> re.Match[str] | None:
    """The `p` line, which only remarks may come before."""
    first = FIRST_LINE.search(source.text)
    if not first or first[1] not in "pP":
        return None
    if not (header := wanted.match(source.text, first.start())):
        line = source.text.count("\n", 0, first.start()) + 1
        cause = Text("Only shortest-path problems are read: “p sp 4 6”, or “p aux sp co 4”.")
        raise at_line(line, cause)
    return header


def _are_arcs(rows: Rows) -> Bools:
    numbered = np.minimum(rows["node"], rows["head"]) >= 0
    cheap = (rows["cost"] >= 0) & (rows["cost"] <= MAX_COST)
    return np.asarray(np.isin(rows["kind"], ["a", "A"]) & numbered & cheap)


def _promised_arcs(source: Source, header: re.Match[str]) -> tuple[Int32s, Rows]:
    count, promised = int(header[1]), int(header[2])
    check_graph_size(count, promised)
    if not count:
        raise InputError(Text("The graph has no nodes."))

    def between(least: int) -> Rows:
        def valid(rows: Rows) -> Bools:
            known = [(rows[end] >= least) & (rows[end] <= count) for end in ENDS]
            return np.asarray(_are_arcs(rows) & known[0] & known[1])

        return _table(source, header.end(), ARC, valid, rule)

    rule = Text("An arc is “a”, two nodes from 1 to {last}, and a cost of 0 or more.", last=count)
    rows = between(0)
    first = min(int(rows[end].min(initial=1)) for end in ENDS)
    if first == 0 and any((rows[end] == count).any() for end in ENDS):
        between(1)  # Not numbered from 0 after all. This finds the line.
    if len(rows) != promised or count > 2 * promised + SPARE_NODES:
        raise InputError(
            Text(
                "The header promises {nodes:,} nodes and {arcs:,} arcs, "
                "but the number of arcs in the file is {found:,}.",
                nodes=count,
                arcs=promised,
                found=len(rows),
            )
        )
    return np.arange(first, first + count, dtype=np.int32), rows


def _positions(source: Source, numbers: Int32s) -> Floats:
    def valid(rows: Rows) -> Bools:
        known = (rows["node"] >= numbers[0]) & (rows["node"] <= numbers[-1])
        near = (abs(rows["x"]) < MAX_COST) & (abs(rows["y"]) < MAX_COST)
        return np.asarray(np.isin(rows["kind"], ["v", "V"]) & known & near)

    header = _header(source, COORDINATES)
    rule = Text(
        "A position is “v”, a node from {first} to {last}, x and y.",
        first=int(numbers[0]),
        last=int(numbers[-1]),
    )
    rows = _table(source, header.end() if header else 0, POINT, valid, rule)
    rows = rows[np.isin(rows["node"], numbers)]
    nodes, written = numbers.searchsorted(rows["node"]), np.column_stack([rows["x"], rows["y"]])
    points = np.full((len(numbers), 2), np.nan)
    points[nodes] = written
    for node in numbers[np.isnan(points[:, 0])][:1].tolist():
        raise InputError(Text("Node {node} has no position.", node=node))
    for node in rows["node"][(points[nodes] != written).any(axis=1)][:1].tolist():
        raise InputError(Text("Node {node} has two positions.", node=node))
    microdegrees = abs(points).max(initial=0) > 1e6 and are_degrees(points / 1e6)
    return projected(points / 1e6) if microdegrees else flipped(points)


def _table(
    source: Source, first: int, kind: np.dtype[Any], valid: Callable[[Rows], Bools], rule: Text
) -> Rows:
    def parse(text: str) -> Rows | None:
        try:
            with warnings.catch_warnings(action="ignore"):  # Of text with no rows.
                bare = REMARK.sub("", text) if "c" in text or "C" in text else text
                rows = np.loadtxt(io.StringIO(bare), kind, None, ndmin=1)
        except ValueError:
            return None
        return rows if valid(rows).all() else None

    parts, line = [np.empty(0, kind)], source.text.count("\n", 0, first) + 1
    for chunk in source.chunks(first):
        if (rows := parse(chunk)) is None:
            lines = chunk.split("\n")
            bad = bisect_left(
                range(len(lines)), True, key=lambda n: parse("\n".join(lines[: n + 1])) is None
            )
            raise at_line(line + bad, rule)
        parts.append(rows)
        line += chunk.count("\n")
    return np.concatenate(parts)
