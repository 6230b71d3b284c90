"""The verdict: a line under the board, and a panel with the reasons."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.analysis.verdict import Verdict
from explorer.session.routes import RouteSession
from ui.text import number, tip, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, SMALL, Theme, mix
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import row
from ui.views.laboratory import prose
from ui.views.laboratory.bars import QuantityBar
from ui.views.laboratory.prose import MARKS, ProseLine
from ui.views.laboratory.verdict_tracker import VerdictTracker


def _mark(found: Verdict) -> str:
    return MARKS[found.optimal if found.best is None else bool(found.optimal)]


class Banner(View):
    def __init__(self, tracker: VerdictTracker) -> None:
        super().__init__(tr("Verdict"))
        self._tracker = tracker
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if not self._tracker.due:
            return
        found = self._tracker.verdict
        texts = [self._tracker.notice]
        if found:
            summary = found.reasons[:1] or found.weight_sentences[-1:]
            texts = [self._tracker.say(found.headline, *rest) for rest in (summary, [])]
        draw_banner(painter, rect, theme, texts, _mark(found) if found else "")


def draw_banner(
    painter: QPainter, rect: QRectF, theme: Theme, texts: Sequence[str], mark: str
) -> None:
    """Write the first of the texts that can be read. With no mark, it is only a notice."""
    colour = mark or "muted"
    drawing.draw_box(painter, rect, 6, fill=mix(theme.surface, getattr(theme, colour), 0.12))
    centre = QPointF(rect.left() + theme.px(16), rect.center().y())
    prose.draw_mark(painter, centre, theme.px(8), colour, theme)
    box = rect.adjusted(theme.px(32), 0, -6, 0)
    for text in texts:
        drawing.fit_font(painter, [text], box.width(), theme.px(BODY + 1), bold=bool(mark))
        if painter.font().pixelSize() > theme.px(SMALL):
            break
    painter.setPen(theme.ink if mark else theme.muted)
    painter.drawText(box, drawing.LEFT, drawing.elided(painter, text, box.width() + 4))


class VerdictStrip(QWidget):
    """It keeps its place while it is empty, so that the board does not jump at the last step."""

    def __init__(self, tracker: VerdictTracker, show_panel: Callable[[str], None]) -> None:
        super().__init__()
        self._tracker, self._show_panel = tracker, show_panel
        self.banner = Banner(self._tracker)
        self.why = Button(
            Command(self, tr("Why?"), self._explain, icon="help-circle-outline"), True
        )
        self.setLayout(row(self.banner, self.why, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._tracker.changed.connect(self._show)
        self._show()

    def sizeHint(self) -> QSize:
        return self.why.sizeHint()

    def _explain(self) -> None:
        self._show_panel("verdict")
        self._tracker.point_at_blame()

    @Slot()
    def _show(self) -> None:
        found = self._tracker.verdict
        text = self._tracker.say(found.text) if found else ""
        self.why.setVisible(bool(found and (found.reasons or found.weight_effect)))
        self.banner.setToolTip(tip(text))
        self.banner.setAccessibleDescription(text)
        self.banner.update()


class VerdictPanel(View):
    def __init__(self, session: RouteSession, tracker: VerdictTracker) -> None:
        super().__init__(tr("Verdict"))
        self._session, self._tracker = session, tracker
        self.point = Command(
            self, tr("Show the node to blame"), tracker.point_at_blame, icon="target"
        )
        self.addAction(self.point)
        self._tracker.changed.connect(self._show)
        self._show()

    @Slot()
    def _show(self) -> None:
        found = self._tracker.verdict
        self.point.setEnabled(bool(found and found.blamed_state is not None))
        self.setAccessibleDescription(
            self._tracker.say(found.text) if found else self._tracker.notice
        )
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if (found := self._tracker.verdict) is None:
            drawing.draw_notice(painter, rect, self._tracker.notice, theme)
            return
        lines = [ProseLine(self._tracker.say(found.headline), _mark(found), bold=True)]
        lines += [
            ProseLine(self._tracker.say(*part))
            for part in (found.reasons, found.weight_sentences)
            if part
        ]
        prose.draw_with_bars(painter, rect, lines, _bars(found, self._session.decimals), theme)


def _bars(found: Verdict, decimals: int) -> list[QuantityBar]:
    costs = (
        (tr("Optimum C*"), found.optimum, "best"),
        (tr("Along the grid"), found.grid_cost, "faint"),
        (tr("This run"), found.run.cost, "route"),
        (tr("Bound w·C*"), found.weight_effect.bound if found.weight_effect else None, "faint"),
    )
    return [
        QuantityBar(title, [(cost, colour)], number(cost, decimals))
        for title, cost, colour in costs
        if cost is not None
    ]
