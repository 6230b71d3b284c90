"""The session of any problem with a start and a goal."""

import functools
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from explorer.analysis.comparison import another, decimals_for
from explorer.api import problem_of
from explorer.compiled import MANY
from explorer.domains.grid.problem import Grid
from explorer.errors import InputError
from explorer.formats.courses import course_of, course_view
from explorer.progress import Progress
from explorer.scene import Scene, whole_number
from explorer.search.choices import adapt, resolve
from explorer.search.courses import NO_COURSE, Course
from explorer.search.moment import Moment
from explorer.search.problem import OwnHeuristic, OwnSearch, Problem
from explorer.search.pseudocode import phases
from explorer.search.reported import Reported
from explorer.search.run import Outcome, Run
from explorer.search.sentences import marked, sentence
from explorer.search.settings import Settings
from explorer.search.solver import snapshots, unstarted
from explorer.search.steps import Phase
from explorer.search.structures.record import NO_NODE
from explorer.session.content import TICKS, ticks_of
from explorer.session.events import Event
from explorer.session.runner import Computation
from explorer.session.selection import Overlay, Pick
from explorer.session.session import Session
from explorer.task import Task
from explorer.teaching.unfinished import until
from explorer.text import Text, decimals_apart

WAIT = 0.004
UNDO_BYTES = 500_000_000
FEW_STEPS, MANY_STEPS = 1000, 200_000
PREPARING = 1 / 8
"""Past its first few steps, the share of a search's time that goes to preparing snapshots."""


