import random
import subprocess
import sys

import pytest

import explorer
from explorer.checking import models
from explorer.checking.cases import START, make_cases
from explorer.folders import RESOURCES
from tests.checking.programs import HEAD, LAZY, NO_MEMORY, PACMAN, RIGHT, WRONG, edit


@pytest.fixture
def check(tmp_path):
    def run(program, algorithm="astar", **options):
        (tmp_path / "mine.py").write_text(HEAD + program)
        return explorer.check(tmp_path / "mine.py", algorithm, **options)

    return run


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(check, name):
    algorithm, program, note = RIGHT[name]
    report = check(program, algorithm, seed=len(name))
    assert (report.correct, report.fault, report.counterexample) == (True, None, None)
    assert report.passed == report.problems > 300
    assert note is None or any(note in str(each) for each in report.notes)


@pytest.mark.parametrize("name", WRONG)
def test_a_fault_is_caught_named_and_shown_on_a_small_graph(check, tmp_path, name):
    algorithm, program, fault = WRONG[name]
    report = check(program, algorithm)
    assert (report.correct, report.fault) == (False, fault)
    (tmp_path / "example.txt").write_text(report.counterexample)
    graph = explorer.load(tmp_path / "example.txt")
    assert graph.state_count <= 6
    run = explorer.solve(graph, algorithm=algorithm)
    assert (run.cost, run.path) == (report.expected["cost"], report.expected["path"])
    assert report.got != report.expected
    if fault == "early-goal-test":
        own = explorer.solve(graph, algorithm=tmp_path / "mine.py")
        assert graph.values(own.taken_states[1:]) == report.got["order"]


def test_the_sentence_names_the_states_of_the_example(check):
    report = check(WRONG["closed early"][1])
    assert report.counterexample == "start: S\ngoal: G\nS > G 3\nS > A 1\nA > G 1\n"
    assert str(report.cause) == (
        "You mark G as visited when it is added, so the cheaper route through A is thrown away."
    )
    assert (report.expected["cost"], report.got["cost"]) == (2, 3)


def test_nothing_waits_for_numba():
    code = (
        "import sys, explorer\n"
        "report = explorer.check(sys.argv[1], 'astar')\n"
        "assert report.expected['cost'] == 2 and 'numba' not in sys.modules"
    )
    buggy = RESOURCES / "python" / "astar_with_a_bug.py"
    subprocess.run([sys.executable, "-c", code, buggy], check=True, cwd=RESOURCES.parent)


def test_a_search_that_reopens_gets_no_note_that_it_does_not(check):
    notes = check(RIGHT["reopening, last in first out"][1]).notes
    assert not any("reopens" in str(note) for note in notes)


def test_a_search_that_reopens_must_then_be_optimal(check):
    keeps_parent = "parent[t] = s", "parent[t] = parent[t] if t in done else s"
    program = RIGHT["reopening, last in first out"][1]
    marks = (
        "    while heap:",
        "    done = set()\n    while heap:",
        "        for t",
        "        done.add(s)\n        for t",
    )
    report = check(edit(program, *keeps_parent, *marks))
    assert not report.correct and not report.example.case.consistent


def test_kinds_of_problem_can_be_left_out(check):
    assert check(edit(LAZY, *NO_MEMORY), without=["cycles"]).correct
    assert check(edit(LAZY, "while heap", "while True"), without="no-route").correct
    with pytest.raises(explorer.InputError, match="cycles, no-route"):
        check(LAZY, without=["ties"])


def test_a_function_is_checked_in_silence_and_leaves_no_trace(capsys):
    names = {}
    exec(HEAD + PACMAN, names)
    before = random.getstate(), sys.gettrace()
    assert explorer.check(names["aStarSearch"], "astar").correct
    assert (random.getstate(), sys.gettrace()) == before and capsys.readouterr().out == ""


def test_the_problems_are_of_every_kind_and_their_answers_are_right():
    import networkx

    cases = make_cases(0)
    assert cases == make_cases(0) != make_cases(1)
    for case in cases:
        graph = networkx.DiGraph()
        graph.add_nodes_from(case.moves)
        graph.add_weighted_edges_from(case.edges)
        left = networkx.multi_source_dijkstra_path_length(graph.reverse(), set(case.goals))
        assert case.costs_left[START] == left.get(START, float("inf"))
        assert all(case.h[state] <= cost for state, cost in left.items())
    kinds = [
        (c.has_cycle, not c.solvable, len(c.goals) > 1, START in c.goals, not c.consistent)
        for c in cases
    ]
    assert min(map(sum, zip(*kinds, strict=True))) >= 5


def test_every_algorithm_has_right_and_wrong_programs():
    for table in RIGHT, WRONG:
        assert {algorithm for algorithm, _, _ in table.values()} == set(models.RIGHT)


@pytest.mark.parametrize(
    ("name", "clue"),
    [
        ("only one goal", "several goals"),
        ("costs rounded", "fractions"),
        ("999 for infinity", "large"),
    ],
)
def test_an_unknown_cause_comes_with_what_the_failures_share(check, name, clue):
    algorithm, program, _ = WRONG[name]
    assert str(check(program, algorithm).cause).endswith(f" {clue}.")


def test_a_loop_of_one_line_is_stopped_with_no_clock(check):
    report = check("def search(p):\n    while True: pass")
    assert report.fault == "never-ends" and "this loop goes on for ever" in report.message
