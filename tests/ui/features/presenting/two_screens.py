"""A lecture on two screens. Qt reads its screens once, so this runs in a process of its own."""

import sys
import time
from unittest.mock import patch

from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest

from ui.shell.window import Window
from ui.toolkit.application import application

Key = Qt.Key


def wait_until(ready):
    deadline = time.monotonic() + 200
    while not ready():
        assert time.monotonic() < deadline
        QTest.qWait(10)
        time.sleep(0.005)  # Lets the tasks' threads run.


def press(window, key):
    QTest.keyClick(window.focusWidget() or window, key)
    QTest.qWait(1)


def screens_of(*windows):
    QTest.qWait(20)
    for each in windows:
        assert each.isVisible()
        assert each.geometry() == each.screen().geometry(), (each, each.geometry(), each.screen())
    return [each.screen().name() for each in windows]


def main():
    app = application()
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[1])
    laptop, projector = app.screens()
    window = Window()
    window.show()
    before = window.geometry()
    window.files.open("uninformed")
    presenter, lessons = window.presenter, window.lessons
    presenter.enter()
    lecturer, scenes = presenter.placement.lecturer, lessons.model.scenes
    view = lecturer.view
    assert screens_of(window, lecturer) == ["projector", "laptop"]
    assert view.cue.notes == scenes[0].speaker_note and scenes[1].title in view.cue.coming
    wait_until(lambda: not view.preview.image.isNull())
    start = view.preview.image

    press(lecturer, Key.Key_PageDown)
    window.workspace.settle()
    press(window, Key.Key_PageDown)
    assert lessons.place == (1, 1)
    wait_until(lambda: "beat 2" in view.cue.coming and not view.preview.image.isNull())
    assert view.cue.notes == scenes[1].speaker_note and view.preview.image != start
    assert view.cue.scene.step == 2 and view.cue.notes not in presenter.note.text.text()
    QTest.mouseClick(view, Qt.LeftButton, pos=view.now_place().center().toPoint())
    [dot] = presenter.pen.ink.strokes
    assert (dot.currentPosition().toPoint() - window.rect().center()).manhattanLength() < 8

    began = view.began
    with patch("ui.features.presenting.screens.separate_screens", return_value=[laptop]):
        presenter.placement.screens.changed.emit()
        assert screens_of(window) == ["laptop"] and not lecturer.isVisible()
        press(window, Key.Key_PageDown)
    app.screenAdded.emit(projector)
    wait_until(lecturer.isVisible)
    assert screens_of(window, lecturer) == ["projector", "laptop"]
    assert lessons.place == (1, 2) and view.began == began

    press(lecturer, Key.Key_O)
    assert screens_of(window, lecturer) == ["laptop", "projector"]
    press(lecturer, Key.Key_Escape)
    assert not presenter.active and window.geometry() == before
    presenter.enter()
    assert screens_of(window, presenter.placement.lecturer) == ["laptop", "projector"]
    presenter.placement.lecturer.close()
    assert not presenter.active and window.close()


if __name__ == "__main__":
    main()
