"""Real processes meet a kill, a full disk, Ctrl+C and a closed pipe."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import explorer
from explorer.formats.saving import save

ROOT = Path(__file__).resolve().parents[1]
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and limits")
STALLED_SAVE = """
from explorer.formats.atomic import write_atomically
def pieces():
    yield b"x" * 100_000
    print(flush=True)
    time.sleep(60)
write_atomically(Path(sys.argv[1]), pieces())
"""
SAVE = """
from explorer.formats.saving import save
save(explorer.load("asteroids"), sys.argv[1])
"""
LIMIT = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
COMMAND = "from ui.cli.main import main; sys.exit(main())"


def start(code, *arguments):
    code = f"import sys, time, explorer; from pathlib import Path\n{code}"
    command = [sys.executable, "-B", "-E", "-c", code, *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=ROOT, stdout=pipe, stderr=pipe, text=True)


@pytest.fixture
def work(tmp_path):
    save(explorer.load("trap"), tmp_path / "work.json")
    return tmp_path / "work.json"


def test_a_kill_in_mid_save_loses_nothing_and_a_later_save_tidies_up(work):
    before = work.read_bytes()
    with start(STALLED_SAVE, work) as saving:
        assert saving.stdout.readline()
        saving.kill()
    assert work.read_bytes() == before
    [draft] = work.parent.glob("*.part")
    (theirs := work.with_name(".download.part")).touch()
    for path in draft, theirs:
        os.utime(path, (0, 0))
    start(SAVE, work).communicate()
    assert work.read_bytes() != before and set(work.parent.iterdir()) == {work, theirs}


@posix
def test_a_save_with_no_room_leaves_the_old_file_alone(work):
    before = work.read_bytes()
    assert "could not be saved" in start(LIMIT + SAVE, work).communicate()[1]
    assert work.read_bytes() == before and list(work.parent.iterdir()) == [work]


@posix
@pytest.mark.parametrize("game", ["reversi", "chess"])
def test_ctrl_c_ends_a_search_quietly(game):
    ready = "import signal, ui.cli.move; signal.signal(2, signal.default_int_handler); print()"
    with start(f"{ready}; sys.stdout.flush(); {COMMAND}", "move", game, "--seconds", "60") as run:
        run.stdout.readline()
        time.sleep(2)
        run.send_signal(signal.SIGINT)
        assert "Traceback" not in run.communicate(timeout=50)[1]
    assert run.returncode == 130


@posix
@pytest.mark.parametrize("arguments", [("solve", "romania"), ("move", "tictactoe"), ("--version",)])
def test_a_closed_pipe_is_no_error_to_report(arguments):
    with start(COMMAND, *arguments) as run:
        run.stdout.close()
        assert run.stderr.read() == ""
