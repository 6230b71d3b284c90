import json

import pytest

from explorer.errors import InputError
from explorer.formats.documents.document import decode_document, encode_document
from explorer.formats.examples import example_path
from explorer.games.hidden.battleship import Fleet, Setup
from explorer.games.hidden.dominoes import Series
from explorer.games.hidden.levels import Level
from explorer.scene import Document, Scene

PLAYED = Series.begin((Level.EASY, Level.HARD), 1).play_on()


@pytest.mark.parametrize(
    "subject",
    [
        Setup(Fleet.random(1)),
        Setup(Fleet.random(1), Level.EASY, 7, Fleet.random(2), ((0, 0), (9, 3))),
        Series.begin((None, Level.EXPERT), 4),
        PLAYED.dealt_again(2).play_on(),
    ],
)
def test_a_game_comes_back_as_it_was_saved(subject):
    document = Document((Scene(subject, step=2),))
    assert decode_document(b"".join(encode_document(document))) == document


def edited(name, change):
    tree = json.loads(example_path(name).read_bytes())
    change(tree["scenes"][0]["subject"])
    return json.dumps(tree)


EVERY_SQUARE = [[x, y] for x in range(10) for y in range(10)]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("battleship", lambda s: s.update(level="expert"), "no level"),
        ("battleship", lambda s: s["fleet"].pop(), "each of its ships"),
        ("battleship", lambda s: s["fleet"][0].update(x=9), "does not fit"),
        ("battleship", lambda s: s.update(shots=[[0, 0]]), "computer's turn"),
        ("battleship", lambda s: s.update(enemy=s["fleet"], shots=[[0, 10]]), "off the board"),
        ("battleship", lambda s: s.update(enemy=s["fleet"], shots=EVERY_SQUARE), "is over"),
        ("dominoes", lambda s: s.update(rounds=[]), "at least one round"),
        ("dominoes", lambda s: s.update(rounds=s["rounds"] * 2), "must be over"),
        ("dominoes", lambda s: s.update(players=[None, None]), "at least one seat"),
        ("dominoes", lambda s: s["rounds"][0].update(hands=["6-6", ""]), "seven tiles"),
        ("dominoes", lambda s: s["rounds"][0].update(boneyard="7-1"), "not a tile"),
        ("dominoes", lambda s: s["rounds"][0].update(boneyard="1-1"), "28 tiles"),
        ("dominoes", lambda s: s["rounds"][0].update(moves=["up 6-6"]), "not a move"),
        ("dominoes", lambda s: s["rounds"][0].update(moves=["draw"]), "against the rules"),
    ],
)
def test_a_game_that_cannot_be_is_refused_with_its_cause(name, change, cause):
    with pytest.raises(InputError, match=cause):
        decode_document(edited(name, change))
