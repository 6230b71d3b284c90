"""What the user does while a lesson from the gallery is still opening."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from ui.toolkit.task import busy_tasks


def click(top, place, after):
    """As the desktop sends it, so many milliseconds after the last."""
    button, no_keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QTest.mouseClick(top.windowHandle(), button, no_keys, top.mapFromGlobal(place), after)


def test_a_double_click_on_a_card_paints_no_wall_behind_it(window, lessons, monkeypatch):
    monkeypatch.setattr("ui.features.lessons.thumbnails.LESSONS", ())
    chosen = []
    monkeypatch.setattr(lessons, "open_shipped", chosen.append)
    board, before = window.workspace.board(), window.workspace.scene().subject
    place = board.mapToGlobal(board.rect().center() + QPoint(100, 0))  # A free cell.
    lessons.browse()
    gallery, card = lessons.gallery, lessons.gallery.cards["uninformed"]
    gallery.move(gallery.pos() + place - card.mapToGlobal(card.rect().center()))
    click(gallery, place, 1)
    click(window, place, 1)
    assert chosen == ["uninformed"] and window.workspace.scene().subject is before
    # With no delay given, QTest lets the time of a double click pass afterwards.
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.MiddleButton)
    click(window, place, 1)
    assert window.workspace.scene().subject is not before


def test_a_lesson_does_not_replace_the_problem_under_a_dialog(window, lessons, qtbot):
    lessons.open_shipped("three-keys")
    dialog = QDialog(window)
    dialog.open()
    qtbot.waitUntil(lambda: not busy_tasks(window), timeout=60_000)
    dialog.reject()
    assert lessons.document is None
