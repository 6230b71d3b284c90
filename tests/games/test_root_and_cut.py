"""MIN at a tree's root, and alpha-beta that does not cut when α = β."""

import json
from math import inf

import pytest

from explorer.errors import InputError
from explorer.formats.documents.document import decode_document, encode_document
from explorer.games import trees
from explorer.games.catalogue import find_game
from explorer.games.narration import sentence
from explorer.games.quiz import Answer, Quiz
from explorer.games.search import search
from explorer.games.settings import GameSearch, Settings
from explorer.games.structures.recorder import CUT
from explorer.games.study import Exercise
from explorer.games.tree_game import TreeGame
from explorer.scene import Document, Scene
from ui.cli.main import main

TIED = trees.parse("[[10],[10,0]]")


def textbook(tree, is_max, strict, seen, path=(), alpha=-inf, beta=inf):
    value = tree
    if isinstance(tree, tuple):
        value = -inf if is_max else inf
        for index, child in enumerate(tree):
            result = textbook(child, not is_max, strict, seen, (*path, index), alpha, beta)
            value = max(value, result) if is_max else min(value, result)
            alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            if alpha > beta or (alpha == beta and not strict):
                break
    seen[path] = Answer(value, alpha, beta)
    return value


@pytest.mark.parametrize("cut", ["equal", "strict"])
@pytest.mark.parametrize("root", ["max", "min"])
def test_the_search_and_the_quiz_agree_with_the_recursive_algorithm(root, cut):
    for seed in range(40):
        tree, seen = trees.generate(seed, 4, 1, 3, 0, 3), {}
        value = textbook(tree, root == "max", cut == "strict", seen)
        quiz = Quiz(tree, root=root, cut=cut)
        record, paths = quiz.record, quiz.game.paths
        assert (record.value, record.nodes) == (value, len(seen))
        assert list(record.mover[record.kind != CUT]) == [
            (len(path) + (root == "min")) % 2 for path in sorted(seen)
        ]
        cuts = {path: Answer(cut=True) for path in paths if path not in seen}
        assert quiz.check(seen | cuts) == []


def test_a_tie_is_explained_as_no_cut():
    quiz = Quiz(TIED, cut="strict")
    said = [str(sentence(quiz.record, step)) for step in range(quiz.record.steps)]
    assert "Move E gives 10, so α = β = 10. That is no cut: a cut needs α > β." in said
    (mistake,) = quiz.check({(1, 1): Answer(cut=True)}, ["cut"])
    assert str(mistake.reason) == "This is searched: α and β are both 10, and a cut needs α > β."


@pytest.mark.parametrize("table", [False, True])
def test_strict_cuts_cost_nodes_and_keep_the_value(table):
    game = find_game("tictactoe")
    usual, strict = (
        search(game, game.start(), Settings(table=table, keep=0, cut=cut))
        for cut in ("equal", "strict")
    )
    assert usual.value == strict.value == 0
    assert usual.nodes < strict.nodes < 549_946


@pytest.mark.parametrize(
    ("arguments", "move", "value", "nodes"),
    [
        (["tree:[[10],[10,0]]"], "1", 10, 5),
        (["tree:[[10],[10,0]]", "--cut", "strict"], "1", 10, 6),
        (["tree:[[3,5],[9,2]]", "--root", "min"], "1", 5, 6),
        (["tree:[[7,5],[4,2]]", "--root", "min", "--algorithm", "minimax"], "2", 4, 7),
    ],
)
def test_the_command(capsys, arguments, move, value, nodes):
    assert main(["move", *arguments, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["move"], found["value"], found["nodes"]) == (move, value, nodes)


def test_bad_choices_are_named():
    with pytest.raises(InputError, match="“least” is not one of: max, min"):
        TreeGame(TIED, "least")
    with pytest.raises(InputError, match="“never” is not one of: equal, strict"):
        Settings(cut="never")
    with pytest.raises(InputError, match="always MAX"):
        find_game("tictactoe", "min")


def test_best_first_is_best_for_whoever_is_at_the_root():
    assert trees.write(trees.sort(trees.parse("[[2,9],[3,5]]"), True, "min")) == "[[5,3],[9,2]]"


def test_a_document_keeps_both():
    scene = Scene(Exercise(TIED, root="min"), game_search=GameSearch(Settings(cut="strict")))
    assert decode_document(b"".join(encode_document(Document((scene,))))).scenes == (scene,)
