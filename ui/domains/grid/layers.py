"""Draws a moment of a search over a grid's fills, so that no line or mark crosses a number."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from explorer.compiled.arrays import Floats, Int64s, Ints
from explorer.domains.grid.lanes import passes_twice
from explorer.domains.grid.moves import FREE, WATER
from explorer.domains.grid.problem import Grid
from explorer.search.moment import Moment
from explorer.session.selection import Overlay
from ui.domains.grid.numbers import ALL_THREE, CellNumbers, fit_numbers, has_room
from ui.domains.grid.painter import LINES, GridPainter, among
from ui.domains.grid.takings import latest_nodes
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import pen
from ui.toolkit.painting.hatching import frontier_pen
from ui.toolkit.theme import faded

EXPANDED_NUMBERS = 28
"""In smaller cells, numbers on all that is expanded would drown the frontier's."""
ROUTE_NUMBERS = 42
"""In smaller cells, the route is easier to follow as a line than as a chain of frames."""
NO_STATES: Int64s = np.empty(0, np.int64)


class Line(NamedTuple):
    states: Int64s
    colour: QColor
    share: float
    """Its width, as a part of a cell's side."""
    style: Qt.PenStyle = drawing.SOLID
    is_route: bool = False


class Layers:
    """Knows which cells have numbers. Lines stop at their edges, and marks keep to their rims."""

    def __init__(self, on: GridPainter, lines: Sequence[Line], bare: Sequence[int] = ()) -> None:
        """The cells of `bare` get no numbers."""
        self.on = on
        drawn = (line for line in lines if len(line.states))
        self._lines = [line._replace(states=on.grid.on_cells(line.states)) for line in drawn]
        self.numbers: list[CellNumbers] = []
        self.shows_all = on.cell >= on.theme.px(ALL_THREE)
        """Whether the cells are large, and none has had to leave a number out."""
        self._crossed = self._occupied = NO_STATES
        if has_room(on):
            crossed = (
                ln.states if self._has_lanes(ln) else on.crossed(ln.states) for ln in self._lines
            )
            self._crossed = np.concatenate([np.array(bare, np.int64), *crossed])

    def _has_lanes(self, line: Line) -> bool:
        return bool(self.on.grid.visits) and passes_twice(line.states)

    @property
    def numbered(self) -> Int64s:
        return np.concatenate([NO_STATES, *(each.states for each in self.numbers)])

    def add_values(self, overlay: Overlay) -> None:
        if has_room(self.on):
            shown = self.on.in_sight(overlay.states)
            shown = shown[~among(overlay.states[shown], self._crossed)]
            columns = [overlay.values[shown]]
            self.add(overlay.states[shown], columns, self.on.theme.ink, 0.4)

    def add_search(self, moment: Moment) -> None:
        """Draw the frontier and the cells over the bound, and work out everyone's numbers."""
        on = self.on
        self._frontier(moment)
        self._cut_off(moment)
        if on.cell >= on.theme.px(EXPANDED_NUMBERS):
            nodes = latest_nodes(moment, on.window)
            states = on.cells(moment, nodes)
            routes = [line.states for line in self._lines if line.is_route]
            bare = routes if on.cell < on.theme.px(ROUTE_NUMBERS) or on.theme.monochrome else []
            free = ~among(states, np.concatenate([self._occupied, *bare]))
            self._add_costs(moment, nodes[free], on.theme.ink, 0.34)
        self.add_terrain_costs()

    def draw_lines(self) -> None:
        """Draw the lines, and then the numbers. A line goes round a cell that has any."""
        on, numbered = self.on, self.numbered
        for line in self._lines:
            if self._has_lanes(line):
                on.lanes(line.states, line.colour, line.share, line.style)
                continue
            met = np.unique(line.states[among(line.states, numbered)])
            if not len(met) or len(line.states) < 2:
                on.path(line.states, line.colour, line.share, line.style)
                continue
            rim = max(1.5, on.cell * (0.055 if line.is_route else 0.035))
            width = on.cell * 0.32 if line.is_route else rim
            on.links(line.states, met, pen(line.colour, width, line.style))
            on.cards(met, pen(line.colour, rim, line.style))
        for each in self.numbers:
            each.draw()

    def ring(self, states: Int64s, colour: QColor) -> None:
        on, states = self.on, self.on.grid.on_cells(states)
        numbered = among(states, self.numbered)
        on.cards(states[numbered], pen(colour, max(2, on.cell * 0.07)))
        for state in states[~numbered].tolist():
            on.ring(state, colour)

    def add(self, states: Int64s, columns: list[Floats], ink: QColor, share: float) -> None:
        """Give cells their numbers, of which the first is the large one."""
        if (whole := self.on.wholly_visible(states)).any():
            columns = [column[whole] for column in columns]
            numbers = fit_numbers(self.on, states[whole], columns, ink, share)
            self.numbers += [numbers] if numbers else []
            self.shows_all &= numbers is not None and len(numbers.corners) == len(columns) - 1

    def _add_costs(self, moment: Moment, nodes: Ints, ink: QColor, share: float = 0.4) -> None:
        run = moment.run
        self._occupied = np.append(self._occupied, self.on.cells(moment, nodes))
        if has_room(self.on):
            nodes = nodes[~among(self.on.cells(moment, nodes), self._crossed)]
            columns = [run.f(nodes, moment.step), run.g(nodes)]
            columns += [run.h(nodes)] if run.algorithm.informed else []
            self.add(self.on.cells(moment, nodes), columns, ink, share)

    def _frontier(self, moment: Moment) -> None:
        on, states = self.on, moment.run.record.state
        nodes = moment.frontier[on.in_sight(states[moment.frontier])]
        if on.cell < (LINES if on.theme.monochrome else 2) and len(nodes) < 20_000:
            on.painter.setPen(pen(on.theme.tint(on.theme.frontier), 2.5))
            on.painter.drawPoints(drawing.polygon(*on.centres(states[nodes])))
        if on.cell >= LINES:
            nodes = best_in_each_cell(on.grid, moment, nodes)
            line = frontier_pen(on.theme, max(min(1, on.cell / 24), on.cell / 40))
            line.setWidthF(max(1, line.widthF()))
            on.painter.setPen(line)
            on.painter.setBrush(on.theme.frontier)
            on.painter.drawRects(
                on.boxes(states[nodes], inset=line.widthF() / 2 + on.theme.monochrome)
            )
            self._add_costs(moment, nodes, on.theme.on_frontier)

    def _cut_off(self, moment: Moment) -> None:
        """The cells that were cut off at a bound, or dropped, dashed."""
        on, record = self.on, moment.run.record
        if on.cell < LINES or not len(nodes := moment.given_up):
            return
        nodes = nodes[on.in_sight(record.state[nodes])]
        taken = on.grid.on_cells(np.append(moment.expanded_states, record.state[moment.frontier]))
        nodes = best_in_each_cell(on.grid, moment, nodes[~among(on.cells(moment, nodes), taken)])
        on.painter.setPen(pen(on.theme.muted, 1, drawing.DASHED))
        on.painter.setBrush(on.theme.floor)
        on.painter.drawRects(on.boxes(record.state[nodes], inset=1.5))
        self._add_costs(moment, nodes, on.theme.muted)

    def add_terrain_costs(self, at_ends: bool = False) -> None:
        """Only where the search has put nothing else."""
        on = self.on
        if on.cell >= on.theme.px(20) and on.grid.has_terrain:
            cells = on.grid.cells[on.window]
            y, x = np.nonzero((cells > FREE) & (cells != WATER))
            states = on.grid.state(x + on.left, y + on.top)
            ends = NO_STATES if at_ends else on.end_states
            used = self._occupied, self._crossed, ends, *(ln.states for ln in self._lines)
            free = ~among(states, np.concatenate(used))
            costs = [cells[y, x][free].astype(np.float64)]
            self.add(states[free], costs, on.theme.tint(faded(on.theme.ink, 0.6)), 0.3)


def best_in_each_cell(grid: Grid, moment: Moment, nodes: Ints) -> Ints:
    """Many nodes can wait on a cell, in tree search or with other goals visited."""
    nodes = nodes[np.argsort(moment.run.f(nodes, moment.step), kind="stable")]
    return nodes[np.unique(grid.on_cells(moment.run.record.state[nodes]), return_index=True)[1]]
