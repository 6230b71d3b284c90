"""Keeps the spatial index of the graph on show. Slow ones are made in the background."""

import weakref

from PySide6.QtCore import QObject, Signal

from explorer.compiled.arrays import Floats
from explorer.domains.graph import editing
from explorer.domains.graph.layout import lay_out
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import MANY_EDGES, SpatialIndex
from explorer.session.routes import RouteSession
from explorer.task import Job
from ui.toolkit.task import BackgroundTask


class IndexCache(QObject):
    arrived = Signal()
    """A spatial index that had to be waited for is here."""

    def __init__(self, session: RouteSession, parent: QObject) -> None:
        super().__init__(parent)
        self.task = BackgroundTask(self)
        self._session = session
        self._network: Network | None = None
        self._index: SpatialIndex | None = None
        # A layout is no edit: the graph gets these positions only when the user changes it.
        self._layouts: weakref.WeakKeyDictionary[Network, Floats] = weakref.WeakKeyDictionary()
        session.subject_changed.connect(self._catch_up)

    @property
    def graph(self) -> Graph:
        assert isinstance(self._session.problem, Graph)
        return self._session.problem

    @property
    def spatial_index(self) -> SpatialIndex | None:
        """None while it is being made."""
        self._catch_up()
        return self._index

    @property
    def placed(self) -> Graph:
        """The graph with the positions at which it is drawn."""
        graph, spatial_index = self.graph, self.spatial_index
        if graph.network.positions is None and spatial_index:
            return editing.drawn(graph, spatial_index.positions)
        return graph

    def _catch_up(self) -> None:
        graph, network = self.graph, self.graph.network
        if network is self._network:
            return
        self._network, self._index = network, None
        known = self._layouts.get(network) if network.positions is None else network.positions

        def build(job: Job) -> SpatialIndex:
            return SpatialIndex(network, lay_out(graph, job) if known is None else known)

        if known is not None and max(len(network.costs), len(known)) <= MANY_EDGES:
            self.task.cancel()
            self._index = SpatialIndex(network, known)
        else:
            self.task.start(build, self._receive)

    def _receive(self, spatial_index: SpatialIndex) -> None:
        self._index, self._layouts[spatial_index.network] = spatial_index, spatial_index.positions
        self.arrived.emit()
