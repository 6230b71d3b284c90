"""The results of the searches that are being compared, and the step at which they part."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QAction, QPainter

from explorer.analysis.comparison import (
    first_difference,
    share_of_states,
    which_are_optimal,
)
from explorer.analysis.departure import Departure, departure, own_and_built_in
from explorer.progress import Progress
from explorer.search.run import Outcome, Run
from explorer.session.routes import RouteSession
from ui.text import grouped, local, number, say, tr
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.theme import Theme
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import STRETCH, Label, column
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.search_titles import search_title, without_route

PENDING, NOTHING = "…", "–"


class ComparisonPanel(View):
    def __init__(self, session: RouteSession, classic_four: QAction) -> None:
        super().__init__(tr("Comparison"))
        self.session = session
        self.task = BackgroundTask(self)
        self.table = Table(tr("Comparison"))
        """On the screen, where it is turned on its side if it is too wide."""
        self.upright = Table(tr("Comparison"))
        self.upright.setParent(self)
        self.upright.hide()
        self._runs: Sequence[Run] = ()
        self._shares: Sequence[float | None] = ()
        self._optimal: Sequence[bool | None] = ()
        self._parting: int | None = None
        self._sideways = False
        self.part = Command(self, "", self._go_to_parting, icon="source-fork")
        self.buttons = Button(self.part, words=True), Button(classic_four, words=True)
        self.reason = Label(wrap=True)
        """Why a user's search departs from the built-in one."""
        self.reason.setContentsMargins(8, 4, 6, 0)
        self._departure: Departure | None = None
        layout = column(
            self.table, self.reason, *self.buttons, STRETCH, spacing=2, margins=(2, 0, 2, 2)
        )
        self.setLayout(layout)
        self._updater = LazyUpdater(self, self._renew, session.runs_changed)
        self.table.chosen.connect(self._activate)

    def prepare(self) -> None:
        self._updater.update_if_stale()
        if not self.isVisible():
            self.task.wait()

    def natural_size(self) -> QSizeF:
        self.prepare()
        return self.upright.natural_size()

    def draw(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        self.task.wait()
        self.table.draw(painter, rect, theme)

    def draw_whole(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        self.prepare()
        self.task.wait()
        self.upright.draw_whole(painter, rect, theme)

    def paintEvent(self, event: object) -> None:
        """On the screen the table paints itself."""
        self.prepare()

    def resizeEvent(self, event: object) -> None:
        self._show()

    def _renew(self) -> None:
        runs = list(self.session.runs)
        if runs != self._runs:
            self._runs, self._shares, self._optimal, self._parting = runs, (), (), None
            self._departure = None
            self.task.cancel()
            if not any(run.outcome is Outcome.RUNNING for run in runs):
                self.task.start(lambda job: _measure(runs, job), self._measured)
        self._show()

    def _measured(self, found: "_Measures") -> None:
        self._shares, self._parting, self._departure = found
        runs = self._runs
        self.task.start(lambda job: which_are_optimal(runs, job), self._judged)
        self._show()

    def _judged(self, optimal: list[bool | None]) -> None:
        self._optimal = optimal
        self._show()

    def _show(self) -> None:
        rows = [self._row(lane, run) for lane, run in enumerate(self._runs)]
        titles = [tr("Expanded"), tr("Share"), tr("Length"), tr("Cost"), tr("Optimal")]
        columns = [Column(tr("Search")), *(Column(title, True) for title in titles)]
        self.upright.show_rows(rows, [*columns, Column(tr("Peak frontier"), True)])
        self.table.show_rows(rows, [*columns, Column(tr("Peak"), True)])
        self._sideways = not self.table.fits(self.width() - 4)
        self.table.select(NO_ROW if self._sideways else self.session.active)
        if self._sideways:
            self.table.show_rows(*_turned(rows, self.upright.columns))
        self.table.updateGeometry()
        self.part.setEnabled(self._parting is not None)
        self.reason.setVisible(self._departure is not None)
        if self._departure:
            self.reason.setText(say(self._departure.text))
        if self._departure and self._parting is not None:
            self.part.setText(
                tr("Go to step {step:,}, which no tie rule explains", step=self._parting)
            )
        elif self._departure:
            self.part.setText(tr("They differ by ties at most"))
        elif self._parting is not None:
            self.part.setText(
                tr("Go to step {step:,}, where they first differ", step=self._parting)
            )
        elif self._shares:
            self.part.setText(tr("They do not differ at any recorded step"))
        else:
            self.part.setText(tr("Go to the step where they first differ"))
        self.part.describe()

    def _row(self, lane: int, run: Run) -> Row:
        share, optimal, ink = PENDING, PENDING, ""
        if self._shares:
            share = _percentage(self._shares[lane])
        if run.route is None and run.outcome is not Outcome.RUNNING:
            optimal = NOTHING
        elif self._optimal:
            optimal, ink = {
                True: (tr("yes"), "good"),
                False: (tr("no"), "bad"),
                None: (tr("unknown"), "muted"),
            }[self._optimal[lane]]
        moves = NOTHING if run.moves is None else grouped(run.moves)
        decimals = self.session.decimals
        cost = without_route(run) or PENDING if run.cost is None else number(run.cost, decimals)
        peak = grouped(run.peak_frontier)
        if "frontier" in run.algorithm.inferred:
            peak = tr("{text} (inferred)", text=peak)
        counts = grouped(run.expanded), share, moves, cost, optimal, peak
        return Row((search_title(run, self._runs), *counts), lane, ("", "", "", "", "", ink, ""))

    def _go_to_parting(self) -> None:
        if self._parting is not None:
            self.session.timeline.seek(self._parting)

    def _activate(self, lane: int) -> None:
        if not self._sideways:
            self.session.activate(lane)


_Measures = tuple[list[float | None], int | None, Departure | None]


def _measure(runs: Sequence[Run], progress: Progress) -> _Measures:
    pair = own_and_built_in(runs)
    found = departure(*pair, progress) if pair else None
    step = found.step if found else first_difference(runs)
    return [share_of_states(run) for run in runs], step, found


def _percentage(share: float | None) -> str:
    if share is None:
        return NOTHING
    if 0 < share < 0.001:
        return "<0.1%"
    return local(f"{share:.1%}") if 0 < share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"


def _turned(rows: Sequence[Row], columns: Sequence[Column]) -> tuple[list[Row], list[Column]]:
    """The same table with a column for each search."""
    heads = [Column(""), *(Column(row.cells[0], True) for row in rows)]
    return [
        Row(
            [columns[at].title, *(row.cells[at] for row in rows)],
            inks=["muted", *(row.inks[at] for row in rows)],
        )
        for at in range(1, len(columns))
    ], heads
