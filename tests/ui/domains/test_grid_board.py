import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QDialog, QSpinBox

from explorer import Puzzle
from explorer.scene import Scene
from explorer.search.settings import Settings
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import DARK

LEFT, RIGHT, Key = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.Key
CTRL = Qt.KeyboardModifier.ControlModifier
ENDLESS = Scene(
    Puzzle.parse("15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0"),
    (Settings(algorithm="iddfs", max_nodes=10**15),),
)


@pytest.fixture
def board(window):
    return window.workspace.boards.active_board


def pixel(board, x, y):
    return board.transform().point(x + 0.5, y + 0.5).toPoint()


def drag(qtbot, board, *cells, button=LEFT):
    qtbot.mousePress(board, button, pos=pixel(board, *cells[0]))
    for cell in cells[1:]:
        qtbot.mouseMove(board, pixel(board, *cell))
    qtbot.mouseRelease(board, button, pos=pixel(board, *cells[-1]))
    board.window().workspace.settle()


def test_a_fast_stroke_has_no_gaps_and_is_undone_as_one(qtbot, window, board):
    before = board.grid
    drag(qtbot, board, (20, 0), (21, 9), (20, 16))
    assert board.session.run.outcome == "no-path"
    qtbot.keyClick(board, Key.Key_Z, CTRL)
    assert board.grid is before
    window.menus.redo.trigger()
    drag(qtbot, board, (19, 5), (23, 5), button=RIGHT)
    assert board.session.run.cost == 40


def test_an_edit_keeps_the_place_on_the_timeline(qtbot, window, board):
    timeline = window.workspace.timeline
    timeline.go(100)
    drag(qtbot, board, (1, 0), (1, 16))
    assert (timeline.step, timeline.last) == (17, 17)
    qtbot.keyClick(board, Key.Key_Z, CTRL)
    window.workspace.settle()
    assert timeline.step == 100
    qtbot.keyClick(board, Key.Key_End)
    drag(qtbot, board, (20, 2), (20, 8))
    assert timeline.step == timeline.last != 267


def test_the_ends_are_dragged_but_never_onto_a_wall(qtbot, board):
    drag(qtbot, board, (0, 8), (8, 8), (9, 8))
    drag(qtbot, board, (25, 5), (29, 16))
    assert (board.grid.start, board.grid.goal) == ((8, 8), (29, 16))
    assert board.session.run.path[0] == (8, 8)


def test_terrain_is_painted_with_the_chosen_brush_and_cost(qtbot, window, board):
    editor = window.workspace.editor
    qtbot.keyClick(board, Key.Key_T)
    editor.brush.choose(3)
    editor.cost.choose(7)
    drag(qtbot, board, (20, 10))
    assert np.argwhere(board.grid.cells == 7).tolist() == [
        [y, x] for y in (9, 10, 11) for x in (19, 20, 21)
    ]


def test_the_default_heuristic_follows_the_moves(qtbot, window):
    qtbot.keyClick(window.workspace.editor.moves, Key.Key_Down)
    window.workspace.settle()
    assert window.workspace.bar.heuristic.value == "octile"
    assert window.workspace.editor.corners.isVisible()


def test_the_wheel_zooms_about_the_pointer_and_fit_comes_back(qtbot, board):
    point, scale = QPointF(pixel(board, 5, 5)), board.transform().scale
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(board, QWheelEvent(point, point, QPoint(), QPoint(0, 480), *none, False))
    assert board.transform().scale > 1.5 * scale
    assert (pixel(board, 5, 5) - point.toPoint()).manhattanLength() <= 2
    qtbot.keyClick(board, Key.Key_0, CTRL)
    assert board.transform().scale == scale


@pytest.mark.parametrize(
    ("tool", "values", "check"),
    [
        ("Resize the grid…", (12, 9), lambda grid: grid.cells.shape == (9, 12)),
        ("Make a maze…", (0, 4), lambda grid: not grid.cells[1::2, 1::2].any()),
        ("Scatter obstacles…", (90, 4), lambda grid: grid.state_count < 100),
    ],
)
def test_the_generators_ask_and_then_act(qtbot, window, board, tool, values, check):
    next(t for t in window.workspace.editor.tools if t and t.text() == tool).trigger()
    dialog = window.workspace.findChild(QDialog)
    for box, value in zip(dialog.findChildren(QSpinBox), values, strict=True):
        box.setValue(value)
    qtbot.keyClick(dialog, Key.Key_Return)
    window.workspace.settle()
    assert check(board.grid)


def test_cells_wear_the_colours_of_their_meanings_in_each_theme(window, board):
    window.workspace.timeline.go(2)
    for theme in appearance().theme, DARK:
        appearance().set_theme(theme)
        image, corner = board.grab().toImage(), QPoint(-6, -6)
        colours = [
            image.pixelColor(pixel(board, *cell) + corner) for cell in ((1, 8), (9, 8), (20, 9))
        ]
        assert colours == [theme.frontier, theme.wall, theme.floor]


def test_the_dial_goes_from_uniform_cost_to_greedy_while_it_is_dragged(qtbot, window):
    slider, seen = window.workspace.bar.dial.slider, []
    qtbot.mousePress(slider, LEFT, pos=QPoint(20, 9))
    for x in 0, slider.width() // 2, slider.width():
        qtbot.mouseMove(slider, QPoint(x, 9))
        window.workspace.settle()
        seen.append(window.workspace.timeline.last)
    qtbot.mouseRelease(slider, LEFT)
    assert (seen[0], seen[2]) == (400, 73)
    assert 200 < seen[1] < 300


def test_an_algorithm_that_does_not_fit_is_greyed_with_the_reason(window):
    choice = window.workspace.bar.algorithm
    index = choice.model().index(choice.findText("Jump point search"), 0)
    assert not index.flags() & Qt.ItemFlag.ItemIsEnabled
    assert "eight moves" in index.data(Qt.ItemDataRole.ToolTipRole)


def test_a_search_can_be_cancelled_and_keeps_what_it_found(qtbot, window):
    window.show_scene(ENDLESS)
    session = window.workspace.session
    qtbot.waitUntil(lambda: session.run.steps > 0, timeout=120_000)
    qtbot.keyClick(window.focusWidget(), Key.Key_Period, CTRL)
    assert (session.run.outcome, session.task.busy) == ("cancelled", False)
    assert session.run.steps > 0


def test_closing_in_mid_search_leaves_no_thread(qtbot, window):
    window.show_scene(ENDLESS)
    qtbot.waitUntil(lambda: window.workspace.session.run.steps > 0, timeout=120_000)
    window.close_guards.clear()
    assert window.close()
    assert "task" not in [thread.name for thread in threading.enumerate()]


def test_the_legend_gains_terrain_with_its_tool_and_the_bound_with_deepening(window):
    workspace = window.workspace

    def entries():
        return {meaning.text for meaning in workspace.legend.meanings}

    assert not entries() & {"Terrain", "Over the bound"}
    workspace.editor.terrain.trigger()
    assert "Terrain" in entries()
    workspace.session.change(algorithm="idastar")
    workspace.settle()
    assert "Over the bound" in entries()
