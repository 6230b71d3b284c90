"""The tables of a game: its moves, an evaluation term by term, and two searches side by side."""

from typing import TYPE_CHECKING, Any

from explorer.games.record import GameRecord
from explorer.games.settings import ALGORITHMS
from explorer.text import number
from ui.domains.games.base import MinimaxWorkspace
from ui.domains.games.wording import move_name
from ui.text import grouped, say, tr
from ui.toolkit.widgets.table import Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater

if TYPE_CHECKING:
    from ui.domains.games.workspace import GameWorkspace


class LiveTable(Table):
    def __init__(self, name: str, workspace: MinimaxWorkspace[Any], empty: str = "") -> None:
        super().__init__(name, empty=empty)
        self._updater = LazyUpdater(self, self.renew, workspace.shown_changed)

    def renew(self) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        self._updater.update_if_stale()


class MoveList(LiveTable):
    def __init__(self, workspace: "GameWorkspace") -> None:
        super().__init__(tr("Moves"), workspace)
        self._workspace = workspace
        self.chosen.connect(workspace.go_to)

    def renew(self) -> None:
        play = self._workspace.subject.play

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
        self.select(self._workspace.ply, reveal=True)


class Evaluation(LiveTable):
    def __init__(self, workspace: "GameWorkspace") -> None:
        super().__init__(tr("Evaluation"), workspace)
        self._workspace = workspace
        self.addAction(workspace.do.weigh)
        self.activated.connect(lambda _: workspace.do.weigh.trigger())

    def renew(self) -> None:
        workspace, game, rows = self._workspace, self._workspace.game, []
        position, side, weights = workspace.position, 0, workspace.subject.weights
        if seen := workspace.looked_at():
            record, node = seen
            position, side = record.position(node), record.start.mover
            weights = record.settings.weights
            if label := record.label(node, workspace.inquiry.step(record)):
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


class Comparison(LiveTable):
    """The totals of each search, whatever the step."""

    def __init__(self, workspace: MinimaxWorkspace[Any]) -> None:
        super().__init__(tr("Comparison"), workspace, tr("Searching…"))
        self._workspace = workspace
        self.addAction(workspace.compare)

    def renew(self) -> None:
        records = self._workspace.inquiry.records
        titles = [tr("Value"), tr("Best move"), tr("Nodes"), tr("Leaves"), tr("Cuts")]
        titles += [tr("Depth"), tr("From the table"), tr("Milliseconds")]
        facts = zip(titles, *map(_facts, records), strict=True)
        shown = len(titles) if records and records[0].game.terms else 5 * bool(records)
        columns = [Column(self._heading(each), numeric=True, bold=True) for each in records]
        self.show_rows([Row(cells) for cells in facts][:shown], [Column(""), *columns])

    def _heading(self, record: GameRecord) -> str:
        varied = self._workspace.varied
        if varied == "algorithm" or not self._workspace.comparing:
            return say(ALGORITHMS[record.settings.algorithm])
        return tr("With") if getattr(record.settings, varied) else tr("Without")


def _facts(record: GameRecord) -> list[str]:
    counts = record.nodes, record.leaves, record.cuts, record.depth, record.recalled
    move = move_name(record.move) if record.move else ""
    value = say(record.game.show(record.value))
    return [value, move, *(grouped(count) for count in counts), grouped(1000 * record.seconds, 1)]
