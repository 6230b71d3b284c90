"""Text grids: `#` wall, `.` free, `1` to `9` the cost of entering, `S` start and `G` goal."""

from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from pathlib import Path

from explorer.domains.grid.moves import FREE
from explorer.domains.grid.problem import MAX_SIDE, Grid
from explorer.errors import InputError
from explorer.formats.ends import make_grid
from explorer.formats.marks import TERRAIN, Line, find_one, read_marks, write_marks
from explorer.formats.reading import Source
from explorer.text import Text

LEGEND = {**TERRAIN, **dict.fromkeys("SGsg ", FREE)}


def parse_text_grid(text: str) -> Grid:
    return read(Source(Path(), text.encode(errors="replace")))


def read(source: Source) -> Grid:
    rows = grid_rows(source.lines())
    return make_grid(source, read_marks(rows, LEGEND), find_one(rows, "S"), find_one(rows, "G"))


def grid_rows(lines: Iterable[Line]) -> list[Line]:
    """The rows after any title. A `/` also ends one."""
    body = dropwhile(lambda line: is_title(line[1]), lines)
    rows = ((number, row.strip()) for number, line in body for row in line.split("/", MAX_SIDE))
    return list(islice((row for row in rows if row[1]), MAX_SIDE + 1))


def is_title(line: str) -> bool:
    """Words, and not a row with a slip in it."""
    letters = [letter for letter in line[:200].lower() if letter.isalpha() and letter not in "sg"]
    return len(letters) > 2 and len(set(letters)) > 1


def write(grid: Grid) -> Iterator[bytes]:
    rows = write_marks(grid.cells, TERRAIN)
    ends = {"S": grid.start, "G": grid.goal}
    if not rows or grid.start == grid.goal or any(rows[y][x] != "." for x, y in ends.values()):
        raise InputError(
            Text("A text grid needs costs up to 9, and its start and goal on two cells of cost 1.")
        )
    for mark, (x, y) in ends.items():
        rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return (row.encode() + b"\n" for row in rows)
