"""Choosing a course in the window, and keeping the user's own."""

import json

import pytest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QLabel, QLineEdit

import explorer
from explorer.formats.courses import courses_file, saved_courses
from explorer.formats.documents.document import encode_document
from explorer.formats.sources import open_source
from explorer.scene import Document, Scene
from explorer.search.courses import COURSES
from explorer.search.settings import Settings
from ui.api import chosen_scene
from ui.cli.main import main
from ui.domains.routes import convention_forms
from ui.shell.window import Window
from ui.toolkit.widgets.file_dialogs import Role
from ui.views.tables.order import order_text


def pick(choice, title):
    choice.setCurrentText(title)
    assert choice.currentText() == title
    choice.activated.emit(choice.currentIndex())


def answer(text):
    """Fill in the open dialog. Return the words that it shows if it stays open."""
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QLineEdit).setText(text)
    dialog.findChild(QDialogButtonBox).accepted.emit()
    return " ".join(x.text() for x in dialog.findChildren(QLabel)) if dialog.isVisible() else None


@pytest.fixture
def saved(tmp_path):
    scene = Scene(explorer.load("trap"), (Settings(ties="lifo"),))
    (path := tmp_path / "mine.json").write_bytes(b"".join(encode_document(Document((scene,)))))
    return path


def test_the_course_follows_the_algorithm_and_reaches_every_count(window):
    workspace, session = window.workspace, window.workspace.session
    pick(workspace.bar.conventions.course, "Berkeley CS188")
    workspace.settle()
    session.timeline.seek(session.run.steps)
    assert str(session.counters()[0]).startswith(f"expanded {session.run.steps - 1} ")
    session.change(ties="lifo")
    session.change(algorithm="dfs")
    assert (session.settings.successors, session.settings.ties) == ("left,right,down,up", "lifo")
    session.compare(True)
    other = session.searches[1]
    assert (other.successors, other.count_goal) == ("up,down,right,left", False)


def test_it_is_remembered_by_the_window_and_not_by_the_command_line(window, qtbot, capsys):
    window.course_menu.choose(COURSES["berkeley"])
    window.files.open("trap", count_goal=True)
    settings = window.workspace.session.settings
    assert (settings.successors, settings.count_goal) == ("up,down,right,left", True)
    window.enter("tree")
    assert window.workspace.session.settings.cut == "strict"
    qtbot.addWidget(again := Window())
    assert again.workspace.session.course == COURSES["berkeley"]
    assert main(["solve", "serpentine", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["expanded"] == 267


def test_documents_and_lessons_keep_their_searches(window, saved):
    window.course_menu.choose(COURSES["poole"])
    window.files.open(saved)
    grid = window.workspace.session
    assert grid.searches == (Settings(ties="lifo"),)
    window.enter("graph")
    window.course_menu.choose(COURSES["mit"])
    assert grid.searches == (Settings(ties="lifo"),)
    window.files.open("early-goal-test")
    scenes = enumerate(window.lessons.document.document().scenes)
    index, scene = next(each for each in scenes if each[1].subject.domain == "graph")
    window.lessons.go(index)
    assert window.workspace.session.searches == scene.searches


def test_choosing_leaves_saved_work_saved_and_unsaved_work_unsaved(window, saved):
    window.files.open(saved)
    window.course_menu.choose(COURSES["aima"])
    assert not window.workspace.session.settings.count_goal
    assert not window.files.is_unsaved("grid")
    window.workspace.session.change(algorithm="greedy")
    window.course_menu.choose(COURSES["mit"])
    assert window.files.is_unsaved("grid")


def test_a_comparison_keeps_what_it_varies(window):
    session = window.workspace.session
    session.set_searches([Settings(), Settings(ties="low-h")])
    window.course_menu.choose(COURSES["berkeley"])
    assert [(s.ties, s.count_goal) for s in session.searches] == [("fifo", False), ("low-h", False)]


def test_an_order_is_typed_then_saved_used_and_deleted(window, monkeypatch):
    session, form = window.workspace.session, window.workspace.bar.conventions
    pick(form.course, "AIMA")
    pick(form.choices["successors"], "Type an order…")
    assert "“sideways” is not a direction" in answer("down, sideways")
    assert answer("down, right") is None
    form.save.click()
    assert "already a course" in answer("MIT")
    assert answer("CS 101") is None
    assert form.course.currentText() == "CS 101"
    used = explorer.solve("trap", algorithm="bfs", course="cs 101").settings
    assert (used.successors, used.goal_test) == ("down, right", "generation")

    monkeypatch.setattr(convention_forms, "decide", lambda *_: Role.DestructiveRole)
    form.delete.click()
    assert (saved_courses(), window.course.name) == ({}, "none")
    assert session.settings.successors == "down, right"
    assert form.course.findText("CS 101") < 0


@pytest.mark.parametrize(
    "text", ["[{", '[{"name": "a", "rules": [{"values": {"ties": "x"}}]}]', '[{"name": 1}]']
)
def test_a_damaged_file_of_courses_is_named_and_left_alone(window, text):
    courses_file().write_text(text)
    with pytest.raises(explorer.InputError, match=r"courses\.json could not be read"):
        explorer.solve("trap", course="a")
    window.workspace.bar.conventions.save.click()
    assert "could not be read" in answer("b")
    assert courses_file().read_text() == text


def test_the_commands_take_a_course(capsys):
    assert main(["move", "tree:[[10],[10,0]]", "--course", "berkeley", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["nodes"] == 6
    assert main(["solve", "romania", "--course", "aima", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["expanded"] == 5
    assert main(["solve", "romania", "--course", "aima", "--count-goal", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["expanded"] == 6


def test_the_order_of_expansion_leaves_out_a_goal_that_is_not_counted():
    run = explorer.solve("romania", algorithm="greedy", course="aima")
    assert order_text(run, run.steps) == "Arad, Sibiu, Fagaras"


def test_each_search_that_is_drawn_gets_the_course_for_its_algorithm():
    scene = chosen_scene(
        open_source("trap"), None, {"course": "berkeley", "ties": "lifo"}, compare="dfs"
    )
    assert [(each.successors, each.ties) for each in scene.searches] == [
        ("up,down,right,left", "lifo"),
        ("left,right,down,up", "lifo"),
    ]
