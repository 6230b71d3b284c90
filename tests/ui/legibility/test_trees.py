"""Route trees with all that their menu adds, following, fitted and compared."""

from dataclasses import replace

import pytest

from explorer.formats.sources import open_source
from tests.ui.legibility.faults import find_faults
from tests.ui.legibility.recording import record
from tests.ui.legibility.tour import FIRST_SCREEN, PRESENTED, settle, window_for

EVERYTHING = "numbers,moves,costs,duplicates,fold"
CASES = [
    ("romania", 5, ["astar"]),
    ("romania", 5, ["rbfs"]),
    ("romania", 6, ["astar", "greedy"]),
    ("serpentine", 100, ["astar"]),
    ("serpentine", 12, ["bidirectional"]),
    ("textbook-puzzle", 5, ["astar"]),
]


@pytest.mark.parametrize(("mode", "least"), [("laptop", FIRST_SCREEN), ("presenting", PRESENTED)])
def test_a_tree_with_every_option_can_be_read(mode, least):
    with window_for(mode, "en") as window:
        for example, step, algorithms in CASES:
            scene = open_source(example).scenes[0]
            searches = tuple(scene.searches[0].replace(algorithm=name) for name in algorithms)
            for view in {"tree": EVERYTHING}, {"tree": "numbers", "zoom-tree": "whole"}:
                view["fill"] = "tree"
                window.show_scene(replace(scene, searches=searches, step=step, view=view))
                settle(window)
                if window.presenter.bar:
                    window.presenter.bar.hide()
                faults = list(map(str, find_faults(record(window), least, [])))
                assert not faults, (
                    example,
                    algorithms,
                    view,
                )
