"""A table whose rows are a run's nodes. Pointing at one lights it in every view."""

from explorer.session.routes import RouteSession
from explorer.session.selection import Pick
from ui.toolkit.widgets.table import Table


class NodeTable(Table):
    def __init__(self, session: RouteSession, name: str, empty: str = "") -> None:
        super().__init__(name, empty=empty)
        self.session = session
        self.make_opaque()
        self.hovered.connect(self._hover_row)
        self.chosen.connect(self._select_row)
        self.activated.connect(self._reveal_row)

    def _pick(self, index: int) -> Pick | None:
        """The node of a row, or None for NO_ROW."""
        raise NotImplementedError

    def _hover_row(self, index: int) -> None:
        self.session.hover(self._pick(index))

    def _select_row(self, index: int) -> None:
        self.session.hover(None)
        self.session.select(self._pick(index))

    def _reveal_row(self, index: int) -> None:
        self.session.select(self._pick(index), reveal=True)
