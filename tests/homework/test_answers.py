"""Answers as students type them."""

import numpy as np
import pytest

import explorer
from explorer.teaching.questions import RouteQuestion
from explorer.teaching.tree_questions import TreeQuestion


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    path = tmp_path_factory.mktemp("graph") / "edges.csv"
    path.write_text("from,to,cost\nS,A,1\nS,F,2\nA,H,2\nF,G,4\n")
    return explorer.load(path, start="S", goal="G")


@pytest.mark.parametrize(
    "typed",
    [
        "S, A, F, H, G",
        "safhg",
        "S->A -> F→H => G.",
        "S-A-F-H-G",
        "['S', 'A', 'F', 'H', 'G']",
        "S(0) A(1) F(2) H(3) G(6)",
        "S (f=0+0=0), A (f=1, g=1, h=0), F (f = 2), H [g=3], G (f=6)",
        "(S,0) (A,1) (F,2) (H,3) (G,6)",
        "S:0 A:1 F:2 H:3 G:6",
        "s=0 a=1 f=2 h=3 g=6",
        "Ｓ，Ａ、Ｆ　Ｈ；Ｇ",
        "1. S\n2. A\n3. F\n4. H\n5. G",
        "Order: S then A then F, H and G. Path: S F G, cost 6",
        "SA FHG",
        "A F H G",
        "S A F H",
        "AFH",
        "A*: S A F H G",
        "BFS - S A F H G",
        "Path: S-F-G; expanded: S A F H G",
        "<p>S -&gt; A -&gt; F<br>H, G</p>",
        "S, A, F, H e G",
        "S A F H Goal",
        "S, S->A, S->F, S->A->H, S->F->G",
        "(S) (A S) (F S) (H A S) (G F S)",
    ],
)
def test_a_right_order_in_any_notation(graph, typed):
    assert RouteQuestion(explorer.solve(graph, algorithm="ucs")).mark(typed).points == 5


@pytest.mark.parametrize(
    ("typed", "points", "reason"),
    [
        ("S A H F G", 2, "Step 3 is wrong. Not H: it has g = 3, but F has g = 2."),
        ("S A F G", 3, "Not G"),
        ("SAXHG", 2, "“X” is not in the frontier"),
        ("S A A F H G", 2, "A was taken at step 2"),
        ("S A", 2, "the search is not over"),
        ("S A F H G A", 4, "The search is over"),
        ("S F G", 1, "This answer is the route"),
        ("F A H G", 1, "Step 2 is wrong. Not F"),
        ("Sorry", 0, "“Sorry” is not in the frontier"),
        ("absent", 0, "Step 1 is wrong"),
        ("no idea", 0, "Step 1 is wrong"),
        ("G H F A S", 0, "Step 1 is wrong"),
        ("()", 0, "not a list of nodes"),
    ],
)
def test_credit_ends_at_the_first_wrong_step(graph, typed, points, reason):
    mark = RouteQuestion(explorer.solve(graph, algorithm="ucs")).mark(typed)
    assert mark.points == points
    assert reason in str(mark.comment)


def test_rows_may_come_first_if_the_start_shows_it_and_a_wrong_cell_is_named_as_a_cell():
    grid = explorer.Grid(np.ones((2, 3), np.uint8), (1, 0), (2, 1))
    question = RouteQuestion(explorer.solve(grid))
    assert question.answer == "(1, 0), (2, 0), (1, 1), (2, 1)"
    assert question.mark("(0,1) (0,2) (1,1) (1,2)").points == 4
    assert "“(0, 2)” is not in the frontier" in str(question.mark("1,0 0,2 1,1 1,2").comment)


def test_a_goal_that_is_only_generated_may_be_written(graph):
    question = RouteQuestion(explorer.solve(graph, algorithm="bfs", goal_test="generation"))
    assert [question.mark(typed).points for typed in ("SAF", "SAFG", "SAFH", "SA")] == [3, 3, 2, 2]


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("(0, 0), (1, 0), (0, 1), (1, 1)", 4),
        ("0,0 1,0 0,1 1,1", 4),
        ("[0 0]->[1 0]->[0 1]->[1 1]", 4),
        ("（０，０）（1，0）(0;1)(1,1)", 4),
        ("00 10 01 11", 4),
        ("1. (0,0) f=2 2. (1,0) (2) 3. (0,1)[1+1] 4. (1,1)", 4),
        ("S, (1,0), (0,1), G", 4),
        ("(0,0) (0,1) (1,0) (1,1)", 1),
    ],
)
def test_cells(typed, points):
    grid = explorer.Grid(np.ones((2, 2), np.uint8), (0, 0), (1, 1))
    assert RouteQuestion(explorer.solve(grid, algorithm="bfs")).mark(typed).points == points


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("123/405/786, 123/450/786, 123/456/780", 3),
        ("1234_5786 -> 12345_786 -> 12345678_", 3),
        ("[1,2,3,4,0,5,7,8,6] (2) [1,2,3,4,5,0,7,8,6] (f=2) [1,2,3,4,5,6,7,8,0]", 3),
        ("R, RD", 3),
        ("start, right, down", 3),
        ("rd", 3),
        ("direita, baixo", 3),
        ("右、下", 3),
        ("→ ↓", 3),
        ("R → RD", 3),
        ("R, RU", 2),
        ("123/405/786 123/045/786", 1),
        ("UUU", 1),  # The start, which may be left out.
        ("R, R-D", 3),
        ("right, right down", 3),
    ],
)
def test_boards_and_moves(typed, points):
    question = RouteQuestion(explorer.solve("puzzle:1,2,3,4,0,5,7,8,6"))
    assert question.mark(typed).points == points


@pytest.mark.parametrize(
    ("typed", "points", "reason"),
    [
        ("E, F, G, I, J = 6", 6, "right"),
        ("efgij 6", 6, "right"),
        ("A B E F C G D I J, value: 6", 6, "right"),
        ("E(3) F(5) G(2) I(7) J(6) -> root = 6", 6, "right"),
        ("value 6; leaves E F G I J", 6, "right"),
        ("3 5 2 7 6 = 6", 6, "right"),
        ("E-F-G-I-J-6", 6, "right"),
        ("E F G I J = 7", 5, "MAX takes the highest"),
        ("E F G I J", 5, "Its value is missing"),
        ("E F G H I J = 6", 3, "Node H"),
        ("E G I J = 6", 1, "Node F: This is searched"),
        ("E F G I J = 6 (pruned: H)", 6, "right"),
        ("cut off: H. Root value 6", 6, "right"),
        ("pruned: H and J, value 6", 4, "Node J"),
        ("E-G, I-J = 6", 6, "right"),
        ("E-G-I-J = 6", 1, "Node F"),
        ("<p>E F G I J = 6</p>", 6, "right"),
        ("no idea", 0, "names no leaf"),
    ],
)
def test_leaves(typed, points, reason):
    tree = (3.0, 5.0), (2.0, 9.0), (7.0, 6.0)
    mark = TreeQuestion(tree, "alphabeta", "max", "equal").mark(typed)
    assert mark.points == points
    assert reason in str(mark.comment)


@pytest.mark.parametrize(("typed", "points"), [("3, 2, 3", 3), ("A=3 B=3 C=2", 3), ("3 9 9", 1)])
def test_values(typed, points):
    question = TreeQuestion(((3.0, 5.0), (2.0, 9.0)), "minimax", "max", "equal")
    assert question.mark(typed).points == points
