"""The grid canvas."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.compiled.arrays import Bytes
from explorer.domains.grid.goals import cell_of, visited_in
from explorer.domains.grid.moves import FREE, WALL
from explorer.domains.grid.problem import Grid
from explorer.search.algorithms.theta.algorithm import sightings
from explorer.search.landmarks import landmark_name, landmarks_of
from explorer.search.moment import Moment
from explorer.search.steps import Step
from explorer.search.structures.record import NO_NODE
from explorer.session.selection import Overlay, Pick
from ui.domains.grid import fills
from ui.domains.grid.canvas import GridCanvas
from ui.domains.grid.editor import GridEditor
from ui.domains.grid.ends import cells_of
from ui.domains.grid.layers import Layers, Line, best_in_each_cell
from ui.domains.grid.magnifier import draw_magnifier, readable_cell
from ui.domains.grid.painter import GridPainter
from ui.domains.routes import landmarks
from ui.domains.routes.editor import RouteBoard
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.stepped_task import Work
from ui.toolkit.theme import Theme, faded
from ui.toolkit.widgets.keys import ARROWS, ENTER

FOLLOWED_CELL = 64
"""Following zooms no further than this for long numbers, or too few cells would be in sight."""
HUGE = 1 << 22
"""Shading more cells than these for an export would hold up the window."""


class GridBoard(RouteBoard, GridCanvas):
    def __init__(self, editor: GridEditor, lane: int) -> None:
        super().__init__(editor.session, lane)
        self._editor = editor
        self._dragged = ""
        """`start`, `goal` or `landmarks` while one is held. It is at `_last_cell`."""
        self._pressed_on: Grid | None = None
        self._keyed = False
        """Whether the selection was last moved by the keys, and so is a cursor."""
        self._ink = WALL
        self._last_cell = 0, 0
        self._gesture = object()
        self._layer: tuple[object, Bytes] | None = None
        self._shown: tuple[object, list[Overlay]] | None = None
        editor.changed.connect(self.refresh)
        self.setWhatsThis(
            tr("Shift and the arrows select a cell. Enter paints it; S or G puts an end there.")
            + " "
            + tr("Shift+G adds or removes a goal.")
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
            if shown := landmarks.selected_triangle(self):
                room = on.rect.intersected(rect)
                marked = *on.end_states.tolist(), *landmarks_of(moment.run)
                taken = [drawing.square(on.centre(state), on.cell / 2) for state in marked]
                landmarks.draw_inequality(
                    painter, room, shown, on.centre, theme, on.decimals, taken
                )
        cursor = self.session.selected if self._keyed and self.hasFocus() else None
        if (pick := self.session.hovered or cursor) and len(on.in_sight(np.array([pick.state]))):
            cell = readable_cell(moment, theme)
            if on.cell < cell and not layers.shows_all:
                draw_magnifier(on, pick.state, cell, self._draw_grid)

    def draw_bare(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        on = self.begin_drawing(painter, rect, theme, self.grid, 0)
        fills.draw(on)
        on.lines()
        marks = landmarks_of(self.moment.run)
        layers = Layers(on, [], marks)
        layers.add_terrain_costs(at_ends=True)
        layers.draw_lines()
        self._draw_landmarks(on, marks)
        on.ends(layers.numbered)

    def _draw_grid(self, on: GridPainter) -> Layers:
        moment, theme = self.moment, on.theme
        overlays, marks = self._overlays_on_cells(), landmarks_of(moment.run)
        heat = next((overlay for overlay in overlays if len(overlay.states)), None)
        self._draw_fills(on, heat)
        on.lines()
        lettered = self.grid.goal_cells if self.grid.visits else ()
        layers = Layers(on, self._lines(theme, with_search=not heat), [*marks, *lettered])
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
        for overlay in overlays:
            marked = overlay.marked[on.in_sight(overlay.marked)][:500]
            layers.ring(marked, getattr(theme, overlay.mark))
        for pick in {self.session.selected, self.session.hovered}:
            if pick:
                on.outline(pick.state, theme.selection)
        self._draw_landmarks(on, marks)
        on.ends(layers.numbered, visited_in(self._focus(bool(heat))))
        return layers

    def _draw_landmarks(self, on: GridPainter, marks: Sequence[int]) -> None:
        """One that shares a cell with the start or a goal is small, at the top right."""
        for index, state in enumerate(marks):
            centre, radius = on.centre(state), max(on.theme.px(9), on.cell * 0.36)
            if state in on.end_states:
                centre += QPointF(radius, -radius)
                radius = max(on.theme.px(9), on.cell * 0.22)
            drawing.draw_landmark(on.painter, centre, radius, on.theme, landmark_name(index))

    def _focus(self, heat: bool) -> int:
        """The state whose visited goals are shown."""
        moment, pick = self.moment, self.session.selected if heat else self.session.pick
        if pick and (heat or (self.grid.visits and moment.node_of(pick.state) != NO_NODE)):
            return pick.state
        if heat or not moment.step:
            return self.grid.start_state
        states = moment.run.record.state
        return int(moment.route_states[-1] if moment.solved else states[moment.current])

    def _overlays_on_cells(self) -> list[Overlay]:
        """A cell has a value for each set of goals visited. Those of one set are shown."""
        overlays, visited = self.overlays, visited_in(self._focus(heat=True))
        if not (self.grid.visits and any(len(each.states) for each in overlays)):
            return overlays
        if self._shown is None or self._shown[0] != (overlays, visited):
            self._shown = (overlays, visited), [_with_visited(each, visited) for each in overlays]
        return self._shown[1]

    def _pick(self, point: QPointF | None) -> Pick | None:
        """Of a cell's states, the one whose numbers it shows."""
        pick, grid, moment = super()._pick(point), self.grid, self.moment
        if pick is None or not grid.visits:
            return pick
        heat = any(len(each.states) for each in self.overlays)
        states, frontier = moment.run.record.state, moment.frontier
        waiting = best_in_each_cell(grid, moment, frontier[cell_of(states[frontier]) == pick.state])
        nodes = np.append(moment.expanded[cell_of(moment.expanded_states) == pick.state], waiting)
        if len(nodes) and not heat:
            return Pick(int(states[nodes[-1]]), int(nodes[-1]))
        visited = visited_in(self._focus(heat=True)) if heat else 0
        return Pick(grid.visits.state(pick.state, visited % grid.visits.every))

    def slow_parts(self) -> list[Work]:
        moment = self.moment
        return [lambda progress: fills.shade_all(moment)] if self.grid.area > HUGE else []

    def _draw_fills(self, on: GridPainter, heat: Overlay | None) -> None:
        window = fills.sample(on)
        key = heat or (self.moment, window)
        if self._layer is None or self._layer[0] != key:
            grid, moment = self.grid, self.moment
            layer = fills.heat_layer(grid, heat) if heat else fills.search_layer(moment, window)
            self._layer = key, layer
        fills.draw(on, self._layer[1][window] if heat else self._layer[1], bool(heat))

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
        if shown := landmarks.selected_triangle(self):
            known = [np.array([end, shown.landmark]) for end in (shown.state, shown.target)]
            bounded = np.array([shown.state, shown.target])
            # The sides cross walls, which have the colour of ink.
            lines += [Line(side, theme.surface, 0.11) for side in (*known, bounded)]
            lines += [Line(side, theme.ink, 0.05) for side in known]
            lines.append(Line(bounded, theme.ink, 0.05, drawing.DASHED))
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
        usual = shapes.ArrowCursor if self._editor.pointer.isChecked() else shapes.CrossCursor
        self.setCursor(shapes.OpenHandCursor if point and self._end_at(point) else usual)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        self._select(self._pick(point))

    def _select(self, pick: Pick | None) -> None:
        self.session.select(None if pick == self.session.selected else pick, reveal=True)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        self._keyed, editor = False, self._editor
        erasing = event.button() == Qt.MouseButton.RightButton
        ink, placing = (FREE, "") if erasing else (editor.ink, editor.placing)
        ends = ["start", "goal", *["landmarks"] * landmarks.uses_landmarks(self.session)]
        marks = {end: cells_of(self.grid, end) for end in ([placing] if placing else ends)}
        self._dragged, cell = self._mark_at(point, marks)
        if not self._dragged and ((ink is None and not placing) or self._pick(point) is None):
            return False
        self._gesture, self._last_cell, self._pressed_on = object(), cell, self.grid
        self.session.hover(None)
        if erasing and self._dragged in ("goal", "landmarks"):
            editor.ends.toggle(self._dragged, cell, self._gesture)
        if placing and not self._dragged:
            editor.ends.toggle(placing, cell, self._gesture)
            self._dragged = placing
            return self.grid is not self._pressed_on
        if ink is not None and (erasing or not self._dragged):
            self._ink, self._dragged = ink, ""
            self.drag(point)
        return True

    def drag(self, point: QPointF) -> None:
        cell = self._cell(point)
        if self._dragged:
            x, y = np.clip(cell, 0, (self.grid.width - 1, self.grid.height - 1)).tolist()
            if self._editor.ends.move(self._dragged, (x, y), self._gesture, self._last_cell):
                self._last_cell = x, y
        else:
            self._editor.paint(self._last_cell, cell, self._ink, self._gesture)
            self._last_cell = cell

    def release(self, point: QPointF) -> None:
        if not self._dragged or self.grid is not self._pressed_on:
            return
        if self._editor.placing:  # It did not move, so it was a click.
            self._editor.ends.toggle(self._dragged, self._last_cell)
        else:
            self._select(self._pick(QPointF(*self._last_cell)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Shift and the arrows move the selection; Enter paints it; S and G put an end there."""
        key, selected = Qt.Key(event.key()), self.session.selected
        x, y = self.grid.xy(selected.state) if selected else self.grid.start
        ends = {Qt.Key.Key_S: "start", Qt.Key.Key_G: "goal"}
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        placing = "goal" if key == Qt.Key.Key_G and shift else self._editor.placing * (key in ENTER)
        if key in ARROWS:
            dx, dy = ARROWS[key]
            self._keyed = True
            self.session.hover(None)
            self.session.select(self._pick(QPointF(x + dx, y + dy)) or selected, reveal=True)
        elif selected and placing:
            self._editor.ends.toggle(placing, (x, y))
            self.session.select(self._pick(QPointF(x, y)))
        elif selected and key in ENTER:
            ink = WALL if self._editor.ink is None else self._editor.ink
            self._editor.paint((x, y), (x, y), FREE if self.grid.cells[y, x] == ink else ink)
        elif selected and key in ends:
            self._editor.ends.move(ends[key], (x, y))
        elif selected and key == Qt.Key.Key_Escape:
            self.session.select(None)
        else:
            super().keyPressEvent(event)


def _with_visited(overlay: Overlay, visited: int) -> Overlay:
    """The part of it for one set of goals visited, by cells."""
    kept, marked = (visited_in(each) == visited for each in (overlay.states, overlay.marked))
    return replace(
        overlay,
        states=cell_of(overlay.states[kept]),
        values=overlay.values[kept],
        marked=cell_of(overlay.marked[marked]),
    )


def _lines_of_sight(moment: Moment, step: Step, theme: Theme) -> list[Line]:
    """Those that Theta* has tested so far in this step."""
    looks = {True: (theme.good, 0.06, drawing.SOLID), False: (theme.bad, 0.06, drawing.DASHED)}
    return [
        Line(np.array([each.start, each.end]), *looks[bool(each.is_clear)])
        for each in sightings(moment.run, step)
        if each.place <= len(moment.successors)
    ]
