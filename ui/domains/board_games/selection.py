"""The table from which Monte Carlo tree search selects a move."""

from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.session.board_games import BoardGameSession
from ui.text import grouped, tr
from ui.toolkit.widgets.table import Column, Row
from ui.views.games.nodes import move_name
from ui.views.games.tables import LiveTable


class Selection(LiveTable):
    """The moves of the selected node; or of the one that the step chose from; or of the root."""

    def __init__(self, session: BoardGameSession) -> None:
        super().__init__(tr("UCB"), session, tr("No move has been tried here yet."))
        self._session = session

    def renew(self) -> None:
        session, record = self._session, self._session.record
        if not isinstance(record, MonteCarloRecord):
            self.show_rows([])
            return
        step, node = session.step(record), session.selected
        if node is None:
            node = max(0, int(record.parent[record.current[step]]))
        way, rows = record.path(record.current[step]), []
        for each in sorted(record.candidates(node, step), key=lambda each: -each.bound):
            move = record.move_to(each.node)
            sums = [grouped(n, 3) for n in (each.mean, each.bonus, each.bound)]
            cells = [grouped(each.visits), *(sums if each.visits else ("", "∞", "∞"))]
            name = move_name(move) if move else ""
            rows.append(Row([name, *cells], "route" if each.node in way else None))
        side = record.game.sides[record.position(node).mover]
        columns = [
            Column(tr("Move"), bold=True),
            Column(tr("Visits"), numeric=True),
            Column(tr("Mean for {side}", side=side), numeric=True),
            Column(tr("Bonus"), numeric=True, sample="0.000"),
            Column(tr("UCB"), numeric=True, bold=True, sample="0.000"),
        ]
        self.show_rows(rows, columns)
