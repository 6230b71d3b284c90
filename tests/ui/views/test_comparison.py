import threading

import pytest
from PySide6.QtCore import QEvent, Qt
from shiboken6 import isValid

from tests.ui.helpers import cells
from ui.toolkit.widgets.commands import Button

LEFT = Qt.MouseButton.LeftButton


def press(qtbot, window, text):
    window.workspace.settle()
    (button,) = [b for b in window.findChildren(Button) if b.text() == text and b.isVisible()]
    qtbot.mouseClick(button, LEFT)
    window.workspace.settle()


@pytest.fixture
def four(window, qtbot):
    press(qtbot, window, "Compare")
    press(qtbot, window, "Compare the classic four")
    return window.workspace.view("comparison")


def test_one_click_gives_the_serpentine_table_and_its_curves(window, four):
    assert [row[:6] for row in cells(four.upright)] == [
        ["Uniform cost", "400", "89%", "40", "40", "yes"],
        ["Greedy", "73", "16%", "52", "52", "no"],
        ["A*", "267", "59%", "40", "40", "yes"],
        ["A*, w = 3", "150", "33%", "52", "52", "no"],
    ]
    window.workspace.sidebar.show_panel("plot")
    window.workspace.settle()
    series = window.workspace.view("plot").chart.series
    assert {s.colour: s.y[-1] for s in series if s.title} == {0: 400, 1: 73, 2: 267, 3: 150}


def test_the_jump_goes_to_the_first_step_at_which_they_differ(window, four, qtbot):
    press(qtbot, window, four.part.text())
    session = window.workspace.session
    step = session.timeline.step
    taken = [{run.taken_states[at] for run in session.runs} for at in range(1, step + 1)]
    assert [len(states) > 1 for states in taken] == [False] * (step - 1) + [True]


def test_searches_are_removed_and_added_up_to_four(window, four, qtbot):
    session = window.workspace.session
    press(qtbot, window, "Add a search")
    assert len(session.searches) == 4
    session.activate(1)
    press(qtbot, window, "Remove the chosen search")
    assert [s.algorithm for s in session.searches] == ["ucs", "astar", "astar"]
    press(qtbot, window, "Add a search")
    assert cells(four.upright)[3][:2] == ["Greedy", "73"]


def test_the_switch_keeps_the_chosen_search_and_remembers_the_rest(window, four, qtbot):
    session = window.workspace.session
    session.activate(3)
    press(qtbot, window, "Compare")
    assert [s.weight for s in session.searches] == [3]
    assert "comparison" not in window.workspace.view_names()
    press(qtbot, window, "Compare")
    assert (len(session.searches), session.active) == (4, 3)


def test_a_narrow_table_turns_on_its_side(window, four, qtbot):
    window.resize(1024, 768)
    window.workspace.body.setSizes([640, 360])
    qtbot.waitUntil(lambda: cells(four.table)[0] == ["Expanded", "400", "73", "267", "150"])


def test_searches_that_differ_only_in_a_convention_are_named_by_it(window, four):
    window.workspace.session.activate(3)
    window.workspace.session.change(weight=1.0, ties="low-h")
    window.workspace.settle()
    assert [row[0] for row in cells(four.upright)] == [
        "Uniform cost",
        "Greedy",
        "A*, First in, first out",
        "A*, Lower h first",
    ]


def test_the_view_menu_reaches_a_panel_that_has_no_room_for_its_tab(window):
    menu = window.menus.menus["view"].actions()[0].menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith("Practice")).trigger()
    assert [panel.name for panel in window.workspace.sidebar.visible_panels()] == [
        "practice",
        "frontier",
        "plot",
    ]


def test_only_the_searches_that_move_are_drawn_again(window, four, qapp, monkeypatch):
    workspace, drawn = window.workspace, []
    workspace.sidebar.show_panel("tree")
    for view in *workspace.boards.lanes, *workspace.view("tree").lanes:
        monkeypatch.setattr(view, "draw", lambda *_, view=view: drawn.append(view))

    def lanes_drawn(act, *arguments):
        act(*arguments)
        workspace.settle()
        drawn.clear()
        qapp.processEvents()
        groups = workspace.boards.lanes, workspace.view("tree").lanes
        boards, trees = ([view in drawn for view in lanes] for lanes in groups)
        assert boards == trees
        return boards

    lanes_drawn(workspace.timeline.seek, 160)  # They end at steps 400, 73, 267 and 150.
    lanes_drawn(workspace.timeline.forward)
    assert lanes_drawn(workspace.timeline.forward) == [True, False, True, False]
    assert lanes_drawn(workspace.timeline.seek, 100) == [True, False, True, True]
    assert lanes_drawn(workspace.session.refresh) == [True] * 4


def test_a_tree_that_leaves_the_comparison_outlives_its_work(window, four, qtbot, qapp):
    def is_deleted():
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return not isValid(tree)

    workspace, compiled = window.workspace, threading.Event()
    workspace.sidebar.show_panel("tree")
    workspace.settle()
    tree = workspace.view("tree").lanes[-1]
    tree.task.start(lambda job: compiled.wait(60), lambda _: None)
    workspace.compare.trigger()
    too_soon = is_deleted()
    compiled.set()
    assert not too_soon
    qtbot.waitUntil(is_deleted)
