"""A grid's start and goals: the letters that mark them, and a pair for files that mark none."""

from collections.abc import Collection, Sequence

import numpy as np

from explorer.compiled.arrays import Bytes, Int32s
from explorer.domains.grid.goals import (
    MAX_GOALS,
    MAX_VISITED,
    NEAREST,
    VISITS,
    nearest,
    too_many_to_visit,
)
from explorer.domains.grid.moves import WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell, parse_cell, parse_cells
from explorer.errors import InputError
from explorer.formats.parsing.reading import Questions, Source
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
    source: Source,
    cells: Bytes,
    start: Cell | None = None,
    goals: Sequence[Cell] = (),
    visit: str = "any",
) -> Grid:
    """The user's ends come before the file's, so that a missing one is found near the other.

    `visit` is what several goals mean in this kind of file.
    """
    start = parse_cell(source.options["start"]) if "start" in source.options else start
    goals = parse_cells(source.options["goal"]) if "goal" in source.options else goals
    goal = goals[0] if goals else None
    grid = Grid(cells, start, goal) if start and goal else _joined(cells, start, goal)
    first, last = (f"({x}, {y})" for x, y in (grid.start, grid.goal))
    note_chosen(source, None if start else first, None if goal else last)
    return _with_goals(source, grid, goals, visit) if len(goals) > 1 else grid


def _with_goals(source: Source, grid: Grid, goals: Sequence[Cell], usual: str) -> Grid:
    question, count = Text("Must the route reach any one of the goals, or visit all?"), len(goals)
    choices, ask = {usual: VISITS[usual]} | VISITS, Questions.DOUBTFUL
    if count > MAX_VISITED:
        if source.option("visit") == "all":
            raise InputError(too_many_to_visit(count))
        question = Text("{cause} What should the route do?", cause=too_many_to_visit(count))
        choices = {"any": VISITS["any"]} if count <= MAX_GOALS or usual == "any" else {}
        choices["nearest"] = NEAREST
        ask = Questions.NEEDED if usual == "all" else ask
    elif usual == "all":
        ask = Questions.ALL
    visit = source.choose("visit", question, choices, ask)
    if visit == "nearest":
        source.notes.append(Text("{count:,} goals left out", count=count - MAX_VISITED))
        goals, visit = nearest(goals, grid.start), "all"
    return grid.with_options(goal=goals, visit=visit)


def _largest(regions: Int32s, count: int) -> int:
    sizes = np.zeros(count + 1, np.int64)
    # In parts, since np.bincount makes a copy of eight bytes a cell.
    for part in np.array_split(regions.ravel(), 16):
        sizes += np.bincount(part, minlength=count + 1)
    return int(sizes[1:].argmax()) + 1


def _joined(cells: Bytes, start: Cell | None, goal: Cell | None) -> Grid:
    from scipy import ndimage

    if known := start or goal:
        Grid(cells, known, known)  # Refuses a cell that is outside or a wall.
    elif not cells.any():
        raise InputError(Text("Every cell of the grid is a wall."))
    land = (cells != WALL) & (cells != WATER)
    regions, count = ndimage.label(land if (land[known[::-1]] if known else land.any()) else cells)
    region = regions[known[::-1]] if known else _largest(regions, count)
    inside = (regions == region).ravel()
    first, last = (
        divmod(int(place), cells.shape[1])[::-1]
        for place in (inside.argmax(), inside.size - 1 - inside[::-1].argmax())
    )
    x, y = known or first
    other = max(last, first, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))
    return Grid(cells, other, goal) if goal else Grid(cells, (x, y), other)
