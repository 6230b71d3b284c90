from PySide6.QtCore import QEvent, QPoint, Qt

Key = Qt.Key


def test_the_keys_step_and_jump(qtbot, window):
    timeline = window.workspace.timeline
    keys = Key.Key_Right, Key.Key_PageDown, Key.Key_Left, Key.Key_End, Key.Key_PageUp, Key.Key_Home
    steps = []
    for key in keys:
        qtbot.keyClick(window.focusWidget(), key)
        steps.append(timeline.step)
    assert steps == [1, 2, 1, 267, 266, 0]


def test_space_plays_to_the_end_and_stops(qtbot, window):
    timeline = window.workspace.timeline
    timeline.speed = 10_000
    qtbot.keyClick(window.focusWidget(), Key.Key_Space)
    qtbot.waitUntil(lambda: not timeline.playing)
    assert timeline.step == 267
    assert "Solved: cost 40" in window.workspace.transport.sentence.text


def test_a_press_on_the_slider_goes_there(qtbot, window):
    slider = window.workspace.transport.slider
    qtbot.mouseClick(slider, Qt.MouseButton.LeftButton, pos=QPoint(slider.width() // 2, 8))
    assert abs(window.workspace.timeline.step - 267 / 2) <= 2


def test_going_back_shows_exactly_what_going_forward_did(qtbot, window):
    def walk(key):
        for _ in range(12):
            yield window.workspace.grab().toImage()
            qtbot.keyClick(window.focusWidget(), key)
        yield window.workspace.grab().toImage()

    window.workspace.timeline.go(60)
    forward = list(walk(Key.Key_Right))
    assert forward[0] != forward[1]
    assert list(walk(Key.Key_Left)) == forward[::-1]


def test_quick_changes_of_tab_paint_nothing_at_no_size(qtbot, qtlog, qapp, window):
    for domain in ["grid", "puzzle", "graph"] * 2:
        window.enter(domain)
        qapp.processEvents()
        qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not [record.message for record in qtlog.records if "QPainter" in record.message]
