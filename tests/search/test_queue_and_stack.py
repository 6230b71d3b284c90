"""Breadth-first is a queue and depth-first a stack, whatever the tie rule."""

import itertools
import random

import pytest

from explorer import Graph, solve
from explorer.formats.traces.trace_table import trace_rows
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from explorer.teaching.practice import check_trace

EDGES = [(*pair, 2) for pair in ("SB", "SA", "AZ", "BC", "CG")]
EXAM = Graph.from_edges(EDGES, "S", "G", h={"A": 7})
BY_NAME = {"algorithm": "bfs", "ties": "name", "successors": "name"}


def order(run):
    return [run.label(node) for node in run.record.taken[1:]]


def test_names_order_only_siblings():
    run = solve(EXAM, **BY_NAME)
    assert order(run) == list("SABZCG")
    assert [run.label(node) for node in Moment(run, 3).queue] == ["Z", "C"]
    assert "the front of the queue; first by name of 2 tied" in str(sentence(Moment(run, 2)))
    assert str(sentence(Moment(run, 4))).startswith("Took Z: depth 2, the front of the queue. ")
    assert "order" in [line.name for line in run.algorithm.listing(run.settings)]


def test_a_student_may_reorder_siblings_but_not_the_queue():
    run = solve(EXAM, algorithm="bfs")
    assert check_trace(run, "S A B Z C G", fixed_ties=False).passed
    assert check_trace(run, "S B A C Z G", fixed_ties=False).passed
    assert check_trace(run, "S A B C Z G", fixed_ties=False).right == 3


def by_hand(edges, algorithm, ties):
    """The states that wait after each step, the next first."""
    waiting, taken = ["A"], []
    while waiting and (state := waiting.pop(0)) != "Z":
        taken.append(state)
        new = [head for tail, head, _ in edges if tail == state and head not in taken]
        new = {"name": sorted(new), "lifo": new[::-1]}.get(ties, new)
        if algorithm == "bfs":
            waiting += [each for each in new if each not in waiting]
        else:
            waiting = new + [each for each in waiting if each not in new]
        yield list(waiting)


@pytest.mark.parametrize("ties", ["fifo", "lifo", "low-h", "name"])
@pytest.mark.parametrize("algorithm", ["bfs", "dfs"])
def test_every_frontier_is_that_of_a_plain_list(algorithm, ties):
    for seed in range(60):
        pairs = random.Random(seed).sample(list(itertools.permutations("ABCDEFGHIZ", 2)), 22)
        edges = [*((tail, head, 1) for tail, head in pairs), ("Z", "Z", 1)]
        graph = Graph.from_edges(edges, "A", "Z", directed=True)
        run = solve(graph, algorithm=algorithm, ties=ties)
        for step, waiting in enumerate(by_hand(edges, algorithm, ties), 1):
            assert [run.label(node) for node in Moment(run, step).queue] == waiting
            assert order(run)[step : step + 1] == waiting[:1]


@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "iddfs"])
def test_the_table_of_a_search_by_depth_calls_it_depth(algorithm):
    run = solve(EXAM, algorithm=algorithm, successors="name")
    heads, first, *rows = trace_rows(run, range(run.steps + 1))
    assert heads[2:5] == ["Depth", "g", "Parent"]
    assert first[5] == "S (depth=0)"
    assert ["A", "1", "2", "S"] in [row[1:5] for row in rows]
    assert not [row for row in rows if "h=" in row[5].replace("depth=", "") or "f=" in row[5]]


def test_the_table_of_a_guided_search_gives_depth_and_h():
    heads, _, start = trace_rows(solve(EXAM, algorithm="guided-dfs"), range(2))
    assert (heads[2:5], start[5]) == (["Depth", "g", "h"], "B (depth=1, h=0); A (depth=1, h=7)")
