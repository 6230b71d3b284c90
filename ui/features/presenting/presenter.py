"""The commands of a presentation, and its beginning and end."""

import functools
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPointF, QSettings, QTimer, Signal, Slot
from PySide6.QtGui import QCursor, QMouseEvent
from PySide6.QtWidgets import QMenu

from ui.features.presenting import full_screen, question
from ui.features.presenting.bar import NotePanel, PresenterBar
from ui.features.presenting.overlay import ScreenOverlay
from ui.text import tr
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import PROJECTOR
from ui.toolkit.widgets.commands import Command, refill
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace

GROWTH, SIZES = 1.1, range(-4, 5)
"""Each size of type is larger than the one before by this factor. Size 0 is the usual one."""


class ClickerHandler(Protocol):
    """Gets the clicker's keys first. Each method returns False to let the timeline step."""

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
        self._size = 0
        self._cleared: Workspace | None = None
        self._undo_window, self._undo_workspace = ExitStack(), ExitStack()
        self._undo_question = ExitStack()
        self._panel_menu = QMenu(window)
        self._declare_commands()
        self.note, self.overlay = NotePanel(), ScreenOverlay(window)
        self.bar: PresenterBar | None = None
        window.page.insertWidget(1, self.note)
        self.overlay.clicked.connect(self.blank.trigger)
        self._panel_menu.aboutToShow.connect(self._list_panels)
        window.workspace_changed.connect(self._clear_workspace)
        window.workspace_made.connect(self._watch_questions)
        window.close_guards.append(self._leave_to_close)
        window.menus.add("teach", self.present)
        window.header.add(self.present)

    def _declare_commands(self) -> None:
        def command(text: str, act: Callable[[], object], icon: str, *keys: str) -> Command:
            return Command(self, text, act, icon=icon, keys=keys)

        self.present = command(tr("Present"), self.enter, "presentation", "F5", "Shift+F5")
        self.ask = command(tr("What comes next?"), self._ask, "help-circle-outline", "N")
        self.spotlight = command(tr("Spotlight"), self._update_overlay, "spotlight-beam", "L")
        self.blank = command(tr("Blank the screen"), self._update_overlay, "monitor-off", "B", ".")
        self.follow = command(tr("Follow the search"), self._follow, "crosshairs-gps", "F")
        for switch in self.ask, self.spotlight, self.blank, self.follow:
            switch.setCheckable(True)
        smaller, larger = (functools.partial(self._change_size, change) for change in (-1, 1))
        self.commands = [
            command(tr("Back"), self.back, "step-backward", "PgUp", "Left", "Up", "Backspace"),
            command(tr("Next"), self.forward, "step-forward", "PgDown", "Right", "Down"),
            self.ask,
            self.spotlight,
            self.blank,
            self.follow,
            command(tr("Choose panels"), self._offer_panels, "view-quilt-outline", "P"),
            command(tr("Smaller type"), smaller, "format-font-size-decrease", "-"),
            command(tr("Larger type"), larger, "format-font-size-increase", "+", "="),
            command(tr("Stop presenting"), self.leave, "fullscreen-exit", "Esc"),
        ]

    def show_note(self, title: str = "", text: str = "") -> None:
        """Plain words above the board, seen only while presenting. None at all hides the note."""
        self.note.say(title, text)
        self._place_note()

    def _place_note(self) -> None:
        self.note.setVisible(self.active and not (self.note.is_empty or self.hides_note))

    @property
    def hides_note(self) -> bool:
        """Whether a question is open whose answer the words of a lesson may hold."""
        return bool(self._window.domain) and self._window.workspace.timeline.hides_note

    @Slot(object)
    def _watch_questions(self, workspace: Workspace) -> None:
        workspace.timeline.question_changed.connect(self._follow_question)

    def _follow_question(self) -> None:
        self._place_note()
        self.question_changed.emit()
        if self.active and not self.ask.isChecked():
            QTimer.singleShot(0, self, self._place_side)

    def choose_panels(self, names: Iterable[str]) -> None:
        self.panels = list(names)
        if self.active:
            self._withdraw_question()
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
        saved = str(QSettings().value("present/size"))
        self._size = next((size for size in SIZES if str(size) == saved), 0)
        self.bar = self.bar or PresenterBar(window, self.commands)
        self._clear_workspace()
        full_screen.hide([window.menuBar(), window.header], undo)
        full_screen.fill_screen(window, undo)
        undo.callback(appearance().set_theme, appearance().theme)
        for watched in window, window.windowHandle():
            watched.installEventFilter(self)
            undo.callback(watched.removeEventFilter, self)
        window.keys.first = self.commands
        self._fit_screen()
        self.overlay.point_at(QPointF(window.mapFromGlobal(QCursor.pos())))
        self.active_changed.emit(self.active)

    def leave(self) -> None:
        if not self.active:
            return
        assert self.bar
        self.active = False
        self._window.keys.first = ()
        self._withdraw_question()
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
            self._withdraw_question()
            self._window.workspace.timeline.forward()

    def back(self) -> None:
        if self.blank.isChecked():
            self.blank.trigger()
        elif self.ask.isChecked():
            self._withdraw_question()
        elif not (self.clicker_handler and self.clicker_handler.back()):
            self._window.workspace.timeline.back()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._window:
            if event.type() == QEvent.Type.Resize:
                QTimer.singleShot(0, self, self._fit_screen)
        elif event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self.overlay.point_at(event.position())
            if self.bar and not self.blank.isChecked():
                self.bar.point_at(event.position())
        return False

    def _leave_to_close(self) -> bool:
        self.leave()
        return True

    @Slot()
    def _clear_workspace(self) -> None:
        if not self.active:
            return
        workspace = self._window.workspace
        if workspace is not self._cleared:
            self._withdraw_question()
            self._undo_workspace.close()
            full_screen.clear_workspace(workspace, self._undo_workspace)
            self._cleared = workspace
            self._undo_workspace.callback(setattr, self, "_cleared", None)
        self.choose_panels(self.panels)
        self._place_note()
        self.follow.setEnabled(workspace.follow is not None)
        self.follow.setChecked(bool(workspace.follow and workspace.follow.isChecked()))
        workspace.setFocus()

    @Slot()
    def _fit_screen(self) -> None:
        if not (self.active and self.bar):
            return
        window = self._window
        scale = full_screen.scale_for(window.screen().size()) * GROWTH**self._size
        if (appearance().theme.name, appearance().theme.scale) != (PROJECTOR.name, scale):
            appearance().set_theme(replace(PROJECTOR, scale=scale))
        self.overlay.setGeometry(window.rect())
        asking = self.ask.isChecked()
        self._withdraw_question()
        full_screen.refit(window.workspace)
        if asking:
            self.ask.trigger()
        if self.note.is_empty:  # The bar would cover it.
            self.bar.appear()
        self._update_overlay()

    @Slot()
    def _refollow(self) -> None:
        full_screen.refollow(self._window.workspace)

    def _change_size(self, change: int) -> None:
        if self._size + change in SIZES:
            self._size += change
            QSettings().setValue("present/size", self._size)
            self._fit_screen()

    def _update_overlay(self) -> None:
        if self.blank.isChecked():
            self._window.workspace.timeline.pause()
        self.overlay.set_mode(self.blank.isChecked(), self.spotlight.isChecked())

    def _follow(self) -> None:
        if follow := self._window.workspace.follow:
            follow.trigger()
            self.follow.setChecked(follow.isChecked())

    def _ask(self) -> None:
        workspace = self._window.workspace
        timeline = workspace.timeline
        if not self.ask.isChecked():
            self._withdraw_question()
            timeline.forward()
        elif timeline.question or timeline.step == timeline.last:
            self.ask.setChecked(False)
        else:
            self._undo_question = question.ask(workspace)
            for signal in timeline.moved, timeline.blocked:
                signal.connect(self._withdraw_question)
                self._undo_question.callback(signal.disconnect, self._withdraw_question)

    @Slot()
    def _withdraw_question(self) -> None:
        self.ask.setChecked(False)
        self._undo_question.close()

    def _offer_panels(self) -> None:
        assert self.bar
        self.bar.appear()
        self._panel_menu.popup(self.bar.mapToGlobal(self.bar.rect().bottomLeft()))

    def _list_panels(self) -> None:
        menu = self._panel_menu
        refill(menu, [])
        for panel in self._window.workspace.sidebar.panels:
            toggle = functools.partial(self._toggle_panel, panel.name)
            menu.addAction(Command(menu, panel.title, toggle, checked=panel.name in self.panels))

    def _toggle_panel(self, name: str) -> None:
        others = [other for other in self.panels if other != name]
        self.choose_panels(others if name in self.panels else [*others, name])
