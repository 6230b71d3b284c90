"""Finds, in the first rows of an edge list, where the edges begin and what each column holds."""

from collections import Counter
from typing import NamedTuple

from explorer.errors import InputError
from explorer.formats.costs import choose_cost, words
from explorer.formats.numbers import is_number
from explorer.formats.rows import ARROW, Row, Rows
from explorer.text import Text

TAIL = "from source src start origin tail u node1 city1 von de desde origen origem 起点 起點 始点"
HEAD = "to target dst dest destination end head v node2 city2 nach vers destino 终点 終點 終点"
ONE_WAY = "oneway directed isdirected direction"
TWO_WAY = "twoway undirected bidirectional"


class Columns(NamedTuple):
    first_row: int
    width: int
    tail: int
    head: int
    cost: int | None
    direction: int | None
    yes_is_two_way: bool


def find_columns(rows: Rows) -> Columns:
    source, sample = rows.source, rows.sample
    first, header = _find_header(sample, rows.delimiter == " ")
    body = sample[first:]
    if not any(body):
        raise InputError(Text("The file holds neither edges nor a grid."))
    if _is_adjacency_matrix(sample):
        raise InputError(
            Text("This is an adjacency matrix. Give a row for each edge: from, to, cost.")
        )
    width = len(header) or max(_usual_width(body), min(3, max(map(len, body))))
    cells = [_column(body, at) for at in range(width)]
    titles = header + [""] * (width - len(header))
    # A column without a title is a spreadsheet's margin or its count of the rows.
    free = [at for at in range(width) if (titles[at] if header else cells[at])]
    two_way = _titled(titles, free, TWO_WAY)
    direction = two_way if two_way is not None else _direction(titles, cells, free)
    free = [at for at in free if at != direction]
    tail, head = _ends(titles, free, direction is not None)
    rest = {titles[at] or str(at + 1): at for at in free if at not in (tail, head)}
    numeric = [name for name, at in rest.items() if _mostly_numbers(cells[at])]
    if not header and len(rest) == 1:
        numeric = list(rest)  # So that a slip is reported, and not taken for a remark.
    cost = choose_cost(source, list(rest), numeric)
    return Columns(first, width, tail, head, rest.get(cost or ""), direction, two_way is not None)


def _is_adjacency_matrix(sample: list[Row]) -> bool:
    """Numbers, under and beside the same names."""
    top, *rows = [row for row in sample if row]
    return (
        len(rows) > 1
        and not is_number(top[0])
        and top[1:] == [row[0] for row in rows]
        and _mostly_numbers([cell for row in rows for cell in row[1:2] if cell] or ["0"])
    )


def titled_row(sample: list[Row], spaced: bool = False) -> int | None:
    """The row that has titles such as `from` and `to`."""
    for index, row in enumerate(sample[:30]):
        places = list(range(min(len(row), 100)))
        titled = None not in (_titled(row, places, TAIL), _titled(row, places, HEAD))
        # In a file split at spaces, "Roads from Arad to Sibiu" has them too.
        sentence = spaced and len(row) != _usual_width(sample)
        if titled and not (sentence or any(map(is_number, row)) or _names_nodes(sample, index)):
            return index
    return None


def _find_header(sample: list[Row], spaced: bool) -> tuple[int, Row]:
    """The number of rows before the first edge, and the one of them that titles the columns."""
    if (titled := titled_row(sample, spaced)) is not None:
        return titled + 1, sample[titled]
    width = _usual_width(sample)
    numeric = [at for at in range(width) if _mostly_numbers(_column(sample, at))]
    for index, row in enumerate(sample):
        fits = len(row) == width and (not numeric or any(is_number(row[at]) for at in numeric))
        lettered = all(len(cell) == 1 and cell.isupper() for r in sample[index:] for cell in r[:2])
        if fits or (len(row) > 1 and (lettered or _names_nodes(sample, index))):
            above = sample[index - 1] if index else []
            return index, above if len(above) == width else []
    return 0, []


def _names_nodes(sample: list[Row], index: int) -> bool:
    row = sample[index]
    later = {cell for other in sample[index + 1 :] if other != row for cell in other[:2]}
    return any(cell in later for cell in row[:2] if cell and not ARROW.fullmatch(cell))


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in reversed(rows) if len(row) > 1)
    return widths.most_common(1)[0][0] if widths else 2


def _column(rows: list[Row], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def _mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(map(is_number, cells)) >= len(cells) > 0


def _titled(titles: Row, among: list[int], known: str) -> int | None:
    return next((at for at in among if words(titles[at]) & set(known.split())), None)


def _direction(titles: Row, cells: list[list[str]], free: list[int]) -> int | None:
    for at in free:
        if cells[at] and all(
            ARROW.fullmatch(cell) or cell.casefold() in ("directed", "undirected", "-")
            for cell in cells[at]
        ):
            return at
    return _titled(titles, free, ONE_WAY)


def _ends(titles: Row, free: list[int], has_direction: bool) -> tuple[int, int]:
    tail = _titled(titles, free, TAIL)
    head = _titled(titles, [at for at in free if at != tail], HEAD)
    if tail is not None and head is not None:
        return tail, head
    named = [at for at in free if titles[at].casefold() not in ("id", "no", "#", "index")]
    gap = len(named) == 2 and not any(titles) and named[1] > named[0] + 1 + has_direction
    if len(named) < 2 or gap or _titled(titles, named[:2], "cost weight") is not None:
        raise InputError(Text("The file holds neither edges nor a grid."))
    return named[0], named[1]
