"""The tables of a board game: its moves, and an evaluation term by term."""

from PySide6.QtGui import QAction

from explorer.session.board_games import BoardGameSession
from explorer.text import number
from ui.text import say, tr
from ui.toolkit.widgets.table import Column, Row
from ui.views.games.nodes import move_name
from ui.views.games.tables import LiveTable


class MoveList(LiveTable):
    def __init__(self, session: BoardGameSession) -> None:
        super().__init__(tr("Moves"), session)
        self._session = session
        self.chosen.connect(session.go_to)

    def renew(self) -> None:
        play = self._session.subject.play

        def row(ply: int) -> Row:
            if not ply:
                return Row(["", "", tr("Start")], inks=["", "", "muted"])
            side, turn = play.positions[ply - 1].mover, (ply + 1 + play.positions[0].mover) // 2
            by_ply = play.game.numbered_plies
            count = str(ply) if by_ply else str(turn) * (ply == 1 or not side)
            cells = [count, say(play.game.sides[side]), move_name(play.moves[ply - 1])]
            return Row(cells, inks=["muted", "muted", ""])

        columns = [
            Column(tr("No."), numeric=True, sample="000"),
            Column(tr("Side"), sample=max(map(say, play.game.sides), key=len)),
            Column(tr("Move"), sample="00x00x00x00x00", bold=True),
        ]
        self.show_lazily(len(play.positions), row, columns)
        self.select(self._session.ply, reveal=True)


class Evaluation(LiveTable):
    def __init__(self, session: BoardGameSession, weigh: QAction) -> None:
        super().__init__(tr("Evaluation"), session)
        self._session = session
        self.addAction(weigh)
        self.activated.connect(lambda _: weigh.trigger())

    def renew(self) -> None:
        session, game, rows = self._session, self._session.game, []
        position, side, weights = session.position, 0, session.subject.weights
        if seen := session.looked_at():
            record, node = seen
            position, side = record.position(node), record.start.mover
            weights = record.settings.weights
            if label := record.label(node, session.step(record)):
                rows.append(Row([tr("Value in the search"), "", "", say(label)], "route"))
        if outcome := game.outcome(position):
            rows.append(Row([say(outcome.reason), "", "", ""], "accent"))
        else:
            terms = game.evaluation(position, side, weights)
            total = number(sum(term.value for term in terms))
            rows.append(Row([tr("Sum of the terms"), "", "", total], "accent"))
            rows += [
                Row(
                    [say(term.title), *map(number, (term.amount, term.weight, term.value))],
                    inks=["" if term.value else "muted"] * 4,
                )
                for term in sorted(terms, key=lambda term: not term.value)
            ]
        columns = [
            Column(tr("For {side}", side=game.sides[side])),
            Column(tr("Lead"), numeric=True, optional=True),
            Column(tr("Weight"), numeric=True, optional=True),
            Column(tr("Value"), numeric=True, bold=True),
        ]
        self.show_rows(rows, columns)
