"""The trees of two searches of one position, one above the other."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSizeF

from explorer.session.minimax import MinimaxSession
from ui.text import say, tr
from ui.toolkit.appearance import appearance
from ui.views.comparison.side_by_side import CAPTION, SideBySide
from ui.views.games.minimax_tree import MinimaxTree


class ComparedTrees(SideBySide[MinimaxTree]):
    session: MinimaxSession[Any]

    def __init__(self, session: MinimaxSession[Any], make: Callable[[int], MinimaxTree]) -> None:
        self._make = make
        super().__init__(tr("The searches compared"), session)

    def make_lane(self, lane: int) -> MinimaxTree:
        tree = self._make(lane)
        tree.overview = True
        tree.fit()
        return tree

    def title(self, lane: int) -> str:
        return say(self.session.title(self.session.searches[lane]))

    def count(self, lane: int) -> str:
        records = self.session.runs[lane : lane + 1]
        return "".join(tr("Nodes {n:,}", n=int(r.nodes_at[self.session.step(r)])) for r in records)

    def shape(self) -> QSizeF:
        return QSizeF(100, 1)

    def natural_size(self) -> QSizeF:
        sizes = [tree.natural_size() for tree in self.lanes]
        height = max(size.height() for size in sizes) + appearance().theme.px(CAPTION)
        return QSizeF(max(560, *(size.width() for size in sizes)), len(sizes) * height)
