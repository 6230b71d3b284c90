"""Keeps the atlas of the graph on show. Layouts and large atlases are made in the background."""

import weakref

from PySide6.QtCore import QObject, Signal, Slot

from explorer.compiled.arrays import Floats
from explorer.domains.graph import editing
from explorer.domains.graph.layout import lay_out
from explorer.domains.graph.network import Network
from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import MANY_EDGES, SpatialIndex
from explorer.session.routes import RouteSession
from explorer.task import Job
from ui.toolkit.task import BackgroundTask


class Charts(QObject):
    arrived = Signal()
    """An atlas that had to be waited for is here."""

    def __init__(self, session: RouteSession, parent: QObject) -> None:
        super().__init__(parent)
        self.task = BackgroundTask(self)
        self._session = session
        self._network: Network | None = None
        self._atlas: SpatialIndex | None = None
        # A layout is no edit: the graph gets these positions only when the user changes it.
        self._layouts: weakref.WeakKeyDictionary[Network, Floats] = weakref.WeakKeyDictionary()
        session.subject_changed.connect(self._catch_up)

    @property
    def graph(self) -> Graph:
        assert isinstance(self._session.problem, Graph)
        return self._session.problem

    @property
    def atlas(self) -> SpatialIndex | None:
        """None while it is being made."""
        self._catch_up()
        return self._atlas

    @property
    def placed(self) -> Graph:
        """The graph with the positions at which it is drawn."""
        graph, atlas = self.graph, self.atlas
        if graph.network.positions is None and atlas:
            return editing.drawn(graph, atlas.positions)
        return graph

    @Slot()
    def _catch_up(self) -> None:
        graph, network = self.graph, self.graph.network
        if network is self._network:
            return
        self._network, self._atlas = network, None
        known = self._layouts.get(network) if network.positions is None else network.positions

        def chart(job: Job) -> SpatialIndex:
            return SpatialIndex(network, lay_out(graph, job) if known is None else known)

        if known is not None and max(len(network.costs), len(known)) <= MANY_EDGES:
            self.task.cancel()
            self._atlas = SpatialIndex(network, known)
        else:
            self.task.start(chart, self._receive)

    def _receive(self, atlas: SpatialIndex) -> None:
        self._atlas, self._layouts[atlas.network] = atlas, atlas.positions
        self.arrived.emit()
