import csv
import math
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt

from explorer import Graph
from explorer.scene import Scene
from explorer.search.run import Outcome
from explorer.search.settings import Settings
from explorer.session.selection import Pick
from ui.features.export.export import export
from ui.features.export.request import Request
from ui.toolkit.theme import LIGHT
from ui.views.practice.sheet import key_pdf, sheet_pdf

LEFT, Key = Qt.MouseButton.LeftButton, Qt.Key


def open_panel(window, name, example=None):
    if example:
        window.files.open(example)
    window.workspace.sidebar.show_panel(name)
    window.workspace.settle()
    return window.workspace.view(name)


def check_trace(qtbot, window, panel, typed):
    qtbot.mouseClick(panel.activities["trace"], LEFT)
    qtbot.keyClicks(panel.trace.field, f"{typed}\r")
    window.workspace.settle()
    return panel.feedback.text()


def answer(qtbot, panel, label, *numbers):
    panel.quiz.node.setCurrentText(label)
    for field, typed in zip(panel.quiz.numbers.values(), numbers, strict=False):
        field.clear()
        qtbot.keyClicks(field, typed)
    qtbot.mouseClick(panel.quiz.check, LEFT)
    return panel.feedback.text()


def test_a_student_takes_the_steps_and_is_told_of_mistakes(qtbot, window):
    panel = open_panel(window, "practice", "romania")
    session = window.workspace.session
    qtbot.mouseClick(panel.begin, LEFT)
    assert answer(qtbot, panel, "Arad", "0", "366", "366").startswith("✓")
    assert all(map(math.isnan, session.moment().run.f(session.moment().frontier)))
    assert [each.name for each in window.workspace.sidebar.visible_panels()] == ["practice"]
    assert not panel.quiz.tell.isEnabled()
    for _ in range(2):
        hint = "✗ Not Zerind. Work out f = g + h for each waiting node. The least goes first."
        assert answer(qtbot, panel, "Zerind") == hint
    assert panel.quiz.tell.isEnabled()
    assert "but Sibiu has f = 140 + 253 = 393" in answer(qtbot, panel, "Timisoara")
    hint = "✗ Your g is wrong. g is the g of its parent, Arad, plus the move."
    assert answer(qtbot, panel, "Sibiu", "14", "253", "393") == hint
    assert "plus 140, is 140" in answer(qtbot, panel, "Sibiu", "15", "253", "393")
    assert session.timeline.step == 1
    assert answer(qtbot, panel, "Sibiu", "140", "253", "393").startswith("✓")
    assert panel.quiz.score.text() == "Right first time: 1 of 2"
    qtbot.mouseClick(panel.begin, LEFT)
    assert session.moment().run.f(session.moment().queue[0]) == 413


def test_the_board_follows_a_tie_broken_the_other_way(qtbot, window):
    panel, session = open_panel(window, "practice"), window.workspace.session
    session.timeline.go(1)
    qtbot.mouseClick(panel.begin, LEFT)
    assert answer(qtbot, panel, "(1, 8)", "1", "27", "28").startswith("✓")
    window.workspace.settle()
    assert window.workspace.transport.sentence.text.startswith("Took (1, 8)")


def test_a_checked_trace_stops_before_its_first_mistake(qtbot, window):
    panel = open_panel(window, "practice", "romania")
    window.workspace.timeline.seek(0)
    said = check_trace(qtbot, window, panel, "Arad, Sibiu, Fagaras")
    assert said.startswith("✗ Step 3 is wrong") and "Rimnicu" not in said
    assert window.workspace.timeline.step == 0
    qtbot.mouseClick(panel.trace.tell, LEFT)
    assert "Rimnicu" in panel.feedback.text() and window.workspace.timeline.step == 2


def test_a_right_but_unfinished_trace_is_not_marked_wrong(qtbot, window):
    panel = open_panel(window, "practice", "romania")
    assert check_trace(qtbot, window, panel, "Arad, Sibiu").startswith("Right as far as step 2")
    assert not panel.trace.tell.isEnabled()


@pytest.mark.parametrize("example", ["serpentine", "textbook-puzzle", "romania"])
def test_the_first_click_on_the_start_chooses_it(qtbot, window, example):
    panel, workspace = open_panel(window, "practice", example), window.workspace
    problem, board = workspace.session.problem, workspace.boards.active_board
    workspace.timeline.seek(0)
    workspace.session.select(Pick(problem.start_state))
    qtbot.mouseClick(panel.begin, LEFT)
    if example == "serpentine":
        place = board.transform().point(*(each + 0.5 for each in problem.start))
    elif example == "romania":
        place = board.transform().point(*board.spatial_index.points[problem.start_state])
    else:
        place = board.card_layout(QRectF(board.rect()), LIGHT).start.rect.topLeft()
        place += QPointF(9, 9)
    qtbot.mouseClick(board, LEFT, pos=place.toPoint())
    assert panel.quiz.node.currentText() == problem.label(problem.start_state)
    assert workspace.session.problem is problem


