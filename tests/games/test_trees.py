"""Exercise trees, their record step by step, and the quiz."""

from math import inf, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.errors import InputError
from explorer.games import trees
from explorer.games.narration import sentence
from explorer.games.quiz import Answer, Quiz, read_answer
from explorer.games.search import search
from explorer.games.settings import Settings
from explorer.games.structures.recorder import AT_LEAST, AT_MOST, CUT, INNER
from explorer.games.tree_game import TreeGame

SMALL = trees.parse("[[3,5],[2,9]]")
leaves = st.integers(-3, 3).map(float) | st.floats(allow_nan=False, allow_infinity=False)
any_tree = st.recursive(
    leaves, lambda t: st.lists(t, min_size=1, max_size=4).map(tuple), max_leaves=60
)
generated = st.integers(0, 10**6).map(lambda seed: trees.generate(seed, 5, 1, 3, 0, 9))


def run(tree, algorithm="alphabeta"):
    game = TreeGame(tree)
    return search(game, game.start(), Settings(algorithm))


def textbook(tree, seen, prune=True, path=(), alpha=-inf, beta=inf):
    """Alpha-beta as it is printed, noting each node's value, α and β as it returns."""
    value, is_max = tree, len(path) % 2 == 0
    if isinstance(tree, tuple):
        value = -inf if is_max else inf
        for index, child in enumerate(tree):
            result = textbook(child, seen, prune, (*path, index), alpha, beta)
            value = max(value, result) if is_max else min(value, result)
            if prune:
                alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
            if alpha >= beta:
                break
    seen[path] = value, alpha, beta
    return value


def test_the_small_tree_step_by_step():
    record = run(SMALL)
    assert (record.value, record.leaves) == (3, 3)
    assert record.parent.tolist() == [-1, 0, 1, 1, 0, 4, 4] and record.kind[6] == CUT
    labels = [str(record.label(node, record.steps - 1)) for node in range(7)]
    assert labels == ["3", "3", "3", "5", "≤ 2", "2", "None"]
    assert [str(record.label(1, step)) for step in range(1, 6)] == [
        "None",
        "None",
        "≤ 3",
        "≤ 3",
        "3",
    ]
    assert record.state(4, 7)[:2] == (3, inf) and record.state(4, 9)[:2] == (3, 2)
    assert not record.state(6, 8).cut and record.state(6, 9).cut
    assert record.best_line(0) == [0] and record.best_line(11) == [0, 1, 2]
    assert "β falls to 3" in str(sentence(record, 3)) and "α rises to 3" in str(sentence(record, 6))
    assert "hold this to 2, but MAX already has α = 3" in str(sentence(record, 9))


def test_changing_a_leaf_removes_the_cut():
    record = run(trees.replace(SMALL, (1, 0), 10))
    assert record.value == 9 and CUT not in record.kind


def test_numbers_are_used_as_typed():
    assert run(trees.parse("[[0.2, 0.7]]")).value == 0.2
    record = run(trees.parse("(−1e12 0.123456789 ; 999999999)"))
    assert [str(record.label(node, 9)) for node in (2, 3)] == ["0.123456789", "999999999"]


@given(any_tree | generated, st.sampled_from(["minimax", "alphabeta"]))
def test_the_record_is_the_textbook_algorithm_and_its_bounds_are_true(tree, algorithm):
    record, expected, truth = run(tree, algorithm), {}, {}
    textbook(tree, expected, algorithm == "alphabeta")
    assert record.value == textbook(tree, truth, prune=False)
    rows = dict(zip(record.game.paths, record.game.rows(record), strict=True))
    assert {path for path, row in rows.items() if record.kind[row] != CUT} == set(expected)
    for path, (value, alpha, beta) in expected.items():
        row = rows[path]
        last = record.state(row, record.steps - 1)
        window = (alpha, beta) if algorithm == "alphabeta" else (nan, nan)
        assert last.value == value and last.bound
        assert np.array_equal((last.alpha, last.beta), window, equal_nan=True)
        for step in range(record.entered[row], record.left[row] + 1):
            state = record.state(row, step)
            assert not state.bound & AT_LEAST or truth[path][0] >= state.value
            assert not state.bound & AT_MOST or truth[path][0] <= state.value


