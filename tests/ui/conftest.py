import threading
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QSettings, QStandardPaths
from PySide6.QtWidgets import QApplication

from ui.domains.catalogue import DOMAINS
from ui.languages.current import set_language
from ui.shell.garbage import collecting
from ui.shell.window import Window
from ui.toolkit.appearance import appearance
from ui.toolkit.application import application
from ui.toolkit.theme import LIGHT


@pytest.fixture(autouse=True)
def private_settings(qapp, tmp_path, monkeypatch):
    """Keep tests away from the user's settings, and from each other's."""
    application()
    QStandardPaths.setTestModeEnabled(True)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path))
    monkeypatch.setenv("SEARCH_EXPLORER_STATE", str(tmp_path / "state"))
    monkeypatch.setenv("SEARCH_EXPLORER_COURSES", str(tmp_path / "courses.json"))
    with collecting(qapp):  # As in the program: Qt may crash if another thread frees a timer.
        yield
    appearance().set_theme(LIGHT)
    set_language("en")


@pytest.fixture
def window(qtbot, monkeypatch):
    """The real window, on Serpentine at step 0, with the search finished."""
    threads = set(threading.enumerate())
    with monkeypatch.context() as patch:
        patch.setitem(DOMAINS, "grid", replace(DOMAINS["grid"], example="serpentine"))
        shown = Window()
    shown.resize(1280, 720)
    with qtbot.waitActive(shown):
        shown.show()
        shown.activateWindow()
    shown.workspace.settle()
    yield shown
    shown.close_guards.clear()
    shown.close()
    shown.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    left = [thread for thread in set(threading.enumerate()) - threads if not thread.daemon]
    for thread in left:
        thread.join(5)  # One that has given its result takes a moment to go.
    assert not [thread for thread in left if thread.is_alive()]
