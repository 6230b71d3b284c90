import os
import subprocess
import sys

from explorer.folders import RESOURCES


def test_a_pipe_gets_utf_8_whatever_the_systems_code_page(tmp_path):
    (path := tmp_path / "roads.csv").write_text("from,to,cost\n台北,台中,3\n", "utf-8")

    def solve(goal):
        line = [sys.executable, RESOURCES.parent / "run.py", "solve", path, "--goal", goal]
        western = {**os.environ, "PYTHONIOENCODING": "cp1252"}
        return subprocess.run(line, env=western, capture_output=True, encoding="utf-8")

    assert "台北" in solve("台中").stdout
    assert "高雄" in solve("高雄").stderr
