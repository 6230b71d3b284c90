import json
import os
import re
import subprocess
import sys

import pytest

from explorer.folders import RESOURCES
from ui.cli.main import main

CODES = "\x1b[2J\x1b]0;x\x07\x9b\x08\x7f"
RAW = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
PROBLEM = f"""
start = "a" + {CODES!r}
def is_goal(state): return state == "z"
def successors(state):
    print(state)
    return [("z", 1)]
"""


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", "mine.py"],
        ["solve", f"no{CODES}.txt"],
        ["solve", "romania", "--goal", CODES],
        ["solve", "romania", CODES],
        ["audit", f"no{CODES}.txt"],
        ["scenarios", f"no{CODES}.scen"],
        ["render", "romania", "-o", f"a{CODES}.x"],
        ["move", "chess", "--position", f"startpos moves {CODES}"],
        ["match", "chess", "--players", CODES],
    ],
    ids=range(9),
)
def test_no_command_passes_a_control_code_on(tmp_path, monkeypatch, capsys, arguments):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(PROBLEM, "utf-8")
    main(arguments)
    shown = "".join(capsys.readouterr())
    assert "[2" in shown and not RAW.search(shown)


def test_json_keeps_the_name(tmp_path, capsys):
    (path := tmp_path / "mine.py").write_text(PROBLEM, "utf-8")
    assert main(["solve", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["path"] == ["a" + CODES, "z"]


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal")
def test_a_terminal_still_gets_its_progress_bar():
    ours, theirs = os.openpty()
    line = [sys.executable, RESOURCES.parent / "run.py", "match", "tictactoe", "--games", "2"]
    with os.fdopen(ours, "rb", 0) as terminal, os.fdopen(theirs, "wb") as errors:
        subprocess.run(line, stderr=errors, env={**os.environ, "TERM": "xterm"}, check=True)
        shown = terminal.read(4096)
    assert b"\x1b[" in shown and b"\\u001b" not in shown
