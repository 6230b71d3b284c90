"""Why a move was chosen: every move ranked, with its reply and what its line changes."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Slot
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent

from explorer.games import explanation
from explorer.games.alternatives import Alternative, alternatives, refined
from explorer.games.play import PlayedMove
from explorer.games.record import GameRecord
from explorer.session.board_games import BoardGameSession
from explorer.task import Job
from ui.domains.board_games import wording
from ui.text import grouped, say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting import drawing
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import BODY, Theme
from ui.toolkit.widgets.table import NO_ROW, ROW, Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.nodes import move_name

MARGIN = 8
FEWEST_ROWS = 3
"""The sentence under the table is left out unless this many moves stay in sight."""


class RankedMove(NamedTuple):
    alternative: Alternative
    changes: list[explanation.TermChange]


class WhyPanel(View):
    """A summary, the table of moves, and under it the line of the selected one."""

    def __init__(self, session: BoardGameSession) -> None:
        super().__init__(tr("Why this move?"))
        self._session, self._task = session, BackgroundTask(self)
        self._record: GameRecord | None = None
        self._ranked: list[RankedMove] = []
        self._shown: object = None
        self.summary = self.story = ""
        self.table = Table(tr("The moves, best first"))
        self.table.setParent(self)
        self.table.chosen.connect(self._select)
        self.setFocusProxy(self.table)
        self._updater = LazyUpdater(self, self._renew, session.moment_changed)
        appearance().changed.connect(self._arrange)

    def prepare(self) -> None:
        self._updater.update_if_stale()
        if not self.isVisible():
            self._task.wait()

    def _renew(self) -> None:
        session, record = self._session, self._session.record
        if record and session.step(record) < session.steps(record):
            record = None
        if record is not self._record:
            self._record, self._ranked = record, []
            self._task.cancel()
            if record and record.move:
                self._ranked = [RankedMove(each, []) for each in alternatives(record)]
                self._task.start(lambda job: _analyse(record, job), self._show_ranked)
        self._show_ranked(self._ranked)

    def _show_ranked(self, ranked: list[RankedMove]) -> None:
        session, record, self._ranked = self._session, self._record, ranked
        if not (record and ranked):
            self.summary, self.story, self._shown = "", "", None
            waiting = tr("The moves are ranked when the search has finished.")
            self.table.empty = tr("There is no move to search.") if record else waiting
            self.table.show_rows([])
        else:
            played, found = session.played_move(record), [each.alternative for each in ranked]
            if self._shown != (ranked, played):
                self._shown = ranked, played
                self.table.show_rows(_rows(record, ranked, played), _columns(record, ranked))
            place = self._place_selected(record, played)
            self.table.select(place, reveal=True)
            said = say(explanation.summary(record, found)), wording.played_instead(record, played)
            self.summary = " ".join(filter(None, [*said, _direction(record)]))
            self.story = say(explanation.line_story(record, found[place]))
        self.setAccessibleDescription(f"{self.summary} {self.story}".strip())
        self._arrange()

    def _place_selected(self, record: GameRecord, played: PlayedMove | None) -> int:
        """The row of the move that leads to the selected node, or else of the move played."""
        node = self._session.selected
        first = [] if node is None else record.path(node)[1:2]
        wanted = record.move_to(first[0]) if first else played and played.move
        moves = [each.alternative.move for each in self._ranked]
        return next((place for place, move in enumerate(moves) if move == wanted), 0)

    def _select(self, place: int) -> None:
        if place != NO_ROW:
            self._session.select_node(self._session.active, self._ranked[place].alternative.node)

    # Drawing.

    def _parts(self, rect: QRectF, theme: Theme) -> tuple[QRectF, QRectF, QRectF]:
        """Where the summary, the table and the story go."""
        inner = rect.adjusted(MARGIN, 2, -MARGIN, -2)
        above = _height(self.summary, inner.width(), BODY, theme)
        below = _height(self.story, inner.width(), BODY - 1, theme)
        if inner.height() - above - below < (min(FEWEST_ROWS, self.table.count) + 1) * theme.px(
            ROW
        ):
            below = 0
        table = QRectF(rect.left(), inner.top() + above, rect.width(), 0)
        rows = int((inner.height() - above - below) // theme.px(ROW))
        table.setHeight(max(0, min(rows, self.table.count + 1 if self.table.count else rows)))
        table.setHeight(table.height() * theme.px(ROW))
        summary = QRectF(inner.left(), inner.top(), inner.width(), above)
        return summary, table, QRectF(inner.left(), table.bottom() + 4, inner.width(), below)

    @Slot()
    def _arrange(self) -> None:
        self.table.setGeometry(self._parts(QRectF(self.rect()), appearance().theme)[1].toRect())
        self.table.select(self.table.selected, reveal=True)
        self.update()

    def resizeEvent(self, event: object) -> None:
        self._arrange()

    def natural_size(self) -> QSizeF:
        self.prepare()
        theme, size = appearance().theme, self.table.natural_size()
        width = max(size.width(), theme.px(520))
        texts = (self.summary, BODY), (self.story, BODY - 1)
        words = sum(_height(text, width - 2 * MARGIN, pixels, theme) for text, pixels in texts)
        return QSizeF(width, size.height() + words + MARGIN)

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.table.draw(painter, self._draw_words(painter, rect, theme), theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.table.draw_whole(painter, self._draw_words(painter, rect, theme), theme)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The table paints itself."""
        with QPainter(self) as painter:
            self._draw_words(painter, QRectF(self.rect()), appearance().theme)

    def _draw_words(self, painter: QPainter, rect: QRectF, theme: Theme) -> QRectF:
        """Returns the place left for the table."""
        self.prepare()
        summary, table, story = self._parts(rect, theme)
        painter.setFont(theme.font(BODY))
        drawing.draw_text(painter, summary, self.summary, theme.ink, drawing.PARAGRAPH)
        if story.height():
            painter.setFont(theme.font(BODY - 1))
            drawing.draw_text(painter, story, self.story, theme.muted, drawing.PARAGRAPH)
        return table


