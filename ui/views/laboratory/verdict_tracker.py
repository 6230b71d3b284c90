"""Gets the verdict on the active run once the timeline stands at its end, and marks the board."""

import functools

import numpy as np
from PySide6.QtCore import QObject, Signal, Slot

from explorer.analysis.causes import Cause
from explorer.analysis.verdict import Verdict, verdict
from explorer.compiled import MANY
from explorer.search.solver import note_optima
from explorer.session.routes import RouteSession
from explorer.session.selection import Overlay, Pick
from explorer.task import INSTANT
from explorer.text import Text, joined
from ui.text import say, tr
from ui.toolkit.task import BackgroundTask


class VerdictTracker(QObject):
    changed = Signal()

    def __init__(self, session: RouteSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._task: BackgroundTask[Verdict] = BackgroundTask(self)
        self._shown: tuple[object, ...] = ()
        self.due = False
        """Whether the timeline stands at the end of a finished run."""
        self._task.changed.connect(self._publish)
        session.moment_changed.connect(self._consider)
        session.overlays_changed.connect(self._publish)
        session.busy_changed.connect(self._consider)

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

    def say(self, *sentences: Text) -> str:
        """With the decimals of everything else on show."""
        return say(joined(sentences).rounded(self._session.decimals))

    def point_at_blame(self) -> None:
        found = self.verdict
        if found and found.blame and found.blamed_state is not None:
            self._session.select(Pick(found.blame.state, found.blame.node), reveal=True)

    @Slot()
    def _consider(self) -> None:
        run = self._session.finished_run
        self.due = run is not None and self._session.timeline.step >= run.steps
        if run is not None and self.due:
            note_optima(self._session.runs)
            wait = INSTANT if run.steps < MANY else 0
            self._task.ask(run, functools.partial(verdict, run), wait=wait)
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
            if self.verdict:
                self._session.tell_apart(self.verdict.costs_that_differ)
            self._session.set_overlay("verdict", None if covered else _overlay(self.verdict))
            self.changed.emit()


def _overlay(found: Verdict | None) -> Overlay | None:
    if found is None or found.best is None or found.optimal:
        return None
    blamed = [] if found.blamed_state is None else [found.blamed_state]
    plateau = found.blame.plateau if found.blame else ()
    title = tr("Plateau") if plateau else tr("To blame")
    if found.cause is Cause.LOCAL_MINIMUM:
        title = tr("Local minimum")
    return Overlay(
        route=found.best.states,
        route_title=tr("Best route"),
        marked=np.array([*blamed, *plateau], np.int64),
        marked_title=title if blamed else "",
        mark="ink",
    )
