"""Every algorithm on every domain that it supports, against NetworkX."""

import itertools
import math

import networkx as nx
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from explorer import solve
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.choices import tie_rules
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from tests.problems import graphs, grids, optimum, oracle, puzzles
from tests.search import textbook

OPTIMAL = (
    "astar",
    "ucs",
    "idastar",
    "rbfs",
    "bidirectional",
    "jps",
    "branch-and-bound",
    "every-route",
)
FEWEST_MOVES = "bfs", "iddfs"
JUMPABLE = grids(14, terrain=False, moves=8, diagonal_cost="sqrt2", corners="never")
FOR_GRIDS = {"jps": JUMPABLE, "theta": grids(terrain=False)}
DOMAINS = {"grid": grids(), "graph": graphs(), "puzzle": puzzles()}
PAIRS = [(name, a) for name in DOMAINS for a in ALGORITHMS if a not in FOR_GRIDS]
PAIRS += [("grid", algorithm) for algorithm in FOR_GRIDS]
FEW_ROUTES = {"grid": grids(4), "graph": graphs(), "puzzle": puzzles([(2, 2)])}
UNLIMITED = {"limit": 1000, "width": 1000}


def check_lines(grid, run):
    """A route at any angle is made of lines of sight, and only one straight line is optimal."""
    lines = list(itertools.pairwise(run.path))
    assert all(textbook.is_clear(grid, *line) for line in lines)
    assert run.cost == pytest.approx(sum(itertools.starmap(math.dist, lines)))
    is_straight = run.cost == pytest.approx(math.dist(run.path[0], run.path[-1]))
    assert (run.optimal is True) == is_straight


def check_route(problem, run):
    graph, start, goals = oracle(problem)
    best = optimum(problem)
    assert run.outcome == ("no-path" if best is None else "solved")
    if best is not None:
        assert run.path[0] == start
        assert run.path[-1] in goals
    if best is not None and run.algorithm.any_angle:
        check_lines(problem, run)
    elif best is not None:
        assert nx.is_path(graph, run.path)
        cheapest = nx.path_weight(graph, run.path, "weight")
        # Of parallel edges, a search that ignores cost may take the dearer.
        assert run.cost == pytest.approx(cheapest) or (
            problem.domain == "graph" and run.cost > cheapest
        )
        assert run.optimal == (run.cost == pytest.approx(best, rel=1e-12))
    return best


@pytest.mark.parametrize(("domain", "algorithm"), PAIRS)
@given(data=st.data())
def test_routes_are_legal_and_as_good_as_promised(domain, algorithm, data):
    problems = (FEW_ROUTES if algorithm == "every-route" else DOMAINS)[domain]
    problem = data.draw(FOR_GRIDS.get(algorithm, problems))
    options = UNLIMITED | {
        "heuristic": data.draw(st.sampled_from([None, "perfect", *problem.admissible])),
        "ties": data.draw(st.sampled_from(tie_rules(problem))),
        "successors": data.draw(st.sampled_from(problem.successor_orders)),
    }
    many_paths = domain == "grid" or algorithm == "dls"
    if ALGORITHMS[algorithm].backs_up and many_paths and problem.state_count > 12:
        options["duplicates"] = "all"
    run = solve(problem, algorithm=algorithm, **options)
    is_stuck = algorithm == "hill-climbing" and run.outcome == "no-path"
    best = None if is_stuck else check_route(problem, run)
    if best is not None and algorithm in OPTIMAL:
        assert run.cost == pytest.approx(best)
    if best is not None and algorithm in FEWEST_MOVES:
        assert run.moves == optimum(problem, weight=None)
    for step in {0, run.steps // 2, run.steps}:
        assert str(sentence(Moment(run, step))).endswith(".")


@given(st.one_of(*DOMAINS.values(), JUMPABLE), st.sampled_from([1.1, 1.5, 2, 7.3]), st.data())
def test_a_weight_bounds_the_cost(problem, weight, data):
    algorithm = data.draw(
        st.sampled_from([name for name in OPTIMAL if name not in ("ucs", "every-route")])
    )
    assume(not ALGORITHMS[algorithm].why_unfit(problem))
    run = solve(problem, algorithm=algorithm, weight=weight, duplicates="all")
    best = check_route(problem, run)
    assert best is None or run.cost <= weight * best + 1e-9


@given(grids(12), st.data())
def test_a_consistent_heuristic_reopens_nothing(grid, data):
    assert solve(grid, heuristic=data.draw(st.sampled_from(grid.admissible))).reopened == 0


@pytest.mark.parametrize("algorithm", [name for name in ALGORITHMS if name != "jps"])
def test_a_budget_stops_every_algorithm(algorithm):
    run = solve("serpentine", algorithm=algorithm, max_nodes=30, restarts=9)
    assert (run.outcome, run.cost, run.optimal) == ("limit", None, None)
    assert len(run.record.state) == 30
    assert run.message.startswith("Budget reached")
    assert run.message in str(sentence(Moment(run, run.steps)))


def test_greedy_tree_search_swings_between_two_nodes_until_its_budget():
    run = solve(
        "romania", start="Iasi", goal="Fagaras", algorithm="greedy", duplicates="none", max_nodes=99
    )
    assert run.outcome == "limit"
    assert {run.label(node) for node in run.record.taken[1:]} == {"Iasi", "Neamt"}
