import gc
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSettings, QTimer
from PySide6.QtWidgets import QApplication

from explorer.session.selection import Pick
from ui.shell.errors import ErrorDialog, ErrorReporter
from ui.shell.garbage import GarbageCollector
from ui.toolkit.application import apply_chosen_theme
from ui.toolkit.task import BackgroundTask
from ui.toolkit.widgets.file_dialogs import file_to_open


@pytest.fixture
def faults(window, monkeypatch):
    for module in sys, threading:
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    return ErrorReporter(window)


def fail(*arguments):
    raise ZeroDivisionError("<b>on purpose")


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("where", ["task", "thread"])
def test_an_error_shows_details_to_copy_and_keeps_the_work(window, faults, qtbot, where):
    session = window.workspace.session
    session.edit(session.problem.with_options(start=(1, 1)))
    if where == "task":
        BackgroundTask(window).start(fail, print)
    else:
        threading.Thread(target=fail).start()
    qtbot.waitUntil(lambda: faults.dialog is not None)
    faults.dialog.copy.click()
    assert "ZeroDivisionError: <b>on purpose" in QApplication.clipboard().text()
    faults.dialog.reject()
    assert session.problem.start == (1, 1) and window.files.tab.modified


@pytest.mark.qt_no_exception_capture
def test_a_paint_that_keeps_failing_is_reported_once(window, faults, qtbot):
    board = window.workspace.board().active_board
    board.draw = fail

    def paint():
        for _ in range(3):
            board.update()
            qtbot.wait(30)

    paint()
    [dialog] = window.findChildren(ErrorDialog)
    assert dialog.details.toPlainText().count("ZeroDivisionError:") == 1
    dialog.reject()
    paint()
    assert faults.dialog is None


def test_garbage_made_on_a_worker_is_freed_on_the_windows_thread(window, qtbot):
    freed = set()

    class Knot:
        def __init__(self):
            self.loop = self

        def __del__(self):
            freed.add(threading.current_thread())

    GarbageCollector(window)
    try:
        BackgroundTask(window).start(lambda job: all(Knot() for _ in range(50_000)), bool)
        qtbot.waitUntil(lambda: bool(freed))
    finally:
        gc.enable()
    assert freed == {threading.main_thread()}


def test_a_board_that_a_comparison_has_dropped_is_not_asked_to_reveal(window, monkeypatch):
    window.enter("graph")
    workspace, asked = window.workspace, []
    for _ in range(2):
        workspace.compare.trigger()
        workspace.settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    board = workspace.board().active_board
    monkeypatch.setattr(type(board), "_keep_in_sight", lambda self, *rest: asked.append(self))
    workspace.session.select(Pick(3), reveal=True)
    assert asked == [board]


@pytest.mark.parametrize("damage", ["x" * 400, "@Size(1 2)", "a, b", "-1", ""])
def test_damaged_settings_are_passed_over(window, damage):
    names = "theme", "language", "recent", "folder", "present\\size"
    (path := Path(QSettings().fileName())).parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[General]\n" + "".join(f"{name}={damage}\n" for name in names) + "[[=")
    QSettings().sync()
    assert QSettings().contains("folder")
    apply_chosen_theme(QApplication.instance())
    window.file_menu.recent.refill()
    window.presenter.enter()
    window.presenter.leave()
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().reject())
    assert file_to_open(window) is None


def test_a_random_user_breaks_nothing():
    command = [sys.executable, "-m", "tests.ui.random_user", "--actions", "250"]
    done = subprocess.run(command, cwd=Path(__file__).parents[3], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "250 actions" in done.stdout


def test_a_fault_in_an_event_handler_does_not_end_the_program():
    code = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from ui.toolkit.application import application, run_event_loop
class Faulty(QWidget):
    def resizeEvent(self, event):
        format("a", "no such format")
app, widget = application(), Faulty()
QTimer.singleShot(0, widget.show)
QTimer.singleShot(0, app.quit)
run_event_loop()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0 and "ValueError" in done.stderr
