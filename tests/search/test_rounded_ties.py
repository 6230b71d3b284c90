"""Costs that are equal on paper tie, though each was rounded to a whole unit."""

import math
import random

import pytest

from explorer import Graph, solve
from explorer.domains.python.problem import PythonProblem
from explorer.search.moment import Moment
from explorer.search.sentences import sentence

SEARCHES = [
    {"algorithm": "ucs"},
    {"algorithm": "astar"},
    {"algorithm": "astar", "ties": "lifo"},
    {"algorithm": "astar", "ties": "low-h"},
    {"algorithm": "astar", "weight": 2},
    {"algorithm": "astar", "reopen": False},
    {"algorithm": "idastar"},
    {"algorithm": "idastar", "duplicates": "all"},
]


def exam(seed, scale):
    chance = random.Random(seed)
    pairs = [(a, b) for a in range(8) for b in range(a) if a == b + 1 or chance.random() < 0.4]
    edges = [(str(a), str(b), chance.randint(0, 5) * scale) for a, b in pairs]
    h = {str(node): chance.randint(0, 4) * scale for node in range(7)}
    return edges, h | {"7": 0}


def as_graph(edges, h):
    return Graph.from_edges(edges, "0", "7", h=h)


def as_python(edges, h):
    arcs = edges + [(head, tail, cost) for tail, head, cost in edges]
    return PythonProblem.from_functions(
        "0", lambda here: [arc[1:] for arc in arcs if arc[0] == here], "7".__eq__, h.get
    )


def story(run):
    moments = [Moment(run, step) for step in range(1, run.steps + 1)]
    queues = [[run.label(node) for node in each.queue] for each in moments]
    steps = [(each.report.tied, [s.effect for s in each.report.successors]) for each in moments]
    return run.path, run.generated, run.reopened, len(run.rounds), queues, steps


@pytest.mark.parametrize("build", [as_graph, as_python])
@pytest.mark.parametrize("scale", [1 / 3, 1 / 17, math.sqrt(2), 1000 * math.pi])
def test_scaling_every_cost_changes_no_step(build, scale):
    both_ends = [{"algorithm": "bidirectional"}] * (build is as_graph)
    for seed in range(12):
        whole, scaled = build(*exam(seed, 1)), build(*exam(seed, scale))
        for options in SEARCHES + both_ends:
            assert story(solve(scaled, **options)) == story(solve(whole, **options)), options


def test_two_thirds_do_not_improve_on_two_thirds():
    edges = [("S", "G", 2 / 3), ("S", "A", 1 / 3), ("A", "G", 1 / 3)]
    run = solve(Graph.from_edges(edges, "S", "G", directed=True), algorithm="ucs")
    assert run.path == ["S", "G"]
    assert "improved" not in str(sentence(Moment(run, 2)))


def test_a_consistent_straight_line_reopens_nothing():
    problem = PythonProblem.from_functions(
        0,
        lambda s: [(s + d, math.hypot(d, d)) for d in (1, 2, 3) if s + d <= 12],
        lambda s: s == 12,
        lambda s: math.hypot(12 - s, 12 - s),
    )
    run = solve(problem)
    assert (run.expanded, run.reopened) == (13, 0)


@pytest.mark.parametrize("build", [as_graph, as_python])
def test_a_millionth_is_still_a_difference(build):
    edges = [("0", "7", 2 / 3 + 1e-6), ("0", "1", 1 / 3), ("1", "7", 1 / 3)]
    for algorithm in ("ucs", "idastar"):
        assert solve(build(edges, dict.fromkeys("017", 0)), algorithm=algorithm).moves == 2


@pytest.mark.parametrize("weight", [0.5, 1, 2])
def test_infinite_keys_tie_whatever_their_g(weight):
    edges = [("S", "A", 5), ("S", "B", 1), ("A", "G", 1), ("B", "G", 1)]
    graph = Graph.from_edges(edges, "S", "G", directed=True, h={"A": math.inf, "B": math.inf})
    run = solve(graph, weight=weight)
    assert run.path == ["S", "A", "G"] and Moment(run, 2).report.tied == 2
