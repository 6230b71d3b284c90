"""The code of a user's search, with the lines that made the step on show."""

import re
from pathlib import Path

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QPainter, QWheelEvent

from explorer.domains.python.watch.source import Watched
from explorer.domains.python.watch.steps import Site
from explorer.search.algorithms.own import has_code
from explorer.session.routes import RouteSession
from ui.text import say, tr
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.theme import BODY, SMALL, Theme, mix

LEADING = 1.42
WIDEST = 88
"""The type shrinks for lines of up to so many characters."""
COMMENT = re.compile(r"""(?:[^#"']|"[^"]*"|'[^']*')*""")
"""It matches what goes before a comment."""


class CodeView(View):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("Your code"))
        self._session = session
        self._top: float | None = None
        """The first line in sight, from 0. None to choose afresh."""
        self._follows = True
        session.moment_changed.connect(self._follow)

    def sites(self) -> list[Site]:
        """The lines to mark. The last is kept in sight."""
        session, lane = self._session, self._lane()
        moment, phase = session.moment(lane), session.phase if lane == session.active else None
        source = moment.run.algorithm
        return (
            source.sites_of(moment.run, moment.report, phase) if isinstance(source, Watched) else []
        )

    def _lane(self) -> int:
        """The active one, unless only another has the user's search."""
        session = self._session
        lanes = [session.active, *range(len(session.runs))]
        return next((lane for lane in lanes if has_code(session.runs[lane].settings.algorithm)), 0)

    def natural_size(self) -> QSizeF:
        return QSizeF(640, 420)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._top, self._follows = (self._top or 0) - event.angleDelta().y() / 40, False
        self.update()

    def _follow(self) -> None:
        self._follows = True
        self.update()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        run, sites = self._session.runs[self._lane()], self.sites()
        painter.setFont(theme.font())
        source = run.algorithm
        if not isinstance(source, Watched):
            words = say(run.message_text)
            drawing.draw_text(
                painter, rect.adjusted(10, 8, -10, -8), words, theme.muted, drawing.PARAGRAPH
            )
            return
        file, focus = sites[-1]
        lines = source.texts.get(file, "").expandtabs(4).rstrip().split("\n")
        if not any(lines):
            drawing.draw_text(painter, rect, tr("The code cannot be read."), theme.muted)
            return
        painter.setFont(theme.font(SMALL))
        head = QRectF(rect.left() + 8, rect.top(), rect.width() - 16, theme.px(SMALL + 8))
        name = drawing.elided(painter, Path(file).name, head.width())
        drawing.draw_text(painter, head, name, theme.muted, drawing.LEFT)
        rect = rect.adjusted(2, head.height(), -2, -2)
        gutter = len(str(len(lines))) + 2
        font = _fitting_font(lines[max(0, focus - 12) : focus + 12], gutter, rect.width(), theme)
        pitch, cell = font.pixelSize() * LEADING, QFontMetricsF(font).horizontalAdvance("0")
        count = max(1, int(rect.height() / pitch))
        marked = {site.line for site in sites if site.file == file}
        top = self._first_line(marked, focus, count, len(lines))
        failed = source.failed and sites[-1] == source.last_site
        painter.setFont(font)
        for row, text in enumerate(lines[top : top + count]):
            strip, line = (
                QRectF(rect.left(), rect.top() + row * pitch, rect.width(), pitch),
                top + row + 1,
            )
            if line in marked:
                colour = theme.bad if failed and line == focus else theme.accent
                fill = mix(theme.surface, colour, 0.2 if line == focus else 0.1)
                painter.fillRect(strip, fill)
                painter.fillRect(QRectF(strip.topLeft(), QSizeF(3, pitch)), colour)
            _draw_line(painter, strip, f"{line:>{gutter - 1}}", text, cell, theme)

    def _first_line(self, marked: set[int], focus: int, count: int, total: int) -> int:
        """It scrolls only if a marked line is out of sight, so that stepping holds still."""
        near = [line for line in marked if abs(line - focus) < count - 2] or [focus]
        top = self._top
        if top is None or (self._follows and not top < min(near) <= max(near) <= top + count):
            top = (min(near) + max(near) - count) / 2
        self._top = max(0, min(round(top), total - count))
        return int(self._top)


def _fitting_font(lines: list[str], gutter: int, width: float, theme: Theme) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPixelSize(100)
    columns = gutter + 1 + min(WIDEST, max(map(len, lines), default=0))
    fitting = 100 * width / columns / QFontMetricsF(font).horizontalAdvance("0")
    font.setPixelSize(max(theme.px(SMALL), min(theme.px(BODY + 1), int(fitting))))
    return font


def _draw_line(
    painter: QPainter, strip: QRectF, number: str, text: str, cell: float, theme: Theme
) -> None:
    strip = strip.adjusted(4, 0, 0, 0)
    drawing.draw_text(painter, strip, number, theme.muted, drawing.LEFT)
    strip.setLeft(strip.left() + cell * (len(number) + 1.6))
    text = drawing.elided(painter, text[:400], strip.width())
    end = found.end() if (found := COMMENT.match(text)) else 0
    code, comment = (text[:end], text[end:]) if text[end:].startswith("#") else (text, "")
    drawing.draw_text(painter, strip, code, theme.ink, drawing.LEFT)
    if comment:
        strip.setLeft(strip.left() + QFontMetricsF(painter.font()).horizontalAdvance(code))
        drawing.draw_text(painter, strip, comment, theme.muted, drawing.LEFT)
