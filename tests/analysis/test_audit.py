import math
import weakref

import numpy as np
import pytest

from explorer import Graph, Grid, InputError, Puzzle, PythonProblem, load, solve
from explorer.analysis import known_costs
from explorer.analysis.audit import audit
from explorer.analysis.dominance import dominance
from explorer.progress import Cancelled
from explorer.search.true_costs import true_costs

EIGHT = Puzzle.parse("724/506/831").with_options(goal="012/345/678")


class OneWay(Graph):
    """Stands for a user's problem, which can neither list its goals nor run backwards."""

    reversible = False
    state_count = None

    @property
    def state_bound(self):
        return None

    def space(self, settings, backward=False):
        assert not backward
        return Graph(self.network, self.start, self.goals).space(settings)


def one_way(graph):
    return OneWay(graph.network, graph.start, graph.goals, graph.table_goals)


def test_serpentine():
    found = audit(load("serpentine"))
    assert (found.states, found.overestimates, found.inconsistent_moves) == (449, 0, 0)
    assert found.admissible and found.consistent and found.exhaustive
    assert audit(load("serpentine"), weight=3).overestimates == 447


def test_manhattan_dominates_misplaced_tiles_on_every_board():
    h1, h2 = audit(EIGHT, "misplaced"), audit(EIGHT, "manhattan")
    assert h1.consistent and h2.consistent
    assert (h1.states, h1.h_star.max()) == (181_440, 31)
    (start,) = h1.places(np.array([EIGHT.start_state]))
    assert (h1.h[start], h2.h[start], h2.h_star[start]) == (8, 18, 26)
    assert dominance(h2, h1).winner is dominance(h1, h2).winner is h2
    assert dominance(h2, h1).lower == 0


def test_what_is_not_admissible_dominates_nothing():
    grid = load("serpentine", moves=8)
    contest = dominance(audit(grid, "manhattan"), audit(grid, "octile"))
    assert (contest.lower, contest.winner) == (0, None)
    assert "Manhattan is not admissible" in str(contest.text)


def test_admissible_but_not_consistent(detour):
    found = audit(detour)
    assert (found.admissible, found.consistent) == (True, False)
    assert [str(each) for each in found.listed_moves] == ["B → A: h = 4 > 1 + 0"]


def test_an_estimate_above_zero_at_the_goal_is_not_consistent():
    found = audit(Graph.from_edges([("S", "G", 1)], "S", "G", h={"S": 1, "G": 1}))
    assert (found.inconsistent_moves, found.consistent) == (0, False)


def test_cells_cut_off_from_the_goal_are_counted_and_never_overestimated():
    found = audit(Grid(np.array([[1, 1, 0, 1, 1]], np.uint8), (0, 0), (1, 0)), weight=9)
    assert (found.states, found.overestimates, found.inconsistent_moves) == (4, 1, 2)


@pytest.mark.parametrize("name", ["octile", "euclidean", "chebyshev", "perfect"])
def test_rounding_is_no_fault_on_a_grid(name):
    grid = Grid(np.ones((300, 300), np.uint8), (0, 0), (299, 299), moves=8)
    assert audit(grid, name).consistent
    assert not audit(grid, name, 1.000001).admissible


def test_rounding_is_no_fault_on_a_graph():
    edges = [(str(n), str(n - 1), math.sqrt(2)) for n in range(1, 200)]
    h = {str(n): n * math.sqrt(2) for n in range(200)}
    assert audit(Graph.from_edges(edges, "199", "0", h=h)).consistent


def test_infinite_estimates():
    edges = [("S", "G", 1), ("S", "Pit", 1), ("Pit", "Floor", 1)]
    h = {"Pit": math.inf, "Floor": math.inf}
    graph = Graph.from_edges(edges, "S", "G", directed=True, h=h)
    assert audit(graph).consistent and audit(graph, weight=0).consistent
    assert audit(Graph.from_edges(edges, "S", "G", h=h)).overestimates == 2


