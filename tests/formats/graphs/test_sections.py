"""Positions, h and the ends, in one file with the edges."""

import re

import pytest

from explorer import InputError

EDGES = "S A 3\nS B 1\nA G 2\nB G 7\n"
ROADS = "S-A 3, S-B 1, A-G 2, B-G 7"
H = "S 4\nA 2\nB 5\nG 0\n"
PLACES = "S 0 0\nA 10 20\nB 15 5\nG 30 10\n"


@pytest.mark.parametrize("separator", [" ", ",", ";", "\t"])
@pytest.mark.parametrize(
    "text",
    [
        EDGES + H,
        H + "\n" + EDGES,
        "Edges\n" + EDGES + "Heuristics\n" + H + "END",
        "4 4\n" + H + EDGES,
        "node h\n" + H + "from to cost\n" + EDGES,
        EDGES + "h S 4\nh A 2\nh B 5\nh G 0",
        EDGES + "S h 4\nA h 2\nB h 5\nG h 0",
        PLACES + EDGES + H,
    ],
)
def test_a_block_of_h(read, edges, text, separator):
    graph = read("a.txt", text.replace(" ", separator))
    assert edges(graph) == ROADS
    assert graph.network.table.tolist() == [4, 2, 5, 0]
    assert graph.goals == graph.table_goals == (graph.node("G"),)


def test_the_edges_may_be_an_adjacency_list(read, edges):
    graph = read("a.txt", "S: A 3, B 1\nA: G 2\nB: G 7\n" + H.replace(" ", ": "))
    assert edges(graph) == ROADS.replace("-", ">")
    assert graph.network.table.tolist() == [4, 2, 5, 0]


def test_the_table_stays_that_of_its_own_goal(read):
    graph = read("a.txt", EDGES + H, goal="B")
    assert (graph.goals, graph.table_goals) == ((graph.node("B"),), (graph.node("G"),))


@pytest.mark.parametrize(
    "text", [PLACES + EDGES, f"[Nodes]\n{PLACES}\n[Edges]\n{EDGES}", f"4\n{PLACES}4\n{EDGES}"]
)
def test_a_block_of_positions(read, edges, text):
    graph = read("a.txt", text)
    assert edges(graph) == ROADS
    assert graph.network.positions.tolist() == [[0, 0], [10, -20], [15, -5], [30, -10]]


def test_a_place_with_no_edge_is_left_out(read, edges):
    graph = read("a.txt", PLACES.replace("B 15 5", "Z 1 1\nB 15 5") + EDGES)
    assert (edges(graph), graph.network.positions[2].tolist()) == (ROADS, [15, -5])


def test_latitudes_put_the_north_at_the_top(read):
    text = "# name, latitude, longitude\nNew Town, 41, 10\nPort, 40, 10\nNew Town, Port, 111"
    (x, north), (same_x, south) = read("a.txt", text).network.positions
    assert x == same_x and south - north == pytest.approx(111_195)


@pytest.mark.parametrize(
    "ends", ["START = A\nGOAL = B", "start: A\nend: B", "Initial state: A\nDestination: B"]
)
def test_other_words_for_the_ends(read, edges, ends):
    for text in f"{ends}\n{EDGES}", EDGES + ends:
        graph = read("a.txt", text)
        assert (edges(graph), graph.start, graph.goals) == (ROADS, 1, (2,))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("S 1 5\nA 2 3\nS A 4\n1 2 7", "S-1 5, A-2 3, S-A 4, 1-2 7"),
        ("a h 3\nb h 2\nc h 1\na b 1", "a-h 3, b-h 2, c-h 1, a-b 1"),
        ("source: A\nA: B, source\nB: A", "source-A 1, A-B 1"),
    ],
)
def test_edges_are_not_taken_for_a_block(read, edges, text, wanted):
    assert sorted(edges(read("a.txt", text)).split(", ")) == sorted(wanted.split(", "))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EDGES + H.replace("A 2", "A x"), "Line 6: “A x” is not like"),
        (EDGES + H.replace("S 4", "S"), "Line 5"),
        (EDGES + H.replace("G 0", "Q 0"), "Line 8"),
        (PLACES.replace("B 15 5", "B 15") + EDGES, "Line 3: “B 15” is not like"),
        (PLACES.replace("B 15 5\n", "") + EDGES, "“B” has no position"),
        ("Directed graph\n" + H + EDGES, "--edges one-way"),
    ],
)
def test_a_slip_in_a_block(read, text, message):
    with pytest.raises(InputError, match=message):
        read("a.txt", text)


@pytest.mark.parametrize("slip", ["", "x", "1O", "?", "9"])
def test_a_damaged_cell_changes_only_itself_or_is_refused(read, slip):
    def facts(graph):
        net = graph.network
        arcs = zip(net.tails, net.heads, net.costs, strict=True)
        return {
            *((net.names[tail], net.names[head], cost) for tail, head, cost in arcs),
            *zip(net.names, net.table.tolist(), strict=True),
            *zip(net.names, map(tuple, net.positions.tolist()), strict=True),
        }

    text = PLACES + EDGES + H
    whole, refused = facts(read("a.txt", text)), 0
    for cell in re.finditer(r"\w+", text):
        try:
            graph = read("a.txt", text[: cell.start()] + slip + text[cell.end() :])
        except InputError:
            refused += 1
        else:
            assert len(whole - facts(graph)) == len(facts(graph) - whole) <= 1, cell
    assert refused
