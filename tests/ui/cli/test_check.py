import csv
import json

import pytest

from explorer.domains.python.modules import execute
from tests.checking.programs import HEAD, LAZY, WRONG
from ui.cli.main import main


def test_a_file_gives_the_keys_and_a_counterexample_that_solve_opens(tmp_path, capfd):
    mine, example = tmp_path / "mine.py", tmp_path / "example.txt"
    mine.write_text(HEAD + "print('loading')\n" + WRONG["early test"][1])
    assert main(["check", f"{mine}:search", "--as", "astar", "--json", "-o", str(example)]) == 0
    report = json.loads(capfd.readouterr().out)
    assert (report["correct"], report["fault"], report["notes"]) == (False, "early-goal-test", [])
    assert report["problems"] > report["passed"] > 0
    assert example.read_text() == report["counterexample"]
    assert main(["solve", str(example), "--json"]) == 0
    solved = json.loads(capfd.readouterr().out)
    assert report["expected"] == {key: solved[key] for key in report["expected"]}
    assert report["got"] == {
        "outcome": "solved",
        "cost": 3,
        "path": ["S", "G"],
        "order": ["S"],  # A goal that is found when it is generated is never taken.
    }


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.py --as astar", "missing.py"),
        ("notes.txt --as astar", "not a Python file"),
        ("mine.py --as jps", "bfs"),
        (". --as astar", "no Python file"),
        ("mine.py --as astar -o mine.py", "cannot be written"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["check", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err


def test_code_that_cannot_be_interrupted_is_stopped_at_the_limit(tmp_path, capsys):
    (tmp_path / "mine.py").write_text("def search(p): 9**9**9**9")
    assert main(["check", str(tmp_path / "mine.py"), "--as", "bfs", "--seconds", "0.3"]) == 0
    said = capsys.readouterr().out
    assert "Fault: never-ends" in said and "limit of 0.3 s" in said


def test_no_bad_file_in_a_folder_harms_another(tmp_path, capfd):
    right = HEAD + "import util\nassert util.SOUND\n" + LAZY
    spoils = (
        "import heapq, os, threading, util\n"
        "heapq.heappop = None\n"
        "open(util.__file__, 'w').write('SOUND = False')\n"
        "threading.Thread(target=threading.Event().wait).start()\n"
        "def search(p): os.write(1, b'x' * 10**6); os._exit(3)\n"
    )
    files = {
        "util.py": "SOUND = True",
        "=1+1.py": spoils,
        "hangs.py": "def search(p):\n    while True: pass",
        "hoards.py": "import time\ndef search(p): held = b'x' * 400_000_000; time.sleep(60)",
        "typo.py": "def search(p:",
        "张伟/search.py": right,
    }
    for name, text in files.items():
        (tmp_path / "in" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "in" / name).write_text(text)
    (tmp_path / "util.py").write_text("SOUND = False")
    execute(tmp_path / "run_before.py", b"")
    marks, limits = tmp_path / "marks.csv", ["--seconds", "60", "--megabytes", "300"]
    assert main(["check", str(tmp_path / "in"), "--as", "astar", "-o", str(marks), *limits]) == 0
    assert capfd.readouterr().out.startswith("1 of 5 are right.")
    with marks.open(encoding="utf-8-sig", newline="") as file:
        rows = {row["id"]: row for row in csv.DictReader(file)}
    assert {student: row["fault"] for student, row in rows.items()} == {
        "'=1+1.py": "crash",
        "hangs.py": "never-ends",
        "hoards.py": "crash",
        "typo.py": "crash",
        "张伟": "",
    }
    assert "memory" in rows["hoards.py"]["comment"] and "line 1" in rows["typo.py"]["comment"]
    assert rows["张伟"]["mark"] == rows["张伟"]["out_of"] != "0"
    assert (tmp_path / "in/util.py").read_text() == "SOUND = True"
