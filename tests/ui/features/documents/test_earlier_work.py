"""Unsaved work that another problem has replaced is never lost unasked."""

import shutil

import pytest
from PySide6.QtWidgets import QApplication

import explorer
from explorer.formats.sources import open_source
from explorer.session.content import same
from ui.features.documents.recovery import recovery_folder


def new_exercise(window):
    window.workspace.view("practice").make.click()
    window.workspace.settle()
    return window.workspace.scene().subject


def play_and_restart(window):
    window.enter("tictactoe")
    workspace = window.workspace
    workspace.session.make_move(workspace.main_board.moves[0])
    workspace.settle()
    QApplication.processEvents()
    played = workspace.session.subject
    workspace.controls.restart.trigger()
    workspace.settle()
    return played


def crash(window, user):
    """Leave the copies as a dead program would, and empty the tab."""
    recovery = window.start_recovery()
    recovery.task.wait()  # The timer may have begun a copy of older work.
    recovery.copy()
    recovery.task.wait()
    shutil.copytree(recovery.folder, recovery_folder() / "dead")
    window.show_scene(window.workspace.blank_scene(), None)
    user.will("Restore", "Don’t save")
    recovery.offer()


@pytest.fixture
def exam(window, user, edit, tmp_path):
    """A saved grid, edited since, and then replaced."""
    user.will(path := tmp_path / "exam.json")
    assert window.files.save()
    edit(window)
    new_exercise(window)
    return path


def test_closing_asks_about_it_and_saves_it_to_its_own_file(window, user, exam):
    user.will("Don’t save", "Cancel")
    assert not window.close() and "exam.json" in user.read[-1]
    user.will("Don’t save", "Save")
    window.files.new()
    assert explorer.load(exam).start == (1, 1)


def test_opening_its_file_again_shows_what_was_just_saved(window, user, exam):
    user.will("Don’t save", "Save")
    window.files.open(exam)
    assert window.workspace.scene().subject.start == (1, 1)


def test_many_are_one_question(window, user, exam):
    new_exercise(window), new_exercise(window)
    user.will("Don’t save", "Don’t save")
    assert window.files.may_replace("grid") and "(3 in all)" in user.read[-1]


def test_undo_and_redo_move_it(window, exam):
    window.menus.undo.trigger()
    assert window.files.tab.modified and not window.files.tab.unsaved_earlier()
    window.menus.redo.trigger()
    assert [each.path for each in window.files.tab.unsaved_earlier()] == [exam]


def test_a_problem_that_can_be_had_again_needs_no_question(window):
    new_exercise(window)
    assert not window.files.tab.unsaved_earlier()


def test_it_comes_back_after_a_crash(window, user, exam):
    exercise = window.workspace.scene().subject
    crash(window, user)
    assert same(window.workspace.scene().subject, exercise)
    assert [each.path for each in window.files.tab.unsaved_earlier()] == [exam]
    window.menus.undo.trigger()
    assert window.files.save() and explorer.load(exam).start == (1, 1)


def test_a_game_before_a_new_game_is_saved_apart_from_it(window, user, tmp_path):
    played = play_and_restart(window)
    user.will("Save", path := tmp_path / "game.json")
    assert window.files.may_replace("tictactoe")
    assert open_source(path).scenes[0].subject.play == played.play
    assert window.files.tab.path is None


def test_two_games_come_back_after_a_crash(window, user):
    first = play_and_restart(window)
    window.workspace.session.make_move(window.workspace.main_board.moves[4])
    window.workspace.settle()
    second = window.workspace.session.subject
    crash(window, user)
    window.workspace.settle()
    assert window.workspace.session.subject.play == second.play
    window.menus.undo.trigger()
    assert window.workspace.session.subject.play == first.play


def test_in_a_lesson_it_becomes_a_scene_and_stops_no_lecture(window, user, edit):
    window.files.open("greedy-trap")
    lessons = window.lessons
    second = lessons.model.scenes[1]
    edited, exercise = edit(window), new_exercise(window)
    lessons.turn(1)
    assert [scene.subject for scene in lessons.model.scenes[1:3]] == [edited, exercise]
    assert lessons.model.scene is second
