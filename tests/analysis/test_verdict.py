import collections
import itertools
import math

import pytest

from explorer import Graph, Puzzle, load, solve
from explorer.analysis.blame import Cause
from explorer.analysis.verdict import verdict
from explorer.search.settings import Settings

FAIR = {"goal_test": "expansion", "reopen": True}


def blamed(run):
    found = verdict(run).blame
    assert run.record.state[found.node] == found.state
    return found.cause, run.problem.label(found.state)


def test_an_optimal_run_has_nothing_to_blame():
    judged = verdict(solve("serpentine"))
    assert (judged.optimal, judged.optimum, judged.blame) == (True, 40, None)
    assert str(judged.text) == "Optimal: no route costs less than 40."


def test_a_lucky_run_is_optimal_too(detour):
    assert verdict(solve(detour, algorithm="ucs", goal_test="generation")).optimal


def test_no_reopening(detour):
    run = solve(detour, reopen=False)
    assert blamed(run) == (Cause.NO_REOPENING, "A")
    assert "A was expanded with g = 3, though it can be reached for 2." in str(verdict(run).text)
    assert detour.values(verdict(run).best.states) == ["S", "B", "A", "G"]


def test_the_goal_test(shortcut):
    assert blamed(solve(shortcut, goal_test="generation")) == (Cause.GOAL_TEST, "G")


def test_breadth_first_ignores_cost_whatever_its_goal_test(shortcut):
    run = solve(shortcut, algorithm="bfs", goal_test="generation")
    assert blamed(run) == (Cause.IGNORES_COST, "G")


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_an_overestimate(algorithm):
    edges = [("S", "G", 10), ("S", "A", 1), ("A", "G", 1)]
    run = solve(Graph.from_edges(edges, "S", "G", h={"A": 20}), algorithm=algorithm)
    assert blamed(run) == (Cause.OVERESTIMATE, "A")
    assert "h = 20, but the true cost left is 1. With f = 21" in str(verdict(run).text)


def test_an_infinite_estimate_that_hides_the_only_route():
    graph = Graph.from_edges([("S", "A", 1), ("A", "G", 1)], "S", "G", h={"A": math.inf})
    judged = verdict(solve(graph, algorithm="idastar"))
    assert (judged.run.cost, judged.optimum, judged.blame.cause) == (None, 2, Cause.OVERESTIMATE)


def test_weighted_a_star_is_shown_against_its_bound():
    judged = verdict(solve("serpentine", weight=3))
    assert judged.blame.cause is Cause.OVERESTIMATE
    assert judged.blame.node in judged.run.frontier(judged.run.steps)
    assert f"With f = {judged.run.f(judged.blame.node):g}, the node was never" in str(judged.text)
    assert judged.weight_effect == (120, True, 267, True)
    assert "saved 43.8% of the work: expanded 150, against 267" in str(judged.text)


def test_a_bound_that_is_broken_is_not_claimed(shortcut):
    judged = verdict(solve(shortcut, weight=2, goal_test="generation"))
    assert "above w·C* = 2 × 2 = 4" in str(judged.text)


def test_a_puzzle_too_large_for_true_costs_is_still_judged():
    puzzle = Puzzle.parse("1,6,2,4/9,0,3,7/13,5,12,8/10,14,15,11")
    judged = verdict(solve(puzzle, algorithm="greedy"))
    assert judged.blame.cause is Cause.IGNORES_COST
    assert judged.optimum == solve(puzzle, heuristic="linear-conflict").cost < judged.run.cost
    assert judged.blame.state in judged.run.route_states


def test_an_optimum_out_of_reach_is_unknown(monkeypatch):
    monkeypatch.setattr(Puzzle, "references", lambda self: [Settings(max_nodes=10)])
    judged = verdict(solve("puzzle:8,6,7,2,5,4,3,0,1", weight=2))
    assert (judged.optimal, judged.optimum, judged.weight_effect.bound) == (None, None, None)
    assert "unknown" in str(judged.text)


def test_runs_without_a_route():
    assert "no route to find" in str(verdict(solve("puzzle:123/456/870")).text)
    assert "cost 40 exists" in str(verdict(solve("serpentine", max_nodes=9)).text)


@pytest.mark.parametrize("algorithm", ["greedy", "dfs", "jps", "bidirectional"])
def test_the_best_route_on_a_grid_is_whole(algorithm):
    grid = load("serpentine", moves=8)
    judged = verdict(solve(grid, algorithm=algorithm, weight=4))
    cells = grid.values(judged.best.states)
    assert (cells[0], cells[-1]) == (grid.start, grid.goal)
    length = sum(math.dist(a, b) for a, b in itertools.pairwise(cells))
    assert length == pytest.approx(solve(grid).cost) == judged.optimum
    assert max(math.dist(a, b) for a, b in itertools.pairwise(cells)) < 1.5


def test_every_cause_named_on_random_graphs_is_true(samples):
    seen = collections.Counter()
    choices = itertools.product(
        ["astar", "idastar", "bidirectional"], [1, 2], ["expansion", "generation"], [True, False]
    )
    searches = [
        {"algorithm": a, "weight": w, "goal_test": test, "reopen": reopen}
        for a, w, test, reopen in choices
    ] + [{"algorithm": name} for name in ("greedy", "bfs", "dfs")]
    for sample, options in itertools.product(samples, searches):
        run = solve(sample.graph, **options)
        judged = verdict(run)
        assert (judged.optimum, judged.optimal) == (sample.optimum, run.cost == sample.optimum)
        if judged.optimal:
            continue
        cause, name = judged.blame.cause, sample.graph.label(judged.blame.state)
        seen[cause] += 1
        on_a_best_route = sample.reach[name] + sample.left[name] == sample.optimum
        if cause is Cause.OVERESTIMATE:
            assert on_a_best_route
            assert options["weight"] * sample.h[name] > sample.left[name]
            assert not solve(sample.graph, **options | FAIR).optimal
        elif cause is Cause.NO_REOPENING:
            assert on_a_best_route
            assert run.g(judged.blame.node) > sample.reach[name]
            assert solve(sample.graph, **options | {"reopen": True}).optimal
        elif cause is Cause.GOAL_TEST:
            assert options["goal_test"] == "generation"
            mended = options | (FAIR if "also" in str(judged.text) else {"goal_test": "expansion"})
            assert solve(sample.graph, **mended).optimal
        else:
            turn = run.path.index(name)
            assert sample.graph.values(judged.best.states)[:turn] == run.path[:turn]
            assert run.g(judged.blame.node) + sample.left[name] > sample.optimum
    assert len(seen) == 4 and min(seen.values()) >= 5, seen
