import errno
import json
import multiprocessing
import os

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListView, QRadioButton

import explorer
from explorer.formats.grids.text_grid import parse_text_grid
from explorer.formats.saving import save
from explorer.scene import Document, Scene
from ui.domains.catalogue import DOMAINS
from ui.features.documents import waiting
from ui.features.documents.recent import recent_files


def problem(window):
    return window.workspace.scene().subject


@pytest.fixture
def maze(tmp_path):
    (path := tmp_path / "R&D maze.txt").write_text("S.#\n..G\n")
    return path


@pytest.fixture
def document(tmp_path):
    save(parse_text_grid("S../..G"), path := tmp_path / "work.json")
    return path


def test_the_title_marks_unsaved_changes_until_they_are_undone(window, edit, qtbot):
    assert window.windowTitle().startswith("Serpentine")
    edit(window)
    assert window.isWindowModified()
    window.workspace.session.history.undo()
    qtbot.waitUntil(lambda: not window.isWindowModified())


def test_saving_and_opening_by_key_bring_everything_back(window, user, edit, tmp_path):
    edit(window)
    window.workspace.session.change(algorithm="greedy")
    window.workspace.settle()
    window.workspace.timeline.go(7)
    user.will(tmp_path / "mine")
    QTest.keyClick(window, Qt.Key_S, Qt.ControlModifier)
    assert window.windowTitle().startswith("mine.json") and not window.isWindowModified()
    window.files.new()
    assert problem(window).start != (1, 1)
    user.will(tmp_path / "mine.json")
    window.file_menu.commands["open"].trigger()
    window.workspace.settle()
    scene = window.workspace.scene()
    assert (scene.subject.start, scene.searches[0].algorithm, scene.step) == ((1, 1), "greedy", 7)


def test_settings_are_unsaved_work_only_in_a_document(window, document):
    window.workspace.session.change(algorithm="bfs")
    assert not window.files.tab.modified
    window.files.open(document)
    window.workspace.session.change(algorithm="bfs")
    assert window.files.tab.modified


@pytest.mark.parametrize(
    ("answer", "replaced", "kept"),
    [("Cancel", False, (0, 0)), ("Don’t save", True, (0, 0)), ("Save", True, (1, 1))],
)
def test_the_question_about_unsaved_changes(window, user, edit, document, answer, replaced, kept):
    window.files.open(document)
    edited = edit(window)
    user.will(answer)
    window.files.open("asteroids")
    assert (problem(window) is not edited, explorer.load(document).start) == (replaced, kept)


def test_opening_the_same_file_again_reads_what_was_just_saved(window, user, edit, document):
    window.files.open(document)
    edit(window)
    user.will("Save")
    window.files.open(document)
    assert problem(window).start == (1, 1)
    edit(window, (1, 0))
    user.will("Don’t save")
    window.files.open(document)
    assert problem(window).start == (1, 1)


def test_the_window_stays_open_if_saving_is_cancelled(window, user, edit):
    edit(window)
    user.will("Save", "Cancel")
    assert not window.close()
    user.will("Don’t save")
    assert window.close()


def test_save_never_writes_over_a_file_of_another_format(window, user, edit, maze):
    window.files.open(maze)
    edit(window)
    user.will(maze)
    assert window.files.save()
    assert maze.read_text("utf-8") == "S.#\n..G\n"
    assert explorer.load(f"{maze}.json").start == (1, 1)


def test_save_never_writes_over_json_of_another_kind(window, tmp_path):
    (path := tmp_path / "roads.json").write_text('{"S": {"A": 1}, "A": {"G": 2}, "G": {}}')
    window.files.open(path)
    assert window.files.tab.name == "roads.json" and window.files.tab.path is None


def test_a_scene_shown_by_something_else_is_not_saved_over_the_file(window, document):
    window.files.open(document)
    window.show_scene(Scene(explorer.load("trap")))
    assert window.files.tab.path is None


def test_a_file_changed_elsewhere_is_replaced_only_on_request(window, user, edit, document):
    window.files.open(document)
    edit(window)
    save(explorer.load("trap"), document)
    user.will("Cancel")
    assert not window.files.save()
    assert explorer.load(document).width == 20
    user.will("Replace")
    assert window.files.save()
    assert explorer.load(document).width == 3


