"""One editable subject, its runs, and the user's place in them. Views read it and ask it."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from explorer.scene import Scene
from explorer.scene import Subject as AnySubject
from explorer.search.courses import Course
from explorer.session.events import Event
from explorer.session.history import History, Version
from explorer.session.runner import Computation, Runner
from explorer.session.timeline import Timeline
from explorer.task import Task
from explorer.text import Text

Subject = TypeVar("Subject", bound=AnySubject)
Settings = TypeVar("Settings")
Run = TypeVar("Run")
Selection = TypeVar("Selection")


class Session(Generic[Subject, Settings, Run, Selection]):
    """A subclass says how its kind of subject is run and told. The rest is the same for all."""

    def __init__(
        self, task: Task, subject: Subject, settings: Settings, runs: Sequence[Run] = ()
    ) -> None:
        """Nothing is run until the first `load`, and till then `runs` are on show."""
        self.subject_changed: Event[[]] = Event()
        self.settings_changed: Event[[]] = Event()
        """The searches, or which of them is active. It follows every change of subject too."""
        self.runs_changed: Event[[]] = Event()
        self.moment_changed: Event[[]] = Event()
        """The step has changed, or the runs have."""
        self.picks_changed: Event[[]] = Event()
        self.revealed: Event[[Selection]] = Event()
        """Views should bring this into sight."""
        self.busy_changed: Event[[]] = Event()
        """The task has started or stopped. The task's owner emits it."""
        self.task, self.subject = task, subject
        self.searches: tuple[Settings, ...] = (settings,)
        """As the user chose them. Each is a lane of a comparison."""
        self.active = 0
        self.selected: Selection | None = None
        self.hovered: Selection | None = None
        self.pointer_edits = True
        """False while the pointer is a pen. Views then give no advice on clicking or dragging."""
        self.timeline = Timeline()
        self.history: History[Subject] = History(
            lambda: Version(self.subject, self._place()), self._show_version
        )
        self._runner = Runner(task, runs, self.steps, self.timeline)
        self._runner.changed.connect(self._show_runs)
        self.timeline.moved.connect(self._show_step)

    def disconnect(self, view: object) -> None:
        """Stop calling a view that goes before the session does."""
        for event in vars(self).values():
            if isinstance(event, Event):
                event.disconnect_all(view)

    def take_over(self, other: Any) -> None:
        """Take what no scene keeps from a session of the same kind, with the same subject."""
        self.history.take_over(other.history)

    # What each kind of subject must say.

    def open(self, scene: Scene) -> None:
        """`load` a scene's subject, with all else of the scene that is the session's."""
        raise NotImplementedError

    def steps(self, run: Run) -> int:
        raise NotImplementedError

    def sentence(self) -> Text:
        """What the step on show did."""
        raise NotImplementedError

    def _computation(self, afresh: bool) -> Computation[Run] | None:
        """The work that the session now needs, if any. With `afresh`, it reuses no run."""
        raise NotImplementedError

    # What it may say.

    def scene(self) -> Scene:
        """While the runs are being made, it has the step that is waited for."""
        return Scene(
            self.subject, step=self.timeline.wanted if self.task.busy else self.timeline.step
        )

    def counters(self) -> tuple[Text, ...]:
        """The counts at the step on show; then, if they grow, the same at their widest."""
        return ()

    def set_course(self, course: Course) -> None:
        """Take on those of a course's conventions that bear on this kind of subject."""

    def _length(self) -> int:
        """The timeline's last step."""
        return max(map(self.steps, self._runner.runs), default=0)

    def _is_growing(self, run: Run) -> bool:
        return False

    def _cut_short(self, run: Run) -> Run:
        """A draft, once its work has been cancelled."""
        return run

    def _undo_limit(self, subject: Subject) -> int | None:
        return None

    def _place(self) -> int | None:
        """Where an undo returns to. With None, the timeline stays where it is."""
        return None

    def _edited(self, before: Subject, place: int | None) -> None:
        """The subject has changed by an edit, an undo or a redo, and has yet to be run."""
        if place is not None:
            self.timeline.pause()
            self.timeline.wanted = place

    def _fit(self, subject: Subject, searches: Sequence[Settings]) -> Sequence[Settings]:
        """The searches, made to suit a subject. Raises InputError if they cannot be."""
        return searches

    def _compared(self, comparing: bool) -> tuple[Sequence[Settings], int]:
        """The searches, and which is active, as a comparison begins or ends."""
        raise NotImplementedError

    # The runs.

    @property
    def runs(self) -> Sequence[Run]:
        """One for each search, or their drafts. Just after an edit they may be those of before."""
        return self._runner.runs

    @property
    def run(self) -> Run:
        return self.runs[self.active]

    def step(self, run: Run) -> int:
        """The step of a run that is on show. A short run stays at its end."""
        return min(self.timeline.step, self.steps(run))

    def cancel(self) -> None:
        self._runner.cancel(self._cut_short)

    def refresh(self) -> None:
        """Have the views show the moment again."""
        self.moment_changed.emit()

    # The subject.

    def load(self, subject: Subject, searches: Sequence[Settings], step: int = 0) -> None:
        """Start afresh, with no history and no question. Nothing changes if it is refused."""
        searches = self._fit(subject, searches)
        self.timeline.pause()
        self.history.clear(self._undo_limit(subject))
        self.subject, self.searches, self.active = subject, tuple(searches), 0
        self.selected = self.hovered = None
        self.timeline.wanted = step
        self._show_subject(afresh=True)
        self.timeline.set_question(None)

    def edit(self, subject: Subject, gesture: object = None, place: int | None = None) -> None:
        """Change the subject, undoably. Edits that share a `gesture` are undone as one."""
        if subject != self.subject:
            self.history.push(Version(subject, place), gesture)

    def replace(self, subject: Subject, place: int | None = None) -> None:
        """Change the subject, as a part of the last edit."""
        self.history.amend(Version(subject, place))

    def _show_version(self, version: Version[Subject]) -> None:
        before, self.subject = self.subject, version.subject
        self._edited(before, version.place)
        self._show_subject()

    # The searches.

    @property
    def settings(self) -> Settings:
        return self.searches[self.active]

    @property
    def comparing(self) -> bool:
        return len(self.searches) > 1

    def compare(self, comparing: bool) -> None:
        if comparing != self.comparing:
            self.set_searches(*self._compared(comparing))

    def set_searches(self, searches: Sequence[Settings], active: int = 0) -> None:
        """Nothing changes if the settings are refused."""
        self.searches, self.active = tuple(self._fit(self.subject, searches)), active
        self._recompute()
        self._show_settings()

    def activate(self, lane: int) -> None:
        if lane != self.active:
            self.active = lane
            self._show_runs()
            self.settings_changed.emit()

    # The selection.

    @property
    def pick(self) -> Selection | None:
        """What is lit up everywhere."""
        return self.selected if self.hovered is None else self.hovered

    def select(self, pick: Selection | None, reveal: bool = False) -> None:
        self.selected = pick
        self.picks_changed.emit()
        if pick is not None and reveal:
            self.revealed.emit(pick)

    def hover(self, pick: Selection | None) -> None:
        if pick != self.hovered:
            self.hovered = pick
            self.picks_changed.emit()

    # Keeping up.

    def _recompute(self, afresh: bool = False) -> None:
        if computation := self._computation(afresh):
            self._runner.start(computation)

    def _show_subject(self, afresh: bool = False) -> None:
        self._recompute(afresh)
        self.subject_changed.emit()
        self._show_settings()

    def _show_settings(self) -> None:
        self.settings_changed.emit()

    def _show_runs(self) -> None:
        self.runs_changed.emit()
        self.timeline.set_last(self._length(), any(map(self._is_growing, self._runner.runs)))

    def _show_step(self) -> None:
        self.moment_changed.emit()


AnySession = Session[Any, Any, Any, Any]
