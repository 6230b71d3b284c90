import pytest

from explorer import Graph, load, solve
from explorer.analysis.proof import proof, why_no_proof
from tests.best_route import best_costed_route


def arguments(run):
    prepared = proof(run, best_costed_route(run))
    return [prepared.at(step) for step in range(run.steps + 1)]


@pytest.mark.parametrize("algorithm", ["astar", "ucs", "jps"])
def test_at_every_step_a_node_of_a_best_route_waits_under_the_optimum(algorithm):
    run = solve(load("serpentine", moves=8), algorithm=algorithm)
    *before, last = arguments(run)
    for step, argument in enumerate(before):
        assert argument.holds
        assert argument.node in run.frontier(step)
        assert run.f(argument.node) <= run.cost + 1e-9
    assert last.holds and last.node == run.route.nodes[-1]


def test_it_speaks_in_the_runs_own_numbers(detour):
    claims = arguments(solve(detour))[1].claims
    assert [str(claim.working) for claim in claims] == [
        "n = B, g = 1",
        "h = 4 ≤ h* = 4",
        "f = 1 + 4 = 5 ≤ C* = 5",
        "Next is A: f = 3 ≤ 5",
    ]


def test_it_fails_at_the_step_that_does_not_reopen(detour):
    held = [argument.holds for argument in arguments(solve(detour, reopen=False))]
    assert held == [True, True, True, False, False]


def test_it_fails_where_h_overestimates():
    graph = Graph.from_edges([("S", "G", 10), ("S", "A", 1), ("A", "G", 1)], "S", "G", h={"A": 20})
    assert str(arguments(solve(graph))[1].claims[1].working) == "h = 20 > h* = 1"


def test_a_proof_that_holds_to_the_end_means_an_optimal_route(samples):
    for sample in samples:
        for options in {}, {"reopen": False}, {"goal_test": "generation"}, {"duplicates": "path"}:
            run = solve(sample.graph, **options)
            steps = arguments(run)
            assert run.cost == sample.optimum or not steps[-1].holds
            for argument in steps:
                if argument.node >= 0:
                    assert argument.left == sample.left[run.label(argument.node)]
            if not options and all(sample.h[name] <= h for name, h in sample.left.items()):
                assert all(argument.holds for argument in steps)


def test_it_is_not_offered_for_other_searches():
    assert why_no_proof(solve("serpentine")) is None
    assert why_no_proof(solve("serpentine", algorithm="greedy"))
    assert why_no_proof(solve("puzzle:123/456/870"))
