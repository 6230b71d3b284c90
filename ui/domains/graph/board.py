"""The graph canvas: its camera, and what the mouse and the keys do on it."""

import copy
import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Slot
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import SpatialIndex
from explorer.session.selection import Pick
from ui.domains.graph.labels import Labels
from ui.domains.graph.painter import draw_band
from ui.domains.graph.picture import Picture
from ui.domains.graph.prompt import Prompt
from ui.domains.routes.editor import Board
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import CLICK
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.keys import ARROWS, ENTER

if TYPE_CHECKING:
    from ui.domains.graph.editor import GraphEditor

Key = Qt.Key
READABLE = 64
"""The gap between neighbours, in pixels, at which f, g and h can be read."""


@dataclass
class Grip:
    """A node that the mouse holds, to `move` it, to `join` it, or as the `start` or a `goal`."""

    purpose: str
    state: int
    pressed: QPointF
    point: QPointF | None = None
    """Where it has been dragged to, once that is more than a click."""
    preview: SpatialIndex | None = None


class GraphBoard(Board):
    def __init__(self, editor: "GraphEditor", lane: int) -> None:
        super().__init__(editor.session, lane)
        self.editor, self.picture, self.prompt = editor, Picture(self), Prompt(self)
        self.lit_edge: int | None = None
        self._grip: Grip | None = None
        self.setWhatsThis(
            tr(
                "Shift and the arrows move the selection. F2 renames the selected node, "
                "Delete deletes it, and Enter lists all that can be done to it."
            )
        )
        editor.changed.connect(self.refresh)
        self.session.subject_changed.connect(self._let_go_of_graph)

    @property
    def graph(self) -> Graph:
        return self.editor.graph

    @property
    def atlas(self) -> SpatialIndex | None:
        return (self._grip and self._grip.preview) or self.editor.charts.atlas

    def bounds(self) -> QRectF:
        if (atlas := self.editor.charts.atlas) is None:
            return QRectF(0, 0, 160, 100)
        return QRectF(QPointF(*atlas.bounds[:2]), QPointF(*atlas.bounds[2:]))

    def _fitting_scale(self, rect: QRectF) -> float:
        """Leave a margin for the labels. The plane's units may be anything."""
        if (atlas := self.editor.charts.atlas) is None:
            return 1.0
        self.fit_limit = rect.width() * 0.75 / atlas.spacing
        self.zoom_limit = 3000 / atlas.spacing
        x, y = 4.0, 4.0
        if atlas.is_diagram:
            long_names = max(map(len, atlas.network.names)) > 4
            x, y = rect.width() * (0.105 if long_names else 0.06), rect.height() * 0.085
        return super()._fitting_scale(rect.adjusted(x, y, -x, -y))

    def natural_size(self) -> QSizeF:
        bounds, atlas = self.bounds(), self.atlas
        width = 900 if atlas and len(atlas.points) <= 30 else 1400
        return QSizeF(width, width * min(1.2, max(0.4, bounds.height() / (bounds.width() or 1))))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        atlas, grip, transform = self.atlas, self._grip, self.transform(rect)
        if atlas is None:
            drawing.draw_notice(painter, rect, tr("Laying out the graph…"), theme)
            return
        self.picture.draw(painter, atlas, rect, theme)
        if grip and grip.point is not None and grip.purpose != "move":
            begin, end = transform.point(*atlas.points[grip.state]), self._pixel(grip.point)
            if grip.purpose == "join":
                draw_band(painter, begin, end, theme)
            else:
                mark = drawing.draw_start if grip.purpose == "start" else drawing.draw_goal
                mark(painter, end, theme.px(8), theme)

    @property
    def labels(self) -> Labels | None:
        """What is in sight, unless it is seen from afar."""
        atlas = self.atlas
        return (
            self.picture.view(atlas, QRectF(self.rect()), appearance().theme).labels
            if atlas
            else None
        )

    def place_of(self, node: int) -> QPointF:
        """In pixels."""
        assert self.atlas is not None
        return self.transform().point(*self.atlas.positions[node].tolist())

    def place_of_edge(self, edge: int) -> QPointF:
        labels, network = self.labels, self.graph.network
        for stroke, (box, _) in labels.costs.items() if labels else ():
            if stroke.edge == edge:
                return box.center()
        return (self.place_of(network.tails[edge]) + self.place_of(network.heads[edge])) * 0.5

    def _pixel(self, point: QPointF) -> QPointF:
        return self.transform().point(point.x(), point.y())

    def _state_at(self, point: QPointF | None, pixels: float = 9) -> int | None:
        if point is None or self.atlas is None:
            return None
        labels = self.labels
        reach = max(pixels, labels.sketch.radius + 3 if labels else 0) / self.transform().scale
        return self.atlas.nearest(point.x(), point.y(), reach)

    def _edge_at(self, point: QPointF) -> int | None:
        labels, pixel = self.labels, self._pixel(point)
        if labels is None or not labels.sketch.atlas.is_diagram:
            return None
        for stroke, (box, _) in labels.costs.items():
            if box.contains(pixel):
                return stroke.edge
        away = {s.edge: s.distance(complex(pixel.x(), pixel.y())) for s in labels.sketch.strokes}
        return min((edge for edge in away if away[edge] <= 6), key=away.__getitem__, default=None)

    def _node(self, state: int) -> int:
        return int(self.graph.network.nodes[state])

    @Slot()
    def _let_go_of_graph(self) -> None:
        self._grip = self.lit_edge = None
        self.prompt.dismiss()

    def reveal(self, pick: Pick) -> None:
        self._keep_in_sight(pick.state, self.transform().scale)

    def follow(self) -> None:
        if self.atlas:
            moment, readable = self.moment, appearance().theme.px(READABLE) / self.atlas.spacing
            if self.camera is not None or self.transform().scale < 0.7 * readable:
                record, start = moment.run.record, self.graph.start_state
                state = int(record.state[moment.current]) if moment.step else start
                self._keep_in_sight(state, max(self.transform().scale, readable))

    def _keep_in_sight(self, state: int, scale: float) -> None:
        if self.atlas:
            point, transform, rect = (
                QPointF(*self.atlas.points[state]),
                self.transform(),
                QRectF(self.rect()),
            )
            x, y = rect.width() / 8, rect.height() / 8
            comfortable = rect.adjusted(x, y, -x, -y).contains(self._pixel(point))
            if scale != transform.scale or not (comfortable or self.camera is None):
                self.centre_on(point, scale)

    def _hold_camera(self) -> None:
        """The drawing must not shift under the mouse when its bounds change."""
        if self.camera is None:
            self.centre_on(self.bounds().center())

    def hover(self, point: QPointF | None) -> None:
        tool, shapes = self.editor.tool, Qt.CursorShape
        state = self._state_at(point, 40 if tool in ("start", "goal") else 9)
        edge = self._edge_at(point) if point is not None and state is None else None
        self.session.hover(None if state is None else Pick(state))
        if edge != self.lit_edge:
            self.lit_edge = edge
            self.update()
        if tool == "select":
            self.setCursor(shapes.ArrowCursor if state is None else shapes.OpenHandCursor)
        else:
            self.setCursor(shapes.CrossCursor)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        self.prompt.finish()
        state, tool, graph = self._state_at(point), self.editor.tool, self.graph
        if state is None or self.atlas is None or event.button() != Qt.MouseButton.LeftButton:
            return False
        if tool == "draw":
            self._grip = Grip("join", state, point)
        elif tool == "select" and self.atlas.is_diagram:
            self._grip = Grip("move", state, point)
        elif not self.atlas.is_diagram and tool != "erase":
            ends = dict.fromkeys(graph.goal_states, "goal") | {graph.start_state: "start"}
            for end, purpose in ends.items():
                if (
                    math.dist(self.atlas.points[end], (point.x(), point.y()))
                    * self.transform().scale
                    < 11
                ):
                    self._grip = Grip(purpose, end, point)
        return self._grip is not None

    def drag(self, point: QPointF) -> None:
        grip, atlas = self._grip, self.editor.charts.atlas
        if grip is None or atlas is None:
            return
        if grip.point is None:
            moved = (point - grip.pressed).manhattanLength() * self.transform().scale
            # An edge begins once the mouse has left the node, and is a loop if it comes back.
            if self._state_at(point) == grip.state if grip.purpose == "join" else moved <= CLICK:
                return
            self._hold_camera()
        grip.point = point
        if grip.purpose == "move":
            grip.preview = copy.copy(atlas)
            grip.preview.points = atlas.points.copy()
            grip.preview.points[grip.state] += (point - grip.pressed).toTuple()
        else:
            target = self._state_at(point, 9 if grip.purpose == "join" else 40)
            self.session.hover(None if target is None else Pick(target))
        self.update()

    def release(self, point: QPointF) -> None:
        grip, self._grip, edits = self._grip, None, self.editor.edits
        if grip is None:
            return
        node, target = self._node(grip.state), self._state_at(point)
        if grip.point is None:
            self._select(grip.state)
        elif grip.preview:
            x, y = grip.preview.points[grip.state].tolist()
            edits.move(node, (x, y))
        elif grip.purpose == "join":
            edits.join(self, node, (point.x(), point.y()) if target is None else self._node(target))
        elif (target := self._state_at(point, 40)) is not None:
            edits.move_end(grip.purpose, node, self._node(target))
        self.update()

    def _select(self, state: int | None) -> None:
        pick = None if state is None else Pick(state)
        self.session.select(None if pick == self.session.selected else pick, reveal=True)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        tool, edits = self.editor.tool, self.editor.edits
        right = event.button() == Qt.MouseButton.RightButton
        state = self._state_at(point, 40 if tool in ("start", "goal") and not right else 9)
        node = None if state is None else self._node(state)
        edge = self._edge_at(point) if state is None else None
        if self.atlas is None or event.button() == Qt.MouseButton.MiddleButton:
            return
        if right:
            edits.menu(self, node, edge, (point.x(), point.y())).popup(
                event.globalPosition().toPoint()
            )
        elif tool == "start" and node is not None:
            edits.set_start(node)
        elif tool == "goal" and node is not None:
            edits.set_goal(node, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif tool == "erase":
            self._hold_camera()
            edits.delete(node, edge)
        elif tool == "draw" and edge is not None:
            edits.ask_cost(self, edge)
        elif tool == "draw":
            self._hold_camera()
            edits.add_node((point.x(), point.y()))
        else:
            self._select(state)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point, edits = self.transform().back(event.position()), self.editor.edits
        if self.editor.tool not in ("select", "draw") or self.atlas is None:
            return
        if (state := self._state_at(point)) is not None:
            edits.ask_name(self, self._node(state))
        elif (edge := self._edge_at(point)) is not None:
            edits.ask_cost(self, edge)
        elif self.atlas.is_diagram:
            self._hold_camera()
            edits.add_node((point.x(), point.y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, edits, selected = Key(event.key()), self.editor.edits, self.session.selected
        node = self._node(selected.state) if selected else None
        if key in ARROWS and self.atlas:
            self.session.hover(None)
            state = _beside(self.atlas, selected.state, complex(*ARROWS[key])) if selected else None
            self.session.select(Pick(self.graph.start_state if state is None else state), True)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            edits.delete(node if self.lit_edge is None else None, self.lit_edge)
        elif node is not None and key == Key.Key_F2:
            edits.ask_name(self, node)
        elif node is not None and key in (*ENTER, Key.Key_Menu):
            edits.menu(self, node).popup(self.mapToGlobal(self.place_of(node).toPoint()))
        elif selected and key == Key.Key_Escape:
            self.session.select(None)
        else:
            super().keyPressEvent(event)


def _beside(atlas: SpatialIndex, state: int, way: complex) -> int:
    """The nearest state in a direction, or this one if there is none."""
    seen = (atlas.points - atlas.points[state]) @ np.array([1, 1j]) / way
    away = np.where(seen.real > 0.3 * abs(seen), seen.real + 2 * abs(seen.imag), np.inf)
    return int(away.argmin()) if away.min() < np.inf else state
