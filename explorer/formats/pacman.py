"""Layouts of the Berkeley Pacman projects. Ghosts and capsules stand on free cells."""

from itertools import dropwhile, islice

from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import MAX_SIDE, Grid
from explorer.formats.ends import make_grid
from explorer.formats.marks import find_one, read_marks
from explorer.formats.reading import Source

LEGEND = {"%": WALL} | dict.fromkeys("P.oOG1234pg ", FREE)


def read(source: Source) -> Grid:
    rows = list(islice(dropwhile(lambda line: "%" not in line[1], source.lines()), MAX_SIDE + 1))
    cells = read_marks(rows, LEGEND)
    # Of much food, the goal is the nearest to the bottom left, as in the projects' own mazes.
    food = [(row.index("."), y) for y, (_, row) in enumerate(rows) if "." in row]
    return make_grid(source, cells, find_one(rows, "P"), food[-1] if food else None)
