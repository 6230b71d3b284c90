import subprocess
import sys
from pathlib import Path

from explorer.formats.catalogue import READABLE
from explorer.games.catalogue import missing_package
from tests.formats.damage import write_samples


def test_there_is_a_sample_of_every_format_that_is_parsed(tmp_path):
    sampled = {path.suffix for path in write_samples(tmp_path)} | {".py"}
    sampled |= {".kif"} if missing_package("shogi") else set()
    assert all(sampled & set(each.endings) for each in READABLE)


def test_damaged_input_gives_a_message_or_something_that_works():
    command = [sys.executable, "-m", "tests.formats.fuzz", "--cases", "3000"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "3000 cases" in done.stdout
