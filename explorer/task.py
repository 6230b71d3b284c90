"""Slow work where only the latest request matters.

`Task` does the work at once, which suits scripts and tests. The window hands over a subclass
that does it on another thread, so code that is given a task must expect `done` now or later.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from explorer.errors import InputError
from explorer.progress import Cancelled
from explorer.text import Text

if TYPE_CHECKING:
    import typing_extensions

    Answer = typing_extensions.TypeVar("Answer", default=Any)
else:
    Answer = TypeVar("Answer")  # It takes no default before Python 3.13.
Result = TypeVar("Result")

INSTANT = 0.008
"""Seconds for which `ask` waits, so that a quick answer is shown with no flicker."""


class Job:
    """One call of a piece of work. The work is given the job, which is also its Progress."""

    def __init__(self, work: Callable[["Job"], Any], done: Callable[[Any], object]) -> None:
        self.work, self.done = work, done
        self.share = 0.0
        self.partial: Any = None
        """What the work has found so far, if it chooses to say."""
        self.cancelled = False
        self.result: Any = None
        self.error: BaseException | None = None

    def __call__(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise Cancelled

    def run(self) -> None:
        try:
            self.result = self.work(self)
        except BaseException as error:
            self.error = error


class Task(Generic[Answer]):
    """Runs one job at a time. A new job cancels the one before, whose result is never delivered."""

    job: Job | None = None
    """The latest job, until it is delivered or cancelled."""
    question: object = None
    """What was last given to `ask`. Its answer is in `result`, or its InputError in `refusal`."""
    result: Answer | None = None
    refusal: Text | None = None

    @property
    def busy(self) -> bool:
        return self.job is not None

    def start(
        self,
        work: Callable[[Job], Result],
        done: Callable[[Result], object],
        *,
        wait: float = 0.0,
        partial: Callable[[Any], object] | None = None,
    ) -> None:
        """Call `work`, and then `done` with its result.

        In the background, this first blocks for at most `wait` seconds, and `partial` is called
        with `job.partial` several times a second. Callbacks run on the thread that called this.
        """
        if self.job:
            self.job.cancelled = True
        self.job = Job(work, done)
        self._launch(self.job, partial)
        if wait:
            self.wait(wait)

    def cancel(self) -> None:
        if self.job:
            self.job.cancelled, self.job = True, None
            self._on_busy_changed()

    def wait(self, seconds: float | None = None) -> None:
        """Block until the job is done and delivered, or the time is up."""

    def ask(
        self,
        question: object,
        work: Callable[[Job], Answer],
        done: Callable[[Answer], object] | None = None,
        *,
        wait: float = INSTANT,
    ) -> None:
        """As `start`, but keep the answer. Do nothing if this is the latest question already."""

        def keep(result: Answer) -> None:
            self.result = result
            if done:
                done(result)
            self._on_answer_changed()

        if question != self.question:
            self.question, self.result, self.refusal = question, None, None
            self.start(work, keep, wait=wait)
            if self.busy:
                self._on_answer_changed()

    def forget(self) -> None:
        """Drop the question with its answer, or cancel the work on it."""
        if self.question is not None:
            self.question = self.result = self.refusal = None
            self.cancel()
            self._on_answer_changed()

    def abandon(self) -> None:
        """Drop a question that is under way, but keep one that is answered."""
        if self.busy:
            self.forget()

    def _deliver(self, job: Job) -> None:
        self.job = None
        self._on_busy_changed()
        if job.error is None:
            job.done(job.result)
        elif isinstance(job.error, InputError) and self.question is not None:
            self.refusal = job.error.text
            self._on_answer_changed()
        elif isinstance(job.error, InputError):
            self._on_refused(job.error)
        elif not isinstance(job.error, Cancelled):
            raise job.error

    def _launch(self, job: Job, partial: Callable[[Any], object] | None) -> None:
        job.run()
        if job is self.job:
            self._deliver(job)

    def _on_refused(self, error: InputError) -> None:
        raise error

    def _on_busy_changed(self) -> None: ...

    def _on_answer_changed(self) -> None: ...
