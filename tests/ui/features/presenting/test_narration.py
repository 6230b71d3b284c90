"""What the class may see before a scene's last beat."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from tests.ui.legibility.recording import record


def drawn(window):
    for _ in range(2):
        QApplication.processEvents()
        window.workspace.settle()
    return " ".join(each.text for each in record(window).texts)


def test_the_result_waits_for_the_last_beat_and_only_while_presenting(window):
    window.files.open("relaxation")
    window.presenter.enter()
    window.lessons.go(5)
    assert "3,978" not in drawn(window) and "Optimal" not in drawn(window)
    window.workspace.timeline.to_end()
    assert "3,978 / 3,978" in drawn(window) and "Optimal" in drawn(window)
    window.workspace.timeline.to_start()
    assert "Optimal" not in drawn(window)
    window.presenter.leave()
    assert "0 / 3,978" in drawn(window) and "Optimal" in drawn(window)


@pytest.mark.parametrize("name", ["minimax", "solved-game", "counting-ships", "dominance"])
def test_the_pen_is_not_told_to_click_and_the_counter_is_whole(window, name):
    window.files.open(name)
    assert "click" in drawn(window).lower()
    window.presenter.enter()
    assert "click" not in drawn(window).lower()
    place, last = window.workspace.transport.place, window.workspace.timeline.last
    assert place.width() >= place.fontMetrics().horizontalAdvance(f"{last:,} / {last:,}")
    window.presenter.pen.switch.trigger()
    assert "click" in drawn(window).lower()


def test_rounds_and_plots_end_at_the_step_on_show(window):
    window.files.open("idastar-memory")
    window.presenter.enter()
    window.lessons.go(2)
    assert "113" not in drawn(window)
    window.workspace.timeline.seek(127)
    assert "113" not in drawn(window)
    window.workspace.timeline.seek(128)
    assert "113" in drawn(window) and "510" not in drawn(window)
    window.workspace.timeline.to_end()
    assert "1,234" in drawn(window)
    window.lessons.go(3)
    drawn(window)
    assert "at most" not in drawn(window) and window.workspace.view("memory").hides_beyond
    window.presenter.leave()
    assert "at most 27" in drawn(window) and not window.workspace.view("memory").hides_beyond


def test_the_board_stays_under_the_ink_while_the_note_is_withheld(window):
    def top_of_board():
        drawn(window)
        return window.workspace.board().mapTo(window, QPoint()).y()

    window.files.open("uninformed")
    window.presenter.enter()
    window.lessons.go(1, 1)
    top = top_of_board()
    for command in window.presenter.ask, window.presenter.algorithm.next:
        command.trigger()
        assert top_of_board() == top and not window.presenter.note.text.text()


def test_a_comparison_has_no_one_name_beside_its_counts(window):
    window.files.open("relaxation")
    window.presenter.enter()
    assert window.presenter.algorithm.label.isVisible()
    window.lessons.go(5)
    assert not window.presenter.algorithm.label.isVisible()
