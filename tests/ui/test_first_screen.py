"""What a newcomer sees on a laptop, before touching anything."""

from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

import explorer
from tests.ui.domains.test_grid_numbers import numbers_by_cell
from tests.ui.legibility.tour import settle
from ui.domains.catalogue import DOMAINS
from ui.languages.current import set_language
from ui.languages.table import LANGUAGES
from ui.shell.window import Window

ABOVE_A_TASKBAR = QSize(1366, 728)


@pytest.fixture
def open_window():
    def make(language="en"):
        set_language(language)
        with patch.object(QScreen, "availableSize", return_value=ABOVE_A_TASKBAR):
            make.window = Window()
        make.window.show()
        settle(make.window)
        return make.window

    yield make
    make.window.close()
    make.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_the_first_example_parts_greedy_search_from_astar():
    name = DOMAINS["grid"].example
    assert [explorer.solve(name, algorithm=each).cost for each in ("astar", "greedy")] == [12, 16]


def test_every_frontier_cell_shows_f_g_and_h_at_every_step(open_window):
    workspace = open_window().workspace
    board, timeline = workspace.boards.active_board, workspace.timeline
    assert len(board.moment.frontier) >= 5
    for step in range(timeline.last + 1):
        timeline.go(step)
        shown, run = numbers_by_cell(board), board.moment.run
        for node in board.moment.frontier:
            texts = shown[board.grid.xy(run.record.state[node])]
            assert [float(each.text) for each in texts] == [run.f(node), run.g(node), run.h(node)]
            assert min(each.pixels for each in texts) >= 11


@pytest.mark.parametrize("language", LANGUAGES)
def test_three_panels_and_the_words_of_the_commands_are_in_sight(open_window, language):
    window = open_window(language)
    assert window.size().boundedTo(ABOVE_A_TASKBAR) == window.size()
    panels = window.workspace.sidebar.visible_panels()
    assert [panel.name for panel in panels] == ["tree", "frontier", "plot"]
    assert all(panel.widget.width() >= 280 and panel.widget.height() >= 150 for panel in panels)
    for domain in "grid", "puzzle", "graph":
        window.enter(domain)
        settle(window)
        strip = window.workspace.tools
        for button in (each for each in strip.buttons if each.defaultAction().isVisible()):
            assert strip.rect().contains(button.geometry())
            worded = button.toolButtonStyle() == button.toolButtonStyle().ToolButtonTextUnderIcon
            assert worded or button.isCheckable(), button.text()


def test_every_tool_of_the_grid_keeps_its_words_on_a_screen_of_720_lines(window):
    window.resize(1264, 680)
    settle(window)
    shown = [button for button in window.workspace.tools.buttons if button.isVisible()]
    styles = {button.toolButtonStyle().name for button in shown}
    assert window.height() == 680 and styles == {"ToolButtonTextUnderIcon"}


def test_the_tree_shows_every_node_whole(open_window):
    workspace = open_window().workspace
    tree = workspace.view("tree")
    for node in range(workspace.session.moment().node_count):
        assert tree.rect().contains(tree.box_of(node).toRect())
