"""With no setting chosen, every complete algorithm solves every small problem that has a route."""

import itertools
import math
import random

import numpy as np
import pytest

from explorer import Graph, Grid, Puzzle, solve
from explorer.domains.python.problem import PythonProblem
from explorer.search.algorithms.catalogue import ALGORITHMS
from tests.problems import optimum, oracle

LIMITED = "dls", "beam", "hill-climbing", "every-route", "theta"
"""These give up by design, or leave the problem's moves. Each has an oracle of its own."""


def ringed(side=7):
    cells = np.ones((side, side), np.uint8)
    cells[-2:, -2:], cells[-1, -1] = 9, 1
    return Grid(cells, (0, 0), (side - 1, side - 1), moves=8)


def grid(chance):
    width, height = chance.randint(4, 12), chance.randint(4, 12)
    ground = chance.choice([[1, 1, 1, 0], [1, 1, 1, 9], range(10)])
    cells = np.array(chance.choices(ground, k=width * height), np.uint8).reshape(height, width)
    cells[0, 0], cells[-1, -1] = 1, chance.choice([1, 40])
    return Grid(cells, (0, 0), (width - 1, height - 1), moves=chance.choice([4, 8]))


def dense_graph(chance):
    """A clique with real costs, and then a long, dear way to the goal."""
    clique, tail = [f"N{n}" for n in range(chance.randint(6, 25))], [f"T{n}" for n in range(12)]
    edges = [(*pair, chance.uniform(0, 3)) for pair in itertools.combinations(clique, 2)]
    edges += [(*pair, chance.uniform(1, 9)) for pair in itertools.pairwise(clique[-1:] + tail)]
    return Graph.from_edges(edges, clique[0], tail[-1])


def puzzle(chance):
    return Puzzle(tuple(chance.sample(range(6), 6)), (1, 2, 3, 4, 5, 0), chance.choice([2, 3]))


def in_python(problem):
    graph, start, goals = oracle(problem)
    moves = {here: [(to, graph[here][to]["weight"]) for to in graph[here]] for here in graph}
    return PythonProblem.from_functions(start, moves.get, goals.__contains__)


def check(problem, best):
    for name, algorithm in ALGORITHMS.items():
        if name not in LIMITED and not algorithm.why_unfit(problem):
            run = solve(problem, algorithm=name)
            assert run.outcome == ("no-path" if best is None else "solved"), name
            assert best is None or not algorithm.uses_cost or math.isclose(run.cost, best)


@pytest.mark.parametrize("make", [grid, dense_graph, puzzle])
def test_small_problems_of_each_domain(make):
    for seed in range(15):
        problem = make(random.Random(seed))
        check(problem, optimum(problem))


@pytest.mark.parametrize("make", [grid, dense_graph, puzzle])
def test_the_same_problems_written_in_python(make):
    for seed in range(2):
        problem = make(random.Random(seed))
        check(in_python(problem), optimum(problem))


def test_deepening_remembers_states_only_where_paths_are_too_many():
    run = solve(ringed(), algorithm="idastar")
    assert (run.cost, run.settings.duplicates) == (pytest.approx(optimum(ringed())), "all")
    assert solve(ringed(3), algorithm="idastar").settings.duplicates == "path"
    assert solve("romania", algorithm="iddfs").settings.duplicates == "path"
    chosen = solve(ringed(), algorithm="idastar", duplicates="path", max_nodes=1_100_000)
    assert (chosen.outcome, chosen.settings.duplicates) == ("limit", "path")


def test_deepening_gets_more_room_in_a_small_python_problem_that_has_a_route(monkeypatch):
    monkeypatch.setattr(PythonProblem, "usual_budget", 2000)

    def line(goal):
        return PythonProblem.from_functions(0, lambda s: [(s + 1, 1)], lambda s: s == goal)

    assert solve(line(100), algorithm="idastar").cost == 100
    assert solve(line(100), algorithm="idastar", max_nodes=2000).outcome == "limit"
    endless = solve(line(-1), algorithm="idastar")
    assert (endless.outcome, endless.settings.max_nodes) == ("limit", 2000)
