"""The grid canvas."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.search.algorithms.theta.algorithm import sightings
from explorer.search.moment import Moment
from explorer.search.steps import Step
from explorer.search.structures.record import NO_NODE
from explorer.session.selection import Overlay, Pick
from ui.domains.grid import fills
from ui.domains.grid.canvas import GridCanvas
from ui.domains.grid.editor import GridEditor
from ui.domains.grid.layers import Layers, Line
from ui.domains.grid.magnifier import draw_magnifier, readable_cell
from ui.domains.grid.painter import GridPainter
from ui.domains.routes.editor import RouteBoard
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme, faded
from ui.toolkit.widgets.keys import ARROWS, ENTER

FOLLOWED_CELL = 64
"""Following zooms no further than this for long numbers, or too few cells would be in sight."""


class GridBoard(RouteBoard, GridCanvas):
    def __init__(self, editor: GridEditor, lane: int) -> None:
        super().__init__(editor.session, lane)
        self._editor = editor
        self._dragged = ""
        self._pressed_on: Grid | None = None
        """`start` or `goal` while one is held."""
        self._keyed = False
        """Whether the selection was last moved by the keys, and so is a cursor."""
        self._ink = WALL
        self._last_cell = 0, 0
        self._gesture = object()
        self._layer: tuple[object, Bytes] | None = None
        editor.changed.connect(self.refresh)
        self.setWhatsThis(
            tr("Shift and the arrows select a cell. Enter paints it; S or G puts an end there.")
        )

    @property
    def grid(self) -> Grid:
        return self._editor.grid

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        moment = self.moment
        on = self.begin_drawing(painter, rect, theme, self.grid, moment.decimals)
        if on.area.isEmpty():
            return
        with on.clipped(on.rect):
            layers = self._draw_grid(on)
        cursor = self.session.selected if self._keyed and self.hasFocus() else None
        if (pick := self.session.hovered or cursor) and len(on.in_sight(np.array([pick.state]))):
            cell = readable_cell(moment, theme)
            if on.cell < cell and not layers.shows_all:
                draw_magnifier(on, pick.state, cell, self._draw_grid)

    def draw_bare(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        on = self.begin_drawing(painter, rect, theme, self.grid, 0)
        fills.draw(on, np.zeros_like(self.grid.cells), heat=False)
        on.lines()
        layers = Layers(on, [])
        layers.add_terrain_costs(at_ends=True)
        layers.draw_lines()
        on.ends(layers.numbered)

    def _draw_grid(self, on: GridPainter) -> Layers:
        moment, theme = self.moment, on.theme
        heat = next((overlay for overlay in self.overlays if len(overlay.states)), None)
        self._draw_fills(on, heat)
        on.lines()
        layers = Layers(on, self._lines(theme, with_search=not heat))
        if heat:
            layers.add_values(heat)
        else:
            jumps = moment.run.algorithm.jumps
            layers.add_search(moment)
            if jumps or self._editor.arrows.isChecked():
                on.parents(moment, jumps, layers.numbered)
        layers.draw_lines()
        if moment.step and not heat:
            layers.ring(moment.run.record.state[[moment.current]], theme.current)
        for overlay in self.overlays:
            marked = overlay.marked[on.in_sight(overlay.marked)][:500]
            layers.ring(marked, getattr(theme, overlay.mark))
        for pick in {self.session.selected, self.session.hovered}:
            if pick:
                on.outline(pick.state, theme.selection)
        on.ends(layers.numbered)
        return layers

    def _draw_fills(self, on: GridPainter, heat: Overlay | None) -> None:
        source = heat or self.moment
        if self._layer is None or self._layer[0] is not source:
            grid = self.grid
            layer = fills.heat_layer(grid, heat) if heat else fills.search_layer(grid, self.moment)
            self._layer = source, layer
        fills.draw(on, self._layer[1], bool(heat))

    def _lines(self, theme: Theme, with_search: bool) -> list[Line]:
        session, moment, run = self.session, self.moment, self.moment.run
        lines = []
        node = session.picked_node(self.lane) if self.lane < len(session.runs) else NO_NODE
        if node != NO_NODE:
            path = run.record.state[run.path_to(node)]
            lines.append(Line(path, faded(theme.selection, 0.8), 0.07))
        if with_search:
            backtracked = run.record.state[moment.backtracked]
            lines.append(Line(backtracked, theme.current, 0.16, drawing.DOTTED))
            if run.algorithm.any_angle and moment.report:
                lines += _lines_of_sight(moment, moment.report, theme)
            if moment.solved or self._editor.route.isChecked():
                share = 0.24 if moment.solved else 0.15
                lines.append(Line(moment.route_states, theme.route, share, is_route=True))
        lines += [Line(each.route, theme.best, 0.13, drawing.DASHED) for each in self.overlays]
        return lines

    def reveal(self, pick: Pick) -> None:
        self._keep_in_sight(pick.state, self.transform().scale)

    def follow(self) -> None:
        moment, theme = self.moment, appearance().theme
        readable = min(readable_cell(moment, theme), theme.px(FOLLOWED_CELL))
        if self.camera is not None or self.transform().scale < readable:
            state = (
                moment.run.record.state[moment.current] if moment.step else self.grid.start_state
            )
            self._keep_in_sight(state, max(self.transform().scale, readable))

    def hover(self, point: QPointF | None) -> None:
        self.session.hover(self._pick(point))
        shapes = Qt.CursorShape
        usual = shapes.ArrowCursor if self._editor.ink is None else shapes.CrossCursor
        self.setCursor(shapes.OpenHandCursor if point and self._end_at(point) else usual)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        self._select(self._pick(point))

    def _select(self, pick: Pick | None) -> None:
        self.session.select(None if pick == self.session.selected else pick, reveal=True)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        self._keyed = False
        erasing = event.button() == Qt.MouseButton.RightButton
        ink = FREE if erasing else self._editor.ink
        self._dragged = "" if erasing else self._end_at(point)
        if not self._dragged and (ink is None or self._pick(point) is None):
            return False
        self._gesture, self._last_cell = object(), self._cell(point)
        self._pressed_on = self.grid
        self.session.hover(None)
        if not self._dragged and ink is not None:
            self._ink = ink
            self.drag(point)
        return True

    def drag(self, point: QPointF) -> None:
        cell = self._cell(point)
        if self._dragged:
            x, y = np.clip(cell, 0, (self.grid.width - 1, self.grid.height - 1)).tolist()
            self._editor.move_end(self._dragged, (x, y), self._gesture)
        else:
            self._editor.paint(self._last_cell, cell, self._ink, self._gesture)
        self._last_cell = cell

    def release(self, point: QPointF) -> None:
        if self._dragged and self.grid is self._pressed_on:  # It did not move, so it was a click.
            self._select(Pick(self.grid.state(*getattr(self.grid, self._dragged))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Shift and the arrows move the selection; Enter paints it; S and G put an end there."""
        key, selected = Qt.Key(event.key()), self.session.selected
        x, y = self.grid.xy(selected.state) if selected else self.grid.start
        ends = {Qt.Key.Key_S: "start", Qt.Key.Key_G: "goal"}
        if key in ARROWS:
            dx, dy = ARROWS[key]
            self._keyed = True
            self.session.hover(None)
            self.session.select(self._pick(QPointF(x + dx, y + dy)) or selected, reveal=True)
        elif selected and key in ENTER:
            ink = WALL if self._editor.ink is None else self._editor.ink
            self._editor.paint((x, y), (x, y), FREE if self.grid.cells[y, x] == ink else ink)
        elif selected and key in ends:
            self._editor.move_end(ends[key], (x, y))
        elif selected and key == Qt.Key.Key_Escape:
            self.session.select(None)
        else:
            super().keyPressEvent(event)


def _lines_of_sight(moment: Moment, step: Step, theme: Theme) -> list[Line]:
    """Those that Theta* has tested so far in this step."""
    looks = {True: (theme.good, 0.06, drawing.SOLID), False: (theme.bad, 0.06, drawing.DASHED)}
    return [
        Line(np.array([each.start, each.end]), *looks[bool(each.is_clear)])
        for each in sightings(moment.run, step)
        if each.place <= len(moment.successors)
    ]
