import os
import subprocess
import sys
from pathlib import Path

import pytest

from explorer import cache

ROOT = Path(__file__).resolve().parents[2]
PART = "from explorer.compiled import inline\n@inline\ndef answer():\n    return {}\n"
LOOP = "from explorer.compiled import kernel\n{}\n@kernel\ndef ask():\n    return {}\n"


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


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs code in a new process, to which `inside` is more of the package."""
    monkeypatch.setenv("SEARCH_EXPLORER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("SEARCH_EXPLORER_COMPILED", "1")
    for folder in "inside", "outside":
        (tmp_path / folder).mkdir()
    start = (
        f"import explorer, sys; explorer.__path__.append({str(tmp_path / 'inside')!r});"
        f"sys.path.append({str(tmp_path / 'outside')!r})\n"
    )
    return lambda code: int(
        subprocess.check_output([sys.executable, "-B", "-c", start + code], cwd=ROOT)
    )


@pytest.mark.parametrize(
    ("place", "importing", "using"),
    [
        ("inside", "from .part import answer", "answer()"),
        ("inside", "import explorer.part as part", "part.VALUE"),
        ("outside", "from part import answer", "answer()"),
        ("outside", "import part", "part.VALUE"),
    ],
)
def test_machine_code_is_reused_until_a_source_changes(tmp_path, run, place, importing, using):
    (tmp_path / place / "loop.py").write_text(LOOP.format(importing, using))
    module = "explorer.loop" if place == "inside" else "loop"
    seen = []
    for value in 1, 1, 2:
        source = PART.format(value) if using == "answer()" else f"VALUE = {value}"
        (tmp_path / place / "part.py").write_text(source)
        answer = run(f"from {module} import ask; print(ask())")
        files = (tmp_path / "cache/kernels").glob("*checked-*")
        seen.append((answer, {path: path.stat().st_mtime_ns for path in files}))
    assert seen[0] == seen[1]
    assert (seen[2][0], len(seen[2][1])) == (2, 2)


def test_an_outside_part_of_our_own_kernel_is_watched_with_its_helper(tmp_path, run):
    loop = LOOP.format("", "given.get()").replace("ask()", "ask(given)")
    (tmp_path / "inside/loop.py").write_text(loop)
    (tmp_path / "outside/mine.py").write_text(
        "import typing, part, explorer.compiled\n"
        "@explorer.compiled.compilable\n"
        "class Mine(typing.NamedTuple):\n"
        "    base: int\n"
        "    def get(self):\n"
        "        return self.base + part.answer()\n"
    )
    for value in 1, 2:
        (tmp_path / "outside/part.py").write_text(PART.format(value))
        assert run("import mine, explorer.loop as l; print(l.ask(mine.Mine(10)))") == 10 + value


def test_a_file_edited_after_its_import_does_not_name_the_old_code(tmp_path, run):
    (part := tmp_path / "inside/part.py").write_text(PART.format(1))
    loop = LOOP.format("from explorer.part import answer", "answer()")
    (tmp_path / "inside/loop.py").write_text(loop)
    edit = f"import pathlib; pathlib.Path({str(part)!r}).write_text({PART.format(2)!r})"
    assert run(f"from explorer.loop import ask; {edit}; print(ask())") == 1
    assert run("from explorer.loop import ask; print(ask())") == 2


def test_a_kernel_with_no_file_is_compiled_each_time(run):
    assert [run(LOOP.format("", value) + "print(ask())") for value in (1, 2)] == [1, 2]
