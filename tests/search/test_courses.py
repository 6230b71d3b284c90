"""Each course against the answers that it has published."""

import pytest

import explorer
from explorer import Graph, InputError, Puzzle
from explorer.games.catalogue import find_game
from explorer.games.search import search
from explorer.games.settings import Settings as GameSettings
from explorer.search.algorithms.catalogue import ALGORITHMS
from explorer.search.courses import COURSES
from explorer.search.moment import Moment
from explorer.search.sentences import sentence
from explorer.teaching.practice import check_trace
from tests.conftest import CORPUS


def graph(edges, start, goal, directed=True, h=""):
    triples = [(a, b, float(cost)) for a, b, cost in map(str.split, edges.split(","))]
    table = {name: float(value) for name, value in map(str.split, h.split(","))} if h else None
    return Graph.from_edges(triples, start, goal, directed=directed, h=table)


def expanded(run):
    return " ".join(run.problem.values(run.taken_states[1 : run.expanded + 1]))


def alphabeta(course, tree, root="max"):
    game = find_game(f"tree:{tree}", root)
    return search(game, game.start(), GameSettings(cut=COURSES[course].cut))


# Berkeley CS188: the autograder's test cases for the projects on search and on games.

BACKTRACK = graph("A B 1, A C 2, A D 4, C G 8", "A", "G")
BFS_VS_DFS = graph("A B 1, A G 2, A D 4, B D 8, D G 16", "A", "G")
INFINITE = graph("A B 1, B A 2, B C 4, C A 8, C G 16, C B 32", "A", "G")
MANY_PATHS = graph(
    "A B1 1, A C 2, A B2 4, B1 C 8, B2 C 16, C D 32, D E1 64, D F 128, D E2 256, "
    "E1 F 512, E2 F 1024, F G 2048",
    "A",
    "G",
)
TWO_GOALS = graph(
    "A B 2, B H 4, B D 1, B C 2, B A 2, C B 2, D E 2.5, D F 2, D G 1.5", "A", ["H", "F"]
)
AT_DEQUEUE = graph("A G 10, A B 1, B C 1, C G 1", "A", "G")
WITH_H = graph(
    "S A 2, S B 3, S D 5, A C 3, B D 4, C D 1, C G 2, D G 5",
    "S",
    "G",
    directed=False,
    h="S 6, A 2.5, B 5.25, C 1.125, D 1.0625",
)


@pytest.mark.parametrize(
    ("problem", "algorithm", "order", "route"),
    [
        (BACKTRACK, "dfs", "A D C", "A C G"),
        (BFS_VS_DFS, "dfs", "A D", "A D G"),
        (INFINITE, "dfs", "A B C", "A B C G"),
        (MANY_PATHS, "dfs", "A B2 C D E2 F", "A B2 C D E2 F G"),
        (BACKTRACK, "bfs", "A B C D", "A C G"),
        (BFS_VS_DFS, "bfs", "A B", "A G"),
        (INFINITE, "bfs", "A B C", "A B C G"),
        (MANY_PATHS, "bfs", "A B1 C B2 D E1 F E2", "A C D F G"),
        (BACKTRACK, "ucs", "A B C D", "A C G"),
        (BFS_VS_DFS, "ucs", "A B", "A G"),
        (INFINITE, "ucs", "A B C", "A B C G"),
        (MANY_PATHS, "ucs", "A B1 C B2 D E1 F E2", "A C D F G"),
        (TWO_GOALS, "ucs", "A B D C G", "A B D F"),
        (AT_DEQUEUE, "ucs", "A B C", "A B C G"),
        (BACKTRACK, "astar", "A B C D", "A C G"),
        (MANY_PATHS, "astar", "A B1 C B2 D E1 F E2", "A C D F G"),
        (TWO_GOALS, "astar", "A B D C G", "A B D F"),
        (AT_DEQUEUE, "astar", "A B C", "A B C G"),
        (WITH_H, "astar", "S A D C", "S A C G"),
    ],
)
def test_berkeley_graphs(problem, algorithm, order, route):
    run = explorer.solve(problem, algorithm=algorithm, course="berkeley")
    assert (expanded(run), run.path) == (order, route.split())


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("maze", "algorithm", "count", "cost"),
    [
        ("mediumMaze", "dfs", 146, 130),
        ("mediumMaze", "bfs", 269, 68),
        ("mediumMaze", "ucs", 269, 68),
        ("mediumMaze", "astar", 221, 68),
        # The autograder has no figures for these two. They are those in students' reports.
        ("tinyMaze", "dfs", 15, 10),
        ("tinyMaze", "bfs", 15, 8),
        ("tinyMaze", "ucs", 15, 8),
        ("openMaze", "dfs", 576, 298),
        ("openMaze", "bfs", 682, 54),
        ("openMaze", "ucs", 682, 54),
        ("openMaze", "astar", 535, 54),
    ],
)
def test_berkeley_mazes(maze, algorithm, count, cost):
    run = explorer.solve(CORPUS / "grids" / f"{maze}.lay", algorithm=algorithm, course="berkeley")
    assert (run.expanded, run.cost) == (count, cost)


