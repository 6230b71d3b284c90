"""Layouts of the Berkeley Pacman projects. Ghosts and capsules stand on free cells."""

import re

from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Cell, Grid
from explorer.formats.grids.ends import make_grid
from explorer.formats.grids.marks import find_one, read_marks
from explorer.formats.grids.text_grid import split_rows
from explorer.formats.parsing.lines import check_above
from explorer.formats.parsing.reading import Line, Source
from explorer.formats.parsing.rows import Fit, Rows
from explorer.text import Text

LEGEND = {"%": WALL} | dict.fromkeys("P.oOG1234pg ", FREE)
MOST_OFFERED = 500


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
    return make_grid(source, cells, find_one(rows, "P"), _food(source, rows))


def _food(source: Source, rows: list[Line]) -> Cell | None:
    """The lowest is offered first, since the projects' own mazes have theirs at the bottom left."""
    if "goal" in source.options:
        return None
    food: dict[str, Cell] = {}
    for y in reversed(range(len(rows))):
        food |= {f"{dot.start()},{y}": (dot.start(), y) for dot in re.finditer(r"\.", rows[y][1])}
        if len(food) > MOST_OFFERED:
            break
    if not food:
        return None
    question = Text("The layout has several foods, but a grid has one goal. Which is it?")
    choices = {name: Text("The food at ({x}, {y})", x=x, y=y) for name, (x, y) in food.items()}
    return food[source.choose("goal", question, choices)]