@pytest.mark.parametrize("weight", [0.5, 1, 1.5])
@pytest.mark.parametrize("forwards_only", [False, True])
def test_counts_agree_with_networkx(samples, weight, forwards_only):
    for sample in samples[:60]:
        names = set(sample.reach if forwards_only else sample.oracle)
        h = {name: weight * value for name, value in sample.h.items()}
        found = audit(one_way(sample.graph) if forwards_only else sample.graph, "table", weight)
        assert found.exhaustive
        assert dict(zip(sample.graph.values(found.known.states), found.h_star, strict=True)) == {
            name: sample.left.get(name, math.inf) for name in names
        }
        over = {name for name in names if h[name] > sample.left.get(name, math.inf)}
        assert {sample.graph.label(each.state) for each in found.listed_overestimates} == over
        broken = sum(h[a] > cost + h[b] for a, b, cost in sample.edges if a in names)
        assert found.inconsistent_moves == len(found.listed_moves) == broken


def test_a_large_one_way_space_is_a_labelled_sample(monkeypatch):
    monkeypatch.setattr(known_costs, "EXPLORED", 20)
    edges = [(str(n), str(n + 1), 1) for n in range(99)]
    line = Graph.from_edges(edges, "0", "5", directed=True, h={"3": 2})
    found = audit(one_way(line))
    assert (found.exhaustive, found.admissible, found.consistent) == (False, None, False)
    assert "sample" in str(found.known.description)
    assert audit(one_way(line), weight=2).admissible is False


def test_the_fifteen_puzzle_is_a_labelled_sample_with_exact_costs():
    puzzle = Puzzle.parse([*range(1, 16), 0])
    found = audit(puzzle)
    assert (found.exhaustive, found.admissible, found.overestimates) == (False, None, 0)
    assert "sample" in str(found.known.description)
    assert found.h_star.max() > 30
    for place in np.argsort(found.h_star)[[100, 50_000, -200, -50]]:
        start = puzzle.board(found.known.states[place])
        assert solve(puzzle, start=start).cost == found.h_star[place]
    assert audit(puzzle, weight=1.2).admissible is False


def test_an_audit_can_be_cancelled_and_refuses_bad_settings():
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        audit(load("serpentine"), progress=cancel)
    with pytest.raises(InputError, match="misplaced"):
        audit(load("serpentine"), "misplaced")


def test_a_problem_kept_for_undo_does_not_keep_its_tables():
    before = load("serpentine")
    tables = weakref.ref(audit(before).known), weakref.ref(true_costs(before).costs)
    audit(before.with_options(goal=(3, 8)))
    assert [table() for table in tables] == [None, None]


def test_a_users_problem_is_explored_forwards():
    def successors(number):
        return [(other, 1) for other in (number + 1, 2 * number) if other <= 12]

    problem = PythonProblem.from_functions(1, successors, lambda n: n == 10, lambda n: abs(10 - n))
    found = audit(problem)
    left = dict(zip(problem.values(found.known.states), found.h_star, strict=True))
    assert [left[number] for number in (1, 5, 6, 10, 11)] == [4, 1, 4, 0, math.inf]
    assert (found.states, found.overestimates, found.exhaustive) == (12, 5, True)


@pytest.mark.parametrize(("goal", "left"), [("G", [2, 2, 0, math.inf]), (None, [math.inf] * 4)])
def test_true_costs_forwards_with_parallel_moves_free_moves_and_no_goal(goal, left):
    moves = {"S": [("A", 0), ("D", 1)], "A": [("G", 5), ("G", 2), ("G", 3)], "G": [], "D": []}
    problem = PythonProblem.from_functions("S", moves.get, lambda state: state == goal)
    found = audit(problem)
    costs = dict(zip(problem.values(found.known.states), found.h_star, strict=True))
    assert [costs[name] for name in "SAGD"] == left