def test_berkeley_does_not_cut_on_a_tie():
    assert alphabeta("berkeley", "[[10],[10,0]]").nodes == 6


# MIT 6.034: the tests of the labs on search and on games.

GRAPH_1 = graph("c d 4, b d 6, b c 3, a c 2, a b 1", "a", "d", directed=False, h="a 0")
GRAPH_2 = graph(
    "S A 10, S B 4, A C 9, A D 15, B C 8, B X 20, B Y 20, C D 7, C E 9, C Y 20, D E 7, D H 6, "
    "E F 8, E G 5, F G 10, F H 6",
    "S",
    "G",
    directed=False,
    h="S 25, A 20, B 22, C 14, D 8, E 3, F 9, H 2",
)
GRAPH_3 = graph(
    "s x 1, s y 2, s z 3, x w 1, y w 3, z w 1, w g 3", "s", "g", False, "x 8, y 1, z 4, w 1"
)
MIT_SEARCHES = {
    "dfs": ({"algorithm": "dfs"}, "abcd", "SACDEFG", "sxwg"),
    "bfs": ({"algorithm": "bfs"}, "abd", "SACEG", "sxwg"),
    "hill climbing": ({"algorithm": "guided-dfs"}, "abcd", "SADHFG", "sywg"),
    # On the first graph the lab has this test switched off, as it depends on ties. It would want
    # abcd, by the alphabetical order of whole paths. Ours compares the names of their last nodes.
    "best first": ({"algorithm": "greedy"}, "abd", "SADEG", "sywg"),
    "branch and bound": ({"algorithm": "ucs"}, "acd", "SBCEG", "sxwg"),
    "with a heuristic": ({"duplicates": "path"}, "acd", "SBCEG", "szwg"),
    "with an extended set": ({"algorithm": "ucs", "duplicates": "all"}, "acd", "SBCEG", "sxwg"),
    "A*": ({}, "acd", "SBCEG", "sywg"),
}


@pytest.mark.parametrize("name", MIT_SEARCHES)
def test_mit_graphs(name):
    options, *routes = MIT_SEARCHES[name]
    runs = (explorer.solve(each, course="mit", **options) for each in (GRAPH_1, GRAPH_2, GRAPH_3))
    assert ["".join(run.path) for run in runs] == routes


@pytest.mark.parametrize(
    ("tree", "root", "value", "leaves"),
    [
        ("[[7,11,3,10],[4,9,14,8],[5,2,12,16],[15,6,1,3]]", "max", 4, 13),
        ("[[7,11,3,10],[4,9,14,8],[5,2,12,16],[15,6,1,3]]", "min", 11, 11),
        ("[10,[20,[1,[4,2]]]]", "max", 10, 4),
    ],
)
def test_mit_alphabeta(tree, root, value, leaves):
    record = alphabeta("mit", tree, root)
    assert (record.value, record.leaves) == (value, leaves)


# Poole and Mackworth: the session printed in AIPython's manual, and its game tree.

PROBLEM_1 = graph("A B 3, A C 1, B D 1, B G 3, C B 1, C D 3, D G 1", "A", "G")
DELIVERY = graph(
    "ts mail 6, o103 ts 8, o103 b3 4, o103 o109 12, o109 o119 16, o109 o111 4, b1 c2 3, b1 b2 6, "
    "b2 b4 3, b3 b1 4, b3 b4 7, b4 o109 7, c1 c3 8, c2 c3 6, c2 c1 4, o123 o125 4, o123 r123 4, "
    "o119 o123 9, o119 storage 7",
    "o103",
    "r123",
    h="mail 26, ts 23, o103 21, o109 24, o111 27, o119 11, o123 4, o125 6, b1 13, b2 15, b3 17, "
    "b4 18, c1 6, c2 10, c3 12, storage 12",
)


@pytest.mark.parametrize(
    ("problem", "count", "left", "route"),
    [(PROBLEM_1, 7, 4, "A C B D G"), (DELIVERY, 16, 5, "o103 o109 o119 o123 r123")],
)
def test_poole_astar(problem, count, left, route):
    run = explorer.solve(problem, course="poole")
    assert (run.expanded, len(run.frontier(run.steps)), run.path) == (count, left, route.split())


