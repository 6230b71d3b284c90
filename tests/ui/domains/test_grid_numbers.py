"""The numbers in a grid's cells and along its edges, and the magnifier."""

import math
from collections import defaultdict

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt

from tests.ui.legibility.faults import find_faults
from tests.ui.legibility.recording import record
from tests.ui.legibility.tour import settle
from ui.toolkit.appearance import appearance
from ui.toolkit.theme import THEMES


@pytest.fixture
def board(window):
    return window.workspace.boards.active_board


def drawn_by(board, caller):
    return [text for text in record(board).texts if any(caller in name for name in text.callers)]


def numbers_by_cell(board):
    """Each cell's large number, and then those of its corners from left to right."""
    cells = defaultdict(list)
    for text in drawn_by(board, "grid.numbers"):
        point = board.transform().back(text.ink.center())
        cells[math.floor(point.x()), math.floor(point.y())].append(text)
    return {
        cell: [texts[0], *sorted(texts[1:], key=lambda text: text.ink.x())]
        for cell, texts in cells.items()
    }


def open_at_the_end(window, example, **options):
    window.files.open(example, **options)
    settle(window)
    window.workspace.timeline.to_end()
    settle(window)
    return window.workspace.boards.active_board


def test_expanded_cells_show_their_costs_even_on_the_route_and_at_its_ends(window):
    board = open_at_the_end(window, "detour")
    shown = numbers_by_cell(board)
    for g, (x, y) in enumerate(board.moment.run.path):
        h = abs(9 - x) + abs(4 - y)
        assert [int(each.text) for each in shown[x, y]] == [g + h, g, h]
    assert [each.text for each in shown[6, 4]] == ["8", "5", "3"]


@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "greedy"},
        {"algorithm": "idastar"},
        {"algorithm": "bidirectional"},
        {"algorithm": "jps", "moves": 8},
        {"moves": 8, "diagonal_cost": "1", "corners": "always"},
    ],
)
def test_nothing_crosses_a_number_fitted_or_zoomed(window, options):
    board = open_at_the_end(window, "detour", **options)
    for _ in range(2):
        assert (1, 4) in numbers_by_cell(board)
        assert not find_faults(record(board), 11)
        board.centre_on(QPointF(2.8, 4.4), 95)


@pytest.mark.parametrize("scale", [None, 8, 70])
def test_coordinates_stand_by_their_columns_and_rows(board, scale):
    if scale:
        board.centre_on(QPointF(17.2, 9.4), scale)
    texts, transform = drawn_by(board, "coordinates"), board.transform()
    top = min(text.ink.center().y() for text in texts)
    columns = [text for text in texts if text.ink.center().y() < top + 2]
    rows = [text for text in texts if text not in columns]
    assert min(len(columns), len(rows)) >= 3
    assert all(int(t.text) == math.floor(transform.back(t.ink.center()).x()) for t in columns)
    assert all(int(t.text) == math.floor(transform.back(t.ink.center()).y()) for t in rows)
    assert all(QRectF(board.rect()).contains(text.ink) for text in texts)
    assert not find_faults(record(board))


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_small_cell_is_enlarged_with_its_neighbours(qtbot, window, board, by_keys):
    window.workspace.timeline.go(1)
    assert not drawn_by(board, "magnifier")
    if by_keys:
        qtbot.keyClick(board, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    else:
        board.hover(QPointF(1.5, 8.5))
    texts = [text for text in drawn_by(board, "magnifier") if text.text != "S"]
    costs = [(28, 0, 28), (28, 1, 27), (28, 1, 27), (30, 1, 29)]
    expected = ["(1, 8)", *(str(cost) for node in costs for cost in node)]
    assert sorted(text.text for text in texts) == sorted(expected)
    assert min(text.pixels for text in texts) >= 11


def test_cells_that_can_be_read_are_not_enlarged(window):
    board = open_at_the_end(window, "detour")
    board.hover(QPointF(3.5, 3.5))
    assert not drawn_by(board, "magnifier")


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_the_cursor_shows_on_a_wall(board, theme):
    appearance().set_theme(theme)
    board.centre_on(QPointF(9.5, 8.5), 60)
    board.click(QPointF(9.5, 8.5), None)
    image, middle = board.grab().toImage(), board.transform().point(9.5, 8.5).toPoint()
    shades = [image.pixelColor(middle.x() + dx, middle.y()).lightness() for dx in range(36)]
    assert max(abs(shade - theme.wall.lightness()) for shade in shades) > 120


@pytest.mark.parametrize("name", ["board", "frontier"])
def test_tab_brings_a_focus_ring(qtbot, window, board, name):
    view = board if name == "board" else window.workspace.view(name).view
    surface = board if name == "board" else view.viewport()

    def rim():
        return surface.grab().toImage().pixelColor(1, surface.height() // 2)

    assert rim() != appearance().theme.accent
    for _ in range(80):
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        if view.hasFocus():
            break
    assert rim() == appearance().theme.accent
