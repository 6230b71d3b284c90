"""Draws a graph and its search, from near or from afar, and keeps what a step does not change."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import SpatialIndex
from explorer.progress import unwatched
from explorer.search.run import Run
from explorer.search.structures.record import NO_NODE
from explorer.session.selection import Overlay
from ui.domains.graph.labels import Labels
from ui.domains.graph.painter import GraphPainter, short_number, statuses, working
from ui.domains.graph.sketch import MOST_LINKS, MOST_NODES, NEAR, Sketch, Stroke
from ui.domains.graph.streets import Ages, Streets, box_of
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme, faded

if TYPE_CHECKING:
    from ui.domains.graph.board import GraphBoard


class Sight(NamedTuple):
    """A few nodes with a great many edges need both: discs and labels, over plain lines."""

    streets: Streets | None
    labels: Labels | None


class Picture:
    def __init__(self, board: "GraphBoard") -> None:
        self._board = board
        self._view: tuple[object, Sight] | None = None
        self._ages: Ages | None = None
        self._widest: tuple[Run, str] | None = None

    def view(self, atlas: SpatialIndex, rect: QRectF, theme: Theme) -> Sight:
        board, run = self._board, self._board.moment.run
        transform, graph = board.transform(rect), board.graph
        ends = {graph.start_state, *graph.goal_states}
        widest = self._widest_number(run, graph)
        numbers = widest, working(run, widest, widest)
        reached = set(run.record.state[:500].tolist()) if atlas.is_diagram else ends
        key = atlas, transform, rect.getRect(), theme, ends, reached, numbers
        if self._view is None or self._view[0] != key:
            box = box_of(transform.seen(rect.adjusted(-30, -30, 30, 30)))
            links = atlas.links_in(box)
            streets, labels = Streets(atlas, transform, rect, links), None
            drawable = links is not None and len(links) <= MOST_LINKS
            near = atlas.is_diagram or atlas.spacing * transform.scale >= NEAR
            if near and len(states := atlas.states_in(box)) <= MOST_NODES:
                strokes = links if links is not None and drawable else states[:0]
                sketch = Sketch(atlas, transform, rect, theme, states, strokes)
                labels = Labels(sketch, ends, reached, *numbers)
            self._view = key, Sight(None if labels and drawable else streets, labels)
        return self._view[1]

    def _widest_number(self, run: Run, graph: Graph) -> str:
        """Judged by the whole run, so that no label moves from step to step."""
        if self._widest is None or self._widest[0] is not run:
            count = len(run.record.state)
            nodes = np.linspace(0, count - 1, min(count, 60)).astype(np.int64)
            table = () if graph.network.table is None else graph.network.table[:60]
            values = [*run.f(nodes), *run.g(nodes), *run.h(nodes), *table]
            texts = ["00", *(short_number(float(value)) for value in values)]
            self._widest = run, max((t.translate(ZEROS) for t in texts), key=len)
        return self._widest[1]

    def draw(self, painter: QPainter, atlas: SpatialIndex, rect: QRectF, theme: Theme) -> None:
        streets, labels = self.view(atlas, rect, theme)
        heat = next((overlay for overlay in self._board.overlays if len(overlay.states)), None)
        if streets:
            self._draw_far(painter, streets, heat, theme)
        if labels:
            self._draw_near(GraphPainter(painter, labels, theme), heat)
        elif streets:
            self._draw_marks(painter, streets, heat, theme)

    def _picked_node(self) -> int:
        session, lane = self._board.session, self._board.lane
        return session.picked_node(lane) if lane < len(session.runs) else NO_NODE

    def _picked_states(self) -> set[int]:
        session = self._board.session
        return {pick.state for pick in (session.selected, session.hovered) if pick}

    def _draw_near(self, on: GraphPainter, heat: Overlay | None) -> None:
        board, theme = self._board, on.theme
        moment, run, graph = board.moment, board.moment.run, board.graph
        found = {} if heat else statuses(moment, on.labels, theme)
        lit: Stroke | None = next((s for s in on.sketch.strokes if s.edge == board.lit_edge), None)
        on.strokes([lit], theme.chosen, 5)
        on.edges()
        if not heat:
            on.search_edges(moment, found, board.editor.route.isChecked())
        for overlay in board.overlays:
            on.strokes(on.along(overlay.route), theme.best, 2, drawing.DASHED)
        if (node := self._picked_node()) != NO_NODE:
            on.strokes(on.arrivals(run, on.in_sight(run, run.path_to(node))), theme.selection, 1)
        on.costs(lit)
        if heat:
            on.heat(heat)
        else:
            on.nodes(found)
            on.tags(moment, found, _estimator(run))
            if moment.step:
                on.ring(int(run.record.state[moment.current]), theme.current)
        for overlay in board.overlays:
            for state in np.unique(overlay.marked[on.sketch.shown[overlay.marked]]).tolist():
                on.ring(state, getattr(theme, overlay.mark), beyond=2)
        for state in self._picked_states():
            on.outline(state)
        on.ends(graph.start_state, graph.goal_states)

    def _draw_far(self, painter: QPainter, on: Streets, heat: Overlay | None, theme: Theme) -> None:
        board = self._board
        moment, run, graph = board.moment, board.moment.run, board.graph
        states, first = run.record.state, run.first_step(moment.step)
        if self._ages is None or self._ages.source != (heat or (run, first)):
            count = graph.state_count
            self._ages = Ages.of_heat(heat, count) if heat else Ages.of_round(run, first, count)
        if heat:
            on.draw_heat(painter, self._ages, theme)
        else:
            on.draw_search(painter, self._ages, moment, theme)
            on.path(painter, states[moment.retreat], theme.current, 3, drawing.DOTTED)
            if moment.solved or board.editor.route.isChecked():
                on.path(painter, moment.route_states, theme.route, 4 if moment.solved else 2.5)
        for overlay in board.overlays:
            on.path(painter, overlay.route, theme.best, 2.5, drawing.DASHED)
            on.dots(painter, overlay.marked, getattr(theme, overlay.mark), on.radius + 1, theme)
        if (node := self._picked_node()) != NO_NODE:
            on.path(painter, states[run.path_to(node)], faded(theme.selection, 0.8), 1.5)

    def _draw_marks(
        self, painter: QPainter, on: Streets, heat: Overlay | None, theme: Theme
    ) -> None:
        moment, graph = self._board.moment, self._board.graph
        states = moment.run.record.state
        for goal in graph.goal_states[:500]:
            drawing.draw_goal(painter, on.centre(goal), theme.px(8), theme)
        drawing.draw_start(painter, on.centre(graph.start_state), theme.px(8), theme)
        if moment.step and not heat:
            drawing.draw_ring(painter, on.centre(states[moment.current]), 9, theme.current, theme)
        for state in self._picked_states():
            drawing.draw_ring(painter, on.centre(state), 6, theme.selection, theme)


ZEROS = str.maketrans("123456789", "0" * 9)


def _estimator(run: Run) -> Callable[[int], float | None]:
    """h for a state that the search has not reached, where it can be had at once."""
    graph, name = run.problem, run.settings.heuristic
    assert isinstance(graph, Graph)
    network = graph.network
    if graph.own_heuristic(name):
        return lambda state: None
    if name == "table" and (table := network.table) is not None:
        return lambda state: float(table[network.nodes[state]])
    # A search that has begun has built the arrays of its heuristic, on its own thread.
    if name == "straight-line" and len(run.record.state) and len(graph.goals) <= 20:
        heuristic = graph.heuristic(name, False, unwatched)
        return lambda state: heuristic.estimate(state) / graph.unit
    return lambda state: None
