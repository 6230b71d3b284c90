"""Finds, in the first rows of an edge list, where the edges begin and what each column holds."""

import re
from collections import Counter
from typing import NamedTuple

from explorer.formats.graphs.costs import LIKELY, choose_cost, has_word, is_quantity, words
from explorer.formats.parsing.dialects import LINK
from explorer.formats.parsing.lines import MAX_TITLES, empty_graph, is_prose, shape, sizes_in
from explorer.formats.parsing.numbers import is_number
from explorer.formats.parsing.reading import excerpt
from explorer.formats.parsing.rows import Row, Rows
from explorer.text import Text

TAIL = (
    "from source src start origin tail u node1 city1 parent von de desde origen origem "
    "откуда 起点 起點 始点"
)
HEAD = (
    "to target dst dest destination end goal head v node2 city2 child nach vers destino para "
    "куда 终点 終點 終点"
)
ONE_WAY = "oneway directed isdirected direction"
TWO_WAY = "twoway undirected bidirectional"
ESTIMATE = "h heuristic heuristica heuristics estimate sld"
UNITS = "m km cm mm mi mile miles ft yd s sec ms min mins minutes h hr hrs hour hours day days"
NOT_AN_EDGE = Text(
    "This is not an edge like the others. Put a name with spaces between quotation marks."
)
NAME_AND_COST = re.compile(r"(.*\S)\s+[\d.]+")


class Columns(NamedTuple):
    width: int
    tail: int
    head: int
    cost: int | None
    unit: int | None
    direction: int | None
    yes_is_two_way: bool
    estimates: dict[int, str]
    """The columns of h, with their titles."""


class Top(NamedTuple):
    """The rows above the first edge."""

    rows: int
    header: Row
    """The last of them, if it titles the columns."""
    known: bool = False
    """Whether the titles are such as `from` and `to`."""


def find_top(rows: Rows) -> Top:
    sample = rows.sample
    if (titled := titled_row(sample, rows.delimiter == " ")) is not None:
        return Top(titled + 1, sample[titled], known=True)
    width = usual_width(sample)
    numeric = [at for at in range(min(width, 200)) if _mostly_numbers(_column(sample, at))]
    for index, row in enumerate(sample[:MAX_TITLES]):
        numbered = sum(shape(cell) == "0" for other in sample[index + 1 :] for cell in other[:2])
        few = numbered < 2 < len(sample) - index
        if (len(row) < width or few) and sizes_in(" ".join(row)):
            continue
        if len(row) != width:
            fits = len(row) > 1 and _is_like_the_rest(sample, index)
        elif numeric:
            fits = any(is_quantity(row[at]) or row[at][:1].isdigit() for at in numeric)
            fits = fits or _is_like_the_rest(sample, index)
        else:
            fits = not _is_unlike_the_rest(sample, index)
        if fits:
            above = sample[index - 1] if index else []
            is_header = len(above) == width and not sizes_in(" ".join(above))
            return Top(index, above if is_header else [])
    return Top(0, [])


