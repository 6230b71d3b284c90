"""A scene of "Why this move?" repeats the search that chose the move."""

import random
from dataclasses import replace

import pytest

from explorer.formats.documents.document import decode_document, encode_document
from explorer.games.catalogue import find_game
from explorer.games.play import Play
from explorer.games.study import PERSON, Study
from explorer.scene import Document, Scene
from explorer.session import opponent
from explorer.session.board_games import BoardGameSession
from explorer.task import Task
from tests.session.test_session import HeldTask

GAME = find_game("connect4")


def opened(scene):
    [stored] = decode_document(b"".join(encode_document(Document((scene,))))).scenes
    session = BoardGameSession(Task(), HeldTask(), GAME)
    session.open(stored)
    return session


@pytest.fixture
def answered(monkeypatch):
    monkeypatch.setattr(opponent, "PAUSE", 0)

    def play(level, seed):
        session = opened(Scene(Study(Play.begin(GAME), (PERSON, level), {"centre": 2})))
        session.opponent.dice = dice = random.Random(seed)
        for _ in range(3):
            session.make_move(dice.choice(GAME.moves(session.position)))
            session.opponent.task.finish()
        return session

    return play


def facts(record):
    return record.line, record.value, record.depth, record.nodes


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_stored_scene_repeats_the_search(answered, level):
    for seed in range(8):
        session = answered(level, seed)
        session.set_weights({"threats": 1})
        session.explain()
        again = opened(session.scene())
        assert facts(again.record) == facts(session.record)
        assert again.scene().view == session.scene().view


def test_a_timed_search_is_stored_with_the_depth_that_it_reached(answered, monkeypatch):
    real = opponent.level_settings
    monkeypatch.setattr(opponent, "level_settings", lambda *a: replace(real(*a), seconds=0.005))
    session = answered("hard", 0)
    session.explain()
    again = opened(session.scene())
    assert not again.settings.budgeted
    assert facts(again.record)[:3] == facts(session.record)[:3]


def test_a_forgotten_move_is_searched_as_its_level_would(answered):
    for seed in range(8):
        session = answered("easy", seed)
        again, played = opened(session.scene()), session.subject.play.played(6)
        session.explain()
        again.explain()
        assert again.record.value == session.record.value
        assert (again.record.line[0] == played.move) != played.weak


def test_another_search_has_the_games_own_weights(answered):
    session = answered("medium", 0)
    session.explain()
    session = opened(session.scene())
    session.change(depth=2)
    assert session.record.settings.weights == {"centre": 2}


@pytest.mark.parametrize("weights", ["parity", "parity=x", "parity=nan", "luck=1", "a=1=2"])
def test_weights_and_moves_that_make_no_sense_are_passed_over(weights):
    view = {"mode": "search", "weights": weights, "first-moves": "x,,9"}
    session = opened(Scene(Study(Play.begin(GAME)), view=view))
    plain = opened(Scene(session.subject, view={"mode": "search"}))
    assert facts(session.record) == facts(plain.record)
