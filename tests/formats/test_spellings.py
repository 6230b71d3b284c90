"""One problem, in the many ways that people write it."""

import json

import pytest

import explorer
from explorer import InputError
from explorer.formats.parsing.reading import Ambiguous
from explorer.formats.sources import open_source

EDGES = [("S", "A", 3), ("S", "B", 1), ("A", "G", 2), ("B", "G", 7)]
ROADS = "S-A 3, S-B 1, A-G 2, B-G 7"
STREETS = ROADS.replace("-", ">")
NEIGHBOURS = {"S": {"A": 3, "B": 1}, "A": {"G": 2}, "B": {"G": 7}, "G": {}}
H = {"S": 4, "A": 2, "B": 5, "G": 0}
MAZE = "#######\n#S..#.#\n#.#...#\n#...#G#\n#######"


def rows(pattern):
    return "".join(pattern.format(*edge) + "\n" for edge in EDGES)


def marked(old, new):
    return MAZE.translate(str.maketrans(old, new))


@pytest.mark.parametrize(
    "text",
    [
        *map(rows, ["{} - {} - {}", "{}–{} {}", "{} {} ({})", "{}-{} ({})", "({}, {}): {}"]),
        *map(rows, ["{},{},{};", "{}，{}，{}", "{}\u3000{}\u3000{}", "{}:{}:{}", "{} to {} {}"]),
        *map(rows, ["road({},{},{}).", "g.add_edge('{}', '{}', {})", "e {} {} {}", "1. {} {} {}"]),
        rows("{} {} cost={}"),
        "| from | to | cost |\n|---|---|---|\n" + rows("| {} | {} | {} |"),
        "Nodes: 4\nEdges: 4\n" + rows("{} {} {}"),
        rows("{} {} {}") + "\x1a",
        "  S A B G\nS 0 3 1 999\nA 3 0 999 2\nB 1 999 0 7\nG 999 2 7 0",
        ",S,A,B,G\nS,NA,3,1,NA\nA,3,NA,NA,2\nB,1,NA,NA,7\nG,NA,2,7,NA",
    ],
)
def test_two_way_edges(read, edges, text):
    assert edges(read("a.txt", text)) == ROADS


@pytest.mark.parametrize(
    "text",
    [
        *map(rows, ["{} => {} {}", "{1} <- {0} {2}", "{0} -{2}-> {1}", "{} -> {} (cost {})"]),
        "S: A-3, B-1\nA: G-2\nB: G-7",
        "S A:3 B:1\nA G:2\nB G:7\nG",
        "S,A,3,B,1\nA,G,2,,\nB,G,7,,\nG,,,,",
        "S : A,3 ; B,1\nA : G,2\nB : G,7",
        f'"""Lab 1"""\ngraph = {NEIGHBOURS}',
    ],
)
def test_one_way_edges(read, edges, text):
    assert edges(read("a.txt", text)) == STREETS


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Arad   Old Town   8\nOld Town   Sibiu  9", "Arad-Old Town 8, Old Town-Sibiu 9"),
        ("Arad - Old Town - 8\nOld Town - Sibiu - 9", "Arad-Old Town 8, Old Town-Sibiu 9"),
        ("Hall,Room 1\nHall,Room 2", "Hall-Room 1 1, Hall-Room 2 1"),
        ("Hall: Room-1, Room-2\nLobby: Hall", "Hall>Room-1 1, Hall>Room-2 1, Lobby>Hall 1"),
        ('node,neighbors\nS,"A,G"\nA,G\nG,', "S>A 1, S>G 1, A>G 1"),
        ("v,es,dir\na,b,g\nb,g,s\ng\ns,a", "a>b 1, a>g 1, b>g 1, b>s 1, s>a 1"),
        ("e f 3\ne g 4", "e-f 3, e-g 4"),
        ("e 1 2\ne 2 3", "1-2 1, 2-3 1"),
        ("a\t1\t2\t3\na\t2\t3\t4", "1>2 3, 2>3 4"),
        ("X A\nX B\nA B", "X-A 1, X-B 1, A-B 1"),
        (",S,A,G\nS,0,999,0\nA,999,0,2\nG,0,2,0", "S-A 999, A-G 2"),
    ],
)
def test_names_and_costs_that_look_like_something_else(read, edges, text, wanted):
    assert edges(read("a.txt", text)) == wanted


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.py", f"H_dist = {H}\nGraph_nodes = {NEIGHBOURS}"),
        ("a.py", f"graph = {NEIGHBOURS}\nh = {H}\nstart, goal = 'S', 'G'"),
        ("a.json", json.dumps({n: {"h": H[n], "neighbors": NEIGHBOURS[n]} for n in H})),
    ],
)
def test_dicts_with_h(read, edges, name, text):
    graph = read(name, text)
    assert (edges(graph), graph.network.table.tolist()) == (STREETS, [4, 2, 5, 0])


