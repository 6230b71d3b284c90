import json
import math

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.folders import RESOURCES
from explorer.games import trees
from explorer.games.narration import sentence
from explorer.games.record import NodeNumbers
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.tree_game import TreeGame
from explorer.own_games import small_trees, watching
from explorer.own_games.checking import check_search
from explorer.own_games.code import GameCode
from ui.cli.main import main

PLAIN = (RESOURCES / "python" / "alphabeta.py").read_text()
NEGAMAX = """
def negamax(node, depth, alpha, beta, color):
    if depth == 0 or not node.children:
        return color * node.value
    best = -9999
    for child in node.children:
        best = max(best, -negamax(child, depth - 1, -beta, -alpha, -color))
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best
"""
LISTS = """
def alpha_beta(tree, maximizingPlayer, a=float("-inf"), b=float("inf")):
    if not isinstance(tree, list):
        return tree
    for i in range(len(tree)):
        value = alpha_beta(tree[i], not maximizingPlayer, a, b)
        a, b = (max(a, value), b) if maximizingPlayer else (a, min(b, value))
        if a >= b:
            break
    return a if maximizingPlayer else b
"""
AIMA = """
def alphabeta_search(game, state):
    player = game.to_move(state)
    def best(state, alpha, beta, mine):
        if game.is_terminal(state):
            return game.utility(state, player), None
        found = (-99 if mine else 99), None
        for move in game.actions(state):
            value, _ = best(game.result(state, move), alpha, beta, not mine)
            if value > found[0] if mine else value < found[0]:
                found = value, move
            alpha, beta = (max(alpha, value), beta) if mine else (alpha, min(beta, value))
            if alpha >= beta:
                break
        return found
    return best(state, -99, 99, True)
"""
BERKELEY = """
class AlphaBetaAgent:
    depth = 2
    def getAction(self, gameState):
        alpha, chosen = -999, None
        for action in gameState.getLegalActions(0):
            value = self.value(gameState.generateSuccessor(0, action), 1, 0, alpha, 999)
            if value > alpha:
                alpha, chosen = value, action
        return chosen
    def value(self, state, agent, depth, alpha, beta):
        if state.isWin() or state.isLose() or depth == self.depth:
            return state.getScore()
        values, after = [], (agent + 1) % state.getNumAgents()
        for action in state.getLegalActions(agent):
            child = state.generateSuccessor(agent, action)
            values.append(self.value(child, after, depth + (not after), alpha, beta))
            alpha, beta = (alpha, min(beta, *values)) if agent else (max(alpha, *values), beta)
            if alpha >= beta:
                break
        return min(values) if agent else max(values)
"""
NO_CUT = PLAIN.replace("alpha >= beta", "False")


@pytest.fixture(autouse=True)
def fewer_trees(monkeypatch):
    monkeypatch.setattr(small_trees, "TREES", 70)


@pytest.fixture
def load(tmp_path):
    return lambda source: GameCode.load(tmp_path / "mine.py", source.encode())


def watched(code, tree, root="max"):
    game = TreeGame(tree, root)
    return search(game, game.start(), Settings(own_search=code))


@pytest.mark.parametrize("root", ["max", "min"])
@pytest.mark.parametrize("source", [PLAIN, NEGAMAX, LISTS, AIMA, BERKELEY], ids=range(5))
def test_a_right_search_is_recorded_as_the_built_in_one_is(load, source, root):
    for seed in range(6):
        game = TreeGame(trees.generate(seed, 4, 1, 3, 1, 30), root)
        ours, theirs = (
            search(game, game.start(), Settings()),
            watched(load(source), game.tree, root),
        )
        for column in "code", "kind", "parent", "entered", "left", "current":
            assert np.array_equal(getattr(ours, column), getattr(theirs, column))
        assert (ours.value, ours.move, ours.leaves) == (theirs.value, theirs.move, theirs.leaves)
        for step in range(ours.steps * (source in (PLAIN, NEGAMAX))):
            node = ours.current[step]
            if ours.kind[node] == 0:
                assert ours.state(node, step)[:2] == theirs.state(node, step)[:2]


