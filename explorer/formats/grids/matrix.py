"""A grid as a matrix of numbers, among which the marks of a text grid may stand."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from explorer.domains.grid.moves import FREE, MAX_COST, WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell, check_size
from explorer.errors import InputError
from explorer.formats.grids import spaces
from explorer.formats.grids.ends import LETTERS, end_letters, make_grid
from explorer.formats.grids.marks import MOST_FOUND, check_width
from explorer.formats.parsing.dialects import ARROW
from explorer.formats.parsing.lines import MAX_TITLES, check_above, empty_graph, is_remark, sizes_in
from explorer.formats.parsing.numbers import to_number
from explorer.formats.parsing.reading import Line, Source, at_line, excerpt
from explorer.formats.parsing.rows import Fit, Row, Rows
from explorer.text import Text

# The numbers 0 to 255 stand for themselves, and each of LETTERS has a code after LETTER.
BLOCKED, OPEN, WET, UNKNOWN, LETTER = range(256, 261)
MARKS = (
    dict.fromkeys("#x█", BLOCKED)
    | dict.fromkeys(".-_", OPEN)
    | {"~": WET}
    | {letter: LETTER + at for at, letter in enumerate(LETTERS.lower())}
)

Codes = NDArray[np.uint16]
NumberedRow = tuple[int, Sequence[str]]


class _Codes(dict[str, int]):
    def __missing__(self, cell: str) -> int:
        self[cell] = code(cell)
        return self[cell]


def code(cell: str) -> int:
    number = to_number(cell)
    if number < 0 or number == math.inf:
        return BLOCKED
    if number <= 255 and number.is_integer():
        return int(number)
    return MARKS.get(cell.strip().lower(), UNKNOWN)


def is_cell(cell: str) -> bool:
    return code(cell) != UNKNOWN


def fit(graph_rows: Rows) -> Fit:
    rows = Rows(graph_rows.source, is_remark)
    first = _first_row(rows.sample)
    body = [[cell for cell in row[:500] if cell] for row in rows.sample[first:]]
    width = Counter(map(len, body)).most_common(1)[0][0] if body else 0
    cells = [cell for row in body for cell in row]
    codes = Counter(map(_Codes().__getitem__, cells))
    letters = sum(count for each, count in codes.items() if each >= LETTER)
    walls = sum(cell in "#█" for row in body if len(row) == width for cell in row)
    past_the_ends = {cell.upper() for row in body for cell in row[2:]}  # Of an edge.
    if codes[code("S")] == 1 and codes[code("G")] and (walls or past_the_ends & {"S", "G"}):
        letters -= codes[code("G")] - 1  # Several goals are no more a sign of a graph than one.
    if _has_empty_cells(rows, first):
        return Fit.ONLY
    if width < 2 or all(any(map(ARROW.fullmatch, row)) for row in body):
        return Fit.NO
    if rows.delimiter == " " and not any(each < BLOCKED or each == OPEN for each in codes):
        return Fit.NO  # The spaces are the free cells.
    if codes[UNKNOWN] + max(0, letters - 2) > 1 + len(cells) // 10:
        numeric = 2 * sum(map(_is_numeric, cells)) > len(cells)
        return Fit.POSSIBLE if width > 3 and numeric else Fit.NO
    if walls + codes[OPEN] > 1 or ((walls or codes[OPEN]) and letters == 2 and len(cells) <= 4):
        # `0 - 4` may be a row of an adjacency matrix, and `1 - 2` an edge.
        if walls > 1 or letters == 2:
            return Fit.CERTAIN
        return Fit.POSSIBLE if "-" in cells and width <= 4 else Fit.LIKELY
    titled = first and len(rows.sample[first - 1]) >= width
    if width > 3:
        return Fit.POSSIBLE if letters > 2 and not walls else Fit.LIKELY
    if titled or len(body) < 2 or letters > 2:
        return Fit.POSSIBLE
    numbers = {each for each in codes if each < BLOCKED}
    if numbers <= {0, 1} and (letters == 2 or not codes[UNKNOWN]):
        return Fit.CERTAIN if not letters else Fit.LIKELY
    pairs = [frozenset(row[:2]) for row in body]
    loops = sum(len(pair) < 2 for pair in pairs)
    apart = len(body) > 2 and len(frozenset().union(*pairs)) == 2 * len(body)
    ended = letters == 2 and any(code(row[-1]) >= LETTER for row in body) and width == 3
    odd = 2 * len(set(pairs)) < len(body) or 3 * loops > len(body) or apart or ended
    return Fit.LIKELY if odd or codes[BLOCKED] > 1 else Fit.POSSIBLE


def read(source: Source) -> Grid:
    rows = Rows(source, is_remark)
    first = _first_row(rows.sample)
    above = [rows.line(index) for index in range(first)]
    start = rows.numbered_sample[first][0] if first < len(rows.sample) else 1
    if _has_empty_cells(rows, first):
        return read_rows(source, above, _filled(rows, start))
    return read_rows(source, above, (row for row in rows.numbered() if row[0] >= start))


def read_rows(source: Source, above: list[Line], rows: Iterable[NumberedRow]) -> Grid:
    codes, lines = _read_codes(rows)
    if _numbers_its_columns(codes):
        source.notes.append(Text("titles in line {line}", line=lines[0]))
        codes, lines = codes[1:], lines[1:]
    check_above(source, above, *codes.shape[::-1])
    counts = np.bincount(codes.ravel(), minlength=LETTER + len(LETTERS))
    numbers = np.flatnonzero(counts[:BLOCKED]).tolist()
    cells = np.array([FREE, *range(1, 256), WALL, FREE, WATER, *[FREE] * 8], np.uint8)
    wall = _wall(source, numbers, bool(counts[BLOCKED]))
    if wall is not None:
        cells[wall] = WALL
        source.notes.append(Text("{marks} for walls", marks=wall))
    if 255 in numbers and wall != 255:
        if set(numbers) - {0, 255} or counts[BLOCKED]:
            cause = Text("A cell may cost at most {most}.", most=MAX_COST)
            raise at_line(lines[int(np.argwhere(codes == 255)[0, 0])], cause)
        cells[255] = FREE  # The white of a picture.
    present = [letter for at, letter in enumerate(LETTERS) if counts[LETTER + at]]
    pair = end_letters(source, present)
    for stray in (letter for letter in present if letter not in pair):
        y, x = np.argwhere(codes == LETTER + LETTERS.index(stray))[0].tolist()
        raise _unknown(lines[y], x, stray)
    start = _find(codes, lines, LETTER + LETTERS.index(pair[0]), pair[0])
    goals = np.argwhere(codes == LETTER + LETTERS.index(pair[1]))[:MOST_FOUND]
    rare = numbers[2:] if numbers[:2] == [0, 1] and wall in (0, 1) and not present else []
    if len(rare) == 2 and counts[rare].max() == 1 and _mark_ends(source, *rare):
        start, goals = _find(codes, lines, rare[0], str(rare[0])), np.argwhere(codes == rare[1])
        cells[rare] = FREE
    return make_grid(source, cells[codes], start, [(x, y) for y, x in goals.tolist()])


def _numbers_its_columns(codes: Codes) -> bool:
    """Whether the first row counts from 0, as a data frame's does, and can hardly be costs."""
    height, width = codes.shape
    counted = np.arange(min(width, 255))
    if height < 2 or width < 4 or not np.array_equal(codes[0, :255], counted):
        return False
    return bool(width > 5 or not ((codes[1:] > 1) & (codes[1:] < BLOCKED)).any())


