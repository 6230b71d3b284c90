from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from explorer.domains.slide import Slide
from explorer.formats.documents.document import decode_document
from explorer.formats.sources import open_source
from explorer.scene import END, Document, Scene
from tests.formats.documents.test_documents import SAMPLES
from tests.formats.documents.test_slides import picture, size_of
from tests.ui.shell.test_access import faults_in
from ui.features.lessons.beat_list import parse_beats, write_beats
from ui.workspace.window.origin import Origin

Key = Qt.Key


@pytest.fixture
def editor(window, lessons):
    window.workspace.settle()
    window.workspace.timeline.go(2)
    lessons.commands.add.trigger()
    return lessons.bar.editor


def add_slide(lessons, way):
    lessons.commands.slides.menu().actions()[["text", "file", "paste"].index(way)].trigger()


def test_beats_are_written_as_they_are_typed():
    beats = parse_beats("5, 10-14，3,4, End,", 20)
    assert beats == (5, 10, 11, 12, 13, 14, 3, 4, END)
    assert write_beats(beats) == "5, 10-14, 3, 4, end"
    assert parse_beats("18-end", 20) == (18, 19, END)


def test_beats_are_typed_added_and_undone(window, lessons, editor, qtbot):
    model, timeline = lessons.model, window.workspace.timeline
    qtbot.keyClicks(editor.beats, "5, 10-12")
    assert model.scene.beats == (5, 10, 11, 12)
    for step in 7, 7, timeline.last, 1:
        timeline.go(step)
        editor.add_beat.trigger()
    assert (model.scene.step, editor.beats.text()) == (1, "2, 5, 7, 10-12, end")
    for _ in range(3):
        editor.undo.trigger()
    assert (model.scene.step, editor.beats.text()) == (2, "5, 10-12")
    qtbot.keyClicks(editor.beats, ", x")
    qtbot.keyClick(editor.beats, Key.Key_Return)
    assert editor.fault.isVisible() and "'x'" in editor.fault.text()
    assert model.scene.beats == (5, 10, 11, 12)
    editor.undo.trigger()
    assert model.scene.beats == () and not editor.fault.isVisible()


def test_the_script_outlives_update_recovery_and_saving(
    window, lessons, editor, qtbot, user, tmp_path
):
    qtbot.keyClicks(lessons.bar.title, "Week 3")
    qtbot.keyClicks(editor.beats, "9")
    editor.fields.private.setFocus()
    qtbot.keyClicks(editor.fields.private, "Ask *Ana*")
    assert editor.fields.preview.text() == "Ask *Ana*" and "Week 3" in window.windowTitle()
    window.workspace.timeline.go(4)
    editor.retake.trigger()
    user.will(path := tmp_path / "a.json")
    copy = decode_document(b"".join(lessons.document.encode()))
    assert window.files.save()
    for document in copy, open_source(path):
        [scene] = document.scenes
        assert (document.title, scene.step, scene.beats) == ("Week 3", 4, (9,))
        assert scene.speaker_note == "Ask *Ana*"
    for _ in range(4):
        editor.undo.trigger()
    assert lessons.model.document.title == lessons.bar.title.text() == ""


def test_an_old_note_keeps_its_indents_when_it_is_edited(window, lessons, qtbot):
    window.files.open(SAMPLES / "version-1-notes.json")
    lessons.go(4)
    lessons.commands.edit.trigger()
    before = lessons.model.scene.note
    qtbot.keyClicks(lessons.bar.editor.note, "x")
    assert lessons.model.scene.note == "x" + before


def test_a_text_scene_is_typed_shown_undone_and_reopened(
    window, lessons, press, qtbot, user, tmp_path
):
    add_slide(lessons, "text")
    qtbot.keyClicks(window.focusWidget(), "Welcome")
    press(Key.Key_Return)
    qtbot.keyClicks(window.focusWidget(), "# A* $x$")
    editor, session = lessons.bar.editor, window.workspace.session
    assert session.subject == lessons.model.scene.subject == Slide("# A* $x$")
    assert window.isWindowModified() and not faults_in(window, qtbot)
    editor.undo.trigger()
    assert session.subject == Slide()
    editor.redo.trigger()
    user.will(path := tmp_path / "a.json")
    assert window.files.save() and not window.isWindowModified() and lessons.close()
    window.files.open(path)
    assert (lessons.model.scene.title, session.subject) == ("Welcome", Slide("# A* $x$"))


