import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from ui.toolkit.plots.plot import Chart, Plot, Series
from ui.toolkit.theme import DARK, LIGHT


@pytest.fixture
def plot(qtbot):
    shown = Plot("plot")
    qtbot.addWidget(shown)
    shown.resize(400, 240)
    shown.show()
    return shown


def colour_at(plot, x, y):
    return plot.grab().toImage().pixelColor(plot.pixel_of(x, y).toPoint())


def test_thinning_keeps_a_single_spike_among_a_million_values():
    values = np.zeros(1_000_000)
    values[123_457], values[900_001] = 7, -3
    x, y = Series("", None, values).outline(400)
    assert len(x) <= 800
    assert (y.max(), y.min()) == (7, -3)
    assert abs(x[y.argmax()] - 123_457) < 2600


def test_a_curve_is_a_line_and_not_a_filled_shape(plot):
    plot.show_chart(Chart([Series("roof", [0, 1, 2, 3], [0, 9, 9, 0])]))
    assert colour_at(plot, 1.5, 3) == LIGHT.surface
    assert colour_at(plot, 1.5, 9).red() < 100


def test_the_cursor_fades_only_what_is_to_come(plot):
    plot.show_chart(Chart([Series("", [0, 1], [5, 5], kind="bars")]))
    plot.show_cursor(0.5)
    assert colour_at(plot, 0, 2.5) == LIGHT.accent
    assert colour_at(plot, 1, 2.5) not in (LIGHT.accent, LIGHT.surface)


@pytest.mark.parametrize("log", [False, True])
def test_a_click_gives_the_values_and_the_nearest_point(plot, qtbot, log):
    points = Series("b", [1, 5, 9], [10, 1000, 0], kind="points")
    plot.show_chart(Chart([Series("a", [0, 10], [1, 2000]), points], log_y=log))
    with qtbot.waitSignal(plot.clicked) as click, qtbot.waitSignal(plot.point_clicked) as point:
        qtbot.mouseClick(plot, Qt.MouseButton.LeftButton, pos=plot.pixel_of(5, 1000).toPoint())
    assert click.args == pytest.approx([5, 1000], rel=0.05)
    assert point.args == [1, 1]


@pytest.mark.parametrize("log", [False, True])
@pytest.mark.parametrize("kind", ["line", "points", "joined", "bars"])
@pytest.mark.parametrize("y", [[], [0], [3, 3], [np.nan, np.inf], [1e-9, 1e18], [1e17, 1e17 + 16]])
def test_awkward_values_are_drawn_without_complaint(plot, y, kind, log):
    plot.show_chart(Chart([Series("", None, y, kind=kind)], log_y=log, from_zero=False))
    plot.show_cursor(0)
    assert plot.grab().toImage().pixelColor(0, 0) == LIGHT.surface


def test_an_export_is_shapes_and_plain_text_in_the_theme_given(plot, tmp_path):
    plot.show_chart(Chart([Series("<b>x</b>", [1, 2], [3, 4], kind="joined")], title="<i>"))
    svg = QSvgGenerator()
    svg.setFileName(str(tmp_path / "plot.svg"))
    with QPainter(svg) as painter:
        plot.draw(painter, QRectF(0, 0, 800, 500), DARK)
    text = (tmp_path / "plot.svg").read_text("utf-8")
    assert "&lt;b&gt;x&lt;/b&gt;" in text and "&lt;i&gt;" in text
    assert DARK.accent.name() in text and "<image" not in text
