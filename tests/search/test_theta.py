"""Theta*: its lines against exact geometry, its search against plain Python, and its verdict."""

import functools
import itertools
import math

import numpy as np
import pytest

from explorer import Grid, InputError, load, solve
from explorer.analysis.comparison import which_are_optimal
from explorer.analysis.proof import why_no_proof
from explorer.analysis.verdict import verdict
from explorer.search.moment import Moment
from explorer.search.pseudocode import phases
from tests.problems import WATER, optimum
from tests.search import textbook

every_rule = pytest.mark.parametrize("corners", ["never", "one", "always"])


def scattered(seed, side, **rules):
    ground = [0, 1, 1, 1, 1, WATER if seed % 3 == 0 else 1]
    cells = np.random.default_rng(seed).choice(ground, (side, side + 1)).astype(np.uint8)
    cells[0, 0] = cells[-1, -1] = 1
    return Grid(cells, (0, 0), (side, side - 1), **rules)


@every_rule
def test_a_line_is_clear_exactly_when_geometry_says_so(corners):
    grid = scattered(3, 6, corners=corners)
    lines, cells = grid.lines_of_sight(), np.argwhere(grid.cells)[:, ::-1].tolist()
    for a, b in itertools.permutations(cells, 2):
        assert lines.is_clear(grid.state(*a), grid.state(*b)) == textbook.is_clear(grid, a, b)


@every_rule
def test_routes_are_clear_and_cost_their_length(corners):
    for seed in range(24):
        rules = {"moves": (8, 8, 8, 4)[seed % 4], "diagonal_cost": ("sqrt2", "1")[seed % 2]}
        grid = scattered(seed, 8, corners=corners, **rules)
        run, sees = solve(grid, algorithm="theta"), functools.partial(textbook.is_clear, grid)
        assert (run.path or None, run.expanded) == textbook.theta(textbook.on_grid(grid), sees)
        assert bool(run.route) == (optimum(grid) is not None)
        if run.route:
            segments = list(itertools.pairwise(run.path))
            assert all(itertools.starmap(sees, segments))
            assert run.cost == pytest.approx(sum(itertools.starmap(math.dist, segments)))
            assert (run.optimal is True) == (
                run.cost == pytest.approx(math.dist((0, 0), grid.goal))
            )


def test_a_grid_route_can_show_it_wrong_but_never_right():
    grid = load("serpentine", moves=8)
    run, astar = solve(grid, algorithm="theta"), solve(grid)
    assert run.cost < astar.cost and why_no_proof(run)
    assert which_are_optimal([run, astar]) == [None, True]
    assert (verdict(run).optimal, verdict(run).optimum) == (None, None)
    assert "A shorter route may exist." in str(verdict(run).text)
    hasty = solve(grid, algorithm="theta", weight=5)
    assert hasty.cost > astar.cost and hasty.optimal is False
    assert str(verdict(hasty).text).startswith("Not optimal")


def test_one_straight_line_is_optimal():
    run = solve(Grid(np.full((4, 5), 2, np.uint8), (0, 0), (4, 3)), algorithm="theta")
    assert (run.path, run.cost, verdict(run).optimal) == ([(0, 0), (4, 3)], 10, True)


def test_each_line_of_sight_is_a_phase():
    run, told = solve("serpentine", algorithm="theta"), set()
    for step in range(1, 60):
        moment = Moment(run, step)
        made = [each.node for each in moment.successors if not each.skipped]
        assert made == list(range(run.node_count(step - 1), run.node_count(step)))
        told |= {"cannot" in str(p.sentence) for p in phases(moment) if p.line == "sight"}
    assert told == {True, False}


def test_it_needs_an_even_grid():
    with pytest.raises(InputError, match="needs a grid"):
        solve("romania", algorithm="theta")
    with pytest.raises(InputError, match="even terrain"):
        solve(Grid(np.array([[1, 2, WATER]], np.uint8), (0, 0), (1, 0)), algorithm="theta")
