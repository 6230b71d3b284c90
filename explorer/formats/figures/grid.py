"""A grid in TikZ. A cell's coordinates there are its own (x, y)."""

import textwrap
from collections.abc import Iterable

import numpy as np

from explorer.compiled.arrays import Bools
from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.formats.figures.tikz import TikzFigure, check_limit, standings
from explorer.search.moment import Moment
from explorer.text import Text

MOST_CELLS, LONGEST_SIDE = 2500, 100
PAGE, LARGEST, NUMBERED = 150, 8, 4
"""In millimetres: the room for the grid, the largest cell, and the least that holds a number."""


def draw_grid(figure: TikzFigure, grid: Grid, moment: Moment, bare: bool) -> None:
    width, height, cells = grid.width, grid.height, grid.cells
    check_limit(cells.size, MOST_CELLS, Text("cells"))
    check_limit(max(width, height), LONGEST_SIDE, Text("cells along a side"))
    terrain = (cells > FREE) & (cells != WATER)
    side = max(NUMBERED * terrain.any(), min(LARGEST, round(PAGE / max(width, height), 1)))
    found = {} if bare else {grid.xy(state): each for state, each in standings(moment).items()}
    searched = np.zeros_like(terrain)
    for x, y in found:
        searched[y, x] = True

    figure.add(rf"\def\cellsize{{{side:g}mm}}%", r"\begin{tikzpicture}[x=\cellsize, y=-\cellsize]")
    for style, chosen in ("wall", cells == WALL), ("water", cells == WATER), ("terrain", terrain):
        _fill(figure, style, _cells(chosen & ~searched))
    for style in sorted({each.style for each in found.values()}):
        _fill(figure, style, [cell for cell, each in found.items() if each.style == style])
    lines, index, step = figure.style("lines"), figure.style("index"), 1 if side >= NUMBERED else 5
    columns, rows = (_counting(count, step) for count in (width, height))
    figure.add(
        rf"  \foreach \x in {{0,...,{width}}} \draw[{lines}] (\x-0.5,-0.5) -- +(0,{height});",
        rf"  \foreach \y in {{0,...,{height}}} \draw[{lines}] (-0.5,\y-0.5) -- +({width},0);",
        rf"  \foreach \x in {{{columns}}} \node[{index}, above] at (\x,-0.5) {{\x}};",
        rf"  \foreach \y in {{{rows}}} \node[{index}, left] at (-0.5,\y) {{\y}};",
    )
    if not bare and len(route := moment.route_states) > 1:
        corners = route[[0, *np.flatnonzero(np.diff(route, 2)) + 1, -1]].tolist()
        path = " -- ".join("({},{})".format(*grid.xy(state)) for state in corners)
        figure.add(*_wrapped(rf"\draw[{figure.style('route')}, line join=round] {path};"))
    ends = {grid.xy(state): "G" for state in grid.goal_states} | {grid.start: "S"}
    numbers = {(x, y): str(cells[y, x]) for x, y in _cells(terrain & ~searched)}
    if side >= NUMBERED:
        f = {cell: moment.run.f(each.node, moment.step) for cell, each in found.items()}
        numbers |= {cell: figure.number(value, moment.decimals) for cell, value in f.items()}
    for state in () if bare else moment.route_states.tolist():
        numbers.pop(grid.xy(state), None)  # The route would run through it.
    if numbers:
        figure.add("  % The cost of a cell" + ", or the f of its node" * bool(found))
        entries = ", ".join(f"{x}/{y}/{text}" for (x, y), text in numbers.items())
        figure.add(*_wrapped(rf"\foreach \x/\y/\n in {{{entries}}}"))
        figure.add(rf"    \node[{figure.style('number')}] at (\x,\y) {{\n}};")
    if moment.step and not bare:
        x, y = grid.xy(int(moment.run.record.state[moment.current]))
        figure.add(rf"  \node[{figure.style('cell', 'current ring')}, circle] at ({x},{y}) {{}};")
    for index_, ((x, y), letter) in enumerate(ends.items()):
        name = "start" if letter == "S" else f"goal{index_ or ''}"
        shift = 0.45 * ((x, y) in numbers)  # The mark moves to a corner, clear of the number.
        place = f"({x - shift:g},{y - shift:g})"
        figure.add(rf"  \node[{figure.style('end mark')}] ({name}) at {place} {{{letter}}};")
    figure.add(r"\end{tikzpicture}%")


def _cells(chosen: Bools) -> list[tuple[int, int]]:
    return [(x, y) for y, x in np.argwhere(chosen).tolist()]


def _counting(count: int, step: int) -> str:
    numbers = range(0, count, step)
    return f"0,{step},...,{numbers[-1]}" if len(numbers) > 3 else ",".join(map(str, numbers))


def _fill(figure: TikzFigure, style: str, cells: Iterable[tuple[int, int]]) -> None:
    if listed := ", ".join(f"({x},{y})" for x, y in cells):
        figure.add(*_wrapped(rf"\foreach \place in {{{listed}}}"))
        plain = ", path picture={}" * (figure.black_and_white and "expanded" in style)
        figure.add(rf"    \node[{figure.style('cell', style)}{plain}] at \place {{}};")


def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(
        line, 96, initial_indent="  ", subsequent_indent="      ", break_on_hyphens=False
    )