def test_pictures_are_chosen_pasted_and_removed(window, lessons, editor, user, tmp_path):
    (path := tmp_path / "a.gif").write_bytes(picture((8, 6), "GIF"))
    user.will(path)
    add_slide(lessons, "file")
    board = window.workspace.board()
    assert board.grab().toImage().pixelColor(board.rect().center()).name() == "#ff0000"
    (image := QImage(5, 7, QImage.Format_RGB32)).fill(0)
    QGuiApplication.clipboard().setImage(image)
    editor.picture.menu().actions()[1].trigger()
    QGuiApplication.clipboard().clear()
    assert size_of(window.workspace.session.subject.picture) == (5, 7)
    editor.remove_picture.trigger()
    assert lessons.model.scene.subject == Slide()
    for _ in range(2):
        editor.undo.trigger()
    assert size_of(lessons.model.scene.subject.picture) == (8, 6)
    editor.undo.trigger()
    assert window.domain == "grid" and len(lessons.model.scenes) == 1
    user.will("OK")
    add_slide(lessons, "paste")
    user.finish()
    assert "no picture" in user.read[-1]
    assert len(lessons.model.scenes) == 1


def test_presented_text_is_large(window, lessons):
    window.files.open(SAMPLES / "version-2.json")
    lessons.go(5)
    window.presenter.enter()
    QGuiApplication.processEvents()
    board = window.workspace.board()
    assert board.text_layout(board.rect().toRectF()).pixels >= window.height() / 25
    window.presenter.leave()


def test_typed_beats_stay_with_their_scene_when_a_slide_hides_them(window, lessons, editor, qtbot):
    add_slide(lessons, "text")
    lessons.go(0)
    window.activateWindow()
    editor.beats.setFocus()
    qtbot.waitUntil(editor.beats.hasFocus)
    qtbot.keyClicks(editor.beats, "5")
    editor.delete.trigger()
    assert [scene.beats for scene in lessons.model.scenes] == [()]
    editor.undo.trigger()
    assert [scene.beats for scene in lessons.model.scenes] == [(5,), ()]


def test_a_slide_of_the_lesson_never_takes_the_file_of_another_slide(
    window, lessons, qtbot, user, tmp_path
):
    add_slide(lessons, "text")
    qtbot.keyClicks(lessons.bar.editor.fields.text, "Mine")
    user.will("Don’t save", path := tmp_path / "slide.json")
    assert lessons.close() and window.files.save()
    scenes = open_source("trap").scenes[0], Scene(Slide("Another"))
    assert window.files.show(Document(scenes), Origin())
    lessons.bar.editor.delete.trigger()
    assert window.workspaces["slide"].session.subject == Slide("Another")
    assert window.files.tabs["slide"].path is None and not window.files.is_unsaved("slide")
    assert open_source(path).scenes[0].subject == Slide("Mine")


def test_showing_a_change_cannot_edit_the_lesson(lessons, editor):
    model = lessons.model
    model.retitle("Week 3")
    model.changed.connect(lambda: model.change(replace(model.scene, title="Stale")))
    for command, title in [(editor.undo, ""), (editor.redo, "Week 3")] * 2:
        command.trigger()
        assert (model.document.title, model.scene.title) == (title, "")


def test_redo_returns_to_the_scene_that_was_edited(lessons, editor):
    lessons.commands.add.trigger()
    lessons.model.change(replace(lessons.model.scene, title="Second"))
    for command, title in (editor.undo, ""), (editor.redo, "Second"):
        lessons.go(0)
        command.trigger()
        assert (lessons.model.index, lessons.model.scene.title) == (1, title)
