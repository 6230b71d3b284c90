from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import Graph, InputError, solve
from explorer.search.queries import estimates
from explorer.search.solver import build_heuristic
from tests.problems import graphs, optimum, seeds


def order(run):
    return [run.label(node) for node in run.record.taken[1:]]


@given(graphs(), seeds, st.sampled_from([1e-6, 1, 1e7]))
def test_the_straight_line_never_overestimates_whatever_its_units(graph, random, unit):
    positions = random.integers(0, 5, (graph.state_count, 2)) * unit * 1.0
    graph = replace(graph, network=replace(graph.network, positions=positions, to_scale=True))
    states = np.arange(graph.state_count)
    h, truth = (estimates(build_heuristic(graph, n), states) for n in ("straight-line", "perfect"))
    assert (h <= truth).all()
    run = solve(graph)
    assert (run.settings.heuristic, run.cost) == ("straight-line", pytest.approx(optimum(graph)))


def test_costs_that_are_equal_on_paper_tie():
    edges = [("S", "A", 0.1), ("A", "G", 0.2), ("S", "B", 0.15), ("B", "G", 0.15)]
    run = solve(Graph.from_edges(edges, "S", "G"))
    assert (run.path, run.cost) == (["S", "A", "G"], 0.3)


def test_a_huge_cost_does_not_swallow_small_ones():
    edges = [("S", "G", 1e15), ("S", "A", 2), ("S", "B", 1), ("A", "G", 1), ("B", "G", 1)]
    assert solve(Graph.from_edges(edges, "S", "G")).path == ["S", "B", "G"]


def test_ties_and_successors_can_go_by_name():
    graph = Graph.from_edges([("S", name, 1) for name in ("N10", "b", "N2", "Á")], "S", "N10")
    assert order(solve(graph)) == ["S", "N10"]
    assert order(solve(graph, ties="name")) == ["S", "Á", "b", "N2", "N10"]
    assert order(solve(graph, algorithm="dfs", successors="name")) == ["S", "Á", "b", "N2", "N10"]


@pytest.mark.parametrize("cost", [-1, float("nan"), float("inf")])
def test_a_bad_cost_is_refused_with_its_place(cost):
    with pytest.raises(InputError, match="from A to G"):
        Graph.from_edges([("S", "A", 1), ("A", "G", cost)], "S", "G")


def test_a_name_is_found_in_any_letter_case_or_suggested():
    assert solve("romania", start="sibiu").cost == 278
    with pytest.raises(InputError, match="Did you mean “Bucharest”"):
        solve("romania", goal="Bucarest")
