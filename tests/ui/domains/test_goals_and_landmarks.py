import numpy as np
import pytest
from PySide6.QtWidgets import QMessageBox

from explorer import load
from explorer.domains.grid.lanes import lanes
from explorer.scene import Scene
from explorer.search.settings import Settings
from explorer.session.selection import Pick
from tests.ui.domains.test_grid_board import CTRL, LEFT, RIGHT, Key, drag, pixel
from ui.domains.routes.landmarks import selected_triangle
from ui.toolkit.painting import drawing


def show(window, problem, step=0, **settings):
    window.show_scene(Scene(problem, (Settings(**settings),), step))
    window.workspace.settle()
    return window.workspace.boards.active_board, window.workspace.editor


def test_goals_are_added_moved_removed_and_undone(qtbot, window):
    board, editor = show(window, load("detour"))
    assert not editor.visit.isVisible()
    editor.goal.trigger()
    drag(qtbot, board, (0, 0))
    drag(qtbot, board, (5, 0), (6, 1), (4, 0))
    drag(qtbot, board, (6, 1))  # A wall.
    assert board.grid.goals == ((9, 4), (0, 0), (4, 0)) and board.session.run.cost == 5
    qtbot.keyClick(editor.visit, Key.Key_Down)
    drag(qtbot, board, (0, 0), (4, 0), (1, 0))
    assert board.grid.goals == ((9, 4), (1, 0), (4, 0)) and board.session.run.cost == 16
    drag(qtbot, board, (9, 4))
    drag(qtbot, board, (1, 0), button=RIGHT)
    drag(qtbot, board, (4, 0))
    assert board.grid.goals == ((4, 0),)
    qtbot.keyClick(board, Key.Key_Z, CTRL)
    assert board.grid.goals == ((1, 0), (4, 0))


@pytest.mark.parametrize(("answer", "goals", "visit"), [(0, 21, "any"), (1, 20, "all")])
def test_past_the_limit_the_user_is_asked(qtbot, window, answer, goals, visit):
    cells = [(x, y) for x in range(2, 6) for y in range(5)]
    grid = load("detour", goal=cells, visit="all")
    board, editor = show(window, grid, heuristic="sum", max_nodes=50)
    editor.goal.trigger()
    drag(qtbot, board, (0, 4))
    box = window.findChild(QMessageBox)
    assert "21 goals" in box.text() and board.grid is grid
    [each for each in box.buttons() if box.buttonRole(each) == box.ButtonRole.AcceptRole][
        answer
    ].click()
    assert (len(board.grid.goals), board.grid.visit) == (goals, visit)
    assert (0, 4) in board.grid.goals


def test_the_board_shows_the_goals_that_the_selected_node_has_visited(qtbot, window, monkeypatch):
    board, editor = show(window, load("errands"), 90)
    drawn = {}
    monkeypatch.setattr(drawing, "draw_goal", lambda *a, **k: drawn.update([a[4:]] * (len(a) > 4)))

    def visited():
        board.grab()
        return "".join(sorted(letter for letter in drawn if drawn[letter]))

    assert visited() == "AD" and board.moment.run.label(board.moment.current) == "(4, 3) AD"
    editor.pointer.trigger()
    qtbot.mouseClick(board, LEFT, pos=pixel(board, 10, 6))
    assert (board.grid.label(board.session.selected.state), visited()) == ("(10, 6) E", "E")
    assert len(drawn) == 5


def test_the_two_ways_along_a_corridor_do_not_cover_each_other():
    there, back, again = lanes(np.array([0, 1, 0, 1]), np.zeros(4, int)).imag[:, 0]
    assert back < -0.1 and there > 0.1 and there + 0.1 < again < 0.45


def test_landmarks_on_a_grid(qtbot, window):
    board, editor = show(window, load("detour"))
    assert not editor.landmark.isVisible()
    board.session.change(heuristic="landmarks")
    window.workspace.settle()
    editor.landmark.trigger()
    drag(qtbot, board, (10, 4))
    board.session.select(Pick(board.grid.start_state))
    assert selected_triangle(board).lines(0)[1] == "h = 13 − 1 = 12"
    board.grab()
    board.session.change(heuristic="manhattan")
    window.workspace.settle()
    assert editor.pointer.isChecked() and selected_triangle(board) is None


def test_the_inequality_and_the_goals_hide_no_landmark(window, monkeypatch):
    grid = load("errands", visit="any", landmarks=[(0, 4), (9, 6)])
    board, _ = show(window, grid, step=1, heuristic="landmarks")
    board.session.select(Pick(grid.start_state))
    goals, marks, boxes = [], [], []
    monkeypatch.setattr(drawing, "draw_goal", lambda _, centre, *a, **k: goals.append(centre))
    monkeypatch.setattr(drawing, "draw_landmark", lambda _, centre, *rest: marks.append(centre))
    monkeypatch.setattr(
        drawing, "draw_text", lambda _, box, text, *a, **k: boxes.extend([box] * ("d(" in text))
    )
    board.grab()
    assert marks and not any(mark in goals for mark in marks)
    assert boxes and not any(boxes[0].contains(centre) for centre in goals + marks)


def test_landmarks_on_a_graph(qtbot, window):
    graph = load("romania")
    board, editor = show(window, graph, heuristic="landmarks")
    qtbot.waitUntil(lambda: board.spatial_index is not None)
    editor.modes["landmark"].trigger()
    place = board.place_of(graph.node("Giurgiu")).toPoint()
    qtbot.mouseClick(board, LEFT, pos=place)
    window.workspace.settle()
    board.session.select(Pick(graph.start_state))
    assert selected_triangle(board).lines(0)[1] == "h = 508 − 90 = 418"
    board.grab()
    qtbot.keyClick(board, Key.Key_Z, CTRL)
    assert board.session.problem.landmarks == ()
