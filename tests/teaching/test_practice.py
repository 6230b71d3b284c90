import pytest

from explorer import Graph, InputError, load, solve
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.settings import Settings
from explorer.search.solver import search
from explorer.teaching.exercises import MAKERS, STEPS, exercise
from explorer.teaching.practice import check_trace, wrong_number

DIAMOND = Graph.from_edges([("S", "A", 1), ("S", "B", 1), ("A", "G", 2), ("B", "G", 2)], "S", "G")


@pytest.mark.parametrize("typed", ["S A B G", "s,b,a,g", "S -> B -> A -> G", "SBAG", "S→A→B→G\n"])
def test_either_of_two_tied_nodes_is_accepted(typed):
    assert check_trace(solve(DIAMOND), typed, fixed_ties=False).passed


def test_the_search_goes_on_from_the_students_choice():
    mark = check_trace(solve(DIAMOND), "S B A G", fixed_ties=False)
    assert solve(DIAMOND, picks=mark.picks).path == ["S", "B", "G"]


def test_a_pick_cannot_make_a_search_break_its_order():
    assert solve("romania", picks=(0, 1, 99, -5)).path == solve("romania").path


@pytest.mark.parametrize(
    ("typed", "right", "words"),
    [
        (
            "Arad, Sibiu, Rimnicu Vilcea, Pitesti",
            3,
            "f = 317 + 100 = 417, but Fagaras has f = 239 + 176",
        ),
        ("Arad Sibiu Arad", 2, "Arad was taken at step 1"),
        ("Arad Bucharest", 1, "not in the frontier"),
        ("Arad Sibiu", 2, "not over"),
        ("Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Bucharest Giurgiu", 6, "over by then"),
    ],
)
def test_the_first_wrong_step_is_explained(typed, right, words):
    mark = check_trace(solve("romania"), typed, fixed_ties=False)
    assert (mark.right, mark.passed) == (right, False)
    assert words in str(mark.explanation)


def test_a_fixed_tie_rule_is_kept():
    mark = check_trace(solve(DIAMOND), "S B A G", fixed_ties=True)
    assert mark.right == 1
    assert "tie rule" in str(mark.explanation)


@pytest.mark.parametrize(
    ("source", "typed"),
    [
        ("serpentine", "(0, 8) 0,7; (1,8)"),
        ("textbook-puzzle", "724506831, 724/056/831 724/536/801"),
    ],
)
def test_cells_and_boards_can_be_typed(source, typed):
    assert check_trace(solve(source), typed, fixed_ties=False).right == 3


def test_numbers_may_be_rounded_but_not_wrong():
    run = solve(load("serpentine", moves=8))
    assert [wrong_number(run, 0, "h", typed) for typed in ("26.2", "26,24", " 26.243")] == [
        None
    ] * 3
    assert all(wrong_number(run, 0, "h", typed) for typed in ("26", "26.3", "nan"))
    assert "0 at (0, 8), plus 1, is 1" in str(wrong_number(run, 1, "g", "2"))
    with pytest.raises(InputError, match="not a number"):
        wrong_number(run, 0, "h", "x")


@pytest.mark.parametrize(
    "algorithm", ["dls", "every-route", "branch-and-bound", "beam", "hill-climbing"]
)
def test_an_exercise_leaves_nothing_to_chance(algorithm):
    chosen = Settings(algorithm=algorithm, ties="random", successors="random", restarts=2)
    run = search(*exercise("graph", chosen, 1))
    assert run.steps in STEPS and "seed" not in run.algorithm.parameters(run.settings)
    assert check_trace(run, " ".join(map(run.label, run.record.taken[1:])), True).passed


@pytest.mark.parametrize("domain", MAKERS)
@pytest.mark.parametrize("algorithm", ["astar", "ucs", "greedy", "idastar", "rbfs"])
def test_an_exercise_is_short_and_repeats_by_seed(domain, algorithm):
    runs = [search(*exercise(domain, Settings(algorithm=algorithm), seed)) for seed in (1, 1, 2, 3)]
    assert all(run.steps in STEPS and run.route for run in runs)
    assert all(run.optimal for run in runs if ALGORITHMS[algorithm].uses_cost)
    first, again, *others = ((run.path, run.cost, run.generated) for run in runs)
    assert first == again
    assert any(other != first for other in others)


@pytest.mark.parametrize(
    ("domain", "algorithm", "seed", "order", "cost"),
    [
        ("graph", "astar", 1, "S A B D E H C F G", 21),
        ("graph", "bfs", 2, "S A B C D E F H G", 26),
        ("grid", "astar", 2, "(0, 3) (0, 2) (1, 2) (2, 2) (3, 2) (2, 3) (3, 3)", 5),
        (
            "puzzle",
            "astar",
            2027,
            "123/746/508 123/746/058 123/746/580 123/046/758 123/406/758 123/456/708 123/456/780",
            5,
        ),
    ],
)
def test_a_seed_gives_the_exercise_that_the_first_release_gave(
    domain, algorithm, seed, order, cost
):
    run = search(*exercise(domain, Settings(algorithm=algorithm), seed))
    assert (" ".join(map(run.label, run.record.taken[1:])), run.cost) == (order, cost)


def test_a_search_that_is_too_long_on_every_usual_graph_gets_a_smaller_one():
    assert search(*exercise("graph", Settings(algorithm="iddfs"), 1)).steps in STEPS
