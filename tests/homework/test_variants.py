from collections import Counter
from itertools import islice

import numpy as np
import pytest

from explorer import InputError
from explorer.homework.variants import (
    KINDS,
    Recipe,
    algorithms_for,
    choose_difficulty,
    different_answers,
    question_of,
    variants,
)
from explorer.progress import unwatched
from explorer.search.courses import COURSES
from explorer.teaching.questions import Difficulty
from tests.homework import student

EARLY = "astar", "dfs", "iddfs", "idastar", "rbfs", "bidirectional", "beam"
CASES = [(kind, {"algorithm": name}) for kind in KINDS for name in algorithms_for(kind)]
CASES += [
    ("graph", {"algorithm": name, "course": course})
    for course in list(COURSES)[1:]
    for name in ("astar", "bfs", "dfs")
]
CASES += [
    ("graph", {"algorithm": "dls", "limit": 5}),
    ("graph", {"algorithm": "beam", "width": 3}),
    ("graph", {"algorithm": "dfs", "successors": "cheapest"}),
    ("graph", {"weight": 2.0, "ties": "low-h"}),
    ("graph", {"algorithm": "bfs", "ties": "lifo", "duplicates": "parent"}),
    ("graph", {"algorithm": "greedy", "reopen": True}),
    *(("graph", {"algorithm": a, "goal_test": "generation"}) for a in EARLY),
    ("grid", {"algorithm": "bidirectional", "heuristic": "zero"}),
    ("grid", {"moves": 8, "corners": "one", "successors": "clockwise"}),
    ("puzzle", {"course": "mit", "heuristic": "misplaced"}),
    ("tree", {"course": "berkeley", "root": "min"}),
]


@pytest.mark.parametrize(("kind", "options"), CASES, ids=str)
def test_the_sheet_alone_leads_to_the_key_and_that_gets_full_marks(kind, options):
    scenes = islice(Recipe(kind, options).scenes(np.random.default_rng(1)), 2000)
    asked = ((scene, question_of(scene)) for scene in scenes)
    short = list(islice(((s, q) for s, q in asked if q.is_solved and q.difficulty.steps < 17), 6))
    assert len(short) == 6
    for scene, question in short:
        assert student.solve(question, scene.subject) == question.answer
        assert question.mark(question.answer).points == question.difficulty.steps


@pytest.mark.parametrize("kind", KINDS)
def test_a_class_gets_different_answers_for_the_same_work(kind):
    recipe = Recipe(kind, {})
    difficulty = choose_difficulty(recipe, 5, None, 12, unwatched)
    scenes = list(islice(variants(recipe, 5, difficulty, [], unwatched), 12))
    questions = [question_of(scene) for scene in scenes]
    assert {question.difficulty for question in questions} == {difficulty}
    assert len({q.answer for q in questions}) == len({q.pattern for q in questions}) == 12
    assert {"graph": difficulty.improved, "tree": difficulty.cuts}.get(kind, True)
    late = next(variants(recipe, 5, difficulty, scenes[:11], unwatched))
    assert question_of(late).answer == questions[11].answer


def test_a_large_class_gets_puzzles_that_differ_in_more_than_their_numbers():
    recipe = Recipe("puzzle", {})
    difficulty = choose_difficulty(recipe, 5, None, 70, unwatched)
    assert difficulty.steps > difficulty.moves + 1
    assert different_answers(islice(variants(recipe, 5, difficulty, [], unwatched), 70)) == 70


def test_puzzles_that_run_out_are_dealt_again_evenly_with_other_numbers(monkeypatch):
    monkeypatch.setattr("explorer.homework.variants.MOST_TRIES", 400)  # Past the last of two moves.
    recipe = Recipe("puzzle", {})
    scenes = list(islice(variants(recipe, 5, Difficulty(3, 2), [], unwatched), 88))
    questions = [question_of(scene) for scene in scenes]
    assert len({question.answer for question in questions}) == 88
    assert {question.difficulty for question in questions} == {Difficulty(3, 2)}
    # Two moves from a corner, an edge or the middle lead to 4, 5 or 8 boards.
    assert different_answers(scenes) == 4 * 4 + 4 * 5 + 8
    assert set(Counter(question.pattern for question in questions).values()) == {2}


@pytest.mark.parametrize(
    ("kind", "options", "cause"),
    [
        ("maze", {}, "not a choice of kind"),
        ("tree", {"algorithm": "astar"}, "alphabeta, minimax"),
        ("tree", {"ties": "lifo"}, "--ties does not apply"),
        ("graph", {"moves": 8}, "--moves does not apply"),
        ("graph", {"algorithm": "alphabeta"}, "not a choice of algorithm"),
        ("puzzle", {"heuristic": "patterns"}, "not a choice of heuristic"),
        ("grid", {"ties": "name"}, "not a choice of ties"),
    ],
)
def test_options_that_do_not_suit_are_refused(kind, options, cause):
    with pytest.raises(InputError, match=cause):
        choose_difficulty(Recipe(kind, options), 1, None, 1, unwatched)
