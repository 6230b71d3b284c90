import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from ui.toolkit.theme import LIGHT
from ui.toolkit.widgets.table import NO_ROW, Column, Row, Table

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
    qtbot.mouseClick(table, LEFT, pos=QPoint(50, 5))
    qtbot.mouseClick(table, LEFT, pos=table.row_rect(2).center().toPoint())
    for _ in range(20):
        qtbot.keyClick(table, Qt.Key.Key_Down)
    assert chosen == list(range(2, 23))
    assert QRectF(table.rect()).contains(table.row_rect(22))
    with qtbot.waitSignal(table.activated) as signal:
        qtbot.keyClick(table, Qt.Key.Key_Return)
    assert signal.args == [22]


def test_small_turns_of_a_touchpad_add_up(table):
    place, none = QPointF(50, 50), Qt.KeyboardModifier.NoModifier
    for _ in range(12):
        turn = QPoint(), QPoint(0, -10), Qt.MouseButton.NoButton, none, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(table, QWheelEvent(place, place, *turn, False))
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
