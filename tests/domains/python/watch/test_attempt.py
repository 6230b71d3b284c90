"""Loading a user's search function, calling it, and reading what it returns."""

import math
from types import SimpleNamespace

import pytest

from explorer.domains.python.faults import CodeError
from explorer.domains.python.watch.answers import read_answer
from explorer.domains.python.watch.attempt import attempt
from explorer.domains.python.watch.functions import SearchFunction, load_search
from explorer.domains.python.watch.recording import EXPAND, CallLog, PlainProblem

MOVES = {"S": [("A", "East", 1), ("G", "South", 5)], "A": [("G", "West", 2)], "G": []}
PROBLEM = PlainProblem("S", MOVES.__getitem__, "G".__eq__, {"S": 3, "A": 2, "G": 0}.__getitem__)


def node(*states):
    return SimpleNamespace(state=states[-1], parent=node(*states[:-1])) if states else None


@pytest.mark.parametrize(
    "answer",
    [
        ["S", "A", "G"],
        ("A", "G"),
        ["East", "West"],
        reversed("GAS"),
        node("S", "A", "G"),
        [node("S"), node("A"), node("G")],
        (["S", "A", "G"], 3),
        (3, ("East", "West")),
    ],
)
def test_a_route_may_take_many_forms(answer):
    assert read_answer(answer, PROBLEM)[:3] == (["S", "A", "G"], 3, None)


@pytest.mark.parametrize(
    "answer", [None, False, [], "cutoff", node("failure"), (None, math.inf), ([], 0)]
)
def test_so_may_no_route(answer):
    assert read_answer(answer, PROBLEM)[:3] == (None, None, None)


@pytest.mark.parametrize("answer", [[], ["G"], node("G"), ([], 0)])
def test_the_start_may_be_the_goal(answer):
    assert read_answer(answer, PROBLEM._replace(start="G"))[:2] == (["G"], 0)


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (3, "not-a-route"),
        (["G", "A", "S"], "backwards"),
        (["West", "East"], "backwards"),
        (["S", "A"], "wrong-end"),
        (["S", "A", "A", "G"], "illegal-move"),
        (["East", "East"], "illegal-move"),
        (["X", "G"], "wrong-start"),
    ],
)
def test_what_is_no_route_is_named(answer, kind):
    assert read_answer(answer, PROBLEM).fault.kind == kind


def test_the_three_sets_of_names_agree():
    def search(problem, heuristic=None, h=None):
        assert problem.start == problem.initial == problem.getStartState() == "S"
        assert problem.successors("A") == [("G", 2)]
        assert problem.getSuccessors("A") == [("G", "West", 2)]
        assert [problem.result("S", action) for action in problem.actions("S")] == ["A", "G"]
        assert problem.path_cost(1, "A", "West", "G") == problem.getCostOfActions(["East", "West"])
        assert heuristic("A", problem) == h(node("A")) == problem.action_cost("A", "West", "G")
        assert problem.is_goal("G") is problem.goal_test("G") is problem.isGoalState("G") is True
        return ["South"]

    log = CallLog(100)
    assert attempt(SearchFunction.of(search), PROBLEM, log)[:3] == (["S", "G"], 5, None)
    assert log.states(EXPAND) == ["A", "A", "S"]


def test_an_endless_search_is_stopped():
    def search(problem):
        while True:
            problem.successors("S")

    assert attempt(SearchFunction.of(search), PROBLEM, CallLog(50)).fault.kind == "never-ends"


def test_helpers_are_read_afresh_and_faults_name_both_lines(tmp_path):
    file = tmp_path / "search.py"
    file.write_text("def bfs(problem):\n    import util\n    return util.route(problem)\n")
    (tmp_path / "util.py").write_text("def route(p):\n    return ['G']\n")
    assert attempt(load_search(file), PROBLEM, CallLog(9)).cost == 5
    (tmp_path / "util.py").write_text("def route(p):\n    return p.successors('Q')\n")
    assert str(attempt(load_search(file), PROBLEM, CallLog(9)).fault.text) == (
        "search.py, line 3: 'Q' is not a state of this problem. (in util.py, line 2)"
    )


def test_one_of_several_functions_is_chosen_by_its_name(tmp_path):
    file, names = tmp_path / "mine.py", ("depth_first_tree_search", "dfs", "aStarSearch")
    file.write_text("".join(f"def {name}(problem): pass\n" for name in names))
    assert load_search(file).name == "aStarSearch"
    assert load_search(file, algorithm="dfs").name == "dfs"
    with pytest.raises(CodeError, match=", ".join(names)):
        load_search(file, algorithm="ucs")


def test_python_2_is_named(tmp_path):
    (tmp_path / "old.py").write_text("def search(problem):\n    print 'hello'\n")
    with pytest.raises(CodeError, match=r"old\.py, line 2: This is Python 2"):
        load_search(tmp_path / "old.py")