def find_columns(rows: Rows, top: Top) -> Columns:
    source, header, body = rows.source, top.header, rows.sample[top.rows :]
    if not any(body):
        raise empty_graph()
    usual = usual_width(body)
    width = len(header) or max(usual, min(3, max(map(len, body))))
    if header and usual == width + 1 and rows.delimiter == " " and _are_units(_column(body, width)):
        width += 1
    cells = [_column(body, at) for at in range(width)]
    titles = header + [""] * (width - len(header))
    if any(len(set(header) & set(column) - {""}) > 1 for column in cells):
        cause = Text("An adjacency matrix needs the same names in its first row and first column.")
        raise rows.at_row(top.rows - 1, cause)
    # A column without a title is a spreadsheet's margin or its count of the rows.
    free = [
        at for at in range(width) if titles[at] or (cells[at] and not _counts(cells[at], header))
    ]
    two_way = _titled(titles, free, TWO_WAY)
    direction = two_way if two_way is not None else _direction(titles, cells, free)
    free = [at for at in free if at != direction]
    estimates = {at: titles[at] for at in free if _is_estimate(titles[at])}
    free = [at for at in free if at not in estimates]
    tail, head = _ends(titles, cells, free, direction is not None)
    rest = {titles[at] or str(at + 1): at for at in free if at not in (tail, head)}
    unit = next((at for at in rest.values() if _is_unit(titles[at], cells[at])), None)
    if unit is not None and len(rest) > 1:
        rest = {name: at for name, at in rest.items() if at != unit}
    else:
        unit = None
    numeric = [name for name, at in rest.items() if _mostly_numbers(cells[at])]
    # So that a slip is reported, and not taken for a remark.
    if not header and len(rest) == 1:
        numeric = list(rest)
    numeric = numeric or [name for name, at in rest.items() if _is_amount(name, cells[at])]
    if not header and len(numeric) > 1:
        # No answer to the question of the cost would make edges of rows that differ in length.
        for index in (at for at, row in enumerate(body) if len(row) != width):
            raise rows.at_row(top.rows + index, NOT_AN_EDGE)
    if not header and not numeric:
        _check_no_cost_in_names(rows, top, head)
    cost = rest.get(choose_cost(source, list(rest), numeric) or "")
    for name, at in rest.items():
        if at != cost:
            _leave_out(rows, top, name, at, {*cells[tail], *cells[head]})
    return Columns(width, tail, head, cost, unit, direction, two_way is not None, estimates)


def titled_row(sample: list[Row], spaced: bool = False) -> int | None:
    """The row that has titles such as `from` and `to`."""
    for index, row in enumerate(sample[:MAX_TITLES]):
        places = list(range(min(len(row), 100)))
        tail, head = _titled(row, places, TAIL), _titled(row[::-1], places, HEAD)
        if tail is None or head is None or tail == len(row) - 1 - head:
            continue
        # In a file split at spaces, "Roads from Arad to Sibiu" has them too.
        sentence = spaced and len(row) > 3 and len(row) != usual_width(sample)
        costed = _titled(row, places, " ".join(LIKELY)) is not None
        numbered = any(map(is_number, row)) and row[tail].lower() not in ("from", "source")
        if not (sentence or numbered) and (costed or not _recurs(sample, index)):
            return index
    return None


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in reversed(rows) if len(row) > 1)
    return widths.most_common(1)[0][0] if widths else 2


def _leave_out(rows: Rows, top: Top, name: str, at: int, nodes: set[str]) -> None:
    """A column with no title may be the rest of a name that has a space in it."""
    for index, row in enumerate([] if top.header else rows.sample[top.rows :], top.rows):
        cell = row[at] if at < len(row) else ""
        if cell and not is_quantity(cell) and (cell in nodes or rows.delimiter == " "):
            cause = Text(
                "“{cell}” is neither one of two nodes nor a cost. "
                "Put a name with spaces between quotation marks.",
                cell=excerpt(cell),
            )
            raise rows.at_row(index, cause)
    rows.source.notes.append(Text("column “{name}” left out", name=excerpt(name)))


def _check_no_cost_in_names(rows: Rows, top: Top, head: int) -> None:
    """In `S,A 3` and `S A 3, A G 2` the commas do not set the columns apart."""
    body = rows.sample[top.rows :]
    cells = {cell for row in body for cell in row[:200] if cell}
    stems = {cell: found[1].split() for cell in cells if (found := NAME_AND_COST.fullmatch(cell))}
    tails = cells | {stem[0] for stem in stems.values() if len(stem) == 2}
    heads = _column(body, head)
    is_node = any(" ".join(stem) in cells or stem[-1] in tails for stem in stems.values())
    if is_node and all(cell in stems for cell in heads):
        cause = Text(
            "“{name}” has a cost in it. Write one edge on each line, "
            "with the same separator between all its cells.",
            name=excerpt(heads[0]),
        )
        raise rows.at_row(top.rows, cause)


