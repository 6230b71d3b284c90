"""The window's lesson: opening it, walking it, and bookmarking scenes for it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Slot
from PySide6.QtWidgets import QApplication

from explorer.beats import Beat, neighbour, note_at, note_parts, stops
from explorer.domains.slide import Slide
from explorer.formats.documents.document import MOST_SCENES
from explorer.formats.sources import open_source
from explorer.scene import Document, Scene
from ui.features.documents.files import Files
from ui.features.documents.open_document import LESSON, OpenDocument
from ui.features.lessons.beat_player import BeatPlayer
from ui.features.lessons.commands import LessonCommands
from ui.features.lessons.model import LessonDocument, LessonModel
from ui.features.lessons.panels import arrange_panels, capture, panels_of, share_width
from ui.features.presenting.cue import Cue, lesson_cue
from ui.features.presenting.presenter import Presenter
from ui.text import tr
from ui.toolkit.stepped_task import SteppedTask, WorkSteps, pause
from ui.toolkit.widgets.dialogs import reported, show_error
from ui.workspace.window.main_window import MainWindow
from ui.workspace.window.origin import Origin

if TYPE_CHECKING:
    from ui.features.lessons.bar import LessonBar
    from ui.features.lessons.gallery import Gallery


class Lessons(QObject):
    def __init__(self, window: MainWindow, files: Files, presenter: Presenter) -> None:
        super().__init__(window)
        self._window, self._files, self._presenter = window, files, presenter
        self.model = LessonModel(self)
        self.beats = BeatPlayer(self)
        self.document: LessonDocument | None = None
        self.bar: LessonBar | None = None
        self.gallery: Gallery | None = None
        self._opener = SteppedTask(self)
        self._usual_panels: list[str] = []
        self.commands = LessonCommands(self, window, presenter)
        self.commands.edit.triggered.connect(self._show_state)
        self.model.changed.connect(self._follow_model)
        self.beats.changed.connect(self._show_words)
        window.scene_shown.connect(self.beats.release)
        self._files.lesson_opened.connect(self.open)
        self._files.saving.connect(self._prepare_to_save)
        self._presenter.active_changed.connect(self._follow_presenter)
        self._presenter.question_changed.connect(self._show_bar)
        window.workspace_changed.connect(self._show_bar)
        self._show_state()

    def browse(self) -> None:
        from ui.features.lessons.gallery import Gallery

        self.gallery = self.gallery or Gallery(self._window, self.open_shipped)
        self.gallery.open()

    def open_shipped(self, name: str) -> None:
        """First make what it needs, in short steps, so that no beat has to."""
        window, scenes = self._window, list[Scene]()

        def prepare() -> WorkSteps:
            yield lambda progress: scenes.extend(open_source(name).scenes)
            self._make_bar()
            yield pause
            for domain in dict.fromkeys(scene.subject.domain for scene in scenes):
                yield from window.making_spare(domain)

        def show() -> None:
            if not QApplication.activeModalWidget():  # A dialog is about what is on show now.
                window.when_made(scenes[0].subject.domain, partial(self._files.open, name))

        self._opener.run(prepare(), show)

    @Slot(object, object)
    def open(self, document: Document, origin: Origin) -> None:
        """Show a lesson's first scene, unless the user would rather keep what that replaces."""
        first, files = document.scenes[0], self._files
        domain = first.subject.domain
        asked = files.is_unsaved(domain)
        # Letting the old lesson go may leave work that it held unsaved in the tab.
        free = files.may_replace(domain) and self.close() and (asked or files.may_replace(domain))
        if free and self._show_scene(first):
            self.model.begin(document)
            self._begin(origin)
            self._follow_scene(0)
            self._arrange()

    def close(self) -> bool:
        """The scene on show stays in its tab."""
        if self.document is None:
            return True
        if not self._files.close_lesson():
            return False
        self.document = self._presenter.clicker_handler = None
        self.beats.release()
        self._presenter.show_note()
        self.commands.edit.setChecked(False)
        self.model.begin(Document(()))
        self._presenter.choose_panels(self._usual_panels)
        return True

    def take_over(self, other: "Lessons") -> None:
        """Go on with the lesson of another window, and with its history."""
        if other.document is None:
            return
        other.model.changed.disconnect(other._follow_model)
        self.model = other.model
        self.model.setParent(self)
        self.model.changed.connect(self._follow_model)
        self.commands.edit.setChecked(other.commands.edit.isChecked())
        self._begin(other.document.origin)
        if other.beats.timeline:
            self._follow_scene(other.beats.number)
        self._presenter.choose_panels(panels_of(self.model.scene))

    def go(self, index: int, beat: int = 0) -> None:
        """Show a scene as it was bookmarked, at one of its beats."""
        model, scene = self.model, self.model.scenes[index]
        before = model.index
        added = self._keep_changes()
        index += added if index > before else 0
        if self._files.may_replace(scene.subject.domain) and self._show_scene(scene):
            if beat:
                self._window.workspace.timeline.restore(stops(scene)[beat])
            model.adopt(model.document, index)
            self._follow_scene(beat)
            self._arrange()
        else:
            self._show_state()

    def turn(self, by: int) -> None:
        if 0 <= self.model.index + by < len(self.model.scenes):
            self.go(self.model.index + by)

    @property
    def place(self) -> Beat:
        """The beat that is on show, or that is being played."""
        return Beat(self.model.index, self.beats.heading)

    def forward(self) -> bool:
        return self._press(1)

    def back(self) -> bool:
        return self._press(-1)

    def cue(self) -> Cue:
        return lesson_cue(self.model.document, self.place, self._window.workspace)

    def _press(self, by: int) -> bool:
        scenes, index = self.model.scenes, self.model.index
        if self.beats.timeline is not self._window.workspace.timeline:
            # Other work is on show, so the beat's scene has to be brought back.
            if beat := neighbour(scenes, self.place, by):
                self.go(*beat)
        elif not self.beats.press(by) and 0 <= index + by < len(scenes):
            self.go(index + by, 0 if by > 0 else len(scenes[index + by].beats))
        return len(scenes) > 1 or bool(scenes[0].beats)

    def bookmark(self) -> None:
        if scene := self._capture():
            self._add(scene)

    def add_slide(self, slide: Slide) -> None:
        if self.document:
            self._keep_changes()
        self._show_scene(scene := Scene(slide))
        self._add(scene)

    def _add(self, scene: Scene) -> None:
        """Put the scene that is on show after the current one, or begin a lesson with it."""
        if len(self.model.scenes) >= MOST_SCENES:
            show_error(
                self._window, tr("A lesson holds at most {most:,} scenes.", most=MOST_SCENES)
            )
            return
        self.commands.edit.setChecked(not self._presenter.active)
        if self.document:
            self.model.add(scene)
        else:
            self.model.begin(Document((scene,)))
            self._begin(Origin(tr("Untitled lesson")))
        self._follow_scene(0)
        if self.bar and self.commands.edit.isChecked():
            self.bar.editor.title.setFocus()

    def update(self) -> None:
        """Make the current scene what is on show, keeping its words."""
        if scene := self._capture():
            self.model.change(scene.with_script_of(self.model.scene))

    def revise(self, edit: Callable[[], object]) -> None:
        """Delete, undo or redo, and show the current scene if that would disturb no work."""
        before = self.model.scene
        edit()
        scene = self.model.scene
        tabs = self._window.domain, scene.subject.domain
        same = scene.with_script_of(before) == before
        if not (same or any(map(self._files.is_unsaved, tabs))):
            self.go(self.model.index)

    def _begin(self, origin: Origin) -> None:
        self.document = self._files.documents[LESSON] = LessonDocument(self.model, origin)
        self._usual_panels, self._presenter.clicker_handler = self._presenter.panels, self
        self._make_bar()
        self._show_state()

    def _make_bar(self) -> None:
        from ui.features.lessons.bar import LessonBar
        from ui.features.lessons.editor import SceneEditor

        if self.bar is None:
            editor = SceneEditor(self.model, self.go, self.update, self.revise, self._window)
            self.bar = LessonBar(editor, self.go, self.commands)
            self._window.page.insertWidget(1, self.bar)
            self.bar.hide()

    def _capture(self) -> Scene | None:
        if not self._files.tab.can_save:
            show_error(self._window, tr("This cannot be kept in a lesson."))
            return None
        return capture(self._window.workspace)

    def _keep_changes(self) -> int:
        """Add each changed scene to the lesson, after the original. Return how many were added.

        Asking whether to save them would interrupt a lecture.
        """
        tab = self._files.tab
        if not tab.part_of:
            return 0
        scenes = [each.scene for each in tab.unsaved_earlier() if not each.path]
        scenes += [capture(tab.workspace)] * tab.modified
        scenes = scenes[: MOST_SCENES - len(self.model.scenes)]
        title = tr("Changed: {title}", title=self.model.scene.title)
        for scene in scenes:
            self.model.add(replace(scene, title=title.strip()))
        return len(scenes)

    def _show_scene(self, scene: Scene) -> bool:
        with reported(self._window):
            self._window.show_scene(scene)
            return True
        return False

    def _arrange(self) -> None:
        self._presenter.choose_panels(panels_of(self.model.scene))
        # The width comes first, since it decides which group a panel is in.
        share_width(self._window.workspace, self.model.scene)
        if not self._presenter.active:
            arrange_panels(self._window.workspace, self.model.scene)

    def save(self) -> None:
        if self.document:
            self._files.save(self.document)

    @Slot(object)
    def _prepare_to_save(self, work: OpenDocument) -> None:
        if work is self.document:
            self._keep_changes()

    @Slot()
    def _follow_presenter(self) -> None:
        self._show_state()
        if self.document and self._files.tab.part_of:
            self._arrange()

    def _follow_scene(self, beat: int) -> None:
        scene = self.model.scene
        self.beats.follow(scene, self._window.workspaces[scene.subject.domain].timeline, beat)
        self._show_words()

    @Slot()
    def _follow_model(self) -> None:
        """The scene's beats may have been edited."""
        shown = self.model.scenes and self._window.workspaces.get(self.model.scene.subject.domain)
        if shown and shown.timeline is self.beats.timeline:
            self.beats.follow(self.model.scene, shown.timeline, self.beats.number)
        else:
            self.beats.release()
        self._show_state()

    def _note(self) -> str:
        """While a beat plays, the note is that of its earlier end, so it gives nothing away."""
        return note_at(self.model.scene, min(self.beats.number, self.beats.heading))

    @Slot()
    def _show_words(self) -> None:
        if self.document:
            scene, count = self.model.scene, len(self.model.scenes)
            place = f"{self.model.index + 1} / {count}" * (count > 1)
            parts = note_parts(scene) if scene.note else ()
            self._presenter.show_note(scene.title, self._note(), place, parts)
        self._show_bar()

    @Slot()
    def _show_state(self) -> None:
        self.commands.refresh(self.model if self.document else None)
        self._show_words()
        self._files.show_state()

    @Slot()
    def _show_bar(self) -> None:
        if self.bar:
            self.bar.setVisible(self.document is not None and not self._presenter.active)
            if self.document:
                editing, hidden = self.commands.edit.isChecked(), self._presenter.hides_note
                self.bar.refresh(self.model, self._note(), editing, hidden)
