"""A workspace whose subject is what a person chose, and whose record is the computer's answer."""

import functools
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar, cast

from PySide6.QtCore import Signal, Slot
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.scene import Scene, Subject
from explorer.session.history import History, Version
from explorer.session.session import Session
from explorer.session.timeline import END
from ui.domains.hidden.bar import Bar
from ui.text import tr
from ui.toolkit.painting.view import View
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.commands import Button, Command
from ui.toolkit.widgets.controls import ElidedLabel, column, container, row
from ui.workspace.panel_tabs import Panel
from ui.workspace.workspace import Workspace

Game = TypeVar("Game", bound=Subject)
Record = TypeVar("Record")

BRIEF = 0.1
"""Seconds for which an edit waits for its record, so that a quick one shows with no flicker."""


class HiddenWorkspace(Workspace, Generic[Game, Record]):
    shown_changed = Signal()
    """The record, the step or a switch has changed what there is to draw."""
    loaded = Signal()
    """Another scene has been opened, and `options` are its view."""

    def __init__(self, subject: Game, record: Record) -> None:
        super().__init__(lambda task: Session(task, subject, None))
        self.session.history = History(
            lambda: Version(self.subject, END if self.playing else self.timeline.wanted),
            lambda version: self.replace(version.subject, version.place or 0),
        )
        self.subject, self.record = subject, record
        self.ready = False
        """Until the first record comes the engine may be compiling, and must not be asked."""
        self.options: dict[str, str] = {}
        """What the panels keep in the scene."""
        self.switches: dict[str, tuple[Command, bool]] = {}
        """By their names in a scene, each with its default."""
        self.prompt = ElidedLabel(role="muted")
        self.prompt.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.watch = self._mode(tr("Watch"), "television-play", playing=False)
        self.play = self._mode(tr("Play"), "account-outline", playing=True)
        modes = QActionGroup(self)
        modes.addAction(self.watch)
        modes.addAction(self.play)
        self._task = BackgroundTask(self)
        self.transport.set_speed(2)
        self.timeline.moved.connect(self.refresh)

    @property
    def playing(self) -> bool:
        """Whether a person has a seat."""
        raise NotImplementedError

    def new_game(self, playing: bool) -> None:
        raise NotImplementedError

    def work(self) -> Callable[[], Record]:
        """What makes the subject's record, off the window's thread. It must warm the engine."""
        raise NotImplementedError

    def steps(self) -> int:
        raise NotImplementedError

    def narrate(self) -> None:
        """Bring the controls, the sentence and the legend up to date with the step."""
        raise NotImplementedError

    def board(self) -> View:
        return self._board

    def scene(self) -> Scene:
        view = {
            "panels": ",".join(panel.name for panel in self.sidebar.visible_panels()),
            **self.options,
        }
        for name, (switch, default) in self.switches.items():
            if switch.isChecked() != default:
                view[name] = "off" if default else "on"
        step = self.timeline.wanted if self._task.busy else self.timeline.step
        return Scene(self.subject, step=step, view=view)

    def load(self, subject: Game, unplayed: Record, step: int, view: Mapping[str, str]) -> None:
        self.timeline.pause()
        self.session.history.clear()
        self.subject, self.record = subject, unplayed
        self.options = {k: v for k, v in view.items() if k != "panels" and k not in self.switches}
        for name, (switch, default) in self.switches.items():
            switch.setChecked(view.get(name, "on" if default else "off") == "on")
        self.timeline.set_last(0)
        self.replace(subject, step)
        self.loaded.emit()
        for name in reversed(view.get("panels", "").split(",")):
            self.sidebar.show_panel(name)

    def edit(self, subject: Game, title: str, step: int) -> None:
        """Change the subject, so that it can be undone, and go to a step of its record."""
        if subject != self.subject:
            self.timeline.pause()
            self.session.history.push(Version(subject, step))

    def put(self, subject: Subject) -> None:
        self.edit(cast("Game", subject), "", END)

    def replace(self, subject: Game, step: int) -> None:
        self.subject = subject
        self.timeline.wanted = step
        self.rework()
        self.changed.emit()

    def rework(self) -> None:
        work = self.work()
        self._task.start(lambda job: work(), self._receive)
        if self.ready:
            self._task.wait(BRIEF)
        else:
            self.refresh()

    @property
    def current(self) -> bool:
        """Whether the record is the subject's, so that a move may be added to it."""
        return self.ready and not self._task.busy

    def switch(self, name: str, title: str, icon: str, key: str, on: bool = False) -> Command:
        """Add a switch that is in the View menu and is kept in the scene."""
        command = Command(self, title, self._switched, icon=icon, keys=[key], checked=on)
        self.switches[name] = command, on
        self.commands["view"].append(command)
        return command

    def own_panel(self, name: str, title: str, factory: str) -> Panel:
        """`factory` is `module:callable`, imported on first use and given this workspace."""
        return Panel(name, title, lambda: pkgutil.resolve_name(factory)(self))

    def set_option(self, name: str, value: str) -> None:
        """Keep a value in the scene, or with "" drop it."""
        self.options = {k: v for k, v in {**self.options, name: value}.items() if v}

    def assemble(
        self, board: View, settings: Sequence[QWidget | None], moves: Sequence[QWidget] = ()
    ) -> None:
        """The settings go above. The prompt and the buttons for moves go under the board."""
        self._board = board
        bar = Bar([Button(self.watch, words=True), Button(self.play, words=True), *settings])
        below = row(self.prompt, *moves, margins=(6, 0, 0, 0))
        below.setStretchFactor(self.prompt, 1)
        stage = column(board, below, spacing=4)
        stage.setStretchFactor(board, 1)
        self.lay_out(bar, [], container(stage))
        self.commands["edit"][:0] = [self.watch, self.play, None]
        self.setFocusProxy(board)
        self.shown_changed.connect(board.refresh)

    @Slot()
    def refresh(self) -> None:
        (self.play if self.playing else self.watch).setChecked(True)
        self.narrate()
        if not self.ready:
            self.transport.sentence.show_text(tr("The computer is getting ready…"))
        self.shown_changed.emit()

    def _mode(self, title: str, icon: str, playing: bool) -> Command:
        choose = functools.partial(self._choose_mode, playing)
        return Command(self, title, choose, icon=icon, checked=False)

    def _choose_mode(self, playing: bool) -> None:
        if playing != self.playing:
            self.new_game(playing)

    def _switched(self) -> None:
        self.refresh()
        self.changed.emit()

    def _receive(self, record: Record) -> None:
        self.record, self.ready = record, True
        self.timeline.set_last(self.steps())
