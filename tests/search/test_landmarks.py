"""Landmarks, against NetworkX's costs on maps with one-way roads, terrain and islands."""

import math

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import Grid, InputError, load, solve
from explorer.domains.graph import editing
from explorer.formats.saving import save
from explorer.progress import Cancelled, unwatched
from explorer.search import cost_tables, queries
from explorer.search.landmarks import kept_landmarks, triangle
from tests.domains.test_goals import with_goals
from tests.problems import graphs, grids, optimum, oracle, seeds


@st.composite
def maps(draw):
    problem, random = draw(st.one_of(grids(), graphs(), with_goals("any"))), draw(seeds)
    by_hand = random.permutation(problem.listed_states())[: random.integers(0, 4)]
    return problem.with_options(landmarks=problem.values(by_hand))


@given(maps(), st.booleans())
def test_h_is_admissible_and_consistent_and_is_what_the_triangle_shows(problem, backward):
    graph, start, goals = oracle(problem)
    graph, ends = (graph, [start]) if backward else (graph.reverse(), goals)
    true = nx.multi_source_dijkstra_path_length(graph, set(ends))
    states, built = problem.listed_states(), problem.heuristic("landmarks", backward, unwatched)
    costs = problem.as_costs(queries.estimates(built, states))
    h = dict(zip(problem.values(states), costs, strict=True))
    assert all(h[value] <= true.get(value, math.inf) + 1e-6 for value in h)
    assert all(h[head] <= cost + h[tail] + 1e-6 for tail, head, cost in graph.edges.data("weight"))
    for state, estimate in zip(states.tolist(), costs, strict=True):
        shown = triangle(problem, kept_landmarks(problem), state, backward)
        assert (shown.h if shown else 0) == pytest.approx(estimate)


@given(maps(), st.sampled_from(["astar", "bidirectional", "idastar"]))
def test_the_route_is_the_best(problem, algorithm):
    run = solve(problem, algorithm=algorithm, heuristic="landmarks", duplicates="all")
    assert run.cost == pytest.approx(optimum(problem))


def test_the_triangle_on_romania():
    graph = load("romania", landmarks="Giurgiu")
    assert solve(graph, heuristic="landmarks").h(0) == 418
    shown = triangle(graph, kept_landmarks(graph), graph.start_state, False)
    assert shown.lines(0) == ["d(n, G) ≥ d(n, L1) − d(G, L1)", "h = 508 − 90 = 418"]


def test_tables_outlast_the_start_and_the_goal_but_not_the_walls(monkeypatch):
    grid, searches, search = load("serpentine"), [], cost_tables.expand_all
    monkeypatch.setattr(cost_tables, "expand_all", lambda *a: searches.append(a) or search(*a))
    solve(grid, heuristic="landmarks")
    table, count = kept_landmarks(grid), len(searches)
    solve(grid, heuristic="landmarks", start=grid.goal, goal=grid.start)
    solve(grid, heuristic="landmarks", landmarks=grid.values(np.array(table.ends[:2])))
    assert len(searches) == count > 0
    assert kept_landmarks(grid.with_options(moves=8)) is None
    assert kept_landmarks(Grid(grid.cells.copy(), grid.start, grid.goal)) is None


def test_each_large_region_gets_landmarks_and_no_island_does():
    cells = np.ones((20, 41), np.uint8)
    cells[:, 20] = cells[0, 1] = cells[1, 0] = 0
    solve(grid := Grid(cells, (5, 5), (9, 9)), heuristic="landmarks")
    placed = grid.values(np.array(kept_landmarks(grid).ends))
    assert {x > 20 for x, _ in placed} == {False, True} and (0, 0) not in placed


def test_building_reports_progress_and_can_be_cancelled():
    grid, shares = load("serpentine"), []

    def stop(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        grid.heuristic("landmarks", False, stop)
    assert kept_landmarks(grid) is None
    grid.heuristic("landmarks", False, shares.append)
    assert shares == sorted(shares) and shares[-1] == 1


def test_the_memory_limit(monkeypatch):
    monkeypatch.setattr(cost_tables, "MEGABYTES", 1)
    grid = Grid(np.ones((200, 200), np.uint8), (0, 0), (9, 9))
    assert solve(grid, heuristic="landmarks").cost == 18
    assert len(kept_landmarks(grid).ends) == 3
    with pytest.raises(InputError, match=r"1 MB.*allows 3"):
        solve(grid, heuristic="landmarks", landmarks="1,1;2,2;3,3;4,4")
    visiting = grid.with_options(goal="1,1;2,2;3,3;4,4", visit="all")
    assert solve(visiting).settings.heuristic == "manhattan"
    with pytest.raises(InputError, match="1 MB"):
        solve(visiting, heuristic="spanning-tree")


def test_placing_landmarks_chooses_their_heuristic_unless_another_is_named():
    assert solve("romania", landmarks="Giurgiu").settings.heuristic == "landmarks"
    assert solve("romania", landmarks="Giurgiu", heuristic="zero").settings.heuristic == "zero"


def test_a_graph_keeps_its_landmarks_through_edits_and_files(tmp_path):
    graph = load("romania", landmarks="Zerind,Giurgiu")
    save(editing.delete_node(graph, graph.node("Zerind")), tmp_path / "a.json")
    back = load(tmp_path / "a.json")
    assert list(map(back.label, back.landmark_states)) == ["Giurgiu"]


@pytest.mark.parametrize(
    ("source", "landmarks", "cause"),
    [
        ("textbook-puzzle", None, "need a grid or a graph"),
        ("errands", None, "one goal, not all"),
        ("detour", "6,1", "on a wall"),
        ("detour", "60,1", "outside"),
        ("detour", [(x, y) for x in range(6) for y in (0, 1, 2, 3, 4, 6)], "at most 32"),
        ("romania", "Paris", "no node"),
    ],
)
def test_refusals(source, landmarks, cause):
    with pytest.raises(InputError, match=cause):
        solve(source, heuristic="landmarks", landmarks=landmarks)
