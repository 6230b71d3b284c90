"""Two searches of one position, one above the other, on the same timeline."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent

from ui.domains.games.inquiry import Inquiry
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, Theme
from ui.views.games.minimax_tree import MinimaxTree

HEAD = 24


class Versus(View):
    def __init__(self, inquiry: Inquiry, make_tree: Callable[[int], MinimaxTree]) -> None:
        super().__init__(tr("The searches compared"))
        self._inquiry, self._make_tree = inquiry, make_tree
        self.trees: list[MinimaxTree] = []
        self.titles: Sequence[str] = ()

    def show_lanes(self, titles: Sequence[str]) -> None:
        self.titles = titles
        while len(self.trees) < len(titles):
            tree = self._make_tree(len(self.trees))
            tree.overview = True
            tree.fit()
            tree.setParent(self)
            tree.show()
            self.trees.append(tree)
        self._arrange()
        self.update()

    def natural_size(self) -> QSizeF:
        sizes = [tree.natural_size() for tree in self.trees]
        height = max(size.height() for size in sizes) + appearance().theme.px(HEAD)
        return QSizeF(max(560, *(size.width() for size in sizes)), 2 * height)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self._draw_heads(painter, rect, theme)
        for lane, tree in enumerate(self.trees):
            tree.draw_whole(painter, _body(rect, lane, theme), theme)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw_heads(painter, QRectF(self.rect()), appearance().theme)

    def resizeEvent(self, event: object) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for lane, tree in enumerate(self.trees):
            tree.setGeometry(_body(QRectF(self.rect()), lane, appearance().theme).toRect())

    def _draw_heads(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        height = theme.px(HEAD)
        for lane, title in enumerate(self.titles):
            top = _body(rect, lane, theme).top() - height
            painter.fillRect(QRectF(rect.left() + 2, top + 5, 4, height - 10), theme.colour(lane))
            head, count = QRectF(rect.left() + 12, top, rect.width() - 18, height), ""
            if lane < len(self._inquiry.records):
                record = self._inquiry.records[lane]
                count = tr("Nodes {n:,}", n=int(record.nodes_at[self._inquiry.step(record)]))
            painter.setFont(theme.font(BODY, bold=True))
            painter.setPen(theme.ink)
            painter.drawText(head, drawing.RIGHT, count)
            room = head.width() - painter.fontMetrics().horizontalAdvance(count) - 12
            painter.drawText(head, drawing.LEFT, drawing.elided(painter, title, room))


def _body(rect: QRectF, lane: int, theme: Theme) -> QRectF:
    half, head = rect.height() / 2, theme.px(HEAD)
    return QRectF(rect.left(), rect.top() + lane * half + head, rect.width(), half - head - 2)