def test_a_wrong_search_is_shown_as_it_went(load):
    record = watched(load(PLAIN.replace("min(best, value)", "value")), ((3, 5), (2, 9)))
    assert record.value == 5
    said = [str(sentence(record, step)) for step in range(record.steps)]
    assert said[2] == "Line 17 reads the leaf D: 3."
    assert "The code takes 5 as the value of B." in said
    assert "The code takes 2 as the value of F. It never visits G." in said
    assert said[-1] == "The code returns 5."


def test_a_fault_names_its_line_and_keeps_the_steps_before(load):
    record = watched(load(PLAIN.replace("node.value\n", "9 / node.value\n")), ((3, 5), (0, 9)))
    assert str(record.fault).startswith("mine.py, line 17, at the state F: ZeroDivisionError")
    assert sentence(record, record.steps - 1) == record.fault
    assert record.leaves == 3 and math.isnan(record.value)
    never_reached = record.game.rows(record)[record.game.numbers[1, 1]]
    assert record.state(never_reached, record.steps - 1) == NodeNumbers()
    assert record.entered[never_reached] >= record.steps


@pytest.mark.parametrize(
    "source",
    [
        NEGAMAX,
        LISTS,
        LISTS.replace("a >= b", "a > b"),
        AIMA,
        BERKELEY,
        PLAIN.replace("alpha >= beta", "alpha > beta"),
        PLAIN.replace("alpha >= beta", "alpha > beta or node.is_max and alpha == beta"),
        PLAIN.replace("in node.children", "in reversed(node.children)"),
    ],
    ids=range(8),
)
def test_right_searches_pass(load, source):
    assert check_search(load(source).function(), "alphabeta").fault is None


@pytest.mark.parametrize(
    ("source", "algorithm", "fault", "nodes"),
    [
        (NO_CUT, "minimax", None, 0),
        (PLAIN, "minimax", "cuts-in-minimax", 5),
        (NO_CUT, "alphabeta", "no-cuts", 5),
        (PLAIN.replace("if alpha >=", "if node.is_max and alpha >="), "", "cuts-only-at-max", 5),
        (BERKELEY.replace("1, 0, alpha,", "1, 0, -999,"), "", "root-keeps-no-alpha", 5),
        (BERKELEY.replace("value > alpha", "value >= alpha"), "", "bound-taken-as-value", 5),
        (PLAIN.replace("-inf if node.is_max else inf", "0"), "", "starts-at-zero", 2),
        (NO_CUT.replace("node.is_max", "True"), "minimax", "always-max", 4),
        (PLAIN.replace("alpha >= beta", "alpha >= beta - 1"), "", "other", 5),
        (PLAIN.replace("return best", "return"), "", "crash", 3),
        (
            PLAIN.replace("for child in node.children", "while child := node.children[0]"),
            "",
            "never-ends",
            2,
        ),
    ],
    ids=range(11),
)
def test_faults_are_named_and_shrunk(load, source, algorithm, fault, nodes):
    report = check_search(load(source).function(), algorithm or "alphabeta")
    assert report.fault == fault
    assert not fault or len([*trees.walk(report.counterexample)]) <= nodes


NUMBERED = """
def alphabeta(node, alpha, beta):
    if node.is_leaf:
        return None, node.value
    move = None
    for n, child in enumerate(node.children):
        value = alphabeta(child, alpha, beta)[1]
        if move is None or (value > best if node.is_max else value < best):
            move, best = n, value
        alpha, beta = (max(alpha, best), beta) if node.is_max else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return move, best
"""
METHOD = """
class Player:
    def minimax(self, node):
        values = map(self.minimax, node.children)
        return node.value if node.is_leaf else (max if node.is_max else min)(values)
"""


