"""Files as courses hand them out, each with its right result in cases/answers.tsv."""

import csv
import json
import re
from pathlib import Path

import pytest

from ui.cli.main import main

CASES = Path(__file__).with_name("cases")
with (CASES / "answers.tsv").open(encoding="utf-8") as table:
    ROWS = {row["file"]: row for row in csv.DictReader(table, delimiter="\t")}
CAUSES = {
    "mixed-units.csv": "Line 3: .*unit",
    "name-with-space.txt": "Line 1: .*name with spaces",
    "typo-in-first-row.csv": "Line 1: The cost “1O”",
    "places-then-roads.csv": "Line 2: .*places",
    "tiny-beside-huge.csv": "Line 8: .*too wide a range",
}


@pytest.mark.parametrize("name", ROWS)
def test_a_course_file_is_read_rightly_or_refused(name, capsys, monkeypatch):
    monkeypatch.chdir(CASES)
    status = main(["solve", name, *ROWS[name]["options"].split(), "--json"])
    out, message = capsys.readouterr()
    right = ROWS[name]["right"].split(" or ")
    if status == 0:
        report = json.loads(out)
        assert f"{report['cost']:g}" in right
        assert report["read_as"]
    elif "Give one of: --" in message:
        assert (status, "ask" in right) == (2, True), message
    else:
        assert (status, "refuse" in right) == (2, True), message
        assert re.search(CAUSES[name], message)
