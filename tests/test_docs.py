"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import explorer
from explorer.formats.catalogue import TRACE
from explorer.formats.saving import save
from ui.cli.main import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(
    r"^python3 run\.py ((?:solve|render|audit|check(?= resources)|experiment|move|match) .*)", re.M
)


def code(page):
    return [text for kind, text in BLOCK.findall(page.read_text("utf-8")) if kind == "python"]


def commands():
    return {line: page for page in PAGES for line in COMMAND.findall(page.read_text("utf-8"))}


@pytest.fixture
def desk(page, tmp_path, monkeypatch):
    """A folder with the files that a page's examples name."""
    shutil.copytree(ROOT / "resources/python", tmp_path / "resources/python")
    definitions = [text for text in code(page) if re.match(r"((import|[A-Z]+ =) .*\s+)*def ", text)]
    files = {
        "mine.py": "\n".join(definitions or code(ROOT / "docs/own-code.md")[:1]),
        "search.py": "from mine import search as depthFirstSearch",
        "trickySearch.lay": "%%%%%\n%.P.%\n%%%%%\n",
        "class.csv": "id,name\n1,Ana\n",
        "answers.csv": "id,answer\n1,S\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    if page.name == "traces.md":
        run = explorer.solve("detour", max_nodes=5)
        save(run.problem, tmp_path / "arena.map")
        (tmp_path / "mine.trace.yaml").write_bytes(b"".join(TRACE.write(run)))
    monkeypatch.setenv("SEARCH_EXPLORER_STATE", str(tmp_path / "state"))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", [page for page in PAGES if code(page)], ids=lambda page: page.name)
def test_the_python_examples_run(page, desk):
    names = {}
    exec("\n".join(code(page)), names)
    assert len(names) > 1


@pytest.mark.parametrize(("line", "page"), commands().items(), ids=commands())
def test_the_commands_run(line, desk, capsys):
    before = set(desk.iterdir())
    words = shlex.split(line, comments=True)
    assert main([*words, "--games", "1"] if words[0] == "match" else words) == 0
    assert capsys.readouterr().out or set(desk.iterdir()) - before


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    names = {page.name for page in PAGES} - {"README.md"}
    assert [name for name in names if f"(docs/{name})" not in readme] == []