@pytest.mark.parametrize(
    ("source", "algorithm", "fault"),
    [
        (NUMBERED, "", None),
        (NUMBERED.replace("return move,", "return move + 1,"), "", None),
        (NUMBERED.replace("return move,", "return len(node) * 9,"), "", None),
        (NUMBERED.replace("value > best", "value >= best"), "", "bound-taken-as-value"),
        (NUMBERED.replace("return move,", "return n,"), "", "other"),
        (LISTS.replace("not isinstance(tree, list)", "type(tree) is not list"), "", None),
        (METHOD, "minimax", None),
        (NO_CUT.replace("def ", "import functools\n@functools.cache\ndef "), "minimax", None),
        (PLAIN.replace("-inf if node.is_max", "0 if node.is_max"), "", "starts-at-zero"),
        (PLAIN.replace("alpha >= beta", "True"), "", "first-child-only"),
        (PLAIN.replace("child, alpha, beta", "child, beta, alpha"), "", "first-child-only"),
    ],
    ids=range(11),
)
def test_other_styles_and_their_faults(load, source, algorithm, fault):
    assert check_search(load(source).function(), algorithm or "alphabeta").fault == fault


def test_a_moves_number_is_not_shown_as_a_value(load):
    record = watched(load(NUMBERED), ((1, 0), (2, 9), (3, 1)))
    assert (record.value, record.move.name) == (2, "2")
    decision = "def minimax_decision(root):\n    values = [*map(worth, root.children)]\n"
    decision += "    return values.index(max(values))\n"
    record = watched(load(NO_CUT.replace("alphabeta", "worth") + decision), ((4, 3), (5, 9)))
    assert (record.value, record.move.name) == (5, "2")
    wrong = load(NUMBERED.replace("return move,", "return n,"))
    assert watched(wrong, ((1, 0), (2, 9), (3, 1))).move.name == "3"


def test_a_loop_that_asks_nothing_is_stopped_and_keeps_the_steps_before(load, monkeypatch):
    monkeypatch.setattr(watching, "MOST_LINES", 1000)
    source = PLAIN.replace("return node.value", "while not node.is_max or node.name == '2.1': pass")
    record = watched(
        load(source.replace("pass", "pass\n        return node.value")), ((3, 5), (2,))
    )
    assert "line 17, at the state F: The code goes round a loop" in str(record.fault)
    assert [record.label(node, record.steps - 1) for node in (0, 1)] == [None, record.show(3, 1)]


def test_an_unclear_parameter_is_refused_and_not_marked_wrong(load):
    with pytest.raises(InputError, match="what to pass as “who”"):
        check_search(load("def minimax(node, who): ...").function(), "minimax")


def test_move_runs_a_file_on_a_tree(tmp_path, capsys):
    (file := tmp_path / "mine.py").write_text(f"print('noise')\n{BERKELEY}")
    assert main(["move", "tree:[[3,5],[2,9]]", "--algorithm", str(file), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert (facts["move"], facts["value"], facts["leaves"]) == ("1", 3, 3)
    assert main(["move", "tictactoe", "--algorithm", str(file)]) == 2
    assert "--evaluate" in capsys.readouterr().err


def test_check_gives_a_tree_that_move_opens_and_marks_a_folder(tmp_path, capsys):
    (file := tmp_path / "ann.py").write_text(NO_CUT)
    assert main(["check", str(file), "--as", "alphabeta", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["correct"], report["fault"]) == (False, "no-cuts")
    assert len(report["expected"]["leaves"]) == 2 and len(report["got"]["leaves"]) == 3
    assert main(["move", report["counterexample"], "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["leaves"] == 2

    (tmp_path / "bo").mkdir()
    (tmp_path / "bo" / "game.py").write_text("def play(state): ...")
    (tmp_path / "bo" / "multiAgents.py").write_text(BERKELEY)
    file.write_text("import os\ndef alphabeta(node):\n    os._exit(3)")
    assert main(["check", str(tmp_path), "--as", "alphabeta", "--json"]) == 0
    marks = json.loads(capsys.readouterr().out)["marks"]
    assert [(each["id"], each["fault"]) for each in marks] == [("ann.py", "crash"), ("bo", None)]
