"""Keeps a run for each search, in the background, and publishes them as they grow."""

import functools
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from explorer.errors import InputError
from explorer.search.moment import Moment
from explorer.search.problem import Problem
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.solver import snapshots, unstarted
from explorer.task import Job
from explorer.text import Text
from ui.toolkit.task import BackgroundTask

INSTANT = 0.004
"""A search this quick is waited for, so that an edit and its result are painted together."""
PATIENCE = 0.3
"""For this long the last run stays on show, rather than one that is short of the step."""
HUGE = 1 << 20
"""A growing run of more steps than this is slow to draw, so it is shown only as it doubles."""


class Runner(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, problem: Problem, wanted: Callable[[], int]) -> None:
        super().__init__(parent)
        self.runs: list[Run] = [unstarted(problem, Settings())]
        self.task = BackgroundTask(self)
        self._wanted = wanted
        self._latest = self.runs
        self._began = 0.0
        self._timer = QTimer(self)
        self._timer.setInterval(80)
        self._timer.timeout.connect(self._pull)

    def run(self, problem: Problem, searches: Sequence[Settings], afresh: bool = False) -> None:
        blanks = [unstarted(problem, settings) for settings in searches]
        finished = [run for run in self.runs if run.outcome in (Outcome.SOLVED, Outcome.NO_PATH)]
        known = {run.settings: run for run in finished if run.problem is problem and not afresh}
        self._latest = latest = [known.get(blank.settings, blank) for blank in blanks]
        comparable = len(latest) == len(self.runs) and problem.shares_states(self.runs[0].problem)
        if afresh or not comparable:
            self._publish(latest)
        self._began = time.monotonic()
        self._timer.start()
        self.task.start(functools.partial(_search, latest, searches), self._finish)
        self.task.wait(INSTANT)

    @Slot()
    def cancel(self) -> None:
        """Stop, and keep what has been found so far."""
        if self.task.busy:
            self.task.cancel()
            self._finish([_cut_short(run) for run in self._latest])

    def _finish(self, runs: list[Run]) -> None:
        self._timer.stop()
        self._publish(runs)

    @Slot()
    def _pull(self) -> None:
        if not self.task.busy:
            self._timer.stop()
            return
        far_enough = all(run.steps >= max(1, self._wanted()) for run in self._latest)
        shown, found = (sum(run.steps for run in runs) for runs in (self.runs, self._latest))
        if HUGE < shown <= found < 2 * shown:
            return
        if far_enough or time.monotonic() - self._began > PATIENCE:
            self._publish(self._latest)

    def _publish(self, runs: list[Run]) -> None:
        if runs != self.runs:
            self.runs = list(runs)
            self.changed.emit()


def _search(runs: list[Run], searches: Sequence[Settings], job: Job) -> list[Run]:
    """Put each run's latest snapshot in its place in the list.

    The settings go as the user chose them, since some defaults are settled by a trial.
    """
    for lane, blank in enumerate(runs):
        if blank.outcome is not Outcome.RUNNING:
            continue
        try:
            for index, run in enumerate(snapshots(blank.problem, searches[lane], job)):
                if index == 0:
                    Moment(run, 0).load_kernels()
                job(0.0)
                runs[lane] = run
        except InputError as error:
            runs[lane] = _cut_short(runs[lane], error.text)
    return runs


def _cut_short(run: Run, reason: Text | None = None) -> Run:
    unfinished = run.outcome is Outcome.RUNNING
    return replace(run, outcome=Outcome.CANCELLED, reason=reason) if unfinished else run
