"""Panels that an algorithm may ask for: its rounds, and its memory beside that of A*."""

import functools

from PySide6.QtCore import Slot

from explorer.search.problem import Problem
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.solver import snapshots
from explorer.task import Job
from explorer.text import decimals_apart, number
from ui.domains.routes.workspace import SearchWorkspace
from ui.text import grouped, say, tr
from ui.toolkit.plots.plot import Chart, Series
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.plots import StepPlot

ASTAR_BUDGET = 2_000_000


class RoundsTable(Table):
    """A click on a round goes to its first step."""

    def __init__(self, workspace: SearchWorkspace) -> None:
        super().__init__(tr("Rounds"))
        self.session = session = workspace.session
        self._rows = LazyUpdater(self, self._renew, session.runs_changed)
        self._place = LazyUpdater(self, self._show_round, session.moment_changed)
        self.chosen.connect(self._go)

    def prepare(self) -> None:
        self._rows.update_if_stale()
        self._place.update_if_stale()

    def _renew(self) -> None:
        run = self.session.run
        self.empty = say(run.message_text)
        rows = functools.partial(_round, run)
        lasts = [rows(index).cells for index in range(len(run.rounds))[-3:]]
        titles = tr("Round"), tr("Bound"), tr("Next"), tr("Expanded"), tr("Generated")
        columns = [
            Column(title, True, max((c[at] for c in lasts), key=len, default=""), at == 1, at == 4)
            for at, title in enumerate(titles)
        ]
        self.show_lazily(len(run.rounds), rows, columns)
        self._show_round()

    def _show_round(self) -> None:
        moment = self.session.moment()
        index = moment.run.round_index(moment.step)
        self.select(index if index < self.count else NO_ROW, reveal=True)

    @Slot(int)
    def _go(self, index: int) -> None:
        run = self.session.run
        if run.rounds[index].steps_before < run.steps:
            self.session.timeline.seek(run.rounds[index].steps_before + 1)


def _round(run: Run, index: int) -> Row:
    this, later = run.rounds[index], run.rounds[index + 1 : index + 2]
    expanded = (later[0].steps_before if later else run.expanded) - this.steps_before
    generated = later[0].generated_before if later else run.generated
    generated -= this.generated_before if index else 0
    decimals = decimals_apart(each.bound for each in run.rounds[max(0, index - 1) : index + 2])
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


class MemoryPlot(StepPlot):
    def __init__(self, workspace: SearchWorkspace) -> None:
        super().__init__(tr("Memory"), workspace)
        self.task = BackgroundTask(self)
        self._astar: tuple[tuple[Problem, Settings], Series] | None = None

    def prepare(self) -> None:
        super().prepare()
        run = self.session.run
        # A user's code may never return.
        if not (self.isVisible() or run.problem.host(run.settings.heuristic)):
            self.task.wait()

    def renew(self) -> None:
        run = self.session.run
        shown = "memory" in run.algorithm.panels and len(run.record.state)
        if not shown or run.outcome is Outcome.RUNNING:
            self.task.cancel()
            self.show_chart(Chart(empty=say(run.message_text)))
            return
        settings = Settings(heuristic=self.session.settings.heuristic, max_nodes=ASTAR_BUDGET)
        key = run.problem, settings
        known = self._astar[1] if self._astar and self._astar[0] == key else None

        def work(job: Job) -> tuple[Series, Series]:
            return _own(run), known or _of_astar(*key, job)

        def done(found: tuple[Series, Series]) -> None:
            self._astar = key, found[1]
            curve = found[1]
            ceiling = Series("", [0, run.steps], [curve.y[-1]] * 2, curve.colour, "dashes")
            self.show_series([ceiling, curve, found[0]], tr("Nodes held"), log=True)

        if known is None:
            self.show_chart(Chart(empty=tr("Running A* to compare…")))
        self.task.start(work, done)


def _own(run: Run) -> Series:
    held = run.algorithm.memory(run)
    facts = {"search": run.algorithm.title, "count": max(int(held.max()), run.peak_frontier)}
    title = tr("{search}: at most {count:,}", **facts)
    if run.settings.duplicates == "all":
        title = tr("{search}, with its table: {count:,} or more", **facts)
    return Series(title, None, held, "accent")


def _of_astar(problem: Problem, settings: Settings, job: Job) -> Series:
    for run in snapshots(problem, settings, job):  # noqa: B007
        job(0.0)
    held = run.algorithm.memory(run)
    title = tr("A*: {count:,}", count=int(held[-1]))
    if run.outcome is Outcome.LIMIT:
        title = tr("A*: stopped at {count:,}", count=int(held[-1]))
    return Series(title, None, held, "bad")