class RouteSession(Session[Problem, Settings, Run, Pick]):
    def __init__(self, task: Task, problem: Problem) -> None:
        super().__init__(task, problem, Settings(), [unstarted(problem, Settings())])
        self.overlays_changed: Event[[]] = Event()
        self.course_chosen: Event[[Course]] = Event()
        """The user wants this course, here and elsewhere. The window then calls `set_course`."""
        self.course_deleted: Event[[str]] = Event()
        self.course = NO_COURSE
        """The conventions that another algorithm or a new search will get."""
        self.made: int | None = None
        """The active lane's place within the step; see Moment.made."""
        self.phase: Phase | None = None
        """The line of the pseudocode on show; None while the whole step is."""
        self.ticks: dict[str, tuple[str, ...]] = {}
        """By heuristic, the items of the checklist that the user has ticked."""
        self.known_runs: Sequence[Run] = ()
        """Runs that were made elsewhere. A search that one of them answers is not done again."""
        self.preparers: list[Callable[[Run], object]] = [lambda run: run.gone_by(0)]
        """Each is given a run on the search's thread, to do what would hold up the first frame."""
        self._phase_index = 0
        self._overlays: dict[str, Overlay] = {}
        self._clipped: tuple[object, Sequence[Run]] = None, ()
        self._moments: dict[int, Moment] = {}
        self._different: tuple[Problem, Sequence[float]] = problem, ()
        self._last_comparison: tuple[Sequence[Settings], int] | None = None
        self.timeline.question_changed.connect(self._show_question)

    @property
    def problem(self) -> Problem:
        return self.subject

    @property
    def runs(self) -> Sequence[Run]:
        """While a question is open they end at the step on show."""
        whole, question, step = self._runner.runs, self.timeline.question, self.timeline.step
        if question is None:
            return whole
        if self._clipped[0] != (key := (whole, question.hide_numbers, step)):
            self._clipped = key, [until(run, step, question.hide_numbers) for run in whole]
        return self._clipped[1]

    @property
    def answer_key(self) -> Run:
        """The whole of the active run, even while a question is open. It is not for views."""
        return self._runner.runs[self.active]

    @property
    def finished_run(self) -> Run | None:
        """The active run, once it has ended and no search is waiting for the processor."""
        run = self.run
        stale = self.task.busy or run.problem is not self.problem
        return None if stale or run.outcome in (Outcome.RUNNING, Outcome.CANCELLED) else run

    @property
    def decimals(self) -> int:
        """How many decimals every cost on show is written with, in all lanes and panels."""
        runs, (problem, different) = self._runner.runs, self._different
        least = decimals_for(runs, max(run.decimals for run in runs))
        return decimals_apart(different if problem is self.problem else (), least)

    def tell_apart(self, costs: Sequence[float]) -> None:
        """Until the problem changes, write costs finely enough that these look different."""
        before, self._different = self.decimals, (self.problem, costs)
        if self.decimals != before:
            self.show_within_step(self.made, self.phase)

    def moment(self, lane: int | None = None) -> Moment:
        """A lane at the step on show. Views share it, and so share what it has worked out."""
        lane = self.active if lane is None else lane
        run, known = self.runs[lane], self._moments.get(lane)
        if known is None or known.run is not run:
            made = self.made if lane == self.active else None
            known = self._moments[lane] = Moment(run, self.step(run), made, self.decimals)
        return known

    def steps(self, run: Run) -> int:
        return run.steps

    def sentence(self) -> Text:
        moment = self.moment()
        return (self.phase.sentence if self.phase else sentence(moment)).rounded(moment.decimals)

    def counters(self) -> tuple[Text, ...]:
        moment = self.moment()
        run, record = moment.run, moment.run.record
        step = moment.step
        held = int(record.held[step])
        if step and not run.algorithm.has_frontier:  # The record counts the next node's path.
            held = int(record.depth[moment.current]) + 1
        counts = run.expanded_by(step), int(record.generated[step]), held
        totals = run.expanded, run.generated, run.peak_frontier
        if run.truncated and moment.step == run.steps:
            counts = totals
        return _counters(run, *counts), _counters(run, *totals)

    def scene(self) -> Scene:
        view = {"active": str(self.active + 1)} if self.active else {}
        view |= course_view(self.course)
        if self.selected and (label := self.problem.label(self.selected.state)):
            view["selected"] = label
        view |= {TICKS + name: ",".join(items) for name, items in self.ticks.items() if items}
        return replace(super().scene(), searches=self.searches, view=view)

    def open(self, scene: Scene) -> None:
        self._fit(problem_of(scene), scene.searches)  # A scene that is refused changes nothing.
        self.course = course_of(scene)
        self.ticks = ticks_of(scene)
        self.load(problem_of(scene), scene.searches, scene.step)
        if 0 < (lane := whole_number(scene.view.get("active"), 0)) <= len(self.searches):
            self.activate(lane - 1)
        if "selected" in scene.view:
            with suppress(InputError):
                self.select(Pick(self.problem.state_of(scene.view["selected"])))

    def load(self, subject: Problem, searches: Sequence[Settings], step: int = 0) -> None:
        """The heuristics and searches that the user has chosen to run come along."""
        chosen = [own for own in self.problem.own if own.host and own.host.chosen]
        names = {own.name for own in subject.own}
        if kept := tuple(own for own in chosen if own.name not in names):
            subject = replace(subject, own=subject.own + kept)
        super().load(subject, searches, step)

    def offer(self, own: Sequence[OwnHeuristic | OwnSearch]) -> None:
        """Set the user's own code. It outlasts edits, undoing and the opening of a file."""
        self.subject = replace(self.problem, own=tuple(own))
        self.replace(self.subject)

    def change(self, **changes: object) -> None:
        """Change some of the active search's settings."""
        searches, settings = list(self.searches), self.settings
        if "algorithm" in changes:
            settings = self.course.switched(self.problem, settings, str(changes["algorithm"]))
        searches[self.active] = settings.replace(**{"picks": (), **changes})
        self.set_searches(searches, self.active)

    def set_course(self, course: Course) -> None:
        searches = course.replacing(self.course, self.problem, self.searches)
        self.course, self._last_comparison = course, None
        self.set_searches(searches, self.active)

    def leave_course(self) -> None:
        """Follow no course, and keep the searches as they are."""
        self.course = NO_COURSE
        self._show_settings()

    def comparable(self, new: Settings) -> Settings:
        """A search to set beside the active one: of the same course, and counted the same way."""
        return self.course.applied(self.problem, new).replace(count_goal=self.settings.count_goal)

    def tick(self, heuristic: str, item: str, ticked: bool) -> None:
        others = set(self.ticks.get(heuristic, ())) - {item}
        self.ticks[heuristic] = tuple(sorted(others | {item} if ticked else others))
        self.settings_changed.emit()

    # Within a step.

    def show_within_step(self, made: int | None, phase: Phase | None = None) -> None:
        """Stop part of the way through the step on show. Moving the timeline undoes this."""
        self.made, self.phase = made, phase
        self._moments = {lane: m for lane, m in self._moments.items() if self._still_holds(lane, m)}
        self.moment_changed.emit()

    def _still_holds(self, lane: int, moment: Moment) -> bool:
        """A lane that has ended keeps its Moment, so that its views need not be drawn again."""
        same_place = (moment.step, moment.made) == (self.step(moment.run), None)
        return lane != self.active and same_place and moment.decimals == self.decimals

    def refresh(self) -> None:
        self._moments = {}
        super().refresh()

    def next_line(self) -> None:
        """Go on by one line of the pseudocode."""
        moment = self.moment()
        if self.phase and self._phase_index + 1 < len(phases(moment)):
            self._go_to_phase(moment.step, self._phase_index + 1)
        else:
            self._go_to_phase(moment.step + 1, 0)

    def previous_line(self) -> None:
        index = self._phase_index if self.phase else None
        self._go_to_phase(self.moment().step - (index == 0), (index or 0) - 1)

    def _go_to_phase(self, step: int, index: int) -> None:
        self.timeline.seek(step)
        if 0 < step <= self.run.steps:
            parts = phases(self.moment())
            self._phase_index = index % len(parts)
            self.show_within_step(parts[index].made, parts[index])

    # Marks on the board.

    def picked_node(self, lane: int | None = None) -> int:
        """The node of `pick` in a lane at this moment, or NO_NODE."""
        pick, moment = self.pick, self.moment(lane)
        if pick is None:
            return NO_NODE
        if lane in (None, self.active) and 0 <= pick.node < moment.node_count:
            return pick.node
        return moment.node_of(pick.state)

    @property
    def overlays(self) -> dict[str, Overlay]:
        return self._overlays if self.run is self.answer_key else {}

    def set_overlay(self, owner: str, overlay: Overlay | None) -> None:
        """Show or remove the owner's overlay. An edit removes them all."""
        if self._overlays.pop(owner, None) or overlay:
            self._overlays.update({owner: overlay} if overlay else {})
            self.overlays_changed.emit()

    # For Session.

    def _computation(self, afresh: bool) -> Computation[Run]:
        problem, old = self.problem, () if afresh else self._runner.runs
        finished = [run for run in old if run.outcome in (Outcome.SOLVED, Outcome.NO_PATH)]
        finished += self.known_runs
        known = {run.settings: run for run in finished if run.problem is problem}
        blanks = [unstarted(problem, settings) for settings in self.searches]
        drafts = [known.get(blank.settings, blank) for blank in blanks]
        comparable = len(drafts) == len(old) and problem.shares_states(old[0].problem)
        ready = list(drafts)
        work = functools.partial(_search, drafts, ready, self.searches, tuple(self.preparers))
        slow = comparable and sum(run.steps for run in old) > MANY_STEPS
        return Computation(drafts, work, 0 if slow else WAIT, comparable, ready)

    def _is_growing(self, run: Run) -> bool:
        return run.outcome is Outcome.RUNNING

    def _cut_short(self, run: Run) -> Run:
        return _cancelled(run)

    def _undo_limit(self, subject: Problem) -> int:
        size = subject.area if isinstance(subject, Grid) else subject.state_bound or 1
        return max(20, min(1000, UNDO_BYTES // size))

    def _edited(self, before: Problem, place: int | None) -> None:
        if self.problem.own != before.own:
            self.subject = replace(self.problem, own=before.own)
        if not self.problem.shares_states(before):
            self.selected = self.hovered = None
        self.searches = tuple(adapt(self.problem, s).replace(picks=()) for s in self.searches)

    def _fit(self, subject: Problem, searches: Sequence[Settings]) -> Sequence[Settings]:
        adapted = [adapt(subject, settings) for settings in searches]
        for settings in adapted:
            resolve(subject, settings)
        return adapted

    def _compared(self, comparing: bool) -> tuple[Sequence[Settings], int]:
        """The last comparison comes back, unless the search has been changed since."""
        if not comparing:
            self._last_comparison = self.searches, self.active
            return [self.settings], 0
        if (last := self._last_comparison) and last[0][last[1]] == self.settings:
            return last
        if isinstance(source := self.run.algorithm, Reported):
            same = Settings(algorithm=source.meant_as, heuristic=self.settings.heuristic)
            return [self.settings, self.comparable(same)], 0
        return [self.settings, self.comparable(another(self.searches))], 1

    def _show_subject(self, afresh: bool = False) -> None:
        self._overlays = {}
        super()._show_subject(afresh)
        self.overlays_changed.emit()

    def _show_runs(self) -> None:
        self._moments = {}
        self.selected = self.selected and Pick(self.selected.state)
        self.hovered = self.hovered and Pick(self.hovered.state)
        super()._show_runs()

    def _show_question(self) -> None:
        self._moments = {}
        self.runs_changed.emit()
        self.overlays_changed.emit()

    def _show_step(self) -> None:
        if self.timeline.question:
            self._show_question()
        self.show_within_step(None)


def _counters(run: Run, expanded: int, generated: int, held: int) -> Text:
    counts = {"expanded": expanded, "generated": generated, "held": held}
    if not run.algorithm.has_frontier:
        return Text("expanded {expanded:,}   generated {generated:,}   path {held:,}", **counts)
    text = Text("expanded {expanded:,}   generated {generated:,}   frontier {held:,}", **counts)
    return marked(run, "frontier", text)


def _search(
    runs: list[Run],
    ready: list[Run],
    searches: Sequence[Settings],
    preparers: Sequence[Callable[[Run], object]],
    progress: Progress,
) -> list[Run]:
    """Put each run's latest snapshot in `runs`, and the latest that is prepared in `ready`.

    The settings go as the user chose them, since some defaults are settled by a trial.
    """
    time_due = 0.0

    def prepare(lane: int) -> None:
        nonlocal time_due
        began = time.monotonic()
        for preparer in preparers:
            preparer(runs[lane])
        ready[lane], time_due = runs[lane], began + (time.monotonic() - began) / PREPARING

    for lane, blank in enumerate(runs):
        if blank.outcome is not Outcome.RUNNING:
            continue
        try:
            nodes_due = 0.0
            for run in snapshots(blank.problem, searches[lane], progress):
                if (nodes := len(run.record.state)) >= nodes_due:
                    Moment(run, 0).load_kernels()
                    nodes_due = math.inf if nodes > MANY else min(2 * nodes + 2000, MANY + 1)
                progress(0.0)
                runs[lane] = run
                if run.steps < FEW_STEPS or time.monotonic() >= time_due:
                    prepare(lane)
        except InputError as error:
            runs[lane] = _cancelled(runs[lane], error.text)
        if ready[lane] is not runs[lane]:
            prepare(lane)
    return runs


def _cancelled(run: Run, reason: Text | None = None) -> Run:
    unfinished = run.outcome is Outcome.RUNNING
    return replace(run, outcome=Outcome.CANCELLED, reason=reason) if unfinished else run