def _is_numeric(cell: str) -> bool:
    return cell.lower() in MARKS or not math.isnan(to_number(cell))


def _first_row(sample: list[Row]) -> int:
    """After the titles, which are not mostly numbers and marks, and after the size."""
    widest = Counter(len(row) for row in sample[::-1]).most_common(1)[0][0] if sample else 0
    for index, row in enumerate(sample[:MAX_TITLES]):
        cells = [cell for cell in row[:50] if cell]
        sized = len(cells) < min(3, widest) and sizes_in(" ".join(cells))
        worded = any(len(cell) > 2 and not _is_numeric(cell) for cell in cells)
        others = sum(not _is_numeric(cell) for cell in cells)
        if not sized and 2 * others <= len(cells) - (worded and len(cells) < 3):
            return index
    return 0


def _has_empty_cells(rows: Rows, first: int) -> bool:
    """A maze in a spreadsheet: walls and ends are marked, and free cells are left empty."""
    known = _Codes()
    codes = [known[cell] for row in rows.sample[first:] for cell in row[:500] if cell]
    marked = all(each == BLOCKED or each >= LETTER for each in codes)
    letters = sum(each >= LETTER for each in codes)
    return rows.delimiter != " " and marked and BLOCKED in codes and letters <= 2


def _filled(rows: Rows, start: int) -> Iterator[NumberedRow]:
    """The rectangle that the marks span, with its empty cells made free."""
    body = [(line, row) for line, row in rows.numbered(bool) if line >= start]
    marked = [(y, x) for y, (_, row) in enumerate(body) for x, c in enumerate(row) if c.strip()]
    left, right = min(x for _, x in marked), max(x for _, x in marked) + 1
    rows.source.notes.append(Text("empty cells are free"))
    for line, row in body[: marked[-1][0] + 1]:
        if any(map(str.strip, row)) or spaces.are_cells(rows.source):
            yield line, [cell.strip() or "." for cell in (row + [""] * right)[left:right]]


