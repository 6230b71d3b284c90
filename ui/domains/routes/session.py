"""One editable problem, its searches, and what the user points at. Views read it and ask it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtGui import QUndoCommand, QUndoStack

from explorer.compiled.arrays import Floats, Int64s
from explorer.search.choices import adapt, resolve
from explorer.search.moment import Moment
from explorer.search.problem import OwnHeuristic, Problem
from explorer.search.run import Outcome, Run
from explorer.search.settings import Settings
from explorer.search.structures.record import NO_NODE
from explorer.teaching.unfinished import until
from ui.domains.routes.runner import Runner
from ui.workspace.timeline import Timeline

UNDO_BYTES = 500_000_000


class Pick(NamedTuple):
    state: int
    node: int = NO_NODE
    """One of the state's nodes in the active search, where the view knows which."""


def _no_states() -> Int64s:
    return np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class Overlay:
    """What a panel asks the active board to draw. Each part may be empty."""

    route: Int64s = field(default_factory=_no_states)
    """States, joined by dashes in the colour `best`."""
    route_title: str = ""
    marked: Int64s = field(default_factory=_no_states)
    """States to ring in the colour `mark`."""
    marked_title: str = ""
    mark: str = "bad"
    states: Int64s = field(default_factory=_no_states)
    values: Floats = field(default_factory=lambda: np.empty(0))
    """A number for each of `states`, shown in place of the search and filled by Theme.heat."""
    values_title: str = ""


