"""The verdict: a line under the board, and a panel with the reasons."""

from PySide6.QtCore import QPointF, QRectF, QSize, Slot
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.analysis.verdict import Verdict
from explorer.text import decimals_apart, joined, number
from ui.domains.routes.session import Pick
from ui.domains.routes.workspace import SearchWorkspace
from ui.text import say, tip, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, SMALL, Theme, mix
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import row
from ui.views.laboratory import prose
from ui.views.laboratory.bars import Bar
from ui.views.laboratory.judge import Judge, judge_of
from ui.views.laboratory.prose import MARKS, Line


def _mark(judged: Verdict) -> str:
    return MARKS[None if judged.best is None else bool(judged.optimal)]


def _point_at_blame(workspace: SearchWorkspace) -> None:
    judged = judge_of(workspace.session).verdict
    if judged and judged.blame and judged.blamed_state is not None:
        workspace.session.select(Pick(judged.blame.state, judged.blame.node), reveal=True)


class Banner(View):
    def __init__(self, judge: Judge) -> None:
        super().__init__(tr("Verdict"))
        self._judge = judge
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if not self._judge.due:
            return
        judged = self._judge.verdict
        mark = _mark(judged) if judged else "muted"
        painter.setPen(drawing.NO_PEN)
        painter.setBrush(mix(theme.surface, getattr(theme, mark), 0.12))
        painter.drawRoundedRect(rect, 6, 6)
        centre = QPointF(rect.left() + theme.px(16), rect.center().y())
        prose.draw_mark(painter, centre, theme.px(8), mark, theme)
        box, texts = rect.adjusted(theme.px(32), 0, -6, 0), [self._judge.notice]
        if judged:
            summary = judged.reasons[:1] or judged.bargain[-1:]
            texts = [say(joined([judged.headline, *summary])), say(judged.headline)]
        for text in texts:
            drawing.fit_font(painter, [text], box.width(), theme.px(BODY + 1), bold=bool(judged))
            if painter.font().pixelSize() > theme.px(SMALL):
                break
        painter.setPen(theme.ink if judged else theme.muted)
        painter.drawText(box, drawing.LEFT, drawing.elided(painter, text, box.width() + 4))


class VerdictStrip(QWidget):
    """It keeps its place while it is empty, so that the board does not jump at the last step."""

    def __init__(self, workspace: SearchWorkspace) -> None:
        super().__init__()
        self._workspace, self._judge = workspace, judge_of(workspace.session)
        self.banner = Banner(self._judge)
        self.why = Button(
            Command(self, tr("Why?"), self._explain, icon="help-circle-outline"), True
        )
        self.setLayout(row(self.banner, self.why, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._judge.changed.connect(self._show)
        self._show()

    def sizeHint(self) -> QSize:
        return self.why.sizeHint()

    def _explain(self) -> None:
        self._workspace.sidebar.show_panel("verdict")
        _point_at_blame(self._workspace)

    @Slot()
    def _show(self) -> None:
        judged = self._judge.verdict
        text = say(judged.text) if judged else ""
        self.why.setVisible(bool(judged and (judged.blame or judged.trade)))
        self.banner.setToolTip(tip(text))
        self.banner.setAccessibleDescription(text)
        self.banner.update()


def add_strip(workspace: SearchWorkspace) -> None:
    workspace.stage_column.addWidget(VerdictStrip(workspace))


class VerdictPanel(View):
    def __init__(self, workspace: SearchWorkspace) -> None:
        super().__init__(tr("Verdict"))
        self._judge = judge_of(workspace.session)
        self.point = Command(
            self, tr("Show the node to blame"), lambda: _point_at_blame(workspace), icon="target"
        )
        self.addAction(self.point)
        self._judge.changed.connect(self._show)
        self._show()

    @Slot()
    def _show(self) -> None:
        judged = self._judge.verdict
        self.point.setEnabled(bool(judged and judged.blamed_state is not None))
        self.setAccessibleDescription(say(judged.text) if judged else self._judge.notice)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if (judged := self._judge.verdict) is None:
            drawing.draw_notice(painter, rect, self._judge.notice, theme)
            return
        lines = [Line(say(judged.headline), _mark(judged), bold=True)]
        lines += [Line(say(joined(part))) for part in (judged.reasons, judged.bargain) if part]
        prose.draw_with_bars(painter, rect, lines, _bars(judged), theme)


def _bars(judged: Verdict) -> list[Bar]:
    costs = (
        (tr("Optimum C*"), judged.optimum, "best"),
        (tr("This run"), judged.run.cost, "route"),
        (tr("Bound w·C*"), judged.trade.bound if judged.trade else None, "faint"),
    )
    decimals = decimals_apart(judged.costs_that_differ)
    return [
        Bar(title, [(cost, colour)], number(cost, decimals))
        for title, cost, colour in costs
        if cost is not None
    ]
