"""What the side panels of both games share."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QShowEvent

from explorer.session.hidden_games import AnyHiddenSession
from ui.toolkit.painting.drawing import PARAGRAPH
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, Theme

MOST_GAMES = 1_000_000


class Explanation(View):
    """A few words above a figure."""

    lines = 2
    """The words have at least this many, so that the figure seldom moves."""

    def __init__(self, name: str, session: AnyHiddenSession) -> None:
        super().__init__(name)
        self.make_opaque()
        session.moment_changed.connect(self._describe)

    def text(self) -> str:
        raise NotImplementedError

    def spoken(self) -> str:
        """For a screen reader."""
        return self.text()

    def update_if_stale(self) -> None:
        """Make ready to draw the step on show."""

    def draw_figure(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        raise NotImplementedError

    def figure(self, rect: QRectF, theme: Theme) -> QRectF:
        """What the words leave."""
        inside, metrics = _inside(rect, theme), QFontMetricsF(theme.font(BODY))
        words = metrics.boundingRect(inside, PARAGRAPH, self.text()).height()
        return inside.adjusted(
            0, max(words, self.lines * metrics.lineSpacing()) + theme.px(4), 0, 0
        )

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        painter.setPen(theme.ink)
        painter.setFont(theme.font(BODY))
        painter.drawText(_inside(rect, theme), PARAGRAPH, self.text())
        if (figure := self.figure(rect, theme)).height() > theme.px(44):
            self.draw_figure(painter, figure, theme)

    def showEvent(self, event: QShowEvent) -> None:
        self._describe()

    def _describe(self) -> None:
        if self.isVisible():
            self.update_if_stale()
        self.setAccessibleDescription(self.spoken() if self.isVisible() else "")
        self.update()


def _inside(rect: QRectF, theme: Theme) -> QRectF:
    return rect.adjusted(theme.px(10), theme.px(3), -theme.px(10), -theme.px(5))
