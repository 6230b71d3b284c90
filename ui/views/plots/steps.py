"""Plots by step, with the timeline's place on them. A click moves the timeline."""

import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module

import numpy as np
from PySide6.QtCore import Slot

from explorer.compiled.arrays import Floats
from explorer.search.run import Run
from explorer.search.sentences import formula, marked
from explorer.session.routes import RouteSession
from explorer.session.session import AnySession
from explorer.task import Job
from explorer.text import Text
from ui.text import say, tr
from ui.toolkit.plots.plot import Chart, Plot, Series
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.updater import LazyUpdater
from ui.views.search_titles import search_title

DIVIDED = 40
"""More rounds than this are not ruled off."""
LONG = 100_000
"""With more steps than this, working out the curves would hold up the window."""


class TimelinePlot(Plot):
    def __init__(self, name: str, session: AnySession) -> None:
        super().__init__(name)
        self.session = session
        self.updater = LazyUpdater(self, self._renew_once_loaded, session.runs_changed)
        self._cursor = LazyUpdater(self, self._show_step, session.moment_changed)
        self.clicked.connect(self._seek)
        # The import takes a quarter of a second, and a search may be running.
        self._loader = BackgroundTask(self)
        if "pyqtgraph" not in sys.modules:
            self._loader.start(
                lambda job: import_module("pyqtgraph"), lambda _: self.updater.invalidate()
            )

    def _renew_once_loaded(self) -> None:
        if not self._loader.busy:
            self.renew()

    def renew(self) -> None:
        """Show the chart of the session's runs."""
        raise NotImplementedError

    def prepare(self) -> None:
        if not self.isVisible():
            self._loader.wait()
        self.updater.update_if_stale()
        self._cursor.update_if_stale()

    def _show_step(self) -> None:
        self.show_cursor(self.session.timeline.step, self.session.timeline.hides_later)

    @Slot(float, float)
    def _seek(self, x: float, y: float) -> None:
        self.session.timeline.seek(round(x))


class StepPlot(TimelinePlot):
    session: RouteSession
    from_zero = True

    def __init__(self, name: str, session: RouteSession) -> None:
        super().__init__(name, session)
        self._outliner = BackgroundTask(self)

    def prepare(self) -> None:
        super().prepare()
        if not self.isVisible():
            self._outliner.wait()

    def show_chart(self, chart: Chart) -> None:
        self._outliner.cancel()
        super().show_chart(chart)

    def show_series(
        self, make: Callable[[], Sequence[Series]], title: str = "", log: bool = False
    ) -> None:
        """For a long run, `make` is called in the background."""
        run, runs, width = self.session.run, self.session.runs, self.width()
        ruled = run.rounds[1:] if len(runs) == 1 and len(run.rounds) <= DIVIDED else ()
        steps = sum(each.steps for each in runs)
        empty = Chart(
            (),
            tr("recorded step") if run.truncated else tr("step"),
            title,
            log_y=log,
            from_zero=self.from_zero,
            dividers=[r.steps_before + 0.5 for r in ruled if r.steps_before < run.steps],
            empty=say(run.message_text),
        )

        def outlined(job: Job) -> Chart:
            chart = replace(empty, series=make())
            for series in chart.series:
                job(0.0)
                series.outline(width)
            return chart

        if steps > LONG:
            self._outliner.start(outlined, self.show_chart)
        else:
            self.show_chart(replace(empty, series=make()) if steps else empty)


class CountsPlot(StepPlot):
    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("Expansions"), session)
        self.log = Command(
            self, tr("Logarithmic scale"), self.updater.invalidate, icon="math-log", checked=False
        )
        self.addAction(self.log)

    def renew(self) -> None:
        runs, run, log = self.session.runs, self.session.run, self.log.isChecked()
        if len(runs) > 1:
            self.show_series(partial(_overlaid, runs), tr("Expanded (thin: frontier)"), log)
        else:
            self.show_series(partial(_counts, run), log=log)


def _counts(run: Run) -> list[Series]:
    has_frontier = run.algorithm.has_frontier
    held = say(marked(run, "frontier", Text("frontier"))) if has_frontier else tr("path")
    return [
        Series(tr("generated"), None, run.record.generated, "muted"),
        Series(tr("expanded"), None, run.expanded_counts(), "expanded"),
        Series(held, None, run.record.held, "frontier"),
    ]


def _overlaid(runs: Sequence[Run]) -> list[Series]:
    """A step is an expansion, so each curve climbs alike and levels off where its search ends."""
    steps = np.arange(max(run.steps for run in runs) + 1, dtype=np.int32)
    series = [Series("", None, run.record.held, lane, "thin") for lane, run in enumerate(runs)]
    for lane, run in sorted(enumerate(runs), key=lambda pair: -pair[1].steps):
        expanded = (
            steps[: run.steps + 1] if run.truncated else steps.clip(0, run.expanded_by(run.steps))
        )
        series.append(Series(search_title(run, runs), None, expanded, lane))
    return series


class FPlot(StepPlot):
    from_zero = False

    def __init__(self, session: RouteSession) -> None:
        super().__init__(tr("f of each node taken"), session)

    def renew(self) -> None:
        runs, run = self.session.runs, self.session.run
        if len(runs) > 1:
            self.show_series(partial(_f_by_lane, runs), tr("f of the node taken"))
        else:
            self.show_series(partial(_f_and_bounds, run), tr("Node taken"))


def _f_by_lane(runs: Sequence[Run]) -> list[Series]:
    return [Series(search_title(run, runs), None, _f(run), lane) for lane, run in enumerate(runs)]


def _f_and_bounds(run: Run) -> list[Series]:
    series = [Series(say(formula(run)), None, _f(run), "accent")]
    if rounds := [r for r in run.rounds if r.steps_before < run.steps]:
        starts = [r.steps_before + 0.5 for r in rounds]
        x = np.repeat([*starts, run.steps], 2)[1:-1]
        y = np.repeat([r.bound for r in rounds], 2)
        series.append(Series(tr("bound"), x, y, "bad", "dashes"))
    if first := run.settings.bound:
        until = min((each.step for each in run.better_routes), default=run.steps)
        series.append(Series(tr("starting bound"), [0, until], [first] * 2, "muted", "dashes"))
    if better := [each for each in run.better_routes if each.step <= run.steps]:
        x = np.repeat([*(each.step for each in better), run.steps], 2)[1:-1]
        y = np.repeat([each.cost for each in better], 2)
        series.append(Series(tr("best so far"), x, y, "bad", "dashes"))
    return series


def _f(run: Run) -> Floats:
    return np.append(math.nan, run.taken_f(1, run.steps + 1))
