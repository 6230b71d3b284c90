"""The program as a user starts it. Offscreen tests never load Qt's X11 plugin."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

from explorer.errors import InputError
from ui.shell import display
from ui.toolkit.theme import LIGHT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="X11 is tested on Linux")
START = [sys.executable, str(Path(__file__).resolve().parents[3] / "run.py")]
if installed := os.environ.get("SEARCH_EXPLORER_INSTALLED"):  # From .ci/check-wheel.
    START = [installed]


@pytest.fixture
def bare(tmp_path):
    dropped = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return kept | {"XDG_CONFIG_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}


@pytest.fixture
def screen():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb and xdotool are not installed")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


def wait_for(screen, colour, pixels):
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        picture = np.asarray(ImageGrab.grab(xdisplay=screen))
        if (picture == colour.getRgb()[:3]).all(axis=2).sum() > pixels:
            return True
        time.sleep(0.2)
    return False


def test_the_window_opens_steps_and_closes(screen, bare):
    env = bare | {"DISPLAY": screen}

    def xdotool(*words):
        subprocess.run(["xdotool", *words], env=env, check=True, timeout=60, capture_output=True)

    with subprocess.Popen(START, env=env, stderr=subprocess.PIPE, text=True) as program:
        try:
            assert wait_for(screen, LIGHT.wall, 10_000)
            xdotool("search", "--onlyvisible", "--name", "Search Explorer", "windowfocus", "--sync")
            xdotool("sleep", "0.5", "key", "End")
            assert wait_for(screen, LIGHT.route, 2_000)
            xdotool("key", "ctrl+q")
            assert (program.communicate(timeout=60)[1], program.returncode) == ("", 0)
        finally:
            program.kill()


def test_with_no_display_it_says_what_to_do(bare):
    done = subprocess.run(START, env=bare, capture_output=True, text=True)
    assert done.returncode == 2
    assert "no display" in done.stderr


def test_a_missing_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(display, "_loads", lambda library: "cursor" not in library)
    with pytest.raises(InputError, match=r"apt install libxcb-cursor0$"):
        display.check_display()
