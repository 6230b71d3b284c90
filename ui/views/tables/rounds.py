"""The rounds of a deepening search."""

import functools

from explorer.search.run import Run
from explorer.session.routes import RouteSession
from explorer.text import decimals_apart
from ui.text import grouped, number, say, tr
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater


class RoundsTable(Table):
    """A click on a round goes to its first step."""

    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("Rounds"))
        self.session, self._run, self._was_hidden = session, session.run, False
        self._rows = LazyUpdater(self, self._renew, session.runs_changed)
        self._place = LazyUpdater(self, self._show_round, session.moment_changed)
        self.chosen.connect(self._go)

    def prepare(self) -> None:
        self._rows.update_if_stale()
        self._place.update_if_stale()

    def _renew(self) -> None:
        self._run = run = self.session.run
        self.empty = say(run.message_text)
        rows = functools.partial(_round, run, self.session.decimals)
        lasts = [rows(index).cells for index in range(len(run.rounds))[-3:]]
        titles = tr("Round"), tr("Bound"), tr("Next"), tr("Expanded"), tr("Generated")
        columns = [
            Column(title, True, max((c[at] for c in lasts), key=len, default=""), at == 1, at == 4)
            for at, title in enumerate(titles)
        ]
        self.show_lazily(len(run.rounds), self._row, columns)
        self._show_round()

    def _show_round(self) -> None:
        index, count = self._run.round_index(self.session.timeline.step), len(self._run.rounds)
        hidden = self.session.timeline.hides_later
        if hidden or self._was_hidden:
            self.show_lazily(min(count, index + 1) if hidden else count, self._row)
        self._was_hidden = hidden
        self.select(index if index < self.count else NO_ROW, reveal=True)

    def _row(self, index: int) -> Row:
        run, timeline = self._run, self.session.timeline
        row = _round(run, self.session.decimals, index)
        if timeline.hides_later and run.round_index(timeline.step + 1) <= index:
            return Row([*row.cells[:2], "?", "?", "?"])
        return row

    def _go(self, index: int) -> None:
        run = self.session.run
        if run.rounds[index].steps_before < run.steps:
            self.session.timeline.seek(run.rounds[index].steps_before + 1)


def _round(run: Run, least: int, index: int) -> Row:
    this, later = run.rounds[index], run.rounds[index + 1 : index + 2]
    expanded = (later[0].steps_before if later else run.expanded) - this.steps_before
    generated = later[0].generated_before if later else run.generated
    generated -= this.generated_before if index else 0
    decimals = decimals_apart(
        (each.bound for each in run.rounds[max(0, index - 1) : index + 2]), least
    )
    next_bound = "–" if this.next_bound is None else number(this.next_bound, decimals)
    cells = (
        grouped(index + 1),
        number(this.bound, decimals),
        next_bound,
        grouped(expanded),
        grouped(generated),
    )
    # A round that was only counted cannot be gone to.
    return Row(cells, inks=["" if this.steps_before < run.steps else "muted"] * len(cells))
