"""A grid's start and goal: the letters that mark them, and a pair for files that mark none."""

from collections.abc import Collection

import numpy as np

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import WALL, WATER
from explorer.domains.grid.problem import Cell, Grid, parse_cell
from explorer.errors import InputError
from explorer.formats.parsing.reading import Source
from explorer.formats.summary import note_chosen
from explorer.text import Text

PAIRS = "SG", "SE", "AB", "SF", "ST"
LETTERS = "SGEABFT"


def end_letters(source: Source, present: Collection[str]) -> tuple[str, str]:
    """The first pair that is there whole. `present` is in capitals."""
    letters = set(present) & set(LETTERS)
    if letters in ({"E"}, {"F"}):
        return "S", letters.pop()  # Only the exit is marked.
    pair = next((pair for pair in PAIRS if set(pair) <= letters), PAIRS[0])
    if pair != PAIRS[0]:
        source.notes.append(
            Text("{start} is the start and {goal} the goal", start=pair[0], goal=pair[1])
        )
    return pair[0], pair[1]


def make_grid(
    source: Source, cells: Bytes, start: Cell | None = None, goal: Cell | None = None
) -> Grid:
    """The user's ends come before the file's, so that a missing one is found near the other."""
    start = parse_cell(source.options["start"]) if "start" in source.options else start
    goal = parse_cell(source.options["goal"]) if "goal" in source.options else goal
    grid = Grid(cells, start, goal) if start and goal else _joined(cells, start, goal)
    first, last = (f"({x}, {y})" for x, y in (grid.start, grid.goal))
    note_chosen(source, None if start else first, None if goal else last)
    return grid


def _joined(cells: Bytes, start: Cell | None, goal: Cell | None) -> Grid:
    from scipy import ndimage

    if known := start or goal:
        Grid(cells, known, known)  # Refuses a cell that is outside or a wall.
    elif not cells.any():
        raise InputError(Text("Every cell of the grid is a wall."))
    land = (cells != WALL) & (cells != WATER)
    regions, _ = ndimage.label(land if (land[known[::-1]] if known else land.any()) else cells)
    region = regions[known[::-1]] if known else np.bincount(regions.ravel())[1:].argmax() + 1
    inside = (regions == region).ravel()
    first, last = (
        divmod(int(place), cells.shape[1])[::-1]
        for place in (inside.argmax(), inside.size - 1 - inside[::-1].argmax())
    )
    x, y = known or first
    other = max(last, first, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
    return Grid(cells, other, goal) if goal else Grid(cells, (x, y), other)
