import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from ui.domains.catalogue import DOMAINS

Key = Qt.Key


@pytest.fixture
def press(window, qtbot):
    def press(key, *modifiers):
        qtbot.keyClick(window.focusWidget() or window, key, *modifiers)
        QApplication.processEvents()
        window.workspace.settle()

    return press


def circle(qtbot, window, button=Qt.LeftButton):
    """Through the window's handle, as a real pointer's events come."""
    board, handle = window.workspace.board(), window.windowHandle()
    centre = board.mapTo(window, board.rect().center())
    points = [centre + QPoint(*by) for by in ((-70, 0), (0, -70), (70, 0), (0, 70))]
    qtbot.mousePress(handle, button, pos=points[0])
    for point in points[1:]:
        qtbot.mouseMove(handle, point)
    qtbot.mouseRelease(handle, button, pos=points[-1])


@pytest.mark.parametrize("domain", DOMAINS)
def test_circling_draws_and_edits_nothing(window, qtbot, press, domain):
    window.enter(domain)
    window.workspace.settle()
    press(Key.Key_F5)
    session, ink = window.workspace.session, window.presenter.pen.ink
    subject = session.subject
    circle(qtbot, window)
    circle(qtbot, window, Qt.RightButton)
    assert len(ink.strokes) == 1 and ink.strokes[0].boundingRect().width() > 100
    assert session.subject is subject and not QApplication.activePopupWidget()
    press(Key.Key_C)
    assert not ink.strokes


def test_a_tool_takes_the_pointer_until_the_next_scene(window, qtbot, press):
    window.files.open("three-keys")
    press(Key.Key_F5)
    workspace, ink = window.workspace, window.presenter.pen.ink
    circle(qtbot, window)
    window.lessons.turn(1)
    assert not ink.strokes
    problem = workspace.session.subject
    workspace.editor.wall.trigger()
    QApplication.processEvents()
    circle(qtbot, window)
    assert workspace.tools.isVisible() and not ink.strokes
    assert workspace.session.subject != problem
    window.lessons.turn(1)
    circle(qtbot, window)
    assert ink.strokes and not workspace.tools.isVisible()


def test_a_key_switches_algorithm_and_withholds_the_note_about_the_other(window, press):
    window.files.open("three-keys")
    press(Key.Key_F5)
    presenter, session = window.presenter, window.workspace.session
    name, note = presenter.algorithm.label, presenter.note
    assert name.isVisible() and (name.text(), note.place.text()) == ("Uniform cost", "1 / 5")
    press(Key.Key_A)
    assert (session.settings.algorithm, name.text()) == ("bfs", "Breadth-first")
    assert note.text.text() == ""
    press(Key.Key_A, Qt.ShiftModifier)
    assert (session.settings.algorithm, note.text.text()) == (
        "ucs",
        window.lessons.model.scene.note,
    )
    session.change(algorithm="astar")
    press(Key.Key_A, Qt.ShiftModifier)
    assert session.settings.algorithm == "theta"
    press(Key.Key_A, Qt.ShiftModifier)
    assert session.settings.algorithm == "hill-climbing"  # Jump points need eight moves.
