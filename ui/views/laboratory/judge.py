"""Has the active run judged once the timeline stands at its end, and marks the board."""

import functools

import numpy as np
from PySide6.QtCore import QObject, Signal, Slot

from explorer.analysis.verdict import Verdict, verdict
from explorer.search.optimum import note_optima
from explorer.search.run import Outcome, Run
from ui.domains.routes.session import Overlay, Session
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask


def finished_run(session: Session) -> Run | None:
    """The active run, once it has ended and no search is waiting for the processor."""
    run = session.run
    stale = session.runner.task.busy or run.problem is not session.problem
    return None if stale or run.outcome in (Outcome.RUNNING, Outcome.CANCELLED) else run


class Judge(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._task: BackgroundTask[Verdict] = BackgroundTask(self)
        self._shown: tuple[object, ...] = ()
        self.due = False
        """Whether the timeline stands at the end of a finished run."""
        self._task.changed.connect(self._publish)
        session.moment_changed.connect(self._consider)
        session.overlays_changed.connect(self._publish)
        session.runner.task.busy_changed.connect(self._consider)

    @property
    def verdict(self) -> Verdict | None:
        return self._task.result if self.due else None

    @property
    def notice(self) -> str:
        """What to say in place of a verdict."""
        if not self.due:
            return tr("The verdict comes at the last step of a finished search.")
        refusal = self._task.refusal
        return say(refusal) if refusal else tr("Working out the optimum…")

    @Slot()
    def _consider(self) -> None:
        run = finished_run(self._session)
        self.due = run is not None and self._session.timeline.step >= run.steps
        if run is not None and self.due:
            note_optima(self._session.runs)
            self._task.ask(run, functools.partial(verdict, run))
        elif run is not self._task.question:
            self._task.forget()
        self._publish()

    @Slot()
    def _publish(self) -> None:
        # Numbers on the board stand in place of the search, and so of its verdict.
        covered = any(len(overlay.values) for overlay in self._session.overlays.values())
        shown = self.due, self.verdict, self._task.refusal, covered
        if shown != self._shown:
            self._shown = shown
            self._session.set_overlay("verdict", None if covered else _overlay(self.verdict))
            self.changed.emit()


def _overlay(judged: Verdict | None) -> Overlay | None:
    if judged is None or judged.best is None or judged.optimal:
        return None
    blamed = [] if judged.blamed_state is None else [judged.blamed_state]
    return Overlay(
        route=judged.best.states,
        route_title=tr("Best route"),
        marked=np.array(blamed, np.int64),
        marked_title=tr("To blame") if blamed else "",
        mark="ink",
    )


def judge_of(session: Session) -> Judge:
    return session.findChild(Judge) or Judge(session)
