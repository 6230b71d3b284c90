"""Draws a graph with a search on it, and keeps its camera."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QAction, QPainter

from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import SpatialIndex
from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.domains.graph.index_cache import IndexCache
from ui.domains.graph.inline_editor import InlineEditor
from ui.domains.graph.labels import Labels
from ui.domains.graph.renderer import GraphRenderer
from ui.domains.routes.editor import RouteBoard
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.theme import Theme

READABLE = 64
"""The gap between neighbours, in pixels, at which f, g and h can be read."""


class GraphCanvas(RouteBoard):
    def __init__(
        self, session: RouteSession, lane: int, indexes: IndexCache, route: QAction
    ) -> None:
        """`route` is the switch that shows the route to the current node."""
        super().__init__(session, lane)
        self.indexes, self.renderer, self.prompt = (
            indexes,
            GraphRenderer(self, indexes, route),
            InlineEditor(self),
        )

    @property
    def graph(self) -> Graph:
        return self.indexes.graph

    @property
    def spatial_index(self) -> SpatialIndex | None:
        return self.indexes.spatial_index

    def bounds(self) -> QRectF:
        if (spatial_index := self.indexes.spatial_index) is None:
            return QRectF(0, 0, 160, 100)
        return QRectF(QPointF(*spatial_index.bounds[:2]), QPointF(*spatial_index.bounds[2:]))

    def _fitting_scale(self, rect: QRectF) -> float:
        """Leave a margin for the labels. The plane's units may be anything."""
        if (spatial_index := self.indexes.spatial_index) is None:
            return 1.0
        self.fit_limit = rect.width() * 0.75 / spatial_index.spacing
        self.zoom_limit = 3000 / spatial_index.spacing
        x, y = 4.0, 4.0
        if spatial_index.is_diagram:
            long_names = max(map(len, spatial_index.network.names)) > 4
            x, y = rect.width() * (0.105 if long_names else 0.06), rect.height() * 0.085
        return super()._fitting_scale(rect.adjusted(x, y, -x, -y))

    def natural_size(self) -> QSizeF:
        bounds, spatial_index = self.bounds(), self.spatial_index
        width = 900 if spatial_index and len(spatial_index.points) <= 30 else 1400
        return QSizeF(width, width * min(1.2, max(0.4, bounds.height() / (bounds.width() or 1))))

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if self.spatial_index is None:
            drawing.draw_notice(painter, rect, tr("Laying out the graph…"), theme)
        else:
            self.renderer.draw(painter, self.spatial_index, rect, theme)

    def draw_bare(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if self.spatial_index:
            self.renderer.draw_bare(painter, self.spatial_index, rect, theme)

    @property
    def labels(self) -> Labels | None:
        """What is in sight, unless it is seen from afar."""
        spatial_index = self.spatial_index
        return (
            self.renderer.view(spatial_index, QRectF(self.rect()), appearance().theme).labels
            if spatial_index
            else None
        )

    def place_of(self, node: int) -> QPointF:
        """In pixels."""
        assert self.spatial_index is not None
        return self.transform().point(*self.spatial_index.positions[node].tolist())

    def place_of_edge(self, edge: int) -> QPointF:
        labels, network = self.labels, self.graph.network
        for stroke, cost in labels.costs.items() if labels else ():
            if stroke.edge == edge:
                return cost.rect.center()
        return (self.place_of(network.tails[edge]) + self.place_of(network.heads[edge])) * 0.5

    def _pixel(self, point: QPointF) -> QPointF:
        return self.transform().point(point.x(), point.y())

    def reveal(self, pick: Pick) -> None:
        self._keep_in_sight(pick.state, self.transform().scale)

    def follow(self) -> None:
        if self.spatial_index:
            moment, readable = (
                self.moment,
                appearance().theme.px(READABLE) / self.spatial_index.spacing,
            )
            if self.camera is not None or self.transform().scale < 0.7 * readable:
                record, start = moment.run.record, self.graph.start_state
                state = int(record.state[moment.current]) if moment.step else start
                self._keep_in_sight(state, max(self.transform().scale, readable))

    def _keep_in_sight(self, state: int, scale: float) -> None:
        if self.spatial_index:
            point, transform, rect = (
                QPointF(*self.spatial_index.points[state]),
                self.transform(),
                QRectF(self.rect()),
            )
            x, y = rect.width() / 8, rect.height() / 8
            comfortable = rect.adjusted(x, y, -x, -y).contains(self._pixel(point))
            if scale != transform.scale or not (comfortable or self.camera is None):
                self.centre_on(point, scale)
