"""Runs long work that needs widgets in short steps, while the window goes on painting."""

from collections.abc import Callable, Generator

from PySide6.QtCore import Signal

from explorer.progress import Progress
from explorer.task import Job
from ui.toolkit.task import BackgroundTask

Work = Callable[[Progress], object]
"""Touches no widget, so it can run on any thread."""
WorkSteps = Generator[Work, None, None]
"""Run each before asking for the next. Closing them early leaves no file behind."""


def pause(progress: Progress) -> None:
    """The Work of a step that only lets the window paint and take input."""


class SteppedTask(BackgroundTask):
    ended = Signal()
    """For any reason."""
    _steps: WorkSteps | None = None

    @property
    def share(self) -> float:
        return self.job.share if self.job else 0

    def run(self, steps: WorkSteps, done: Callable[[], object] = lambda: None) -> None:
        self.stop()
        self._steps = steps
        self._deliver(Job(lambda job: None, lambda _: done()))

    def stop(self) -> None:
        super().stop()
        self._close_steps()

    def _deliver(self, job: Job) -> None:
        """Begin the next step, or after the last one deliver as any task does."""
        self.job = work = None
        if self._steps and job.error is None:
            try:
                work = next(self._steps, None)
            except Exception as error:
                job.error = error
        if work:
            self.job = Job(work, job.done)
            self.job.share, self.job.cancelled = job.share, job.cancelled
            self._launch(self.job, None)
        else:
            self._close_steps()
            super()._deliver(job)

    def _close_steps(self) -> None:
        steps, self._steps = self._steps, None
        if steps:
            steps.close()
            self.ended.emit()
