"""Road networks of the 9th DIMACS Challenge: arcs in a `.gr`, positions in a `.co` beside it."""

import io
import re
import warnings
from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from explorer.compiled.arrays import Bools, Floats, Rows
from explorer.domains.graph.fixed_point import MAX_COST
from explorer.domains.graph.network import LARGE, Network
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.ends import make_graph
from explorer.formats.limits import LIST_BYTES, check_graph_size
from explorer.formats.names import Names
from explorer.formats.projection import are_degrees, flipped, projected
from explorer.formats.reading import Source, at_line, in_file
from explorer.text import Text

ARC = np.dtype([("kind", "U2"), ("node", "i4"), ("head", "i4"), ("cost", "f8")])
POINT = np.dtype([("kind", "U2"), ("node", "i4"), ("x", "f8"), ("y", "f8")])
PROBLEM = re.compile(r"(?im)^[ \t]*p[ \t]+sp[ \t]+(\d{1,18})[ \t]+(\d{1,18})[ \t]*$")
COORDINATES = re.compile(r"(?im)^[ \t]*p[ \t]+aux[ \t]+sp[ \t]+co[ \t]+(\d{1,18})[ \t]*$")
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

    count, rows = within(arcs, lambda: _arcs(arcs))
    names = Names.numbers(count)
    network = Network(
        names=names if count >= LARGE else list(names),
        tails=rows["node"] - 1,
        heads=rows["head"] - 1,
        costs=rows["cost"].copy(),
        two_way=np.zeros(len(rows), np.bool_),
        positions=within(points, lambda: _positions(points, count)) if points else None,
        to_scale=points is not None,
    )
    return make_graph(source, network)


def _beside(source: Source, ending: str) -> Source | None:
    # The challenge's graphs of travel times share the positions of its graphs of distances.
    stems = source.path.stem, source.path.stem.replace("-t.", "-d.")
    endings = ending, ending.upper()
    paths = (Path(source.path.parent, stem + each) for stem in stems for each in endings)
    path = next((path for path in paths if path.is_file()), None)
    return source.companion(path, LIST_BYTES) if path else None


def _arcs(source: Source) -> tuple[int, Rows]:
    if not (header := PROBLEM.search(source.text)):
        raise InputError(Text("A DIMACS graph needs a line such as “p sp 4 6” before its arcs."))
    count, promised = int(header[1]), int(header[2])
    check_graph_size(count, promised)
    if not count:
        raise InputError(Text("The graph has no nodes."))

    def valid(rows: Rows) -> Bools:
        ends = np.minimum(rows["node"], rows["head"]), np.maximum(rows["node"], rows["head"])
        cheap = (rows["cost"] >= 0) & (rows["cost"] <= MAX_COST)
        return np.asarray(
            np.isin(rows["kind"], ["a", "A"]) & (ends[0] > 0) & (ends[1] <= count) & cheap
        )

    rule = Text("An arc is “a”, two nodes from 1 to {last}, and a cost of 0 or more.", last=count)
    rows = _table(source, header.end(), ARC, valid, rule)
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
    return count, rows


def _positions(source: Source, count: int) -> Floats:
    def valid(rows: Rows) -> Bools:
        known = (rows["node"] > 0) & (rows["node"] <= count)
        near = (abs(rows["x"]) < MAX_COST) & (abs(rows["y"]) < MAX_COST)
        return np.asarray(np.isin(rows["kind"], ["v", "V"]) & known & near)

    header = COORDINATES.search(source.text)
    rule = Text("A position is “v”, a node from 1 to {last}, x and y.", last=count)
    rows = _table(source, header.end() if header else 0, POINT, valid, rule)
    points = np.full((count, 2), np.nan)
    points[rows["node"] - 1] = np.column_stack([rows["x"], rows["y"]])
    for node in np.flatnonzero(np.isnan(points[:, 0]))[:1].tolist():
        raise InputError(Text("Node {node} has no position.", node=node + 1))
    microdegrees = abs(points).max(initial=0) > 1e6 and are_degrees(points / 1e6)
    return projected(points / 1e6) if microdegrees else flipped(points)


def _table(
    source: Source, first: int, kind: np.dtype[Any], valid: Callable[[Rows], Bools], rule: Text
) -> Rows:
    def parse(text: str) -> Rows | None:
        try:
            with warnings.catch_warnings(action="ignore"):  # Of text with no rows.
                rows = np.loadtxt(io.StringIO(text.replace("C", "c")), kind, "c", ndmin=1)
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
