"""The verdict on a walk: a line under the board, and a panel with the reasons."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from explorer.domains.world.verdict import WalkVerdict, verdict
from explorer.session.world import WorldSession
from explorer.text import joined
from ui.text import say, tip, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import BODY, SMALL, Theme
from ui.views.laboratory import prose
from ui.views.laboratory.prose import MARKS, ProseLine
from ui.views.laboratory.verdict import draw_banner


class WalkBanner(View):
    """It gets the verdict. Until the walk's last tick, it says that the user can paint."""

    def __init__(self, session: WorldSession) -> None:
        super().__init__(tr("Verdict"))
        self._session = session
        self.task: BackgroundTask[WalkVerdict] = BackgroundTask(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.task.changed.connect(self._show)
        appearance().changed.connect(self.updateGeometry)
        session.moment_changed.connect(self._consider)

    def sizeHint(self) -> QSize:
        return QSize(200, appearance().theme.px(28))

    def _consider(self) -> None:
        moment = self._session.moment()
        if moment.ending:
            self.task.ask(moment.walk, lambda job: verdict(moment.walk))
        else:
            self.task.forget()

    def _show(self) -> None:
        found = self.task.result
        text = say(joined([found.headline, *found.reasons])) if found else ""
        self.setToolTip(tip(text))
        self.setAccessibleDescription(text)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if found := self.task.result:
            texts = [say(joined([found.headline, *found.reasons[:count]])) for count in (1, 0)]
            draw_banner(painter, rect, theme, texts, MARKS[found.arrived])
        elif self._session.pointer_edits:
            hint = tr("Press Space, and paint walls in its way while it walks.")
            drawing.fit_font(painter, [hint], rect.width(), theme.px(BODY))
            if painter.font().pixelSize() >= theme.px(SMALL):
                drawing.draw_text(painter, rect, hint, theme.muted)


class WalkVerdictPanel(View):
    def __init__(self, session: WorldSession, task: BackgroundTask[WalkVerdict]) -> None:
        super().__init__(tr("Verdict"))
        self._task = task
        task.changed.connect(self._show)
        self._show()

    def _lines(self) -> list[ProseLine]:
        if (found := self._task.result) is None:
            return []
        headline = ProseLine(say(found.headline), MARKS[found.arrived], bold=True)
        return [headline, *(ProseLine(say(reason)) for reason in found.reasons)]

    def _show(self) -> None:
        self.setAccessibleDescription(prose.plain(self._lines()))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if lines := self._lines():
            prose.draw_with_bars(painter, rect, lines, (), theme)
        else:
            drawing.draw_notice(painter, rect, tr("The verdict comes when the walk ends."), theme)
