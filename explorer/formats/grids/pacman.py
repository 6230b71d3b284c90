"""Layouts of the Berkeley Pacman projects. All food must be eaten.

Ghosts and capsules stand on free cells.
"""

import re

from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.formats.grids.ends import make_grid
from explorer.formats.grids.marks import find_all, find_one, read_marks
from explorer.formats.grids.text_grid import split_rows
from explorer.formats.parsing.lines import check_above
from explorer.formats.parsing.reading import Source
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

LEGEND = {"%": WALL} | dict.fromkeys("P.oOG1234pg ", FREE)


def fit(rows: Rows) -> Fit:
    """Walls of `%` all round, and no start but Pacman."""
    lines = [row.strip() for _, row in split_rows(rows.head.split("\n", 300)[:300])[1]]
    walled = [line for line in lines if line[:1] == line[-1:] == "%"]
    marked = any(re.search("[SsAa]", line) for line in walled)
    return Fit.ONLY if 2 * len(walled) > len(list(filter(None, lines))) and not marked else Fit.NO


def read(source: Source) -> Grid:
    above, rows = split_rows(source.text.split("\n"))
    rows = [(line, row.strip()) for line, row in rows if row.strip()]
    cells = read_marks(rows, LEGEND)
    check_above(source, above, *cells.shape[::-1])
    if any(re.search("[Gg1-4]", row) for _, row in rows):
        source.notes.append(Text("ghosts left out"))
    return make_grid(source, cells, find_one(rows, "P"), find_all(rows, "."), visit="all")