def test_poole_alphabeta_never_looks_at_the_leaves_marked_888():
    tree = "[[[[7,9],[6,888]],[[11,12],[888,888]]],[[[5,888],[4,888]],[[888,888],[888,888]]]]"
    record = alphabeta("poole", tree)
    assert (record.value, record.leaves) == (7, 16 - tree.count("888"))


# AIMA: the tables in aima-python's notebook for the fourth edition. They count the nodes made
# without the root, and "actions": the expansions plus the moves of the route.


@pytest.mark.parametrize(
    ("source", "options", "nodes", "actions", "cost"),
    [
        ("romania", {}, 15, 9, 418),
        ("romania", {"algorithm": "greedy"}, 9, 6, 450),
        (Puzzle.parse("142/075/368").with_options(goal="012/345/678"), {}, 15, 10, 5),
        (
            Puzzle.parse("142/075/368").with_options(goal="012/345/678"),
            {"algorithm": "bfs"},
            81,
            35,
            5,
        ),
    ],
)
def test_aima_tables(source, options, nodes, actions, cost):
    run = explorer.solve(source, course="aima", **options)
    assert (run.generated - 1, run.expanded + run.moves, run.cost) == (nodes, actions, cost)


@pytest.mark.parametrize(
    ("algorithm", "via"),
    [
        ("bfs", ["Fagaras"]),
        ("iddfs", ["Fagaras"]),
        ("ucs", ["Rimnicu Vilcea", "Pitesti"]),
        ("idastar", ["Rimnicu Vilcea", "Pitesti"]),
    ],
)
def test_aima_routes(algorithm, via):
    run = explorer.solve("romania", algorithm=algorithm, course="aima")
    assert run.path == ["Arad", "Sibiu", *via, "Bucharest"]


# What every course does.


def test_alphabetical_goes_by_names_and_not_by_the_order_of_edges():
    problem = graph("S B 1, S A 1, B C 1, A D 1, D G 5", "S", "G")
    assert (
        expanded(explorer.solve(problem, algorithm="ucs", course="alphabetical")) == "S A B C D G"
    )


def test_an_option_wins_over_the_course_even_at_its_default():
    run = explorer.solve(PROBLEM_1, course="Poole", ties="fifo", count_goal=False)
    assert (run.settings.ties, run.settings.duplicates) == ("fifo", "none")
    assert run.expanded == run.steps - 1


def test_an_unknown_course_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("SEARCH_EXPLORER_COURSES", str(tmp_path / "courses.json"))
    with pytest.raises(InputError, match=r"“yale” is not a choice of course.*berkeley"):
        explorer.solve("romania", course="yale")


@pytest.mark.parametrize("goal_test", ["expansion", "generation"])
@pytest.mark.parametrize("goal", ["Arad", "Bucharest"])
@pytest.mark.parametrize(
    "algorithm", sorted(set(ALGORITHMS) - {"jps", "theta", "branch-and-bound", "every-route"})
)
def test_only_a_step_that_takes_the_goal_goes_uncounted(algorithm, goal, goal_test):
    options = {"algorithm": algorithm, "goal": goal, "goal_test": goal_test, "heuristic": "zero"}
    counted, run = (explorer.solve("romania", count_goal=c, **options) for c in (True, False))
    last = Moment(run, run.steps)
    took_goal = bool(last.report and last.report.is_goal)
    assert run.expanded == counted.expanded - took_goal
    assert run.expanded_counts()[-1] == run.expanded_by(run.steps) == run.expanded
    assert ("does not count as expanded" in str(sentence(last))) == took_goal


@pytest.mark.parametrize(
    ("course", "typed", "done"),
    [("berkeley", "A B C D", True), ("berkeley", "A B C D G", True), ("none", "A B C D", False)],
)
def test_a_typed_trace_may_leave_out_a_goal_that_is_not_counted(course, typed, done):
    run = explorer.solve(BACKTRACK, algorithm="bfs", course=course)
    assert check_trace(run, typed, fixed_ties=True)[1] == done


def test_a_graph_takes_a_list_of_nodes_as_its_order():
    assert expanded(explorer.solve(BACKTRACK, algorithm="bfs", successors="D, C")) == "A D C B G"
    with pytest.raises(InputError, match="“Q” is not a node"):
        explorer.solve(BACKTRACK, successors="D,Q")


def test_berkeley_depth_first_takes_the_last_successor_of_a_python_problem(tmp_path):
    code = "start = 0\ndef successors(n):\n    return [] if n else [(1, 1), (2, 1)]\n"
    (path := tmp_path / "two.py").write_text(code + "def is_goal(n):\n    return n > 0\n")
    assert explorer.solve(path, algorithm="dfs").path == [0, 1]
    assert explorer.solve(path, algorithm="dfs", course="berkeley").path == [0, 2]
