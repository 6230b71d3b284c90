import itertools

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import Grid, InputError, solve
from explorer.domains.grid import editing, generators
from tests.problems import oracle

OPEN = Grid(np.ones((21, 21), np.uint8), (0, 0), (20, 20))
cells = st.tuples(st.integers(1, 19), st.integers(1, 19))


@given(cells, cells)
def test_a_stroke_has_no_gap(first, last):
    walls = {(x, y) for y, x in np.argwhere(editing.stroke(OPEN, first, last, 0).cells == 0)}
    assert {first, last} <= walls
    assert nx.is_connected(nx.grid_2d_graph(21, 21).subgraph(walls))
    assert len(walls) == abs(first[0] - last[0]) + abs(first[1] - last[1]) + 1


def test_a_stroke_spares_the_ends_and_stops_at_the_edge():
    painted = editing.stroke(OPEN, (-9, 0), (1, 0), 0, size=3)
    assert np.argwhere(painted.cells == 0).tolist() == [[0, 1], [0, 2], [1, 0], [1, 1], [1, 2]]
    assert OPEN.cells.all()


def test_resizing_keeps_the_walls_and_brings_the_goal_inside():
    smaller = editing.resized(editing.stroke(OPEN, (2, 0), (2, 9), 0), 3, 30)
    assert (smaller.goal, smaller.state_count) == ((2, 20), 80)
    with pytest.raises(InputError, match="limits"):
        editing.resized(OPEN, 5000, 5000)


@pytest.mark.parametrize(("width", "height"), [(1, 1), (2, 5), (21, 21), (30, 17)])
def test_a_maze_with_no_loops_is_a_tree(width, height):
    maze = generators.maze(editing.resized(OPEN, width, height), 0, seed=3)
    assert nx.is_tree(oracle(maze)[0].to_undirected())
    assert maze.cells[::2, ::2].all()


@pytest.mark.parametrize("generate", [generators.maze, generators.scattered])
def test_a_seed_fixes_the_map(generate):
    first, again, other = (generate(OPEN, 0.2, seed).cells for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize(
    ("order", "neighbours"),
    [
        ("default", [(5, 4), (4, 5), (6, 5), (5, 6)]),
        ("clockwise", [(5, 4), (6, 5), (5, 6), (4, 5)]),
        ("Right, down", [(6, 5), (5, 6), (5, 4), (4, 5)]),
    ],
)
def test_successors_come_in_the_chosen_order(order, neighbours):
    run = solve(OPEN, start=(5, 5), successors=order)
    assert OPEN.values(run.record.state[1:5]) == neighbours


def test_each_distance_is_nowhere_less_than_the_next():
    starts = (solve(OPEN, start=(3, 11), heuristic=name).h(0) for name in OPEN.admissible)
    found = [float(h) for h in starts]
    assert found == pytest.approx([26, 8 + 9 * 2**0.5, (17**2 + 9**2) ** 0.5, 17, 0])
    assert all(a > b for a, b in itertools.pairwise(found))