def test_a_click_counts_though_the_search_is_still_running(qtbot, window, monkeypatch):
    panel, session = open_panel(window, "practice"), window.workspace.session
    session.timeline.seek(0)
    running = replace(session.answer_key, outcome=Outcome.RUNNING)
    with monkeypatch.context() as patch:
        patch.setattr(type(session), "answer_key", running)
        qtbot.mouseClick(panel.begin, LEFT)
        session.select(Pick(session.problem.start_state))
        assert panel.quiz.node.currentIndex() < 0 and not window.workspace.room.fill.isEnabled()
    session.moment_changed.emit()
    assert panel.quiz.node.currentText() == session.problem.label(session.problem.start_state)


def test_another_activity_ends_the_steps_and_is_kept_in_the_scene(qtbot, window):
    panel, workspace = open_panel(window, "practice"), window.workspace
    qtbot.mouseClick(panel.begin, LEFT)
    qtbot.mouseClick(panel.activities["exercise"], LEFT)
    assert workspace.timeline.question is None and panel.make.isVisible()
    scene = workspace.scene()
    qtbot.mouseClick(panel.activities["trace"], LEFT)
    workspace.show_scene(scene)
    assert panel.make.isVisible() and not panel.trace.isVisible()


@pytest.mark.parametrize("example", ["serpentine", "textbook-puzzle", "romania"])
def test_a_new_exercise_can_be_printed_and_undone(qtbot, window, example):
    panel = open_panel(window, "practice", example)
    before = window.workspace.session.problem
    qtbot.mouseClick(panel.activities["exercise"], LEFT)
    qtbot.mouseClick(panel.make, LEFT)
    window.workspace.settle()
    parts = window.workspace.session, window.workspace.boards
    for pdf in sheet_pdf(*parts), key_pdf(*parts, 1):
        assert b"/Count 1" in pdf
    window.workspace.session.history.undo()
    assert window.workspace.session.problem is before


def test_a_checked_trace_leaves_the_key_to_be_exported(qtbot, window, tmp_path):
    edges = [("S", "A", 1), ("S", "B", 1), ("A", "G", 2), ("B", "G", 2)]
    window.show_scene(Scene(Graph.from_edges(edges, "S", "G"), (Settings(ties="name"),)))
    panel, workspace = open_panel(window, "practice"), window.workspace
    check_trace(qtbot, window, panel, "S B A G")
    assert panel.feedback.text().startswith("✓") and "At step 2 you" in panel.feedback.text()
    assert workspace.timeline.step == 1
    export(workspace, Request(tmp_path / "trace.csv", steps=range(1, 5)))
    rows = list(csv.reader((tmp_path / "trace.csv").read_text("utf-8-sig").splitlines()))
    assert [row[1] for row in rows[1:]] == ["S", "A", "B", "G"]
    assert workspace.scene().searches == (Settings(ties="name"),)


def test_deepening_is_asked_with_more_choices_than_the_answer(qtbot, window):
    panel, session = open_panel(window, "practice", "romania"), window.workspace.session
    session.change(algorithm="iddfs", successors="name")
    window.workspace.settle()
    session.timeline.seek(2)
    qtbot.mouseClick(panel.begin, LEFT)
    assert not len(session.moment().frontier)
    assert answer(qtbot, panel, "Zerind").startswith("✗ Not Zerind")
    assert answer(qtbot, panel, "Sibiu").startswith("✓")


def test_fine_steps_walk_the_lines_and_come_back(qtbot, window):
    panel, seen = open_panel(window, "pseudocode"), []
    for key in [Key.Key_BracketRight] * 6 + [Key.Key_BracketLeft] * 2:
        qtbot.keyClick(window.focusWidget(), key)
        moment = window.workspace.session.moment()
        seen.append((moment.step, *panel.acting(), len(moment.frontier)))
    assert seen[:6] == [
        (1, "take", 0),
        (1, "test", 0),
        (1, "add", 1),
        (1, "add", 2),
        (1, "add", 3),
        (2, "take", 2),
    ]
    assert seen[6:] == [seen[4], seen[3]]
    assert window.workspace.transport.sentence.text == "(1, 8) is added: f = 1 + 27 = 28."


def test_go_to_lists_what_happened_and_jumps_there(qtbot, window):
    panel = open_panel(window, "history", "romania")
    qtbot.keyClicks(panel.field, "bucharest\r")
    window.workspace.settle()
    table = panel.table
    assert [table.row(i).cells[1] for i in range(table.count)] == ["Generated", "Improved", "Taken"]
    qtbot.mouseClick(table.view.viewport(), LEFT, pos=table.row_rect(1).center().toPoint())
    assert window.workspace.timeline.step == 5