def _analyse(record: GameRecord, job: Job) -> list[RankedMove]:
    found = refined(record, progress=job)
    return [RankedMove(each, explanation.term_changes(record, each)) for each in found]


def _direction(record: GameRecord) -> str:
    """The table's numbers are MAX's, as the tree's are."""
    if record.start.mover == record.max_side:
        return ""
    return tr("{side} is MIN, so lower is better.", side=record.game.sides[record.start.mover])


def _height(text: str, width: float, pixels: int, theme: Theme) -> float:
    room, metrics = QRectF(0, 0, width, 0), QFontMetricsF(theme.font(pixels))
    return round(metrics.boundingRect(room, drawing.PARAGRAPH, text).height()) + 5 if text else 0


def _columns(record: GameRecord, ranked: list[RankedMove]) -> list[Column]:
    side = record.game.sides[record.max_side]
    changes = tr("Largest change") if any(each.changes for each in ranked) else ""
    if ranked[0].alternative.visits:
        mean = Column(tr("Mean for {side}", side=side), bold=True)
        return [Column(tr("Move"), bold=True), mean, Column(tr("Reply")), Column(tr("Visits"))]
    return [
        Column(tr("Move"), bold=True),
        Column(tr("For {side}", side=side), bold=True),
        Column(tr("Reply")),
        Column(changes, optional=True),
    ]


def _rows(record: GameRecord, ranked: list[RankedMove], played: PlayedMove | None) -> list[Row]:
    rows = []
    for each, changes in ranked:
        name, mark = move_name(each.move), "route" if each.move == record.move else None
        if played and played.move == each.move != record.move:
            name, mark = wording.played_name(played), wording.played_ink(played)
        reply = move_name(each.line[1]) if each.line[1:] else ""
        change = say(changes[0].text()) if changes else grouped(each.visits) * bool(each.visits)
        ink = "bad" if explanation.loses(record, each) else "" if each.exact else "muted"
        rows.append(
            Row([name, say(each.label(record.game)), reply, change], mark, ["", ink, "", ""])
        )
    return rows
