import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import explorer
from explorer.domains.graph import editing, layout
from explorer.domains.graph.problem import Graph
from explorer.domains.graph.spatial_index import EMPTY, SpatialIndex
from explorer.errors import InputError
from explorer.layout.box import Box
from tests.benchmarks.inputs import roads


def test_deleting_a_node_keeps_the_rest_as_they_were():
    romania = explorer.load("romania")
    run = explorer.solve(editing.delete_node(romania, romania.node("Rimnicu Vilcea")))
    assert (run.path, run.cost) == (["Arad", "Sibiu", "Fagaras", "Bucharest"], 450)
    assert run.settings.heuristic == "table"
    for end in romania.start, romania.goals[0]:
        with pytest.raises(InputError, match="first"):
            editing.delete_node(romania, end)


def test_a_table_does_not_outlive_one_of_its_goals():
    graph = Graph.from_edges([("S", "A", 1), ("S", "B", 5)], "S", ["A", "B"], h={"S": 1})
    assert editing.table_is_set_aside(editing.delete_node(graph, graph.node("A")))


def test_names_stay_different():
    graph = editing.add_node(editing.blank(), (1, 1))
    assert graph.network.names == ["S", "G", "A"]
    for name in " G", "":
        with pytest.raises(InputError):
            editing.rename_node(graph, 2, name)


@settings(max_examples=15)
@given(st.lists(st.tuples(*[st.sampled_from("ABCDEFGHIJ")] * 2), min_size=1, max_size=16))
def test_a_small_layout_keeps_the_nodes_apart(pairs):
    graph = Graph.from_edges([(a, b, 0) for a, b in pairs], pairs[0][0], pairs[-1][1])
    points = layout.lay_out(graph)
    assert np.isfinite(points).all()
    assert all(np.hypot(*(a - b)) > layout.EDGE / 3 for a, b in itertools.combinations(points, 2))


def test_a_layout_finds_the_shape_of_streets_and_is_no_map():
    graph = roads(20)
    drawn = editing.drawn(graph, layout.lay_out(graph))
    apart = [
        np.hypot(*(p[:, None] - p).T).ravel() for p in (g.network.positions for g in (graph, drawn))
    ]
    assert np.corrcoef(*apart)[0, 1] > 0.95
    assert explorer.solve(drawn).settings.heuristic == "zero"


def test_a_layout_is_the_same_whoever_measures_the_distances(monkeypatch):
    edges = [(a * 7 % 61, a * a % 67, a % 9 + 0.37) for a in range(90)]  # Some are parallel.
    graph = Graph.from_edges([(str(a), str(b), cost) for a, b, cost in edges * 2], "0", "1")
    by_scipy = layout.lay_out(graph)
    monkeypatch.setattr(layout, "MANY", 0)
    assert np.array_equal(layout.lay_out(graph), by_scipy)


def test_an_atlas_finds_what_a_look_at_everything_does():
    network = roads(40).network
    atlas, box = SpatialIndex(network, network.positions), Box(500, 700, 1500, 1200)
    x, y = network.positions.T
    inside = (x >= 500) & (x <= 1500) & (y >= 700) & (y <= 1200)
    assert sorted(network.nodes[atlas.states_in(box)]) == list(np.flatnonzero(inside))
    touching = np.flatnonzero(inside[network.tails] | inside[network.heads])
    assert set(touching) <= set(atlas.edges[atlas.links_in(box)])
    assert network.nodes[atlas.nearest(x[99] + 0.01, y[99], 1)] == 99


def test_a_long_edge_is_traced_where_it_crosses_the_image():
    network = replace(
        Graph.from_edges([("A", "B", 1)], "A", "B").network,
        positions=np.array([[-1e6, 2.5], [1e6, 2.5]]),
    )
    ages = np.array([3, 8], np.int32)
    image = SpatialIndex(network, network.positions).trace(Box(0, 0, 10, 4), 1, (10, 4), ages)
    assert image.tolist() == [[EMPTY] * 10] * 2 + [[8] * 10, [EMPTY] * 10]
