"""Plain text and spreadsheets, whose endings do not say what they hold."""

import re
from itertools import dropwhile, islice

from explorer.domains.puzzle.problem import Puzzle
from explorer.formats import edge_list, matrix, text_grid
from explorer.formats.edge_columns import titled_row
from explorer.formats.numbers import to_number
from explorer.formats.reading import Curiosity, Source
from explorer.formats.rows import ARROW, Row, Rows
from explorer.search.problem import Problem
from explorer.text import Text

KINDS = {
    "edges": Text("A graph: each row is an edge"),
    "grid": Text("A grid: each number is a cell"),
    "puzzle": Text("A sliding puzzle: each number is a tile"),
}


def read(source: Source) -> Problem:
    lines = [line[:1000] for _, line in islice(source.lines(), 100)]
    if source.option("read_as") in (None, "grid") and _is_drawn(lines):
        rows = text_grid.grid_rows(source.lines())
        if all(re.fullmatch("[0-9SG]+", row) for _, row in rows) and any("0" in r for _, r in rows):
            return matrix.read(source, rows)
        return text_grid.read(source)
    table = Rows(source)
    body = list(dropwhile(lambda row: not matrix.is_row([c for c in row if c]), table.sample))
    likely = _kinds(table.sample, body)
    choices = KINDS if source.option("read_as") else {kind: KINDS[kind] for kind in likely}
    match source.choose("read_as", Text("What does the file hold?"), choices, Curiosity.NEEDED):
        case "edges":
            return edge_list.read(table)
        case "grid":
            return matrix.read(source, table.numbered())
        case _:
            return Puzzle.parse("/".join(",".join(row) for row in body))


def _is_drawn(lines: list[str]) -> bool:
    """Whether a character is a cell. In a maze of `#`, so is a space."""
    body = list(dropwhile(text_grid.is_title, lines))
    maze = any("##" in line for line in body)
    drawn = [
        line
        for line in body
        if not (re.search("[,;\t|]", line) or ARROW.search(line))
        and (" " not in line.replace(" / ", "/") or (maze and "#" in line))
    ]
    return 2 * len(drawn) > len(body)


def _kinds(sample: list[Row], body: list[Row]) -> list[str]:
    """What the rows could be. `body` is those from the first that could be a grid's."""
    rows = [[cell for cell in row if cell] for row in body]
    titles = sample[: len(sample) - len(body)]
    width = max(map(len, rows), default=0)
    cells = [cell for row in rows for cell in row]
    headed = any(len(title) >= width for title in titles[-1:])
    codes = {matrix.code(cell) for cell in set(cells)}
    if not rows or 10 * sum(matrix.is_row([cell]) for cell in cells) < 9 * len(cells):
        return ["edges"]
    if headed and (width <= 3 or matrix.UNKNOWN in codes or titled_row(sample) is not None):
        return ["edges"]
    if len(rows) > 1 and 4 <= len(cells) <= 16 and codes == set(range(len(cells))):
        return ["puzzle", "edges"] if width <= 3 and len(rows) != 3 else ["puzzle"]
    if width > 3 or codes & {matrix.OPEN} or "#" in cells:
        return ["grid"]
    if len(rows) > 1 and {to_number(cell) for cell in cells if not cell.isalpha()} <= {0, 1, -1}:
        return ["edges", "grid"] if codes & {matrix.START, matrix.GOAL} else ["grid"]
    pairs = {frozenset(row[:2]) for row in rows}
    repeats = 2 * len(pairs) < len(rows) or 3 * sum(len(set(row[:2])) < 2 for row in rows) > len(
        rows
    )
    return ["edges", "grid"] if repeats and matrix.UNKNOWN not in codes else ["edges"]