def test_a_full_disk_loses_nothing(window, user, edit, document, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    window.files.open(document)
    edited, before = edit(window), document.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    user.will("Save", "OK")
    assert not window.close()
    user.finish()
    assert "No space left" in user.read[-1]
    assert (problem(window), document.read_bytes()) == (edited, before)
    assert window.isWindowModified()


def test_a_failed_open_leaves_the_work(window, user, edit, maze):
    edited = edit(window)
    maze.write_text("S.\n.?\n.G")
    user.will("OK")
    window.files.open(maze)
    user.finish()
    assert "Line 2" in user.read[-1] and problem(window) is edited


def test_other_formats_and_traces_leave_the_work_unsaved(window, user, edit, tmp_path):
    edited = edit(window)
    window.workspace.settle()
    user.will(tmp_path / "copy.map", tmp_path / "run")
    window.file_menu.commands["copy"].trigger()
    window.file_menu.commands["trace"].trigger()
    assert (explorer.load(tmp_path / "copy.map").cells == edited.cells).all()
    assert (
        json.loads((tmp_path / "run.trace.json").read_text("utf-8"))["events"][-1]["type"] == "end"
    )
    assert window.isWindowModified()


def test_an_ambiguous_file_is_asked_about(window, user, tmp_path):
    (path := tmp_path / "maze.csv").write_text("1,1,1,1\n0,0,0,1\n")

    def second(dialog):
        QTest.keyClick(dialog.findChildren(QRadioButton)[1], Qt.Key_Space)
        QTest.keyClick(dialog, Qt.Key_Return)

    for answer, free in ("Cancel", 449), ("Open", 3), (second, 5):
        user.will(answer)
        window.files.open(path)
        assert problem(window).state_count == free


def test_a_scenario_is_picked_from_a_list(window, user, tmp_path):
    save(parse_text_grid("S........G"), tmp_path / "a.map")
    rows = "".join(f"0 a.map 10 1 0 0 {x} 0 {x}\n" for x in range(1, 10))
    (tmp_path / "a.scen").write_text("version 1\n" + rows)

    def last(dialog):
        QTest.keyClick(dialog.findChild(QListView), Qt.Key_End)
        QTest.keyClick(dialog, Qt.Key_Return)

    user.will(last)
    window.files.open(tmp_path / "a.scen")
    assert problem(window).goal == (9, 0)


def test_a_slow_open_can_be_cancelled(window, user, tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "DIALOG_DELAY", 0)
    (path := tmp_path / "large.csv").write_text("A,B,1\n" * 2_000_000)
    before, children = problem(window), set(multiprocessing.active_children())
    user.impatient = True
    user.will("Cancel")
    window.files.open(path)
    assert problem(window) is before and set(multiprocessing.active_children()) == children


def test_a_dropped_file_opens(window, maze, qtbot):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(maze))])
    rest = Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier
    for event in QDragEnterEvent(QPoint(300, 300), *rest), QDropEvent(QPointF(300, 300), *rest):
        QApplication.sendEvent(window.windowHandle(), event)
    qtbot.waitUntil(lambda: problem(window).width == 3)


def test_recent_files_reopen_and_clear(window, maze, document):
    for path in maze, document, maze, document:
        window.files.open(path)
    assert recent_files() == [document, maze]
    window.file_menu.recent.refill()
    actions = window.file_menu.recent.actions()
    assert actions[1].text() == "R&&D maze.txt"
    actions[1].trigger()
    assert problem(window).state_count == 5
    actions[-1].trigger()
    assert recent_files() == []


def test_a_lesson_is_handed_on(window, tmp_path):
    scene, seen = Scene(parse_text_grid("S.G")), []
    save(Document((scene, scene)), path := tmp_path / "lesson.json")
    window.files.lesson_opened.connect(lambda it, at: seen.append((len(it.scenes), at.path)))
    window.files.open(path)
    assert seen == [(2, path)] and window.files.tab.path is None


def test_options_of_the_command_line_reach_the_problem_and_the_search(window):
    window.files.open("serpentine", moves=8, algorithm="bfs")
    assert (problem(window).moves, window.workspace.session.settings.algorithm) == (8, "bfs")


@pytest.mark.parametrize("domain", [name for name, each in DOMAINS.items() if each.listed])
def test_every_workspace_starts_unchanged_and_can_be_saved_and_opened(
    window, user, tmp_path, domain
):
    window.enter(domain)
    window.workspace.settle()
    before = window.files.tab
    assert not before.modified
    user.will(path := tmp_path / "a.json")
    assert window.files.save()
    window.files.open(path)
    window.workspace.settle()
    after = window.files.tab
    assert (after is not before, after.domain, after.path) == (True, domain, path)
    assert not after.modified


def test_closing_asks_once_about_several_tabs(window, user, edit):
    edit(window)
    for name in "tictactoe", "reversi":
        window.enter(name)
        window.workspace.session.make_move(window.workspace.main_board.moves[0])
    user.will("Cancel")
    assert not window.close()
    assert all(name in user.read[-1] for name in ("Grid", "Tic-tac-toe", "Reversi"))
    user.will("Choose what to save…", "Don’t save", "Cancel")
    assert not window.close()
    user.will("Don’t save any")
    assert window.close()
