"""Draws a graph and its search, from near or from afar, and keeps what a step does not change."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QAction, QPainter

from explorer.compiled.arrays import Int64s
from explorer.domains.graph.estimates import Estimator, estimator, given_estimates
from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import SpatialIndex
from explorer.search.landmarks import landmarks_of
from explorer.search.moment import Moment
from explorer.search.run import Run
from explorer.search.settings import Settings
from explorer.search.solver import unstarted
from explorer.search.structures.record import NO_NODE
from explorer.session.selection import Overlay
from ui.domains.graph.geometry import MOST_LINKS, MOST_NODES, NEAR, GraphGeometry, Stroke
from ui.domains.graph.index_cache import IndexCache
from ui.domains.graph.labels import Cost, Labels, Needs, Tag
from ui.domains.graph.painter import GraphPainter, statuses, working
from ui.domains.graph.streets import StateShades, StreetMap, box_of
from ui.domains.routes import landmarks
from ui.domains.routes.editor import RouteBoard
from ui.text import number
from ui.toolkit.painting import drawing
from ui.toolkit.painting.canvas import ViewTransform
from ui.toolkit.theme import Theme, faded

STUDIED = 2000
"""How many nodes of a run are looked at to see what its labels need."""


class GraphLayers(NamedTuple):
    """A few nodes with a great many edges need both: discs and labels, over plain lines."""

    streets: StreetMap | None
    labels: Labels | None


class GraphRenderer:
    def __init__(self, board: RouteBoard, indexes: IndexCache, route: QAction) -> None:
        self._board, self._charts, self._route = board, indexes, route
        self.lit_edge: int | None = None
        self._view: tuple[object, GraphLayers] | None = None
        self._shades: StateShades | None = None
        self._needs: tuple[object, Needs] | None = None

    def view(self, spatial_index: SpatialIndex, rect: QRectF, theme: Theme) -> GraphLayers:
        board, run = self._board, self._board.moment.run
        transform, graph = board.transform(rect), self._charts.graph
        needs = self._needs_of(run, graph)
        key = spatial_index, transform, rect.getRect(), theme, needs
        if self._view is None or self._view[0] != key:
            self._view = key, _layers(spatial_index, transform, rect, theme, needs)
        return self._view[1]

    def _needs_of(self, run: Run, graph: Graph) -> Needs:
        decimals, overlays = self._board.moment.decimals, self._board.overlays
        routes = [overlay.route for overlay in overlays if len(overlay.route)]
        key = run, graph, decimals, [route.tobytes() for route in routes]
        if self._needs is None or self._needs[0] != key:
            self._needs = key, _needs(run, graph, decimals, [run.route_states, *routes])
        return self._needs[1]

    def draw(
        self, painter: QPainter, spatial_index: SpatialIndex, rect: QRectF, theme: Theme
    ) -> None:
        streets, labels = self.view(spatial_index, rect, theme)
        heat = next((overlay for overlay in self._board.overlays if len(overlay.states)), None)
        centre = self._centres(spatial_index, rect)
        triangle = landmarks.selected_triangle(self._board)
        if streets:
            self._draw_far(painter, streets, heat, theme)
        if triangle:
            landmarks.draw_sides(painter, triangle, centre, theme, behind_text=bool(labels))
        if labels:
            self._draw_near(GraphPainter(painter, labels, theme, self._board.moment.decimals), heat)
        elif streets:
            self._draw_marks(painter, streets, heat, theme)
        self._draw_landmarks(painter, centre, labels, theme)
        if triangle:
            texts: list[Tag | Cost] = (
                [*labels.tags.values(), *labels.costs.values()] if labels else []
            )
            decimals, taken = self._board.moment.decimals, [each.rect for each in texts]
            landmarks.draw_inequality(painter, rect, triangle, centre, theme, decimals, taken)

    def _draw_landmarks(
        self, painter: QPainter, centre: landmarks.Place, labels: Labels | None, theme: Theme
    ) -> None:
        graph, radius = self._charts.graph, theme.px(9)

        def place(state: int) -> QPointF:
            """Where a start or a goal has its mark, or beside that if it is one."""
            at = centre(state)
            if labels and state in labels.geometry.names:
                badge = labels.geometry.badge(state)[0]
                at = QPointF(badge.real, badge.imag)
            is_end = state == graph.start_state or state in graph.goal_states
            return at + QPointF(1.8 * radius * is_end, 0)

        states = landmarks_of(self._board.moment.run)
        landmarks.draw_landmarks(painter, states, place, radius, theme)

    def draw_bare(
        self, painter: QPainter, spatial_index: SpatialIndex, rect: QRectF, theme: Theme
    ) -> None:
        """The labels are placed afresh, since those of a search keep clear of its route."""
        graph = self._charts.graph
        moment = Moment(unstarted(graph, Settings()), 0)
        h_of = given_estimates(graph, self._board.moment.run)
        known = (h for state in range(min(graph.state_count, MOST_NODES)) if (h := h_of(state)))
        widest = max(["00", *map(number, known)], key=len)
        ends = frozenset({graph.start_state, *graph.goal_states})
        needs = Needs(ends, None, frozenset(), widest, "", h_of(graph.start_state) is not None)
        streets, labels = _layers(spatial_index, self._board.transform(rect), rect, theme, needs)
        if streets:
            shades = StateShades.of_round(moment.run, 1, graph.state_count)
            streets.draw_search(painter, shades, moment, theme)
        if labels:
            on = GraphPainter(painter, labels, theme, moment.decimals)
            on.edges()
            on.leaders()
            on.costs(None)
            on.nodes({})
            on.tags(moment, {}, h_of)
            on.ends(graph.start_state, graph.goal_states)
        elif streets:
            self._draw_ends(painter, streets, theme)
        self._draw_landmarks(painter, self._centres(spatial_index, rect), labels, theme)

    def _centres(self, spatial_index: SpatialIndex, rect: QRectF) -> landmarks.Place:
        transform = self._board.transform(rect)
        return lambda state: transform.point(*spatial_index.points[state])

    def _picked_node(self) -> int:
        session, lane = self._board.session, self._board.lane
        return session.picked_node(lane) if lane < len(session.runs) else NO_NODE

    def _picked_states(self) -> set[int]:
        session = self._board.session
        return {pick.state for pick in (session.selected, session.hovered) if pick}

    def _draw_near(self, on: GraphPainter, heat: Overlay | None) -> None:
        board, theme = self._board, on.theme
        moment, run, graph = board.moment, board.moment.run, self._charts.graph
        found = {} if heat else statuses(moment, on.labels, theme)
        lit: Stroke | None = next((s for s in on.geometry.strokes if s.edge == self.lit_edge), None)
        on.strokes([lit], theme.chosen, 5)
        on.edges()
        if not heat:
            on.search_edges(moment, found, self._route.isChecked())
        for overlay in board.overlays:
            on.strokes(on.along(overlay.route), theme.best, 2, drawing.DASHED)
        if (node := self._picked_node()) != NO_NODE:
            on.strokes(on.arrivals(run, on.in_sight(run, run.path_to(node))), theme.selection, 1)
        on.leaders()
        on.costs(lit)
        if heat:
            on.heat(heat)
        else:
            on.nodes(found)
            on.tags(moment, found, _estimator(run))
            if moment.step:
                on.ring(int(run.record.state[moment.current]), theme.current)
        for overlay in board.overlays:
            for state in np.unique(overlay.marked[on.geometry.shown[overlay.marked]]).tolist():
                on.ring(state, getattr(theme, overlay.mark), beyond=2)
        for state in self._picked_states():
            on.outline(state)
        on.ends(graph.start_state, graph.goal_states)

    def _draw_far(
        self, painter: QPainter, on: StreetMap, heat: Overlay | None, theme: Theme
    ) -> None:
        board = self._board
        moment, run, graph = board.moment, board.moment.run, self._charts.graph
        states, first = run.record.state, run.first_step(moment.step)
        if self._shades is None or self._shades.source != (heat or (run, first)):
            count = graph.state_count
            self._shades = (
                StateShades.of_heat(heat, count)
                if heat
                else StateShades.of_round(run, first, count)
            )
        if heat:
            on.draw_heat(painter, self._shades, theme)
        else:
            on.draw_search(painter, self._shades, moment, theme)
            on.path(painter, states[moment.backtracked], theme.current, 3, drawing.DOTTED)
            if moment.solved or self._route.isChecked():
                width = 4 if moment.solved else 2.5
                if theme.monochrome:  # A white rim parts it from the hatching.
                    width *= 2
                    on.path(painter, moment.route_states, theme.surface, 2 * width)
                on.path(painter, moment.route_states, theme.route, width)
        for overlay in board.overlays:
            on.path(painter, overlay.route, theme.best, 2.5, drawing.DASHED)
            on.dots(painter, overlay.marked, getattr(theme, overlay.mark), on.radius + 1, theme)
        if (node := self._picked_node()) != NO_NODE:
            on.path(painter, states[run.path_to(node)], faded(theme.selection, 0.8), 1.5)

    def _draw_ends(self, painter: QPainter, on: StreetMap, theme: Theme) -> None:
        graph, radius = self._charts.graph, theme.px(13 if theme.monochrome else 8)
        for goal in graph.goal_states[:500]:
            drawing.draw_goal(painter, on.centre(goal), radius, theme)
        drawing.draw_start(painter, on.centre(graph.start_state), radius, theme)

    def _draw_marks(
        self, painter: QPainter, on: StreetMap, heat: Overlay | None, theme: Theme
    ) -> None:
        moment = self._board.moment
        states = moment.run.record.state
        self._draw_ends(painter, on, theme)
        if moment.step and not heat:
            drawing.draw_ring(painter, on.centre(states[moment.current]), 9, theme.current, theme)
        for state in self._picked_states():
            drawing.draw_ring(painter, on.centre(state), 6, theme.selection, theme)


def _layers(
    spatial_index: SpatialIndex, transform: ViewTransform, rect: QRectF, theme: Theme, needs: Needs
) -> GraphLayers:
    box = box_of(transform.seen(rect.adjusted(-30, -30, 30, 30)))
    links = spatial_index.links_in(box)
    streets, labels = StreetMap(spatial_index, transform, rect, links), None
    drawable = links is not None and len(links) <= MOST_LINKS
    near = spatial_index.is_diagram or spatial_index.spacing * transform.scale >= NEAR
    if near and len(states := spatial_index.states_in(box)) <= MOST_NODES:
        strokes = links if links is not None and drawable else states[:0]
        geometry = GraphGeometry(spatial_index, transform, rect, theme, states, strokes)
        labels = Labels(geometry, needs)
    return GraphLayers(None if labels and drawable else streets, labels)


ZEROS = str.maketrans("123456789", "0" * 9)


def _needs(run: Run, graph: Graph, decimals: int, routes: list[Int64s]) -> Needs:
    record, count = run.record, len(run.record.state)
    nodes = np.linspace(0, count - 1, min(count, 200)).astype(np.int64)
    table = () if graph.network.table is None else graph.network.table[:60]
    f, g, h = (
        max(["0", *(number(float(v), decimals).translate(ZEROS) for v in values)], key=len)
        for values in (run.f(nodes), run.g(nodes), [*run.h(nodes), *table])
    )
    taken = record.taken[1:STUDIED]
    taken = taken[record.parent[taken] != NO_NODE]
    tails = np.concatenate([record.state[record.parent[taken]], *(r[:-1] for r in routes)])
    heads = np.concatenate([record.state[taken], *(r[1:] for r in routes)])
    pairs = zip(np.minimum(tails, heads).tolist(), np.maximum(tails, heads).tolist(), strict=True)
    return Needs(
        ends=frozenset({graph.start_state, *graph.goal_states}),
        reached=frozenset(record.state.tolist()) if count <= STUDIED else None,
        routes=frozenset(pairs),
        widest=max("00", f, g, h, key=len),
        working=working(run, g, h),
    )


def _estimator(run: Run) -> Estimator:
    """A search that has begun has built the arrays of its heuristic, on its own thread."""
    assert isinstance(run.problem, Graph)
    name = run.settings.heuristic
    return estimator(run.problem, name if len(run.record.state) or name == "table" else None)
