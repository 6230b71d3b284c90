import os
import subprocess
import sys
from pathlib import Path

from explorer import cache

ROOT = Path(__file__).resolve().parents[2]
PART = "from explorer.compiled import inline\n@inline\ndef answer():\n    return {}\n"
LOOP = """
from explorer.compiled import kernel
from explorer.part import answer
@kernel
def ask():
    return answer()
"""


def test_a_damaged_entry_is_a_miss(tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_EXPLORER_CACHE", str(tmp_path))
    cache.keep("a/b", b"content" * 99)
    assert cache.fetch("a/b") == b"content" * 99
    (tmp_path / "a/b").write_bytes((tmp_path / "a/b").read_bytes()[:-2])
    assert cache.fetch("a/b") is None


def test_a_folder_that_cannot_be_written_is_no_error(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SEARCH_EXPLORER_CACHE", str(tmp_path / "file"))
    cache.keep("a/b", b"content")
    assert cache.fetch("a/b") is None


def test_only_what_has_long_gone_unused_is_pruned(tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_EXPLORER_CACHE", str(tmp_path))
    for name in "a/used", "a/unused", "b/unused":
        cache.keep(name, b"content")
        os.utime(tmp_path / name, (0, 0))
    cache.fetch("a/used")
    cache.prune("a")
    assert sorted(tmp_path.glob("*/*")) == [tmp_path / "a/used", tmp_path / "b/unused"]


def test_machine_code_is_reused_until_an_inlined_file_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_EXPLORER_CACHE", str(tmp_path / "cache"))
    (tmp_path / "loop.py").write_text(LOOP)
    code = (
        f"import explorer; explorer.__path__.append({str(tmp_path)!r});"
        "from explorer.loop import ask; print(ask())"
    )
    seen = []
    for value in 1, 1, 2:
        (tmp_path / "part.py").write_text(PART.format(value))
        answer = subprocess.check_output([sys.executable, "-B", "-c", code], cwd=ROOT)
        files = {path: path.stat().st_mtime_ns for path in (tmp_path / "cache/kernels").iterdir()}
        seen.append((int(answer), files))
    assert seen[0] == seen[1]
    assert (seen[2][0], len(seen[2][1])) == (2, 2)
