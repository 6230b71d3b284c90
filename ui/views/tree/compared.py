"""The trees of a comparison, side by side."""

from PySide6.QtCore import QRectF, QSizeF

from explorer.session.routes import RouteSession
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Command
from ui.views.comparison.route_lanes import RouteLanes
from ui.views.comparison.side_by_side import CAPTION, SECOND_LINE
from ui.views.tree.options import TreeOptions
from ui.views.tree.search_tree import SearchTree
from ui.workspace.pictures import StatePictures

NARROWEST = 200


class ComparedSearchTrees(RouteLanes[SearchTree]):
    """Each opens on its whole tree, since their shapes are what differs."""

    def __init__(
        self, session: RouteSession, pictures: StatePictures, options: TreeOptions
    ) -> None:
        self._pictures, self._options, self._strip = pictures, options, 0.0
        super().__init__(tr("The searches compared"), session)
        self.setMinimumSize(0, 0)
        self.setFocusProxy(self.lanes[0])
        self.whole = Command(
            self, tr("Show the whole tree"), self._fit, icon="fit-to-screen-outline"
        )
        self.addActions([self.whole, options.menu])

    def make_lane(self, lane: int) -> SearchTree:
        tree = SearchTree(self.session, self._pictures, self._options, lane)
        tree.overview = True
        tree.fit()
        return tree

    def shape(self) -> QSizeF:
        """Narrow trees stand in a row, unless their names would then have no room."""
        crowded = self.width() < len(self.lanes) * appearance().theme.px(NARROWEST)
        return QSizeF(2, 1) if crowded and len(self.lanes) > 2 else QSizeF(3, 4)

    def natural_size(self) -> QSizeF:
        sizes = [tree.natural_size() for tree in self.lanes]
        width, height = max(size.width() for size in sizes), max(size.height() for size in sizes)
        height = max(height, width / 2)  # So that the trees are never stacked.
        return QSizeF(len(sizes) * width, height + appearance().theme.px(CAPTION + SECOND_LINE))

    def keep_corner_free(self, size: QSizeF) -> None:
        self._strip = size.width()
        self.place_boards()

    def _places(self, rect: QRectF, theme: Theme) -> list[QRectF]:
        strip = self._strip * (rect == QRectF(self.rect()))  # An export has no inset.
        return super()._places(rect.adjusted(0, 0, -strip, 0), theme)

    def _fit(self) -> None:
        for tree in self.lanes:
            tree.fit()
