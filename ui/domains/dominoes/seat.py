"""What one seat knows of each of the 28 tiles, and the score round by round."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from explorer.games.hidden.dominoes import SeatView, Tile, totals
from explorer.session.dominoes import DominoesSession
from ui.domains.dominoes.tiles import draw_tile
from ui.domains.dominoes.wording import listed
from ui.domains.hidden.panels import Explanation
from ui.text import language_cache, say, tr
from ui.toolkit.painting.drawing import LEFT, elided
from ui.toolkit.theme import BODY, Theme
from ui.toolkit.widgets.table import Column, Row, Table


class Knowledge(Explanation):
    lines = 1

    def __init__(self, session: DominoesSession) -> None:
        super().__init__(tr("What a seat knows"), session)
        self._session = session

    @property
    def seat(self) -> int:
        """The mover if its view may be shown, or else the seat whose view may."""
        session = self._session
        seat = session.near if session.tiles.turn is None else session.tiles.turn
        return 1 - seat if session.secret(seat) else seat

    def groups(self) -> dict[str, tuple[Tile, ...]]:
        return _groups(self._session.round.view(self._session.made, self.seat))

    def text(self) -> str:
        tiles = self._session.tiles
        return tr(
            "Seen by: {player}. Opponent’s tiles: {held}. Boneyard: {left}.",
            player=self._session.round.name(self.seat),
            held=len(tiles.hands[1 - self.seat]),
            left=len(tiles.boneyard),
        )

    def spoken(self) -> str:
        groups = (f"{name}: {listed(tiles)}." for name, tiles in self.groups().items())
        return " ".join([self.text(), *groups])

    def natural_size(self) -> QSizeF:
        return QSizeF(640, 280)

    def draw_figure(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        groups = {name: tiles for name, tiles in self.groups().items() if tiles}
        label = theme.px(20)

        def pitch_for(abreast: int) -> float:
            rows = sum(-(-len(tiles) // abreast) for tiles in groups.values())
            down = (rect.height() - label * len(groups)) / max(1, rows) / 2
            return max(1, min(rect.width() / abreast, down, theme.px(30)))

        abreast = max(range(28, 0, -1), key=pitch_for)
        pitch, y = pitch_for(abreast), rect.top()
        for name, tiles in groups.items():
            painter.setFont(theme.font(BODY - 1, bold=True))
            painter.setPen(theme.muted)
            place = QRectF(rect.left(), y, rect.width(), label)
            painter.drawText(place, LEFT, elided(painter, name, rect.width()))
            for count, tile in enumerate(tiles):
                line, across = divmod(count, abreast)
                left, top = rect.left() + across * pitch, y + label + 2 * line * pitch
                draw_tile(painter, QRectF(left, top, pitch / 1.1, 2 * pitch / 1.1), tile, theme)
            y += label + 2 * pitch * -(-len(tiles) // abreast)


@language_cache(64)
def _groups(view: SeatView) -> dict[str, tuple[Tile, ...]]:
    possible = view.possible
    return {
        tr("In hand"): view.hand,
        tr("The opponent may hold"): possible,
        tr("Must be in the boneyard"): tuple(t for t in view.unseen if t not in possible),
    }


class Score(Table):
    def __init__(self, session: DominoesSession) -> None:
        super().__init__(tr("Score"), empty=tr("No round has ended yet."))
        self._session = session
        self.make_opaque()
        session.moment_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        session = self._session
        names = [Column(say(session.round.name(seat)), True, bold=True) for seat in (0, 1)]
        columns = [Column(tr("Round")), Column(tr("Winner")), Column(tr("Ending"), optional=True)]
        grown = len(session.rounds) > self.count
        self.show_lazily(
            len(session.rounds), self._row, [*columns, Column(tr("Points"), True), *names]
        )
        if grown:
            self.scroll_to(self.count - 1)

    def _row(self, index: int) -> Row:
        rounds = self._session.rounds[: index + 1]
        outcome = rounds[-1].outcome
        assert outcome
        winner = tr("Drawn") if outcome.winner is None else say(rounds[-1].name(outcome.winner))
        ending = tr("Blocked") if outcome.blocked else tr("Went out")
        return Row(
            [str(index + 1), winner, ending, f"+{outcome.points}", *map(str, totals(rounds))]
        )
