"""Every example and lesson can be read on a laptop, and from the back row."""

import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF

from tests.ui.legibility import faults, tour
from tests.ui.legibility.recording import record
from ui.domains.graph.painter import GraphPainter
from ui.languages.table import LANGUAGES
from ui.toolkit.painting import drawing
from ui.toolkit.theme import sized_font


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", tour.SIZES)
def test_all_text_can_be_read(mode, language):
    found, seen = [], 0
    brief = mode == "laptop" and language != "en"  # A translation changes no board.
    with tour.window_for(mode, language) as window:
        for name in tour.NAMES:
            for title, each in tour.faults_by_picture(window, name, mode, brief):
                found += [f"{title}: {fault}" for fault in each]
                seen += 1
    assert seen > 120
    assert not found, "\n".join(found[:40])


def overlap(painter, theme):
    painter.drawText(QPointF(100, 100), "Arad")
    painter.drawText(QPointF(110, 103), "Sibiu")


def covered(painter, theme):
    painter.drawText(QPointF(100, 100), "Bucharest")
    painter.fillRect(QRectF(130, 80, 90, 40), theme.surface)


def clipped(painter, theme):
    painter.drawText(QPointF(-12, 100), "1234")


def elided(painter, theme):
    painter.drawText(QPointF(100, 100), drawing.elided(painter, "Rimnicu Vilcea", 60))


def on_route(painter, theme):
    painter.setPen(drawing.pen(theme.route, 3))
    painter.drawLine(QLineF(20, 95, 300, 95))
    painter.fillRect(QRectF(95, 80, 60, 30), theme.surface)
    painter.drawText(QPointF(100, 100), "140")


def small(painter, theme):
    painter.scale(0.75, 0.75)
    painter.drawText(QPointF(100, 100), "140+253")


def sound(painter, theme):
    painter.drawText(QPointF(100, 100), "140+253")


@pytest.mark.parametrize(
    ("plant", "kinds"),
    [
        (overlap, ["overlap"]),
        (covered, ["covered"]),
        (clipped, ["clipped"]),
        (elided, ["clipped"]),
        (on_route, ["on the route"]),
        (small, ["15 px"]),
        (sound, []),
    ],
)
def test_a_planted_fault_is_found(window, monkeypatch, plant, kinds):
    board = window.workspace.boards.lanes[0]

    def draw(self, painter, rect, theme):
        painter.setFont(sized_font(20))
        painter.setPen(theme.ink)
        plant(painter, theme)

    monkeypatch.setattr(type(board), "draw", draw)
    assert [fault.kind for fault in faults.find_faults(record(board), 16)] == kinds


def test_costs_that_are_left_out_are_found(window, monkeypatch):
    window.files.open("exam")
    tour.settle(window)

    def kinds():
        boards = faults.small_graph_boards(window.workspace)
        return [fault.kind for fault in faults.find_faults(record(window), 0, boards)]

    assert "costs left out" not in kinds()
    monkeypatch.setattr(GraphPainter, "costs", lambda *_: None)
    assert "costs left out" in kinds()
