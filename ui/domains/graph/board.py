"""What the mouse and the keys do on the graph canvas."""

import copy
import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from explorer.domains.graph.editing import Point
from explorer.domains.graph.spatial_index import SpatialIndex
from explorer.session.selection import Pick
from ui.domains.graph import snapping
from ui.domains.graph.canvas import GraphCanvas
from ui.domains.graph.editor import GraphEditor
from ui.domains.graph.painter import draw_band
from ui.text import tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import CLICK
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.keys import ARROWS, ENTER

Key = Qt.Key


@dataclass
class Drag:
    """A node that the mouse holds, to `move` it, to `join` it, or as the `start` or a `goal`."""

    purpose: str
    state: int
    pressed: QPointF
    point: QPointF | None = None
    """Where it has been dragged to, once that is more than a click."""
    preview: SpatialIndex | None = None


class GraphBoard(GraphCanvas):
    def __init__(self, editor: GraphEditor, lane: int) -> None:
        super().__init__(editor.session, lane, editor.indexes, editor.route)
        self.editor = editor
        self.prompt.told.connect(editor.tell)
        self._node_drag: Drag | None = None
        self._on_screen = False
        """Whether it is being painted for the screen. An export has no grid."""
        self.setWhatsThis(
            tr(
                "Shift and the arrows move the selection. F2 renames the selected node, "
                "Delete deletes it, and Enter lists all that can be done to it."
            )
        )
        editor.changed.connect(self.refresh)
        self.session.subject_changed.connect(self._let_go_of_graph)

    @property
    def spatial_index(self) -> SpatialIndex | None:
        return (self._node_drag and self._node_drag.preview) or self.indexes.spatial_index

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        spatial_index, held, transform = self.spatial_index, self._node_drag, self.transform(rect)
        placing = self.editor.tool == "draw" and self.session.pointer_edits
        if (placing or (held and held.preview)) and self._snaps and self._on_screen:
            snapping.draw_grid(painter, rect, transform, theme)
        super().draw(painter, rect, theme)
        if spatial_index and held and held.point is not None and held.purpose != "move":
            begin, end = transform.point(*spatial_index.points[held.state]), self._pixel(held.point)
            if held.purpose == "join":
                draw_band(painter, begin, end, theme)
            else:
                mark = drawing.draw_start if held.purpose == "start" else drawing.draw_goal
                mark(painter, end, theme.px(8), theme)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._on_screen = True
        super().paintEvent(event)
        self._on_screen = False

    @property
    def _snaps(self) -> bool:
        spatial_index = self.spatial_index
        return self.editor.snap.isChecked() and bool(spatial_index and spatial_index.is_diagram)

    def _place(self, point: QPointF, moved: int | None = None) -> Point:
        """Where a node goes that is put at a point. `moved` is its state, unless it is new."""
        if not (self._snaps and self.spatial_index):
            return point.x(), point.y()
        others = np.delete(self.spatial_index.points, [] if moved is None else [moved], axis=0)
        return snapping.snapped((point.x(), point.y()), self.transform().scale, others)

    def _state_at(self, point: QPointF | None, pixels: float = 9) -> int | None:
        if point is None or self.spatial_index is None:
            return None
        labels = self.labels
        reach = max(pixels, labels.geometry.radius + 3 if labels else 0) / self.transform().scale
        return self.spatial_index.nearest(point.x(), point.y(), reach)

    def _edge_at(self, point: QPointF) -> int | None:
        labels, pixel = self.labels, self._pixel(point)
        if labels is None or not labels.geometry.spatial_index.is_diagram:
            return None
        for stroke, cost in labels.costs.items():
            if cost.rect.contains(pixel):
                return stroke.edge
        away = {s.edge: s.distance(complex(pixel.x(), pixel.y())) for s in labels.geometry.strokes}
        return min((edge for edge in away if away[edge] <= 6), key=away.__getitem__, default=None)

    def _node(self, state: int) -> int:
        return int(self.graph.network.nodes[state])

    def _let_go_of_graph(self) -> None:
        self._node_drag = self.renderer.lit_edge = None
        self.prompt.dismiss()

    def _hold_camera(self) -> None:
        """The drawing must not shift under the mouse when its bounds change."""
        if self.camera is None:
            self.centre_on(self.bounds().center())

    def hover(self, point: QPointF | None) -> None:
        tool, shapes = self.editor.tool, Qt.CursorShape
        state = self._state_at(point, 40 if tool in ("start", "goal", "landmark") else 9)
        edge = self._edge_at(point) if point is not None and state is None else None
        self.session.hover(None if state is None else Pick(state))
        if edge != self.renderer.lit_edge:
            self.renderer.lit_edge = edge
            self.update()
        if tool == "select":
            self.setCursor(shapes.ArrowCursor if state is None else shapes.OpenHandCursor)
        else:
            self.setCursor(shapes.CrossCursor)

    def press(self, point: QPointF, event: QMouseEvent) -> bool:
        self.prompt.finish()
        state, tool, graph = self._state_at(point), self.editor.tool, self.graph
        if (
            state is None
            or self.spatial_index is None
            or event.button() != Qt.MouseButton.LeftButton
        ):
            return False
        if tool == "draw":
            self._node_drag = Drag("join", state, point)
        elif tool == "select" and self.spatial_index.is_diagram:
            self._node_drag = Drag("move", state, point)
        elif not self.spatial_index.is_diagram and tool not in ("erase", "landmark"):
            ends = dict.fromkeys(graph.goal_states, "goal") | {graph.start_state: "start"}
            for end, purpose in ends.items():
                if (
                    math.dist(self.spatial_index.points[end], (point.x(), point.y()))
                    * self.transform().scale
                    < 11
                ):
                    self._node_drag = Drag(purpose, end, point)
        return self._node_drag is not None

    def drag(self, point: QPointF) -> None:
        held, spatial_index = self._node_drag, self.indexes.spatial_index
        if held is None or spatial_index is None:
            return
        if held.point is None:
            moved = (point - held.pressed).manhattanLength() * self.transform().scale
            # An edge begins once the mouse has left the node, and is a loop if it comes back.
            if self._state_at(point) == held.state if held.purpose == "join" else moved <= CLICK:
                return
            self._hold_camera()
        held.point = point
        if held.purpose == "move":
            held.preview = copy.copy(spatial_index)
            held.preview.points = spatial_index.points.copy()
            place = QPointF(*spatial_index.points[held.state]) + point - held.pressed
            held.preview.points[held.state] = self._place(place, held.state)
        else:
            target = self._state_at(point, 9 if held.purpose == "join" else 40)
            self.session.hover(None if target is None else Pick(target))
        self.update()

    def release(self, point: QPointF) -> None:
        held, self._node_drag, edits = self._node_drag, None, self.editor.edits
        if held is None:
            return
        node, target = self._node(held.state), self._state_at(point)
        if held.point is None:
            self._select(held.state)
        elif held.preview:
            x, y = held.preview.points[held.state].tolist()
            edits.move(node, (x, y))
        elif held.purpose == "join":
            edits.join(self, node, self._place(point) if target is None else self._node(target))
        elif (target := self._state_at(point, 40)) is not None:
            edits.move_end(held.purpose, node, self._node(target))
        self.update()

    def _select(self, state: int | None) -> None:
        pick = None if state is None else Pick(state)
        self.session.select(None if pick == self.session.selected else pick, reveal=True)

    def click(self, point: QPointF, event: QMouseEvent) -> None:
        tool, edits = self.editor.tool, self.editor.edits
        right = event.button() == Qt.MouseButton.RightButton
        state = self._state_at(
            point, 40 if tool in ("start", "goal", "landmark") and not right else 9
        )
        node = None if state is None else self._node(state)
        edge = self._edge_at(point) if state is None else None
        if self.spatial_index is None or event.button() == Qt.MouseButton.MiddleButton:
            return
        if right:
            edits.menu(self, node, edge, self._place(point)).popup(event.globalPosition().toPoint())
        elif tool == "start" and node is not None:
            edits.set_start(node)
        elif tool == "goal" and node is not None:
            edits.set_goal(node, bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif tool == "landmark" and node is not None:
            edits.toggle_landmark(node)
        elif tool == "erase":
            self._hold_camera()
            edits.delete(node, edge)
        elif tool == "draw" and edge is not None:
            edits.ask_cost(self, edge)
        elif tool == "draw":
            self._hold_camera()
            edits.add_node(self._place(point))
        else:
            self._select(state)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point, edits = self.transform().back(event.position()), self.editor.edits
        if self.editor.tool not in ("select", "draw") or self.spatial_index is None:
            return
        if (state := self._state_at(point)) is not None:
            edits.ask_name(self, self._node(state))
        elif (edge := self._edge_at(point)) is not None:
            edits.ask_cost(self, edge)
        elif self.spatial_index.is_diagram:
            self._hold_camera()
            edits.add_node(self._place(point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, edits, selected = Key(event.key()), self.editor.edits, self.session.selected
        node = self._node(selected.state) if selected else None
        if key in ARROWS and self.spatial_index:
            self.session.hover(None)
            state = (
                _beside(self.spatial_index, selected.state, complex(*ARROWS[key]))
                if selected
                else None
            )
            self.session.select(Pick(self.graph.start_state if state is None else state), True)
        elif key in (Key.Key_Delete, Key.Key_Backspace):
            edits.delete(node if self.renderer.lit_edge is None else None, self.renderer.lit_edge)
        elif node is not None and key == Key.Key_F2:
            edits.ask_name(self, node)
        elif node is not None and key in (*ENTER, Key.Key_Menu):
            edits.menu(self, node).popup(self.mapToGlobal(self.place_of(node).toPoint()))
        elif selected and key == Key.Key_Escape:
            self.session.select(None)
        else:
            super().keyPressEvent(event)


def _beside(spatial_index: SpatialIndex, state: int, way: complex) -> int:
    """The nearest state in a direction, or this one if there is none."""
    seen = (spatial_index.points - spatial_index.points[state]) @ np.array([1, 1j]) / way
    away = np.where(seen.real > 0.3 * abs(seen), seen.real + 2 * abs(seen.imag), np.inf)
    return int(away.argmin()) if away.min() < np.inf else state
