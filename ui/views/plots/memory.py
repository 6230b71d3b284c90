"""The memory of a deepening search, beside that of A*."""

from dataclasses import replace

from explorer.search.problem import Problem
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.solver import snapshots
from explorer.session.routes import RouteSession
from explorer.task import Job
from ui.text import say, tr
from ui.toolkit.plots.plot import Chart, Series
from ui.toolkit.task import BackgroundTask
from ui.views.plots.steps import StepPlot

ASTAR_BUDGET = 2_000_000


class MemoryPlot(StepPlot):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("Memory"), session)
        self.task = BackgroundTask(self)
        self._astar: tuple[tuple[Problem, Settings], Series] | None = None
        self._curves: tuple[Series, Series] | None = None

    def prepare(self) -> None:
        super().prepare()
        run = self.session.run
        # A user's code may never return.
        if not (self.isVisible() or run.problem.host(run.settings.heuristic)):
            self.task.wait()

    def _show_step(self) -> None:
        changed = self.hides_beyond != self.session.timeline.hides_later
        super()._show_step()
        if changed:
            self._show_curves()

    def _show_curves(self) -> None:
        if self._curves:
            (own, astar), run = self._curves, self.session.run
            ceiling = Series("", [0, run.steps], [astar.y[-1]] * 2, astar.colour, "dashes")
            if self.session.timeline.hides_later:  # Its title tells how high it will go.
                own = replace(own, title=say(run.algorithm.title))
            self.show_series(lambda: [ceiling, astar, own], tr("Nodes held"), log=True)

    def renew(self) -> None:
        run, self._curves = self.session.run, None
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
            self._astar, self._curves = (key, found[1]), found
            self._show_curves()

        if known is None:
            self.show_chart(Chart(empty=tr("Running A* to compare…")))
        self.task.start(work, done)


def _own(run: Run) -> Series:
    held = run.algorithm.memory(run)
    facts = {"search": run.algorithm.title, "count": max(int(held.max()), run.peak_frontier)}
    title = tr("{search}: at most {count:,}", **facts)
    if run.settings.duplicates == "all" and run.algorithm.backs_up:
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
