"""The course that the window follows: its menu, and what choosing one does to the open work."""

import functools
from dataclasses import replace

from PySide6.QtCore import QObject, QSettings, Slot
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from explorer.formats.courses import available_courses
from explorer.search.courses import NO_COURSE, Course
from ui.features.documents.files import Files
from ui.features.documents.open_document import TabDocument
from ui.text import say, tr
from ui.toolkit.widgets.commands import Command, refill
from ui.workspace.window.main_window import MainWindow
from ui.workspace.workspace import Workspace


class CourseMenu(QObject):
    def __init__(self, window: MainWindow, files: Files) -> None:
        super().__init__(window)
        self._window, self._files = window, files
        window.course = available_courses().get(str(QSettings().value("course")), NO_COURSE)
        self.menu = QMenu(tr("Course"), window)
        self._group = QActionGroup(self)
        self.menu.aboutToShow.connect(self._list)
        self._list()
        window.menus.add("teach", self.menu.menuAction())
        window.workspace_made.connect(self._watch)

    def choose(self, course: Course) -> None:
        """For what is on show and what is opened later. Other documents and scenes keep theirs."""
        self._remember(course)
        for tab in self._files.tabs.values():
            stored = tab.origin.stored
            has_own = tab.path or tab.part_of or (stored.file and stored.document.native)
            if tab is self._files.tab or not has_own:
                _set_course(tab, course)
        self._files.show_state()

    def _remember(self, course: Course) -> None:
        self._window.course = course
        QSettings().setValue("course", course.name)

    def _forget(self, name: str) -> None:
        if self._window.course.name == name:
            self._remember(NO_COURSE)
        for workspace in self._window.workspaces.values():
            if workspace.routes and workspace.routes.course.name == name:
                workspace.routes.leave_course()

    @Slot()
    def _list(self) -> None:
        refill(self.menu, [])
        for name, course in available_courses().items():
            title, choose = say(course.title), functools.partial(self.choose, course)
            chosen = name == self._window.course.name
            command = Command(self.menu, title.replace("&", "&&"), choose, checked=chosen)
            self.menu.addAction(self._group.addAction(command))

    @Slot(object)
    def _watch(self, workspace: Workspace) -> None:
        if workspace.routes:
            workspace.routes.course_chosen.connect(self.choose)
            workspace.routes.course_deleted.connect(self._forget)


def _set_course(tab: TabDocument, course: Course) -> None:
    """Work that was as its file has it still counts as saved."""
    origin, before = tab.origin, tab.workspace.scene().searches
    tab.workspace.session.set_course(course)
    document = origin.stored.document
    if origin.path and document.scenes[0].searches == before:
        scene = replace(document.scenes[0], searches=tab.workspace.scene().searches)
        origin.stored = replace(origin.stored, document=replace(document, scenes=(scene,)))
