from dataclasses import replace

import pytest

from explorer import Graph, load, solve
from explorer.analysis.checklist import measure, pays
from explorer.search.courses import COURSES

EDGES = [("S", "A", 1), ("S", "B", 1), ("A", "G", 2), ("B", "G", 9)]


def answers(problem, heuristic):
    return [each.done for each in measure(problem, heuristic).values()]


@pytest.mark.parametrize(
    ("heuristic", "expected"),
    [("table", [True, None]), ("perfect", [True, True]), ("zero", [True, False, False])],
)
def test_the_audit_answers_only_what_it_can_tell(heuristic, expected):
    assert answers(load("romania"), heuristic)[: len(expected)] == expected


def test_an_overestimate_is_crossed():
    graph = Graph.from_edges(EDGES, "S", "G", h={"S": 0, "A": 5, "B": 0, "G": 0})
    assert answers(graph, "table")[:2] == [False, None]


@pytest.mark.parametrize(
    ("own", "blind", "done"), [(0.001, 0.01, None), (0.1, 1, True), (0.9, 1, None), (3, 1, False)]
)
def test_only_a_wide_gap_in_time_says_whether_it_pays(own, blind, done):
    runs = solve(load("romania")), solve(load("romania"), heuristic="zero")
    found = pays(replace(runs[0], seconds=own), replace(runs[1], seconds=blind))
    assert found.done is done and "expands 6, against 13" in str(found.evidence)


def test_expansions_are_counted_as_the_course_counts_them():
    evidence = measure(load("romania"), "table", COURSES["aima"])["pays"].evidence
    assert "A* expands 5, against 12 with h = 0." in str(evidence)
