"""A grid in TikZ. A cell's coordinates there are its own (x, y)."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from explorer.compiled.arrays import Bools, Ints
from explorer.domains.grid.goals import visited_in
from explorer.domains.grid.lanes import lanes, passes_twice
from explorer.domains.grid.moves import FREE, WALL, WATER
from explorer.domains.grid.problem import Grid
from explorer.domains.grid.states import Cell
from explorer.formats.figures.tikz import TikzFigure, check_limit, standings
from explorer.search.landmarks import landmark_name, landmarks_of
from explorer.search.moment import Moment
from explorer.text import Text

MOST_CELLS, LONGEST_SIDE = 2500, 100
PAGE, LARGEST, NUMBERED = 150, 8, 4
"""In millimetres: the room for the grid, the largest cell, and the least that holds a number."""


def draw_grid(figure: TikzFigure, grid: Grid, moment: Moment, bare: bool) -> None:
    drawing = GridDrawing(figure, grid)
    by_state = {} if bare else standings(moment, grid.on_cells)
    found = {grid.xy(state): each for state, each in by_state.items()}
    drawing.begin({cell: each.style for cell, each in found.items()})
    if not bare:
        f = {cell: moment.run.f(each.node, moment.step) for cell, each in found.items()}
        drawing.number({cell: figure.number(value, moment.decimals) for cell, value in f.items()})
        drawing.line(grid.on_cells(moment.route_states), "route")
    drawing.write_numbers("the f of its node" * bool(found))
    if moment.step and not bare:
        x, y = grid.xy(int(moment.run.record.state[moment.current]))
        figure.add(rf"  \node[{figure.style('cell', 'current ring')}, circle] at ({x},{y}) {{}};")
    visited = 0 if bare or not moment.step else visited_in(int(moment.route_states[-1]))
    drawing.end(visited, landmarks_of(moment.run))


class GridDrawing:
    """The parts of a grid's picture. Call the methods in the order in which they stand."""

    def __init__(self, figure: TikzFigure, grid: Grid) -> None:
        longest = max(grid.width, grid.height)
        check_limit(grid.cells.size, MOST_CELLS, Text("cells"))
        check_limit(longest, LONGEST_SIDE, Text("cells along a side"))
        self._figure, self._grid = figure, grid
        self._terrain = (grid.cells > FREE) & (grid.cells != WATER)
        self._side = max(NUMBERED * self._terrain.any(), min(LARGEST, round(PAGE / longest, 1)))
        self._numbers: dict[Cell, str] = {}

    def begin(self, styles: Mapping[Cell, str]) -> None:
        """The cells and the coordinates. A cell's style takes the place of its ground."""
        figure, side, cells = self._figure, self._side, self._grid.cells
        (height, width), plain = cells.shape, np.ones_like(self._terrain)
        for x, y in styles:
            plain[y, x] = False
        figure.add(rf"\def\cellsize{{{side:g}mm}}%")
        figure.add(r"\begin{tikzpicture}[x=\cellsize, y=-\cellsize]")
        grounds = {"wall": cells == WALL, "water": cells == WATER, "terrain": self._terrain}
        for style, chosen in grounds.items():
            _fill(figure, style, _cells(chosen & plain))
        for style in sorted(set(styles.values())):
            _fill(figure, style, [cell for cell, each in styles.items() if each == style])
        lines, index = figure.style("lines"), figure.style("index")
        columns, rows = (_counting(n, 1 if side >= NUMBERED else 5) for n in (width, height))
        figure.add(
            rf"  \foreach \x in {{0,...,{width}}} \draw[{lines}] (\x-0.5,-0.5) -- +(0,{height});",
            rf"  \foreach \y in {{0,...,{height}}} \draw[{lines}] (-0.5,\y-0.5) -- +({width},0);",
            rf"  \foreach \x in {{{columns}}} \node[{index}, above] at (\x,-0.5) {{\x}};",
            rf"  \foreach \y in {{{rows}}} \node[{index}, left] at (-0.5,\y) {{\y}};",
        )
        self._numbers = {(x, y): str(cells[y, x]) for x, y in _cells(self._terrain & plain)}

    def number(self, numbers: Mapping[Cell, str]) -> None:
        if self._side >= NUMBERED:
            self._numbers |= numbers

    def line(self, states: Ints, style: str, beside: bool = False) -> None:
        """It takes the place of the numbers that it meets, unless it runs `beside` them."""
        figure, grid = self._figure, self._grid
        if grid.visits and passes_twice(states):
            points = lanes(*grid.xy(states)).ravel().round(2).tolist()
            path = " -- ".join(f"({point.real:g},{point.imag:g})" for point in points)
            figure.add(*_wrapped(rf"\draw[{figure.style(style)}, line width=1pt, ->] {path};"))
        elif len(states) > 1:
            corners = states[[0, *np.flatnonzero(np.diff(states, 2)) + 1, -1]].tolist()
            shift = ", shift={(0.35,0.35)}" * beside
            path = " -- ".join("({},{})".format(*grid.xy(state)) for state in corners)
            figure.add(*_wrapped(rf"\draw[{figure.style(style)}, line join=round{shift}] {path};"))
        for state in () if beside else states.tolist():
            self._numbers.pop(grid.xy(state), None)

    def write_numbers(self, meaning: str) -> None:
        """`meaning` is that of the numbers which are not costs, if there are any."""
        if self._numbers:
            figure = self._figure
            figure.add("  % The cost of a cell" + f", or {meaning}" * bool(meaning))
            entries = ", ".join(f"{x}/{y}/{text}" for (x, y), text in self._numbers.items())
            figure.add(*_wrapped(rf"\foreach \x/\y/\n in {{{entries}}}"))
            figure.add(rf"    \node[{figure.style('number')}] at (\x,\y) {{\n}};")

    def end(self, visited: int = 0, landmarks: Sequence[int] = ()) -> None:
        """The landmarks, the goals and the start. `visited` has a bit for each goal."""
        figure, grid = self._figure, self._grid
        marks = {
            grid.xy(state): (landmark_name(index), landmark_name(index), ["landmark"])
            for index, state in enumerate(landmarks)
        }
        for index, cell in enumerate(grid.goals):
            styles = ["end mark", *["visited"] * (visited >> index & 1)]
            marks[cell] = f"goal{index or ''}", grid.goal_letter(index), styles
        marks[grid.start] = "start", "S", ["end mark"]
        for (x, y), (name, letter, styles) in marks.items():
            shift = 0.45 * ((x, y) in self._numbers)  # To a corner, clear of the number.
            place = f"({x - shift:g},{y - shift:g})"
            figure.add(rf"  \node[{figure.style(*styles)}] ({name}) at {place} {{{letter}}};")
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
