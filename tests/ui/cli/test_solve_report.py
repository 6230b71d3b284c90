import json

import pytest

from ui.cli.main import main

COUNTING = """
class Mute:
    def __repr__(self):
        raise RuntimeError

def nested(depth):
    value = ()
    for _ in range(depth):
        value = (value,)
    return value

STATES = ["first", {state}, "last"]
start = "first"

def successors(state):
    return [(after, 1) for before, after in zip(STATES, STATES[1:]) if before is state]

def is_goal(state):
    return state == "last"
"""


@pytest.fixture
def solve(capsys):
    def run(*arguments):
        assert main(["solve", *map(str, arguments)]) == 0
        out = capsys.readouterr().out
        return json.loads(out, parse_constant=pytest.fail) if "--json" in arguments else out

    return run


def test_order_lists_the_states_as_they_were_taken(solve):
    cities = ["Arad", "Sibiu", "Rimnicu Vilcea", "Fagaras", "Pitesti", "Bucharest"]
    assert solve("romania", "--json")["order"] == cities


def test_a_long_order_is_cut_short_and_written_like_the_path(solve):
    report = solve("textbook-puzzle", "--algorithm", "bfs", "--json")
    assert report["expanded"] > len(report["order"]) == 10_000
    assert report["order"][0] == report["path"][0] == [7, 2, 4, 5, 0, 6, 8, 3, 1]


def test_a_run_with_no_route_has_a_verdict(solve):
    assert "Verdict: There is no route to find." in solve("puzzle:123/456/870")
    report = solve("serpentine", "--max-nodes", 9, "--json")
    assert (report["outcome"], report["optimum"], report["optimal"]) == ("limit", 40, None)
    assert "cost 40 exists" in report["verdict"]


@pytest.mark.parametrize(
    ("state", "written"),
    [
        ("10**5000", hex(10**5000)),
        ("(1, -10**5000)", [1, hex(-(10**5000))]),
        ("10**4299", 10**4299),
        ("frozenset([10**5000])", "<frozenset>"),
        ("(float('nan'), float('inf'), 0.5, None, True)", ["nan", "inf", 0.5, None, True]),
        ("b'x'", "b'x'"),
        ("Mute()", "<Mute>"),
        ("nested(3000)", None),
    ],
    ids=range(8),
)
def test_any_state_gives_valid_json_and_a_summary(solve, tmp_path, state, written):
    (path := tmp_path / "odd.py").write_text(COUNTING.format(state=state))
    report = solve(path, "--json")
    assert (report["cost"], report["order"]) == (2, report["path"])
    assert written is None or report["path"] == ["first", written, "last"]
    assert "Verdict: Optimal" in solve(path)


def test_bounds_that_differ_are_written_differently(solve, tmp_path):
    (path := tmp_path / "close.csv").write_text("from,to,cost\nS,A,1\nA,G,0.0004\n")
    assert "Bounds: 0, 1, 1.0004" in solve(path, "--algorithm", "idastar", "--goal", "G")
