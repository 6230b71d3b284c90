"""Grids drawn with a character for each cell."""

from collections.abc import Mapping, Sequence

import numpy as np

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.grid.problem import Cell, check_size
from explorer.errors import InputError
from explorer.text import Text

Legend = Mapping[str, int]
"""The cell that each character stands for. Of several for one cell, the first is written."""
Line = tuple[int, str]
"""A row, after the number of its line."""

TERRAIN: Legend = {"#": WALL, ".": FREE, "~": WATER} | {str(cost): cost for cost in range(1, 10)}


def read_marks(rows: Sequence[Line], legend: Legend) -> Bytes:
    width = len(rows[0][1]) if rows else 0
    check_size(width, len(rows))
    known = "".join(legend).encode()
    to_cells = bytes.maketrans(known, bytes(legend.values()))
    cells = np.empty((len(rows), width), np.uint8)
    for y, (line, row) in enumerate(rows):
        marks = row.encode("ascii", "replace")
        if strangers := marks.translate(None, known):
            x = marks.index(strangers[0])
            raise InputError(
                Text(
                    "Line {line}, cell {x}: “{mark}” is not one of {marks}",
                    line=line,
                    x=x + 1,
                    mark=row[x] if row[x].isprintable() else ascii(row[x])[1:-1],
                    marks=" ".join(mark for mark in legend if not mark.islower()).strip(),
                )
            )
        check_width(line, len(row), width)
        cells[y] = np.frombuffer(marks.translate(to_cells), np.uint8)
    return cells


def check_width(line: int, found: int, width: int) -> None:
    if found != width:
        raise InputError(
            Text(
                "Line {line}: the row's length is {found}, but the grid's width is {width}.",
                line=line,
                found=found,
                width=width,
            )
        )


def find_one(rows: Sequence[Line], mark: str) -> Cell | None:
    """The cell with a letter that may stand only once, in either case."""
    found = None
    for y, (line, row) in enumerate(rows):
        count = row.upper().count(mark)
        if count > (found is None):
            raise InputError(
                Text("Line {line}: a second “{mark}”. A grid has only one.", line=line, mark=mark)
            )
        if count:
            found = row.upper().index(mark), y
    return found


def write_marks(cells: Bytes, legend: Legend) -> list[str] | None:
    """The rows, or None if the legend has no character for some cell."""
    table = np.zeros(256, np.uint8)
    for mark, cell in reversed(list(legend.items())):
        table[cell] = ord(mark)
    marks = table[cells]
    return [row.tobytes().decode() for row in marks] if marks.all() else None
