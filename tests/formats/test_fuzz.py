import ast
import subprocess
import sys
from pathlib import Path

from explorer import formats
from explorer.formats.catalogue import READABLE
from explorer.games.catalogue import missing_package
from tests.formats.damage import write_samples
from tests.formats.readers import readers


def test_there_is_a_sample_of_every_format_that_is_parsed(tmp_path):
    sampled = {path.suffix for path in write_samples(tmp_path)} | {".py"}
    sampled |= {".kif"} if missing_package("shogi") else set()
    assert all(sampled & set(each.endings) for each in READABLE)


def test_the_fuzzer_reaches_every_module_that_reads_a_format(tmp_path):
    folder, reached, table = Path(formats.__file__).parent, set(), list(readers(tmp_path))
    sys.setprofile(lambda frame, *_: reached.add(frame.f_code.co_filename))
    try:
        for _, sound, read in table:
            read(sound)
    finally:
        sys.setprofile(None)
    missed = {
        path.stem
        for path in folder.rglob("*.py")
        for node in ast.parse(path.read_bytes()).body
        if getattr(node, "name", "") in ("read", "parse") and str(path) not in reached
    }
    assert missed == ({"kif"} if missing_package("shogi") else set())


def test_damaged_input_gives_a_message_or_something_that_works():
    command = [sys.executable, "-m", "tests.formats.fuzz", "--cases", "3000"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "3000 cases" in done.stdout