def _read_codes(rows: Iterable[NumberedRow]) -> tuple[Codes, list[int]]:
    known, read_rows, lines = _Codes(), list[Codes](), list[int]()
    margin, numbered = None, False
    for line, row in rows:
        if not any(map(str.strip, row)):
            continue
        if margin is None:
            margin = next(at for at, cell in enumerate(row) if cell.strip())
            numbered = margin == 1 and list(row[1:]) == [str(at) for at in range(len(row) - 1)]
            if numbered:
                continue  # A data frame numbers its columns and its rows.
        if not numbered and any(row[:margin]):
            raise at_line(line, Text("The row begins further left than the first row does."))
        stop = len(row)
        while stop > margin and not row[stop - 1].strip():
            stop -= 1
        row = row[margin:stop]
        check_width(line, len(row), len(read_rows[0]) if read_rows else len(row))
        check_size(len(row), len(read_rows) + 1)
        read_rows.append(np.fromiter(map(known.__getitem__, row), np.uint16, len(row)))
        lines.append(line)
        for x in np.flatnonzero(read_rows[-1] == UNKNOWN)[:1].tolist():
            raise _unknown(line, x + margin, row[x])
    if not read_rows:
        raise empty_graph()
    return np.array(read_rows), lines


def _unknown(line: int, x: int, cell: str) -> InputError:
    cause = Text(
        "Cell {x}, “{cell}”, is neither a whole number up to {most} nor one of # . S G",
        x=x + 1,
        cell=excerpt(cell),
        most=MAX_COST,
    )
    return at_line(line, cause)


def _wall(source: Source, numbers: list[int], has_walls: bool) -> int | None:
    """The number that stands for a wall. No cell costs 0, so a 0 is a wall or else free."""
    choices = {
        str(wall): Text("{wall} is a wall, and {free} is free", wall=wall, free=free)
        for wall, free in ([numbers[1::-1], numbers[:2]] if numbers[:1] == [0] < numbers else [])
    }
    if has_walls or len(numbers) > 2:
        choices["none"] = Text("No number is a wall")
    question = Text("Which number stands for a wall?")
    if (given := source.option("walls")) is not None:
        if given != "none" and not (given.isdecimal() and code(given) < BLOCKED):
            raise InputError(Text("For a matrix, --walls is the number that stands for a wall."))
        answer = given
    elif len(choices) < 2 or (has_walls and numbers != [0, 1]):
        answer = "none"
    elif numbers[1] != 1 and len(numbers) > 2:
        answer = "0"
    else:
        answer = source.choose("walls", question, choices)
    if answer in choices:
        source.decide("walls", question, choices, answer)
    return None if answer == "none" else code(answer)


def _mark_ends(source: Source, low: int, high: int) -> bool:
    choices = {
        "ends": Text("{start} is the start and {goal} the goal", start=low, goal=high),
        "costs": Text("They are the costs of two cells"),
    }
    question = Text("What do {low} and {high} stand for?", low=low, high=high)
    return source.choose("numbers", question, choices) == "ends"


def _find(codes: Codes, lines: list[int], wanted: int, mark: str) -> Cell | None:
    places = np.argwhere(codes == wanted)[:2].tolist()
    if len(places) > 1:
        raise at_line(
            lines[places[1][0]], Text("A second “{mark}”. A grid has only one.", mark=mark)
        )
    return (places[0][1], places[0][0]) if places else None
