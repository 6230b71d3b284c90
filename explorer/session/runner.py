"""Has a session's runs worked out in the background, and publishes them as they grow."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from explorer.progress import Progress
from explorer.session.events import Event
from explorer.session.timeline import Timeline
from explorer.task import Task

Run = TypeVar("Run")

KEEP_SECONDS = 0.3
"""For this long the last runs may stay on show, rather than some that are short of the step."""
HUGE = 1 << 20
"""A growing run of more steps than this is slow to draw, so it is shown only as it doubles."""


@dataclass(frozen=True)
class Computation(Generic[Run]):
    drafts: list[Run]
    """What stands for the runs until the work is done. The work may put snapshots in this list."""
    work: Callable[[Progress], list[Run]] | None = None
    """It runs on another thread. Without it, the drafts are final."""
    wait: float = 0
    """Seconds to wait for it, so that an edit and a quick result are painted together."""
    keep_old: bool = False
    """Whether the runs of before may stay on show for a moment, in place of the drafts."""
    ready: list[Run] | None = None
    """The snapshots to show while the work goes on, if they are not all of those in `drafts`."""


class Runner(Generic[Run]):
    def __init__(
        self, task: Task, runs: Sequence[Run], steps: Callable[[Run], int], timeline: Timeline
    ) -> None:
        self.changed: Event[[]] = Event()
        self.runs = self._drafts = runs
        self.has_finished = False
        """Until some work has finished, its kernels may still be compiling."""
        self._task, self._steps, self._timeline = task, steps, timeline
        self._began = 0.0

    def start(self, computation: Computation[Run]) -> None:
        self._drafts, self._began = computation.drafts, time.monotonic()
        if computation.work is None:
            self._task.cancel()
            self._publish(computation.drafts)
            return
        shown = None
        if not computation.keep_old:
            self.runs = shown = list(computation.drafts)
        self._task.start(computation.work, self._finish, wait=computation.wait, partial=self._grow)
        if self._task.job:
            self._task.job.partial = computation.ready or self._drafts
        if self.runs is shown:  # Views hear of the drafts only if the result is late.
            self.changed.emit()

    def cancel(self, cut_short: Callable[[Run], Run]) -> None:
        """Stop, and keep what has been found so far."""
        if self._task.busy:
            self._task.cancel()
            self._publish([cut_short(run) for run in self._drafts])

    def _grow(self, growing: list[Run]) -> None:
        """Publish the latest snapshots, once they reach the wanted step or have been slow to."""
        drafts, wanted = list(growing), self._timeline.wanted
        if list(map(id, drafts)) == list(map(id, self.runs)):
            return
        shown, found = (sum(map(self._steps, runs)) for runs in (self.runs, drafts))
        if HUGE < shown <= found < 2 * shown:
            return
        far_enough = all(self._steps(run) >= max(1, wanted) for run in drafts)
        if far_enough or time.monotonic() - self._began > KEEP_SECONDS:
            self._publish(drafts)

    def _finish(self, runs: list[Run]) -> None:
        self.has_finished = True
        self._publish(runs)

    def _publish(self, runs: list[Run]) -> None:
        self.runs = list(runs)
        self.changed.emit()
