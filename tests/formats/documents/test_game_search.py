import json

import pytest

from explorer.formats.documents.document import decode_document, encode_document
from explorer.games.settings import GameSearch, Settings
from explorer.scene import Document

SUBJECTS = {"reversi": {"game": "reversi"}, "tree": {"tree": "[1,2]"}}


def opened(view, domain="reversi"):
    scene = {"domain": domain, "view": view, "subject": SUBJECTS[domain]}
    stored = {"format": "search-explorer", "version": 1, "scenes": [scene]}
    return decode_document(json.dumps(stored)).scenes[0]


def saved_view(scene):
    return json.loads(b"".join(encode_document(Document((scene,)))))["scenes"][0]["view"]


@pytest.mark.parametrize(
    ("domain", "view", "search"),
    [
        ("reversi", {"algorithm": "minimax", "depth": "4"}, [Settings("minimax", 4)]),
        ("reversi", {"algorithm": "minimax", "depth": "128"}, [Settings("minimax", 128)]),
        ("reversi", {"algorithm": "alphabeta", "seconds": "0.5"}, [Settings(seconds=0.5)]),
        (
            "reversi",
            {"algorithm": "alphabeta", "seconds": "2.0", "depth": "4", "table": "on"},
            [Settings(depth=4, seconds=2, table=True)],
        ),
        (
            "reversi",
            {"algorithm": "alphabeta", "depth": "6", "deepening": "on", "compare": "ordering"},
            [Settings(depth=6, deepening=True), "ordering"],
        ),
        (
            "tree",
            {"algorithm": "minimax", "compare": "algorithm"},
            [Settings("minimax"), "algorithm"],
        ),
    ],
)
def test_the_keys_of_version_1_become_values_and_are_saved_as_they_were(domain, view, search):
    scene = opened({"panels": "tree", **view}, domain)
    assert (scene.game_search, scene.view) == (GameSearch(*search), {"panels": "tree"})
    assert saved_view(scene) == {"panels": "tree", **view}


def test_a_value_that_makes_no_sense_is_passed_over():
    scene = opened({"depth": "-1", "algorithm": "x", "seconds": "nan", "compare": "on"})
    assert scene.game_search == (Settings(depth=4), "algorithm")
    assert opened({"flip": "on"}).game_search is None
