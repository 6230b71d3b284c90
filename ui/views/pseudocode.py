"""The search's pseudocode with the line that acts, and the card of what theory promises."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFontMetricsF, QPainter

from explorer.search.pseudocode import closing_line, phases
from explorer.search.steps import CodeLine, Guarantees
from explorer.session.routes import RouteSession
from explorer.session.session import AnySession
from ui.text import say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.drawing import PARAGRAPH
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, LARGE, LEGIBLE, Theme, sized_font

LEADING, INDENT = 1.36, 1.1
"""In sizes of the type."""
CARD_WIDTH = 190
RAISED = {"^d": "ᵈ", "^m": "ᵐ", "^ℓ": "ˡ"}


class Listing(View):
    """Lines of pseudocode, with those that act marked, and the card of guarantees."""

    def __init__(self, session: AnySession) -> None:
        super().__init__(tr("Pseudocode"))
        session.moment_changed.connect(self.refresh)

    def acting(self) -> set[str]:
        raise NotImplementedError

    def _lines(self) -> Sequence[CodeLine]:
        raise NotImplementedError

    def _guarantees(self) -> Guarantees:
        raise NotImplementedError

    def _is_fine(self) -> bool:
        """Whether a single line is on show, and not a whole step."""
        return False

    def natural_size(self) -> QSizeF:
        return QSizeF(600, 260)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        rect = rect.adjusted(8, 2, -8, -4)
        lines = len(self._lines())
        beside = rect.width() > theme.px(2.3 * CARD_WIDTH) and rect.height() < theme.px(22) * (
            lines + 5
        )
        if beside:
            edge = rect.right() - max(theme.px(CARD_WIDTH - 30), rect.width() * 0.33)
            code, facts = rect.adjusted(0, 0, edge - rect.right() - 10, 0), QRectF(rect)
            facts.setLeft(edge)
        else:
            height = min(rect.height() * 0.3, theme.px(92))
            code, facts = rect.adjusted(0, 0, 0, -height - 4), QRectF(rect)
            facts.setTop(rect.bottom() - height)
        self._draw_code(painter, code, theme)
        self._draw_card(painter, facts, theme, beside)

    def _draw_code(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        lines, acting = self._lines(), self.acting()
        texts, metrics = [say(line.text) for line in lines], QFontMetricsF(sized_font(100))
        widths = (metrics.horizontalAdvance(text) / 100 for text in texts)
        widest = max(w + INDENT * line.indent + 1.2 for w, line in zip(widths, lines, strict=True))
        fitting = min(rect.width() / widest, rect.height() / len(lines) / (LEADING - 0.15))
        size = max(LEGIBLE, int(min(theme.px(LARGE + 2), fitting)))
        pitch = min(size * (LEADING + 0.2), rect.height() / len(lines))
        fine = self._is_fine()
        painter.setFont(sized_font(size))
        for index, (line, text) in enumerate(zip(lines, texts, strict=True)):
            strip = QRectF(rect.left(), rect.top() + index * pitch, rect.width(), pitch)
            if line.name in acting:
                painter.fillRect(
                    strip, theme.tint(theme.frontier, theme.chosen) if fine else theme.chosen
                )
                painter.fillRect(QRectF(strip.topLeft(), QSizeF(3, pitch)), theme.accent)
            painter.setPen(theme.on_frontier if fine and line.name in acting else theme.ink)
            strip.setLeft(strip.left() + size * (0.7 + INDENT * line.indent))
            painter.drawText(
                strip.adjusted(0, -3, 0, 3),
                drawing.LEFT,
                drawing.elided(painter, text, strip.width()),
            )

    def _draw_card(self, painter: QPainter, rect: QRectF, theme: Theme, stacked: bool) -> None:
        drawing.draw_box(painter, rect, 6, fill=theme.window)
        titles = tr("Complete"), tr("Optimal"), tr("Time"), tr("Memory")
        facts = [_raise_powers(say(fact)) for fact in self._guarantees()]
        rect = rect.adjusted(8, 5, -6, -3)
        pitch = min(rect.height() / 4, theme.px(62))
        size = min(theme.px(BODY - 1), pitch / (3.7 if stacked else 1.25))
        label = max(map(QFontMetricsF(sized_font(size, True)).horizontalAdvance, titles)) + 8
        for index, (title, fact) in enumerate(zip(titles, facts, strict=True)):
            place = QRectF(rect.left(), rect.top() + index * pitch, rect.width(), pitch + 2)
            painter.setFont(sized_font(size, bold=True))
            drawing.draw_text(painter, place, title, theme.muted, PARAGRAPH)
            place.adjust(0 if stacked else label, size * 1.25 * stacked, 0, 0)
            painter.setPen(theme.ink)
            if stacked:
                painter.setFont(sized_font(size))
            else:
                drawing.fit_font(painter, [fact], place.width() - 2, size)
            painter.drawText(place, PARAGRAPH, fact)


class Pseudocode(Listing):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(session)
        self._session = session
        self.setToolTip(
            tr("b: moves from a state. d: depth of the goal. m: greatest depth. ε: cheapest move.")
        )

    def acting(self) -> set[str]:
        """The line of a fine step, or all that the whole step went through."""
        moment, phase = self._session.moment(), self._session.phase
        if phase:
            return {phase.line}
        return {phase.line for phase in phases(moment)} or {closing_line(moment) or "start"}

    def _lines(self) -> list[CodeLine]:
        return self._session.run.algorithm.listing(self._session.run.settings)

    def _guarantees(self) -> Guarantees:
        return self._session.run.algorithm.guarantees(self._session.run.settings)

    def _is_fine(self) -> bool:
        return self._session.phase is not None


def _raise_powers(text: str) -> str:
    return re.sub(r"\^[dmℓ]", lambda power: RAISED[power[0]], text)
