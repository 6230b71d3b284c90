import base64
import csv
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

import explorer
from explorer.progress import Cancelled
from ui.cli.main import main

NAME = "</script><b>"


def text_of(path):
    text = subprocess.check_output(["pdftotext", "-raw", path, "-"]).decode()
    assert text.count("\f") == 1
    return " ".join(text.split())


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def roster(qapp, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "class.csv").write_text(f"id,name\n007,{NAME}\n=1+1,Bo\n")
    return tmp_path / "class.csv"


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
@pytest.mark.parametrize("kind", ["graph", "grid", "puzzle", "tree"])
def test_the_printed_key_gets_full_marks(roster, tmp_path, capsys, kind):
    assert main(["homework", "make", "class.csv", "--kind", kind, "-o", "set", "--seed", "1"]) == 0
    sheet, key = (text_of(tmp_path / "set" / part / "007.pdf") for part in ("sheets", "keys"))
    answer = re.search(r"(?s)Answer: (.*?)(?:Step|$)", key)[1].strip()
    assert NAME in sheet
    assert answer not in sheet
    (tmp_path / "answers.csv").write_text(f'id,answer\n7,"{answer}"\nnobody,S\n')
    assert main(["homework", "mark", "set", "answers.csv", "-o", "marks.csv"]) == 0
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        right, missing = csv.DictReader(file)
    assert list(right) == ["id", "mark", "out_of", "comment"]
    assert (right["id"], right["mark"]) == ("007", right["out_of"])
    assert (missing["id"], missing["mark"]) == ("'=1+1", "0")
    assert re.search(r"Missing.*=1\+1\nUnknown id on line 3.*nobody", capsys.readouterr().out)

    assert main(["homework", "moodle", "set", "-o", "bank.xml"]) == 0
    _, question, _ = ElementTree.parse(tmp_path / "bank.xml").getroot()
    assert base64.b64decode(question.findtext("questiontext/file")).startswith(b"\x89PNG")
    text = question.findtext("questiontext/text")
    if kind == "tree":
        leaves = re.findall(r"(\w): {1:MULTICHOICE:=evaluated", text)
        assert f"{', '.join(leaves)} = {re.search(r'NUMERICAL:=([0-9]+)', text)[1]}" == answer
    else:
        assert ", ".join(re.findall("SHORTANSWER:=([^~]*)", text)).split() == answer.split()


def test_a_set_is_changed_only_when_asked_and_never_by_half(roster, tmp_path, capsys):
    def cancel(share):
        if share > 0.5:
            raise Cancelled

    before = contents(tmp_path)
    with pytest.raises(Cancelled):
        explorer.make_homework(roster, "new/set", progress=cancel)
    assert contents(tmp_path) == before

    explorer.make_homework(roster, "set")
    seed = json.loads((tmp_path / "set/homework.json").read_text())["seed"]
    assert seed > 1 << 64
    assert str(seed).encode() not in (tmp_path / "set/sheets/007.pdf").read_bytes()
    roster.write_text(roster.read_text().replace("007", "7") + "late,Cy\n")
    (tmp_path / "answers.csv").write_text("id,answer\n007,S\n")
    before = contents(tmp_path)
    assert main(["homework", "make", "class.csv", "-o", "set"]) == 2
    assert main(["homework", "make", "class.csv", "-o", "set", "--add", "--kind", "grid"]) == 2
    assert main(["homework", "mark", "set", "answers.csv", "-o", "set/../answers.csv"]) == 2
    assert main(["homework", "mark", "set", "answers.csv", "-o", "class.csv"]) == 2
    assert re.search("(?s)already.*leave out --kind.*earlier marks", capsys.readouterr().err)
    with pytest.raises(Cancelled):
        explorer.make_homework(roster, "set", replace=True, progress=cancel)
    assert contents(tmp_path) == before

    assert [each.id for each in explorer.make_homework(roster, "set", add=True).added] == ["late"]
    changed = {path.name for path, now in contents(tmp_path).items() if now != before.get(path)}
    assert changed == {"late.pdf", "late.json", "homework.json"}
    for _ in range(2):
        assert explorer.mark_homework("set", "answers.csv", "out.csv").missing == ["=1+1", "late"]

    roster.write_text("id\nonly\n")
    explorer.make_homework(roster, "set", replace=True)
    assert [path.name for path in (tmp_path / "set/sheets").iterdir()] == ["only.pdf"]
