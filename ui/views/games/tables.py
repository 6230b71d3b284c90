"""A table that follows a game search, and the totals of the searches compared."""

from typing import Any

from explorer.games.monte_carlo.record import MonteCarloRecord
from explorer.games.record import GameRecord
from explorer.session.minimax import MinimaxSession
from ui.text import grouped, number, say, tr
from ui.toolkit.widgets.table import Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.games.nodes import move_name


class LiveTable(Table):
    def __init__(self, name: str, session: MinimaxSession[Any], empty: str = "") -> None:
        super().__init__(name, empty=empty)
        self.make_opaque()
        self._updater = LazyUpdater(self, self.renew, session.moment_changed)

    def renew(self) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        self._updater.update_if_stale()


class Comparison(LiveTable):
    """The totals of each search. They give the root's value away, so they wait for a step."""

    def __init__(self, session: MinimaxSession[Any]) -> None:
        super().__init__(tr("Comparison"), session, tr("Searching…"))
        self._session = session

    def renew(self) -> None:
        timeline = self._session.timeline
        hidden = timeline.last and not timeline.step
        self.empty = tr("Take a step to see the totals.") if hidden else tr("Searching…")
        records = () if hidden else self._session.runs
        titles = [tr("Value"), tr("Best move"), tr("Nodes"), tr("Leaves"), tr("Cuts")]
        titles += [tr("Depth"), tr("From the table"), tr("Milliseconds")]
        if sampled := sum(isinstance(each, MonteCarloRecord) for each in records):
            titles[3] = tr("Playouts") if sampled == len(records) else tr("Playouts or leaves")
        facts = zip(titles, *map(_facts, records), strict=True)
        shown = len(titles) if records and records[0].game.terms else 5 * bool(records)
        columns = [Column(self._heading(each), numeric=True, bold=True) for each in records]
        unused = (tr("Cuts"), tr("From the table")) if sampled == len(records) else ()
        rows = [Row(cells) for cells in list(facts)[:shown] if cells[0] not in unused]
        self.show_rows(rows, [Column(""), *columns])

    def _heading(self, record: GameRecord) -> str:
        varied = self._session.varied
        if varied == "algorithm" or not self._session.comparing:
            return say(record.settings.title)
        if varied == "exploration":
            return f"c = {number(record.settings.exploration)}"
        return tr("With") if getattr(record.settings, varied) else tr("Without")


def _facts(record: GameRecord) -> list[str]:
    counts = record.nodes, record.leaves, record.cuts, record.depth, record.table_hits
    move = move_name(record.move) if record.move else ""
    value = say(record.game.show(record.value))
    if isinstance(record, MonteCarloRecord):
        value = tr("mean {value}", value=value)
    return [value, move, *(grouped(count) for count in counts), grouped(1000 * record.seconds, 1)]
