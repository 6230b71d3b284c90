import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QAccessible, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from ui.toolkit.appearance import appearance
from ui.toolkit.theme import LIGHT
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table
from ui.toolkit.widgets.table_model import SLICE

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def table(qtbot):
    shown = Table("table", [Column("Name", sample="row 0000000"), Column("n", True, "0000000")])
    shown.asked = set()

    def row(index):
        shown.asked.add(index)
        return Row([f"row {index}", str(index)])

    shown.show_lazily(1_000_000, row)
    qtbot.addWidget(shown)
    shown.resize(300, 200)
    shown.show()
    return shown


def test_only_the_rows_in_sight_are_made(table):
    table.scroll_to(999_999)
    table.asked.clear()
    table.grab()
    assert max(table.asked) == 999_999 and len(table.asked) < 10


def test_a_click_selects_and_the_keys_move_on_and_scroll(table, qtbot):
    chosen = []
    table.chosen.connect(chosen.append)
    qtbot.mouseClick(table.view.horizontalHeader().viewport(), LEFT, pos=QPoint(50, 5))
    qtbot.mouseClick(table.view.viewport(), LEFT, pos=table.row_rect(2).center().toPoint())
    for _ in range(20):
        qtbot.keyClick(table.view, Qt.Key.Key_Down)
    assert chosen == list(range(2, 23))
    assert QRectF(table.view.viewport().rect()).contains(table.row_rect(22))
    with qtbot.waitSignal(table.activated) as signal:
        qtbot.keyClick(table.view, Qt.Key.Key_Return)
    assert signal.args == [22]


def test_small_turns_of_a_touchpad_add_up(table):
    place, none = QPointF(50, 50), Qt.KeyboardModifier.NoModifier
    for _ in range(12):
        turn = QPoint(), QPoint(0, -10), Qt.MouseButton.NoButton, none, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(table.view.viewport(), QWheelEvent(place, place, *turn, False))
    assert table.bar.value() == 3


def test_a_selection_goes_when_its_row_does(table):
    table.select(5)
    table.show_rows([Row(["a", "1"])])
    assert table.selected == NO_ROW


def test_an_export_has_the_rows_out_of_sight_and_says_where_it_stops(table, tmp_path):
    svg = QSvgGenerator()
    svg.setFileName(str(tmp_path / "table.svg"))
    with QPainter(svg) as painter:
        table.draw_whole(painter, QRectF(QPointF(), table.natural_size()), LIGHT)
    text = (tmp_path / "table.svg").read_text("utf-8")
    assert "row 1999" in text and "998,000" in text


def test_a_narrow_table_shrinks_its_type_and_cuts_no_number(table, tmp_path):
    numbers = ["178,239", "1,454,854", "3,038", "15,880"]
    table.show_rows([Row(numbers)], [Column("n", True)] * 4)
    width = next(width for width in range(400) if table.fits(width)) * 0.85
    svg = QSvgGenerator()
    svg.setFileName(str(tmp_path / "narrow.svg"))
    with QPainter(svg) as painter:
        table.draw(painter, QRectF(0, 0, width, 100), LIGHT)
    written = (tmp_path / "narrow.svg").read_text(encoding="utf-8")
    assert all(f">{number}<" in written for number in numbers)


def spoken_cell(table, row, column):
    """The header is the first accessible row, and the row numbers the first column."""
    whole = QAccessible.queryAccessibleInterface(table.view)
    return whole.child((row + 1) * (len(table.columns) + 1) + column + 1)


def text_of(accessible):
    return accessible.text(QAccessible.Text.Name)


def test_a_screen_reader_reads_titles_and_cells_as_they_change(table):
    whole = QAccessible.queryAccessibleInterface(table.view)
    assert (whole.role(), text_of(whole)) == (QAccessible.Role.Table, "table")
    assert [text_of(spoken_cell(table, -1, column)) for column in (0, 1)] == ["Name", "n"]
    assert [text_of(spoken_cell(table, 3, column)) for column in (0, 1)] == ["row 3", "3"]
    table.show_rows([Row(["<b>a & b</b>" * 9, "1"])] * 4)
    table.select(3)
    cell = spoken_cell(table, 3, 0)
    assert (cell.role(), text_of(cell)) == (QAccessible.Role.Cell, "<b>a & b</b>" * 9)
    assert cell.state().selected and not spoken_cell(table, 2, 0).state().selected
    table.empty = "Nothing yet."
    table.show_rows([])
    assert whole.text(QAccessible.Text.Description) == "Nothing yet."


@pytest.mark.parametrize("index", [0, SLICE - 1, SLICE, 543_210, 999_999])
def test_the_cell_that_is_read_is_the_cell_that_is_drawn_there(table, index):
    table.select(index, reveal=True)
    current = table.view.currentIndex()
    cell = spoken_cell(table, current.row(), 1)
    assert text_of(cell) == str(index)
    assert text_of(spoken_cell(table, current.row(), -1)) == str(index + 1)
    centre = table.view.viewport().mapFromGlobal(cell.rect().center())
    assert table.row_rect(index).contains(centre) and centre.x() > table.width() / 2
    assert table.view.model().rowCount() == SLICE


def test_a_screen_reader_can_choose_a_row_and_new_rows_choose_none(table):
    chosen = []
    table.chosen.connect(chosen.append)
    table.scroll_to(5000)
    table.view.selectRow(table.view.rowAt(0))
    assert chosen == [table.selected] == [table.bar.value()]
    for count in 4000, 10, 3, 0, 10:
        table.show_lazily(count, table.row)
        table.select(count - 1)
    assert len(chosen) == 1


def test_the_keys_reach_both_ends_and_every_column(table, qtbot):
    for key, text in [
        (Qt.Key.Key_End, "row 999999"),
        (Qt.Key.Key_Right, "999999"),
        (Qt.Key.Key_Up, "999998"),
        (Qt.Key.Key_Home, "0"),
        (Qt.Key.Key_Left, "row 0"),
    ]:
        qtbot.keyClick(table.view, key)
        assert table.view.currentIndex().data() == text


def test_hovering_is_reported_and_ends_when_the_mouse_leaves(table, qtbot):
    hovered = []
    table.hovered.connect(hovered.append)
    table.scroll_to(5000)
    place, none = table.row_rect(4999).center(), Qt.MouseButton.NoButton
    move = QMouseEvent(QEvent.Type.MouseMove, place, place, none, none, Qt.KeyboardModifier(0))
    for event in move, QEvent(QEvent.Type.Leave):
        QApplication.sendEvent(table.view.viewport(), event)
    assert hovered[-2:] == [4999, NO_ROW]


@pytest.mark.parametrize("selected", [NO_ROW, 2])
def test_the_focus_shows_whether_or_not_a_row_is_selected(table, qtbot, selected):
    with qtbot.waitActive(table):
        table.activateWindow()
    table.select(selected)
    table.view.clearFocus()
    viewport, accent = table.view.viewport(), appearance().theme.accent
    edge = QPoint(100, round(table.row_rect(max(0, selected)).top()))
    assert viewport.grab().toImage().pixelColor(edge) != accent
    qtbot.keyClick(table, Qt.Key.Key_Tab)
    assert viewport.grab().toImage().pixelColor(edge) == accent