@pytest.mark.parametrize(
    "text", ["S 4 km\nA 2 km\nB 5 km\nG 0 km", "S=4, A=2, B=5, G=0", "S - 4\nA - 2\nB - 5\nG - 0"]
)
def test_a_table_of_h(read, tmp_path, text):
    (table := tmp_path / "h.txt").write_text(text)
    assert read("a.txt", rows("{} {} {}"), table=table).network.table.tolist() == [4, 2, 5, 0]


def test_positions_are_no_table_of_h(read, tmp_path):
    (table := tmp_path / "h.csv").write_text("S,10,20\nA,3,4\nB,1,1\nG,0,0")
    with pytest.raises(InputError, match="Line 1: This is not the name of a node and its h"):
        read("a.txt", rows("{} {} {}"), table=table)


@pytest.mark.parametrize("text", ["A,3\nB,2\nC,0", '{"A": 3, "B": 0}'])
def test_a_table_of_h_alone_is_called_so(read, text):
    with pytest.raises(Ambiguous, match=r"a\.txt: This looks like a table of h\."):
        read("a.txt", text)


@pytest.mark.parametrize(
    "text",
    [
        marked("#.", "XO"),
        "\n".join(map(" ".join, marked("#.", "XO").split())),
        marked("#.", "*-"),
        marked("#.", "■□"),
        marked("#.SG", "% P."),
        marked("SG", ".E"),
        "".join(f'"{row}",\n' for row in MAZE.split()),
    ],
)
def test_a_maze(read, text):
    grid, usual = read("a.txt", text), read("b.txt", MAZE)
    assert (grid.cells.tolist(), grid.goal) == (usual.cells.tolist(), usual.goal)


@pytest.mark.parametrize(
    "text",
    ["[[0 0 1 0]\n [1 0 0 0]]", "{0,0,1,0},\n{1,0,0,0},", "0,1,2,3\n0,0,1,0\n1,0,0,0"],
)
def test_a_matrix_as_a_program_prints_it(read, text):
    assert read("a.txt", text, walls=1).cells.tolist() == [[1, 1, 0, 1], [0, 1, 1, 1]]


def test_a_maze_with_tabs_and_empty_cells(read):
    assert read("a.tsv", "S\t\t#\n\t#\t\n\t\tG").cells.tolist() == [[1, 1, 0], [1, 0, 1], [1] * 3]


@pytest.mark.parametrize(
    ("text", "cost"),
    [
        ("123 406 758", 2),
        ("8-puzzle\n1 2 3\n4 ? 6\n7 5 8", 2),
        ("Initial state\n1 2 3\n4 0 6\n7 5 8\nGoal state\n1 2 3\n4 5 6\n7 0 8", 1),
        ("1 2 3    1 2 3\n4 0 6    4 5 6\n7 5 8    7 0 8", 1),
        ("Goal     Start\n1 2 3    1 2 3\n4 5 6    4 0 6\n7 0 8    7 5 8", 1),
    ],
)
def test_a_puzzle(read, text, cost):
    puzzle = read("a.txt", text)
    assert (puzzle.start, explorer.solve(puzzle).cost) == ((1, 2, 3, 4, 0, 6, 7, 5, 8), cost)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (rows("{},{} {}"), "Line 1: “A 3” has a cost in it"),
        ("S A 3, S B 1, A G 2, B G 7", "Line 1: .*one edge on each line"),
        ("S,A;B\nA,G\nB,G\nG,S", "Line 1: “A;B” is several nodes"),
        ("S 4 A 3 B 1\nA 2 G 2\nB 5 G 7\nG 0", "Line 1: This is not an edge"),
        ("road(s,a,3).\nroad(a,g,2).\noneway(s,g,9).", "Line 3"),
        ("4 4\n" + rows("{} {} {}") + "S G", "Line 6: The cost is missing"),
        ('S,A,3\n"S,B,1\nA,G,2', "Line 2"),
        ('{"S": [0, 0], "G": [30, 10]}', "positions of nodes"),
        ("1 2 3\n4 0 6\n7 5 8\n\n" * 3, "Line 9: There is more than a start and a goal"),
        ("S001\n0O01\n100G", "Line 2: .*“O”"),
    ],
)
def test_what_cannot_be_read_is_refused_for_its_true_cause(read, text, message):
    with pytest.raises(InputError, match=message) as refusal:
        read("a.txt", text)
    assert not isinstance(refusal.value, Ambiguous)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Lab one\n5 7\n" + MAZE),
        ("a.lay", "Lab one\n3 5\n%%%%%\n%P .%\n%%%%%"),
        ("a.txt", "Lab one\nNodes: 3\n  S A G\nS 0 3 0\nA 3 0 2\nG 0 2 0"),
    ],
)
def test_a_size_is_not_called_a_title(tmp_path, name, text):
    (path := tmp_path / name).write_text(text)
    assert "line 1 taken for a title" in str(open_source(path).reading.summary)
