"""Grids drawn with a character for each cell."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.grid.states import Cell, check_size
from explorer.formats.parsing.reading import Line, at_line
from explorer.text import Text

Legend = Mapping[str, int]
"""The cell that each character stands for. Of several for one cell, the first is written."""

MOST_FOUND = 100_000
"""Far more than a grid may have of any mark."""

TERRAIN: Legend = {"#": WALL, ".": FREE, "~": WATER} | {str(cost): cost for cost in range(1, 10)}


def read_marks(rows: Sequence[Line], legend: Legend) -> Bytes:
    width = len(rows[0][1]) if rows else 0
    check_size(width, len(rows))
    # A mark that is not ASCII is read as the first one that stands for the same cell.
    plain = {cell: mark for mark, cell in reversed(list(legend.items())) if mark.isascii()}
    others = {ord(mark): plain[cell] for mark, cell in legend.items() if not mark.isascii()}
    legend = {mark: cell for mark, cell in legend.items() if mark.isascii()}
    known = "".join(legend).encode()
    to_cells = bytes.maketrans(known, bytes(legend.values()))
    cells = np.empty((len(rows), width), np.uint8)
    for y, (line, row) in enumerate(rows):
        marks = (row.translate(others) if others else row).encode("ascii", "replace")
        if strangers := marks.translate(None, known):
            x = marks.index(strangers[0])
            cause = Text(
                "Cell {x}, “{mark}”, is not one of {marks}",
                x=x + 1,
                mark=row[x] if row[x].isprintable() else ascii(row[x])[1:-1],
                marks=" ".join(mark for mark in legend if not mark.islower()).strip(),
            )
            raise at_line(line, cause)
        check_width(line, len(row), width)
        cells[y] = np.frombuffer(marks.translate(to_cells), np.uint8)
    return cells


def check_width(line: int, found: int, width: int) -> None:
    if found != width:
        cause = Text(
            "The row's length is {found}, but the grid's width is {width}.",
            found=found,
            width=width,
        )
        raise at_line(line, cause)


def find_one(rows: Sequence[Line], mark: str) -> Cell | None:
    """The cell with a letter that may stand only once, in either case."""
    found = None
    for y, (line, row) in enumerate(rows):
        count = row.upper().count(mark)
        if count > (found is None):
            raise at_line(line, Text("A second “{mark}”. A grid has only one.", mark=mark))
        if count:
            found = row.upper().index(mark), y
    return found


def find_all(rows: Sequence[Line], marks: str) -> list[Cell]:
    """The cells with any of these characters, in reading order."""
    pattern = re.compile(f"[{re.escape(marks)}]")
    marked = ((y, row) for y, (_, row) in enumerate(rows) if any(mark in row for mark in marks))
    found = ((mark.start(), y) for y, row in marked for mark in pattern.finditer(row))
    return list(islice(found, MOST_FOUND))


def write_marks(cells: Bytes, legend: Legend) -> list[str] | None:
    """The rows, or None if the legend has no character for some cell."""
    table = np.zeros(256, np.uint8)
    for mark, cell in reversed(list(legend.items())):
        table[cell] = ord(mark)
    marks = table[cells]
    return [row.tobytes().decode() for row in marks] if marks.all() else None
