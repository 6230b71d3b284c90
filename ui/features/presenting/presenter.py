"""The commands of a presentation, and its beginning and end."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal, Slot
from PySide6.QtGui import QAction, QCursor, QMouseEvent

from ui.features.presenting import full_screen
from ui.features.presenting.algorithm import AlgorithmSwitch
from ui.features.presenting.ask_command import AskCommand
from ui.features.presenting.bar import Caption, PresenterBar
from ui.features.presenting.cue import Cue, step_cue
from ui.features.presenting.narration import Narration
from ui.features.presenting.overlay import ScreenOverlay
from ui.features.presenting.panel_choice import PanelChoice
from ui.features.presenting.pen import Pen
from ui.features.presenting.placement import Placement
from ui.features.presenting.type_size import TypeSize
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import PROJECTOR
from ui.toolkit.widgets.commands import Command
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace


class ClickerHandler(Protocol):
    """Gets the clicker's keys first. A press returns False to let the timeline step."""

    def cue(self) -> Cue: ...

    def forward(self) -> bool: ...

    def back(self) -> bool: ...


class Presenter(QObject):
    active_changed = Signal(bool)
    question_changed = Signal()
    """In any workspace."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.clicker_handler: ClickerHandler | None = None
        self.active = False
        self.panels: list[str] = []
        """Those chosen to stand beside the board."""
        self._cleared: Workspace | None = None
        self._undo_window, self._undo_workspace = ExitStack(), ExitStack()
        self.ask, self._size = AskCommand(window), TypeSize(self)
        self._more_keys: Sequence[QAction] = ()
        self._panel_menu = PanelChoice(window, lambda: self.panels)
        self.pen, self.algorithm = Pen(window), AlgorithmSwitch(window)
        self.placement = Placement(window, self.pen.ink, self._cue)
        self._declare_commands()
        self._narration = Narration(window, self.algorithm, self._panel_menu.legend)
        self.note, self.overlay = self._narration.panel, ScreenOverlay(window)
        self.bar: PresenterBar | None = None
        self.overlay.clicked.connect(self.blank.trigger)
        self._panel_menu.chosen.connect(self.choose_panels)
        self._size.changed.connect(self._fit_screen)
        self.pen.changed.connect(self._bind_keys)
        self.placement.moved.connect(self._fit_screen)
        self.placement.dismissed.connect(self.leave)
        window.workspace_changed.connect(self._clear_workspace)
        window.workspace_made.connect(self._watch_questions)
        window.close_guards.append(self._leave_to_close)
        window.menus.add("teach", self.present, self.placement.screens.menu)
        window.header.add(self.present)

    def _declare_commands(self) -> None:
        def command(text: str, act: Callable[[], object], icon: str, *keys: str) -> Command:
            return Command(self, text, act, icon=icon, keys=keys)

        self.present = command(tr("Present"), self.enter, "presentation", "F5", "Shift+F5")
        self.spotlight = command(tr("Spotlight"), self._update_overlay, "spotlight-beam", "L")
        self.blank = command(tr("Blank the screen"), self._update_overlay, "monitor-off", "B", ".")
        self.follow = command(tr("Follow the search"), self._follow, "crosshairs-gps", "F")
        for switch in self.spotlight, self.blank, self.follow:
            switch.setCheckable(True)
        back = command(tr("Back"), self.back, "step-backward", "PgUp", "Left", "Up", "Backspace")
        forward = command(tr("Next"), self.forward, "step-forward", "PgDown", "Right", "Down")
        stop = command(tr("Stop presenting"), self.leave, "fullscreen-exit", "Esc")
        swap = self.placement.screens.swap
        self.commands = [
            *(back, forward, self.ask, self.algorithm.next, self.algorithm.previous),
            *(self.pen.switch, self.pen.erase, self.spotlight, self.blank, self.follow),
            command(tr("Choose panels"), self._offer_panels, "view-quilt-outline", "P"),
            *(self._size.smaller, self._size.larger, swap, stop),
        ]
        for each in self.commands:  # Or the bar's buttons would vie with the tools for a letter.
            each.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._lecturer_buttons = back, forward, self.pen.erase, self.blank, swap, stop

    def set_more_keys(self, commands: Sequence[QAction]) -> None:
        """Commands whose keys work too while presenting, in both windows."""
        self._more_keys = commands
        self._bind_keys()

    @Slot()
    def _bind_keys(self) -> None:
        """The editing tools have some of the same letters, and get them while the pen is down."""
        if not self.active:
            return
        shared = self.pen.erase, self.algorithm.next, self.algorithm.previous
        keys = [*self.commands, *self._more_keys]
        drawing = self.pen.switch.isChecked()
        self._window.keys.first = [each for each in keys if drawing or each not in shared]
        if lecturer := self.placement.lecturer:
            lecturer.keys.first = [*keys, *self._window.workspace.transport.commands]

    def _cue(self) -> Cue:
        handler = self.clicker_handler
        return handler.cue() if handler else step_cue(self._window.workspace)

    def show_note(
        self, title: str = "", text: str = "", place: str = "", parts: Sequence[str] = ()
    ) -> None:
        """A Caption above the board, seen only while presenting. None at all hides the note."""
        self._narration.say(Caption(title, text, place, parts))

    @property
    def hides_note(self) -> bool:
        """Whether a question is open whose answer the words of a lesson may hold."""
        return bool(self._window.domain) and self._window.workspace.timeline.hides_note

    @Slot(object)
    def _watch_questions(self, workspace: Workspace) -> None:
        workspace.timeline.question_changed.connect(self._follow_question)
        workspace.panel_wanted.connect(self._show_wanted)

    @Slot(str)
    def _show_wanted(self, name: str) -> None:
        if self.active and name not in self.panels:
            self.choose_panels([name])

    def _follow_question(self) -> None:
        self._narration.refresh()
        self.question_changed.emit()
        if self.active and not self.ask.isChecked():
            QTimer.singleShot(0, self, self._place_side)

    @Slot(list)
    def choose_panels(self, names: Iterable[str]) -> None:
        self.panels = list(names)
        if self.active:
            self.ask.withdraw()
            self._window.workspace.sidebar.show_only(self.panels)
            self._place_side()
            QTimer.singleShot(0, self, self._refollow)

    @Slot()
    def _place_side(self) -> None:
        """A question that has panels of its own is answered in them, so they are always shown."""
        if self.active and not self.ask.isChecked():
            workspace = self._window.workspace
            side, was_hidden = workspace.sidebar, workspace.sidebar.isHidden()
            side.setVisible(any(group.panels for group in side.groups))
            if was_hidden:  # The splitter may have forgotten how wide it was.
                workspace.body.setSizes([6200, 3800])

    def enter(self) -> None:
        if self.active:
            return
        window, undo = self._window, self._undo_window
        self.active = True
        buttons = [command for command in self.commands if not command.icon().isNull()]
        self.bar = self.bar or PresenterBar(window, buttons)
        self._clear_workspace()
        full_screen.hide([window.menuBar(), window.header], undo)
        full_screen.free_window(window, undo)
        undo.callback(appearance().set_theme, appearance().theme)
        self.placement.begin(self._lecturer_buttons)
        undo.callback(self.placement.end)
        for watched in window, window.windowHandle():
            watched.installEventFilter(self)
            undo.callback(watched.removeEventFilter, self)
        self.overlay.point_at(QPointF(window.mapFromGlobal(QCursor.pos())))
        self.active_changed.emit(self.active)

    def leave(self) -> None:
        if not self.active:
            return
        assert self.bar
        self.active = False
        self._window.keys.first = ()
        self.ask.withdraw()
        self.blank.setChecked(False)
        self.spotlight.setChecked(False)
        for widget in self.bar, self.overlay, self.note:
            widget.hide()
        self._undo_window.close()
        full_screen.refit(self._window.workspace)
        self._undo_workspace.close()
        self._window.workspace.setFocus()
        self.active_changed.emit(self.active)

    def forward(self) -> None:
        if self.blank.isChecked():
            self.blank.trigger()
        elif self.ask.isChecked() or not (self.clicker_handler and self.clicker_handler.forward()):
            self.ask.withdraw()
            self._window.workspace.timeline.forward()

    def back(self) -> None:
        if self.blank.isChecked():
            self.blank.trigger()
        elif self.ask.isChecked():
            self.ask.withdraw()
        elif not (self.clicker_handler and self.clicker_handler.back()):
            self._window.workspace.timeline.back()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window:
            if event.type() == QEvent.Type.Resize:
                QTimer.singleShot(0, self, self._fit_screen)
            return False
        if event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self.overlay.point_at(event.position())
            if self.bar and not self.blank.isChecked():
                self.bar.point_at(event.position())
        return not self.blank.isChecked() and self.pen.take(event)

    def _leave_to_close(self) -> bool:
        self.leave()
        return True

    @Slot()
    def _clear_workspace(self) -> None:
        if not self.active:
            return
        workspace = self._window.workspace
        if workspace is not self._cleared:
            self.ask.withdraw()
            self._undo_workspace.close()
            full_screen.clear_workspace(workspace, self._undo_workspace)
            self.pen.attach(workspace, self._undo_workspace)
            self.algorithm.attach(workspace, self._undo_workspace)
            self._narration.attach(workspace, self._undo_workspace)
            self._cleared = workspace
            self._undo_workspace.callback(setattr, self, "_cleared", None)
        self.pen.reset()
        self.algorithm.reset()
        self.choose_panels(self.panels)
        self._narration.refresh()
        self.follow.setEnabled(workspace.follow is not None)
        self.follow.setChecked(bool(workspace.follow and workspace.follow.isChecked()))
        workspace.setFocus()

    @Slot()
    def _fit_screen(self) -> None:
        if not (self.active and self.bar):
            return
        window = self._window
        self._bind_keys()
        if self.pen.ink.size() != window.size():
            self.pen.ink.clear()
        scale = full_screen.scale_for(window.screen().size()) * self._size.factor
        if (appearance().theme.name, appearance().theme.scale) != (PROJECTOR.name, scale):
            self.pen.ink.clear()
            appearance().set_theme(replace(PROJECTOR, scale=scale))
        self.overlay.setGeometry(window.rect())
        asking = self.ask.isChecked()
        self.ask.withdraw()
        full_screen.refit(window.workspace)
        if asking:
            self.ask.trigger()
        if not (
            any(self._narration.caption) or self.placement.lecturer
        ):  # It would cover the note.
            self.bar.appear(asked=False)
        self._update_overlay()

    @Slot()
    def _refollow(self) -> None:
        full_screen.refollow(self._window.workspace)

    def _update_overlay(self) -> None:
        if self.blank.isChecked():
            self._window.workspace.timeline.pause()
        self.overlay.set_mode(self.blank.isChecked(), self.spotlight.isChecked())

    def _follow(self) -> None:
        if follow := self._window.workspace.follow:
            follow.trigger()
            self.follow.setChecked(follow.isChecked())

    def _offer_panels(self) -> None:
        assert self.bar
        self.bar.appear()
        self._panel_menu.popup(self.bar.mapToGlobal(self.bar.rect().bottomLeft()))
