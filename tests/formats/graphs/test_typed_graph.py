import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import explorer
from explorer.domains.graph import editing
from explorer.domains.graph.problem import Graph
from explorer.errors import InputError
from explorer.formats.graphs.text.typed_graph import add_line, read_lines, write_lines


def read(text):
    return read_lines(text, editing.blank())


def edges(graph):
    net = graph.network
    columns = net.tails, net.heads, net.costs, net.two_way
    return [(net.names[a], net.names[b], c, both) for a, b, c, both in zip(*columns, strict=True)]


@pytest.mark.parametrize(
    ("line", "edge"),
    [
        *((line, ("S", "A", 3, True)) for line in ("S A 3", "S - A 3", "S--A 3", "S,A,3 # so")),
        *((line, ("S", "A", 3, False)) for line in ("S > A 3", "S>A 3", "S->A 3", "S → A 3")),
        ("S A", ("S", "A", 1, True)),
        ("S\tA\t2,5\r", ("S", "A", 2.5, True)),
        ("h p 4", ("h", "p", 4, True)),
        ("Start Goal 0", ("Start", "Goal", 0, True)),
        ("1 2", ("1", "2", 1, True)),
        ('"São Paulo" 台北 1e3', ("São Paulo", "台北", 1000, True)),
        ("<b>x</b> Saint-Denis 1", ("<b>x</b>", "Saint-Denis", 1, True)),
    ],
)
def test_ways_to_write_an_edge(line, edge):
    assert edges(read(line)) == [edge]


def test_ends_and_estimates():
    graph = read("A B 1\nB C 1\nStart: B\ngoal: A C\nh(A) = inf\nB=2")
    assert (graph.start, graph.goals, graph.table_goals) == (1, (0, 2), (0, 2))
    assert graph.network.table.tolist() == [math.inf, 2, 0]
    usual = read("A G 1\nS A 1\nA B 1")
    assert explorer.solve(usual).path == ["S", "A", "G"]


@pytest.mark.parametrize(
    "line",
    ["S A -3", "S A x", "S A nan", "S A inf", "S A 1,000", "A = -1", "A 4", "S-A 3", "S A 1 2",
     '"S A 3', '"" A 3', "> A 3", "S > > A", "start:", "start: A B", "=", "S A > 3"],
)  # fmt: skip
def test_a_bad_line_is_named(line):
    with pytest.raises(InputError, match=r"^Line 3: "):
        read(f"S G 1\n\n{line}")


NAMES = st.sampled_from(["start", "goal", "h(a)", 'a"b', "1", "-", "a b", "#", "x,y", "->", "é"])


@given(st.lists(st.tuples(NAMES, NAMES, st.floats(0, 1e9)), min_size=1), st.booleans())
def test_what_is_written_reads_back_the_same(triples, directed):
    start, goal, h = triples[0]
    graph = Graph.from_edges(triples, start, [goal], directed=directed, h={start: h})
    again = read_lines(write_lines(graph), graph)
    assert edges(again) == edges(graph)
    assert sorted(write_lines(again).split("\n")) == sorted(write_lines(graph).split("\n"))


def test_typing_another_goal_sets_the_table_aside():
    romania = explorer.load("romania")
    retyped = read_lines(write_lines(romania).replace("goal: Bucharest", "goal: Iasi"), romania)
    for graph in retyped, add_line("goal: Iasi", romania):
        assert editing.table_is_set_aside(graph)
    assert explorer.solve(add_line("Arad Iasi 900", romania)).settings.heuristic == "table"
