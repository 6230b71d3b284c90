"""Each legal move's score, term by term, beside the expert's estimate."""

from PySide6.QtCore import QRectF, QSizeF, Slot
from PySide6.QtGui import QPainter, QResizeEvent

from explorer.games.hidden.dominoes import DominoMove, Estimate, Option
from explorer.games.hidden.dominoes.words import signed
from explorer.games.hidden.levels import Level
from explorer.session.dominoes import DominoesSession
from ui.domains.dominoes.wording import move_name
from ui.domains.hidden.panels import Explanation
from ui.text import local, say, tr
from ui.toolkit.appearance import appearance
from ui.toolkit.painting.drawing import PARAGRAPH
from ui.toolkit.theme import BODY, Theme
from ui.toolkit.widgets.table import NO_ROW, ROW, Column, Row, Table

FOOT = 52
"""The room for the reasons behind one move."""


class Moves(Explanation):
    def __init__(self, session: DominoesSession) -> None:
        super().__init__(tr("Moves"), session)
        self._session = session
        self._moves: list[DominoMove] = []
        self._reasons: list[str] = []
        self.table = Table(tr("Legal moves"))
        self.table.setParent(self)
        self.table.chosen.connect(lambda row: session.select(self._moves[row]))
        self.table.activated.connect(lambda row: session.make_move(self._moves[row]))
        appearance().changed.connect(self._place_table)

    def text(self) -> str:
        session = self._session
        seat, note = session.reasoning.seat, say(session.reasoning.note)
        if seat is None:
            return note
        if session.round.players[seat] is None and session.reasoning.options:
            return tr("Your moves, as Hard scores them and as Expert rates your chance of winning.")
        return tr("To move: {player}. {note}", player=session.round.name(seat), note=note)

    def update_if_stale(self) -> None:
        session = self._session
        own = session.reasoning
        expert = own.level is Level.EXPERT
        scored = {o.move: o for o in (session.advice(Level.HARD) if expert else own).options}
        rated = {o.move: o for o in (own if expert else session.advice(Level.EXPERT)).options}
        self._moves = [option.move for option in own.options]
        names = {move: move_name(move, session) for move in self._moves}
        self._reasons = [_reason(names[m], scored[m], rated[m].estimate) for m in self._moves]
        rows = [_row(names[o.move], o.chosen, scored[o.move], rated[o.move]) for o in own.options]
        first = self._moves[0] if rows else None
        self.table.show_rows(rows, _columns(scored[first], rated[first], expert) if first else [])
        self.table.select(
            self._moves.index(session.selected) if session.selected in self._moves else NO_ROW,
            reveal=True,
        )
        self.table.setAccessibleDescription("; ".join(", ".join(row.cells) for row in rows))
        self._place_table()

    def natural_size(self) -> QSizeF:
        self.update_if_stale()
        return QSizeF(560, 70 + FOOT + ROW * (len(self._moves) + 1))

    def draw_figure(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        if self._reasons:
            painter.setPen(theme.muted)
            painter.setFont(theme.font(BODY - 1))
            foot = rect.adjusted(0, self._table_rect(rect, theme).height() + theme.px(4), 0, 0)
            painter.drawText(foot, PARAGRAPH, self._reasons[max(0, self.table.selected)])

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        super().draw(painter, rect, theme)
        self.table.draw(painter, self._table_rect(self.figure(rect, theme), theme), theme)

    def draw_on_screen(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        super().draw(painter, rect, theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.update_if_stale()
        super().draw(painter, rect, theme)
        self.table.draw_whole(painter, self._table_rect(self.figure(rect, theme), theme), theme)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_table()

    def _table_rect(self, figure: QRectF, theme: Theme) -> QRectF:
        rows = theme.px(ROW) * (len(self._moves) + 1)
        height = min(rows, max(figure.height() - theme.px(FOOT), 3 * theme.px(ROW)))
        return QRectF(figure.left() - 8, figure.top(), figure.width() + 14, height)

    @Slot()
    def _place_table(self) -> None:
        theme = appearance().theme
        figure = self.figure(QRectF(self.rect()), theme)
        self.table.setGeometry(self._table_rect(figure, theme).toRect())
        self.table.setVisible(bool(self._moves))


def _columns(scored: Option, rated: Option, expert: bool) -> list[Column]:
    columns = [Column(tr("Move"), numeric=True)]  # So that a narrow table does not cut it short.
    columns += [Column(say(term.name), numeric=True) for term in scored.terms]
    if scored.terms:
        columns.append(Column(tr("Hard") if expert else tr("Score"), True, bold=not expert))
    if rated.estimate:
        columns.append(Column(tr("Expert"), numeric=True, bold=expert))
    return columns


def _row(name: str, chosen: bool, scored: Option, rated: Option) -> Row:
    values = [*(term.value for term in scored.terms), scored.score] if scored.terms else []
    cells = [name, *(local(signed(value)) for value in values)]
    inks = ["", *("bad" if value < 0 else "" if value else "muted" for value in values)]
    if rated.estimate:
        cells, inks = [*cells, local(f"{rated.score:.1%}")], [*inks, "good" if rated.chosen else ""]
    return Row(cells, "frontier" if chosen else None, inks)


def _reason(name: str, option: Option, estimate: Estimate | None) -> str:
    told = [say(term.why) for term in option.terms]
    if estimate:
        told.append(
            tr(
                "Play-outs won: {won}; drawn: {drawn}; lost: {lost}.",
                won=estimate.won,
                drawn=estimate.drawn,
                lost=estimate.lost,
            )
        )
    return f"{name}: {' '.join(told)}" if told else tr("No tile fits either end.")
