import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import explorer
from explorer.formats.saving import save
from ui.features.documents.recovery import STALE_AFTER, recovery_folder

OTHER_COPY = """
import sys
from ui.features.documents.recovery import Recovery
from ui.toolkit.application import application
from ui.shell.window import Window
from PySide6.QtCore import QSettings
app = application()
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[2])
window = Window()
recovery = window.start_recovery()
window.files.open(sys.argv[1])
session = window.workspace.session
session.edit(session.problem.with_options(start=(3, 0)))
recovery.task.busy_changed.connect(lambda: recovery.task.busy or print(flush=True))
app.exec()
"""


def copies():
    return list(recovery_folder().glob("*/*.json"))


@pytest.fixture
def left_behind():
    (folder := recovery_folder() / "dead").mkdir(parents=True)
    save(explorer.load("asteroids"), folder / "grid.json")
    return folder / "grid.json"


def test_work_comes_back_from_a_killed_copy_but_not_from_a_live_one(window, user, tmp_path):
    save(explorer.load("trap"), path := tmp_path / "work.json")
    recovery = window.start_recovery()
    command = [sys.executable, "-c", OTHER_COPY, path, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[4]) as other:
        try:
            assert other.stdout.readline()
            recovery.offer()
            assert not user.read and len(copies()) == 1
        finally:
            other.kill()
    user.will("Restore")
    recovery.offer()
    assert window.workspace.scene().subject.start == (3, 0) and window.isWindowModified()
    assert copies() == [recovery.folder / "grid.json"]
    assert window.files.save()
    assert explorer.load(path).start == (3, 0)
    recovery.task.wait()  # The timer may have begun a copy of older work.
    recovery.copy()
    recovery.task.wait()
    assert not copies()


def move_to_another_host(folder):
    """Qt's lock names the process, the program, the host and the machine, a line each."""
    Path(f"{folder}.lock").write_text("1\npython\nlab-07\n0123456789abcdef\nfedcba9876543210\n")


def fall_silent(folder):
    for path in folder, f"{folder}.lock":
        os.utime(path, (time.time() - 2 * STALE_AFTER,) * 2)


def test_work_from_a_host_that_crashed_is_offered(window, user, left_behind):
    move_to_another_host(left_behind.parent)
    fall_silent(left_behind.parent)
    user.will("Restore")
    window.start_recovery().offer()
    assert window.workspace.scene().subject.width == explorer.load("asteroids").width
    assert window.isWindowModified() and not left_behind.exists()


def test_work_from_a_host_that_has_only_just_crashed_is_offered_a_little_later(
    window, user, left_behind, monkeypatch
):
    move_to_another_host(left_behind.parent)
    window.start_recovery().offer()
    assert not user.read
    monkeypatch.setattr("ui.features.documents.recovery.STALE_AFTER", 0)
    user.will("Restore")
    user.finish()
    assert "Do you want it back?" in user.read[0]


def test_a_copy_that_runs_on_another_host_keeps_its_work(window, user, edit):
    """The file server here passes no locks between hosts, so only the touching tells."""
    running = window.start_recovery()
    edit(window)
    running.copy()
    running.task.wait()
    Path(f"{running.folder}.lock").unlink()
    move_to_another_host(running.folder)
    fall_silent(running.folder)
    running.copy()
    window.start_recovery().offer()
    assert not user.read and len(copies()) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="A lock that is held cannot be rewritten")
def test_a_silent_copy_whose_lock_the_system_still_holds_keeps_its_work(window, user, edit):
    stopped = window.start_recovery()
    edit(window)
    stopped.copy()
    stopped.task.wait()
    move_to_another_host(stopped.folder)
    fall_silent(stopped.folder)
    window.start_recovery().offer()
    assert not user.read and len(copies()) == 1


def test_a_copy_that_was_taken_for_dead_copies_its_work_again(window, edit):
    recovery = window.start_recovery()
    edit(window)
    for _ in range(2):
        recovery.task.wait()  # The timer may have begun a copy of older work.
        recovery.copy()
        recovery.task.wait()
        assert explorer.load(copies()[0]).start == (1, 1)
        shutil.rmtree(recovery.folder)


@pytest.mark.parametrize(("answer", "kept"), [("Ask me next time", True), ("Discard", False)])
def test_work_is_discarded_only_on_request(window, user, left_behind, answer, kept):
    user.will(answer)
    window.start_recovery().offer()
    assert left_behind.exists() == kept and not window.isWindowModified()


def test_a_copy_that_cannot_be_read_is_kept(window, user, left_behind):
    left_behind.write_text('{"format": "search-explorer", "version": 99}')
    user.will("Restore", "OK")
    window.start_recovery().offer()
    user.finish()
    assert "newer version" in user.read[-1] and left_behind.exists()


def test_closing_properly_leaves_nothing(window, user, edit):
    recovery = window.start_recovery()
    edit(window)
    recovery.task.wait()  # The timer may have begun a copy of older work.
    recovery.copy()
    recovery.task.wait()
    assert explorer.load(copies()[0]).start == (1, 1)
    user.will("Don’t save")
    window.close()
    assert not list(recovery_folder().iterdir())


def test_the_user_is_told_once_if_no_copy_can_be_kept(window, user, edit):
    recovery_folder().parent.write_text("a file in the folder's place")
    recovery = window.start_recovery()
    edit(window)
    user.will("OK")
    recovery.copy()
    recovery.copy()
    user.finish()
    assert len(user.read) == 1 and "would not survive" in user.read[0]
