import shutil

import pytest
from PySide6.QtCore import Qt

from explorer.formats.sources import open_source
from tests.ui.shell.test_access import faults_in
from ui.features.documents.recovery import recovery_folder

Key, CONTROL = Qt.Key, Qt.ControlModifier


def titles(lessons):
    return [scene.title for scene in lessons.model.scenes]


def test_a_lecturer_bookmarks_edits_saves_and_reopens(
    window, lessons, press, user, edit, qtbot, tmp_path
):
    def bookmark(title, note=""):
        press(Key.Key_B, CONTROL)
        qtbot.keyClicks(window.focusWidget(), title)
        press(Key.Key_Return)
        qtbot.keyClicks(window.focusWidget(), note)
        press(Key.Key_Escape)

    edit(window)
    window.workspace.timeline.go(5)
    bookmark("<b>x</b>", "V W T, = 1 + 1")
    edit(window, (2, 2))
    window.workspace.sidebar.show_panel("audit")
    window.workspace.view("audit").show_options({"layer": "h*", "rival": "zero"})
    bookmark("second")
    window.enter("graph")
    bookmark("third")
    editor = lessons.bar.editor
    assert window.size().toTuple() == (1280, 720) and not faults_in(window, qtbot)
    editor.earlier.trigger()
    assert titles(lessons) == ["<b>x</b>", "third", "second"]
    window.workspace.timeline.go(3)
    editor.retake.trigger()
    editor.delete.trigger()
    assert titles(lessons) == ["<b>x</b>", "second"] and window.domain == "grid"
    window.workspace.setFocus()
    press(Key.Key_Z, CONTROL)
    assert (window.domain, window.workspace.timeline.step) == ("graph", 3)
    assert window.isWindowModified()
    user.will(path := tmp_path / "talk.json")
    assert window.files.save() and not window.isWindowModified()
    assert lessons.close()

    window.files.open(path)
    window.workspace.settle()
    shown = window.workspace.scene()
    assert titles(lessons) == ["<b>x</b>", "third", "second"]
    assert (shown.subject.start, shown.step) == ((1, 1), 5)
    assert lessons.bar.note.text() == "V W T, = 1 + 1"
    lessons.go(2)
    window.workspace.settle()
    assert window.workspace.session.overlays["audit"].values_title == "h*"
    assert window.workspace.view("audit").rival.value == "zero"
    lessons.go(0)
    assert "audit" not in window.workspace.session.overlays
    editor.later.trigger()
    assert window.files.save() and open_source(path).scenes[0].title == "third"


def test_saving_keeps_a_change_to_the_scene_on_show(window, lessons, user, edit, tmp_path):
    window.files.open("three-keys")
    edit(window)
    user.will(path := tmp_path / "mine.json")
    assert window.files.save() and not window.isWindowModified()
    assert [scene.subject.start for scene in open_source(path).scenes[:2]] == [(0, 8), (1, 1)]


def test_a_bookmark_does_not_excuse_a_tab_with_a_file(window, lessons, user, edit, tmp_path):
    user.will(tmp_path / "grid.json")
    window.files.save()
    edit(window)
    lessons.bookmark()
    assert window.files.current.name == "grid.json" and window.files.current.modified


def test_discarding_a_lesson_leaves_the_bookmarked_work_unsaved(window, lessons, user, edit):
    edit(window)
    lessons.bookmark()
    user.will("Don’t save")
    assert lessons.close() and window.files.tab.modified and window.isWindowModified()


@pytest.mark.parametrize("way", ["undo", "delete"])
@pytest.mark.parametrize("revisit", [False, True])
def test_work_whose_bookmark_has_gone_is_unsaved_again(window, lessons, user, way, revisit):
    window.files.open("three-keys")
    window.enter("graph")
    window.files.new()
    window.workspace.editor.typed.add_line("S G 3")
    lessons.bookmark()
    if revisit:
        lessons.turn(-1)
        lessons.turn(1)
    getattr(lessons.bar.editor, way).trigger()
    recovery = window.start_recovery()
    recovery.task.wait()  # The timer may have begun a copy of older work.
    recovery.copy()
    recovery.task.wait()
    assert list(open_source(recovery.folder / "graph.json").scenes[0].subject.network.costs) == [3]
    user.will("Cancel")
    assert not window.close()


def test_a_tab_is_saved_for_as_long_as_a_lessons_file_holds_it(
    window, lessons, user, edit, tmp_path
):
    edit(window)
    lessons.bookmark()
    user.will(path := tmp_path / "talk.json")
    assert window.files.save() and lessons.close() and not window.files.tab.modified
    path.unlink()
    assert window.files.tab.modified


def test_discarding_a_lesson_for_another_asks_about_the_work_in_its_tab(
    window, lessons, user, edit
):
    work = edit(window)
    lessons.bookmark()
    user.will("Don’t save", "Cancel")
    window.files.open("three-keys")
    assert window.workspace.session.problem is work


def test_an_unsaved_lesson_is_asked_about(window, lessons, user):
    lessons.bookmark()
    user.will("Cancel", "Cancel", "Cancel", "Don’t save")
    assert not lessons.close() and not window.close()
    window.files.open("three-keys")
    assert len(lessons.model.scenes) == 1
    assert lessons.close() and all("Untitled lesson" in question for question in user.read)


def test_a_lesson_and_a_tabs_work_come_back_after_a_crash(window, lessons, user, edit, tmp_path):
    window.files.open("three-keys")
    user.will(path := tmp_path / "mine.json")
    window.files.save()
    lessons.bar.editor.note.setPlainText("Unsaved words")
    edit(window)
    recovery = window.start_recovery()
    recovery.task.wait()  # The timer may have begun a copy of older work.
    recovery.copy()
    recovery.task.wait()
    shutil.copytree(recovery.folder, recovery_folder() / "dead")
    user.will("Don’t save", "Don’t save", "Restore")
    lessons.close()
    window.files.new()
    recovery.offer()
    assert "Lesson" in user.read[-1] and window.workspace.scene().subject.start == (1, 1)
    assert lessons.model.scene.note == "Unsaved words" and lessons.document.modified
    lessons.commands.save.trigger()
    first = open_source(path).scenes[0]
    assert first.note == "Unsaved words" and "file" not in first.view