@given(any_tree)
def test_a_tree_survives_being_written(tree):
    assert trees.parse(trees.write(tree)) == tree


def test_best_first_reads_the_fewest_leaves_that_theory_allows():
    tree = trees.generate(5, height=4, fewest=3, most=3, high=10**9)
    assert tree == trees.generate(5, 4, 3, 3, 0, 10**9) != trees.generate(6, 4, 3, 3, 0, 10**9)
    best, worst = run(trees.sort(tree, True)), run(trees.sort(tree, False))
    assert best.leaves == 3**2 + 3**2 - 1 < run(tree).leaves < worst.leaves
    assert best.value == worst.value == run(tree).value


def test_editing():
    assert trees.write(trees.add_child(SMALL, (0,))) == "[[3,5,0],[2,9]]"
    assert trees.write(trees.add_child(SMALL, (0, 1))) == "[[3,[5]],[2,9]]"
    assert trees.write(trees.reorder(SMALL, (1, 0), 1)) == "[[3,5],[9,2]]"
    assert trees.write(trees.remove(trees.remove(SMALL, (0, 0)), (0, 0))) == "[0,[2,9]]"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "one root"),
        ("[1],[2]", "one root"),
        ("[[1,2]", "never closed"),
        ("[1,2]]", "character 6"),
        ("[1,[]]", "empty"),
        ("[1,x]", "“x” is not a number"),
        ("[nan]", "not a number"),
        ("[" * 5000, "levels deep"),
    ],
    ids=range(8),
)
def test_a_bad_tree_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        trees.parse(text)


def test_the_limits_of_a_tree():
    assert run(trees.parse("[" * 100 + "7" + "]" * 100)).value == 7
    assert run(tuple(map(float, range(3000)))).value == 2999
    with pytest.raises(InputError, match="nodes"):
        trees.generate(0, height=50)


def solution(quiz):
    """The answers as the record has them."""
    record, answers = quiz.record, {}
    for path, row in zip(quiz.game.paths, quiz.game.rows(record), strict=True):
        state = record.state(row, record.steps - 1)
        if record.kind[row] == INNER:
            answers[path] = Answer(state.value, state.alpha, state.beta)
        elif state.cut and record.ply[row] == len(path):
            answers[path] = Answer(cut=True)
    return answers


@given(generated)
def test_the_textbook_passes_the_quiz_and_any_one_slip_fails(tree):
    quiz, seen = Quiz(tree), {}
    textbook(tree, seen)
    answers = {path: Answer(cut=True) for path, _ in trees.walk(tree)}
    answers |= {path: Answer(*numbers) for path, numbers in seen.items()}
    assert quiz.check(answers) == quiz.check(solution(quiz)) == []
    for path, right in list(solution(quiz).items())[-6:]:
        for topic in ["cut"] if right.cut else ["value", "alpha", "beta", "cut"]:
            wrong = right._replace(**{topic: not right.cut if topic == "cut" else 0.5})
            assert [m[:2] for m in quiz.check(answers | {path: wrong})] == [(path, topic)]


def test_the_quiz_explains_a_wrong_cut_and_a_missed_one():
    wrong, missed = Quiz(SMALL).check({(0, 0): Answer(cut=True)}, ["cut"])
    assert wrong.path == (0, 0) and "first child is never cut" in str(wrong.reason)
    assert missed.path == (1, 1) and "α = 3" in str(missed.reason)


def test_the_quiz_takes_either_convention_at_a_cut_and_no_blanks():
    quiz = Quiz(SMALL)
    assert quiz.check(solution(quiz) | {(1,): Answer(2, 3, inf)}) == []
    assert sum(mistake.blank for mistake in quiz.check({})) == 9
    assert [*map(read_answer, ["−∞", "+inf", "≤ 2", " "])] == [-inf, inf, 2, None]
