"""A grid as a matrix of numbers, among which the marks of a text grid may stand."""

import math
from collections.abc import Iterable, Sequence
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray

from explorer.domains.grid.moves import FREE, MAX_COST, WALL, WATER
from explorer.domains.grid.problem import Cell, Grid, check_size
from explorer.errors import InputError
from explorer.formats.ends import make_grid
from explorer.formats.marks import check_width
from explorer.formats.numbers import to_number
from explorer.formats.reading import Source, at_line, excerpt
from explorer.text import Text

# The numbers 0 to 255 stand for themselves.
BLOCKED, OPEN, WET, START, GOAL, UNKNOWN = range(256, 262)
MARKS = {"#": BLOCKED, "x": BLOCKED, ".": OPEN, "~": WET, "s": START, "g": GOAL}

Codes = NDArray[np.uint16]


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


def is_row(cells: Sequence[str]) -> bool:
    """Mostly numbers and marks, which a title is not."""
    known = (cell.lower() in MARKS or not math.isnan(to_number(cell)) for cell in cells[:50])
    return 3 * sum(known) >= 2 * len(cells[:50]) > 0


def read(source: Source, rows: Iterable[tuple[int, Sequence[str]]]) -> Grid:
    codes = _read_codes(dropwhile(lambda row: not is_row(row[1]), rows))
    present = np.flatnonzero(np.bincount(codes.ravel())).tolist()
    cells = np.array([FREE, *range(1, 256), WALL, FREE, WATER, FREE, FREE], np.uint8)
    wall = _wall(source, [number for number in present if number < BLOCKED], BLOCKED in present)
    if wall is not None:
        cells[wall] = WALL
    if 255 in present and wall != 255:
        if set(present) - {0, 255, START, GOAL}:
            raise InputError(Text("A cell may cost at most {most}.", most=MAX_COST))
        cells[255] = FREE  # The white of a picture.
    return make_grid(source, cells[codes], _find(codes, START, "S"), _find(codes, GOAL, "G"))


def _read_codes(rows: Iterable[tuple[int, Sequence[str]]]) -> Codes:
    known = _Codes()
    read_rows: list[Codes] = []
    margin, numbered = None, False
    for line, row in rows:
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
        if read_rows[-1].max() == UNKNOWN:
            x = int(read_rows[-1].argmax())
            cause = Text(
                "Cell {x}, “{cell}”, is neither a whole number up to {most} nor one of # . S G",
                x=x + margin + 1,
                cell=excerpt(row[x]),
                most=MAX_COST,
            )
            raise at_line(line, cause)
    if not read_rows:
        raise InputError(Text("The file holds neither edges nor a grid."))
    return np.array(read_rows)


def _wall(source: Source, numbers: list[int], has_walls: bool) -> int | None:
    """The number that stands for a wall. No cell costs 0, so a 0 is a wall or else free."""
    if (given := source.option("walls")) is not None:
        if not (given.isdecimal() and code(given) < BLOCKED):
            raise InputError(Text("For a matrix, --walls is the number that stands for a wall."))
        return code(given)
    if has_walls or numbers[:1] != [0] or len(numbers) == 1:
        return None
    if numbers[1] != 1 and len(numbers) > 2:
        return 0
    choices = {
        str(wall): Text("{wall} is a wall, and {free} is free", wall=wall, free=free)
        for wall, free in ((numbers[1], 0), (0, numbers[1]))
    }
    return int(source.choose("walls", Text("Which number stands for a wall?"), choices))


def _find(codes: Codes, wanted: int, mark: str) -> Cell | None:
    places = np.argwhere(codes == wanted)[:2].tolist()
    if len(places) > 1:
        raise InputError(
            Text(
                "Row {row}: a second “{mark}”. A grid has only one.",
                row=places[1][0] + 1,
                mark=mark,
            )
        )
    return (places[0][1], places[0][0]) if places else None
