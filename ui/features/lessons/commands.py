"""A lesson's commands, and their places in the menus and among the keys."""

import functools
from typing import Protocol

from PySide6.QtCore import QObject

from explorer.domains.slide import Slide
from ui.features.lessons.model import LessonModel
from ui.features.lessons.slides import slide_menu
from ui.features.presenting.presenter import Presenter
from ui.text import tr
from ui.toolkit.widgets.commands import Command
from ui.workspace.window.main_window import MainWindow


class LessonHandler(Protocol):
    def browse(self) -> None: ...

    def bookmark(self) -> None: ...

    def add_slide(self, slide: Slide) -> None: ...

    def turn(self, by: int) -> None: ...

    def save(self) -> None: ...

    def close(self) -> bool: ...


class LessonCommands(QObject):
    def __init__(self, lessons: LessonHandler, window: MainWindow, presenter: Presenter) -> None:
        super().__init__(window)
        self._window, self._presenter = window, presenter
        command = functools.partial(Command, self)
        browse = command(tr("Lessons"), lessons.browse, icon="school-outline", keys=["Ctrl+L"])
        self.add = command(
            tr("Bookmark this scene"),
            lessons.bookmark,
            icon="bookmark-plus-outline",
            keys=["Ctrl+B"],
            hint=tr("Add what is on show to the lesson, or begin a lesson with it."),
        )
        self.slides = slide_menu(window, lessons.add_slide)
        self.previous = command(
            tr("Previous scene"), lambda: lessons.turn(-1), icon="chevron-left", keys=["Ctrl+PgUp"]
        )
        self.next = command(
            tr("Next scene"), lambda: lessons.turn(1), icon="chevron-right", keys=["Ctrl+PgDown"]
        )
        self.edit = command(tr("Edit the lesson"), icon="pencil-outline", checked=False)
        self.save = command(tr("Save the lesson"), lessons.save, icon="content-save-outline")
        self.finish = command(tr("Close the lesson"), lessons.close, icon="close")
        self._clicker = [
            command("", presenter.back, keys=["PgUp"]),
            command("", presenter.forward, keys=["PgDown"]),
        ]
        self._stepping = [
            command("", lambda: window.workspace.timeline.back(), keys=["Shift+Left"]),
            command("", lambda: window.workspace.timeline.forward(), keys=["Shift+Right"]),
        ]
        window.menus.add("teach", browse, self.add, self.slides)
        window.menus.add("teach", self.previous, self.next, self.edit, self.save, self.finish)
        window.header.add(browse)

    def refresh(self, lesson: LessonModel | None) -> None:
        """None stands for no open lesson."""
        is_open = lesson is not None
        for command in self.edit, self.save, self.finish:
            command.setEnabled(is_open)
        self.previous.setEnabled(lesson is not None and lesson.index > 0)
        self.next.setEnabled(lesson is not None and lesson.index + 1 < len(lesson.scenes))
        self._presenter.set_more_keys([*self._stepping, self.previous, self.next] * is_open)
        if not self._presenter.active:
            self._window.keys.first = self._clicker * is_open
