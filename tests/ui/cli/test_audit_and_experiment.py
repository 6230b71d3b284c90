import json

import pytest

from ui.cli.main import main


@pytest.fixture
def command(capsys):
    def run(line, *more):
        assert main([*line.split(), *more]) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in line else out

    return run


def test_audit(command):
    report = command("audit serpentine --json")
    assert (report["states"], report["overestimates"], report["exhaustive"]) == (449, 0, True)
    assert command("audit serpentine --weight 3 --json")["overestimates"] == 447
    assert "h > h* in 447 of 449 states" in command("audit serpentine --weight 3")


def test_audit_of_the_eight_puzzle_reports_dominance(command):
    said = command("audit puzzle:7,2,4,5,0,6,8,3,1")
    assert "Manhattan (h₂) dominates Misplaced tiles (h₁), and both are admissible." in said
    report = command("audit puzzle:7,2,4,5,0,6,8,3,1 --against linear-conflict --json")
    assert (report["states"], report["dominance"]["dominant"]) == (181_440, "linear-conflict")


def test_experiment(command, tmp_path):
    file = tmp_path / "table.csv"
    rows = command("experiment --boards 3 --depths 4,12 --json --csv", str(file))["rows"]
    assert [(row["depth"], row["heuristic"]) for row in rows[1:3]] == [
        (4, "manhattan"),
        (12, "misplaced"),
    ]
    assert len(file.read_text("utf-8").splitlines()) == 5
    assert "Linear conflict" in command("experiment --depths 6 --heuristic zero,linear-conflict")


def test_sweep(command):
    rows = command("experiment --sweep serpentine --weights 1,3 --json")["rows"]
    assert [row["expanded"] for row in rows] == [267, 150]


def test_solve_gives_a_verdict(command):
    said = command("solve serpentine --algorithm greedy")
    assert "Verdict: Not optimal: cost 52, but the best route costs 40." in said
    assert command("solve serpentine --weight 3 --json")["cause"] == "overestimate"


@pytest.mark.parametrize(
    "line",
    [
        "audit serpentine --against nonsense",
        "audit serpentine --algorithm nonsense",
        "experiment --depths four",
        "experiment --weights 2",
        "experiment --sweep serpentine --weights nan",
        "experiment --depths 4 --json --csv no/such/folder.csv",
    ],
)
def test_bad_input_ends_with_a_message(line, capsys):
    assert main(line.split()) == 2
    assert capsys.readouterr().err.startswith("Error: ")