class Session(QObject):
    problem_changed = Signal()
    settings_changed = Signal()
    """The searches, or which of them is active."""
    runs_changed = Signal()
    moment_changed = Signal()
    """The step has changed, or the runs have."""
    picks_changed = Signal()
    overlays_changed = Signal()
    revealed = Signal(object)
    """Views should bring this Pick into sight."""

    def __init__(
        self,
        parent: QObject,
        timeline: Timeline,
        undo_stack: QUndoStack,
        problem: Problem,
    ) -> None:
        super().__init__(parent)
        self.timeline, self.undo_stack, self.problem = timeline, undo_stack, problem
        self.searches: tuple[Settings, ...] = (Settings(),)
        """As the user chose them; a run has them resolved. Each is a lane of a comparison."""
        self.active = 0
        self.selected: Pick | None = None
        self.hovered: Pick | None = None
        self._overlays: dict[str, Overlay] = {}
        self.made: int | None = None
        """The active lane's place within the step; see Moment.made."""
        self.runner = Runner(self, problem, lambda: timeline.wanted)
        self._shown: tuple[object, Sequence[Run]] = None, ()
        self._moments: dict[int, Moment] = {}
        self.runner.changed.connect(self._show_runs)
        timeline.moved.connect(self._show_step)
        timeline.question_changed.connect(self._show_question)

    @property
    def settings(self) -> Settings:
        return self.searches[self.active]

    @property
    def runs(self) -> Sequence[Run]:
        """One for each search. For an instant after an edit they may be those of before.

        While a question is open they end at the step on show.
        """
        whole, question, step = self.runner.runs, self.timeline.question, self.timeline.step
        if question is None:
            return whole
        if self._shown[0] != (key := (whole, question.hide_numbers, step)):
            self._shown = key, [until(run, step, question.hide_numbers) for run in whole]
        return self._shown[1]

    @property
    def answer_key(self) -> Run:
        """The whole of the active run, even while a question is open. It is not for views."""
        return self.runner.runs[self.active]

    @property
    def overlays(self) -> dict[str, Overlay]:
        return self._overlays if self.run is self.answer_key else {}

    @property
    def run(self) -> Run:
        return self.runs[self.active]

    def moment(self, lane: int | None = None) -> Moment:
        lane = self.active if lane is None else lane
        if lane not in self._moments:
            run, made = self.runs[lane], self.made if lane == self.active else None
            self._moments[lane] = Moment(run, min(self.timeline.step, run.steps), made)
        return self._moments[lane]

    def load(self, problem: Problem, searches: Sequence[Settings], step: int = 0) -> None:
        """Start afresh. Nothing changes if the settings are refused."""
        chosen = [own for own in self.problem.own if own.host and own.host.chosen]
        if kept := tuple(own for own in chosen if not problem.own_heuristic(own.name)):
            problem = replace(problem, own=problem.own + kept)
        for settings in searches:
            resolve(problem, adapt(problem, settings))
        self.timeline.pause()
        self.undo_stack.clear()
        self.undo_stack.setUndoLimit(max(20, min(1000, UNDO_BYTES // (problem.state_bound or 1))))
        self.selected = self.hovered = None
        self.searches, self.active, self.timeline.wanted = tuple(searches), 0, step
        self._replace_problem(problem, afresh=True)

    def edit(self, problem: Problem, title: str, gesture: object = None) -> None:
        """Change the problem, undoably. Edits that share a `gesture` are undone as one."""
        if problem is not self.problem:
            self.undo_stack.push(_Edit(self, problem, title, gesture))

    def offer(self, own: Sequence[OwnHeuristic]) -> None:
        """Set the user's heuristics. They outlast edits, undoing and the opening of a file."""
        self.problem = replace(self.problem, own=tuple(own))
        self._replace_problem(self.problem)

    def change(self, **changes: object) -> None:
        """Change some of the active search's settings."""
        searches = list(self.searches)
        searches[self.active] = self.settings.replace(**{"picks": (), **changes})
        self.set_searches(searches, self.active)

    def set_searches(self, searches: Sequence[Settings], active: int = 0) -> None:
        searches = tuple(adapt(self.problem, settings) for settings in searches)
        for settings in searches:
            resolve(self.problem, settings)
        self.searches, self.active = searches, active
        self.runner.run(self.problem, searches)
        self.settings_changed.emit()

    def activate(self, lane: int) -> None:
        if lane != self.active:
            self.active = lane
            self._show_runs()
            self.settings_changed.emit()

    def show_within_step(self, made: int | None) -> None:
        """Stop part of the way through the step on show. Moving the timeline undoes this."""
        self.made, self._moments = made, {}
        self.moment_changed.emit()

    def select(self, pick: Pick | None, reveal: bool = False) -> None:
        self.selected = pick
        self.picks_changed.emit()
        if pick and reveal:
            self.revealed.emit(pick)

    def hover(self, pick: Pick | None) -> None:
        if pick != self.hovered:
            self.hovered = pick
            self.picks_changed.emit()

    @property
    def pick(self) -> Pick | None:
        """What is lit up everywhere."""
        return self.hovered or self.selected

    def picked_node(self, lane: int | None = None) -> int:
        """The node of `pick` in a lane at this moment, or NO_NODE."""
        pick, moment = self.pick, self.moment(lane)
        if pick is None:
            return NO_NODE
        if lane in (None, self.active) and 0 <= pick.node < moment.node_count:
            return pick.node
        return moment.node_of(pick.state)

    def set_overlay(self, owner: str, overlay: Overlay | None) -> None:
        """Show or remove the owner's overlay. An edit removes them all."""
        if self._overlays.pop(owner, None) or overlay:
            self._overlays.update({owner: overlay} if overlay else {})
            self.overlays_changed.emit()

    def _replace_problem(self, problem: Problem, afresh: bool = False) -> None:
        if not afresh and problem.own != self.problem.own:
            problem = replace(problem, own=self.problem.own)
        if not problem.shares_states(self.problem):
            self.selected = self.hovered = None
        self.problem, self._overlays = problem, {}
        self.searches = tuple(adapt(problem, settings) for settings in self.searches)
        if not afresh:
            self.searches = tuple(settings.replace(picks=()) for settings in self.searches)
        self.runner.run(problem, self.searches, afresh)
        self.problem_changed.emit()
        self.settings_changed.emit()
        self.overlays_changed.emit()

    @Slot()
    def _show_runs(self) -> None:
        self._moments = {}
        self.selected = self.selected and Pick(self.selected.state)
        self.hovered = self.hovered and Pick(self.hovered.state)
        whole = self.runner.runs
        growing = any(run.outcome is Outcome.RUNNING for run in whole)
        self.runs_changed.emit()
        self.timeline.set_last(max(run.steps for run in whole), growing)

    @Slot()
    def _show_question(self) -> None:
        self._moments = {}
        self.runs_changed.emit()
        self.overlays_changed.emit()

    @Slot()
    def _show_step(self) -> None:
        if self.timeline.question:
            self._show_question()
        self.show_within_step(None)


class _Edit(QUndoCommand):
    def __init__(self, session: Session, problem: Problem, title: str, gesture: object) -> None:
        super().__init__(title)
        self.session, self.before, self.after = session, session.problem, problem
        self.gesture = gesture

    def redo(self) -> None:
        self.session._replace_problem(self.after)

    def undo(self) -> None:
        self.session._replace_problem(self.before)

    def id(self) -> int:
        return -1 if self.gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other.gesture is not self.gesture:
            return False
        self.after = other.after
        return True
