"""The line above a graph that says how many nodes and edges it has."""

import re
from collections.abc import Sequence

from explorer.formats.parsing.limits import check_graph_size
from explorer.formats.parsing.lines import sizes_in
from explorer.formats.parsing.reading import Line, Source, at_line
from explorer.formats.parsing.rows import Rows
from explorer.text import Text


def could_count(rows: Rows, index: int) -> bool:
    """Whether the row that looks like the first edge also gives the counts, or nearly does."""
    first, *body = ([cell for cell in row if cell] for row in rows.sample[index:])
    if len(first) < 2 or not all(map(_is_count, first[1:])) or not body:
        return False
    if not _is_count(first[0]):
        return first[1] == str(len(body)) and not any(_is_count(row[1]) for row in body if row[1:])
    nodes, *others = map(int, first)
    ends = {cell for row in body for cell in row[:2]}
    highest = max((int(end) for end in ends if _is_count(end)), default=0)
    if not rows.is_all_sampled:
        lines = rows.source.text.count("\n")
        if not any(lines // 2 - 100 <= other <= lines for other in others) or nodes < highest:
            return False
        return sum(map(len, rows.batches(index + 1))) in others
    if len(body) in others:
        return nodes >= max(2, len(ends) - 1)
    return len(first) == 2 and nodes == len(ends) and first[1] not in ends


def _is_count(cell: str) -> bool:
    return re.fullmatch(r"[0-9]{1,9}", cell) is not None


def check(source: Source, lines: Sequence[Line], names: Sequence[str], edges: int) -> list[str]:
    """Return the nodes that the count has and no edge names, where nodes are numbers."""
    stated = [size for _, line in lines for size in sizes_in(line)]
    if not stated:
        return []
    numbered = all(name.isdecimal() and len(name) < 10 for name in names)
    least = max(len(names), max(map(int, names)) if numbered else 0)
    if len(stated) == 2 and stated[1] == edges and stated[0] >= least:
        nodes = stated[0]
    elif stated in ([edges], [len(names)], [edges, len(names)]):
        nodes = len(names)
    elif len(stated) == 1 and numbered and stated[0] in (least, max(map(int, names)) + 1):
        nodes = stated[0]
    else:
        cause = Text(
            "The count is {count}, but there are {nodes:,} nodes and {edges:,} edges.",
            count=" ".join(map(str, stated)),
            nodes=len(names),
            edges=edges,
        )
        raise at_line(lines[-1][0], cause)
    check_graph_size(nodes, edges)
    source.notes.append(Text("counts in line {line}", line=lines[0][0]))
    if not numbered or nodes == len(names):
        return []
    present = set(map(int, names))
    lowest = 0 if 0 in present else 1
    return [str(node) for node in range(lowest, lowest + nodes) if node not in present]
