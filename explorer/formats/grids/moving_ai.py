"""Maps of the Moving AI benchmarks: eight moves, and no cutting of corners."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import check_size
from explorer.errors import InputError
from explorer.formats.grids.ends import make_grid
from explorer.formats.grids.marks import check_width, read_marks, write_marks
from explorer.formats.parsing.reading import Source
from explorer.text import Text

MARKS = {".": FREE, "G": FREE, "S": FREE, "@": WALL, "O": WALL, "T": WALL, "W": WATER}
LEGEND = MARKS | {mark.lower(): cell for mark, cell in MARKS.items()}
LONGEST_HEADER = 50


def read(source: Source) -> Grid:
    return replace(make_grid(source, read_cells(source)), moves=8)


def read_cells(source: Source) -> Bytes:
    lines, size = source.lines(), {}
    for _, line in islice(lines, LONGEST_HEADER):
        if match := re.fullmatch(r"(width|height)\s+(\d{1,18})", line.lower()):
            size[match[1]] = int(match[2])
        elif line.lower() == "map" and len(size) == 2:
            break
    else:
        raise InputError(Text("A Moving AI map begins with the lines type, height, width and map."))
    check_size(size["width"], size["height"])
    rows = list(islice(lines, size["height"] + 1))
    if len(rows) != size["height"]:
        raise InputError(
            Text(
                "The header gives a height of {height}, but the number of rows is {found}.",
                height=size["height"],
                found=len(rows) + sum(1 for _ in lines),
            )
        )
    check_width(rows[0][0], len(rows[0][1]), size["width"])
    return read_marks(rows, LEGEND)


def write(grid: Grid) -> Iterator[bytes]:
    if len(grid.goals) > 1:
        raise InputError(Text("A Moving AI map cannot hold goals. Save a document instead."))
    rows = write_marks(grid.cells, MARKS)
    if not rows:
        raise InputError(Text("A Moving AI map cannot hold terrain that costs more than 1."))
    header = ["type octile", f"height {grid.height}", f"width {grid.width}", "map"]
    return (line.encode() + b"\n" for line in header + rows)
