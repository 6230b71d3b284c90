"""The program on a computer that cannot have rsshogi."""

import subprocess
import sys

import pytest

from explorer.formats.examples import example_path
from explorer.formats.lessons import LESSONS, load_lesson

REASON = "Shogi needs the package “rsshogi”, which is not installed."
HIDE = "import sys; sys.modules['rsshogi'] = None"


@pytest.fixture
def hidden(monkeypatch):
    """Python then refuses to find or import the package."""
    monkeypatch.setitem(sys.modules, "rsshogi", None)


@pytest.mark.parametrize(
    "line",
    [
        "move shogi",
        "match shogi --players easy --games 1",
        "render shogi -o out.png",
        "render saved.json -o out.png",
        "render game.kif -o out.png",
    ],
    ids=["move", "match", "example", "document", "record"],
)
def test_the_command_line_gives_the_reason(line, tmp_path, monkeypatch, pytestconfig):
    (tmp_path / "saved.json").write_bytes(example_path("shogi").read_bytes())
    (tmp_path / "game.kif").write_text("手合割：平手\n1 ７六歩(77)\n", "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    code = f"{HIDE}; from ui.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", code, *line.split()]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert result.returncode == 2, result.stderr
    assert REASON in result.stderr


def test_the_menus_grey_it_out_and_say_why(hidden, window):
    examples = window.file_menu.examples.menu().actions()
    for actions in window.header.entries.values(), examples:
        greyed = [action.text() for action in actions if not action.isEnabled()]
        assert greyed == ["Shogi (needs the package “rsshogi”)"]


def test_no_shipped_lesson_needs_it(hidden):
    assert all(load_lesson(name).scenes for name in LESSONS)


def test_warming_up_passes_it_over(hidden, monkeypatch):
    from explorer import warm_up

    warmed = []
    monkeypatch.setattr(warm_up.psutil.Process, "nice", lambda *_: None)
    monkeypatch.setattr(warm_up, "EXAMPLES", ())
    monkeypatch.setattr(warm_up.game_search, "warm", lambda game: warmed.append(game.name))
    warm_up.warm_up()
    assert "chess" in warmed and "shogi" not in warmed
