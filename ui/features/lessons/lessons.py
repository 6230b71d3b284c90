"""The window's lesson: opening it, walking it, and bookmarking scenes for it."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot

from explorer.errors import InputError
from explorer.formats.documents.document import MOST_SCENES
from explorer.scene import Document, Scene
from ui.features.documents.origin import Origin
from ui.features.documents.sheet import LESSON, Sheet
from ui.features.lessons.script import LessonSheet, Script
from ui.features.lessons.staging import arrange_panels, capture, panels_of, share_width
from ui.features.presenting.presenter import presenter_of
from ui.text import say, tr
from ui.toolkit.widgets.commands import Command
from ui.toolkit.widgets.controls import show_error

if TYPE_CHECKING:
    from ui.features.lessons.gallery import Gallery
    from ui.features.lessons.strip import Strip
    from ui.shell.window import Window


def lessons_of(window: "Window") -> "Lessons":
    lessons = window.findChild(Lessons)
    assert isinstance(lessons, Lessons)
    return lessons


class Lessons(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._files, self._presenter = window, window.files, presenter_of(window)
        self.script = Script(self)
        self.sheet: LessonSheet | None = None
        self.strip: Strip | None = None
        self.gallery: Gallery | None = None
        self._usual_panels: list[str] = []
        self._declare_commands()
        self.script.changed.connect(self._show_state)
        self._files.lesson_opened.connect(self.open)
        self._files.saving.connect(self._prepare_to_save)
        self._presenter.active_changed.connect(self._follow_presenter)
        self._presenter.question_changed.connect(self._show_strip)
        window.workspace_changed.connect(self._show_strip)
        self._show_state()

    def _declare_commands(self) -> None:
        command = functools.partial(Command, self)
        browse = command(tr("Lessons"), self.browse, icon="school-outline", keys=["Ctrl+L"])
        self.add = command(
            tr("Bookmark this scene"),
            self.bookmark,
            icon="bookmark-plus-outline",
            keys=["Ctrl+B"],
            hint=tr("Add what is on show to the lesson, or begin a lesson with it."),
        )
        self.previous = command(
            tr("Previous scene"), lambda: self.turn(-1), icon="chevron-left", keys=["Ctrl+PgUp"]
        )
        self.next = command(
            tr("Next scene"), lambda: self.turn(1), icon="chevron-right", keys=["Ctrl+PgDown"]
        )
        self.edit = command(
            tr("Edit the lesson"), self._show_state, icon="pencil-outline", checked=False
        )
        self.save = command(tr("Save the lesson"), self._save, icon="content-save-outline")
        self.finish = command(tr("Close the lesson"), self.close, icon="close")
        self._while_open = [self.previous, self.next, self.edit, self.save, self.finish]
        self._clicker = [
            command("", self._presenter.back, keys=["PgUp"]),
            command("", self._presenter.forward, keys=["PgDown"]),
        ]
        self._stepping = [
            command("", lambda: self._window.workspace.timeline.back(), keys=["Shift+Left"]),
            command("", lambda: self._window.workspace.timeline.forward(), keys=["Shift+Right"]),
        ]
        self._window.menus.add("teach", browse, self.add)
        self._window.menus.add("teach", *self._while_open)
        self._window.header.add(browse)

    def browse(self) -> None:
        from ui.features.lessons.gallery import Gallery

        self.gallery = self.gallery or Gallery(self._window)
        self.gallery.open()

    @Slot(object, object)
    def open(self, document: Document, origin: Origin) -> None:
        """Show a lesson's first scene, unless the user would rather keep what that replaces."""
        first, files = document.scenes[0], self._files
        domain = first.subject.domain
        asked = files.is_unsaved(domain)
        # Letting the old lesson go may leave work that it held unsaved in the tab.
        free = files.may_replace(domain) and self.close() and (asked or files.may_replace(domain))
        if free and self._put_up(first):
            self.script.begin(document)
            self._begin(origin)
            self._arrange()

    def close(self) -> bool:
        """The scene on show stays in its tab."""
        if self.sheet is None:
            return True
        if not self._files.close_lesson():
            return False
        self.sheet = self._presenter.guide = None
        self._presenter.show_note()
        self.edit.setChecked(False)
        self.script.begin(Document(()))
        self._presenter.choose_panels(self._usual_panels)
        return True

    def take_over(self, other: "Lessons") -> None:
        """Go on with the lesson of another window, and with its history."""
        if other.sheet is None:
            return
        other.script.changed.disconnect(other._show_state)
        self.script = other.script
        self.script.setParent(self)
        self.script.changed.connect(self._show_state)
        self.edit.setChecked(other.edit.isChecked())
        self._begin(other.sheet.origin)
        self._presenter.choose_panels(panels_of(self.script.scene))

    def go(self, index: int) -> None:
        """Show a scene as it was bookmarked."""
        script, scene = self.script, self.script.scenes[index]
        before = script.index
        added = self._keep_changes()
        index += added if index > before else 0
        if self._files.may_replace(scene.subject.domain) and self._put_up(scene):
            script.adopt(script.document, index)
            self._arrange()
        else:
            self._show_state()

    def turn(self, by: int) -> None:
        if 0 <= self.script.index + by < len(self.script.scenes):
            self.go(self.script.index + by)

    def forward(self) -> bool:
        self.turn(1)
        return len(self.script.scenes) > 1

    def back(self) -> bool:
        self.turn(-1)
        return len(self.script.scenes) > 1

    def bookmark(self) -> None:
        if (scene := self._capture()) is None:
            return
        if len(self.script.scenes) >= MOST_SCENES:
            show_error(
                self._window, tr("A lesson holds at most {most:,} scenes.", most=MOST_SCENES)
            )
            return
        self.edit.setChecked(not self._presenter.active)
        if self.sheet:
            self.script.add(scene)
        else:
            self.script.begin(Document((scene,)))
            self._begin(Origin(tr("Untitled lesson")))
        if self.strip and self.edit.isChecked():
            self.strip.editor.title.setFocus()

    def update(self) -> None:
        """Make the current scene what is on show, keeping its words."""
        if scene := self._capture():
            old = self.script.scene
            self.script.change(replace(scene, title=old.title, note=old.note))

    def revise(self, edit: Callable[[], object]) -> None:
        """Delete, undo or redo, and show the current scene if that would disturb no work."""
        before = replace(self.script.scene, title="", note="")
        edit()
        scene = self.script.scene
        tabs = self._window.domain, scene.subject.domain
        same = replace(scene, title="", note="") == before
        if not (same or any(map(self._files.is_unsaved, tabs))):
            self.go(self.script.index)

    @Slot()
    def return_to_board(self) -> None:
        self._window.workspace.setFocus()

    def _begin(self, origin: Origin) -> None:
        from ui.features.lessons.strip import Strip

        self.sheet = self._files.sheets[LESSON] = LessonSheet(self.script, origin)
        self._usual_panels, self._presenter.guide = self._presenter.panels, self
        if self.strip is None:
            self.strip = Strip(self)
            self.strip.editor.share_keys(self._window.menus)
            self._window.page.insertWidget(1, self.strip)
        self._show_state()

    def _capture(self) -> Scene | None:
        if not self._files.sheet.can_save:
            show_error(self._window, tr("This cannot be kept in a lesson."))
            return None
        return capture(self._window.workspace)

    def _keep_changes(self) -> int:
        """A wall drawn in front of the class is work too, and a question would stop the lecture.

        So a changed scene joins the lesson after the original. Return how many did.
        """
        tab = self._files.sheet
        if not tab.part_of:
            return 0
        scenes = [each.scene for each in tab.unsaved_earlier() if not each.path]
        scenes += [capture(tab.workspace)] * tab.modified
        scenes = scenes[: MOST_SCENES - len(self.script.scenes)]
        title = tr("Changed: {title}", title=self.script.scene.title)
        for scene in scenes:
            self.script.add(replace(scene, title=title.strip()))
        return len(scenes)

    def _put_up(self, scene: Scene) -> bool:
        try:
            self._window.show_scene(scene)
        except InputError as error:
            show_error(self._window, say(error.text))
            return False
        return True

    def _arrange(self) -> None:
        self._presenter.choose_panels(panels_of(self.script.scene))
        if not self._presenter.active:
            arrange_panels(self._window.workspace, self.script.scene)
        share_width(self._window.workspace, self.script.scene)

    def _save(self) -> None:
        if self.sheet:
            self._files.save(self.sheet)

    @Slot(object)
    def _prepare_to_save(self, sheet: Sheet) -> None:
        if sheet is self.sheet:
            self._keep_changes()

    @Slot()
    def _follow_presenter(self) -> None:
        self._show_state()
        if self.sheet and self._files.sheet.part_of:
            self._arrange()

    @Slot()
    def _show_state(self) -> None:
        script, presenter, is_open = self.script, self._presenter, self.sheet is not None
        for command in self._while_open:
            command.setEnabled(is_open)
        self.previous.setEnabled(is_open and script.index > 0)
        self.next.setEnabled(is_open and script.index + 1 < len(script.scenes))
        if is_open:
            presenter.show_note(script.scene.title, script.scene.note)
        if presenter.active:
            self._window.keys.first = [*presenter.commands, *self._stepping * is_open]
        else:
            self._window.keys.first = self._clicker * is_open
        self._show_strip()
        self._files.show_state()

    @Slot()
    def _show_strip(self) -> None:
        if self.strip:
            self.strip.setVisible(self.sheet is not None and not self._presenter.active)
            if self.sheet:
                self.strip.refresh(self._presenter.hides_note)