def _ends_of(row: Row) -> Row:
    return [cell for cell in row[:4] if cell and not LINK.fullmatch(cell) and cell != "-"][:2]


def _recurs(sample: list[Row], index: int) -> bool:
    row = sample[index]
    later = {cell for other in sample[index + 1 :] if other != row for cell in _ends_of(other)}
    return any(cell in later for cell in _ends_of(row))


def _shapes(rows: list[Row]) -> set[str]:
    return {shape(cell) for row in rows if len(row) > 1 for cell in _ends_of(row)}


def _is_like_the_rest(sample: list[Row], index: int) -> bool:
    own, others = _shapes(sample[index : index + 1]), _shapes(sample[index + 1 :])
    if "" not in own and own <= (others or own):
        return True
    return len(sample[index]) <= usual_width(sample) + 1 and _recurs(sample, index)


def _is_unlike_the_rest(sample: list[Row], index: int) -> bool:
    """Such as `City A, City B` or `first, second`, above edges that have no cost."""
    ends, others = _ends_of(sample[index]), _shapes(sample[index + 1 :])
    if len(ends) < 2 or not others or _recurs(sample, index):
        return False
    paired = ends[0][:-1] == ends[1][:-1] and (ends[0][-1] + ends[1][-1]).lower() in ("12", "ab")
    words_above = "" not in others and shape(ends[0]) not in others and is_prose(" ".join(ends))
    return words_above or (paired and is_prose(ends[0]) and shape(ends[0]) not in others - {""})


def _column(rows: list[Row], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def _mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(map(is_quantity, cells)) >= len(cells) > 0


def _is_amount(title: str, cells: list[str]) -> bool:
    """Whether it was meant for numbers, though they cannot be read."""
    if words(title) & {*UNITS.split(), "time", "price", "duration"}:
        return True
    return 2 * sum(bool(re.match(r"\W*\d", cell)) for cell in cells) >= len(cells) > 0


def _counts(cells: list[str], header: Row) -> bool:
    return bool(header) and all(map(str.isdecimal, cells))


def _is_estimate(title: str) -> bool:
    """`h` and `h(to)`, but not `time (h)`."""
    return has_word(title, ESTIMATE) and not re.search(r"[(\[/ ]h\W*$", title)


def _are_units(cells: list[str]) -> bool:
    known = (cell.lower().rstrip(".") in UNITS.split() for cell in cells)
    return 2 * sum(known) > len(cells)


def _is_unit(title: str, cells: list[str]) -> bool:
    return title.casefold() in ("unit", "units", "currency") or _are_units(cells)


def _titled(titles: Row, among: list[int], known: str) -> int | None:
    return next((at for at in among if has_word(titles[at], known)), None)


def _direction(titles: Row, cells: list[list[str]], free: list[int]) -> int | None:
    for at in free:
        signs = sum(
            bool(LINK.fullmatch(cell)) or cell.casefold() in ("directed", "undirected", *"-–—")
            for cell in cells[at]
        )
        if 2 * signs > len(cells[at]):
            return at
    return _titled(titles, free, ONE_WAY)


def _ends(titles: Row, cells: list[list[str]], free: list[int], arrows: bool) -> tuple[int, int]:
    tail = _titled(titles, free, TAIL)
    head = _titled(titles, [at for at in free if at != tail], HEAD)
    if tail is not None and head is not None:
        return tail, head
    named = [at for at in free if titles[at].casefold() not in ("id", "no", "#", "index")]
    worded = [at for at in named if not any(map(is_number, cells[at]))]
    if len(worded) == 2 and set(cells[worded[0]]) & set(cells[worded[1]]):
        return worded[0], worded[1]
    gap = len(named) == 2 and not any(titles) and named[1] > named[0] + 1 + arrows
    if len(named) < 2 or gap or _titled(titles, named[:2], "cost weight") is not None:
        raise empty_graph()
    return named[0], named[1]
