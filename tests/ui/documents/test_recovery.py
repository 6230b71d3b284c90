import subprocess
import sys
from pathlib import Path

import pytest

import explorer
from explorer.formats.saving import save
from ui.documents.recovery import Recovery, recovery_folder

OTHER_COPY = """
import sys
from ui.documents.recovery import Recovery
from ui.shell.application import application
from ui.shell.window import Window
from PySide6.QtCore import QSettings
app = application()
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv[2])
window = Window()
recovery = Recovery(window)
window.files.open(sys.argv[1])
session = window.workspace.session
session.edit(session.problem.with_options(start=(3, 0)), "Move")
recovery.worker.busy_changed.connect(lambda: recovery.worker.busy or print(flush=True))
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
    recovery = Recovery(window)
    command = [sys.executable, "-c", OTHER_COPY, path, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]) as other:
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
    recovery.copy()
    recovery.worker.wait()
    assert not copies()


@pytest.mark.parametrize(("answer", "kept"), [("Ask me next time", True), ("Discard", False)])
def test_work_is_discarded_only_on_request(window, user, left_behind, answer, kept):
    user.will(answer)
    Recovery(window).offer()
    assert left_behind.exists() == kept and not window.isWindowModified()


def test_a_copy_that_cannot_be_read_is_kept(window, user, left_behind):
    left_behind.write_text('{"format": "search-explorer", "version": 99}')
    user.will("Restore", "OK")
    Recovery(window).offer()
    user.finish()
    assert "newer version" in user.read[-1] and left_behind.exists()


def test_closing_properly_leaves_nothing(window, user, edit):
    recovery = Recovery(window)
    edit(window)
    recovery.copy()
    recovery.worker.wait()
    assert explorer.load(copies()[0]).start == (1, 1)
    user.will("Don’t save")
    window.close()
    assert not list(recovery_folder().iterdir())


def test_the_user_is_told_once_if_no_copy_can_be_kept(window, user, edit):
    recovery_folder().parent.write_text("a file in the folder's place")
    recovery = Recovery(window)
    edit(window)
    user.will("OK")
    recovery.copy()
    recovery.copy()
    user.finish()
    assert len(user.read) == 1 and "would not survive" in user.read[0]
