"""The tables of a board game: its moves, and an evaluation term by term."""

from PySide6.QtGui import QAction

from explorer.games.game import Move, Position
from explorer.games.record import GameRecord
from explorer.games.structures.recorder import EVALUATED, QUIESCENT, STAND_PAT
from explorer.games.study import MAX_SIDE
from explorer.session.board_games import BoardGameSession
from explorer.text import DECIMALS
from ui.domains.board_games import wording
from ui.text import number, say, tr
from ui.toolkit.widgets.table import Column, Row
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
                return Row(["", "", tr("Start"), ""], inks=["muted"] * 4)
            side, turn = play.positions[ply - 1].mover, (ply + 1 + play.positions[0].mover) // 2
            by_ply = play.game.numbered_plies
            count = str(ply) if by_ply else str(turn) * (ply == 1 or not side)
            played = play.played(ply)
            cells = [count, say(play.game.sides[side]), wording.played_name(played)]
            cells.append(tr("weak on purpose") * played.weak)
            return Row(cells, inks=["muted", "muted", "bad" * played.weak, "bad"])

        columns = [
            Column(tr("No."), numeric=True, sample="000"),
            Column(tr("Side"), sample=max(map(say, play.game.sides), key=len)),
            Column(tr("Move"), sample="00x00x00x00x00", bold=True),
            Column("", sample=tr("weak on purpose") if play.weak else " ", optional=True),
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
        """The terms of the position on the board. A search's value is another position's sum."""
        session, game = self._session, self._session.game
        position, weights = session.position, session.subject.weights
        last = session.subject.play.moves[session.ply - 1] if session.ply else None
        if seen := session.looked_at():
            record, node = seen
            position, weights = record.position(node), record.settings.weights
            if position != session.position:
                last = record.move_to(node) or _move_before(session, position)
        if outcome := game.outcome(position):
            self.empty = say(outcome.reason)
            self.show_rows([])
            return
        if session.record and (code := session.record.settings.own_evaluation):
            self.empty = _own_value(str(code), seen)
            self.show_rows([])
            return
        terms = sorted(game.evaluation(position, MAX_SIDE, weights), key=lambda t: not t.value)
        total = number(sum(round(term.value, DECIMALS) for term in terms))
        title = tr("Total after {move}", move=last.title) if last else tr("Total at the start")
        rows = [Row([title, "", "", total], "accent")]
        rows += [
            Row(
                [say(term.title), *map(number, (term.amount, term.weight, term.value))],
                inks=["" if term.value else "muted"] * 4,
            )
            for term in terms
        ]
        columns = [
            Column(tr("For {side}", side=game.sides[MAX_SIDE])),
            Column(tr("Lead"), numeric=True, optional=True),
            Column(tr("Weight"), numeric=True),
            Column(tr("Value"), numeric=True, bold=True),
        ]
        self.show_rows(rows, columns)


def _own_value(file: str, seen: tuple[GameRecord, int] | None) -> str:
    """A user's evaluation has no terms, and is known only where the search asked for it."""
    if not seen or seen[0].kind[seen[1]] not in (EVALUATED, QUIESCENT, STAND_PAT):
        return tr("{file} evaluates the leaves of this search. Select one.", file=file)
    record, node = seen
    value, mover = record.state(node, record.entered[node]).value, record.position(node).mover
    return tr(
        "{file} gives {value} for {side}, who is to move here.",
        file=file,
        value=number(value if mover == record.max_side else 0.0 - value),
        side=record.game.sides[mover],
    )


def _move_before(session: BoardGameSession, position: Position) -> Move | None:
    """The move of the game that led to one of its positions."""
    play = session.subject.play
    return (None, *play.moves)[play.positions.index(position)]
